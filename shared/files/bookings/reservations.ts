import { DAY_MINUTES, datesFrom, daysBetween } from "../../trip/clock.ts";
import { LIMITS } from "../../trip/limits.ts";
import type { When } from "../../trip/when.ts";
import type { What } from "../../wishes/parts.ts";
import type { Wish, WishOf } from "../../wishes/wish.ts";
import { type LocalTime, localTime, type Written } from "./local-time.ts";
import type { Site } from "./sites.ts";

// Each kind of reservation as a wish, whatever format it came in. Nothing here takes a passenger or a booking code.

/** Says why one reservation cannot be used. The message quotes nothing that could name a passenger. */
export class Unreadable extends Error {}

export interface Reservation {
  /** "A flight", or an appointment's title. */
  label: string;
  read(): Promise<Wish>;
  cancelled: boolean;
  /** Names and codes that came with it, to be taken out of any title that repeats them. */
  secrets: string[];
}

export const LONGEST_MINUTES = 3 * DAY_MINUTES;

export interface Journey {
  mode: WishOf<"journey">["mode"];
  service?: string;
  from: Site;
  to: Site;
  departs: Written;
  arrives?: Written;
  doubt?: string;
}

function whatOf({ name, address, location, city }: Site): What | undefined {
  const called = name ?? address;
  return called ? { name: called, address, location, city } : undefined;
}

function doubtOf(...times: (LocalTime | undefined)[]): string | undefined {
  const zone = times.find((time) => time?.foreign)?.foreign;
  return zone && `The confirmation gives a time in ${zone}, and the place's own time zone is unknown. Check the time.`;
}

/** Which leg of the trip it is can be told only beside the request; see `fitBookings`. */
export function journeyWish({ mode, service, from, to, doubt, ...written }: Journey): Wish {
  if (!from.city || !to.city) throw new Unreadable("it does not say where it starts and ends");
  // Overland, the other end's clock is a far better guess than UTC.
  const guessed = mode !== "flight" && written.departs.offset === 0 && !from.zone !== !to.zone;
  const zone = guessed ? (from.zone ?? to.zone) : undefined;
  const departs = localTime(written.departs, from.zone ?? zone);
  const arrives = written.arrives && localTime(written.arrives, to.zone ?? zone);
  if (guessed) doubt ??= `${from.city} and ${to.city} were taken to be in one time zone. Check the times.`;
  const minutes = Math.round(((arrives?.instant ?? Number.NaN) - (departs.instant ?? Number.NaN)) / 60_000);
  if (minutes < 0) doubt ??= "The confirmation has it arrive before it leaves. Check the times.";
  const terminal = ({ name = "", code, location }: Site): What => ({
    name: code && !name.includes(code) ? `${name} (${code})` : name,
    location,
  });
  return {
    ...{ kind: "journey", leg: "between", mode, service, booked: true, doubt: doubt ?? doubtOf(departs, arrives) },
    ...{ from_city: from.city, terminal: terminal(from), day: departs.date, departs: departs.time },
    ...{ to_city: to.city, end_terminal: terminal(to), arrival_day: arrives?.date, arrives: arrives?.time },
    minutes: minutes > 0 && minutes <= LONGEST_MINUTES ? minutes : undefined,
  };
}

export function stayWish(hotel: Site, from: Written | undefined, until: Written | undefined): Wish {
  // Nobody checks in at midnight UTC: that is how a program writes a bare date.
  const dateOf = (written: Written): string =>
    written.time === "00:00" && written.offset === 0 ? written.date : localTime(written, hotel.zone).date;
  const [check_in, check_out] = [from, until].map((written) => written && dateOf(written));
  const what = whatOf(hotel);
  if (!what) throw new Unreadable("it names no hotel");
  if (check_in && check_out && check_out < check_in) throw new Unreadable("it ends before it begins");
  return { kind: "stay", what, city: hotel.city, check_in, check_out, paid: true };
}

export function tableWish(restaurant: Site, written: Written): Wish {
  const start = localTime(written, restaurant.zone);
  const what = whatOf(restaurant);
  if (!what) throw new Unreadable("it names no restaurant");
  const meal = start.time
    ? start.time < "11:00"
      ? "breakfast"
      : start.time < "16:30"
        ? "lunch"
        : "dinner"
    : undefined;
  const when = { days: [start.date], start: start.time };
  return { kind: "table", what, meal, when, booked: true, doubt: doubtOf(start) };
}

export interface Occasion {
  title: string;
  venue: Site;
  start: Written;
  end?: Written;
}

function whenOf({ venue, ...written }: Occasion): { when: When; start: LocalTime } {
  const start = localTime(written.start, venue.zone);
  const end = written.end && localTime(written.end, venue.zone);
  const nights = end ? daysBetween(start.date, end.date) : 0;
  const pastMidnight = nights === 1 && (end?.time ?? "") <= (start.time ?? "") && end?.time;
  if (nights >= LIMITS.days) throw new Unreadable("it lasts longer than a trip can");
  // A conference from Monday 09:00 to Wednesday 17:00 holds those hours on each day.
  const days = datesFrom(start.date, pastMidnight ? 1 : Math.max(nights, 0) + 1);
  return { start, when: { days, start: start.time, end: end?.time === start.time ? undefined : end?.time } };
}

/** A ticket to a sight, which the plan then does not visit a second time. */
export function entryWish(occasion: Occasion): Wish {
  const { title, venue } = occasion;
  const { when, start } = whenOf(occasion);
  // The end of a ticket is that of its window for entering, or closing time.
  const at = { days: when.days, start: when.start };
  const titled = title.replace(TICKET, "").replace(/^[\s:–-]+|[\s:–-]+$/g, "");
  const name = !venue.name || (SIGHT.test(titled) && !SIGHT.test(venue.name)) ? titled || title : venue.name;
  const what = whatOf({ ...venue, name }) ?? { name };
  return { kind: "visit", what, when: at, city: venue.city, booked: true, doubt: doubtOf(start) };
}

export function commitmentWish(occasion: Occasion): WishOf<"commitment"> {
  const { title, venue } = occasion;
  const { when, start } = whenOf(occasion);
  const meal = /\b(lunch|dinner|brunch|wedding|cooking class)\b/i.test(title) || undefined;
  return { kind: "commitment", title, what: whatOf(venue), when, meal, time_zone: start.foreign };
}

const SIGHT =
  /\b(muse[ueo]\w*|musée|galler\w+|palace|castle|basilica|cathedral|admission|entry|entrance|skip.the.line)\b/i;
const TICKET = /\b(?:(?:your|timed|general|skip.the.line) )*(?:tickets?|admission|entry|entrance)\b(?: to| for)?/gi;
const PERFORMANCE = /\b(concert|show|recital|opera|match|dinner|gala|meeting|wedding|party|conference|class)\b/i;

export function isEntry(title: string, venue: string = ""): boolean {
  return SIGHT.test(`${title} ${venue}`) && !PERFORMANCE.test(title);
}
