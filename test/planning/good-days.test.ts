import { describe, expect, it } from "vitest";
import { clock, eventsOf, sightsOf, sightsOn, soundPlan, visitsOf } from "../support/plans.ts";

const trip = (name, days, more = {}) => ({ kind: "trip", stays: [{ name }], start_date: "2027-05-11", days, ...more });
const visit = (name) => ({ kind: "visit", what: { name } });
const dayWith = (plan, name) => plan.days.find((day) => sightsOn(day).some((each) => name.test(each)));

describe("a theme", () => {
  it("fills the trip of someone who comes for it", async () => {
    const plan = await soundPlan([trip("Berlin", 3), { kind: "taste", likes: ["Cold War"] }]);
    expect(visitsOf(plan).filter(({ place }) => place.themes?.includes("cold war")).length).toBeGreaterThanOrEqual(4);
  });
});

describe("the purpose of a trip", () => {
  it("makes stops of cafés for someone who comes for coffee", async () => {
    const plan = await soundPlan([trip("Vienna", 3), { kind: "taste", likes: ["coffee"] }]);
    expect(visitsOf(plan).filter(({ place }) => place.themes?.includes("coffee")).length).toBeGreaterThanOrEqual(2);
  });

  it("leaves a working day two stops at most", async () => {
    const work = { kind: "commitment", title: "conference", when: { days: [1, 2], start: "09:00", end: "17:00" } };
    const { days } = await soundPlan([trip("Berlin", 3), work]);
    for (const day of days.slice(0, 2)) expect(sightsOn(day).length).toBeLessThanOrEqual(2);
  });

  it("takes nobody to a club who only likes a night out", async () => {
    expect(sightsOf(await soundPlan([trip("London", 5), { kind: "taste", likes: ["nightlife"] }]))).not.toContain(
      "Fabric",
    );
  });

  it("keeps out of a whole district that is to be skipped", async () => {
    const plan = await soundPlan([trip("Istanbul", 3), { kind: "skip", what: { name: "Sultanahmet" } }]);
    expect(sightsOf(plan).join()).not.toMatch(/Hagia Sophia|Cistern|Topkapı/);
  });

  it("returns to the carnival that it is made for", async () => {
    const plan = await soundPlan([trip("Venice", 4, { start_date: "2027-02-05" }), visit("Carnival")]);
    expect(eventsOf(plan, "pause").filter(({ description }) => /Carnival/.test(description))).toHaveLength(2);
  });

  it("gives a returning visitor mostly niches", async () => {
    const visits = visitsOf(await soundPlan([trip("Paris", 3), { kind: "taste", lesser_known: true }]));
    expect(visits.filter(({ place }) => place.renown <= 6).length).toBeGreaterThan(0.8 * visits.length);
  });
});

describe("a day trip", () => {
  it("comes first in its day, sees more than one sight, and takes the daily rest along", async () => {
    const rest = {
      kind: "commitment",
      title: "rest",
      nature: "rest",
      when: { daily: true, start: "15:00", end: "16:00" },
    };
    const plan = await soundPlan([trip("Madrid", 3), visit("Toledo"), rest]);
    const day = dayWith(plan, /Toledo/);
    const out = visitsOf({ days: [day] }).filter(({ place }) => place.access);
    expect(day).toBe(plan.days[1]);
    expect(out.length).toBeGreaterThan(1);
    expect(clock(out[0].start_time) < "12:00").toBe(true);
    expect(day.events.find(({ wish_id }) => wish_id).place_name).toBe("Toledo");
  });

  it("avoids the day of an appointment, and has its meals however far it goes", async () => {
    const party = { kind: "commitment", title: "party", when: { days: [2], start: "21:30", end: "23:00" } };
    const plan = await soundPlan([trip("Cancún", 4), visit("Chichén Itzá"), party]);
    const day = dayWith(plan, /Chichén/);
    expect(day).toBe(plan.days[2]);
    expect(eventsOf({ days: [day] }, "meal").map(({ meal_slot }) => meal_slot)).toEqual(["lunch", "dinner"]);
  });
});

describe("who goes", () => {
  it("a toddler is home by nine", async () => {
    const plan = await soundPlan([trip("London", 2, { travelers: 3, children: 1, ages: [2] })]);
    for (const { events } of plan.days) expect(clock(events.at(-1).end_time) <= "21:00").toBe(true);
  });

  it("someone who walks little rides in taxis, and climbs no dome or tower", async () => {
    const plan = await soundPlan([trip("Florence", 3), { kind: "need", mobility: "slow" }]);
    expect(eventsOf(plan, "travel").map(({ transport_mode }) => transport_mode)).not.toContain("transit");
    expect(sightsOf(plan).join()).not.toMatch(/Brunelleschi's Dome|Bell Tower/);
  });
});

describe("what is left unsaid", () => {
  it("a landing at night is met by a taxi", async () => {
    const plan = await soundPlan([
      trip("Istanbul", 2),
      { kind: "journey", leg: "in", mode: "flight", arrives: "23:30" },
    ]);
    expect(eventsOf(plan, "travel")[0].transport_mode).toBe("driving");
  });

  it("an arrival and a departure by no named way still get their margins", async () => {
    const ways = [
      { kind: "journey", leg: "in", arrives: "13:05" },
      { kind: "journey", leg: "out", departs: "18:50" },
    ];
    const plan = await soundPlan([trip("Porto", 2), ...ways]);
    const stops = [...visitsOf(plan), ...eventsOf(plan, "meal")];
    expect(stops.map(({ start_time }) => start_time).sort()[0] >= "2027-05-11T14:00").toBe(true);
    expect(
      stops
        .map(({ end_time }) => end_time)
        .sort()
        .at(-1) <= "2027-05-12T17:00",
    ).toBe(true);
    expect(plan.wishes.filter(({ status }) => status !== "kept")).toEqual([]);
  });

  it.each([
    [900, "USD"],
    [90_000, "JPY"],
  ])("a bare budget of %i for Tokyo is in %s", async (amount, currency) => {
    expect((await soundPlan([trip("Tokyo", 1), { kind: "money", amount }])).budget.currency).toBe(currency);
  });
});

describe("a wish for every day", () => {
  it("is another place of its kind each day, and says for how many days there is one", async () => {
    const daily = (name) => ({ ...visit(name), when: { daily: true } });
    const plan = await soundPlan([trip("Lisbon", 3), daily("viewpoint"), daily("aquarium")]);
    for (const day of plan.days)
      expect(visitsOf({ days: [day] }).some(({ place }) => place.tags.includes("views"))).toBe(true);
    expect(plan.wishes.slice(1)).toMatchObject([
      { status: "kept" },
      { status: "partly", note: expect.stringContaining("On 1 of the 3 days") },
    ]);
  });

  it("for casual places leaves out the dear ones", async () => {
    const plan = await soundPlan([trip("Milan", 2), { kind: "table", level: "simple", when: { daily: true } }]);
    expect(Math.max(...eventsOf(plan, "meal").map(({ restaurant }) => restaurant.price_level))).toBeLessThanOrEqual(2);
    expect(plan.wishes.at(-1).status).toBe("kept");
  });
});

describe("an experience", () => {
  it("at which one eats takes the place of a meal", async () => {
    const day = dayWith(await soundPlan([trip("Florence", 2), visit("cooking class")]), /Cooking/);
    expect(eventsOf({ days: [day] }, "meal")).toHaveLength(1);
  });

  it("that is a picnic is the day's lunch", async () => {
    const { days } = await soundPlan([trip("Paris", 2), visit("picnic")]);
    const day = days.find(({ events }) => events.some(({ description }) => /^Picnic/.test(description)));
    expect(eventsOf({ days: [day] }, "meal").map(({ meal_slot }) => meal_slot)).toEqual(["dinner"]);
  });

  it("in a club is at a club's hours", async () => {
    const plan = await soundPlan([trip("Barcelona", 3, { start_date: "2027-05-14" }), visit("nightclub")]);
    const { start_time } = visitsOf(plan).find(({ place }) => place.aliases.includes("nightclub"));
    expect(clock(start_time) >= "22:30" || clock(start_time) < "03:00").toBe(true);
  });

  it("where only a road leads has no bus", async () => {
    const day = dayWith(await soundPlan([trip("San Juan", 3), visit("El Yunque")]), /Yunque/);
    const stops = day.events.flatMap((event, at) => ((event.place ?? event.restaurant)?.access ? at : []));
    const modes = day.events.slice(stops[0] - 1, stops.at(-1) + 2).map(({ transport_mode }) => transport_mode);
    expect(modes).not.toContain("transit");
  });
});

it("a place that is chosen for a theme says on its day what it is for", async () => {
  const plan = await soundPlan([trip("Paris", 2), visit("puppet show")]);
  expect(visitsOf(plan).flatMap(({ description }) => description ?? [])).toEqual(["puppet show"]);
});

it("a visit that a place answers only in part is not called wholly kept", async () => {
  const plan = await soundPlan([trip("London", 2), visit("dinosaur sleepover")]);
  expect(sightsOf(plan)).toContain("Natural History Museum");
  expect(plan.wishes.at(-1)).toMatchObject({ status: "partly", note: expect.stringContaining("nearest thing") });
});
