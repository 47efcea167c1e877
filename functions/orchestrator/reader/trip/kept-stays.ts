import { distanceKm } from "../../../../shared/trip/geo.ts";
import { count, ordinal } from "../grammar/numbers.ts";
import { either, optional, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap, type Scan } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { CHILDREN, COMPANION, COMPANIONS } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import { isBound } from "../places/cues.ts";
import { isKnown, knownAt } from "../places/known.ts";
import type { Mention } from "../places/mentions.ts";
import { isTripsOwn } from "../when/moments.ts";
import type { Stay } from "./lengths.ts";

/** A town this near is a day out, unless nights are spent there. */
export const DAY_TRIP_KM = 160;

export const samePlace = (a: Mention, b: Mention): boolean =>
  a.city && b.city ? a.city.name === b.city.name && a.city.country_code === b.city.country_code : a.name === b.name;
export const kmBetween = (a: Mention, b: Mention): number =>
  a.city && b.city ? distanceKm(a.city.location, b.city.location) : Number.NaN;

export const goingThere = pattern`(trip|trips|holiday|vacation|honeymoon|getaway|break|going|go|heading|headed|off|travel|traveling|fly|flying|flight|
  flights|coming|be|am|are|we're|i'm|arrive|arriving|land|landing|lands|itinerary|time|visit|layover|stopover|docks|weekend|destination|plan|planning|journey)
  (to|in|into|for|:) [the]`;
const onward = either<unknown>(
  pattern`(then|onward|onwards|followed by|afterwards|after that|finally|ending|finishing|finish|end|continue|continuing|move on|moving on|→) … [the]`,
  pattern`(train|shinkansen|eurostar|drive|ferry|bus|fly|head|heading|on|over|down|up) to`,
  phrases("out of|home from|back from"),
);
const leavingFor = pattern`(leave|leaving|depart|departing|fly|flying|flight|train|eurostar|head|heading|move|moving|continue|continuing) [on|out|off] [the] ${optional(ordinal)} (for|to)`;
const dayOut =
  phrases(`day trip|day trips|daytrip|daytrips|excursion|excursions|side trip|for the day|for a day|day out|half day|half a day|
  a day in|a day at|one day in|day tour|worth`);
export const decidedOn = pattern`(settled on|decided on|decided to go to|decided to do|chose|chosen|picked|went with|going with|opted for|plumped for|landed on|
  we've booked|we booked|i booked|i've booked|ended up booking|switched to|changed to|only need|just need|only need help with|only asking about|winner is|ok|okay|let's say|let's do|let's go with|leaning towards|to just|narrowed it down to|narrowed down to) [flights to]`;
const onlyNeeds = pattern`(only|just) (need|need help with|asking about|want help with)`;
const wantsHelp = pattern`(help|advice|ideas|itinerary|plan|suggestions|stuck|struggling|question is|asking) [only|just] (with|for|on|about) … [in|the]`;
const notToPlan = either<unknown>(
  pattern`(is|are|that's|it's|got|have|part|bit|leg) {all|already|that|fully|pretty much} (planned|sorted|covered|organised|organized|handled|figured out|taken care of|under control)`,
  pattern`(don't|no|not) need [any] (help|to plan|planning|a plan|advice)`,
  phrases("separate post|separate thread|another post|another thread|separately|other forum"),
);
const bookable = phrases(
  "hotel|hotels|flight|flights|tickets|accommodation|train|trains|airbnb|apartment|lodging|transport",
);

const beforePlace = pattern`[in|at|for|exploring|to|of|:|-] [the]`;
const afterPlace = either(
  pattern`{for|:|⟨|-|x|about|around|just|only|first|another|a further|the first|the last|the final|the remaining|the other}`,
  pattern`(on|from) … for`,
  pattern`with [my|our|the] (${COMPANION}|${COMPANIONS}|${CHILDREN}|family) for`,
);

const MOST_WORDS_BETWEEN = 20;

/** The length written right before a place, and the one right after it. */
export function lengthsBeside(
  scan: Scan,
  lengths: Found<Stay>[],
  { start, end }: Mention,
): [Found<Stay> | undefined, Found<Stay> | undefined] {
  const near = lengths.filter((length) => gap(length, { start, end }) <= MOST_WORDS_BETWEEN);
  const reaches = (rule: typeof beforePlace, from: number, to: number): boolean =>
    rule(scan.tokens, from).some((match) => match.end === to);
  const bare = (found: Found<[number]> | undefined): Found<Stay> | undefined => {
    const unit = lengths.findLast((length) => length.start < start)?.value.unit;
    return found && unit && unit !== "loose" && scan.isFree(found.start, found.end) && found.value[0] < 30
      ? { ...found, value: { length: found.value[0], unit } }
      : undefined;
  };
  const closing = scan.after(end, pattern`[for|⟨|:|x] ${count}`);
  // "We start in Tokyo. 3 days there, then …".
  const there = near.find(
    (length) =>
      length.start > end &&
      length.start - end < 12 &&
      scan.word(length.end) === "there" &&
      !scan.tokens.slice(end, length.start).some((token, at) => isCapitalised(token) && knownAt(scan, end + at)),
  );
  return [
    near.find((length) => reaches(beforePlace, length.end, start)) ??
      there ??
      bare(scan.before(start, pattern`${count} [more] (in|at)`)),
    near.find((length) => reaches(afterPlace, end, length.start)) ??
      (closing &&
      (scan.tokens[closing.end]?.kind !== "word" || /^(and|then|more)$/.test(scan.word(closing.end))) &&
      !/^[-/:]$/.test(scan.word(closing.end)) &&
      lengths.some((length) => length.end < start && start - length.end < 20)
        ? bare(closing)
        : undefined),
  ];
}

/** Tells the cities that the trip stays in from those that it only speaks of. */
export function keepStays(
  message: Message,
  named: Mention[],
  all: Mention[],
  lengths: Found<Stay>[],
  lastDay: string | null,
): Mention[] {
  const { scan } = message;
  const mentions = new Map(
    named.map((stop) => [stop, all.filter((each) => samePlace(each, stop) || each.start === stop.start)]),
  );
  const mentionsOf = (stop: Mention): Mention[] => mentions.get(stop) ?? [];
  const dated = ({ start, end }: Mention, ranges: boolean): boolean =>
    (message.clauseAt(start)?.moments ?? []).some(
      ({ value: { days: [day] = [] }, ...span }) =>
        typeof day === "object" &&
        "date" in day &&
        (!ranges || day.through) &&
        ((span.start >= end && span.start - end <= 2) || (span.end <= start && start - span.end <= 1)),
    );
  const slept = (mention: Mention): boolean =>
    dated(mention, true) ||
    lengthsBeside(scan, lengths, mention).some(
      (stay) => stay && (stay.value.length > 1 || stay.value.unit === "nights" || scan.word(stay.start) === "1"),
    );
  const heads = ({ start, end }: Mention): boolean =>
    start === 0 || (endsSentence(scan.tokens[start - 1]) && !scan.after(end, phrases("is|was|has|seems|looks|sounds")));
  const announced = (mention: Mention): boolean =>
    Boolean(scan.before(mention.start, either<unknown>(goingThere, phrases("visiting")))) || dated(mention, false);
  const isDayOut = ({ start }: Mention): boolean => message.clauseAt(start)?.inherits(dayOut) !== undefined;
  const weight = (stop: Mention): number => {
    const some = (test: (each: Mention) => unknown): number => Number(mentionsOf(stop).some(test));
    return (
      3 * some((each) => slept(each) || (!lastDay && lengthsBeside(scan, lengths, each).some(Boolean))) +
      3 * some(({ start }) => scan.before(start, either<unknown>(decidedOn, wantsHelp))) +
      2 * some((each) => announced(each) || heads(each)) +
      4 * some(({ end }) => scan.after(end, pattern`as (a|our|my|the|home) base`)) +
      Math.max(...mentionsOf(stop).map(({ ties = 0 }) => ties)) +
      Math.min(2, mentionsOf(stop).length - 1) -
      3 * some(isDayOut) * Number(stop !== named[0])
    );
  };
  // "Torn between Prague and Vienna, but we've settled on Vienna".
  const choice = all.find(
    (each) =>
      each.city &&
      (scan.before(each.start, decidedOn) ?? scan.after(each.end, pattern`(it is|won|wins|it was) (.|,|!)`)),
  );
  const isGivenUp = (stop: Mention): boolean =>
    choice !== undefined &&
    !scan.before(choice.start, phrases("booked|to")) &&
    mentionsOf(stop).every((each) => each.start < choice.start && !slept(each));
  // "Then we drive to LA, but that part is planned".
  const isPlanned = (stop: Mention): boolean =>
    mentionsOf(stop).some(({ start, end }) => {
      const clause = message.clauseAt(start);
      const next = clause?.next;
      const refersBack =
        next?.sentence === clause?.sentence && next?.has(phrases("that|which|it|it's|that's|part|bit|leg|there"));
      const words = { start: end, end: (refersBack ? next?.end : clause?.end) ?? end };
      const said = scan.all(notToPlan, undefined, words)[0];
      const between = { start: clause?.start ?? start, end: said?.end ?? start };
      return (
        said &&
        !scan.all(bookable, undefined, between)[0] &&
        !all.some((other) => other.start >= end && other.start < said.start)
      );
    });
  // "We leave for Phuket on the 5th", where the 5th is the last day that is named.
  const [opening] = named;
  const ending = message.present
    .flatMap(({ moments }) => moments)
    .findLast(
      ({ value: { days: [day] = [] } }) =>
        typeof day === "object" && "date" in day && (day.through ?? day.date).day === Number(lastDay?.slice(8)),
    );
  const isAfterwards = (stop: Mention): boolean =>
    Boolean(opening && ending && stop !== opening) &&
    mentionsOf(stop).every((each) => {
      const clause = message.clauseAt(each.start);
      if (!clause || !ending || !opening) return false;
      if (clause.holds(ending))
        return (
          !isTripsOwn(ending.value) &&
          !slept(each) &&
          !scan.before(ending.start, phrases("until|through")) &&
          scan.before(each.start, leavingFor) !== undefined
        );
      return (
        clause.sentence > (message.clauseAt(ending.start)?.sentence ?? 0) &&
        clause.moments.length === 0 &&
        lengthsBeside(scan, lengths, opening).every((length) => !length) &&
        Math.abs((message.clauseAt(opening.start)?.sentence ?? 0) - (message.clauseAt(ending.start)?.sentence ?? 0)) <=
          1 &&
        scan.before(each.start, pattern`(we then|then we|then on|then it's|after that|afterwards) … to`) !== undefined
      );
    });
  const needed = all.find((each) => each.city && !each.listed && scan.before(each.start, onlyNeeds));
  const isNeedless = (stop: Mention): boolean =>
    needed !== undefined && !samePlace(needed, stop) && mentionsOf(stop).every(({ start }) => start < needed.start);
  const open = message.earlier
    ? named
    : named.filter((stop) => !isGivenUp(stop) && !isPlanned(stop) && !isNeedless(stop) && !isAfterwards(stop));
  const candidates = open.length > 0 ? open : named;
  const first = candidates.filter(isKnown).toSorted((a, b) => weight(b) - weight(a))[0] ?? candidates[0];
  const ownLengths = new Set((first ? mentionsOf(first) : []).flatMap((one) => lengthsBeside(scan, lengths, one)));
  const ownLength = Math.max(1, ...[...ownLengths].map((stay) => stay?.value.length ?? 0));
  // A city that has the only length or dates to itself is the whole plan.
  const isWhole = (each: Mention): boolean =>
    first !== undefined &&
    !message.earlier &&
    !mentionsOf(first).some(({ end }) => scan.word(end) === "first" && scan.word(end + 1) !== "time") &&
    !lengths.some(
      (length) =>
        !ownLengths.has(length) &&
        length.value.length > ownLength &&
        !scan.after(length.end, phrases("in europe|in asia")),
    ) &&
    mentionsOf(first).some((one) =>
      lengthsBeside(scan, lengths, one).some(Boolean)
        ? true
        : dated(one, true) && !message.clauseAt(each.start)?.moments.length,
    );
  const passed = new Set(named.filter((stop) => !candidates.includes(stop)));
  const kept = new Set(first ? [first] : []);
  const inCountry =
    all.some(({ region, city, role }) => region && !city && isBound(role)) &&
    first !== undefined &&
    !mentionsOf(first).some(slept);
  const joins = (stop: Mention): boolean =>
    mentionsOf(stop).some((each) => {
      // "Madrid in, Barcelona out".
      if (
        scan.after(each.end, pattern`first [,] [and] then`) ||
        slept(each) ||
        (scan.has(pattern`(day|days|night|nights) [in] each`) !== undefined && each.start < 12) ||
        scan.before(each.start, phrases("the rest in|the remainder in|starting in|start in|beginning in")) ||
        scan.after(each.end, pattern`(in|out) (.|,|/|¶)`)
      )
        return true;
      const at = all.indexOf(each);
      const neighbours = [each.listed && all[at - 1], all[at + 1]?.listed && all[at + 1]];
      const besideKept = neighbours.some(
        (other) => other && [...kept].some((one) => samePlace(one, other) || one.start === other.start),
      );
      // After "Rome," an unknown name is a sight, and so is the town of that name on another continent.
      if (besideKept)
        return (
          scan.all(dayOut, undefined, { start: Math.min(first?.end ?? 0, each.start), end: each.end + 3 }).length === 0
        );
      if (isDayOut(each) || !isKnown(each) || ((each.city?.population ?? 1e6) < 50_000 && !inCountry)) return false;
      const far = [...kept].every((one) => !(kmBetween(one, each) < DAY_TRIP_KM));
      if (
        ((isWhole(each) && !inCountry) ||
          (!message.earlier &&
            stop !== first &&
            scan.before(
              each.start,
              pattern`before [we|i|the|a|our] (heading|going|flying|moving|continuing|head|go|fly|move|continue|train|flight) [on|off|down|up|over] to`,
            ) &&
            (lengths.every(({ value }) => value.length < 6) || (first && dated(first, true))))) &&
        !scan.after(each.end, pattern`for the (rest|remainder|remaining|last|final|other)`) &&
        (scan.before(each.start, onward) || (far && announced(each)))
      ) {
        passed.add(stop);
        return false;
      }
      if (scan.before(each.start, onward)) return far || !message.clauseAt(each.start)?.moments.length;
      return (
        (announced(each) && far && each.city !== undefined && message.clauseAt(each.start)?.who === "writer") ||
        (inCountry && each.city !== undefined && each.city.country_code === first?.city?.country_code)
      );
    });
  for (const stop of [...candidates, ...candidates.toReversed()]) if (!kept.has(stop) && joins(stop)) kept.add(stop);
  for (const stop of [...passed].filter((each) => !kept.has(each))) {
    for (const each of mentionsOf(stop)) each.role = "aside";
    if (isGivenUp(stop)) continue;
    if (stop.start > (first?.start ?? 0)) message.onward.push(stop);
    const clause = message.clauseAt(stop.start);
    // Where nothing says that it needs no plan, leaving it out is a guess.
    if (clause && !message.earlier && !isPlanned(stop) && !isNeedless(stop) && !isAfterwards(stop))
      message.add(
        clause,
        { kind: "other", meaning: `Going on to ${stop.name}`, reply: "Give it a length to have it planned too." },
        stop,
      );
    message.rest.notes.push(
      `${stop.name} was taken to lie outside this plan. Give it a length to have it planned too.`,
    );
  }
  return candidates.filter((stop) => kept.has(stop));
}
