import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { readAddress } from "../../local/runtime/store-address.ts";
import { leaseStore } from "../../local/runtime/store-lease.ts";
import { findDamage } from "../../local/store/damage.ts";
import { removeHome, startTestLaptop, storeStopped, temporaryHome } from "../support/laptop.ts";
import { copyReleasedHome, RELEASED } from "../support/released-home.ts";

const KEY = { pk: "test", sk: "value" };

function removedAfter(home) {
  onTestFinished(() => removeHome(home));
  return home;
}

function copyOf(home) {
  const copy = removedAfter(temporaryHome());
  cpSync(home, copy, { recursive: true });
  return copy;
}

async function using(home, work) {
  const laptop = await startTestLaptop({ home, storeProcess: true });
  try {
    return await work(laptop);
  } finally {
    await laptop.close();
    await storeStopped(home);
  }
}

const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]));

test("a copy of a home in use is a home of its own", async () => {
  const home = removedAfter(copyReleasedHome());
  const lease = await leaseStore(home);
  onTestFinished(lease.release);
  const path = `/trips/${RELEASED.trips.planned.id}`;
  await using(copyOf(home), async (copy) => expect((await copy.get(path, { method: "DELETE" })).status).toBe(204));
  await using(home, async (original) => {
    expect((await original.get(path)).status).toBe(200);
    lease.release();
  });
});

test("an empty store.json is written again, whether or not the store is running", async () => {
  const home = removedAfter(copyReleasedHome());
  writeFileSync(join(home, "store.json"), "");
  const first = await leaseStore(home);
  writeFileSync(join(home, "store.json"), "");
  const second = await leaseStore(home);
  for (const lease of [first, second]) lease.release();
  expect([second.url, readAddress(home).running.url]).toEqual([first.url, first.url]);
});

describe("damage", () => {
  let whole: string;
  beforeAll(async () => {
    whole = copyReleasedHome();
    // Enough for the log to span several blocks.
    await using(whole, async ({ table }) => {
      for (let n = 0; n < 30; n++) await table.put({ pk: "test", sk: `${n}` }, "x".repeat(3_000));
    });
  });
  afterAll(() => removeHome(whole));

  const fileIn = (home, pattern) => {
    const name = readdirSync(join(home, "table")).find((each) => pattern.test(each));
    return join(home, "table", name);
  };
  function flip(path, bit) {
    const bytes = readFileSync(path);
    bytes[bit >> 3] ^= 1 << (bit % 8);
    writeFileSync(path, bytes);
  }
  const halve = (path) => truncateSync(path, statSync(path).size >> 1);

  test.each([
    ["CURRENT is missing", (home) => rmSync(fileIn(home, /CURRENT/))],
    [".log is corrupt", (home) => flip(fileIn(home, /\.log$/), 4_000)],
  ])("the store does not start, says that %s, and leaves every file as it is", async (words, harm) => {
    const home = copyOf(whole);
    harm(home);
    const before = filesIn(join(home, "table"));
    await expect(leaseStore(home)).rejects.toMatchObject({
      code: "configuration",
      message: expect.stringMatching(`is damaged .*${words}`),
    });
    expect(filesIn(join(home, "table"))).toEqual(before);
  });

  test.each([/CURRENT/, /MANIFEST/, /\.log$/, /\.ldb$/])("%s is missed when it is gone or cut short", (pattern) => {
    for (const harm of [rmSync, halve]) {
      const home = copyOf(whole);
      harm(fileIn(home, pattern));
      expect(findDamage(join(home, "table"))).toBeDefined();
    }
  });

  test.each([/MANIFEST/, /\.log$/, /\.ldb$/])("one flipped bit is found anywhere in the data of %s", (pattern) => {
    const home = copyOf(whole);
    const path = fileIn(home, pattern);
    const bits = 8 * statSync(path).size;
    // The first record's length is among the examples, and a table's footer is left to LevelDB.
    const anywhere = fc.nat(bits - 1 - (path.endsWith("ldb") ? 8 * 48 : 0));
    const found = (bit) => {
      flip(path, bit);
      const damage = findDamage(join(home, "table"));
      flip(path, bit);
      return damage !== undefined;
    };
    fc.assert(fc.property(anywhere, found), { seed: 1, numRuns: 25, examples: [[46], [47]] });
    expect(findDamage(join(home, "table"))).toBeUndefined();
  });

  test("what a crash leaves is no damage: a last write cut off, and a half-written table", () => {
    const home = copyOf(whole);
    rmSync(fileIn(home, /SEAL/));
    halve(fileIn(home, /\.log$/));
    writeFileSync(join(home, "table/000999.ldb"), "half");
    expect(findDamage(join(home, "table"))).toBeUndefined();
  });
});

describe("by the end of the next start", () => {
  const SECRETS = ["Zqxjkv", "Wvbpfy", "Hgmzqd"];
  // Tables are packed, so a word that is still there may lie in pieces. These have no piece that anything else has.
  const readable = (home) => {
    const all = Object.values(filesIn(join(home, "table"))).join();
    return SECRETS.filter((secret) => all.includes(secret));
  };

  test.each([
    ["an erased item", ({ table }) => table.delete(KEY)],
    ["a replaced value, as when one memory is erased", ({ table }) => table.put(KEY, "other")],
  ])("%s is gone from the files, and the rest is there", async (_, erase) => {
    const home = removedAfter(copyReleasedHome());
    await using(home, ({ table }) => table.put(KEY, SECRETS[0]));
    await using(home, erase);
    expect(readable(home)).toEqual([SECRETS[0]]);
    await using(home, async (laptop) => {
      expect(readable(home)).toEqual([]);
      expect(await (await laptop.get(`/trips/${RELEASED.trips.third.id}`)).json()).toMatchObject(RELEASED.trips.third);
    });
  });

  test("an expired item is gone, and one that has time left is not", async () => {
    const home = removedAfter(temporaryHome());
    await using(home, async ({ table }) => {
      await table.put({ pk: "test", sk: "past" }, SECRETS[1], { ttlSeconds: -1 });
      await table.put(KEY, SECRETS[2], { ttlSeconds: 3_600 });
    });
    await using(home, async ({ table }) => expect(await table.get(KEY, z.string())).toBe(SECRETS[2]));
    expect(readable(home)).toEqual([SECRETS[2]]);
  });

  test("what was erased is gone also from a table that holds both the value and its erasure", async () => {
    const home = removedAfter(temporaryHome());
    const { Level } = createRequire(import.meta.resolve("dynalite"))("level");
    const level = new Level(join(home, "table"), { valueEncoding: "json" });
    await level.put("item", SECRETS[0]);
    await level.del("item");
    await level.compactRange("y", "z");
    await level.close();
    expect(readable(home)).toEqual([SECRETS[0]]);
    await using(home, () => expect(readable(home)).toEqual([]));
  });
});
