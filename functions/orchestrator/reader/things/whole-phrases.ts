import { stems } from "../../../../shared/wishes/theme-words.ts";
import type { Clause } from "../clauses/clause.ts";
import { phraseStart } from "../clauses/nominals.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { head, mass, PRAISE, trade } from "../lexicon/nouns.ts";
import { interest } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import { nounPhrases } from "./noun-phrases.ts";
import { type Thing, TO_DO } from "./thing.ts";

// "Fashion museum" is one thing to see, and neither fashion nor any museum.

const anyHead = either<unknown>(head, trade, mass, interest);
const PERFORMANCE = /\b(concert|play|opera|ballet|show|performance|gig|musical|recital|cabaret)s?$/i;
const ADJECTIVE =
  /(?<!part)y$|(ed|ous|ive|al|ing|ful|ic|steep|hard|tough|rough|late|loud|high|large|more|picture|deep|hot)$/;
const isPossessive = (text = ""): boolean => /['’]s?$/i.test(text);

/** As typed, but for the city's own name and the capital that opens a sentence. */
function wordsOf({ scan, stops }: Message, { start, end }: Span): string {
  const town = stops.find((stop) => stop.start > start && stop.end < end);
  const text = town
    ? `${scan.text({ start, end: town.start })} ${scan.text({ start: town.end, end })}`
    : scan.text({ start, end });
  return endsSentence(scan.tokens[start - 1]) || text === text.toUpperCase() ? text.toLowerCase() : text;
}

/** Puts one thing in place of all that lie in the span. */
export function mergeThings(message: Message, span: Span, thing: Omit<Thing, keyof Span>): void {
  const inside = message.thingsIn(span, ...TO_DO);
  message.things = [
    ...message.things.filter((each) => !inside.includes(each)),
    { ...thing, start: span.start, end: span.end },
  ].sort((a, b) => a.start - b.start);
  message.scan.claim(span);
}

/** What to do that the words name: a subject if they are a plural or have no count, and else one place or outing. */
export function phraseThing(message: Message, span: Span): Omit<Thing, keyof Span> {
  const { scan } = message;
  const name = wordsOf(message, span);
  const plural = /[^su'’]s$/i.test(name);
  return { name, sort: "experience", plural, subject: plural || scan.before(span.end, mass) !== undefined };
}

/** "The Chora mosaics" are the Chora, "Schönbrunn zoo" is a sight of its own, and "Gion Matsuri" is not Gion. */
function joinToSight(message: Message, run: Span, things: Thing[], sight: Thing): void {
  const { scan, cityWords } = message;
  const next = scan.tokens[sight.end];
  const words = wordsOf(message, run);
  const owns = isPossessive(scan.tokens[sight.end - 1]?.text) && things.some((each) => each.start === sight.end);
  const isOuting = things.some(({ sort, start }) => sort === "experience" && start >= sight.end);
  const tellsMore = stems(scan.text({ start: sight.end, end: run.end })).some((word) => word !== "tour");
  const isOne = !sight.subject || /^\p{Lu}/u.test(sight.name);
  const own =
    isOne &&
    (tellsMore || run.start < sight.start) &&
    (isPossessive(scan.tokens[sight.end - 1]?.text) || !phraseThing(message, run).subject) &&
    cityWords.sightFor(words);
  if (sight.subject && cityWords.knows(words)) mergeThings(message, run, phraseThing(message, run));
  else if (own) mergeThings(message, run, { name: own, sort: "sight" });
  else if (owns || things.filter(({ sort, name }) => sort === "sight" && name !== name.toLowerCase()).length > 1)
    return;
  else if (sight.subject && isOuting && tellsMore) mergeThings(message, run, phraseThing(message, run));
  else if (sight.area && sight.end < run.end && isCapitalised(next) && next?.text !== next?.text.toUpperCase())
    mergeThings(message, run, { name: scan.text(run), sort: "name" });
  // What goes on to an object is a verb: "the Borghese holds no appeal".
  else if (!sight.area && !scan.after(run.end, phrases("no|a|an|the|us|me|my|our|him|her")))
    mergeThings(message, { start: sight.start, end: run.end }, sight);
}

function joinWords(message: Message, clause: Clause, run: Span, things: Thing[]): void {
  const { scan, cityWords } = message;
  const last = things.at(-1);
  const whole = { ...run };
  const isHeaded = (): boolean =>
    (last?.end === whole.end && last.sort !== "town") || !!scan.before(whole.end, anyHead);
  while (whole.end > whole.start && !isHeaded() && !(last && cityWords.knows(wordsOf(message, whole)))) whole.end--;
  const headStart = last?.end === whole.end ? last.start : (scan.before(whole.end, anyHead)?.start ?? whole.end - 1);
  if (
    headStart <= whole.start ||
    (stems(scan.text({ ...whole, end: headStart })).length === 0 && message.polarity(clause, whole) === "refused")
  )
    return;
  const tails = Array.from({ length: headStart - whole.start }, (_, less) => ({ ...whole, start: whole.start + less }));
  const known = tails.find(
    (tail) =>
      !things.some(({ start, end }) => start < tail.start && end > tail.start) &&
      cityWords.knows(wordsOf(message, tail)),
  );
  const sight = cityWords.sightFor(wordsOf(message, whole));
  const thing = phraseThing(message, known ?? whole);
  const modifier = phraseThing(message, { start: whole.start, end: headStart });
  const isNamed =
    (things[0]?.sort === "name" && things[0].start === whole.start) ||
    (isCapitalised(scan.tokens[whole.start]) &&
      !isCapitalised(scan.tokens[whole.end - 1]) &&
      !endsSentence(scan.tokens[whole.start - 1]) &&
      scan.word(whole.start - 1) !== ":");
  const isThe = !thing.subject && scan.word(phraseStart(clause, whole.start) - 1) === "the";
  if (sight && (isThe || (isNamed && known?.start !== whole.start)) && !thing.subject)
    mergeThings(message, whole, { name: sight, sort: "sight" });
  else if (known) mergeThings(message, whole, thing);
  // "No steep hikes" is safest as no hikes, but "no party boats" leaves the ferries.
  else if (message.polarity(clause, whole) === "refused") {
    if (!ADJECTIVE.test(modifier.name)) mergeThings(message, whole, thing);
  } else if (cityWords.isTheme(modifier.name) && modifier.name !== "sunset") mergeThings(message, whole, thing);
  else if (isNamed && last?.sort === "name" && last.end === whole.end) return;
  else if (isNamed && !thing.subject) mergeThings(message, whole, { name: scan.text(whole), sort: "name" });
  // An adjective that the city's guide does not use leaves the kind or the interest as it is: "odd churches".
  else if (
    isNamed ||
    isThe ||
    things.length > 1 ||
    scan.before(whole.end, trade) ||
    (last?.end === whole.end ? last.sort === "experience" : !scan.before(whole.end, interest) && !thing.subject)
  )
    mergeThings(message, whole, thing);
}

/** A synagogue is not any place of worship, nor a botanical garden any garden. */
function keepOwnWord(message: Message, clause: Clause, kind: Thing): void {
  const own = phraseThing(message, kind);
  const wider = { start: kind.start - 1, end: kind.end };
  const described = phraseThing(message, wider);
  // "The major basilicas".
  if (
    PRAISE.has(message.scan.word(wider.start)) &&
    stems(described.name).length > stems(own.name).length &&
    message.cityWords.isTheme(described.name)
  ) {
    mergeThings(message, wider, described);
    return;
  }
  // "The cathedral" is the city's own.
  const isTheOne = message.scan.word(kind.start - 1) === "the" && /^(cathedral|castle|aquarium)$/.test(own.name);
  const sight = isTheOne && message.cityWords.sights.find(({ name }) => name.toLowerCase().includes(own.name));
  if (sight) {
    mergeThings(message, kind, { name: sight.name, sort: "sight" });
    return;
  }
  const isNarrower =
    stems(own.name).join() !== stems(kind.name).join() &&
    !/^(famous sights|crowds|day trips|indoors|outdoors|heights|underground places|beaches|viewpoints)$/.test(
      kind.name,
    ) &&
    (message.cityWords.isTheme(own.name) || /^art (museum|galler)|^(night ?)?club$/i.test(own.name));
  if (isNarrower && message.polarity(clause, kind) !== "refused") mergeThings(message, kind, own);
}

const placing = pattern`[night|evening] (at|in|on|inside|around) [the]`;

/** In "the Vermeers at the Rijksmuseum" and "a concert at the Palau" there is one place to go. */
function joinToPlace(message: Message, clause: Clause, place: Thing): void {
  const { scan, cityWords } = message;
  const link = scan.before(place.start, placing);
  const run = link && nounPhrases(message, clause).find(({ end }) => end === link.start);
  if (!run || !message.things.includes(place) || message.polarity(clause, place) === "refused") return;
  const [thing] = message.thingsIn(run, ...TO_DO);
  const words = thing?.name ?? scan.text(run);
  if (thing?.sort === "sight" && !thing.subject && !place.area) return;
  // "Siza's pools at Leça" says where they are.
  if (thing?.sort === "sight" && stems(place.name).every((word) => stems(thing.name).includes(word))) place.used = true;
  const isOne = stems(words).length > 0 && !(place.area && (thing?.subject || /s$|shopping$/.test(words)));
  const own = isOne ? cityWords.sightFor(`${words} ${scan.text(place)}`) : undefined;
  const isInside = !place.area && !place.subject && scan.all(phrases("at|inside"), undefined, link).length > 0;
  if (!own && !isInside) return;
  if (clause.moments.some(({ start, end, value }) => value.days && start >= run.start && end <= place.start)) return;
  const span = { start: run.start, end: place.end };
  const name = own ?? place.name;
  const moments = clause.moments.filter(({ start }) => start >= span.start && start < span.end);
  mergeThings(message, span, { name, sort: "sight", staged: PERFORMANCE.test(words) });
  for (const moment of moments) scan.release(moment);
}

/** "Where Schubert lived" is his house, and not his grave. */
function lookForHomes(message: Message, clause: Clause): void {
  const { scan } = message;
  const list = [...clause.chain(), ...(clause.next?.lead === clause ? [clause.next] : [])];
  if (
    !list.some((each) => each.has(phrases("lived|was born|were born"))) ||
    !list.some((each) => each.has(phrases("where")))
  )
    return;
  for (const person of message.thingsIn(clause, "sight").filter(({ subject }) => subject)) {
    const homes = ["house", "apartment", "birthplace", "museum"].map((home) =>
      `${scan.text(person)} ${home}`.toLowerCase(),
    );
    const own = message.cityWords.sights.find(({ name }) =>
      homes.some((home) => home.split(" ").every((word) => name.toLowerCase().includes(word))),
    );
    if (own) Object.assign(person, { name: own.name, subject: undefined });
  }
}

/** Makes one thing of each noun phrase, where the readers of names, kinds and interests would each take a part. */
export function joinPhrases(message: Message, clause: Clause): void {
  const { scan } = message;
  if (scan.foreign) return;
  for (const run of nounPhrases(message, clause)) {
    const things = message.thingsIn(run, ...TO_DO);
    const sight = things.find(({ sort }) => sort === "sight");
    if (things.some(({ name }) => name === "temple food"))
      mergeThings(message, run, { name: "temple food", sort: "experience" });
    if (
      things.some(({ name }) => name === "temple food") ||
      run.end - run.start < 2 ||
      (things[0]?.start === run.start && things[0].end === run.end)
    )
      continue;
    const moments = message.moments(clause);
    if (sight) joinToSight(message, run, things, sight);
    else joinWords(message, clause, run, things);
    for (const moment of moments) scan.release(moment);
  }
  // "Flamenco, both a performance and a class".
  const subject =
    clause.has(phrases("both")) && clause.lead && message.things.findLast(({ end }) => end === clause.lead?.end);
  for (const thing of subject && subject.name === subject.name.toLowerCase() ? message.thingsIn(clause) : [])
    if (subject && /^(class|lesson|workshop|show|performance)$/.test(thing.name))
      Object.assign(thing, { name: `${subject.name} ${thing.name}`, sort: "experience", subject: false });
  lookForHomes(message, clause);
  for (const kind of message.thingsIn(clause, "kind")) keepOwnWord(message, clause, kind);
  for (const place of message.thingsIn(clause, "sight")) joinToPlace(message, clause, place);
}
