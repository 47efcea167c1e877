import { stemmer } from "stemmer";
import { foldName } from "../../../shared/gazetteer/names.ts";
import { sentencesOf } from "../../../shared/search/sentences.ts";
import type { Passage } from "../../../shared/tools/knowledge-tools.ts";
import { type Inquiry, type Reply, sentences } from "./inquiry.ts";

/** A thing that travelers ask about, the words to search for, and what a sentence must hold to be about it. */
const MATTERS: { asked: RegExp; query: string; holds?: RegExp; topic?: string }[] = [
  {
    asked: /\b(tipping|tip|gratuit\w+|service charge)\b/,
    query: "tip tipping service",
    holds: /\btip(s|ping|ped)?\b|service (is|charge)/i,
  },
  { asked: /\bwater\b/, query: "tap drinking water", holds: /(tap|drinking|bottled) water|water (is|from)/i },
  {
    asked: /\b(safe|safety|dangerous|pickpocket\w*|scams?|crime|theft|(ok|okay) (after|at night|late))\b/,
    query: "safety",
    topic: "safety",
  },
  { asked: /\b(dress|wear)\b/, query: "dress cover shoulders shoes", holds: /dress|cover(ed)? |shoulders|shoes|wear/i },
  {
    asked: /\b(cash|credit|atms?|contactless|pay (by|with) cards?|(take|use) cards?|accept)\b/,
    query: "cash card",
    holds: /\bcash\b|\bcards\b|contactless/i,
  },
  { asked: /\b(customs?|etiquette|manners|rude|polite)\b/, query: "customs", topic: "customs" },
  {
    asked: /\b(dish\w*|specialit\w+|specialt\w+|local food|food\b.*\btry|should (we|i) (eat|try|order))\b/,
    query: "dishes",
    topic: "dishes",
  },
  {
    asked: /\b(neighbou?rhoods?|(best|which|what|good) (area|district|part of town))\b/,
    query: "neighbourhoods",
    topic: "neighbourhoods",
  },
  { asked: /\b((best|good|bad) (time|month|season)|crowded|high season)\b/, query: "when_to_go", topic: "when_to_go" },
  {
    asked: /\b(get(ting)? (around|about)|public transport\w*|metro|subway|transit|travel ?card)\b/,
    query: "getting_around",
    topic: "getting_around",
  },
  { asked: /\b(any|some|other) (tips|advice)|should (we|i) know\b/, query: "tips", topic: "tips" },
];

type Asking = Pick<Inquiry, "asked" | "text" | "tools" | "city">;

const FILLER = new Set(
  `a about an and any anything are as at be best by can could do does for from get go good have how i if in is it m me much my need
  near of on or our please s should some t tell that the there this to us usually ve we what when where which who will with would
  you your`.split(/\s+/),
);
const MOST_PASSAGES = 2;

async function search({ tools, city }: Asking, query: string): Promise<Passage[]> {
  return (await tools.call("kb_search", { query, city: city.id, words_only: true, limit: 20 })).passages;
}

function cited(passages: Passage[]): string | undefined {
  const shown = passages.slice(0, MOST_PASSAGES);
  const sources = [...new Set(shown.map(({ source }) => source))].join("; ");
  return shown.length > 0 ? sentences(...shown.map(({ text }) => text.trim()), `(Source: ${sources}.)`) : undefined;
}

/** Those sentences of the city's guide that hold the pattern, with their source. */
export async function guideOn(inquiry: Asking, query: string, holds: RegExp): Promise<string | undefined> {
  const passages = (await search(inquiry, query)).map((passage) => ({
    ...passage,
    text: sentencesOf(passage.text)
      .filter((sentence) => holds.test(sentence))
      .join(""),
  }));
  return cited(passages.filter(({ text }) => text));
}

export async function commonMatter(inquiry: Asking): Promise<Reply> {
  const matter = MATTERS.find(({ asked }) => asked.test(inquiry.text));
  if (!matter) return undefined;
  const { query, holds, topic } = matter;
  const found = holds
    ? await guideOn(inquiry, query, holds)
    : cited((await search(inquiry, `${query} ${inquiry.asked}`)).filter((passage) => passage.topic === topic));
  return found ?? anyPassage(inquiry);
}

/** A search always finds something, so a passage counts only if it has most of the question's own words. */
export async function anyPassage(inquiry: Asking): Promise<Reply> {
  const stemsOf = (text: string): string[] =>
    foldName(text)
      .split(" ")
      .filter((word) => !FILLER.has(word))
      .map(stemmer);
  const ofCity = stemsOf(inquiry.city.name);
  const wanted = stemsOf(inquiry.asked).filter((stem) => !ofCity.includes(stem));
  const bears = ({ text, heading = "" }: Passage): boolean => {
    const own = stemsOf(`${text} ${heading}`);
    return wanted.filter((stem) => own.includes(stem)).length > wanted.length / 2;
  };
  const found = cited((await search(inquiry, inquiry.asked)).filter(bears));
  return found ?? { unknown: `I do not know: neither the plan nor the guide to ${inquiry.city.name} says.` };
}
