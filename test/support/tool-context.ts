import { randomUUID } from "node:crypto";
import dynalite from "dynalite";
import { toolContext } from "../../functions/tools/context.ts";
import { Table } from "../../shared/store/table.ts";
import { clientOf, ensureTable } from "./store-in-process.ts";

const client = clientOf(dynalite({ createTableMs: 0 }), "tools");

/** A tool's context on an empty table in memory, offline unless asked. */
export async function freshContext(options: Parameters<typeof toolContext>[0] = {}) {
  const TableName = randomUUID();
  await ensureTable(client, TableName);
  return toolContext({ online: false, today: "2027-01-11", table: new Table(client, TableName), ...options });
}
