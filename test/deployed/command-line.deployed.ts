import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { readAddress } from "../../local/runtime/store-address.ts";
import { CODE, flight, PASSENGER, page } from "../files/confirmations.ts";
import { collectorServer } from "../support/collector.ts";
import { cli, test } from "../support/command-test.ts";
import { removeHome, temporaryHome } from "../support/laptop.ts";
import { RELEASED, RELEASED_HOME } from "../support/released-home.ts";

const MILAN = "1 day in Milan";
const SLOW = { message: MILAN, fault: { places: { type: "high_latency", delay_ms: 1_500 } } };

test("a command sends its trace before it exits, --verbose logs to standard error, and trace prints the steps with no collector", async ({
  home,
  run,
  onTestFinished,
}) => {
  const collector = await collectorServer();
  onTestFinished(collector.close);
  const settings = `OTEL_EXPORTER_OTLP_ENDPOINT=${collector.env.OTEL_EXPORTER_OTLP_ENDPOINT}\nOTEL_EXPORTER_OTLP_TIMEOUT=60000`;
  writeFileSync(join(home, ".env"), settings);
  const planned = await run(MILAN, "--verbose", "--format", "json");
  const { id } = JSON.parse(planned.stdout);
  expect(planned.stderr).toContain(`"trip_id":"${id}"`);
  expect(collector.spans().filter(({ parent }) => !parent)).toMatchObject([{ attributes: { "trip.id": id } }]);
  writeFileSync(join(home, ".env"), "");
  const { stdout } = await run("trace", id);
  expect(stdout).toMatch(/├─ Weather \(weather\) +\d+ ms +\d+ ms.*\n│ {2}└─ tools\/call weather_forecast +\d+ ms/);
});

test("canary reports success by fault", async ({ run }) => {
  expect(await run("canary", "--count", "2")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/none +1 of 1\norchestrator partial_failure +1 of 1/),
  });
});

test.for([
  [["trace", "NONE"], /no trip NONE/],
  [[""], /Say what trip/],
  [["368 days in Rome"], /30/],
  [[MILAN, "--today", "2027-02-30"], /YYYY-MM-DD/],
  [[MILAN, "--format", "pdf"], /one of text/],
  [[MILAN, "--places", "absent.json"], /absent\.json/],
  [["show", "NONE"], /no trip NONE/],
])("%j exits 1 with advice and no stack", async ([args, advice], { run }) => {
  const { code, stdout, stderr } = await run(...args);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(advice);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("commands at once on a new home all succeed", async ({ run, stored }) => {
  const results = await Promise.all([run(MILAN), run("list"), run(MILAN)]);
  expect(results.map((result) => result.code)).toEqual([0, 0, 0]);
  expect((await stored()).map((trip) => trip.status)).toEqual(["succeeded", "succeeded"]);
});

test("a command outlives the killed process that started the store", async ({ home, serve }) => {
  const server = await serve();
  const planning = cli.start(home, [MILAN]);
  planning.stdout.resume();
  const exited = once(planning, "exit");
  await once(planning.stderr, "data");
  await server.stop("SIGKILL");
  expect((await exited)[0]).toBe(0);
});

test("Ctrl-C cancels the trip", async ({ home, stored }) => {
  const planning = cli.start(home, ["20 days in Milan"]);
  await once(planning.stderr, "data");
  planning.kill("SIGINT");
  expect((await once(planning, "exit"))[0]).toBe(130);
  expect(await stored()).toMatchObject([{ status: "cancelled" }]);
});

test("--url plans on a running server, and exits 3 once it is gone", async ({ run, serve }) => {
  const server = await serve();
  const { stdout } = await run(MILAN, "--url", `${server.url}/`, "--format", "json");
  expect(JSON.parse(stdout).status).toBe("succeeded");
  const calendar = async (...where) =>
    (await run("show", JSON.parse(stdout).id, "--format", "ics", ...where)).stdout.match(/^(UID|SEQUENCE):.*/gm);
  expect([...(await calendar("--url", server.url))]).toEqual(await calendar());
  expect(await run("show", "NONE", "--url", server.url)).toMatchObject({ code: 1 });
  await server.stop();
  expect(await run("list", "--url", server.url)).toMatchObject({ code: 3 });
});

test("after kill -9 a trip is finished by the next server, or failed by the next command", async ({
  stored,
  serve,
  expect,
}) => {
  const interrupted = async () => {
    const server = await serve();
    const { id } = await (await server.post(SLOW)).json();
    await server.stop("SIGKILL");
    return id;
  };
  await interrupted();
  expect(await stored()).toMatchObject([
    { status: "failed", error: { message: expect.stringMatching(/interrupted/) } },
  ]);
  const id = await interrupted();
  const { url } = await serve();
  await expect
    .poll(async () => (await (await fetch(`${url}/trips/${id}`)).json()).status, { timeout: 60_000 })
    .toBe("succeeded");
});

test("trips accepted before SIGTERM wait for the next server, whatever runs in between", async ({
  home,
  stored,
  serve,
  expect,
}) => {
  const server = await serve();
  const ids = await Promise.all([1, 2, 3].map(async () => (await (await server.post(SLOW)).json()).id));
  process.kill(readAddress(home)!.running!.pid, "SIGTERM");
  await server.stop();
  expect((await stored()).map(({ status }) => status).join()).not.toMatch(/failed|cancelled/);
  const { url } = await serve();
  for (const id of ids) {
    await expect
      .poll(async () => (await fetch(`${url}/trips/${id}`)).json(), { timeout: 60_000 })
      .toMatchObject({ status: "succeeded", plan: { partial: false } });
  }
});

test.skipIf(!existsSync("/usr/bin/prlimit"))(
  "a server outlasts a full disk, and its health tells",
  async ({ home, serve, expect }) => {
    const server = await serve();
    const { id } = await (await server.post({ message: MILAN }, { prefer: "wait=25" })).json();
    const health = async () => (await fetch(`${server.url}/health`)).status;
    // No file may grow, for the store and for any that the server starts in its place.
    const limit = (pid, bytes) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
    for (const pid of [server.child.pid, readAddress(home)!.running!.pid]) limit(pid, 0);
    const gaveUp = new Promise((resolve) =>
      server.child.stderr.on("data", (line) => /cannot start/.test(line) && resolve(0)),
    );
    expect((await server.post({ message: MILAN })).status).toBeGreaterThanOrEqual(500);
    await gaveUp;
    expect(await health()).toBe(503);

    limit(server.child.pid, "unlimited");
    await expect.poll(health, { timeout: 60_000 }).toBe(200);
    await expect.poll(async () => (await fetch(`${server.url}/trips/${id}`)).status, { timeout: 60_000 }).toBe(200);
    expect((await server.post({ message: MILAN })).ok).toBe(true);
  },
);

test("list gives a line for each trip and can be searched, also after a backup and a restore", async ({
  home,
  run,
  onTestFinished,
}) => {
  cpSync(RELEASED_HOME, home, { recursive: true });
  const { stdout: all } = await run("list");
  expect(all.trimEnd().split("\n")).toHaveLength(6);
  const line = `^${RELEASED.trips.third.id} +succeeded +2 days in Paris +10 ?– ?11 Apr 2027 +2 travelers +€610 +3 versions\n$`;
  expect((await run("list", "PARIS", "april")).stdout).toMatch(new RegExp(line));

  const file = join(home, "trips.backup");
  expect(await run("backup", file)).toMatchObject({ code: 0, stdout: expect.stringContaining("8 trip versions") });
  const other = temporaryHome();
  onTestFinished(() => removeHome(other));
  expect((await cli.run(other, ["restore", file])).code).toBe(0);
  expect((await cli.run(other, ["list"])).stdout).toBe(all);
});

test("invite prints a link whose token acts as that traveler, here and with --url", async ({ run, serve }) => {
  const { url } = await serve();
  for (const where of [
    ["--port", new URL(url).port],
    ["--url", url],
  ]) {
    const [base, token] = (await run("invite", "ana", ...where)).stdout.trim().split("/#/signin/");
    const me = await fetch(`${base}/me`, { headers: { authorization: `Bearer ${token}` } });
    expect([base, await me.json()]).toEqual([url, { role: "traveler", user_id: "ana" }]);
  }
});

test("two bookings and no text make a trip, which holds no passenger or code", async ({ home, run }) => {
  writeFileSync(join(home, "out.html"), page(flight("LHR", "FCO", "2027-03-08T07:00", "2027-03-08T10:30")));
  writeFileSync(join(home, "back.html"), page(flight("FCO", "LHR", "2027-03-09T19:00", "2027-03-09T20:45")));
  const { stdout, stderr } = await run("--bookings", "out.html", "--bookings", "back.html", "--format", "json");
  expect(JSON.parse(stdout).plan.days).toMatchObject([
    { city: "Rome", date: "2027-03-08" },
    { city: "Rome", date: "2027-03-09" },
  ]);
  expect(stdout + stderr).not.toMatch(new RegExp(`${CODE}|${PASSENGER}`));
});
