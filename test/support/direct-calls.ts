// Signing a call to DynamoDB and carrying it over a socket is a third of a small plan's work. A database that lies in
// this process is handed the call's JSON instead. It checks and answers it as ever.
import { EventEmitter } from "node:events";
import type { Server } from "node:http";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { ConditionalCheckFailedException, DynamoDBClient, DynamoDBServiceException } from "@aws-sdk/client-dynamodb";
import { signedWith } from "../../local/runtime/loopback.ts";

/** By access key. A client with any other key makes its calls for real. */
export const directDatabases = new Map<string, Server>();

function toWire(key: string, value: unknown) {
  return this[key] instanceof Uint8Array ? Buffer.from(this[key]).toString("base64") : value;
}
const fromWire = (key: string, value) => (key === "B" ? Buffer.from(value, "base64") : value);

function answerOf(database: Server, action: string, body: string): Promise<string> {
  const headers = {
    ...signedWith("direct"),
    "content-type": "application/json",
    "x-amz-target": `DynamoDB_20120810.${action}`,
  };
  const request = Object.assign(new EventEmitter(), { method: "POST", url: "/", headers });
  return new Promise((end) => {
    database.emit("request", request, { setHeader() {}, end });
    request.emit("data", Buffer.from(body));
    request.emit("end");
  });
}

const { send } = DynamoDBClient.prototype;

DynamoDBClient.prototype.send = async function (command, ...rest) {
  const database = directDatabases.get((await this.config.credentials()).accessKeyId);
  if (!database) return send.call(this, command, ...rest);
  const action = command.constructor.name.replace(/Command$/, "");
  await yieldToOthers();
  const answer = await answerOf(database, action, JSON.stringify(command.input, toWire));
  const { __type, ...output } = JSON.parse(answer, answer.includes('"B":') ? fromWire : undefined);
  if (!__type) return output;
  const name = __type.split("#")[1];
  const Refusal =
    name === "ConditionalCheckFailedException" ? ConditionalCheckFailedException : DynamoDBServiceException;
  throw new Refusal({ name, message: output.message, $metadata: {} });
};
