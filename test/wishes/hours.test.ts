import { describe, expect, it } from "vitest";
import { planInMemory } from "../support/in-memory.ts";
import { clock, eventsOf, visitsOf } from "../support/plans.ts";

const trip = async (name, start_date, days, ...wishes) =>
  (await planInMemory([{ kind: "trip", stays: [{ name }], start_date, days }, ...wishes])).plan;
const busy = (title, when, more) => ({ kind: "commitment", title, when, ...more });
const hoursOf = (plan, title) =>
  eventsOf(plan, "pause")
    .filter(({ description }) => description === title)
    .map(({ start_time, end_time }) => `${clock(start_time)}-${clock(end_time)}`);

describe("time held for a part of the day", () => {
  const meeting = busy("meeting", { days: [2], start: "09:00", end: "16:00" });

  it("comes just before an exact hour that fills its own", async () => {
    const run = busy("run", { daily: true, part: "first_thing", minutes: 45 });
    const plan = await trip("Madrid", "2027-05-18", 2, meeting, run);
    expect(hoursOf(plan, "meeting")).toEqual(["09:00-16:00"]);
    expect(hoursOf(plan, "run")[1]).toBe("07:15-08:00");
  });

  it("is two hours for a nap, and not the whole afternoon", async () => {
    const nap = busy("nap", { daily: true, part: "afternoon" }, { nature: "rest" });
    const { days } = await trip("Madrid", "2027-05-18", 1, nap);
    const { start_time, end_time } = days[0].events.find(({ description }) => description === "nap");
    expect((Date.parse(end_time) - Date.parse(start_time)) / 60_000).toBe(120);
  });

  it("comes before a booked opera, and leaves time to dine", async () => {
    const what = { name: "Opera or Ballet at the Scala" };
    const opera = { kind: "visit", what, when: { days: [1], start: "20:00" }, booked: true };
    const rest = busy("lie down", { days: [1], part: "evening", minutes: 120 }, { nature: "rest" });
    const plan = await trip("Milan", "2027-03-18", 1, opera, rest);
    expect(clock(visitsOf(plan).find(({ place }) => place.name === what.name).start_time)).toBe("20:00");
    expect(hoursOf(plan, "lie down")).toEqual(["15:30-17:30"]);
    expect(eventsOf(plan, "meal").map(({ meal_slot }) => meal_slot)).toEqual(["lunch", "dinner"]);
  });

  it("keeps what is left of its hours, or gives way, though it was wished later", async () => {
    const free = (part) => busy(`free ${part}`, { days: [2], part }, { nature: "free" });
    const plan = await trip("Madrid", "2027-05-18", 2, meeting, free("morning"), free("afternoon"));
    expect(hoursOf(plan, "meeting")).toEqual(["09:00-16:00"]);
    expect(hoursOf(plan, "free afternoon")).toEqual(["16:45-18:00"]);
    expect(plan.wishes.at(-2).note).toContain('gives way to "meeting"');
  });

  it("is at the hotel if it is a free evening", async () => {
    const plan = await trip("Madrid", "2027-05-18", 2, busy("off", { days: [1], part: "evening" }, { nature: "free" }));
    const off = eventsOf(plan, "pause").find(({ description }) => description === "off");
    expect(off.location).toEqual(plan.lodging[0].location);
  });
});

it("keeps a temple's courtyards out of the hours that are to be indoors", async () => {
  const heat = { kind: "limit", indoors: { start: "12:00", end: "16:00" } };
  const plan = await trip("Bangkok", "2027-01-25", 2, { kind: "visit", what: { name: "Wat Pho" } }, heat);
  const inHeat = visitsOf(plan).filter((each) => clock(each.start_time) < "16:00" && clock(each.end_time) > "12:00");
  expect(visitsOf(plan).map(({ place }) => place.name)).toContain("Wat Pho");
  expect(inHeat.filter(({ place }) => place.setting !== "indoor" && place.category !== "museum")).toEqual([]);
});

it("puts nothing at dawn on the first day, if another will do", async () => {
  const what = { name: "Toyosu Tuna Auction" };
  const plan = await trip("Tokyo", "2027-10-21", 2, { kind: "visit", what, when: { part: "first_thing" } });
  expect(visitsOf(plan).find(({ place }) => place.name === what.name).start_time).toContain("2027-10-22");
});
