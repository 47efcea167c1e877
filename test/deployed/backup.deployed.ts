import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, afterEach, expect, test } from "vitest";
import * as z from "zod";
import { checkBackup, restoreBackup } from "../../local/backup/restore-backup.ts";
import { laptopStore, remoteStore } from "../../local/backup/stores.ts";
import { takeBackup } from "../../local/backup/take-backup.ts";
import { keepFacts } from "../../shared/memory/memories.ts";
import { startTestLaptop } from "../support/laptop.ts";
import { RELEASED, startReleasedLaptop } from "../support/released-home.ts";

const { trips, memories } = RELEASED;
const LARGE = { pk: "test", sk: "large" };
const folder = mkdtempSync(join(tmpdir(), "trip-backups-"));
const file = join(folder, "backup");
afterAll(() => rmSync(folder, { recursive: true }));

let laptop;
async function moveTo(start) {
  await laptop?.close();
  laptop = await start?.();
}
afterEach(() => moveTo(undefined));

const read = async (path, token?) =>
  (await laptop.get(path, { headers: token ? { authorization: `Bearer ${token}` } : {} })).json();
const restore = async (store = laptopStore) => restoreBackup(store, file, await checkBackup(file));
const remembered = async (user) => (await read(`/memories?user_id=${user}`)).memories;
const allTrips = async () =>
  Promise.all((await read("/trips?versions=all&limit=100")).trips.map(({ id }) => read(`/trips/${id}`)));
/** Random, so that it fills several chunks. */
const largeValue = (bytes = 450_000) => randomBytes(bytes).toString("base64");

test("over HTTP, all that is stored moves to another installation, in bodies under the limit", async () => {
  await moveTo(startReleasedLaptop);
  const large = largeValue(1_500_000);
  await laptop.table.put(LARGE, large);
  await laptop.table.put({ pk: "test", sk: "text" }, "one\u2028two\nthree");
  const { token } = await (await laptop.post("/travelers", { user_id: "ana" })).json();
  const before = [await allTrips(), await read("/trips"), await laptop.events(trips.third.id)];
  expect(await takeBackup(remoteStore(laptop.url), file)).toEqual({ trips: 8, open: 0 });
  expect(statSync(file).mode & 0o077).toBe(0);

  await moveTo(startTestLaptop);
  expect([await restore(remoteStore(laptop.url)), await restore(remoteStore(laptop.url))]).toEqual([8, 0]);
  expect([await allTrips(), await read("/trips"), await laptop.events(trips.third.id)]).toEqual(before);
  expect((await read("/memories", token)).memories).toEqual(memories.ana);
  expect((await laptop.table.get(LARGE, z.string())) === large).toBe(true);
  expect(await laptop.table.get({ pk: "test", sk: "text" }, z.string())).toBe("one\u2028two\nthree");
  const { passages } = await laptop.tools.call("kb_search", { query: "quince tart", city: "Milan" });
  expect(passages[0].source).toBe("notes.md (Milan)");
});

test("a backup taken while trips are planned, changed and erased restores to whole trips and the same memories", async () => {
  await moveTo(startReleasedLaptop);
  await laptop.table.put(LARGE, largeValue());
  const running = ["2 days in Rome", "1 day in Paris"].map((message) => laptop.plan(message, { user_id: "cat" }));
  const large = largeValue();
  // These land between the reading of an item and of the rest, which chance alone would seldom hit.
  let meddled = false;
  const busy = {
    ...laptopStore,
    async item(key) {
      if (!meddled) {
        meddled = true;
        await laptop.table.put(LARGE, large);
        await laptop.get(`/trips/${trips.planned.id}`, { method: "DELETE" });
        await laptop.plan("make day 1 lighter", { user_id: "ben", session_id: "paris" });
      }
      return laptopStore.item(key);
    },
  };
  await takeBackup(busy, file);
  await Promise.all(running);
  const source = await allTrips();

  await moveTo(startTestLaptop);
  await restore();
  const restored = await allTrips();
  const ids = restored.map(({ id }) => id);
  expect(restored).toEqual(source.filter(({ id }) => ids.includes(id)));
  const { planned: _, ...kept } = trips;
  expect(ids).toEqual(expect.arrayContaining(Object.values(kept).map(({ id }) => id)));
  expect((await read("/trips?user_id=ben")).trips).toMatchObject([{ id: trips.third.id, versions: 3 }]);
  expect([await remembered("ana"), await remembered("ben")]).toEqual([memories.ana, memories.ben]);
  expect((await laptop.table.get(LARGE, z.string())) === large).toBe(true);
});

test("a restored trip can be changed, though its working data is in no backup", async () => {
  await moveTo(startTestLaptop);
  const places = [{ name: "Aunt's studio", latitude: 45.4712, longitude: 9.2031 }];
  const { id } = await laptop.plan("1 day in Milan", { places });
  await takeBackup(laptopStore, file);
  await moveTo(startTestLaptop);
  await restore();
  const { plan } = await laptop.plan("add a day", { revises: id });
  expect([plan.days.length, JSON.stringify(plan.days)]).toEqual([2, expect.stringContaining("Aunt's studio")]);
});

test("a restore adds versions and memories to those that are there, and revives no revoked token", async () => {
  await moveTo(startReleasedLaptop);
  const { token } = await (await laptop.post("/travelers", { user_id: "ana" })).json();
  await laptop.table.put(LARGE, largeValue());
  await laptop.get("/trips");
  await takeBackup(laptopStore, file);

  await laptop.get("/travelers/ana/tokens", { method: "DELETE" });
  await laptop.get(`/trips/${trips.third.id}`, { method: "DELETE" });
  await laptop.get(`/memories/${memories.ana[1].id}`, { method: "DELETE" });
  await keepFacts(laptop.table, "ana", { facts: [{ kind: "diets", value: "vegan" }], withdrawn: [] });
  await laptop.table.put(LARGE, "newer");

  expect(await restore()).toBe(1);
  expect((await read("/trips?user_id=ben")).trips).toMatchObject([{ id: trips.third.id, versions: 3 }]);
  expect((await remembered("ana")).map(({ value }) => value).sort()).toEqual(["I get seasick.", "SFO", "art", "vegan"]);
  expect(await read("/memories", token)).toMatchObject({ status: 401 });
  expect(await laptop.table.get(LARGE, z.string())).toBe("newer");
  expect(await laptop.table.query("chunks#test", z.unknown())).toEqual([]);
});

test("a file that is not a whole backup is refused by name, and a backup that fails leaves the earlier one", async () => {
  await moveTo(startReleasedLaptop);
  await takeBackup(laptopStore, file);
  const whole = readFileSync(file);
  const text = String(gunzipSync(whole));
  const other = join(folder, "other");
  await expect(checkBackup(other)).rejects.toThrow("cannot be read (ENOENT)");
  for (const [bytes, words] of [
    ["", "not a Trip Planner backup"],
    ["name,latitude\n", "not a Trip Planner backup"],
    [whole.subarray(0, -4), "cut short"],
    [gzipSync(text.slice(0, text.lastIndexOf('{"trips"'))), "cut short"],
    [gzipSync(text.replace('backup":1', 'backup":2')), "Upgrade"],
    [gzipSync(text.replace('"format":{"N":"1"}', '"format":{"N":"99"}')), "Upgrade"],
  ]) {
    writeFileSync(other, bytes);
    await expect(checkBackup(other)).rejects.toThrow(words);
  }

  await expect(takeBackup(laptopStore, join(folder, "absent/backup"))).rejects.toThrow("cannot be written");
  const broken = { ...laptopStore, items: () => Promise.reject(new Error("Broken.")) };
  await expect(takeBackup(broken, file)).rejects.toThrow("Broken.");
  await moveTo(startTestLaptop);
  await expect(takeBackup(laptopStore, file)).rejects.toThrow("Did you mean restore?");
  expect(readFileSync(file).equals(whole)).toBe(true);
});
