import { qualifyingRegions } from "../../../../shared/gazetteer/regions.ts";
import { count } from "../grammar/numbers.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Scan } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { ALSO_WORDS } from "../lexicon/ordinary-words.ts";
import { topic } from "../lexicon/tastes.ts";
import { type Role, roleAfter, roleCue } from "./cues.ts";
import { isDistrictOf } from "./districts.ts";
import { airportAt, identify, knownAt, type Place, qualified } from "./known.ts";
import { anyNameEnd, hasLandmarkWord, properNameEnd } from "./names.ts";

interface Context {
  role: Role | undefined;
  /** It continues a list, and has its role from that. */
  listed: boolean;
}
export type Mention = Place &
  Context & {
    /** How strongly the words around it tie it to this trip. */
    ties?: number;
  };

const listJoint = pattern`[⟩] (,|in ,|in /|in and|and|+|/|>|→|or|nor|, and|, or|then|, then|and then|and after|and later|and next|, after that|-|¶ -|⟨|plus|, plus|as well as|followed by) [the|also|maybe]`;
const expectsPlace = phrases("in|to|from|visit|visiting|:|→|and|then|leaving|for|around|explore|,");
const feast = pattern`(christmas|easter) (market|markets|lights|holidays|break|week|weekend)`;
const TOWN_ENDINGS = phrases("beach|falls|springs|city|island|islands|valley|heights|lake|harbor|harbour|bay");

/** Whether "nice" or "Turkey" is a place here. */
function standsAsPlace(scan: Scan, place: Place, listed: boolean): boolean {
  const token = scan.tokens[place.start];
  if (place.end > place.start + 1 || !ALSO_WORDS.has(token?.word ?? "")) return true;
  if (token?.word === "us") return token.text === "US" && scan.word(place.start - 1) !== "of";
  if (token?.word === "split" && scan.word(place.end) === ":" && place.start > 3) return false;
  const opensSentence = endsSentence(scan.tokens[place.start - 1]);
  const describes = anyNameEnd(scan, place.end) > place.end && !knownAt(scan, place.end);
  if (token?.word === "mediterranean") return scan.word(place.start - 1) === "the" && !describes;
  if (isCapitalised(token))
    return !opensSentence || !(describes || scan.after(place.end, pattern`${count} (star|stars)`));
  if (
    scan.after(place.end, phrases("the|it|between|a|hotel|place|to|if|and easy|and slow|and quiet|up")) ||
    scan.after(place.end, pattern`${count} (star|stars)`)
  )
    return false;
  if (token && token.word.length === 2 && scan.after(place.end, pattern`[for] ${count} (days|nights)`)) return true;
  if (scan.before(place.start, phrases("be|is|somewhere|something|really|very|a"))) return false;
  return !describes && (listed || opensSentence || scan.before(place.start, expectsPlace) !== undefined);
}

/** A name that the short list lacks: capitalised, or in any case where the words before demand a name. */
function unlistedAt(scan: Scan, start: number, { role, listed }: Context): Place | undefined {
  if (/^(the|of)$/.test(scan.word(start)) || scan.after(start, feast)) return undefined;
  const afterArticle = scan.word(start - 1) === "the";
  const proper = properNameEnd(scan, start);
  const announced = role === "sight" || ((role === "visit" || role === "avoid") && afterArticle);
  const end = proper === start && announced ? anyNameEnd(scan, start) : proper;
  if (end === start || scan.after(start, topic)?.end === end) return undefined;
  const aKind = scan.after(start, topic) || (scan.before(end, topic) && scan.word(end - 1).endsWith("s"));
  const newClause = listed && scan.word(start - 1) === "," && !hasLandmarkWord(scan, { start, end });
  if (proper === start && (aKind || newClause)) return undefined;
  return { start, end, name: scan.text({ start, end }) };
}

/** "Tokyo Tower" is a sight and "La Crosse" a town, though each starts with a city's name. */
async function longerName(scan: Scan, known: Place, unlisted: Place, { role }: Context): Promise<Place | undefined> {
  const rest = { start: known.end, end: unlisted.end };
  if (rest.end <= rest.start || qualifyingRegions(scan.text(rest)).length > 0) return undefined;
  if (role === "sight" || (role && hasLandmarkWord(scan, rest))) return unlisted;
  const mayBeTown = ALSO_WORDS.has(scan.word(known.start)) || scan.after(known.end, TOWN_ENDINGS);
  if (!mayBeTown) return undefined;
  return (
    (await identify(scan, unlisted)) ??
    (scan.after(known.end, phrases("island|city")) && { ...known, end: known.end + 1 })
  );
}

async function asTown(scan: Scan, unlisted: Place, listed: boolean): Promise<Place> {
  for (let split = unlisted.start + 1; split < unlisted.end; split++) {
    if (qualifyingRegions(scan.text({ start: split, end: unlisted.end })).length === 0) continue;
    const town = await qualified(scan, { ...unlisted, end: split }, listed);
    if (town.city) return town;
  }
  return qualified(scan, unlisted, listed);
}

async function placeAt(scan: Scan, start: number, context: Context): Promise<Place | undefined> {
  const { role, listed } = context;
  const known = knownAt(scan, start);
  const unlisted = unlistedAt(scan, start, context);
  // A word run on to a known name, as in "Rome Itinerary", is no further place.
  if (!known && listed && scan.tokens[start - 1]?.kind === "word" && isCapitalised(scan.tokens[start - 1]))
    return airportAt(scan, start, role);
  const airport = await airportAt(scan, start, role);
  if (airport && airport.end > (known?.end ?? start)) return airport;
  const longer = known && unlisted && (await longerName(scan, known, unlisted, context));
  if (longer) return longer;
  if (known && standsAsPlace(scan, known, listed)) return qualified(scan, known, listed);
  if (!unlisted) return undefined;
  // In "Romantic Paris" the known name is read next.
  const last = [start + 1, unlisted.end - 2, unlisted.end - 1]
    .map((at) => (at > start ? knownAt(scan, at) : undefined))
    .find((inner) => inner?.end === unlisted.end);
  const isOfCity = last?.city && scan.word(last.start - 1) === "of" && !isCapitalised(scan.tokens[start]);
  if (!isOfCity && hasLandmarkWord(scan, unlisted)) return unlisted;
  if (last && (isOfCity || scan.after(start, topic) || (last.city && role !== "sight" && role !== "visit")))
    return undefined;
  if (role) return role === "origin" || role === "destination" ? asTown(scan, unlisted, listed) : unlisted;
  // "Uji, Japan" is a town with no cue before it.
  const town = scan.word(unlisted.end) === "," ? await qualified(scan, unlisted, listed) : unlisted;
  if (town.city) return town;
  const joint = scan.after(unlisted.end, phrases("and|+|then|to|→"));
  const opensList = joint && knownAt(scan, joint.end)?.city && !scan.word(unlisted.end - 1).endsWith("ing");
  return opensList ? unlisted : undefined;
}

function inheritedRole(scan: Scan, start: number, previous: Mention): Role | undefined {
  // "From Boston, Rome in May" has one origin, and "not Paris, Rome" refuses only Paris.
  if (["origin", "aside", "here", "passing"].includes(previous.role ?? "")) return undefined;
  const contrasts =
    previous.role === "avoid" && scan.word(start - 1) === "," && scan.word(previous.start - 1) === "not";
  return contrasts ? undefined : (previous.role ?? "destination");
}

function contextAt(scan: Scan, start: number, previous: Mention | undefined): Context {
  const cued = scan.before(start, roleCue)?.value;
  const joined =
    previous && (previous.end === start || listJoint(scan.tokens, previous.end).some(({ end }) => end === start));
  // The second "to" of "Rome to Florence to Venice".
  const chained =
    previous?.end === start - 1 && scan.word(start - 1) === "to" && scan.word(previous.start - 1) === "to";
  const first =
    previous?.end === start - 1 &&
    scan.word(start - 1) === "to" &&
    scan.before(previous.start, phrases("trip from")) &&
    (scan.all(phrases("to"), undefined, { start, end: start + 3 }).length > 0 ||
      scan.before(previous.start, phrases("road trip from|rail trip from")));
  const listed =
    chained || Boolean(first) || (Boolean(joined) && (!cued || scan.before(start, phrases("then|>|→")) !== undefined));

  const inherited = previous && joined ? inheritedRole(scan, start, previous) : undefined;
  return { role: cued ?? inherited ?? scan.after(properNameEnd(scan, start), roleAfter)?.value, listed };
}

/** In "Brooklyn, New York" the second name is the city, and not only the state. */
function withoutItsCity(scan: Scan, place: Place): Place {
  const comma = place.start + scan.words(place).indexOf(",");
  const city = comma > place.start ? knownAt(scan, comma + 1) : undefined;
  return city && isDistrictOf(place, city)
    ? { ...place, end: comma, name: scan.text({ start: place.start, end: comma }) }
    : place;
}

/** Every name of a place, in order, with the role that its surroundings give it. */
export async function findMentions(scan: Scan): Promise<Mention[]> {
  const mentions: Mention[] = [];
  for (let start = 0; start < scan.tokens.length; start++) {
    if (scan.tokens[start]?.kind !== "word" || !scan.isFree(start)) continue;
    const context = contextAt(scan, start, mentions.at(-1));
    const found = await placeAt(scan, start, context);
    if (!found) continue;
    const place = withoutItsCity(scan, found);
    mentions.push({ ...place, ...context, role: scan.after(place.end, roleAfter)?.value ?? context.role });
    start = place.end - 1;
  }
  return mentions;
}
