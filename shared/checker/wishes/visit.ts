import { minutesOf } from "../../trip/clock.ts";
import { sunsetOf } from "../../trip/daylight.ts";
import { openSpans } from "../../trip/opening.ts";
import type { Plan } from "../../trip/plan.ts";
import { hoursOfPart, spanOf, type When } from "../../trip/when.ts";
import type { VisitWish } from "../../wishes/kinds/visit.ts";
import { isAnOuting } from "../../wishes/outings.ts";
import type { Evidence, Judgement, WishRule } from "../evidence.ts";
import { datesMeant, eventsOf, type Placed, some, whereIs } from "../stops.ts";
import { keepsHours } from "./commitment.ts";
import { table } from "./table.ts";

function isInPart(visit: Placed<"visit">, { part }: When, plan: Plan, { stays, lookup }: Evidence): boolean {
  if (!part) return true;
  if (part === "first_thing") {
    const opens = openSpans(lookup.sights.get(visit.place.id) ?? visit.place, visit.date)?.[0]?.[0] ?? 0;
    return (
      visit.start <= opens + 30 ||
      eventsOf(plan, "visit").find(({ day }) => day === visit.day) === visit ||
      visit.start <= 9.5 * 60
    );
  }
  const stay = stays.find(({ dates }) => dates.includes(visit.date));
  const [from, until] = hoursOfPart(part, visit.place, stay && sunsetOf(stay.city, visit.date));
  return from <= visit.start && visit.start <= until;
}

function isOnTime(visit: Placed<"visit">, when: When, plan: Plan, evidence: Evidence): boolean {
  const { start, end, minutes } = when;
  const length = start && end ? spanOf(start, end)[1] - minutesOf(start) : (minutes ?? visit.end - visit.start);
  const keepsClock = start
    ? visit.start === minutesOf(start)
    : end
      ? visit.end <= minutesOf(end)
      : isInPart(visit, when, plan, evidence);
  return keepsClock && visit.end - visit.start === length;
}

export const visit: WishRule<VisitWish> = (wish, plan, evidence) => {
  const { id, what, when = {}, not_on = [], booked } = wish;
  const { sights, tables, sort, by_theme } = evidence.lookup.meaning(what);
  if (sights.length === 0 && tables.length > 0) return table({ kind: "table", id, what, when, booked }, plan, evidence);
  const dates = datesMeant(when, plan).filter((date) => !not_on.includes(date));
  const held = eventsOf(plan, "pause").find(
    (pause) => pause.wish_id === id && dates.includes(pause.date) && keepsHours(pause, when),
  );
  if (held) return { holds: "wholly", note: `${whereIs(held)}.`, date: held.date };

  const isOld = (sight: string): number => Number(wish.besides?.includes(sight) ?? false);
  const visits = sights
    .toSorted((a, b) => isOld(a) - isOld(b))
    .flatMap((sight) => eventsOf(plan, "visit").filter(({ place }) => place.id === sight));
  // The fado museum is no evening of fado.
  const [best] = evidence.lookup.sightsCalled(what);
  const isTheThing = ({ place }: Placed<"visit">): boolean =>
    !by_theme || !best || !isAnOuting(best) || isAnOuting(place);
  const right = visits.find(
    (each) => isTheThing(each) && dates.includes(each.date) && isOnTime(each, when, plan, evidence),
  );
  const found = right ?? visits[0];
  if (!found) return { holds: "not", note: "" };
  if (when.daily && right) {
    const kept = visits.filter((each) => isOnTime(each, when, plan, evidence));
    const count = dates.filter((date) => kept.some((each) => each.date === date)).length;
    const note = `On ${count} of the ${dates.length} days: ${some(kept.map(({ place }) => place.name))}.`;
    return { holds: count === dates.length ? "wholly" : "partly", evident: sort !== "kind", note, date: right.date };
  }
  const name =
    sort === "place" && found.place.name.toLowerCase().includes(what.name.toLowerCase()) ? "" : `: ${found.place.name}`;
  const where: Judgement = {
    holds: "wholly",
    note: `${whereIs(found)}${name}.`,
    date: found.date,
    place_id: found.place.id,
  };
  return right
    ? where
    : { ...where, holds: "partly", note: `It is on ${where.note.replace("Day", "day")}`, evident: dates.length === 0 };
};
