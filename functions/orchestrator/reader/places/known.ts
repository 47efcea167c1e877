import { LRUCache } from "lru-cache";
import { airportByCode } from "../../../../shared/gazetteer/airports.ts";
import { findCity } from "../../../../shared/gazetteer/cities.ts";
import {
  findMistypedRegion,
  findRegion,
  qualifyingRegions,
  type Region,
  regionQualifies,
} from "../../../../shared/gazetteer/regions.ts";
import { type City, isFavourite, mistypedCities, wellKnownCities } from "../../../../shared/gazetteer/well-known.ts";
import { lexicon, phrases } from "../grammar/rules.ts";
import type { Scan, Span } from "../grammar/scan.ts";
import { isCommon } from "../lexicon/english.ts";
import { FUNCTION_WORDS, NAME_JOINTS } from "../lexicon/ordinary-words.ts";
import type { Role } from "./cues.ts";

export interface Place extends Span {
  name: string;
  city?: City;
  region?: Region;
  airport?: string;
  /** The name is not what was typed, but what was probably meant. */
  mended?: boolean;
}

export const isKnown = ({ city, region, airport }: Place): boolean => Boolean(city ?? region ?? airport);

const LONGEST_KNOWN_NAME = 5;

const nickname = lexicon({
  Barcelona: "barca|barna|bcn",
  Bangkok: "bkk",
  London: "ldn",
  "New York": "big apple",
  Rome: "eternal city",
  "San Francisco": "san fran|frisco|sanfran",
  "Mexico City": "cdmx",
});
const matchDay = phrases("game|match|tickets|fan|fans|shirt|play|playing|stadium|vs");

/** The longest well-known city or region that starts here. */
export function knownAt(scan: Scan, start: number): Place | undefined {
  let last = start;
  while (
    last < start + LONGEST_KNOWN_NAME &&
    scan.tokens[last]?.kind === "word" &&
    !scan.tokens[last]?.glossed &&
    scan.isFree(last)
  )
    last++;
  for (let end = last; end > start; end--) {
    const typed = scan.text({ start, end });
    const text =
      scan
        .all(nickname, undefined, { start, end })
        .find((found) => found.start === start && found.end === end && !scan.after(end, matchDay))?.value ?? typed;
    const { city, region } = lookUp(text);
    const name = city?.name ?? region?.name;
    // To a traveler the Vatican is a sight of Rome.
    if (name && name !== "Vatican City") return { start, end, name, city, region };
  }
  return undefined;
}

/** "Portland OR" has a qualifier; "Portland or" has none. */
function isOrdinaryWord(scan: Scan, span: Span): boolean {
  const text = scan.text(span);
  if (text.length > 3) return false;
  const inCapitals =
    text === text.toUpperCase() && /\p{Ll}/u.test(scan.text({ start: 0, end: Math.min(span.end, 30) }));
  const word = scan.word(span.start);
  return !inCapitals && (FUNCTION_WORDS.has(word) || NAME_JOINTS.has(word) || ["n", "w", "pm", "to"].includes(word));
}

/** Extends a name over the state or country that follows it: "Paris, Texas", "Portland OR". */
export async function qualified(scan: Scan, place: Place, listed: boolean): Promise<Place> {
  if (place.region && !place.city) return place;
  const start = place.end + Number([",", "⟨", "in"].includes(scan.word(place.end)));
  if (scan.tokens[start]?.kind !== "word") return place;
  for (let end = start + 3; end > start; end--) {
    if (!scan.isFree(start, end) || scan.tokens[end - 1]?.kind !== "word") continue;
    const text = scan.text({ start, end });
    const regions = qualifyingRegions(text);
    if (regions.length === 0 || isOrdinaryWord(scan, { start, end }) || (knownAt(scan, start)?.end ?? 0) > end)
      continue;
    const within = (city: City): Region | undefined => regions.find((region) => regionQualifies(region, city));
    const typed = scan.text(place);
    // In "Austin, Washington, Orlando" each name is a city.
    const inList = wellKnownCities(text).length > 0 && text.length > 2 && (listed || scan.word(end) === ",");
    const city = wellKnownCities(typed).find(within) ?? (inList ? null : await findCity(`${typed}, ${text}`));
    const region = city && within(city);
    if (city && region) return { start: place.start, end, city, name: `${city.name}, ${region.name}` };
  }
  return place;
}

const airportName = lexicon({
  LHR: "heathrow|london heathrow",
  LGW: "gatwick|london gatwick",
  STN: "stansted|london stansted",
  CDG: "charles de gaulle",
  ORY: "orly",
  AMS: "schiphol",
  FCO: "fiumicino",
  MXP: "malpensa",
  ORD: "o'hare|chicago o'hare",
  LGA: "laguardia|la guardia",
  IAD: "dulles",
  SEA: "seatac|sea tac",
  HND: "haneda",
  SIN: "changi",
  LTN: "luton airport",
  CIA: "ciampino",
  LIN: "linate",
  BVA: "beauvais",
  BCN: "el prat",
  MAD: "barajas",
  SAW: "sabiha gokcen|sabiha",
  BKK: "suvarnabhumi",
  DMK: "don mueang|don muang",
  KIX: "kansai airport",
});

async function codeAt(scan: Scan, start: number, role: Role | undefined): Promise<string | undefined> {
  const { text = "", word = "" } = scan.tokens[start] ?? {};
  if (!/^[a-z]{3}$/i.test(text) || scan.tokens[start]?.glossed || FUNCTION_WORDS.has(word) || word === "the")
    return undefined;
  const paired = (at: number): boolean =>
    /^[a-z]{3}(-| ?(to|->|→|>) ?)[a-z]{3}$/i.test(
      scan.text({ start: at, end: at + (scan.word(at + 1).length === 3 ? 2 : 3) }),
    );
  const inPair = paired(start) || (start > 0 && paired(start - 1)) || (start > 1 && paired(start - 2));
  if (text === text.toUpperCase())
    return role ||
      inPair ||
      scan.before(start, phrases("arrive|arriving|land|landing|depart|fly")) ||
      scan.after(start + 1, phrases("to|→|-|>"))
      ? word
      : undefined;
  // In lower case, or with one capital, most codes are words: "sea", "San".
  const heads = start === 0 && !scan.isFree(1);
  const expected =
    role === "origin" || inPair || heads || scan.before(start, phrases("fly to|flying to|flight to|into|→"));
  return expected &&
    text === word &&
    (inPair || word === "lax" || !isCommon(word)) &&
    (await airportByCode(word))?.large
    ? word
    : undefined;
}

export async function airportAt(scan: Scan, start: number, role: Role | undefined): Promise<Place | undefined> {
  const named = scan.after(start, airportName);
  const airport = await airportByCode(named?.value ?? (await codeAt(scan, start, role)) ?? "");
  if (!airport) return undefined;
  const name = airport.city.split(/[,(/]/)[0]?.trim() || airport.code;
  return { start, end: named?.end ?? start + 1, name, airport: airport.code, city: wellKnownCities(name)[0] };
}

export function mistyped(scan: Scan, span: Span): Place | undefined {
  const [city] = mistypedCities(scan.text(span));
  if (city && isFavourite(city)) return { ...span, name: city.name, city, mended: true };
  const region = findMistypedRegion(scan.text(span));
  return region ? { ...span, name: region.name, region, mended: true } : undefined;
}

/** Asks the whole gazetteer about a name that the short list lacks. */
export async function identify(scan: Scan, { start, end }: Span): Promise<Place | undefined> {
  const text = scan.text({ start, end });
  const city = await findCity(text);
  const mended = mistypedCities(text).some(({ name }) => name === city?.name);
  const found = city ? { start, end, name: city.name, city, mended } : undefined;
  return found && !mended ? found : (mistyped(scan, { start, end }) ?? found);
}

/** Several readers ask about the same words, each from every token on. */
const lookedUp = new LRUCache<string, Pick<Place, "city" | "region">>({ max: 2000 });

function lookUp(text: string): Pick<Place, "city" | "region"> {
  let known = lookedUp.get(text);
  if (!known) {
    // "Lisbon's hills".
    const [city = wellKnownCities(text.replace(/['’]s$/, "")).find(isFavourite)] = wellKnownCities(text);
    known = { city, region: findRegion(text) ?? undefined };
    lookedUp.set(text, known);
  }
  return known;
}
