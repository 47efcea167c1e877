import { type Clause, wanting } from "../clauses/clause.ts";
import { isAside } from "../clauses/leftovers.ts";
import { isRefused } from "../clauses/polarity.ts";
import { either, lexicon, meaning, only, pattern, phrases, type Rule } from "../grammar/rules.ts";
import type { Found, Span } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { isEnglish } from "../lexicon/english.ts";
import { appointment } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { anyNameEnd, properNameEnd } from "../places/names.ts";
import type { Thing } from "../things/thing.ts";
import { hasClock, isTripsOwn } from "../when/moments.ts";
import { feature, level, stars, style } from "./stay-words.ts";

// A bed that the travelers have already, which the plan starts from and neither chooses nor charges.

export const bed = lexicon({
  hotel: "hotel|hotel's|room|rooms|accommodation|lodging|digs",
  hostel: "hostel|hostel's",
  apartment: "apartment|apartment's|rental|condo|vrbo|place",
  flat: "flat|flat's",
  Airbnb: "airbnb|airbnb's",
  guesthouse: "guesthouse|guest house|pension|b&b",
  ryokan: "ryokan",
  resort: "resort|all inclusive",
  villa: "villa",
  house: "machiya|holiday house|beach house",
  campsite: "campsite|camping|campground",
});

const WHERE = "in|at|near|near to|by|on|next to|close to|off|opposite|behind|around";
const WE_ARE = "we're|we are|i'm|i am|we'll be|i'll be|we will be";
const asHotel = (words: Rule<unknown>): typeof bed => meaning(words, () => "hotel" as const);

/** What stands before the place of a bed that is surely theirs. */
const surely = either(
  only(pattern`(our|my) {own|little|small|rented} ${bed} {,|which|is|right|just} (${WHERE}) [the]`),
  only(pattern`${bed} [,] [which] (is|are|booked|reserved) {already|booked|right|just} (${WHERE}) [the]`),
  only(pattern`(have|got|we've|i've|booked|rented|renting|reserved) … (a|an) ${bed} (${WHERE}) [the]`),
  only(pattern`(${WE_ARE}|staying|based|crashing|stand) (in|at|on) (a|an) ${bed} (${WHERE}) [the]`),
  only(pattern`(put me in|put us in|is putting us in) (a|an) ${bed} (${WHERE}) [the]`),
  asHotel(pattern`(lodge|lodging|bunking|residing|put up|we stay|we sleep|sleeping) [with sisters] (${WHERE}) [the]`),
);
/** These are also said of a hotel that is still to be found. */
const probably = either(
  only(pattern`${bed} (${WHERE}|:) [the]`),
  asHotel(pattern`(staying|based|base) [right|just] (${WHERE}|:) [the]`),
);
/** Said in one breath with the city or the dates: "Honolulu 20-25 January at a condo in Waikiki". */
const atABed = only(pattern`(at|in) (a|an) ${bed} (${WHERE}) [the]`);
const weAreAt = pattern`(${WE_ARE}) [all inclusive|on my own|on our own] (at|in|near|on) [the]`;
const downtown = phrases("downtown|in the centre|in the center|in the city centre|in the city center|centrally");
const seeking = either<unknown>(
  pattern`(a|an) … (hotel|hostel|apartment|airbnb|room|place) (that|with)`,
  pattern`with (a|an) ${feature}`,
  phrases(`find|recommend|suggest|book us|book me|pick|choose|ideally|preferably|maybe|perhaps|thinking|considering|if|
    whether|should|somewhere|worth|better|best|or|yet|no hotel|not booked|not yet|nothing|haven't booked`),
);

/** Whoever has the days fixed has mostly booked the bed too. */
export const hasFixedDates = ({ wishes }: Message): boolean =>
  wishes.some((wish) => wish.kind === "trip" && wish.start_date !== undefined);

interface Bed {
  words: Span;
  sort: string;
  /** The hotel's own name. */
  name?: string;
  near?: string;
}

function bedAt(message: Message, clause: Clause, place: Thing): Bed | undefined {
  const { scan } = message;
  const start = place.start - Number(/^(el|le|la)$/.test(scan.word(place.start - 1)));
  const end = Math.min(clause.end, Math.max(place.end, properNameEnd(scan, place.end)));
  const text = scan.text({ start, end });
  const before = <T>(rule: Rule<T>): Found<T> | undefined =>
    scan.before(start, rule) ?? scan.before(place.start + 1, rule);
  const named = scan.before(start, phrases("our|my")) && scan.after(place.end, bed);
  if (named && place.sort !== "hotel")
    return { words: { start: start - 1, end: named.end }, sort: named.value, near: scan.text(place) };
  const [placed, likely, here] = [before(atABed), before(probably), before(weAreAt)];
  const isOfTrip = clause.moments.some(({ end, value }) => end === placed?.start && isTripsOwn(value));
  const sure = before(surely) ?? (isOfTrip ? placed : undefined);
  const isOwnClause =
    here?.start === clause.start + Number(/^(and|but|so)$/.test(scan.word(clause.start))) &&
    !clause.has(appointment) &&
    !clause.moments.some(({ value }) => hasClock(value) || value.days) &&
    scan.word(end) !== "for";
  // "We are in Honolulu from 14 to 18 May, at the Hale Koa".
  const appended =
    scan.before(start, pattern`at the`) &&
    (scan.word(start - 3) === "," || clause.moments.some((each) => each.end === start - 2 && isTripsOwn(each.value))) &&
    end === clause.end &&
    (place.sort !== "sight" || place.area) &&
    !message.sentenceOf(clause).some((other) => other.has(appointment)) &&
    !place.airport
      ? message.stops.some(({ start }) => message.clauseAt(start)?.sentence === clause.sentence)
      : false;
  const isBare =
    likely && scan.word(likely.start) !== "place" && !scan.before(likely.start, phrases("a|an|some|one|two|any|for"));
  const isTheirs = likely && /['’]s$/.test(scan.tokens[likely.start]?.text ?? "");
  const cue = sure ?? (isOwnClause ? here : isTheirs || (isBare && hasFixedDates(message)) ? likely : undefined);
  if (!cue && !appended) return undefined;
  const words = { start: cue?.start ?? start - 2, end };
  if (
    cue &&
    !scan.isFree(cue.start) &&
    message.things.some((thing) => thing.start <= cue.start && thing.end > cue.start)
  )
    return undefined;
  const sort = (sure ?? likely)?.value ?? "hotel";
  const isAt = scan.before(start, place.sort === "name" ? pattern`at [the]` : pattern`at the`) && !place.area;
  const isLabelled = place.sort === "name" && scan.before(start, phrases("hotel :"));
  const isName = place.sort === "hotel" || isLabelled || (isAt && (!scan.after(words.start, bed) || appended));
  if (!isName) return place.sort === "restaurant" || place.airport ? undefined : { words, sort, near: text };
  // The other readers of beds know more of a hotel's name.
  if (cue !== here && !appended) return undefined;
  const district = message.thingsIn(clause).find((thing) => scan.before(thing.start, pattern`in [the]`)?.start === end);
  return {
    words: { ...words, end: district?.end ?? end },
    sort,
    name: place.sort === "hotel" && end === place.end ? place.name : text,
    near: district && scan.text(district),
  };
}

function bedDowntown(message: Message, clause: Clause): Bed | undefined {
  const found =
    clause.has(pattern`(staying|based|hotel is|hotel's|${WE_ARE}) ${downtown}`) ??
    message.scan.after(clause.start, pattern`[our|my] downtown ${bed}`);
  const near = found && (message.scan.words(found).includes("downtown") ? "downtown" : "the centre");
  return found && hasFixedDates(message) ? { words: found, sort: "hotel", near } : undefined;
}

/** "Accommodation is sorted in Asakusa", "hotel booked (Shinjuku)". */
function bedBooked(clause: Clause, places: Thing[]): Bed | undefined {
  const { scan } = clause;
  const found = clause.has(pattern`${bed} {is|are|all|already|:} (booked|sorted|reserved|arranged)`);
  if (!found || scan.word(found.start) === "place" || places.some(({ sort }) => sort === "hotel" || sort === "name"))
    return undefined;
  const place = places.find(({ start }) => start > found.end && start - found.end <= 3);
  return {
    words: { start: found.start, end: place?.end ?? found.end },
    sort: found.value[0],
    near: place && scan.text(place),
  };
}

/** A name in small letters, which only the words before it make one. */
function unlistedPlace(clause: Clause): Thing[] {
  const { scan } = clause;
  const start = clause.has(either(surely, probably))?.end ?? clause.end;
  const words = { start, end: Math.min(clause.end, anyNameEnd(scan, start)) };
  return scan.words(words).some((word) => word === "station" || !isEnglish(word))
    ? [{ ...words, name: scan.text(words), sort: "town" }]
    : [];
}

export function readSettledBed(message: Message, clause: Clause): void {
  const { scan } = message;
  if (isAside(clause) || clause.asks || clause.story) return;
  const places = [
    ...message.thingsIn(clause, "sight", "name", "town", "terminal", "hotel", "restaurant"),
    // Mumbai has a district called Fort.
    ...message
      .thingsIn(clause, "kind")
      .filter(({ start }) => start > clause.start && isCapitalised(scan.tokens[start])),
    ...unlistedPlace(clause),
  ];
  const found =
    places.reduce<Bed | undefined>((first, place) => first ?? bedAt(message, clause, place), undefined) ??
    bedDowntown(message, clause) ??
    bedBooked(clause, places);
  if (!found) return;
  const { words, sort, name, near } = found;
  const isOwned = /^(our|my)$/.test(scan.word(words.start));
  const leadUp = { start: clause.start, end: words.start };
  const isWished =
    clause.has(seeking) ??
    scan.has(wanting, leadUp) ??
    clause.has(either<unknown>(stars, phrases("please"))) ??
    scan.before(words.start, either<unknown>(level, style));
  const isOfOthers = clause.who === "other" && scan.before(words.start, pattern`(is|are|he's|she's|they're) [all]`);
  if (!isOwned && (isWished || isOfOthers || isRefused(clause, words))) return;
  for (const thing of message.thingsIn(words)) thing.used = true;
  // "Back at our hotel by 8" is still to be read as the day's end.
  if (!isOwned) scan.claim(words);
  const cities = new Set(message.stops.map((stop) => stop.name));
  const city = cities.size > 1 ? message.stops.find((stop) => clause.holds(stop))?.name : undefined;
  message.add(words, {
    kind: "stay",
    what: { name: name ?? `Your ${sort}` },
    near: near && !(near === "station" && cities.size > 1 && !city) ? { name: near } : undefined,
    city,
  });
}
