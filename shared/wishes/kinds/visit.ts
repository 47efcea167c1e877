import * as z from "zod";
import { isAnHourOut } from "../../itinerary/timing.ts";
import type { Place, Span } from "../../trip/place.ts";
import { WEEKDAYS } from "../../trip/vocabulary.ts";
import { When, whenInWords } from "../../trip/when.ts";
import { choose, pursueRest } from "../choosing.ts";
import { pursue, ZEAL } from "../emphasis.ts";
import { happeningCalled, lowerSeason, lowerUnlisted } from "../happenings.ts";
import { namesAgree, visitIn, visitsOn } from "../in-plan.ts";
import type { Kind, Listed, View } from "../kind.ts";
import { clubNights, isAClub, isAnOuting, sortOfOuting } from "../outings.ts";
import { Common, Name, What } from "../parts.ts";
import { canVisit, firstLight, requireSight, takeAt } from "../place-terms.ts";
import type { DayTerms, Terms } from "../terms.ts";
import { hold, SHOW_MINUTES } from "./commitment.ts";
import { table } from "./table.ts";

export const VisitWish = Common.extend({
  kind: z.literal("visit"),
  what: What.describe("A sight, a day trip, an experience ('fado', 'cooking class'), or a kind of place ('beach')"),
  when: When.optional().describe("On any one of the days named"),
  booked: z.boolean().optional().describe("The ticket is held, so it costs nothing"),
  above_all: z.boolean().optional().describe("It is what the trip is for, so it gets more time"),
  instead_of: What.optional().describe("In a swap: it takes this place's day. Send a `skip` of that place too"),
  change: z
    .enum(["longer", "shorter", "pin", "another_day", "one_more"])
    .optional()
    .describe(
      "In a follow-up: more or less time there, stay on its present day and time, leave its present day, or one of this kind that the plan lacks",
    ),
  besides: z
    .array(Name)
    .max(1000)
    .optional()
    .describe("The planner notes here the ids of the sights that `one_more` adds to"),
  not_on: z.array(z.iso.date()).max(30).optional(),
  prefer_date: z.iso.date().optional().describe("The planner notes here the day of the place that it replaces"),
  city: Name.optional().describe("In a trip of several cities, where it is meant"),
}).describe("Something to see or do once. Moving a stop is a visit with a `when`");
export type VisitWish = z.infer<typeof VisitWish>;

const PICNIC = { start: "12:30", minutes: 90 };
const USUAL_CURTAIN = "19:30";
const TEATIME: Span = [15 * 60, 16 * 60];
const FESTIVE = /christmas|carnival/i;
const MORE_TIME = 1.5;
const LESS_TIME = 0.6;

/** The hour that a name implies. */
function partOf({ name }: What): When["part"] {
  if (/\b(sunset|dusk|sundown)\b/i.test(name)) return "sunset";
  return /\b(sunrise|dawn)\b/i.test(name) ? "first_thing" : undefined;
}

/** "A beach every day" is another one each day, while the data has one that is open then. */
function lowerDaily(wish: Listed<VisitWish>, places: Place[], days: DayTerms[], terms: Terms): void {
  const when = { ...wish.when, daily: undefined };
  for (const day of days) {
    const left = places.filter(
      (place) => !terms.sights.has(place.id) && !place.access?.day_trip && canVisit(place, when, [day], terms),
    );
    if (left.length > 0) requireSight(choose({ ...wish, when }, left, [day], terms), wish, when, [day], terms);
    else terms.obstacle(wish, "The data has too few such places, open then, for every day.");
  }
}

export const visit: Kind<VisitWish> = {
  words: ({ what, when, booked, instead_of, not_on }) =>
    `${what.name}${whenInWords(when)}${not_on ? " on another day" : ""}${instead_of ? ` instead of ${instead_of.name}` : ""}${booked ? ", booked" : ""}`,

  view({ what: { name }, when: { days, start } = {} }): View {
    const ref = days?.[0];
    const booking = {
      place: name,
      date: typeof ref === "string" && /^\d/.test(ref) ? ref : null,
      weekday: WEEKDAYS.find((weekday) => weekday === ref) ?? null,
      day: typeof ref === "number" && ref > 0 ? ref : null,
      time: start ?? null,
    };
    return { must_see: [name], bookings: ref !== undefined || start ? [booking] : [] };
  },

  names: ({ what }) => [what],

  settle({ change, ...wish }, earlier): VisitWish {
    const given = wish.instead_of && visitIn(earlier, wish.instead_of);
    const present = visitIn(earlier, wish.what);
    const settled = given ? { ...wish, prefer_date: given.date } : wish;
    if (change === "one_more")
      return { ...settled, besides: earlier.days.flatMap(visitsOn).map(({ place }) => place.id) };
    // "Klimt" is in many museums, but the one that is moved is the one that the plan has for him.
    const isMoved = wish.when && present?.visit.description?.toLowerCase() === wish.what.name.toLowerCase();
    if (!present || !(change ?? isMoved)) return settled;
    const {
      day,
      date,
      visit: { place, start_time },
    } = present;
    const what = { ...wish.what, id: place.id, name: place.name };
    if (!change) return { ...settled, what };
    if (change === "another_day") return { ...settled, what, not_on: [date] };
    if (change === "pin")
      return { ...settled, what, when: { days: [day], start: start_time.slice(11, 16), ...wish.when } };
    const minutes =
      Math.round((place.estimated_visit_duration_minutes * (change === "longer" ? MORE_TIME : LESS_TIME)) / 15) * 15;
    return { ...settled, what, when: { minutes: Math.min(720, Math.max(15, minutes)), ...wish.when } };
  },

  claims({ what }, _, lookup): string[] {
    const { sort, sights, by_theme } = lookup.meaning(what);
    return sort === "kind" && !by_theme ? [] : sights.map((id) => `see ${id}`);
  },

  stage: "places",
  lower(wish, terms): void {
    const { what, booked, not_on = [] } = wish;
    const part = wish.when?.start || wish.when?.part ? undefined : partOf(what);
    const when = part ? { ...wish.when, part } : wish.when;
    const places = terms.lookup.sightsCalled(what);
    const { sort, tables } = terms.lookup.meaning(what);
    if (places.length === 0 && tables.length > 0) {
      table.lower?.({ kind: "table", id: wish.id, what, when, booked }, terms);
      return;
    }
    const days = terms.daysOf(wish, when).filter(({ date }) => !not_on.includes(date));
    // A ticket for "Hamilton" is for a show of that name, and for no sight that has him as a theme.
    const isNamesake =
      sort === "kind" && when?.start && /^\p{Lu}/u.test(what.name) && !places.some(({ on_request }) => on_request);
    if (places.length === 0 || ((booked ?? when?.end) && isNamesake)) {
      lowerUnlisted(wish, days, terms);
      return;
    }
    // A square that has a Christmas market among its themes is not the market, which has its own dates and hours.
    const { by_theme, near } = terms.lookup.meaning(what);
    const dated = by_theme && FESTIVE.test(what.name) && happeningCalled(what, days, terms);
    if (dated) {
      lowerSeason(wish, days, terms);
      pursue({ wish: wish.id, places: places.filter((place) => !isAnOuting(place)), zeal: ZEAL.pastime }, terms);
      return;
    }
    if (when?.daily && sort === "kind") {
      lowerDaily({ ...wish, when }, places, days, terms);
      return;
    }
    const place = choose({ ...wish, when }, places, days, terms);
    if (/^picnic$/i.test(what.name) && !place.access) {
      const held = {
        wish: wish.id,
        kind: "commitment",
        title: `Picnic (${place.name})`,
        at: place,
        feeds: true,
      } as const;
      hold(
        held,
        when?.start || when?.part ? { minutes: PICNIC.minutes, ...when } : PICNIC,
        terms.daysNear(place, days),
        terms,
      );
      return;
    }
    // Seats for the evening at an opera house are no tour of it.
    const isCurtain =
      place.category === "theatre" && place.estimated_visit_duration_minutes < 90 && !/tour/i.test(what.name);
    const start = when?.start ?? (isCurtain && when?.part === "evening" ? USUAL_CURTAIN : undefined);
    if (
      booked &&
      start &&
      days.length === 1 &&
      (!canVisit(place, when, days, terms) || (isCurtain && start >= "18:00")) &&
      canVisit(place, {}, terms.days, terms)
    ) {
      const at = terms.daysNear(place, days).length > 0 ? place : "centre";
      const isPerformance = start >= "17:00" && /theatre|stadium/.test(place.category);
      hold(
        { wish: wish.id, kind: "commitment", title: isPerformance ? `Performance at ${place.name}` : place.name, at },
        { minutes: isPerformance ? SHOW_MINUTES : place.estimated_visit_duration_minutes, ...when, start },
        days,
        terms,
      );
      terms.bars.push({ wish: wish.id, sights: new Set([place.id]), reason: "You hold a ticket for it." });
      if (!isPerformance)
        terms.caveat(wish, "The time is kept free, but the data has it closed then: check your ticket.");
      return;
    }
    const atDawn = when?.part === "first_thing" && /dawn|sunrise|first light/i.test(`${what.name} ${wish.said}`);
    const sight = requireSight(place, wish, when, days.length > 0 ? days : terms.days, terms);
    if (sight) Object.assign(sight, { booked: booked ?? sight.booked, preferredDate: wish.prefer_date });
    if (sight && by_theme && !namesAgree(place.name, what.name)) sight.purpose = what.name;
    if (
      sight &&
      /afternoon tea/i.test(place.name) &&
      !when?.start &&
      !when?.end &&
      (when?.part ?? "afternoon") === "afternoon"
    )
      takeAt(TEATIME, place, sight, terms);
    // What matters most, and is a long way out, is not left until the town has been seen.
    if (sight && wish.above_all && !when?.part && isAnHourOut(place)) sight.early = true;
    if (sight && atDawn) takeAt(firstLight, place, sight, terms);
    if (sight && isAClub(place) && !when?.start) sight.starts = clubNights(place, days, terms) ?? sight.starts;
    // The opera house's museum does not stand for the opera, when nothing is on.
    const isStandIn = near || (places[0] && isAnOuting(places[0]) && !isAnOuting(place));
    if (sight && by_theme && isStandIn)
      terms.caveat(wish, `${place.name} is the nearest thing to it in the data: see that it is what you mean.`);
    if (sortOfOuting(place) === "match" && !booked)
      terms.aside(wish, "The data has the usual days of play: check the fixtures.");
    pursueRest(wish, place, places, terms);
    if (when?.daily) terms.obstacle(wish, "A plan visits each place once.");
  },
};
