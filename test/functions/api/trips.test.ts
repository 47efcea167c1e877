import { SFNClient } from "@aws-sdk/client-sfn";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { Workflow } from "../../../functions/api/workflow.ts";
import { tripPartition } from "../../../shared/store/trip-parts.ts";
import { Trip } from "../../../shared/trip/trip.ts";
import { withShortSleeps } from "../../support/hurry.ts";
import { startTestLaptop, type TestLaptop } from "../../support/laptop.ts";
import { AN_HOUR_AGO, storeTrip } from "../../support/stored-trip.ts";

withShortSleeps();

const MILAN = { message: "1 day in Milan" };
const WAIT = { prefer: "wait=25" };

let laptop: TestLaptop;
let gate: Promise<void> | undefined;
let openGate = () => {};
const holdSteps = () => {
  gate = new Promise((resolve) => {
    openGate = resolve;
  });
};

beforeAll(async () => {
  laptop = await startTestLaptop({
    mostOpenTrips: 3,
    intercept: async (_name, _event, proceed) => {
      await gate;
      return proceed();
    },
  });
});
afterEach(async () => {
  openGate();
  vi.unstubAllEnvs();
  await expect.poll(() => laptop.table.query("laptop-executions", z.string()), { timeout: 60_000 }).toEqual([]);
});
afterAll(() => laptop.close());

const read = async (path: string) => (await laptop.get(path)).json();
const start = async (body: object, headers = {}) => (await laptop.post("/trips", body, headers)).json();
const statusOf = (id: string) => expect.poll(async () => (await read(`/trips/${id}`)).status, { timeout: 60_000 });

async function problem(pending: Promise<Response>) {
  const response = await pending;
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  const body = await response.json();
  expect(body.status).toBe(response.status);
  return { ...body, retryAfter: Number(response.headers.get("retry-after")) };
}

test("a trip is accepted at once, and can be read and exported at its Location", async () => {
  const response = await laptop.post("/trips", MILAN);
  const { id, status, execution_url } = Trip.parse(await response.json());
  expect([response.status, status, execution_url]).toEqual([202, "queued", null]);
  expect(response.headers.get("location")).toBe(`${laptop.url}/trips/${id}`);
  await statusOf(id).toBe("succeeded");
  expect(Trip.parse(await read(`/trips/${id.toLowerCase()}`)).plan?.days).toHaveLength(1);
  expect(await (await laptop.get(`/trips/${id}?format=text`)).text()).toContain("Milan");
});

test("a call that waits gets the plan, the failure's status, or 202 when its time is up", async () => {
  expect((await laptop.post("/trips", MILAN, WAIT)).status).toBe(200);
  const failed = await problem(laptop.post("/trips", { message: "368 days in Rome" }, WAIT));
  expect(failed).toMatchObject({ status: 422, code: "limit_exceeded" });
  expect(await read(`/trips/${failed.trip_id}`)).toMatchObject({ status: "failed", error: { code: "limit_exceeded" } });
  holdSteps();
  expect((await laptop.post("/trips", MILAN, { prefer: "respond-async, wait=1" })).status).toBe(202);
});

describe("bad input is refused at once, and stores nothing", () => {
  test.each([
    [{ message: "  " }, 400, "invalid_request", /^message: /],
    [{ request: {} }, 400, "invalid_request", /^message: /],
    [{ mesage: "Milan" }, 400, "invalid_request", /mesage/],
    [
      { request: { destinations: ["Rome"], start_date: "2027-02-30" } },
      400,
      "invalid_request",
      /^request\.start_date: /,
    ],
    [
      { request: { destinations: ["Rome"], start_date: "2020-02-03" } },
      400,
      "invalid_request",
      /^request\.start_date: /,
    ],
    [{ request: { destinations: ["Rome"], days: 31 } }, 400, "limit_exceeded", /^request\.days: .*30/],
    [{ request: { destinations: ["Rome"], travelers: 51 } }, 400, "limit_exceeded", /^request\.travelers: .*50/],
    [
      { ...MILAN, request: { bookings: Array(40_000).fill({ place: "Duomo" }) } },
      400,
      expect.any(String),
      /^request\.bookings: .*100/,
    ],
    [{ ...MILAN, request: { rooms: 1e9 } }, 400, expect.any(String), /^request\.rooms: .*50/],
    [{ ...MILAN, request: { room: 1 } }, 400, "invalid_request", /room/],
    [{ wishes: Array(301).fill({ kind: "trip" }) }, 400, "limit_exceeded", /^wishes: /],
    [{ drop_wishes: ["w1"] }, 400, "invalid_request", /^drop_wishes: /],
    [{ ...MILAN, revises: "NONE" }, 400, "invalid_request", /^revises: /],
    [{ message: "a".repeat(8_001) }, 400, "limit_exceeded", /8000/],
    [{ message: "a".repeat(1_100_000) }, 413, "limit_exceeded", /1 MiB/],
  ])("case %#", async (body, status, code, detail) => {
    const refusal = await problem(laptop.post("/trips", { ...body, user_id: "careless" }));
    expect(refusal).toMatchObject({ status, code, detail: expect.stringMatching(detail) });
    expect((await read("/trips?user_id=careless")).trips).toEqual([]);
  });

  test("malformed JSON, another media type, a bad cursor and an unknown address", async () => {
    const send = (type: string, body: string) =>
      problem(laptop.get("/trips", { method: "POST", headers: { "content-type": type }, body }));
    expect(await send("application/json", '{"message":')).toMatchObject({
      status: 400,
      detail: expect.stringMatching(/JSON/),
    });
    expect(await send("text/plain", JSON.stringify(MILAN))).toMatchObject({ status: 415 });
    expect(await problem(laptop.get("/trips?cursor=x"))).toMatchObject({ status: 400, errors: [{ field: "cursor" }] });
    for (const path of ["/trips/NONE", "/nothing"])
      expect(await problem(laptop.get(path))).toMatchObject({ code: "not_found" });
  });

  test("a body of unstated length is read, and held to the same limit", async () => {
    const send = (message: string) => {
      const body = new Blob([JSON.stringify({ message })]).stream();
      const init = {
        method: "POST",
        headers: { "content-type": "application/json", connection: "close" },
        body,
        duplex: "half",
      };
      return problem(laptop.get("/trips", init));
    };
    expect(await send("")).toMatchObject({ status: 400, errors: [{ field: "message" }] });
    expect(await send("a".repeat(2 ** 20))).toMatchObject({ status: 413 });
  });

  test("a fault, where faults are off", async () => {
    vi.stubEnv("TRIP_FAULTS", "false");
    const refusal = await problem(laptop.post("/trips", { ...MILAN, fault: { weather: { type: "error" } } }));
    expect(refusal).toMatchObject({ status: 400, detail: expect.stringMatching(/^fault: /) });
  });
});

test("one Idempotency-Key gives one trip, also to concurrent calls, and refuses another body", async () => {
  const [body, key] = [{ ...MILAN, user_id: "repeater" }, { "idempotency-key": "once" }];
  const replies = await Promise.all(Array.from({ length: 8 }, () => start(body, key)));
  const { id } = await start(body, { ...key, ...WAIT });
  expect(new Set(replies.map((reply) => reply.id))).toEqual(new Set([id]));
  expect((await read("/trips?user_id=repeater")).trips).toHaveLength(1);
  expect(
    (await laptop.events(id)).filter((entry) => entry.type === "step_started" && entry.step === "Understand"),
  ).toHaveLength(1);
  const other = await problem(laptop.post("/trips", { ...body, message: "2 days in Milan" }, key));
  expect(other).toMatchObject({ status: 422, code: "idempotency_key_reused" });
});

test("the daily cap refuses new trips until midnight, but not a repeated call", async () => {
  vi.stubEnv("TRIP_DAILY_CAP", "1");
  const key = { "idempotency-key": "capped" };
  const { id } = await start(MILAN, key);
  const refusal = await problem(laptop.post("/trips", MILAN));
  expect(refusal).toMatchObject({ status: 429, code: "daily_cap_reached" });
  expect(refusal.retryAfter).toBeGreaterThan(0);
  expect((await start(MILAN, key)).id).toBe(id);
});

test("past the bound of waiting trips a call is told when to retry, and lists page newest first", async () => {
  holdSteps();
  const body = { ...MILAN, user_id: "crowd" };
  const ids = [(await start(body)).id, (await start(body)).id, (await start(body)).id];
  expect(await problem(laptop.post("/trips", body))).toMatchObject({ status: 429, code: "busy", retryAfter: 10 });
  const first = await read("/trips?user_id=crowd&limit=2");
  const second = await read(`/trips?user_id=crowd&limit=2&cursor=${first.next_cursor}`);
  expect([...first.trips, ...second.trips].map((trip) => trip.id)).toEqual(ids.toReversed());
  expect(second.next_cursor).toBeNull();
});

test("a session's next trip revises its latest plan, and no other user's", async () => {
  const session = { user_id: "ada", session_id: "chat" };
  const first = await start({ ...MILAN, ...session }, WAIT);
  await start({ message: "368 days in Rome", ...session }, WAIT);
  expect((await start({ message: "make it 2 days", ...session })).revises).toBe(first.id);
  expect((await start({ ...MILAN, ...session, user_id: "bob" })).revises).toBeUndefined();
});

test("a trip cannot be deleted from under a revision that is being planned, but can afterwards", async () => {
  const { id } = await start({ ...MILAN, user_id: "eve", session_id: "talk" }, WAIT);
  holdSteps();
  const revision = await start({ message: "make it 2 days", revises: id });
  expect(revision).toMatchObject({ revises: id, user_id: "eve", session_id: "talk" });
  expect(await problem(laptop.get(`/trips/${id}`, { method: "DELETE" }))).toMatchObject({ code: "being_revised" });
  openGate();
  await statusOf(revision.id).toBe("succeeded");
  expect((await laptop.get(`/trips/${id}`, { method: "DELETE" })).status).toBe(204);
  expect((await read(`/trips/${revision.id}`)).plan.days).toHaveLength(2);
});

test("a cancelled trip stays cancelled, and one that has ended cannot be", async () => {
  holdSteps();
  const { id } = await start(MILAN);
  expect(await (await laptop.post(`/trips/${id}/cancel`)).json()).toMatchObject({ status: "cancelled" });
  openGate();
  const ended = await start(MILAN, WAIT);
  expect(await laptop.events(id)).toMatchObject([{ type: "end", status: "cancelled" }]);
  expect(await problem(laptop.post(`/trips/${ended.id}/cancel`))).toMatchObject({ status: 409, code: "already_ended" });
});

test("deleting a trip erases its parts, its listing and its key", async () => {
  const [body, key] = [{ ...MILAN, user_id: "private", places: ["Duomo"] }, { "idempotency-key": "erased" }];
  const { id } = await start(body, { ...key, ...WAIT });
  expect((await laptop.get(`/trips/${id}`, { method: "DELETE" })).status).toBe(204);
  for (const pk of [tripPartition(id), "user-trips#private"])
    expect(await laptop.table.query(pk, z.unknown())).toEqual([]);
  expect((await start(body, key)).id).not.toBe(id);
});

test("reading starts a trip that a crash left unstarted, and fails one whose execution is gone", async () => {
  await statusOf((await storeTrip(laptop.table, { created_at: AN_HOUR_AGO })).id).toBe("succeeded");
  const { id } = await storeTrip(laptop.table, { created_at: AN_HOUR_AGO, status: "running" });
  expect(await read(`/trips/${id}`)).toMatchObject({ status: "failed", error: { code: "internal" } });
});

test("a deployed trip links to its execution in the console", () => {
  vi.stubEnv("AWS_ENDPOINT_URL_SFN", "");
  expect(new Workflow(new SFNClient(), "arn:aws:states:eu-west-1:123:stateMachine:Plan").consoleUrl("T")).toBe(
    "https://eu-west-1.console.aws.amazon.com/states/home?region=eu-west-1#/v2/executions/details/arn:aws:states:eu-west-1:123:execution:Plan:T",
  );
});

test("the docs show the OpenAPI document, and load nothing from elsewhere", async () => {
  const { paths, servers } = await read("/openapi.json");
  const page = await (await laptop.get("/docs")).text();
  expect(servers).toEqual([{ url: laptop.url }]);
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(["/trips", "/trips/{id}", "/trips/{id}/cancel", "/health"]),
  );
  expect(page).toContain('spec-url="/openapi.json"');
  expect(page).not.toContain("//");
  expect((await laptop.get("/docs")).headers.get("content-security-policy")).toMatch(/^default-src 'self';/);
});
