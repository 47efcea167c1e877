import { describe, expect, it } from "vitest";
import { tools } from "../support/in-memory.ts";
import { eventsOf, soundPlan, visitsOf, warningCodes } from "../support/plans.ts";

const line = ({ budget }, category) => budget.lines.find((each) => each.category === category)?.amount;

describe("the budget", () => {
  it("gives each estimated cost its currency: the city's from a tool, the budget's in a plan", async () => {
    const [found] = (await tools.call("places_search", { city: "Tokyo", query: "Skytree" })).places;
    const plan = await soundPlan("2 days in Tokyo for 900 euros, with the Skytree");
    const venues = plan.days.flatMap(({ events }) => events.flatMap((event) => event.place ?? event.restaurant ?? []));
    expect(found).toMatchObject({ cost_currency: "JPY", estimated_cost: found.price.amount });
    expect(new Set(venues.map(({ cost_currency }) => cost_currency))).toEqual(new Set(["EUR"]));
    expect(venues.find(({ id }) => id === found.id).estimated_cost).toBeLessThan(found.estimated_cost / 100);
  });

  it("changes the hotel, the restaurants and the tickets when it is tight", async () => {
    const [roomy, tight] = [
      await soundPlan("3 days in Paris for two, 2500 euros"),
      await soundPlan("3 days in Paris for two, 520 euros"),
    ];
    expect(tight.budget.total).toBeLessThanOrEqual(520);
    for (const category of ["lodging", "food", "tickets"])
      expect(line(tight, category)).toBeLessThan(line(roomy, category));
  });

  it("spends on tickets what meals and fares did not need", async () => {
    const { budget } = await soundPlan("3 days in Milan for two, 600 euros");
    expect(budget.total).toBeGreaterThan(560);
    expect(budget.total).toBeLessThanOrEqual(600);
  });

  it("says by how much the cheapest trip exceeds an impossible limit, and what would make it work", async () => {
    const { budget, ...rest } = await soundPlan("3 days in Paris for two, 200 euros");
    expect(budget).toMatchObject({ within_limit: false, over_by: expect.closeTo(budget.total - 200) });
    expect(warningCodes(rest)).toContain("over_budget");
    const raised = /Raise the budget to €(\d+)/.exec(budget.advice[0])[1];
    expect((await soundPlan(`3 days in Paris for two, ${raised} euros`)).budget.within_limit).toBe(true);
  });

  it("converts each price once, and shows the rate with its date", async () => {
    const tokyo = await soundPlan("2 days in Tokyo with $900");
    const yen = tokyo.budget.rates.find(({ from }) => from === "JPY");
    expect(yen).toMatchObject({ to: "USD", date: expect.stringMatching(/^\d{4}-/) });
    const paid = visitsOf(tokyo).filter(({ place }) => place.price?.amount > 0);
    expect(paid.length).toBeGreaterThan(0);
    for (const { place } of paid) expect(place.estimated_cost).toBeCloseTo(place.price.amount * yen.rate, 1);
  });

  it("multiplies a budget by the people and days that it is for", async () => {
    expect((await soundPlan("2 days in Porto for 3 people, €100 per person per day")).budget.limit).toBe(600);
  });

  it("counts rooms and children", async () => {
    const family = await soundPlan("2 days in Rome, two adults and two kids");
    expect(family.lodging[0]).toMatchObject({
      rooms: 2,
      nights: 1,
      total: 2 * family.lodging[0].nightly.amount + family.lodging[0].tax,
    });
    const [meal] = eventsOf(family, "meal");
    expect(meal.cost).toBeCloseTo(meal.restaurant.estimated_cost * 3.2);
  });

  it("keeps a room under a nightly cap", async () => {
    expect(
      (await soundPlan("3 days in London, hotel under £140 a night")).lodging[0].nightly.amount,
    ).toBeLessThanOrEqual(140);
  });

  it("counts flights from an origin, and nothing for those already booked", async () => {
    expect(line(await soundPlan("3 days in Rome from London"), "flights")).toBeGreaterThan(0);
    expect(line(await soundPlan("3 days in Rome from London, flights already booked"), "flights")).toBe(0);
  });
});

describe("several cities", () => {
  it("get one hotel each, and a train that takes its share of a day", async () => {
    const trip = await soundPlan("Rome and Florence, 6 days in May, €1,800 for two");
    expect(trip.lodging.map(({ city }) => city)).toEqual(["Rome", "Florence"]);
    expect(trip.lodging[0].nights + trip.lodging[1].nights).toBe(5);
    const { events } = trip.days.find(({ city }) => city === "Florence");
    const train = events.findIndex((event) => event.transport_mode === "train");
    expect(events[train].estimated_travel_time_minutes).toBeGreaterThan(90);
    expect(events.slice(0, train).some((event) => event.event_type === "visit")).toBe(false);
    expect(trip.budget.within_limit).toBe(true);
  });

  it("are put in a sensible order", async () => {
    expect((await soundPlan("Rome, Venice and Florence, 6 days")).lodging.map(({ city }) => city)).toEqual([
      "Rome",
      "Florence",
      "Venice",
    ]);
  });

  it("are joined by a flight where they are far apart, across time zones", async () => {
    const flight = eventsOf(await soundPlan("2 days in Lisbon and 2 days in Berlin in May"), "travel").find(
      (leg) => leg.transport_mode === "flight",
    );
    expect([flight.start_time.slice(-6), flight.end_time.slice(-6)]).toEqual(["+01:00", "+02:00"]);
  });
});
