import type { Learned } from "../../../shared/memory/memories.ts";
import { type Fact, WITHOUT_MEAT } from "../../../shared/memory/memory.ts";
import { CATEGORIES, INTERESTS } from "../../../shared/trip/vocabulary.ts";
import { statedOf } from "../../../shared/wishes/request-view.ts";
import { readByRules } from "../read-by-rules.ts";
import type { Clause } from "../reader/clauses/clause.ts";
import { clausesOf } from "../reader/clauses/read-clauses.ts";
import { Scan } from "../reader/grammar/scan.ts";
import { CHILD, CHILDREN, COMPANION, COMPANIONS } from "../reader/lexicon/people.ts";
import { factsOf, factsOfWish } from "./facts.ts";

// The reader says who is meant and what is wished. This adds only whether it is said of the traveler for good: "we
// love hiking", but not "a hiking weekend". In doubt nothing is kept, since a wrong memory shapes every later trip.

export interface Heard extends Learned {
  /** Withdrawn, whether for good or for this trip. */
  denied: Fact[];
}

const anyOf = (phrases: string): RegExp => new RegExp(`\\b(?:${phrases.replace(/\s*\|\s*/g, "|")})\\b`, "i");

const NEEDS: Fact["kind"][] = ["diets", "allergy", "wheelchair", "mobility"];
const TASTES: Fact["kind"][] = ["interests", "cuisines", "pace"];

/** The ways to say something of oneself, and the kinds of fact that each can state. */
const STATEMENTS: [RegExp, Fact["kind"][]][] = [
  [
    anyOf(
      "i'?m|we're|am|are|been|being|as an?|have|got|suffer|went|gone|can'?t|cannot|my (?=(\\w+ )?(allerg|wheelchair|diet))",
    ),
    NEEDS,
  ],
  [anyOf("(don'?t|do not|never|only|no longer|i|(?<!(can|could|shall) )we) (eat|keep|follow)"), ["diets", "allergy"]],
  [anyOf("use|need|travel (in|with)"), ["wheelchair", "mobility"]],
  [
    anyOf("hate|dislike|can'?t stand|(don'?t|do not|never) (like|enjoy|care for)|not (into|a fan of|fans of|keen on)"),
    ["avoid"],
  ],
  [
    // "We'd love" is a wish for one trip.
    anyOf(`(?<!(would|'d|\\bid) (really )?)(love|adore|enjoy|prefer)(?! to (see|visit|go|try|do))|(?<=^|(i|we|and|really|both|also) )like|
      (am|are|i'?m|we're) (really |very |big )?(into|interested in|keen on)|fans? of|passionate about|always|usually|
      (\\w+ )?(lovers?|foodies?|buffs?|enthusiasts?|fans?|hikers?|nerds?|geeks?)`),
    TASTES,
  ],
  [anyOf("(my |our )?home (airport|town|city)|((i|we) )?live|based in|always|usually"), ["origin"]],
];
/** From here on a clause asks for something, and no longer tells of its writer. */
const ASKING =
  anyOf(`want\\w*|would|i'd|we'd|looking|hoping|planning|trying|curious|thinking|(?<!care )for|(?<!travel )with (an?|two|some)|
  (an?|one|some) ([a-z]+[ -]){1,2}(restaurant|place|meal|dinner|lunch|class|tour)[a-z]*`);
/** What one is doing, or will put up with, is not what one is. */
const FOR_NOW = /\b(?:i'?m|we're|am|are) (?:not |also |just )?(?:\w+ing|happy|fine|ok|okay|open|sure)\b.*/i;
/** "We have a vegan daughter" and "I need a wheelchair for my father" are of someone else, whoever the subject is. */
const SOMEONE = anyOf(
  `(${[COMPANION, COMPANIONS, CHILD, CHILDREN].join("|")}|parents?|clients?|guests?)(?! and (i|me)\\b)`,
);
const ONE_OFF =
  anyOf(`this (time|trip|visit|holiday|vacation|once|week|month)|for (once|now|a change|lent|(a|the) (week|month)|january)|
  today|tonight|tomorrow|day \\d+|at the moment|right now|temporar\\w+`);
const NOT_OF_THEM = /^(if|maybe|perhaps)\b|\b(might|with us|among us|in (our|the) (group|party)|coming along)\b/i;
const PASSING = anyOf("broke|broken|sprained|injur\\w+|surgery|operation|recovering|pregnant|crutches");
const ENDED = anyOf("no longer|used to|any ?more|stopped|gave up|outgr[eo]wn?|forget");
const EATS_MEAT = /(?<!(?:n'?t|not|never|no longer) )\b(?:eat|eating) (?:meat|everything)\b/i;
/** Each turns the denial of a fact into its statement, which the reader can read. */
const AFFIRMED: [RegExp, string][] = [
  [/\bforget (?:that )?/i, ""],
  [/\b(?:used to be|stopped being|gave up being)\b/i, "am"],
  [/\b(?:outgrew|outgrown) (?:my|the)\b/i, "have a"],
  [/\b(?:used to|(?:don'?t|do not|no longer)) (?=(?:need|use|have|keep|live|love|like|enjoy|hate)\b)/i, ""],
  [/(?<=\b(?:i'?m|we're|am|are) (?:actually |really )?)(?:not|no longer) |\baren't\b/i, " "],
  [/\bcan (?=(?:now )?(?:eat|do|manage|climb|have)\b)(?:now )?/i, "can't "],
];
const LONGEST_ITEM = 4;
const KINDS: string[] = [...INTERESTS, ...CATEGORIES];

async function factsIn(text: string, kinds: Fact["kind"][], today: string): Promise<Fact[]> {
  const { wishes } = await readByRules(text, { today });
  const isKind = (name: string): boolean =>
    [name, name.replace(/s$/, ""), name.replace(/es$/, ""), name.replace(/ies$/, "y")].some((each) =>
      KINDS.includes(each),
    );
  return (
    wishes
      .flatMap(factsOfWish)
      .filter(({ kind, value }) => kinds.includes(kind) && (kind !== "avoid" || isKind(value)))
      // The reader infers `family` from the children of one trip.
      .filter(({ kind, value }) => kind !== "interests" || value !== "family")
  );
}

/** "I'm vegan and travel with my son" is still of the writer. */
const isOfSomeone = (words: string): boolean => SOMEONE.test(words.split(/\b(?:with|and (?!an? ))/i)[0] ?? "");

async function statedIn(text: string, today: string): Promise<Fact[]> {
  const found = STATEMENTS.map(([cue, kinds]) => {
    const at = text.search(cue);
    if (at < 0 || ASKING.test(text.slice(0, at).replace(/\bfor\b/, ""))) return [];
    const statement = text.slice(at).split(ASKING)[0]?.replace(FOR_NOW, "") ?? "";
    if (!statement || (kinds.some((kind) => NEEDS.includes(kind)) && isOfSomeone(text.slice(at)))) return [];
    return factsIn(/^(i|we|my|our|as)\b/i.test(statement) ? statement : `I ${statement}`, kinds, today);
  });
  return (await Promise.all(found)).flat();
}

async function deniedIn(text: string, today: string): Promise<Fact[]> {
  if (EATS_MEAT.test(text) && !ENDED.test(text)) return factsOf("diets", WITHOUT_MEAT);
  const [denial, affirmation = ""] = AFFIRMED.find(([pattern]) => pattern.test(text)) ?? [];
  if (!denial) return [];
  const affirmed = text.replace(denial, affirmation).replace(/\b(any ?more|again|now|after all)\b/gi, "");
  return statedIn(affirmed, today);
}

/** Each clause, with the items that continue its list: "I love art, wine and hiking". */
function statementsOf(text: string): Clause[][] {
  const statements: Clause[][] = [];
  for (const clause of clausesOf(new Scan(text))) {
    const last = statements.at(-1);
    const isItem = clause.end - clause.start <= LONGEST_ITEM && !/\d|pace/.test(clause.text) && clause.who === "writer";
    if (last && clause.lead === last.at(-1) && isItem && !STATEMENTS.some(([cue]) => clause.text.search(cue) === 0))
      last.push(clause);
    else statements.push([clause]);
  }
  return statements;
}

/** `told` is for what is said to the planner's memory itself, where a bare "vegetarian" is of the traveler too. */
export async function readAboutTraveler(text: string, today: string, { told = false } = {}): Promise<Heard> {
  const heard: Heard = { facts: [], withdrawn: [], denied: [] };
  for (const clauses of statementsOf(text)) {
    const [first] = clauses;
    if (!first || first.who === "other" || first.asks || NOT_OF_THEM.test(first.text)) continue;
    const words = clauses.map((clause) => clause.text.replaceAll("’", "'")).join(", ");
    const before = first.previous?.sentence === first.sentence ? first.previous.text : "";
    const denied = await deniedIn(words, today);
    heard.denied.push(...denied);
    if (ONE_OFF.test(words) || (before.split(" ").length <= LONGEST_ITEM && ONE_OFF.test(before))) continue;
    if (first.moments.some(({ value }) => value.days)) continue;
    heard.withdrawn.push(...denied);
    if (first.past) continue;
    // "I don't like museums" both ends a taste and states its opposite.
    const stated = await statedIn(words, today);
    if (told && denied.length === 0 && !/ /.test(words)) stated.push(...(await factsIn(words, NEEDS, today)));
    const isPassing = ({ kind }: Fact): boolean => (kind === "wheelchair" || kind === "mobility") && PASSING.test(text);
    heard.facts.push(
      ...stated.filter(
        (fact) =>
          !isPassing(fact) &&
          (denied.length === 0 || (fact.kind === "avoid" && denied[0]?.kind !== "avoid" && !ENDED.test(words))),
      ),
    );
  }
  const distinct = (facts: Fact[]): Fact[] => [
    ...new Map(facts.map((fact) => [`${fact.kind}:${fact.value}`, fact])).values(),
  ];
  return { facts: distinct(heard.facts), withdrawn: distinct(heard.withdrawn), denied: distinct(heard.denied) };
}

/** A sentence that the traveler asks to have kept, and that is no fact of a known kind. */
export async function isNote(sentence: string, today: string): Promise<boolean> {
  const [{ facts, denied }, { wishes }] = await Promise.all([
    readAboutTraveler(sentence, today, { told: true }),
    readByRules(sentence, { today }),
  ]);
  const { start_date, month, days } = statedOf(wishes);
  const ofOneTrip = ONE_OFF.test(sentence) || (start_date ?? month ?? days) !== null;
  return facts.length + denied.length === 0 && !ofOneTrip && !sentence.endsWith("?");
}
