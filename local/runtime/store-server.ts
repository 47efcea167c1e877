// The process that holds a home's database, which only one can. It outlives the command that started it, and exits
// when its last client's lease closes. A second one fails on the database's lock. A write that fails, as on a full
// disk, ends it too: LevelDB takes no more until it is opened again, and its clients start another.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeSync } from "node:fs";
import { createServer, type RequestListener, request, type ServerResponse } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { DamagedError, openDatabase } from "../store/open-database.ts";
import { listen, onlyWithKey, signedWith } from "./loopback.ts";
import { homeIdentity, readAddress, TABLE_NAME, writeAddress } from "./store-address.ts";

const FIRST_LEASE_MS = 20_000;
const ADDRESS_CHECK_MS = 1_000;
const LAST_WRITES_MS = 3_000;

const home = String(process.argv[2]);
const identity = homeIdentity(home);
const folder = join(home, "table");
const accessKey = randomBytes(24).toString("hex");
const leases = new Map<ServerResponse, string>();

/** Standard output leads to the command that started this process, and takes no room on the disk. */
function refuse(error: NodeJS.ErrnoException): never {
  if (error instanceof DamagedError) {
    const advice = `Put back a copy of that folder, or move it away and run: trip-planner restore FILE`;
    writeSync(1, `The store in ${folder} is damaged (${error.message}), and was left as it is. ${advice}`);
  } else if (error.code !== "LEVEL_LOCKED") {
    writeSync(1, `The store in ${folder} cannot be opened (${error.message}).`);
  }
  throw error;
}

const database = await openDatabase(folder).catch(refuse);

/** Does nothing to a home that was moved or replaced meanwhile, and gives up where the disk is full. */
function inOwnHome(write: () => void): void {
  try {
    if (homeIdentity(home) === identity) write();
  } catch (error) {
    console.error(error);
  }
}

function exit(): void {
  inOwnHome(() => {
    database.seal();
    writeAddress(home, {});
  });
  process.exit();
}

function exitIfUnused(): void {
  if (leases.size === 0) exit();
}

const route: RequestListener = (incoming, response) => {
  const [, resource, holder] = String(incoming.url).split("/");
  if (resource !== "leases") {
    // dynalite throws when a killed client breaks off a request, which would take the store from the others.
    database.server.emit("request", incoming, response);
    incoming.removeAllListeners("error");
  } else if (holder) {
    leases.set(response, holder);
    response.on("close", () => leases.delete(response) && exitIfUnused()).flushHeaders();
  } else response.end(JSON.stringify([...leases.values()]));
};

const server = createServer({ keepAliveTimeout: 0 }, onlyWithKey([accessKey], route));
const url = await listen(server);

/** Plain HTTP, because loading the SDK would double this process's start. */
async function call(action: string, input: object): Promise<{ Table?: { TableStatus: string } }> {
  const headers = {
    ...signedWith(accessKey),
    "content-type": "application/json",
    "x-amz-target": `DynamoDB_20120810.${action}`,
  };
  const sent = request(url, { method: "POST", headers }).end(JSON.stringify({ TableName: TABLE_NAME, ...input }));
  const [reply] = await once(sent, "response");
  return (await json(reply)) as object;
}

while (!(await call("DescribeTable", {})).Table) {
  await call("CreateTable", {
    BillingMode: "PAY_PER_REQUEST",
    AttributeDefinitions: ["pk", "sk"].map((AttributeName) => ({ AttributeName, AttributeType: "S" })),
    KeySchema: [
      { AttributeName: "pk", KeyType: "HASH" },
      { AttributeName: "sk", KeyType: "RANGE" },
    ],
  });
}
for (let tries = 0; tries < 100 && (await call("DescribeTable", {})).Table?.TableStatus !== "ACTIVE"; tries++);
const announce = (): void => writeAddress(home, { accessKey, running: { pid: process.pid, url, home: identity } });
announce();
setInterval(() => readAddress(home) ?? inOwnHome(announce), ADDRESS_CHECK_MS);
// A service manager signals every process at once, and a server still has its open trips to hand over.
process.on("SIGTERM", () => setTimeout(exit, LAST_WRITES_MS));
setTimeout(exitIfUnused, FIRST_LEASE_MS);
