import { distanceKm } from "../../../../shared/trip/geo.ts";
import { isRefused, refusesThat } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Scan } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { month, weekday } from "../lexicon/calendar.ts";
import { isEnglish } from "../lexicon/english.ts";
import { FUNCTION_WORDS, LANDMARK_WORDS, NAME_JOINTS, NOT_NAMES } from "../lexicon/ordinary-words.ts";
import type { Message } from "../message.ts";
import { isBound } from "../places/cues.ts";
import { guessMentions } from "../places/guesses.ts";
import { identify, isKnown, knownAt } from "../places/known.ts";
import { findMentions, type Mention } from "../places/mentions.ts";
import { hasLandmarkWord } from "../places/names.ts";
import { settleOrigin } from "../places/origin.ts";
import { chooseStops } from "../places/stops.ts";
import type { Stay } from "./lengths.ts";

const MOST_LOOK_UPS = 24;
/** A town this near is a day out, unless nights are spent there. */
const DAY_TRIP_KM = 160;
const AIRPORT_KM = 110;

export const samePlace = (a: Mention, b: Mention): boolean =>
  a.city && b.city ? a.city.name === b.city.name && a.city.country_code === b.city.country_code : a.name === b.name;
const kmBetween = (a: Mention, b: Mention): number =>
  a.city && b.city ? distanceKm(a.city.location, b.city.location) : Number.NaN;

const goingThere = pattern`(trip|trips|holiday|vacation|honeymoon|getaway|break|going|go|heading|headed|off|travel|traveling|fly|flying|flight|
  flights|coming|be|am|are|we're|i'm|arrive|arriving|land|landing|lands|itinerary|time|visit|layover|stopover|docks|weekend|destination|plan|planning|journey)
  (to|in|into|for|:) [the]`;
const onward = either<unknown>(
  pattern`(then|onward|onwards|followed by|afterwards|after that|finally|ending|finishing|finish|end|continue|continuing|move on|moving on|→) … [the]`,
  pattern`(train|shinkansen|eurostar|drive|ferry|bus|fly|head|heading|on|over|down|up) to`,
  phrases("out of|home from|back from"),
);
export const dayOut =
  phrases(`day trip|day trips|daytrip|daytrips|excursion|excursions|side trip|for the day|for a day|day out|half day|half a day|
  a day in|a day at|one day in|day tour|worth`);
const staysAtOrigin = phrases("cruise|ship|sail|sails|sailing|remotely|working from");
const describesSomething = phrases(
  "style|airlines|airways|airline|cruise|cruises|time zone|based|food|cuisine|marathon",
);

/** "Van Gogh", "Gare de Lyon" and "Hong Kong-style" name no city. */
function isPartOfName(scan: Scan, { start, end, airport }: Mention): boolean {
  const named = (at: number): boolean => {
    const word = scan.word(at);
    const plain =
      FUNCTION_WORDS.has(word) ||
      NOT_NAMES.has(word) ||
      scan.after(at, either<unknown>(month, weekday)) ||
      knownAt(scan, at);
    return (
      scan.isFree(at) && isCapitalised(scan.tokens[at]) && !plain && (LANDMARK_WORDS.has(word) || !isEnglish(word))
    );
  };
  if (airport) return false;
  const joined = NAME_JOINTS.has(scan.word(start - 1)) && scan.word(start - 1) !== "the";
  return (
    Boolean(scan.after(end, describesSomething)) ||
    (named(end) && scan.word(end) !== "island" && scan.text({ start: end, end: end + 1 }).length > 3) ||
    (joined && named(start - 2)) ||
    scan.word(start - 1) === "hotel"
  );
}

async function gatherMentions(message: Message): Promise<Mention[]> {
  const { scan } = message;
  const mentions = await findMentions(scan);
  const hasCity =
    mentions.some(
      ({ role, city, start }) =>
        city && (isBound(role) || role === "here" || message.clauseAt(start)?.has(staysAtOrigin)),
    ) || Boolean(message.earlier?.plan.days.length);
  // Beside a known city, a name is worth the whole gazetteer only where another town could stand.
  const mayBeTown = ({ role, listed, start }: Mention, at: number): boolean =>
    role === "origin" ||
    role === "here" ||
    (role !== "sight" && !hasCity) ||
    (isBound(role) &&
      role !== "visit" &&
      ((listed && mentions.slice(0, at).some(isKnown)) || !role || scan.before(start, phrases("in|to")) !== undefined));
  const doubtful = mentions.filter(
    (mention, at) =>
      !isKnown(mention) &&
      (!hasLandmarkWord(scan, mention) ||
        mention.role === "origin" ||
        !hasCity ||
        (mention.listed && scan.before(mention.end, phrases("beach|falls|island|valley|lake")))) &&
      mayBeTown(mention, at),
  );
  for (const mention of doubtful.slice(0, MOST_LOOK_UPS)) {
    const town = await identify(scan, mention);
    if (!town?.mended || !hasCity || mention.listed || mention.role === "origin") Object.assign(mention, town);
  }
  for (const mention of mentions) scan.claim(mention);
  const guessed = await guessMentions(scan, mentions, {
    origin: !mentions.some(({ role }) => role === "origin"),
    stop:
      !message.earlier &&
      !mentions.some((mention) => isKnown(mention) && (isBound(mention.role) || mention.role === "passing")),
  });
  for (const mention of mentions) scan.release(mention);
  return [...mentions, ...guessed].sort((a, b) => a.start - b.start);
}

/** What the clause makes of a place overrules the word before it. */
function settleRoles(message: Message, mentions: Mention[]): void {
  const { scan } = message;
  const isItem = (at: number): boolean => mentions.some(({ start, end }) => at >= start && at < end);
  for (const mention of mentions) {
    const clause = message.clauseAt(mention.start);
    if (!clause || mention.role === "aside") continue;
    const next = message.clauses[message.clauses.indexOf(clause) + 1];
    const takenBack =
      next?.sentence === clause.sentence && next.joint === "but" && next.has(refusesThat) && mentions[0] !== mention;
    if (mention.role === "origin") {
      // A cruise leaves from the city that is seen before it, and a friend's home is not the traveler's.
      if (clause.has(staysAtOrigin)) mention.role = "passing";
      else if (!isKnown(mention) && scan.word(mention.start - 1) === "the") mention.role = "aside";
      else if (
        scan.before(mention.start, pattern`(friend|colleague|cousin|sister|brother) [who] (from|lives in)`) &&
        !clause.has(phrases("with|and"))
      )
        mention.role = "aside";
    } else if (isRefused(clause, mention, isItem) || takenBack) mention.role = "avoid";
    else if (isKnown(mention) && isPartOfName(scan, mention))
      mention.role = mentions.some((other) => other !== mention && other.city && isBound(other.role))
        ? "aside"
        : "passing";
  }
}

const beforePlace = pattern`[in|at|for|exploring|to|of|:|-] [the]`;
const afterPlace = pattern`{for|:|⟨|-|x|about|around|just|only}`;

/** The length written right before a place, and the one right after it. */
export function lengthsBeside(
  scan: Scan,
  lengths: Found<Stay>[],
  { start, end }: Mention,
): [Found<Stay> | undefined, Found<Stay> | undefined] {
  const reaches = (rule: typeof beforePlace, from: number, to: number): boolean =>
    rule(scan.tokens, from).some((match) => match.end === to);
  const bare = (found: Found<[number]> | undefined): Found<Stay> | undefined => {
    const unit = lengths.findLast((length) => length.start < start)?.value.unit;
    return found && unit && unit !== "loose" && scan.isFree(found.start, found.end) && found.value[0] < 30
      ? { ...found, value: { length: found.value[0], unit } }
      : undefined;
  };
  const closing = scan.after(end, pattern`(for|⟨) ${count}`);
  return [
    lengths.find((length) => reaches(beforePlace, length.end, start)) ??
      bare(scan.before(start, pattern`${count} [more] (in|at)`)),
    lengths.find((length) => reaches(afterPlace, end, length.start)) ??
      (closing &&
      scan.tokens[closing.end]?.kind !== "word" &&
      lengths.some((length) => length.end < start && start - length.end < 12)
        ? bare(closing)
        : undefined),
  ];
}

/** Tells the cities that the trip stays in from those that it only speaks of. */
function keepStays(message: Message, candidates: Mention[], all: Mention[], lengths: Found<Stay>[]): Mention[] {
  const { scan } = message;
  const mentionsOf = (stop: Mention): Mention[] =>
    all.filter((each) => samePlace(each, stop) || each.start === stop.start);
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
  const sure = (stop: Mention): boolean =>
    mentionsOf(stop).some(
      (each) => slept(each) || heads(each) || announced(each) || lengthsBeside(scan, lengths, each).some(Boolean),
    );

  const first = candidates.find((stop) => sure(stop) && isKnown(stop)) ?? candidates.find(isKnown) ?? candidates[0];
  const kept = new Set(first ? [first] : []);
  const inCountry =
    all.some(({ region, city, role }) => region && !city && isBound(role)) &&
    first !== undefined &&
    !mentionsOf(first).some(slept);
  const joins = (stop: Mention): boolean =>
    mentionsOf(stop).some((each) => {
      if (slept(each)) return true;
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
      if (scan.before(each.start, onward)) return far || !message.clauseAt(each.start)?.moments.length;
      return (
        (announced(each) && far && each.city !== undefined && message.clauseAt(each.start)?.who === "writer") ||
        (inCountry && each.city !== undefined && each.city.country_code === first?.city?.country_code)
      );
    });
  for (const stop of [...candidates, ...candidates.toReversed()]) if (!kept.has(stop) && joins(stop)) kept.add(stop);
  return candidates.filter((stop) => kept.has(stop));
}

export interface Route {
  /** Each city once, in order. */
  stops: Mention[];
  /** Refused, or seen on an earlier trip. */
  avoided: Mention[];
}

/** Settles where the trip starts and stays. Nearby towns and airports become things, for other wishes to be about. */
export async function readRoute(message: Message, lengths: Found<Stay>[]): Promise<Route> {
  const { scan } = message;
  const mentions = await gatherMentions(message);
  settleRoles(message, mentions);
  const cities = mentions.filter(
    (each) => !each.airport && each.role !== "origin" && each.role !== "here" && each.role !== "aside",
  );
  const isTerminal = (each: Mention): boolean =>
    each.airport !== undefined &&
    (Boolean(message.earlier) ||
      cities.some((city) => kmBetween(city, each) < AIRPORT_KM) ||
      (!each.city && each.role !== "origin" && cities.length > 0 && !each.listed));
  const terminals = mentions.filter(isTerminal);
  const others = mentions.filter((each) => !terminals.includes(each));
  // "Our flight from Paris to Rome" starts at one of the stays.
  for (const each of others)
    if (
      each.role === "origin" &&
      others.some((other) => other.start < each.start && isBound(other.role) && samePlace(other, each))
    )
      each.role = "aside";
  const origin = settleOrigin(scan, others);
  const stops = keepStays(message, await chooseStops(scan, others, origin), others, lengths);
  const isStop = (each: Mention): boolean =>
    stops.some((stop) => stop.start === each.start || (samePlace(stop, each) && each !== origin));
  message.origin = origin;
  message.stops = others
    .filter((each) => isStop(each) && !(each.role === "aside" && isPartOfName(scan, each)))
    .map((each) => stops.find(({ start }) => start === each.start) ?? each);

  for (const each of mentions) {
    const { start, end } = each;
    const near =
      stops.some((stop) => kmBetween(stop, each) < 2.5 * DAY_TRIP_KM) ||
      (each.region !== undefined &&
        each.region.kind !== "country" &&
        each.region.kind !== "continent" &&
        each.region.kind !== "state" &&
        !stops.some(({ city }) => city && each.region?.cities?.includes(city.name)));
    const wanted = each.role === "sight" || each.role === "visit" || message.earlier !== undefined;
    if (terminals.includes(each) || (each.airport && isStop(each)))
      message.things.push({ start, end, name: scan.text(each), sort: "terminal" });
    else if (isStop(each) || each === origin) {
      if (!message.stops.some((stop) => stop.start === start) && each !== origin) continue;
    } else if (!isKnown(each) || (isPartOfName(scan, each) && !scan.after(end, describesSomething))) continue;
    else if (
      each.role === "passing" &&
      !scan.before(start, phrases("staying in|stay in|hotel in|near|close to|meeting in|conference in"))
    )
      scan.claim(each);
    else if (
      (near || (wanted && each.city)) &&
      each.role !== "aside" &&
      each.role !== "origin" &&
      stops.length + Number(Boolean(message.earlier)) > 0
    )
      message.things.push({ start, end, name: scan.text(each), sort: "town" });
    else if (
      each.city &&
      each.city.population < 2e6 &&
      each.role !== "aside" &&
      each.role !== "origin" &&
      each.role !== "avoid" &&
      each.role !== "passing"
    )
      continue;
    scan.claim(each);
  }
  const avoided = others.filter(
    (each) => each.role === "avoid" && isKnown(each) && !message.things.some(({ start }) => start === each.start),
  );
  message.rest.notes.push(
    ...[...stops, ...(origin ? [origin] : [])]
      .filter(({ mended }) => mended)
      .map((each) => `"${scan.text(each)}" was read as ${each.name}.`),
  );
  return { stops, avoided };
}
