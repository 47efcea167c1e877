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
