import { once } from "node:events";
import { get } from "node:http";
import { afterEach, expect, test } from "vitest";
import { readAddress } from "../../../local/runtime/store-address.ts";
import { startTestLaptop, type TestLaptop } from "../../support/laptop.ts";

let laptop: TestLaptop;
afterEach(() => laptop.close());

test("the server refuses a foreign Host or Origin, and the store and the functions a caller without the key", async () => {
  laptop = await startTestLaptop({ storeProcess: true });
  const status = async (url: string, headers = {}) =>
    (await once(get(url, { headers }), "response"))[0].resume().statusCode;
  const health = `${laptop.url}/health`;
  expect(await status(health, { origin: laptop.url })).toBe(200);
  expect(await status(health, { host: `localhost:${new URL(health).port}` })).toBe(200);
  for (const foreign of [{ host: "other.example" }, { origin: "https://other.example" }, { origin: "null" }]) {
    expect(await status(health, foreign)).toBe(403);
  }
  expect(await status(process.env.AWS_ENDPOINT_URL_DYNAMODB!)).toBe(403);
  expect(await status(process.env.TRIP_TOOLS_URL!)).toBe(403);
});

test("the user's own AWS settings are never used", async () => {
  laptop = await startTestLaptop({ env: { AWS_PROFILE: "work", AWS_SESSION_TOKEN: "t", TRIP_SECRET_ARN: "arn" } });
  for (const name of ["AWS_PROFILE", "AWS_SESSION_TOKEN", "TRIP_SECRET_ARN"]) expect(process.env[name]).toBeUndefined();
  expect(process.env.AWS_ENDPOINT_URL).toMatch(/^http:\/\/127\.0\.0\.1:/);
});

test("a step that fails once is retried, and one that keeps failing fails the trip with its cause", async () => {
  let failures = 1;
  laptop = await startTestLaptop({
    retryScale: 0,
    intercept: (name, _event, proceed) =>
      name === "budget" && failures-- > 0 ? Promise.reject(new Error("Broken.")) : proceed(),
  });
  expect((await laptop.plan("1 day in Milan")).status).toBe("succeeded");
  failures = Infinity;
  expect(await laptop.plan("1 day in Milan")).toMatchObject({
    status: "failed",
    error: { code: "internal", message: "Broken." },
  });
});

test("a trip ends even when the step that should fail it fails too", async () => {
  laptop = await startTestLaptop({ retryScale: 0, intercept: () => Promise.reject(new Error("Broken.")) });
  expect(await laptop.plan("1 day in Milan")).toMatchObject({ status: "failed", error: { code: "internal" } });
});

test("a store that is killed is started again, with its trips", async () => {
  laptop = await startTestLaptop({ storeProcess: true });
  const { id } = await laptop.plan("1 day in Milan");
  process.kill(readAddress(laptop.home)!.running!.pid, "SIGKILL");
  await expect
    .poll(async () => (await (await laptop.get(`/trips/${id}`)).json()).plan?.days, { timeout: 60_000 })
    .toHaveLength(1);
});
