import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import dynalite from "dynalite";
import { toolContext } from "../../functions/tools/context.ts";
import { Table } from "../../shared/store/table.ts";
import { ensureTable } from "./store-in-process.ts";

let starting: Promise<DynamoDBClient> | undefined;

async function startDatabase() {
  const server = dynalite({ createTableMs: 0 });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const endpoint = `http://127.0.0.1:${server.address().port}`;
  return new DynamoDBClient({ endpoint, region: "us-east-1", credentials: { accessKeyId: "a", secretAccessKey: "b" } });
}

/** A tool's context on an empty table in memory, offline unless asked. */
export async function freshContext(options: Parameters<typeof toolContext>[0] = {}) {
  starting ??= startDatabase();
  const client = await starting;
  const TableName = randomUUID();
  await ensureTable(client, TableName);
  return toolContext({ online: false, today: "2027-01-11", table: new Table(client, TableName), ...options });
}
