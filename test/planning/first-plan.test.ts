import { beforeAll, describe, expect, it } from "vitest";
import { Plan } from "../../shared/trip/plan.ts";
import { clock, eventsOf, sightsOf, soundPlan, visitsOf, warningCodes } from "../support/plans.ts";

const MILAN = "Plan me a 3-day trip to Milan with a 600€ budget.";

describe("the README's Milan trip", () => {
  let plan: Plan;
  beforeAll(async () => {
    plan = Plan.parse(await soundPlan(MILAN));
  });

  it("has the Duomo, the Last Supper and the castle", () => {
    expect(sightsOf(plan)).toEqual(
      expect.arrayContaining(["Milan Cathedral (Duomo)", "The Last Supper", "Sforza Castle"]),
    );
  });

  it("has six meals, at six real restaurants, at meal times", () => {
    const meals = eventsOf(plan, "meal");
    expect(new Set(meals.map(({ restaurant }) => restaurant.id)).size).toBe(6);
    for (const { meal_slot, start_time } of meals) {
      expect(clock(start_time)).toMatch(meal_slot === "lunch" ? /^1[234]:/ : /^(19|20|21):/);
    }
  });

  it("sends nobody to a restaurant early", () => {
    for (const { events } of plan.days) {
      for (const [index, event] of events.entries()) {
        if (event.event_type === "meal") expect(events[index - 1].end_time).toBe(event.start_time);
      }
    }
  });

  it("stays within €600, for one traveler, and says what it assumed", () => {
    expect(plan.budget).toMatchObject({ currency: "EUR", limit: 600, within_limit: true });
    expect(plan.budget.total).toBeLessThanOrEqual(600);
    expect(plan.request.travelers).toBe(1);
    expect(plan.assumptions.join(" ")).toMatch(/No start date.*1 traveler/s);
  });

  it("is of medium confidence at most, since it rests on unconfirmed facts", () => {
    expect(plan.confidence).toBe("medium");
    expect(visitsOf(plan).every(({ place }) => place.unconfirmed.includes("price"))).toBe(true);
  });

  it("is the same plan when asked again", async () => {
    expect((await soundPlan(MILAN)).days).toEqual(plan.days);
  });
});

describe("defaults", () => {
  it("are five days and two travelers, each listed", async () => {
    const plan = await soundPlan("Lisbon");
    expect(plan.request).toMatchObject({ days: 5, travelers: 2 });
    expect(plan.assumptions.join(" ")).toMatch(/5 days.*starts on.*2 travelers/s);
  });

  it("take the city of the sights, when only they are named", async () => {
    expect((await soundPlan("I want to visit the Louvre and the Eiffel Tower over 2 days")).days[0].city).toBe("Paris");
  });

  it("keep a named month", async () => {
    expect((await soundPlan("2 days in Porto in October")).request.start_date).toMatch(/^2027-10/);
  });
});

describe("wishes", () => {
  it("move the meals and the mornings", async () => {
    const plan = await soundPlan("2 days in Rome, late starts, dinner at 6");
    expect(plan.days.every(({ events }) => clock(events[0].start_time) >= "10:00")).toBe(true);
    const dinners = eventsOf(plan, "meal").filter(({ meal_slot }) => meal_slot === "dinner");
    expect(dinners.map(({ start_time }) => start_time.slice(11, 13))).toEqual(["18", "18"]);
  });

  it("keep a booking at its time, even before the day would start", async () => {
    const plan = await soundPlan("Milan 2-4 March, Last Supper booked on Tuesday at 10:15, late starts");
    expect(visitsOf(plan).find(({ booked }) => booked)).toMatchObject({
      start_time: "2027-03-02T10:15:00+01:00",
      place: { name: "The Last Supper" },
    });
  });

  it("leave out a kind of place, and a place by name", async () => {
    const plan = await soundPlan("3 days in Paris, no museums, skip the Eiffel Tower");
    expect(
      visitsOf(plan).filter(({ place }) => place.category === "museum" || /Eiffel|Museum/.test(place.name)),
    ).toEqual([]);
  });

  it("get their day trip, but not on the day of arrival or leaving", async () => {
    const { days } = await soundPlan("4 days in Lisbon in October, we love palaces and hiking");
    const outOfTown = days.map((day) => visitsOf({ days: [day] }).some(({ place }) => place.name === "Pena Palace"));
    expect([1, 2]).toContain(outOfTown.indexOf(true));
  });

  it("change the plan with the interests", async () => {
    const tagged = async (interest) =>
      visitsOf(await soundPlan(`3 days in Paris, we love ${interest}`)).filter(({ place }) =>
        place.tags.includes("art"),
      ).length;
    expect(await tagged("art")).toBeGreaterThanOrEqual((await tagged("parks")) + 2);
  });

  it("feed a vegan only where a vegan can eat", async () => {
    const restaurants = eventsOf(await soundPlan("2 days in Berlin, we are vegan"), "meal").flatMap(
      ({ restaurant }) => restaurant ?? [],
    );
    expect(restaurants.length).toBeGreaterThan(2);
    expect(restaurants.every(({ diets }) => diets.includes("vegan"))).toBe(true);
  });

  it("use only the chosen transport", async () => {
    const modes = eventsOf(await soundPlan("2 days in Amsterdam, by bike"), "travel").map((leg) => leg.transport_mode);
    expect(modes).toContain("bicycling");
    expect(modes).not.toContain("transit");
  });

  it("spare a wheelchair the places that it cannot enter", async () => {
    const plan = await soundPlan("3 days in Lisbon, one of us uses a wheelchair");
    expect(visitsOf(plan).filter(({ place }) => place.wheelchair === "no")).toEqual([]);
    expect(plan.days.every((day) => visitsOf({ days: [day] }).length <= 5)).toBe(true);
  });

  it("warn where it is too late to book", async () => {
    const plan = await soundPlan("Milan, 19-20 January, must see the Last Supper");
    expect(plan.checklist.find(({ what }) => /Last Supper/.test(what))).toMatchObject({
      late: true,
      url: expect.stringMatching(/^https:/),
    });
    expect(warningCodes(plan)).toContain("probably_sold_out");
  });
});

describe("a request that cannot be planned", () => {
  it.each([
    ["Rome from 3 to 5 March 2020", "invalid_request", /in the past/],
    ["Rome on 30 February 2027", "invalid_request", /February/],
    ["3 days in Atlantis", "unknown_destination", /Atlantis/],
    ["368 days in Rome", "limit_exceeded", /at most 30 days/],
    ["3 days in Rome for 51 people", "limit_exceeded", /at most 50/],
    ["Rome, Florence and Venice in 2 days", "invalid_request", /at least 3 days/],
    ["asdf qwer zxcv", "invalid_request", /Nothing in that was understood.*3 days in Milan/],
  ])("%s fails with its cause", async (message, code, cause) => {
    await expect(soundPlan(message)).rejects.toMatchObject({ code, message: expect.stringMatching(cause) });
  });
});
