import { afterAll, beforeAll, expect, test } from "vitest";
import { startTestLaptop } from "../support/laptop.ts";
import { sound } from "../support/plans.ts";
import { type Account, startAccount } from "./account/account.ts";

const TRIPS = [
  ["Plan me a 3-day trip to Milan with a 600€ budget.", {}],
  ["Somewhere warm in February for 2 days", {}],
  ["2 days in Rome", { fault: { weather: { type: "error" } } }],
];

const onLaptop = new Map();
let account: Account;
beforeAll(async () => {
  const laptop = await startTestLaptop();
  for (const [message, fields] of TRIPS) onLaptop.set(message, sound(await laptop.plan(message, fields)));
  await laptop.close();
  account = await startAccount({ onMoto: true, settings: { TRIP_FAULTS: "true" } });
});
afterAll(() => account.close());

test.each(TRIPS)("moto and the bundles make the laptop's plan of %j with %j", async (message, fields) => {
  expect(sound(await account.plan(message, fields))).toEqual(onLaptop.get(message));
  expect(account.denied()).toEqual([]);
});

test("each Task's output is a few readable fields, for the console's execution view", async () => {
  const { id } = await account.plan("2 days in Lisbon");
  const history = await account.moto.history(id);
  const outputs = history.flatMap(({ lambdaFunctionSucceededEventDetails: done }) => done?.output ?? []);
  expect(outputs.length).toBeGreaterThan(12);
  for (const output of outputs) {
    expect(JSON.parse(output).summary).toMatch(/\w+ \w+/);
    expect(output.length, output).toBeLessThan(2000);
  }
});

test("a change to one day goes past the research", async () => {
  const first = await account.plan("2 days in Rome");
  const changed = await account.plan("make day 2 lighter", { revises: first.id });
  expect(sound(changed).days[0]).toEqual(first.plan.days[0]);
  expect(JSON.stringify(await account.moto.history(changed.id))).toContain("KeepResearch");
});

test("a request that cannot be planned is not retried, and its trip keeps the cause", async () => {
  const trip = await account.plan("2 days in Bad Doberan");
  expect(trip).toMatchObject({ status: "failed", error: { code: "unknown_destination" } });
  const history = await account.moto.history(trip.id);
  expect(history.filter(({ type }) => type === "LambdaFunctionFailed")).toHaveLength(1);
});
