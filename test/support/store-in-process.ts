import { randomUUID } from "node:crypto";
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import { CreateTableCommand, DescribeTableCommand, DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { listen, onlyWithKey, shutDown } from "../../local/runtime/loopback.ts";
import { homeIdentity, TABLE_NAME, writeAddress } from "../../local/runtime/store-address.ts";
import { openDatabase } from "../../local/store/open-database.ts";
import { directDatabases } from "./direct-calls.ts";

/** A client that calls this database directly, as does any other with its key. */
export function clientOf(database: Server, accessKeyId: string) {
  directDatabases.set(accessKeyId, database);
  return new DynamoDBClient({ region: "us-east-1", credentials: { accessKeyId, secretAccessKey: "test" } });
}

/** Makes the table unless it is there, and waits until it can be used. */
export async function ensureTable(client: DynamoDBClient, TableName: string) {
  const table = new CreateTableCommand({
    TableName,
    BillingMode: "PAY_PER_REQUEST",
    AttributeDefinitions: ["pk", "sk"].map((AttributeName) => ({ AttributeName, AttributeType: "S" })),
    KeySchema: [
      { AttributeName: "pk", KeyType: "HASH" },
      { AttributeName: "sk", KeyType: "RANGE" },
    ],
  });
  await client.send(table).catch((error) => error.name === "ResourceInUseException" || Promise.reject(error));
  while ((await client.send(new DescribeTableCommand({ TableName }))).Table?.TableStatus !== "ACTIVE");
}

/**
 * Serves a home's real database from this process, where its code is compiled already, and gives the means to stop.
 * Its address names this process, so a test that kills or restarts the store needs `storeProcess`.
 */
export async function serveStoreOf(home: string) {
  const { server: database } = await openDatabase(join(home, "table"));
  const leases = new Map<ServerResponse, string>();
  const route: RequestListener = (request, response) => {
    const [, resource, holder] = request.url.split("/");
    if (resource !== "leases") {
      database.emit("request", request, response);
      request.removeAllListeners("error");
    } else if (holder) {
      leases.set(response, holder);
      response.on("close", () => leases.delete(response)).flushHeaders();
    } else response.end(JSON.stringify([...leases.values()]));
  };
  const accessKey = randomUUID();
  const server = createServer({ keepAliveTimeout: 0 }, onlyWithKey([accessKey], route));
  const url = await listen(server);
  await ensureTable(clientOf(database, accessKey), TABLE_NAME);
  writeAddress(home, { accessKey, running: { pid: process.pid, url, home: homeIdentity(home) } });
  return async () => {
    writeAddress(home, {});
    directDatabases.delete(accessKey);
    shutDown(server);
    // dynalite closes its database only with a server that is listening.
    await listen(database);
    await new Promise((closed) => database.close(closed));
  };
}
