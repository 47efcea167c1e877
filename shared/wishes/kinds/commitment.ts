import * as z from "zod";
import { minutesOf } from "../../trip/clock.ts";
import type { Span } from "../../trip/place.ts";
import { type DayPart, spanOf, When, whenInWords } from "../../trip/when.ts";
import type { Kind, Listed } from "../kind.ts";
import { yieldToExactHours } from "../loose-holds.ts";
import { customOf } from "../occasions.ts";
import { Common, Name, What } from "../parts.ts";
import { bendToAppointments, restAfterLunch, restOnDayTrips } from "../routines.ts";
import type { DayTerms, Hold, Terms } from "../terms.ts";

export const CommitmentWish = Common.extend({
  kind: z.literal("commitment"),
  title: Name.describe("The traveler's own word for it: 'work meeting', 'opera', 'nap', 'shopping'"),
  nature: z
    .enum(["appointment", "rest", "free"])
    .optional()
    .describe("An appointment by default. Rest is taken at the hotel; free time is merely left empty"),
  what: What.optional().describe("Where it takes place"),
  when: When.describe("It holds on each day named. With a day and no time, the whole day"),
  time_zone: Name.optional().describe("Of a booking that is not yet fitted to the trip: the zone that `when` is in"),
  meal: z.boolean().optional().describe("One eats there: a wedding, dinner with friends, a cooking class"),
}).describe("Time that is spoken for. A ticket to a sight is a `visit`, and a booked restaurant a `table`");
export type CommitmentWish = z.infer<typeof CommitmentWish>;

const USUAL_MINUTES = 120;
export const SHOW_MINUTES = 165;
export const SHOWS =
  /opera|show|concert|ballet|musical|play\b|theat|match|game|gig|philharmoni|symphony|recital|performance|evening out/i;
const WHOLE_DAY: Span = [9 * 60, 18 * 60];
const VENUES = new Set(["theatre", "stadium", "nightlife"]);
const PARTS: Record<DayPart, Span> = {
  first_thing: [9 * 60, 11 * 60],
  morning: [9 * 60, 12.5 * 60],
  midday: [12 * 60, 14.5 * 60],
  afternoon: [14 * 60, 18 * 60],
  sunset: [18 * 60, 20 * 60],
  evening: [19 * 60, 22.5 * 60],
  after_dark: [21 * 60, 23.5 * 60],
};

/** When it may start, and how long it lasts. */
export function hoursHeld({ days, start, end, part, minutes }: When, title: string): { starts: Span; minutes: number } {
  const fixed = ([from, until]: Span): { starts: Span; minutes: number } => ({
    starts: [from, from],
    minutes: until - from,
  });
  const usual = minutes ?? (SHOWS.test(title) ? SHOW_MINUTES : USUAL_MINUTES);
  if (start) return fixed(end ? spanOf(start, end) : [minutesOf(start), minutesOf(start) + (minutes ?? usual)]);
  if (end)
    return fixed([minutes ? minutesOf(end) - minutes : Math.min(WHOLE_DAY[0], minutesOf(end) - usual), minutesOf(end)]);
  const [from, until] = part ? PARTS[part] : WHOLE_DAY;
  if (!minutes && (part || days?.length)) return fixed([from, until]);
  return { starts: [from, Math.max(from, until - usual)], minutes: usual };
}

/** Keeps time clear on one of `days`. At a fixed time it takes the place of any hold that it overlaps. */
export function hold(held: Omit<Hold, "starts" | "minutes">, when: When, days: DayTerms[], terms: Terms): void {
  const { starts, minutes } = hoursHeld(when, held.title);
  const [day, other] = days;
  if (!day) return;
  const hour = (when.start ?? when.end) ? "exact" : held.hour;
  if (!other && starts[0] === starts[1]) {
    const overlaps = ({ starts: theirs, minutes: length }: Hold): boolean => {
      const span = Object.keys(theirs).length === 1 ? theirs[day.date] : undefined;
      return span !== undefined && span[1] < starts[0] + minutes && starts[0] < span[0] + length;
    };
    // A routine bends to an appointment, whichever was wished first, and a part of the day to an exact hour.
    const isRival = (other: Hold): boolean =>
      !other.wish || (!other.routine === !held.routine && (!hour || !other.hour || hour === other.hour));
    for (const earlier of terms.holds.filter(overlaps).filter(isRival)) {
      terms.obstacle({ id: earlier.wish }, `It gives way to "${held.title}", which you later put at the same time.`);
      terms.holds.splice(terms.holds.indexOf(earlier), 1);
    }
  }
  terms.holds.push({ ...held, hour, minutes, starts: Object.fromEntries(days.map(({ date }) => [date, starts])) });
}

const isWholeDay = ({ days, start, end, part, minutes }: When): boolean =>
  Boolean(days?.length) && !(start ?? end ?? part ?? minutes);

/** Whoever has the whole of a mealtime to themselves eats as they please. */
function coversMeal(when: When, title: string, day: DayTerms | undefined): boolean {
  const { starts, minutes } = hoursHeld(when, title);
  const { lunch, dinner } = day?.city.meal_hours ?? {};
  return [lunch, dinner].some((meal) => meal && starts[1] <= meal[0] + 30 && starts[0] + minutes >= meal[1]);
}

/** A nap "in the afternoon" is not the whole of it. */
function withLength({ nature, title, when }: CommitmentWish): When {
  const isNap = nature === "rest" && /\b(naps?|siesta|snooze|lie.down)\b/i.test(title);
  return isNap && when.part && !(when.start ?? when.end) ? { minutes: USUAL_MINUTES, ...when } : when;
}

function placeOf(wish: Listed<CommitmentWish>, terms: Terms): Hold["at"] {
  const { what, title, nature = "appointment" } = wish;
  const point = what && terms.pointOf(what);
  if (point) return point;
  if (nature === "rest" || (what && /^(\w+ )?hotel$/i.test(what.name))) return "hotel";
  if (
    !what &&
    nature === "free" &&
    /^(writing|editing|emails?|study|practi|revision|marking|homework|schoolwork)/.test(title)
  )
    return "hotel";
  if (!what && /^(calls?|online|zoom|webinar|video calls?|work calls?|work(ing)? remote.*|remote work)$/i.test(title))
    return "hotel";
  if (what) terms.caveat(wish, `${what.name} is not in the data, so the way there is timed to the city centre.`);
  if (
    !what &&
    nature === "free" &&
    (/morning|evening|after_dark/.test(wish.when.part ?? "") ||
      (wish.when.start ?? "24") < "11:00" ||
      isWholeDay(wish.when))
  )
    return "hotel";
  if (what || nature === "free") return "centre";
  const venue = terms.lookup.meaning({ name: title }).sort === "place" && terms.lookup.sightsCalled({ name: title })[0];
  const isVenue = venue && VENUES.has(venue.category);
  terms.aside(wish, `No place was named, so it is taken to be ${isVenue ? `at ${venue.name}` : "in the city centre"}.`);
  if (isVenue) terms.bars.push({ wish: wish.id, sights: new Set([venue.id]), reason: `You are there for ${title}.` });
  return isVenue ? { name: venue.name, location: venue.location, access: venue.access } : "centre";
}

export const commitment: Kind<CommitmentWish> = {
  words: ({ title, nature, what, when }) =>
    `${nature === "free" && !/free|nothing|anything|empty|clear/i.test(title) ? "time free for " : ""}${title}${what ? ` at ${what.name}` : ""}${whenInWords(when)}`,

  names: ({ what, title }) => [what ?? { name: title }],

  claims: ({ title }) => [`commitment ${title.toLowerCase()}`],

  stage: "places",
  lower(wish, terms): void {
    const { title, nature, meal } = wish;
    const days = terms.daysOf(wish, wish.when);
    const custom = nature && nature !== "appointment" ? {} : customOf(wish, days, terms);
    const { when = withLength(wish) } = custom;
    const at = (!wish.what && custom.at) || placeOf(wish, terms);
    const held = {
      wish: wish.id,
      title,
      kind: nature === "rest" ? "rest" : "commitment",
      at: typeof at === "string" ? at : { name: at.name, location: at.location, access: at.access },
      feeds: meal ?? custom.feeds ?? (nature === "free" && coversMeal(when, title, days[0])),
      routine: nature !== undefined && nature !== "appointment" && when.daily,
      hour: when.part && "loose",
      formal: custom.formal,
      // Nobody knows how far it is from the centre.
      weighty: custom.weighty ?? (wish.what !== undefined && at === "centre"),
      address: wish.what && [wish.what.name, wish.what.address].filter(Boolean).join(", "),
    } as const;
    if (when.days?.length || when.daily) for (const day of days) hold(held, when, [day], terms);
    else hold(held, when, days, terms);
    if (nature === "rest" && when.part === "afternoon" && when.minutes) restAfterLunch(wish, terms);
    const isEarly = when.part === "first_thing" || when.part === "morning";
    const moves = when.minutes ? isEarly || !held.routine : when.part === "first_thing" && !held.routine;
    if (when.part) terms.afterwards.unshift(() => yieldToExactHours(wish, { shrinks: !when.minutes, moves }, terms));
    if (held.routine) terms.afterwards.push(() => bendToAppointments(wish, terms));
    if (nature === "rest" && when.daily) terms.afterwards.push(() => restOnDayTrips(wish, terms));
    // A day that is wholly spoken for has no sight in its evening either.
    if (nature !== "rest" && isWholeDay(wish.when)) for (const day of days) day.maxStops = 0;
    else if (when.days && custom.stops !== undefined) for (const day of days) day.maxStops ??= custom.stops;
    // Whoever prays or proposes at a sight has seen it.
    const there = [...terms.lookup.sights.values()].filter(({ name }) => typeof at === "object" && name === at.name);
    if (there.length > 0 && !nature)
      terms.bars.push({ wish: wish.id, sights: new Set(there.map(({ id }) => id)), reason: "" });
    if (!wish.what && custom.at) terms.aside(wish, `It is put at ${custom.at.name}.`);
    if (!when.days?.length && !when.daily && days.length > 1)
      terms.aside(wish, "No day was named, so the planner chose one.");
    if (wish.when.start && !wish.when.end && !wish.when.minutes) terms.aside(wish, "Its end is a guess.");
  },
};
