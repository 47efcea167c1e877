import { expect, test } from "vitest";
import { daysOf, stopsOf } from "../../shared/export/view/days.ts";
import { hasLanded, isSight, wishesToMove } from "../../web/change/moves.ts";
import { planInMemory } from "../support/in-memory.ts";

const ALWAYS_OPEN = ["Trevi Fountain", "Spanish Steps", "Piazza Navona", "Trastevere"];

const dayInRome = (names) =>
  planInMemory([
    { kind: "trip", stays: [{ name: "Rome" }], start_date: "2027-03-16", days: 1 },
    { kind: "limit", max_stops: names.length },
    ...names.map((name) => ({ kind: "visit", what: { name } })),
  ]);
const sightsOf = (day) => stopsOf(day).filter(isSight);
const namesOf = (stops) => stops.map(({ venue }) => venue.name);

async function dragged(version, stop, index) {
  const [day] = daysOf(version.plan);
  const [planned] = daysOf((await planInMemory(wishesToMove(stop, day, index, true), version)).plan);
  return { names: namesOf(sightsOf(planned)), landed: hasLanded(stop, day, index, planned) };
}

test("a dragged sight lands where it is put, and the others keep their order", async () => {
  const version = await dayInRome(ALWAYS_OPEN);
  const [a, b, c, d] = sightsOf(daysOf(version.plan)[0]);
  expect(await dragged(version, a, d.number)).toEqual({ names: namesOf([b, c, d, a]), landed: true });
  expect(await dragged(version, d, 0)).toEqual({ names: namesOf([d, a, b, c]), landed: true });
  expect(await dragged(version, a, c.number)).toEqual({ names: namesOf([b, c, a, d]), landed: true });
});

test("a drag replaces the hour that the sight was given", async () => {
  const timed = [{ kind: "visit", what: { name: "Trevi Fountain" }, when: { days: [1], start: "17:00" } }];
  const version = await planInMemory(timed, await dayInRome(ALWAYS_OPEN));
  const [day] = daysOf(version.plan);
  const fountain = sightsOf(day).find(({ title }) => title === "Trevi Fountain");
  expect(fountain.start).toBe("17:00");
  const { plan } = await planInMemory(wishesToMove(fountain, day, 0, true), version);
  expect(stopsOf(daysOf(plan)[0])[0].title).toBe("Trevi Fountain");
  expect(plan.wishes.filter(({ status, replaced_by }) => status !== "kept" && !replaced_by)).toEqual([]);
});

test("a sight that is not last after being put last has not landed", async () => {
  const [day] = daysOf((await dayInRome(ALWAYS_OPEN)).plan);
  const [first] = sightsOf(day);
  expect(hasLanded(first, day, stopsOf(day).length, day)).toBe(false);
  expect(hasLanded(first, day, first.number - 1, day)).toBe(true);
});
