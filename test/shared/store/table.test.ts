import { randomBytes } from "node:crypto";
import { DynamoDBClient, PutItemCommand, ScanCommand } from "@aws-sdk/client-dynamodb";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import * as z from "zod";
import { appendEvent, readEvents } from "../../../shared/store/event-log.ts";
import { Table } from "../../../shared/store/table.ts";
import { startTestLaptop, type TestLaptop } from "../../support/laptop.ts";

let laptop: TestLaptop;
beforeAll(async () => {
  laptop = await startTestLaptop({ storeProcess: true });
});
afterAll(() => laptop.close());

const incompressible = (bytes: number) => randomBytes(bytes).toString("base64");
const range = (length: number) => Array.from({ length }, (_, index) => index);

async function itemsUnder(pk: string) {
  const items = [];
  let start: ScanCommand["input"]["ExclusiveStartKey"];
  do {
    const page = await new DynamoDBClient().send(new ScanCommand({ TableName: "trips", ExclusiveStartKey: start }));
    items.push(...page.Items!);
    start = page.LastEvaluatedKey;
  } while (start);
  return items.filter((item) => item.pk!.S!.endsWith(pk));
}

test("a value past 400 KB is read back whole, and leaves no chunk behind when replaced or deleted", async () => {
  const key = { pk: "large", sk: "one" };
  const value = incompressible(1_000_000);
  await laptop.table.put(key, value);
  expect(await laptop.table.get(key, z.string())).toBe(value);
  expect((await itemsUnder("large")).map((item) => item.format)).toEqual([{ N: "1" }, { N: "1" }, { N: "1" }]);
  await laptop.table.put(key, "small");
  expect(await itemsUnder("large")).toHaveLength(1);
  await laptop.table.put(key, value);
  await laptop.table.delete(key);
  expect(await itemsUnder("large")).toEqual([]);
});

test("a reader sees the old value or the new one, never a mixture", async () => {
  const key = { pk: "swapped", sk: "one" };
  const values = range(4).map(() => incompressible(400_000));
  await laptop.table.put(key, values[0]);
  const rounds = values.map((value) => Promise.all([laptop.table.get(key, z.string()), laptop.table.put(key, value)]));
  for (const [read] of await Promise.all(rounds)) expect(values.includes(read!)).toBe(true);
});

test("many values are written together, also a large one and those that DynamoDB leaves out", async () => {
  const values = [incompressible(400_000), ...range(29).map(String)];
  const send = DynamoDBClient.prototype.send;
  const throttling = vi.spyOn(DynamoDBClient.prototype, "send").mockImplementation(async function (command) {
    const requests = command.input.RequestItems?.trips;
    if (!(requests?.length > 1)) return send.call(this, command);
    const left = requests.pop();
    return { ...(await send.call(this, command)), UnprocessedItems: { trips: [left] } };
  });
  const entries = values.map((value, index) => ({ key: { pk: "many", sk: `${10 + index}` }, value, ttlSeconds: 60 }));
  await laptop.table.putAll(entries).finally(() => throttling.mockRestore());
  expect((await laptop.table.query("many", z.string())).map(({ value }) => value)).toEqual(values);
});

test("a shared value is never outdated, and stored elsewhere it does not expire with its source", async () => {
  const [draft, final] = ["draft", "final"].map((sk) => ({ pk: "shared", sk }));
  const Words = z.array(z.string());
  const read = (key) => laptop.table.get(key, Words, { readOnly: true });
  await laptop.table.put(draft, ["first"], { ttlSeconds: 60 });
  const first = await read(draft);
  await laptop.table.put(final, first);
  await laptop.table.put(draft, ["second"], { ttlSeconds: 60 });
  expect(await read(draft)).toEqual(["second"]);
  expect(await read(final)).toBe(first);
  expect(await laptop.table.raw.get(final)).not.toHaveProperty("expires_at");
  await laptop.table.delete(final);
  expect(await read(final)).toBeUndefined();
});

test("a query reads past DynamoDB's page of 1 MB, in either order", async () => {
  for (const index of range(5)) await laptop.table.put({ pk: "paged", sk: `row#${index}` }, incompressible(300_000));
  const keys = async (options: object) => (await laptop.table.query("paged", z.string(), options)).map((row) => row.sk);
  expect(await keys({ prefix: "row#" })).toEqual(range(5).map((index) => `row#${index}`));
  expect(await keys({ descending: true, after: "row#3", limit: 2 })).toEqual(["row#2", "row#1"]);
});

test("what has expired is not read, and can be created again", async () => {
  const key = { pk: "expiring", sk: "one" };
  await laptop.table.put(key, "old", { ttlSeconds: -1 });
  expect(await laptop.table.get(key, z.string())).toBeUndefined();
  expect(await laptop.table.query("expiring", z.string())).toEqual([]);
  expect(await laptop.table.create(key, "new")).toBe(true);
});

test("of concurrent writers one creates, and no update or addition is lost", async () => {
  const key = { pk: "contended", sk: "one" };
  const created = await Promise.all(range(8).map(() => laptop.table.create(key, 0)));
  expect(created.filter(Boolean)).toHaveLength(1);
  await Promise.all(range(8).map(() => laptop.table.update(key, z.number(), (count) => count + 1)));
  expect(await laptop.table.get(key, z.number())).toBe(8);
  const counters = { pk: "contended", sk: "counters" };
  await Promise.all(range(8).map(() => laptop.table.add(counters, { calls: 1, tokens: 5 })));
  expect(await laptop.table.get(counters, z.unknown())).toEqual({ calls: 8, tokens: 40 });
});

test("an update that guesses wrong loses no other process's write, and revives nothing", async () => {
  const key = { pk: "guessed", sk: "one" };
  const other = new Table(new DynamoDBClient(), "trips");
  const update = (change) => laptop.table.update(key, z.number(), change, { guess: true });
  await laptop.table.put(key, 1);
  await other.put(key, 10);
  expect(await update((count) => count + 1)).toBe(11);
  await other.put(key, 20);
  expect(await update(() => undefined)).toBe(20);
  await other.delete(key);
  expect([await update((count) => count + 1), await other.get(key, z.number())]).toEqual([undefined, undefined]);
});

test("an item of a later format is refused with advice", async () => {
  const Item = { pk: { S: "future" }, sk: { S: "one" }, format: { N: "2" }, json: { S: "1" } };
  await new DynamoDBClient().send(new PutItemCommand({ TableName: "trips", Item }));
  await expect(laptop.table.get({ pk: "future", sk: "one" }, z.number())).rejects.toThrow(/format 2.*Upgrade/);
});

test("processes that append to one log leave no gap, lose nothing and write nothing after its end", async () => {
  const otherProcess = await import("../../../shared/store/event-log.ts?again");
  const writers = [appendEvent, otherProcess.appendEvent];
  await Promise.all(
    range(20).map((index) => writers[index % 2]!(laptop.table, "T", { type: "text", delta: `${index}` })),
  );
  await appendEvent(laptop.table, "T", { type: "end", status: "cancelled" });
  for (const append of writers) await append(laptop.table, "T", { type: "text", delta: "late" });

  const entries = await readEvents(laptop.table, "T");
  expect(entries.map((entry) => entry.number)).toEqual(range(21).map((index) => index + 1));
  expect(new Set(entries.flatMap((entry) => (entry.type === "text" ? [Number(entry.delta)] : [])))).toEqual(
    new Set(range(20)),
  );
  expect(await readEvents(laptop.table, "T", 20)).toMatchObject([{ type: "end" }]);
});
