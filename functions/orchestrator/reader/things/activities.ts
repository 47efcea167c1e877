import type { KnownName } from "../../../../shared/wishes/reading.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { lexicon, phrases } from "../grammar/rules.ts";
import { type Found, gap, type Span } from "../grammar/scan.ts";
import { tokenise } from "../grammar/tokens.ts";
import { FUNCTION_WORDS, NAME_JOINTS } from "../lexicon/ordinary-words.ts";
import type { Message } from "../message.ts";

// "Skate at the Rockefeller" and "painting tiles" are how people ask for "Ice Skating at Rockefeller Center" and the
// "Tile Painting Workshop": the same thing to do, and one more word of the name.

const activity = lexicon({
  skate: "skate|skating",
  bike: "bike|bikes|biking|cycle|cycling|bicycle",
  climb: "climb|climbing",
  paint: "paint|painting",
  cook: "cook|cooking|cookery",
  surf: "surf|surfing",
  kayak: "kayak|kayaking",
  row: "rowing",
  snorkel: "snorkel|snorkeling|snorkelling",
  sail: "sail|sailing",
  perform: "performance|perform",
  audience: "audience",
  dome: "dome|cupola",
});
const SAME: Record<string, string> = { pope: "papal" };
const stem = (word: string): string => {
  const bare = word.replace(/(?<=\w{3})s$/, "");
  return Object.hasOwn(SAME, bare) ? (SAME[bare] as string) : bare;
};
const REACH = 3;

function wordsOf({ name }: KnownName): { does: string[]; others: string[] } {
  const tokens = tokenise(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
  const does = tokens.map((_, at) => activity(tokens, at)[0]?.value);
  return {
    does: does.filter((each) => each !== undefined),
    others: tokens
      .filter(({ word }, at) => !does[at] && !FUNCTION_WORDS.has(word) && !NAME_JOINTS.has(word))
      .map(({ word }) => stem(word))
      .filter((word) => !/^(tour|ride|class|lesson|trip|school|workshop)$/.test(word)),
  };
}

/** "The dome" where the city has only one, and "we'd like to cycle along the river". */
function takeAlone(message: Message, clause: Clause, verb: Found<string>, names: KnownName[]): void {
  const { scan } = message;
  const { start, end, value } = verb;
  const [one, another] = names.filter(
    (name) => name.kind === "sight" && !name.of && wordsOf(name).does.includes(value),
  );
  const isOuting =
    value === "bike" && clause.inherits(wanting) && scan.after(end, phrases("along|through|out to|over"));
  const isTheOne = value === "dome" && scan.word(start - 1) === "the" && !another;
  if (!one || !(isOuting || isTheOne)) return;
  message.things.push(
    isTheOne ? { start, end, name: one.name, sort: "sight" } : { start, end, name: "bike tour", sort: "experience" },
  );
  scan.claim(verb);
}

/** Finds and claims the city's own things to do, in place of the sights whose names they take in. */
export function takeActivities(message: Message, clause: Clause, names: KnownName[]): void {
  const { scan } = message;
  for (const verb of clause.find(activity)) {
    const [best] = names
      .filter(({ kind, of }) => kind === "sight" && !of)
      .flatMap((name) => {
        const { does, others } = wordsOf(name);
        const shared = (does.includes(verb.value) ? scan.words(clause) : []).flatMap((word, at) =>
          others.includes(stem(word)) ? { start: clause.start + at, end: clause.start + at + 1 } : [],
        );
        const near = shared.filter(
          (each) =>
            gap(each, verb) <= REACH &&
            !message.stops.some((stop) => gap(stop, each) === 0 && stop.start <= each.start && stop.end > each.start),
        );
        const listed = near.some((each) =>
          scan
            .words({ start: Math.min(each.end, verb.end), end: Math.max(each.start, verb.start) })
            .some((word) => /^(and|or|,)$/.test(word)),
        );
        return near.length > 0 && !listed ? { name: name.name, words: [verb, ...near] as Span[] } : [];
      })
      .toSorted((a, b) => b.words.length - a.words.length);
    if (!best) {
      takeAlone(message, clause, verb, names);
      continue;
    }
    const within = message.things.filter((thing) =>
      best.words.some(({ start }) => start >= thing.start && start < thing.end),
    );
    const all = [...best.words, ...within];
    const span = { start: Math.min(...all.map(({ start }) => start)), end: Math.max(...all.map(({ end }) => end)) };
    message.things = [
      ...message.things.filter((thing) => !within.includes(thing)),
      { ...span, name: best.name, sort: "sight" },
    ];
    scan.claim(span);
  }
}
