import { describe, expect, it } from "vitest";
import { clock, eventsOf, sightsOf, sightsOn, soundPlan, visitsOf, visitTo, warningCodes } from "../support/plans.ts";

const trip = (cities, start_date, days, ...wishes) =>
  soundPlan([{ kind: "trip", stays: [cities].flat().map((name) => ({ name })), start_date, days }, ...wishes]);
const last = ({ wishes }) => wishes.at(-1);
const pauses = (plan, kind) => eventsOf(plan, "pause").filter((pause) => pause.kind === kind);
const mealAt = ({ days }, day, slot) => days[day - 1].events.find(({ meal_slot }) => meal_slot === slot);
const line = ({ budget }, name) => budget.lines.find(({ category }) => category === name)?.amount ?? 0;

describe("a commitment", () => {
  it("is routed to and from, and lunch moves around it", async () => {
    const when = { days: [2], start: "11:00", end: "15:00" };
    const plan = await trip("Rome", "2027-05-11", 2, {
      kind: "commitment",
      title: "conference",
      what: { name: "Colosseum" },
      when,
    });
    const { events } = plan.days[1];
    const at = events.findIndex(({ wish_id }) => wish_id);
    expect(events[at]).toMatchObject({ description: "conference", place_name: "Colosseum" });
    expect([clock(events[at].start_time), clock(events[at].end_time)]).toEqual(["11:00", "15:00"]);
    expect(clock(mealAt(plan, 2, "lunch").start_time) >= "15:00").toBe(true);
    expect(last(plan)).toMatchObject({ status: "kept", note: "Day 2, 11:00 to 15:00." });
  });

  it("that is a rest is taken at the hotel, every day", async () => {
    const plan = await trip("Rome", "2027-05-11", 2, {
      kind: "commitment",
      title: "nap",
      nature: "rest",
      when: { daily: true, start: "13:00", end: "15:00" },
    });
    const naps = pauses(plan, "rest").filter(({ description }) => description === "nap");
    expect(naps.map(({ location }) => location)).toEqual([plan.lodging[0].location, plan.lodging[0].location]);
  });

  it("is held for a class that the data lacks, and called partly kept", async () => {
    const plan = await trip("Rome", "2027-05-11", 1, {
      kind: "visit",
      what: { name: "origami class" },
      when: { start: "10:00" },
    });
    expect(pauses(plan, "commitment")).toMatchObject([{ description: "origami class" }]);
    expect(last(plan)).toMatchObject({ status: "partly", note: expect.stringMatching(/not found/) });
  });
});

describe("a journey", () => {
  it("makes a layover one day with no hotel, and back at the airport in time", async () => {
    const legs = [
      { kind: "journey", leg: "in", mode: "flight", arrives: "08:05" },
      { kind: "journey", leg: "out", mode: "flight", departs: "17:10" },
    ];
    const plan = await trip("Amsterdam", "2027-02-09", 1, ...legs);
    expect([plan.lodging, sightsOf(plan).length > 1]).toEqual([[], true]);
    expect(pauses(plan, "airport").map(({ start_time }) => clock(start_time))).toEqual(["08:05", "14:40"]);
  });

  it("by train prices no flight, and passes through the named station", async () => {
    const plan = await trip(
      "Paris",
      "2027-05-11",
      2,
      { kind: "trip", origin: "London" },
      { kind: "journey", leg: "both", mode: "train", terminal: { name: "Gare du Nord" } },
    );
    expect([line(plan, "flights"), pauses(plan, "airport")]).toEqual([0, []]);
    expect(pauses(plan, "station").map(({ description }) => description)).toEqual([
      expect.stringMatching(/Nord/),
      expect.stringMatching(/Nord/),
    ]);
  });

  it("that leaves in the evening lets the day be spent in the city that it leaves", async () => {
    const plan = await trip(["Rome", "Florence"], "2027-05-11", 4, {
      kind: "journey",
      leg: "between",
      mode: "train",
      day: 2,
      departs: "18:30",
      booked: true,
    });
    expect([plan.days[1].city, sightsOn(plan.days[1]).length > 2]).toEqual(["Rome", true]);
    expect(plan.days[1].events.find(({ between }) => between)).toMatchObject({
      start_time: "2027-05-12T18:30:00+02:00",
      cost: 0,
    });
  });

  it("home from another city's airport goes back there first", async () => {
    const plan = await trip(["Tokyo", "Kyoto"], "2027-04-06", 4, {
      kind: "journey",
      leg: "both",
      terminal: { name: "Haneda" },
    });
    expect(plan.days[3].events.at(-1).description).toMatch(/Haneda/);
    expect(plan.days[3].events.some(({ transport_mode }) => transport_mode === "train")).toBe(true);
  });

  it("that would leave before one arrives is answered", async () => {
    const plan = await trip(
      "Rome",
      "2027-05-11",
      1,
      { kind: "journey", leg: "in", mode: "flight", arrives: "18:00" },
      { kind: "journey", leg: "out", mode: "flight", departs: "19:00" },
    );
    expect(last(plan)).toMatchObject({ status: "not_possible", note: expect.stringMatching(/before you arrive/) });
  });

  it("through a town with no data leaves its days open, and plans the rest", async () => {
    const plan = await trip(["Amsterdam", "Ghent"], "2027-05-11", 3);
    expect(plan.days.map(({ city, events }) => [city, events.length > 0])).toEqual([
      ["Amsterdam", true],
      ["Amsterdam", true],
      ["Ghent", false],
    ]);
    expect([last(plan).status, warningCodes(plan)]).toEqual(["partly", expect.arrayContaining(["needs_online"])]);
  });
});

describe("a need", () => {
  it("keeps an allergy from the obvious kitchens, and says what remains to be asked", async () => {
    const plan = await trip("Seattle", "2027-07-15", 2, { kind: "need", allergy: "shellfish" });
    expect(eventsOf(plan, "meal").flatMap(({ restaurant }) => restaurant.cuisines)).not.toContain("seafood");
    expect(last(plan)).toMatchObject({ status: "partly", note: expect.stringMatching(/tell each one/) });
  });

  it("outranks a named place, and both verdicts say why", async () => {
    const plan = await trip(
      "Paris",
      "2027-05-11",
      1,
      { kind: "need", mobility: "no_stairs" },
      { kind: "visit", what: { name: "Catacombs" } },
    );
    expect(visitTo(plan, /Catacombs/)).toBeUndefined();
    for (const { note } of plan.wishes.slice(1)) expect(note).toMatch(/Catacombs.* left out/);
  });

  it("charges children by age, and infants nothing", async () => {
    const plan = await trip("Rome", "2027-05-11", 1, { kind: "trip", travelers: 3, ages: [1] });
    const meal = mealAt(plan, 1, "lunch");
    expect(meal.cost).toBe(2 * meal.restaurant.estimated_cost);
  });
});

describe("beds and money", () => {
  it("take a hotel that the data lacks, where its district lies, at no cost if it is paid", async () => {
    const plan = await trip("Rome", "2027-05-11", 2, {
      kind: "stay",
      what: { name: "Casa Mia" },
      near: { name: "Trastevere" },
      paid: true,
    });
    expect(plan.lodging).toMatchObject([{ name: "Casa Mia", total: 0 }]);
    expect(last(plan).note).toMatch(/Trastevere/);
  });

  it("spend on the days what is not counted for the hotel", async () => {
    const plan = await trip("Rome", "2027-05-11", 3, { kind: "money", amount: 700, excludes: ["lodging"] });
    expect([line(plan, "lodging"), plan.budget.within_limit]).toEqual([0, true]);
    expect(sightsOf(plan)).toContain("Colosseum");
  });

  it("pay for no more rides than a day pass costs", async () => {
    const plan = await trip(
      "Venice",
      "2027-05-11",
      1,
      { kind: "order", places: [{ name: "Murano" }, { name: "Rialto Bridge" }] },
      { kind: "need", longest_walk_minutes: 5 },
    );
    expect(
      eventsOf(plan, "travel").filter(({ cost, transport_mode }) => cost === 0 && transport_mode !== "walking").length,
    ).toBeGreaterThan(0);
  });
});

describe("a visit", () => {
  it("after dark is cut to what is left before closing", async () => {
    const plan = await trip("Paris", "2027-06-03", 2, {
      kind: "visit",
      what: { name: "Eiffel Tower" },
      when: { part: "after_dark" },
    });
    expect(clock(visitTo(plan, /Eiffel/).start_time) >= "21:30").toBe(true);
    expect(last(plan)).toMatchObject({ status: "kept", note: expect.stringMatching(/It closes after/) });
  });

  it("on its closing day goes to another, and is told why", async () => {
    const plan = await trip("Paris", "2027-03-15", 2, {
      kind: "visit",
      what: { name: "Orsay" },
      when: { days: ["monday"] },
    });
    expect(sightsOn(plan.days[1])).toContain("Musée d'Orsay");
    expect(last(plan)).toMatchObject({ status: "partly", note: expect.stringMatching(/closes on Mondays/) });
  });

  it("to another town is a day trip by its usual link", async () => {
    const plan = await trip("Rome", "2027-05-11", 3, {
      kind: "visit",
      what: { name: "Florence" },
      when: { days: [2] },
    });
    expect(
      visitsOf({ days: [plan.days[1]] }).filter(({ place }) => place.access?.name === "Florence").length,
    ).toBeGreaterThan(1);
  });

  it("to a show ends the day late, and a night out earns a late start", async () => {
    const plan = await trip("Berlin", "2027-06-04", 2, { kind: "taste", likes: ["nightlife"] });
    expect(visitsOf({ days: [plan.days[0]] }).at(-1).end_time >= "2027-06-04T23:30").toBe(true);
    expect(clock(visitsOf({ days: [plan.days[1]] })[0].start_time) >= "10:30").toBe(true);
  });
});

it("a city eats at its own hours, and breakfast comes first where it is asked for", async () => {
  const plan = await trip("Madrid", "2027-03-12", 1, { kind: "table", meal: "breakfast" });
  expect(plan.days[0].events.find(({ event_type }) => event_type !== "travel").meal_slot).toBe("breakfast");
  expect([
    clock(mealAt(plan, 1, "lunch").start_time) >= "13:30",
    clock(mealAt(plan, 1, "dinner").start_time) >= "20:30",
  ]).toEqual([true, true]);
});

it("an evening at a club may begin when it opens, just before midnight", async () => {
  const when = { days: [2], part: "evening" };
  const plan = await trip("Berlin", "2027-03-12", 3, { kind: "visit", what: { name: "Berghain" }, when });
  expect(visitTo(plan, /Berghain/).start_time).toContain("2027-03-13T23:59");
  expect(last(plan).status).toBe("kept");
});
