import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { doctor } from "../../local/commands/doctor.ts";
import { ingest } from "../../local/commands/ingest.ts";
import { leaseStore } from "../../local/runtime/store-lease.ts";
import { removeHome, startTestLaptop, temporaryHome } from "../support/laptop.ts";
import { startStoreOf } from "../support/quick-store.ts";
import { serviceServer, withoutPauses } from "../support/service-server.ts";

withoutPauses();

const home = temporaryHome();
const log = vi.spyOn(console, "log").mockImplementation(() => {});
const printed = () => log.mock.calls.join("\n");

function file(name, content) {
  writeFileSync(join(home, name), content);
  return join(home, name);
}

let lease;
beforeAll(async () => {
  // One store serves all the commands.
  await startStoreOf(home);
  lease = await leaseStore(home);
  for (const name of Object.keys(process.env)) if (name.endsWith("_API_KEY")) vi.stubEnv(name, "");
  vi.stubEnv("TRIP_HOME", home);
});
afterEach(() => log.mockClear());
afterAll(() => {
  lease.release();
  return removeHome(home);
});

describe("doctor", () => {
  test("offline it calls nothing, and says so", async () => {
    const server = await serviceServer();
    await doctor({ online: false });
    expect([printed(), server.requests]).toEqual([expect.stringContaining("no service was called"), []]);
  });

  test("calls each configured service once, past the cache, and says what is wrong", async () => {
    vi.stubEnv("DUFFEL_API_KEY", "dummy-key");
    const server = await serviceServer({
      frankfurter: () => ({ body: [{ date: "2027-01-08", quote: "USD", rate: 1.2 }] }),
      duffel: () => ({ status: 401 }),
    });
    for (const run of [1, 2]) {
      await expect(doctor({ online: true })).rejects.toMatchObject({ code: "upstream" });
      expect(server.to("frankfurter")).toHaveLength(run);
    }
    expect(printed()).toMatch(/^ok +Frankfurter/m);
    expect(printed()).toMatch(/^failed +Duffel .*HTTP 401; check DUFFEL_API_KEY/m);
    expect(printed()).toMatch(/^failed +Overpass .*HTTP 404/m);
    expect(printed()).toMatch(/^skipped +LiteAPI +LITEAPI_API_KEY is not set/m);
    expect(server.to("liteapi")).toEqual([]);
  });

  test("with --url the server makes the calls, and the command reports them", async () => {
    const server = await serviceServer({ frankfurter: () => ({ status: 403 }) });
    const laptop = await startTestLaptop({ online: true });
    await expect(doctor({ url: laptop.url }).finally(laptop.close)).rejects.toMatchObject({ code: "upstream" });
    expect([printed(), server.to("frankfurter").length]).toEqual([
      expect.stringMatching(/^failed +Frankfurter.*403/m),
      1,
    ]);
  });
});

describe("ingest", () => {
  test("files notes under their name and city", async () => {
    await ingest([file("notes.md", "\uFEFF# Food\r\nQuince.\r\n# Trams\r\nTake the 1.")], {
      city: "milano",
      online: false,
    });
    expect(printed()).toBe("notes.md (Milan): 2 passages");
  });

  test("files of one name in two folders are two notes, and each replaces only itself", async () => {
    for (const folder of ["a", "b"]) mkdirSync(join(home, folder));
    await ingest([file("a/tips.md", "Rome has quinces.")], { user: "ana" });
    await ingest([file("b/tips.md", "Rome has more quinces.")], { user: "ana" });
    await ingest([file("b/tips.md", "Rome has the best quinces.")], { user: "ana" });
    expect(printed().match(/in place of/g)).toHaveLength(1);
    const laptop = await startTestLaptop({ home });
    const { passages } = await laptop.tools.call("kb_search", { query: "quinces", city: "Rome", user_id: "ana" });
    await laptop.close();
    const notes = passages.filter(({ source }) => source === "tips.md").map(({ text }) => text);
    expect(notes.sort()).toEqual(["Rome has quinces.", "Rome has the best quinces."]);

    log.mockClear();
    for (const path of [join(home, "c/tips.md"), "tips.md"]) await ingest([path], { user: "ana", forget: true });
    expect(printed()).toBe("tips.md: no notes are kept from this path\ntips.md: forgotten");
  });

  test("one file that cannot be used stops all before any is stored", async () => {
    const good = file("good.md", "Quince.");
    await expect(ingest([good, join(home, "absent.md")], {})).rejects.toThrow("There is no file");
    await expect(ingest([good, file("photo.jpg", Buffer.from([0xff, 0xd8]))], {})).rejects.toThrow("not UTF-8");
    await expect(ingest([good, file("empty.md", "\n")], {})).rejects.toThrow("--forget");
    await expect(ingest([good, file("big.md", "x".repeat(2 ** 20 + 1))], {})).rejects.toThrow("1 MiB");
    expect(printed()).toBe("");
  });
});
