import * as z from "zod";
import { ANY_TIME } from "../../itinerary/windows.ts";
import { distanceKm } from "../../trip/geo.ts";
import { When, whenInWords } from "../../trip/when.ts";
import { LESSER_KNOWN, preferLesserKnown } from "../emphasis.ts";
import { namesAgree } from "../in-plan.ts";
import type { Kind } from "../kind.ts";
import { Common, What } from "../parts.ts";
import { canVisit } from "../place-terms.ts";
import type { Terms } from "../terms.ts";

export const SkipWish = Common.extend({
  kind: z.literal("skip"),
  what: What.describe(
    "A sight, area, restaurant or destination; or a kind: 'museums', 'day trips', 'outdoors', 'famous sights', 'sushi'",
  ),
  when: When.optional().describe("Only on these days. Rain on day 2 skips 'outdoors' on that day"),
  seen: z.boolean().optional().describe("Seen before"),
}).describe("Something to leave out");
export type SkipWish = z.infer<typeof SkipWish>;

/** What a palace keeps of its worth for someone who wants no museums. */
const HALLS = { foremost: 0.5, others: 0 };

/** A sight that was asked for, but not for those days, is seen on another if it can be. */
function moveOff(ids: string[], dates: string[], terms: Terms): void {
  for (const id of ids) {
    const [wanted, place] = [terms.sights.get(id), terms.lookup.sights.get(id)];
    if (!wanted || !place) continue;
    const open = terms.days.filter((day) => !dates.includes(day.date) && canVisit(place, {}, [day], terms));
    const left = open.flatMap(({ date }) => {
      const span = wanted.starts ? wanted.starts[date] : ANY_TIME;
      return span ? [[date, span] as const] : [];
    });
    if (left.length > 0) wanted.starts = Object.fromEntries(left);
  }
}

/** A palace is a museum in all but name. */
function spareHalls({ lookup, weights, suits }: Terms): void {
  for (const { id, category, setting, tags, renown = 0 } of lookup.sights.values()) {
    const isHalls = category === "palace" || (category === "castle" && tags.includes("museums"));
    if (isHalls && setting !== "outdoor" && !weights.has(id))
      suits.set(id, (suits.get(id) ?? 1) * (renown >= 10 ? HALLS.foremost : HALLS.others));
  }
}

const DISTRICT_KM = 0.8;

/** A kind of place, or a district that was seen before, gives way to any of its sights that is asked for by name. */
const yields = (sort: string, seen = false): boolean => sort === "kind" || (sort === "area" && seen);

export const skip: Kind<SkipWish> = {
  words: ({ what, when, seen }) => `leave out ${what.name}${whenInWords(when)}${seen ? ", seen before" : ""}`,

  view: ({ what, when }) => ({ avoid: when?.days ? [] : [what.name] }),

  names: ({ what }) => [what, what.name === "famous sights" ? { name: LESSER_KNOWN } : undefined],

  claims({ what, seen }, _, lookup): string[] {
    const { sort, sights, tables } = lookup.meaning(what);
    return [
      `commitment ${what.name.toLowerCase()}`,
      ...(yields(sort, seen) ? [] : [...sights, ...tables].map((id) => `see ${id}`)),
    ];
  },

  stage: "places",
  lower(wish, terms): void {
    const { what, when } = wish;
    const { sort, sights, tables, point } = terms.lookup.meaning(what);
    const dates = when?.days && terms.daysOf(wish, when).map(({ date }) => date);
    const inside = [...terms.lookup.sights.values()].filter(
      ({ within }) => sort === "place" && within && sights.includes(within),
    );
    const eatenThere = [...terms.lookup.restaurants.values()].filter(
      ({ location }) => sort === "area" && point && distanceKm(point.location, location) <= DISTRICT_KM,
    );
    const ids = [...sights, ...inside.map(({ id }) => id)];
    terms.bars.push({
      wish: wish.id,
      sights: new Set(ids),
      tables: new Set([...tables, ...eatenThere.map(({ id }) => id)]),
      dates,
      ofFame: what.name === "famous sights",
      named: !yields(sort, wish.seen),
      reason: "You ruled it out.",
    });

    const cancelled = terms.holds.filter(
      ({ title, starts }) =>
        namesAgree(title, what.name) && (!dates || Object.keys(starts).every((date) => dates.includes(date))),
    );
    for (const held of cancelled) {
      terms.obstacle({ id: held.wish }, "You later took it out.");
      terms.holds.splice(terms.holds.indexOf(held), 1);
    }
    if (sort !== "kind" && ids.length + tables.length + cancelled.length === 0)
      terms.caveat(
        wish,
        `Nothing called "${what.name}" is known here, so nothing was left out for it. Name the stop that you mean.`,
      );
    // A place that was asked for by name outranks a whole kind, and gives way only to a later word against itself.
    if (yields(sort, wish.seen)) {
      if (/^museums?$/i.test(what.name) && !dates) terms.afterwards.push(() => spareHalls(terms));
      if (what.name === "famous sights" && !dates) terms.afterwards.push(() => preferLesserKnown(terms));
      if (dates) terms.afterwards.push(() => moveOff(sights, dates, terms));
      return;
    }
    for (const id of sights) {
      const wanted = terms.sights.get(id);
      if (!wanted) continue;
      const left = Object.entries(wanted.starts ?? {}).filter(([date]) => !dates?.includes(date));
      const elsewhere =
        left.length > 0 ? left : terms.dates.filter((date) => !dates?.includes(date)).map((date) => [date, ANY_TIME]);
      if (dates) wanted.starts = Object.fromEntries(elsewhere);
      else terms.sights.delete(id);
    }
  },
};
