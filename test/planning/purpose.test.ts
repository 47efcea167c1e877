import { describe, expect, test } from "vitest";
import { planInMemory } from "../support/in-memory.ts";

const visits = ({ plan }) => plan.days.flatMap(({ events }) => events.filter((event) => event.event_type === "visit"));
const names = (version) => visits(version).map(({ place }) => place.name);
const niches = ({ gathered }) =>
  Object.values(gathered.research.facts.cities).flatMap(({ sights }) => sights.filter((sight) => sight.on_request));

describe("places that are only on request", () => {
  test("are fetched when a wish means them, and for as long as the plan holds them", async () => {
    const plain = await planInMemory("2 days in Vienna from 7 May, one museum a day");
    expect(niches(plain)).toEqual([]);
    const asked = await planInMemory("Add the Clock Museum", plain);
    expect(niches(asked).map(({ name }) => name)).toEqual(["Clock Museum"]);
    expect(names(asked)).toContain("Clock Museum");
    const dropped = await planInMemory({ drop: asked.brief.fresh }, asked);
    expect(dropped.plan.violations).toEqual([]);
    expect(niches(dropped).map(({ name }) => name)).toEqual(["Clock Museum"]);
  });
});

describe("what a trip is for", () => {
  const trip = (name, days) => ({ kind: "trip", stays: [{ name }], start_date: "2027-05-13", days });
  const having = (version, theme) => visits(version).filter(({ place }) => place.themes?.includes(theme));

  test("a liked club gets a weekend's small hours", async () => {
    const [club] = having(await planInMemory([trip("Prague", 3), { kind: "taste", likes: ["techno"] }]), "techno");
    expect(club.start_time >= "2027-05-14T23:30" && club.start_time < "2027-05-15T02:00").toBe(true);
  });

  test("a passion gets several places, the famous too for those who shun fame, and longer at the chief", async () => {
    const taste = { kind: "taste", likes: ["dry gardens"], lesser_known: true, above_all: true };
    const version = await planInMemory([trip("Kyoto", 2), taste]);
    const gardens = having(version, "dry garden");
    const usual = new Map(
      Object.values(version.gathered.research.facts.cities)[0].sights.map((each) => [each.id, each]),
    );
    const isLonger = ({ place }) =>
      place.estimated_visit_duration_minutes > 1.4 * usual.get(place.id).estimated_visit_duration_minutes;
    expect(gardens.length).toBeGreaterThanOrEqual(4);
    expect(names(version)).toContain("Ryoan-ji");
    expect(gardens.some(isLonger)).toBe(true);
    expect(version.plan.wishes.at(-1).status).toBe("kept");
  });

  test("a theme beats a name that only has the word, and one deck is enough", async () => {
    const rome = await planInMemory([trip("Rome", 2), { kind: "visit", what: { name: "Borromini" } }]);
    expect(having(rome, "borromini").length).toBeGreaterThanOrEqual(3);
    const decks = visits(await planInMemory([trip("New York", 3)])).filter(
      ({ place }) => place.category === "viewpoint" && place.estimated_cost > 0,
    );
    expect(decks).toHaveLength(1);
  });
});

describe("a name", () => {
  const visit = (name, when) => ({ kind: "visit", what: { name }, when });
  const trip = (name, days, start_date = "2027-05-11") => ({ kind: "trip", stays: [{ name }], start_date, days });

  test("that is skipped takes with it all that goes by it, or lies in its district", async () => {
    const rome = await planInMemory([trip("Rome", 2), { kind: "skip", what: { name: "Vatican" } }]);
    expect(names(rome).filter((name) => /Vatican|St Peter/.test(name))).toEqual([]);
    const { gathered } = await planInMemory([trip("New York", 1), { kind: "skip", what: { name: "Midtown" } }]);
    const [midtown] = gathered.research.facts.meanings;
    expect(midtown.sights.join()).toMatch(/rockefeller/);
    expect(midtown.tables.length).toBeGreaterThan(2);
  });

  test("of an opera house means its performance in the evening, and no tour as well", async () => {
    const version = await planInMemory([trip("Sydney", 2), visit("Opera House", { part: "evening" })]);
    expect(names(version).filter((name) => /Opera/.test(name))).toEqual(["Performance at the Opera House"]);
  });

  test("with sunrise in it is at first light", async () => {
    const version = await planInMemory([trip("Kyoto", 2, "2027-11-09"), visit("sunrise")]);
    const { start_time } = visits(version).find(({ description }) => description === "sunrise");
    expect(start_time.slice(11, 16) <= "06:30").toBe(true);
  });

  test("of a season's markets means each of them", async () => {
    const { plan } = await planInMemory([trip("Vienna", 3, "2027-12-03"), visit("Christmas markets")]);
    const markets = plan.days.map(({ events }) => events.find(({ description }) => /Christmas/.test(description)));
    expect(new Set(markets.map(({ description }) => description)).size).toBe(3);
  });

  test("that many places answer is moved, and not doubled", async () => {
    const first = await planInMemory([trip("Vienna", 2), visit("Klimt", { days: [1] })]);
    const { plan } = await planInMemory([visit("Klimt", { days: [2] })], first);
    expect(names({ plan: { days: plan.days.slice(1) } })).toContain("Belvedere");
    expect(plan.violations).toEqual([]);
  });
});

test("a bare class is in the subject beside it, and a lazy day is no day for a day trip", async () => {
  const visit = (name) => ({ kind: "visit", what: { name } });
  const trip = { kind: "trip", stays: [{ name: "Madrid" }], start_date: "2027-05-11", days: 4 };
  const lazy = { kind: "limit", pace: "relaxed", when: { days: [2] } };
  const version = await planInMemory([trip, lazy, visit("flamenco"), visit("class"), visit("Toledo")]);
  expect(names(version)).toContain("Flamenco Class at Amor de Dios");
  expect(visits(version).find(({ place }) => place.access?.day_trip).start_time).toMatch(/^2027-05-13/);
});
