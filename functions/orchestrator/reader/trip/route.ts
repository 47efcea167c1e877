import { isRefused } from "../clauses/polarity.ts";
import { refusesThat } from "../clauses/refusals.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Scan, Span } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { month, weekday } from "../lexicon/calendar.ts";
import { isEnglish } from "../lexicon/english.ts";
import { FUNCTION_WORDS, LANDMARK_WORDS, NAME_JOINTS, NOT_NAMES } from "../lexicon/ordinary-words.ts";
import type { Message } from "../message.ts";
import { isBound } from "../places/cues.ts";
import { setDigressionsAside } from "../places/digressions.ts";
import { guessMentions } from "../places/guesses.ts";
import { identify, isKnown, knownAt } from "../places/known.ts";
import { findMentions, type Mention } from "../places/mentions.ts";
import { hasLandmarkWord } from "../places/names.ts";
import { settleOrigin } from "../places/origin.ts";
import { chooseStops } from "../places/stops.ts";
import { DAY_TRIP_KM, keepStays, kmBetween, samePlace } from "./kept-stays.ts";
import type { Stay } from "./lengths.ts";

const MOST_LOOK_UPS = 24;
const AIRPORT_KM = 110;

const staysAtOrigin = phrases("cruise|ship|sail|sails|sailing|remotely|working remote|working from");
const daunts = pattern`(scares|terrifies|frightens) (me|us) (a bit|a little|slightly|somewhat)`;
const describesSomething = phrases(
  "style|airlines|airways|airline|cruise|cruises|time zone|hours|based|food|cuisine|marathon",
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
    (named(end) &&
      !/^(island|des|experts|forum)$/.test(scan.word(end)) &&
      scan.text({ start: end, end: end + 1 }).length > 3) ||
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
      !(mention.role === "origin" && scan.word(mention.start - 1) === "the") &&
      (!hasLandmarkWord(scan, mention) ||
        mention.role === "origin" ||
        !hasCity ||
        ((mention.listed || mentions[at + 1]?.listed) &&
          scan.before(mention.end, phrases("beach|falls|island|valley|lake")))) &&
      mayBeTown(mention, at),
  );
  for (const mention of doubtful.slice(0, MOST_LOOK_UPS)) {
    const town = await identify(scan, mention);
    if (!town?.mended || !hasCity || (mention.listed && !scan.foreign) || mention.role === "origin")
      Object.assign(mention, town);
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
  const items = new Set(
    mentions.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at)),
  );
  const isItem = (at: number): boolean => items.has(at);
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
    } else if (
      scan.all(phrases("thinks|believes|pretending|pretend"), undefined, {
        start: Math.max(0, mention.start - 5),
        end: mention.start,
      })[0] &&
      next?.joint === "but"
    )
      mention.role = "aside";
    else if ((isRefused(clause, mention, isItem) && !scan.after(mention.end, daunts)) || takenBack)
      mention.role = "avoid";
    else if (clause.story && isBound(mention.role) && !scan.after(mention.end, pattern`[for|,] ${count} (days|nights)`))
      mention.role = "passing";
    else if (isKnown(mention) && isPartOfName(scan, mention))
      mention.role = mentions.some((other) => other !== mention && other.city && isBound(other.role))
        ? "aside"
        : "passing";
  }
}

export interface Route {
  /** Each city once, in order. */
  stops: Mention[];
  /** Refused, or seen on an earlier trip. */
  avoided: Mention[];
}

/** Settles where the trip starts and stays. Nearby towns and airports become things, for other wishes to be about. */
export async function readRoute(
  message: Message,
  lengths: Found<Stay>[],
  lastDay: string | null,
  dates: Span[],
): Promise<Route> {
  const { scan } = message;
  const mentions = await gatherMentions(message);
  settleRoles(message, mentions);
  // Beside the trip's dates, "a day in Toledo" is a day out.
  const stayed = lengths.filter(({ value }) => !lastDay || value.length > 1 || value.unit === "nights");
  if (!message.earlier) setDigressionsAside(message, mentions, [...stayed, ...dates]);
  const cities = mentions.filter(
    (each) => !each.airport && each.role !== "origin" && each.role !== "here" && each.role !== "aside",
  );
  const isTerminal = (each: Mention): boolean =>
    each.airport !== undefined &&
    (Boolean(message.earlier) ||
      (message.destination !== undefined && kmBetween(message.destination, each) < AIRPORT_KM) ||
      cities.some((city) => kmBetween(city, each) < AIRPORT_KM) ||
      (!each.city && each.role !== "origin" && !each.listed && cities.some(isKnown)));
  // "Milan, flying from Bergamo on Sunday".
  const isNearbyAirport = (each: Mention): boolean =>
    scan.before(each.start, pattern`(fly|flying|flight) [home|back|out] (from|of)`) !== undefined &&
    cities.some((city) => !samePlace(city, each) && kmBetween(city, each) < AIRPORT_KM / 2);
  const terminals = mentions.filter((each) => isTerminal(each) || isNearbyAirport(each));
  const others = mentions.filter((each) => !terminals.includes(each));
  // "Our flight from Paris to Rome" starts at one of the stays.
  for (const each of others)
    if (
      each.role === "origin" &&
      others.some((other) => other.start < each.start && isBound(other.role) && samePlace(other, each))
    )
      each.role = "aside";
  // "SEA-AMS".
  const [home] = others;
  if (home?.airport && !home.role && home.end === message.destination?.start) home.role = "origin";
  const origin = settleOrigin(scan, others);
  const stops = message.destination
    ? [message.destination]
    : keepStays(message, await chooseStops(scan, others, origin), others, lengths, lastDay);
  const isStop = (each: Mention): boolean =>
    stops.some((stop) => stop.start === each.start || (samePlace(stop, each) && each !== origin));
  message.origin = origin;
  message.stops = others
    .filter((each) => isStop(each) && !(each.role === "aside" && isPartOfName(scan, each)))
    .map((each) => stops.find(({ start }) => start === each.start) ?? each);
  if (message.stops.length === 0) message.stops = stops;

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
