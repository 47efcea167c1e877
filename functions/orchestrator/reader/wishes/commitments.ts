import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import type { When } from "../../../../shared/trip/when.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { type Found, overlap } from "../grammar/scan.ts";
import { appointment, resting } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { PLACES, type Thing, TO_DO } from "../things/thing.ts";
import { hasClock, isTripsOwn, type Moment } from "../when/moments.ts";
import { grouped, merged, type Timing, whenOf } from "../when/resolve.ts";
import type { Sort } from "./duties.ts";
import { datesOfTrip } from "./limits.ts";
import { company, isEndOfVenue, LUNCH, sortOf } from "./occasions.ts";
import { scrapsAfter, sharePlace } from "./particulars.ts";
import { leftEmpty, readRestOfDay } from "./time-off.ts";

const FREE_DAY_MINUTES = 8 * 60;

function venueIn(message: Message, clause: Clause): Thing | undefined {
  const venue = message
    .thingsIn(clause, ...PLACES, "restaurant", "hotel", "terminal")
    .filter((thing) => !message.stops.some((stop) => overlap(stop, thing)))
    .find(({ start }) => message.scan.before(start, pattern`(at|in|near|by|on|for) [the]`));
  if (!venue) return undefined;
  const rest = message.thingsIn(clause).find(({ start }) => start === venue.end + 1 && isEndOfVenue(message, start));
  for (const thing of rest ? [venue, rest] : [venue]) thing.used = true;
  return rest ? { ...venue, name: message.scan.text({ start: venue.start, end: rest.end }) } : venue;
}

function settled(timing: Timing, { hours, earliestHour, nature, by }: Sort): When {
  const when = whenOf(by ? { ...timing, at: timing.at ?? timing.until, until: undefined } : timing, earliestHour);
  const untimed = !when.start && !when.end;
  if (when.end && !when.start && timing.part === "afternoon" && when.end > "14:30") when.start = "14:00";
  if (when.end && !when.start) when.start = clockOf(Math.min(8 * 60, Math.max(0, minutesOf(when.end) - 60)));
  // A free day is the whole of one.
  if (nature === "free" && untimed && !when.part && !when.days && !when.daily) when.minutes ??= FREE_DAY_MINUTES;
  if (timing.from && !timing.until && nature !== "rest" && !when.minutes && minutesOf(when.start ?? "00:00") >= 14 * 60)
    when.end = "23:30";
  if (untimed && hours && nature === "rest" && when.part !== "morning")
    Object.assign(
      when,
      hours.part
        ? { minutes: when.minutes ?? hours.minutes }
        : { part: undefined, start: hours.start, end: when.minutes ? undefined : hours.end },
    );
  // "Lunch with relatives on Sunday afternoon" is the lunch, and what follows it.
  else if (untimed && hours?.start === LUNCH.start && (when.part === "afternoon" || when.part === "midday"))
    Object.assign(when, { start: "13:00", end: when.part === "afternoon" ? "17:30" : "15:00" });
  else if (untimed && hours && !when.part) Object.assign(when, hours);
  // What recurs by its nature holds on every day, unless one is named.
  const recurs =
    nature === "rest" ||
    (nature === "free" && Boolean(timing.from && timing.until)) ||
    (hours?.start === "09:00" && !timing.anyDay);
  if (when.start) when.part = undefined;
  return { ...when, daily: when.days || timing.anyDay ? undefined : (when.daily ?? (recurs || undefined)) };
}

/** "From Friday at 4 through Saturday" is the rest of one day and the start of the next. */
function overnight(message: Message, moments: Found<Moment>[]): Timing[] | undefined {
  const cut = moments.findIndex(
    ({ start }, at) =>
      at > 0 &&
      message.scan.before(
        start,
        pattern`(through|until|to) [all of|the end of|the whole of|sundown|sunset|nightfall] [on]`,
      ),
  );
  const [first, second] = [moments.slice(0, cut), moments.slice(cut)].map((half) =>
    merged(half.map((moment) => message.timing(moment))),
  );
  const from = first?.at ?? first?.from;
  if (cut < 0 || !from || first?.until || first?.days?.length !== 1 || second?.days?.length !== 1) return undefined;
  const [dawn, midnight] = [
    { minutes: 6 * 60, settled: true },
    { minutes: 1439, settled: true },
  ];
  return [
    { days: first.days, from, until: midnight },
    { days: second.days, from: dawn, until: second.at ?? second.until ?? midnight },
  ];
}

/** Time that is spoken for: meetings, shows, naps, a free afternoon. */
export function readCommitments(message: Message, clause: Clause): void {
  const { scan } = message;
  // "I have a meeting on Tuesday. It runs from 10 to 1."
  const next = message.after(clause);
  const clears =
    next?.joint === "so" &&
    clause.has(either<unknown>(resting, appointment)) &&
    next.has(either<unknown>(leftEmpty, phrases("nothing")));
  const adds =
    next &&
    (clears ||
      scan.after(
        next.start,
        pattern`[the|my|our|we|i] (it|it's|it'll|which|that|they|they're|that's|starts|starting|runs|running|lasts|goes|hours|sessions|kick off|kickoff|curtain|doors|ceremony|usually|roughly|should be done|need to be there|have to be there|must be there)`,
      )) &&
    message.thingsIn(next, ...TO_DO).length === 0 &&
    // "They nap from 12:30" is a wish of its own.
    (clears || !next.has(resting) || clause.has(resting)) &&
    next.wishes === next.facts &&
    message.moments(next).some(({ value }) => hasClock(value)) &&
    !hasClock(message.peek(clause));
  const isOne = clause.has(appointment) ?? clause.has(company);
  const scraps = isOne && !adds && !message.earlier ? scrapsAfter(message, clause) : [];
  const particulars = scraps.flatMap((scrap) => message.moments(scrap));
  // With its hours, the trip's own date is a commitment's too.
  const timed = hasClock(message.peek(clause)) || particulars.some(({ value }) => hasClock(value));
  const own = clause.moments.filter(
    ({ start, value }) =>
      scan.isFree(start) ||
      (timed &&
        value.days &&
        !message.peek(clause).days &&
        (clause.has(appointment) || (!isTripsOwn(value) && !message.stops.some((stop) => clause.holds(stop))))),
  );
  const moments = [
    ...own,
    ...particulars,
    ...(adds
      ? message.moments(next).some(({ value }) => value.days)
        ? message.moments(next)
        : next.moments.filter(({ value }) => !isTripsOwn(value))
      : []),
  ];
  const timing = message.peek(clause, moments);
  // "By 11, to end by 3".
  const [opens, closes] = moments.flatMap(({ value }) => (value.until && !value.from ? value.until : []));
  if (opens && closes) Object.assign(timing, { from: opens, until: closes });
  // "My meetings finish at 1".
  const ends = moments.some(({ start }) => scan.before(start, phrases("finish|end|wrap up|finishing|ending")));
  if (ends && timing.at && !timing.from && !timing.until) Object.assign(timing, { until: timing.at, at: undefined });
  // "He has us all of Saturday, so leave that blank".
  if (
    moments.length === 0 &&
    !timing.days &&
    clause.has(leftEmpty) &&
    clause.has(phrases("that|it")) &&
    clause.previous?.wishes === 0
  )
    timing.days = message.daysBefore(clause);
  if ((hasClock(timing) || timing.allDay) && !timing.days && !timing.daily && clause.has(appointment))
    timing.days = message.daysBefore(clause);
  // "The days are taken up with meetings".
  if (!timing.days && clause.has(pattern`(days|nights|mornings) (are|will be) (taken|full|all)`)) timing.daily = true;
  const { previous } = clause;
  // "The wedding takes all of Saturday, so leave that day blank" is one wish.
  const restates =
    previous?.sentence === clause.sentence &&
    clause.joint === "so" &&
    message.wishesOf(previous).some(({ kind }) => kind === "commitment");
  // "A conference on Tuesday and Wednesday, tied up 9 to 5 both days".
  const addsHours =
    clause.has(phrases("both days|those days|each day|all three days")) &&
    previous?.moments.some(({ value }) => value.days) &&
    !previous.moments.some(({ value }) => hasClock(value));
  // "The match is at 9, so block 8 to 11" and "she naps, so we're at the hotel 2 to 4" give its hours.
  const [held] =
    (restates || addsHours) && previous && timing.from && timing.until
      ? message.wishesOf(previous).filter((wish) => wish.kind === "commitment")
      : [];
  const blocks =
    clause.has(either<unknown>(leftEmpty, phrases("block|keep|nothing|anything|gone|out"))) ??
    (held?.nature === "rest" && clause.has(resting));
  if (held && previous && (addsHours || blocks)) {
    const { start, end } = whenOf(message.use(clause), Math.max(7, minutesOf(held.when.start ?? "07:00") / 60 - 4));
    message.retract((wish) => wish === held);
    scan.claim(clause);
    message.add(
      { start: previous.start, end: clause.end },
      { ...held, when: { days: held.when.days, daily: held.when.daily, start, end } },
    );
    return;
  }
  if (restates && (clause.has(leftEmpty) || clause.has(resting) || clause.has(phrases("only|out")))) {
    message.use(clause);
    scan.claim(clause);
    clause.wishes++;
    return;
  }
  if (readRestOfDay(message, clause)) return;
  const sort = sortOf(message, clause, timing);
  if (!sort) return;
  // "Thursday is spoken for, we're seeing friends" is one wish.
  if (previous?.sentence === clause.sentence && !sort.nature && !message.earlier) {
    const vague = message
      .wishesOf(previous)
      .filter((wish) => wish.kind === "commitment")
      .find(({ title }) => /^(spoken for|busy|tied up|unavailable)$/.test(title));
    if (vague && own.length === 0) {
      const venue = venueIn(message, clause);
      Object.assign(vague, { title: sort.title }, venue && { what: { name: venue.name } });
      message.cover(vague, clause);
      clause.wishes++;
      return;
    }
  }
  const { hours, earliestHour, by, ...fields } = sort;
  // "In town for meetings, tied up 9 to 3".
  const cause =
    /^(busy|tied up|occupied)$/i.test(sort.title) &&
    previous?.sentence === clause.sentence &&
    previous.has(appointment);
  if (cause) fields.title = scan.text(cause);
  if (/^tee times?$/i.test(sort.title)) fields.title = "golf";
  const venue = sort.nature
    ? undefined
    : [clause, ...scraps].reduce<Thing | undefined>((found, each) => found ?? venueIn(message, each), undefined);
  const isInHotel = !sort.nature && clause.has(pattern`(at|in|from) (our|my|the) (hotel|room|apartment|flat)`);
  const last = scraps.at(-1) ?? (adds ? next : clause);
  if (venue) sharePlace(message, last, venue.name);
  for (const scrap of scraps) scan.claim(scrap);
  const each = overnight(message, moments) ?? grouped(moments.map((moment) => message.timing(moment)));
  message.use(clause, moments);
  for (const one of each.length > 1 ? each : [timing]) {
    const when = settled({ ...one, days: one.days ?? timing.days }, sort);
    // A day of rest belongs in the middle.
    const dates =
      sort.nature === "free" && when.minutes === FREE_DAY_MINUTES && !when.days && !message.earlier
        ? datesOfTrip(message)
        : [];
    if (dates.length > 2) Object.assign(when, { days: [Math.ceil((dates.length + 1) / 2)], minutes: undefined });
    const guessed = !when.days && !when.daily && !one.anyDay && !clause.has(wanting) && sort.nature === undefined;
    message.add(last === clause ? clause : { start: clause.start, end: last.end }, {
      kind: "commitment",
      ...fields,
      what: isInHotel ? { name: "the hotel" } : venue && { name: venue.name },
      when,
      doubt: guessed && message.calendar.start !== message.calendar.end ? "No day was named for it." : undefined,
    });
  }
}
