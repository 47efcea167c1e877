import { clockOf, datesFrom, daysBetween, minutesOf } from "../../../../shared/trip/clock.ts";
import { datesOf, type When } from "../../../../shared/trip/when.ts";
import type { Clause } from "../clauses/clause.ts";
import { unread } from "../clauses/leftovers.ts";
import { phraseStart } from "../clauses/nominals.ts";
import { isRefused } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, only, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap } from "../grammar/scan.ts";
import { weekday } from "../lexicon/calendar.ts";
import type { Message } from "../message.ts";
import { PLACES, singular, type Thing } from "../things/thing.ts";
import { hasClock, isTripsOwn } from "../when/moments.ts";
import { type Timing, whenOf } from "../when/resolve.ts";
import { settle } from "../when/times.ts";
import { doubtOf } from "./doubtful-visits.ts";
import { itemAt, onAnotherDay, opensList, reaches } from "./own-times.ts";
import { isBooked } from "./ticketed-events.ts";

const wholeDay = pattern`(whole|full|entire|complete) [unhurried|long|lazy|proper] ${either<unknown>(phrases("day"), weekday)}`;
const inEachCity = pattern`(in|from|per|for) (each|both|every) [city|cities|place]`;
const twoVisits = pattern`two [separate|short|different] (mornings|afternoons|visits) (at|to|in) [the]`;
const SECOND_VISIT_MINUTES = 150;
const WHOLE_DAY_MINUTES = 420;
const STAGE = /scala|opera|theat|fenice|liceu|musikverein|philharmon|concert|show|flamenco|fado|jazz|broadway|ballet/i;
const USUAL_DAYS = 3;
const MOST_REPEATS = 5;
const timesOver = either(
  meaning(lexicon({ 2: "twice|at least twice|a couple of times", 3: "a few times" }), Number),
  only(pattern`[at least] ${count} (times|beach days)`),
);

/** "Before 9" is kept by going first thing, or in the morning. */
function visitingHours(timing: Timing, early: boolean, name: string): When {
  const when = whenOf(timing, STAGE.test(name) && (timing.at?.minutes ?? 0) < 10 * 60 ? 12 : 8);
  const by = timing.until && !timing.from && !timing.at && settle(timing.until, 5);
  // An hour before the day's usual start is kept only by starting there.
  if (by && by <= "09:00") return { ...when, end: undefined, part: undefined, start: clockOf(minutesOf(by) - 15) };
  if (by)
    return {
      ...when,
      end: undefined,
      part: (when.end ?? "") <= "11:00" ? "first_thing" : (when.part ?? "morning"),
    };
  return { ...when, part: early && !when.start && (when.part ?? "morning") === "morning" ? "first_thing" : when.part };
}

function datesNamed({ calendar: { start, end } }: Message, days: Timing["days"]): string[] | undefined {
  return start && end && days && daysBetween(start, end) < 60
    ? datesOf({ days }, datesFrom(start, daysBetween(start, end) + 1))
    : undefined;
}

/** "Christmas markets in Vienna and Prague". */
function inBoth({ scan, stops }: Message, { end }: Thing): boolean {
  const first = stops.find(({ start }) => start === end + 1 && scan.word(end) === "in");
  return first !== undefined && scan.word(first.end) === "and" && stops.some(({ start }) => start === first.end + 1);
}

/** The "two" of "two different musicals". */
export function countOf({ scan }: Message, clause: Clause, thing: Thing): Found<number>[] {
  const part = clause.moments.find(({ end, value }) => end === thing.start && value.part);
  const first = phraseStart(clause, part?.start ?? thing.start);
  const words = { start: Math.max(clause.start, first - 1), end: thing.start + 1 };
  return thing.plural && !scan.before(words.start, phrases("than|max|up to|just|only")) && !PLACES.includes(thing.sort)
    ? scan.all(
        count,
        ({ value, start }) =>
          value > 1 && value <= MOST_REPEATS && !clause.moments.some((each) => start >= each.start && start < each.end),
        words,
      )
    : [];
}

export function addVisit(message: Message, clause: Clause, thing: Thing, things: Thing[], later: Clause[]): void {
  const { scan } = message;
  // An hour belongs to the nearest thing, and a day to them all.
  const mine = clause.moments.filter(
    (moment) =>
      ((scan.isFree(moment.start) &&
        (message.earlier || !isTripsOwn(moment.value) || !message.stops.some((stop) => clause.holds(stop)))) ||
        // With its hour, a day that also framed the trip is this visit's.
        (moment.value.days &&
          !isTripsOwn(moment.value) &&
          hasClock(message.peek(clause)) &&
          !message.peek(clause).days &&
          !message.stops.some((stop) => clause.holds(stop))) ||
        (things.some(({ used }) => used) &&
          !hasClock(moment.value) &&
          clause.wishes > 0 &&
          !isTripsOwn(moment.value))) &&
      reaches(message, clause, moment, thing) &&
      !(moment.value.minutes && scan.before(moment.start, pattern`(without|over|than) [a|an]`)) &&
      (!hasClock(moment.value) || things.every((other) => gap(other, moment) >= gap(thing, moment))),
  );
  const excepted = mine.filter(
    (moment) =>
      moment.value.days &&
      scan.before(
        moment.start,
        pattern`(not|except|but|other than|avoid|closed|closes|shut|shuts|off|out of|not open|isn't open|packed|mobbed|crowded|busy|busiest) [on|at] [a]`,
      ),
  );
  const elsewhere = later.find(
    (next) =>
      next.sentence === clause.sentence &&
      message.moments(next).some((moment) => moment.value.days && isRefused(next, moment)) &&
      !next.has(phrases("nothing|anything|restaurant|dinner|lunch")),
  );
  const notOn = elsewhere
    ? message.use(elsewhere).days
    : excepted.length > 0
      ? message.use(clause, excepted).days
      : undefined;
  // "We have Uffizi tickets, they are for Tuesday at 10".
  const own = mine.filter((moment) => !excepted.includes(moment));
  const said = !own.some(({ value }) => hasClock(value) || (value.part && value.daily))
    ? later
        .slice(0, 1)
        .find(
          (next) =>
            next !== elsewhere &&
            next.wishes === 0 &&
            !next.has(phrases("nothing")) &&
            (next.sentence === clause.sentence || unread(next).length <= 1 + Number(isBooked(next))) &&
            message.moments(next).some(({ value }) => own.length === 0 || (hasClock(value) && !value.days)) &&
            (next.find(
              phrases("it|it's|they|they're|that|which|tickets|ticket|slot|entry|booked|ideally|preferably|there"),
              ({ start }) => !next.moments.some((moment) => moment.start === start),
            )[0] ??
              (clause.end === thing.end &&
                clause.moments.length === 0 &&
                next.sentence === clause.sentence &&
                next.has(phrases("see|visit|do|go")) &&
                unread(next).length === 0)),
        )
    : undefined;
  const timing = message.use(said && own.length === 0 ? said : clause, [
    ...(said ? message.moments(said) : []),
    ...own,
  ]);
  // "We must be there by 8" is when it starts.
  if (said?.has(phrases("be there|get there|arrive")) && timing.until && !timing.from)
    Object.assign(timing, { at: timing.until, until: undefined });
  const twice =
    new Set(own.flatMap(({ value }) => value.part ?? [])).size > 1 && clause.has(phrases("again|both|also|and|then"));
  const listed =
    clause.lead && !timing.days && !scan.after(thing.end, onAnotherDay)
      ? clause
          .chain()
          .slice(1)
          .flatMap((lead) =>
            lead.moments.filter(
              (moment) =>
                moment.value.days &&
                !isTripsOwn(moment.value) &&
                opensList(message, lead, moment) &&
                !message.wishesOf(lead).some(({ kind }) => kind === "commitment") &&
                message.things.some((other) => lead.holds(other) && other.start > moment.start) &&
                !message.stops.some((stop) => lead.holds(stop)),
            ),
          )
      : [];
  const when = visitingHours(
    { ...timing, days: timing.days ?? message.peek(clause, listed).days },
    scan.all(
      notBefore(phrases("early"), pattern`[on] in (the|our|my) (trip|stay|visit|week)`),
      undefined,
      itemAt(message, clause, thing.start),
    ).length > 0,
    thing.name,
  );
  const [forMeal] = clause.take(
    lexicon({ midday: "for lunch", evening: "for dinner", morning: "for breakfast" }),
    ({ start }) => start === thing.end,
  );
  if (!when.start) when.part ??= forMeal?.value;
  if (
    !when.start &&
    things.length === 1 &&
    scan.before(thing.start, pattern`(start|starting|begin|beginning|kick off|kicking off) [the day] (with|at) [the]`)
  )
    when.part ??= "first_thing";
  const item = itemAt(message, clause, thing.start);
  if ((timing.allDay && !clause.has(phrases("daytime|during the day"))) || scan.has(wholeDay, item))
    when.minutes ??= WHOLE_DAY_MINUTES;
  if (thing.staged && !when.start) when.part ??= "evening";
  // "Afternoons might include the Accademia" asks for it once.
  if (
    (thing.sort === "sight" || (!thing.plural && own.some(({ start }) => start < thing.start))) &&
    !scan.has(phrases("every|each|most|daily|nightly|both"), clause)
  )
    when.daily = undefined;
  // Of "a beach or a park every day" the first stands for both.
  if (when.daily && things.length > 1 && scan.before(thing.start, pattern`or [a|an]`)) return;
  if (when.daily && thing.sort === "kind" && message.earlier) {
    message.add(clause, { kind: "limit", min_stops: 1, of: thing.name }, thing);
    return;
  }
  if (when.daily && thing.sort === "kind") {
    const days = message.wishes.flatMap((wish) => (wish.kind === "trip" && wish.days) || [])[0] ?? USUAL_DAYS;
    for (let day = 1; day <= Math.min(days, MOST_REPEATS); day++)
      message.add(
        clause,
        { kind: "visit", what: { name: singular(thing) }, when: { ...when, daily: undefined, days: [day] } },
        thing,
      );
    return;
  }
  const [times] = [...scan.take(timesOver, undefined, item), ...countOf(message, clause, thing)];
  const isEverywhere =
    (!PLACES.includes(thing.sort) || thing.subject) &&
    !when.days &&
    (scan.has(either<unknown>(inEachCity, phrases("per city")), item) ?? inBoth(message, thing));
  const [city, ...others] = isEverywhere ? new Set(message.stops.flatMap(({ name, city }) => (city ? name : []))) : [];
  if (times) scan.claim(times);
  const town = message.stops.find(({ start }) => start === thing.end + 1 && scan.word(thing.end) === "in");
  const kind = thing.sort === "kind";
  const name = singular(thing);
  const words = { start: clause.start, end: (elsewhere ?? said ?? clause).end };
  const notOnDates = datesNamed(message, notOn);
  // "A show on Friday and Saturday" is one on each.
  const isOnEach =
    !message.earlier &&
    !PLACES.includes(thing.sort) &&
    when.days?.length === 2 &&
    own.filter(({ value }) => value.days).length === 2 &&
    !scan.has(phrases("or"), item);
  const otherDays = isOnEach ? when.days?.slice(1) : undefined;
  if (otherDays) when.days = when.days?.slice(0, 1);
  const booked = isBooked(clause) || (said && isBooked(said)) || undefined;
  message.add(
    words,
    {
      kind: "visit",
      what: { name },
      when,
      booked: kind ? undefined : booked,
      not_on: notOnDates,
      city: others.length > 0 ? city : town?.name,
      doubt: twice ? "It is planned once, at the first of the times named." : doubtOf(message, clause, thing, later),
    },
    thing,
  );
  if (notOn && !notOnDates) message.add(words, { kind: "skip", what: { name }, when: { days: notOn } }, thing);
  // The planner sees a sight once, so the hours of a second visit are held.
  const [again] =
    thing.sort === "sight" && !message.earlier ? scan.all(twoVisits, ({ end }) => end === thing.start, clause) : [];
  if (again) {
    scan.claim(again);
    const second = { part: when.part ?? "morning", minutes: SECOND_VISIT_MINUTES };
    message.add(
      clause,
      { kind: "commitment", title: `One of two visits to ${name}`, what: { name }, when: second },
      again,
    );
  }
  if (otherDays) message.add(clause, { kind: "visit", what: { name }, when: { ...when, days: otherDays } }, thing);
  for (const other of others) message.add(clause, { kind: "visit", what: { name }, when, city: other }, thing);
  for (let again = 1; again < Math.min(times?.value ?? 1, MOST_REPEATS); again++)
    message.add(clause, { kind: "visit", what: { name }, when: { part: when.part } }, thing);
}
