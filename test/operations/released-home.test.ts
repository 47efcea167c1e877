import { afterAll, beforeAll, expect, test } from "vitest";
import { EXPORT_FORMATS } from "../../shared/export/formats.ts";
import { RELEASED, startReleasedLaptop } from "../support/released-home.ts";
import { sampled } from "../support/sampled.ts";

const { trips, memories } = RELEASED;
const PLANNED = ["planned", "multi_city", "first", "second", "third", "own_places"];

let laptop;
beforeAll(async () => {
  laptop = await startReleasedLaptop();
});
afterAll(() => laptop.close());

const read = async (path) => (await laptop.get(path)).json();
const stops = (day) => day.events.flatMap((event) => (event.event_type === "visit" ? event.place.name : []));
const listed = async (query) => (await read(`/trips?${query}`)).trips.map(({ id }) => id);

test("every trip is listed, for the operator and under its traveler", async () => {
  const { first: _, second: __, ...latest } = trips;
  expect(await listed("")).toEqual(expect.arrayContaining(Object.values(latest).map(({ id }) => id)));
  expect(await listed("user_id=ana")).toEqual([trips.own_places.id, trips.multi_city.id]);
  expect(await listed("user_id=ben")).toContain(trips.third.id);
});

test.each(Object.keys(trips))("the trip '%s' has all that it had, and its events", async (name) => {
  expect(await read(`/trips/${trips[name].id}`)).toMatchObject(trips[name]);
  expect((await laptop.events(trips[name].id)).at(-1)).toMatchObject({ type: "end", status: trips[name].status });
});

test.each(sampled(PLANNED, 4, 1))("the trip '%s' is exported in every format", async (name) => {
  const stop = trips[name].plan.days.flatMap(stops).find((each) => /^[\w ]{1,30}$/.test(each));
  for (const format of EXPORT_FORMATS) {
    const response = await laptop.get(`/trips/${trips[name].id}?format=${format}`);
    expect([format, response.status, await response.text()]).toEqual([format, 200, expect.stringContaining(stop)]);
  }
});

test("memories and notes are all there", async () => {
  for (const user of ["ana", "ben"]) {
    expect((await read(`/memories?user_id=${user}`)).memories).toMatchObject(memories[user]);
  }
  const found = async (query, city) => (await laptop.tools.call("kb_search", { query, city })).passages[0].source;
  expect(await found("quince tart", "Milan")).toBe("notes.md (Milan)");
  expect(await found("carry a bottle for the nasoni", "Rome")).toBe("packing.md");
});

test("a revision keeps the booking, the flights and the other days", async () => {
  const { plan } = await laptop.plan("make day 2 lighter", { revises: trips.multi_city.id, user_id: "ana" });
  expect(plan.request).toMatchObject({ arrival_time: "11:00", departure_time: "18:00", diets: ["vegetarian"] });
  expect(plan.days.slice(2).map(stops)).toEqual(trips.multi_city.plan.days.slice(2).map(stops));
  expect(stops(plan.days[2]).join()).toContain("Uffizi");
});

test("a revision keeps the traveler's own places", async () => {
  const { plan } = await laptop.plan("add a day", { revises: trips.own_places.id, user_id: "ana" });
  expect([plan.days.length, plan.days.flatMap(stops)]).toEqual([2, expect.arrayContaining(["Aunt's studio"])]);
});

test("a session goes on from its last version, with the earlier changes", async () => {
  const { revises, plan } = await laptop.plan("add a day", { user_id: "ben", session_id: "paris" });
  expect([revises, plan.days.length]).toEqual([trips.third.id, 3]);
  expect(plan.days.flatMap(stops)).toEqual(expect.arrayContaining(["Eiffel Tower", "Panthéon"]));
  expect(plan.days.flatMap(stops)).not.toContain("Sainte-Chapelle");
});
