import { foldName } from "../../../../shared/gazetteer/names.ts";
import { CATEGORIES } from "../../../../shared/trip/vocabulary.ts";
import { namesAgree } from "../../../../shared/wishes/in-plan.ts";
import type { KnownName } from "../../../../shared/wishes/reading.ts";
import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { isCommon, isEnglish } from "../lexicon/english.ts";
import { appointment, mealWord } from "../lexicon/occasions.ts";
import { FUNCTION_WORDS, LANDMARK_WORDS, NAME_JOINTS } from "../lexicon/ordinary-words.ts";
import { PLANNING_WORDS } from "../lexicon/small-talk.ts";
import { mode } from "../lexicon/tastes.ts";
import { kindOfPlace } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import {
  dropPresentDay,
  resolveAddedDay,
  resolveDaysBeyond,
  resolveDaysBySight,
  resolveThatDay,
  resolveVacatedDay,
} from "./day-references.ts";
import { type PlannedStop, planDays, stopOf, stopsOn, wasAsked } from "./planned.ts";
import { locator, pointAt, resolvePositions, resolveSomeStops } from "./positions.ts";

// A follow-up names things by where the plan has them: "the tower", "the last stop on Friday", "the Louvre day".

const ALSO_CALLED: Record<string, string[]> = {
  boat: ["cruise", "boat"],
  cathedral: ["cathedral", "duomo"],
  church: ["church", "basilica", "cathedral"],
  gardens: ["garden", "gardens"],
  garden: ["garden", "gardens"],
  shrine: ["shrine", "temple"],
  house: ["house", "casa", "huis", "haus"],
  stadium: ["stadium", "camp", "arena"],
};
const NO_SIGHT =
  /^(hotel|station|street|city|town|centre|center|airport|line|view|art|world|night|day|walk|quarter|pool)$/;
const ELSEWHERE = phrases("of|pass|card|district|area|ones|day trip");

const hasWord = (name: string, word: string): boolean => foldName(name).split(" ").includes(word);

/** Points at a stop, and notes it if none of its names has the word by which it was called. */
function guessAt(message: Message, words: Span, { place }: PlannedStop): void {
  const own = foldName([place.name, ...(place.aliases ?? [])].join(" "));
  pointAt(message, words, place.name);
  const thing = message.things.find(({ start }) => start === words.start);
  if (thing) thing.guessed = !own.includes(stem(message.scan.word(words.start)));
}

function calledSo(message: Message, word: string, stops: PlannedStop[]): PlannedStop[] {
  const words = ALSO_CALLED[word] ?? [word];
  const isNoun = LANDMARK_WORDS.has(word) || word in ALSO_CALLED || word === "cruise" || word === "aquarium";

  const isKind = CATEGORIES.some((each) => each === word && each !== "other");
  const merit = (stop: PlannedStop): number => {
    const name = foldName(stop.place.name).split(" ");
    const asked = wasAsked(message, stop);
    const named =
      isNoun || isKind
        ? words.some((each) => name.includes(each))
        : asked &&
          (isCommon(word)
            ? word.length > 3 && name.at(-1) === word
            : name.some((part) => part === word || (word.length > 3 && !isEnglish(word) && part.startsWith(word))) &&
              !NAME_JOINTS.has(word) &&
              !planDays(message).some(({ city }) => foldName(city).includes(word)));

    // A tower that is filed as a castle is not "the castle".
    if (!named && (!words.includes(stop.place.category) || name.some((part) => /^(tower|bridge|aquarium)$/.test(part))))
      return 0;
    const spoken = message.things.some((thing) => stopOf(message, thing)?.place.id === stop.place.id);
    return 1 + 100 * Number(asked) + 50 * Number(spoken) + 20 * Number(named) + (stop.place.renown ?? 0);
  };
  return stops.filter((stop) => merit(stop) > 0).sort((a, b) => merit(b) - merit(a));
}

/** "The tower" is the plan's tower: the one that was asked for, or the one on the day named, or the best known. */
function resolveShortNames(message: Message, clause: Clause, names: KnownName[]): void {
  const { scan } = message;
  for (let at = clause.start; at < clause.end; at++) {
    const word = scan.word(at);
    const isPlain = word.length < 3 || NO_SIGHT.test(word) || FUNCTION_WORDS.has(word) || PLANNING_WORDS.has(word);
    if (isPlain || !scan.isFree(at)) continue;
    const definite = /^(the|that)$/.test(scan.word(at - 1)) || clause.moments.some(({ end }) => end === at);
    const counted = scan.before(
      at,
      either<unknown>(count, pattern`(a|an|his|her|its|another|any|per|each|every|other|more|some|which|only) …`),
    );
    const bare =
      !counted &&
      !scan.before(at, phrases("love|like|enjoy|adore")) &&
      !(/^not?$/.test(scan.word(at - 1)) && scan.after(at, kindOfPlace) && clause.moments.length > 0);
    const goesOn =
      scan.after(at + 1, ELSEWHERE) ??
      scan.before(at, pattern`(attend|watch|hear|night at|evening at) the`) ??
      (/^(at|in)$/.test(scan.word(at + 1)) && message.things.some(({ start }) => start === at + 2)
        ? true
        : undefined) ??
      (isCapitalised(scan.tokens[at + 1]) &&
        scan.isFree(at + 1) &&
        !clause.moments.some(({ start }) => start === at + 1) &&
        scan.word(at + 1) !== "i");
    if (!(definite || bare) || goesOn) continue;
    if (clause.moments.some(({ start, end }) => start <= at && at < end)) continue;
    const words = { start: at, end: at + 1 + Number(/^(trip|ride|tour|visit)$/.test(scan.word(at + 1))) };
    const all = calledSo(message, word, stopsOn(message));
    if (all.length === 0) continue;
    const where = locator(message, clause, words);
    const there = where ? stopsOn(message, message.timing(where).days).map(({ place }) => place.id) : [];
    const [best] = all;
    const isSure = best !== undefined && wasAsked(message, best);
    const moves = clause.moments.length > 1 || clause.has(phrases("drop|skip|remove|cut|lose|ditch|swap|replace|from"));
    const meant = ((moves || !isSure) && all.find(({ place }) => there.includes(place.id))) || best;
    // An aquarium is filed as a zoo, but "the zoo" is the one that the city calls so.
    // Every city has many churches, however few of them bear the word.
    const namesakes = new Set(
      names.flatMap(({ name, kind, of = name }) =>
        kind === "sight" && word !== "church" && hasWord(name, word) ? of : [],
      ),
    );
    const isAnother =
      meant && [1, 2].includes(namesakes.size) && !namesakes.has(meant.place.name) && !clause.has(removing);
    const isKind = /s$/.test(word) && scan.before(at, phrases("all the|of the|the other"));
    if (meant && (definite || isSure) && !isAnother && !isKind) guessAt(message, words, meant);
  }
}

const removing = phrases(
  "drop|remove|skip|cut|lose|ditch|bin|scrap|scratch|cancel|forget|take off|take out|strike out|strike|leave out|get rid of|move|swap|shift",
);
const VAGUE = phrases("thing|place|one|stop|bit|visit|tour|experience|stuff|spot|museum|house|building");
const stem = (word: string): string => word.replace(/(?<=...)(es|s|e)$/, "");
/** Other words for what the guides describe. */
const SAME_AS: Record<string, string> = {
  beer: "brewery",
  bookstore: "bookshop",
  wheel: "eye",
  prison: "penitentiary",
  fort: "fortress",
  dinosaur: "natural",
  fish: "aquarium",
  animal: "zoo",
  volcano: "crater",
  wine: "cellar",
};

/** "That bookshop", "the beer thing": a stop is known by a word that the guide uses of it alone. */
function resolveDescriptions(message: Message, clause: Clause): void {
  const { scan } = message;
  const stops = stopsOn(message);
  const describes = (word: string, { place }: PlannedStop): boolean =>
    foldName(
      [
        place.name,
        ...(place.aliases ?? []),
        ...place.tags,
        ...(place.themes ?? []),
        place.category,
        place.summary,
      ].join(" "),
    )
      .split(" ")
      .some((each) => [word, SAME_AS[word.replace(/s$/, "")] ?? word].map(stem).includes(stem(each)));
  for (const found of clause.find(phrases("the|that"))) {
    const at =
      found.end + Number(/^(big|old|famous|whole|little|giant|stupid|bloody|damn)$/.test(scan.word(found.end)));
    const word = scan.word(at);
    const vague = scan.after(at + 1, VAGUE);
    const isPlain =
      word.length < 4 ||
      NO_SIGHT.test(word) ||
      FUNCTION_WORDS.has(word) ||
      PLANNING_WORDS.has(word) ||
      (isCommon(word) && !vague && !(word in SAME_AS) && !scan.before(found.start, removing));
    const isTopic = scan.after(
      at,
      either<unknown>(
        mealWord,
        appointment,
        mode,
        phrases("restaurant|restaurants|weather|forecast|queue|crowds|heat|rain|kids"),
      ),
    );
    if (
      at >= clause.end ||
      !scan.isFree(at) ||
      isPlain ||
      (isTopic && !vague) ||
      clause.moments.some(({ start, end }) => start <= at && at < end)
    )
      continue;
    if (/s$/.test(word) && scan.after(at, kindOfPlace)) continue;
    const all = stops.filter((stop) => describes(word, stop));
    const asked = all.filter((stop) => wasAsked(message, stop));
    const [meant, another] = asked.length > 0 || !(vague || scan.word(found.start) === "that") ? asked : all;
    const isNamed = message.things.some(
      (thing) =>
        thing.sort === "sight" && (clause.holds(thing) || stopOf(message, thing)?.place.id === meant?.place.id),
    );
    if (meant && !another && !isNamed) guessAt(message, { start: at, end: vague?.end ?? at + 1 }, meant);
  }
}

/** "Keep El Morro and lose the other one": the other of its kind. */
function resolveTheOther(message: Message, clause: Clause): void {
  const [other] = clause.find(
    pattern`the other [one|fort|castle|museum|church|palace|temple|park|market|beach|tower|gallery]`,
    ({ end }) =>
      end === clause.end ||
      message.scan.word(end - 1) !== "other" ||
      message.scan.after(end, phrases("no|not|out|can|goes|we")) !== undefined,
  );
  const [named] = message.things
    .filter(({ end }) => end <= (other?.start ?? 0))
    .flatMap((thing) => stopOf(message, thing) ?? [])
    .slice(-1);
  if (!other || !named) return;
  const alike = stopsOn(message).filter(
    ({ place }) => place.category === named.place.category && place.id !== named.place.id,
  );
  const meant = alike.find((stop) => wasAsked(message, stop)) ?? alike[0];
  if (meant) pointAt(message, { start: other.start + 1, end: other.end }, meant.place.name);
}

/** "Bring back the gallery" is one that was dropped. */
function resolveDropped(message: Message, clause: Clause): void {
  if (!clause.has(phrases("back|after all|again|restore"))) return;
  const gone = (message.earlier?.wishes ?? []).flatMap((wish) =>
    wish.kind === "skip" && /^\p{Lu}/u.test(wish.what.name) ? wish.what.name : [],
  );
  for (const { end } of clause.find(phrases("the"))) {
    const word = message.scan.word(end);
    const kindOf = (name: string): string[] => [
      name,
      ...(message.earlier?.plan.unscheduled_places ?? []).flatMap((place) =>
        namesAgree(place.name, name) ? place.name : [],
      ),
    ];
    const name = gone.findLast((each) => foldName(kindOf(each).join(" ")).split(" ").includes(word));
    if (name && word.length > 3 && message.scan.isFree(end)) pointAt(message, { start: end, end: end + 1 }, name);
  }
}

/** "The monkey park" is the sight whose name ends so, and not the plan's park. */
function resolveEndings(message: Message, names: KnownName[]): void {
  const { scan } = message;
  for (const [at, { word }] of scan.tokens.entries()) {
    const lead = scan.word(at - 1);
    if (!LANDMARK_WORDS.has(word) || !scan.isFree(at - 1, at + 1) || scan.word(at - 2) !== "the") continue;
    const called = names.filter(({ name, kind }) => kind === "sight" && foldName(name).endsWith(` ${lead} ${word}`));
    const [meant, another] = new Set(called.map(({ name, of = name }) => of));
    if (meant && !another) pointAt(message, { start: at - 1, end: at + 1 }, meant);
  }
}

export function resolveReferences(message: Message, names: KnownName[]): void {
  resolveEndings(message, names);
  for (const clause of message.present) {
    resolvePositions(message, clause);
    resolveSomeStops(message, clause);
    resolveDropped(message, clause);
    resolveShortNames(message, clause, names);
    resolveDescriptions(message, clause);
    resolveTheOther(message, clause);
    resolveDaysBySight(message, clause);
    resolveVacatedDay(message, clause);
    resolveAddedDay(message, clause);
    dropPresentDay(message, clause);
    resolveDaysBeyond(message, clause);
  }
  resolveThatDay(message);
  // "We did the abbey last time": a clause about the past was set aside whole.
  for (const clause of message.clauses.filter(({ past }) => past)) {
    message.things = message.things.filter((thing) => !clause.holds(thing) || thing.sort !== "kind" || thing.plural);
    message.scan.release(clause);
    for (const thing of message.thingsIn(clause)) message.scan.claim(thing);
    resolveShortNames(message, clause, names);
    resolveDescriptions(message, clause);
    message.scan.claim(clause);
  }
}

/** "The spice one", "the Gandhi place": any of the city's sights, by the one word that its name has. */
export function resolveKnownBy(message: Message, names: KnownName[]): void {
  const { scan } = message;
  for (const { start, end } of scan.all(
    pattern`(the|that) … (one|place|thing)`,
    ({ start, end }) => end - start === 3 && scan.isFree(start + 1),
  )) {
    const word = scan.word(start + 1);
    const called = names.filter(({ name, kind }) => kind === "sight" && hasWord(name, word));
    const [meant, another] = new Set(called.map(({ name, of }) => of ?? name));
    const isPlain = FUNCTION_WORDS.has(word) || PLANNING_WORDS.has(word) || NO_SIGHT.test(word);
    if (meant && !another && !isPlain) pointAt(message, { start: start + 1, end }, meant);
  }
}
