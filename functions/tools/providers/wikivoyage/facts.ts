import { readPrice } from "../../catalog/listings/prose-price.ts";
import type { Sight } from "./sights.ts";
import { sentencesOf } from "./wikitext.ts";

// What a listing says in its text that belongs in a field.

type Told = Pick<Sight, "name" | "content" | "category" | "fields">;

const CLOSED =
  /\b(permanently closed|closed (permanently|indefinitely|down|for good|ufn|until further notice|for (renovations?|restoration|refurbishment|rebuilding))|temporarily closed|currently closed)\b/i;
/** The place itself, and not its tower or its café. */
const IT_IS = String.raw`\b(?:it|this|the (?:museum|building|gallery|site)(?: and \w+)?)(?:['’]s| is| are| remains| has been)(?: now| again| still| usually| currently)*`;
const STILL_CLOSED = new RegExp(
  String.raw`${IT_IS} closed (?:since \d{4}|until further notice|for (?:renovation|restoration|refurbishment|rebuilding))`,
  "i",
);
const NO_ENTRY = new RegExp(
  String.raw`(?<!but )${IT_IS} (?:closed|not open) to (?:the public|visitors)(?! on| during)|\byou can(?:['’]|no)t (?:visit|enter) the building|\b(?:interior|inside) is (?:closed|not open)(?! on| during)|^closed to the public`,
  "i",
);
const CHARGED =
  /(?<!\b(?:no|free|without) )\b(admission|entrance|entry|tickets?|adults?)\b[^.]{0,30}?(\d|\b(?<!\b(?:no|free of) )(fee|charge)\b)/i;
const COUNTS: Record<string, number> = {
  an: 1,
  one: 1,
  two: 2,
  "a couple of": 2,
  three: 3,
  "a few": 2.5,
  several: 3,
  four: 4,
};
const STAY = String.raw`\b(?:allow|spend|plan (?:on|for)|set aside|budget|needs?|(?:visit|tour)s? (?:\w+ )?(?:takes?|lasts?)|at least|takes(?=[^.;]{0,30} to (?:see|visit|explore)\b))\b[^.;\d]{0,30}?`;
const HOURS = new RegExp(
  String.raw`${STAY}(\d(?:\.5)?|\b(?:${Object.keys(COUNTS).join("|")}))(?: ?(?:-|–|to|or) ?\w+)? ?(?:hours?|hrs?)\b(?! (?:before|in advance|ahead|early|to get|by|drive|in (?:line|the queue)))`,
  "i",
);
const DAY = new RegExp(String.raw`${STAY}\b(?:half (?:a|the) day|half-day|(?:whole|full|entire|all) day)`, "i");
const MINUTES = { halfDay: 180, most: 240 };

export function isClosed(hours = "", content: string): boolean {
  return CLOSED.test(`${hours} ${content.slice(0, 160)}`) || /^closed\.?$/i.test(hours) || STILL_CLOSED.test(content);
}

export function isSeenFromOutside(content: string): boolean {
  return NO_ENTRY.test(content);
}

/** Whatever its name, the text opens by calling it so. */
export function isNationalMuseum(content: string): boolean {
  return /(?:\bthe|['’]s) national (museum|(art )?gallery)\b/.test(content.slice(0, 80));
}

/** "Museum of Clocks", and not a town's or a nation's museum of art or history. */
export function isOfOneSubject({ name, content }: Told): boolean {
  return (
    !isNationalMuseum(content) &&
    /\bmus[eé]/i.test(name) &&
    name.split(" ").length > 2 &&
    !/na[tcz]ional|ar(ch?|qu)(a?e|ae)olog|fine art|bellas|beaux|art gallery|of art\b/i.test(name)
  );
}

/** As OpenStreetMap's tags. A place whose text speaks of a price is not free, even if no price can be read. */
export function chargeTags(price: string, content: string): { charge?: string; fee?: string } {
  const listed = price ? readPrice(price) : undefined;
  if (listed && listed.high > 0) return { charge: price };
  const sentences = sentencesOf(content).map((sentence) => sentence.replace(/\.$/, ""));
  const written = sentences.find((sentence) => /\D/.test(sentence) && (readPrice(sentence)?.high ?? 0) > 0);
  if (written && (!listed || CHARGED.test(written))) return { charge: written };
  if (listed) return { charge: price };
  const free = /^free\b|\b(free (admission|entry|entrance)|(admission|entry|entrance) is free)\b/i;
  if (/\d/.test(price) || (CHARGED.test(content) && !free.test(content))) return { fee: "yes" };
  return {};
}

/** The time that the text says to allow. */
export function advisedMinutes(content: string): number | undefined {
  const count = HOURS.exec(content)?.[1]?.toLowerCase();
  if (count) return Math.min(MINUTES.most, 60 * (COUNTS[count] ?? Number(count)));
  return DAY.test(content) ? MINUTES.halfDay : undefined;
}

const SMALL =
  /\b(small(est)?|tiny|little|compact|(one|single|two)-room|birth ?place|(former|childhood) home|house where)\b/i;
/** Said of the place or of all that it holds, and not of one exhibit. */
const LARGE =
  /\b((vast|huge|enormous|massive|sprawling|largest|biggest|extensive)( [\w-]+){0,3} (museums?|galler(y|ies)|collections?|complex|site|grounds|palace|castle|fort(ress)?|citadel|gardens?|temple|walls?)|(this|an?) (\w+ ){0,2}complex|(palace|temple|monastery|fortress) complex|world heritage|unesco|\d+ (galleries|halls|rooms|hectares|acres)|\d\d[,.]000 (\w+ )?(objects|items|works|exhibits|artefacts|artifacts|pieces))\b/i;

const FOR_ITS_FRONT = /\bbest (seen|viewed|admired) from (the )?(street|outside)/i;
/** In characters. */
const TEXT = { brief: 250, usual: 400, long: 1200 };

export function sizeOf(sight: Told): "small" | "large" | undefined {
  const { name, content, category } = sight;
  if (SMALL.test(content.slice(0, 80)) || FOR_ITS_FRONT.test(content)) return "small";
  if (/museum|gallery/.test(category) && (content.length > TEXT.long || isNationalMuseum(content))) return "large";
  if (LARGE.test(content) || /\b(national|nacional|nazionale)\b/i.test(name)) return "large";
  return isOfOneSubject(sight) && content.length < TEXT.brief ? "small" : undefined;
}

/** A palace, a fort or a ruin with no hours, no price and a few lines is more often looked at than gone through. */
export function isBrieflyTold({ category, fields, content }: Told): boolean {
  return /palace|castle|ruins/.test(category) && !fields.hours && !fields.price && content.length < TEXT.usual;
}

/** The planner knows the crossings of its guides only, and would send a traveler to an island on foot. */
export function needsBoat(name: string, content: string): boolean {
  const island =
    /\b(islands?|islets?)\b/i.test(name) ||
    /\b(on|is|are) (an?|two|the) (\w+ )?(island|islet)/i.test(sentencesOf(content)[0] ?? "");
  return island && /\b(boats?|ferry|ferries)\b/i.test(content) && !/\b(bridge|causeway)\b/i.test(content);
}
