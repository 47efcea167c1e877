import { afterAll, expect, test, vi } from "vitest";
import { readMessage } from "../../../../functions/orchestrator/reader/read-message.ts";
import { findCity } from "../../../../shared/gazetteer/cities.ts";
import { startTestLaptop } from "../../../support/laptop.ts";
import { articleAt } from "../../../support/made-up-town.ts";
import { wikivoyageOf } from "../../../support/place-services.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";

withoutPauses();

vi.setConfig({ testTimeout: 120_000 });
const pages = {};
for (const town of ["Utrecht", "Delft", "Amersfoort"]) pages[town] = articleAt((await findCity(town)).location);
const server = await serviceServer({ wikivoyage: wikivoyageOf(pages) });
const laptop = await startTestLaptop({ online: true, env: server.env });
afterAll(async () => {
  await laptop.close();
  server.close();
});

async function plan(towns, days, ...more) {
  const trip = { kind: "trip", stays: towns.map((name) => ({ name })), in_order: true, start_date: "2027-05-11", days };
  const { plan, error } = await laptop.plan(undefined, { wishes: [trip, ...more] });
  expect([error, plan?.violations]).toEqual([undefined, []]);
  return plan;
}
const sightsOn = ({ events }) => events.flatMap(({ place }) => place ?? []);
const unavailable = ({ warnings }) => warnings.filter(({ code }) => code === "town_unavailable");

test("a road trip is a chain of fetched towns, and one that cannot be fetched has its day left open", async () => {
  const trip = await plan(["Utrecht", "Leiden", "Delft"], 3, { kind: "journey", leg: "between", mode: "car" });
  expect(trip.days.map((day) => [day.city, sightsOn(day).length > 0])).toEqual([
    ["Utrecht", true],
    ["Leiden", false],
    ["Delft", true],
  ]);
  expect(unavailable(trip)).toMatchObject([{ message: expect.stringContaining("Leiden") }]);
});

test("a day trip may be to a fetched town, and one that cannot be fetched says why", async () => {
  const visit = (name) => ({ kind: "visit", what: { name } });
  const trip = await plan(["Amsterdam"], 2, visit("Amersfoort"), visit("Rotterdam"));
  expect(trip.days.flatMap(sightsOn).map(({ name }) => name)).toContain("Corvane");
  expect(trip.wishes.slice(1).map(({ status }) => status)).toEqual(["kept", "not_possible"]);
  expect(unavailable(trip)).toMatchObject([{ message: expect.stringContaining("Rotterdam") }]);
});

test("when the best idea cannot be fetched, a city with a guide is planned, and the plan says why", async () => {
  const { plan, error } = await laptop.plan("Somewhere warm in February for 2 days from London");
  expect([error, plan?.days.length]).toEqual([undefined, 2]);
  // A kept town whose climate is unknown is no answer to a wish for warmth.
  expect(["Utrecht", "Delft", "Amersfoort"]).not.toContain(plan.days[0].city);
  expect(unavailable(plan)).toHaveLength(1);
});

test("when no city with a guide would do, the ideas stand in for the plan", async () => {
  const { plan } = await laptop.plan("2 days of skiing in February");
  expect([plan.days, plan.ideas.length, unavailable(plan).length]).toEqual([[], 3, 1]);
});

test("the words road trip put the journeys between towns by car", async () => {
  const { wishes } = await readMessage("A 6 day road trip through Lisbon, Porto and Madrid", { today: "2027-01-11" });
  expect(wishes).toContainEqual(expect.objectContaining({ kind: "journey", leg: "between", mode: "car" }));
});
