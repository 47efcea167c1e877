import { isWhereabouts, tellsOfLife } from "../clauses/background.ts";
import { type Clause, goingToSee, wanting } from "../clauses/clause.ts";
import { isAside } from "../clauses/leftovers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { isEnglish } from "../lexicon/english.ts";
import { mealWord } from "../lexicon/occasions.ts";
import { theme } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { hasLandmarkWord } from "../places/names.ts";
import { PLACES, type Thing } from "../things/thing.ts";
import { liking } from "./tastes.ts";

const whereItIs = pattern`(beyond|near|close to|next to|opposite|from|view of|views of|overlooking|via|fly into|flying into|land in|landing in|fly out of|flying out of|teach|work at|work for|conference at|congress at|convention at|fair at|meetings at|office at) [the|a]`;
const besideAName = pattern`(because of|called|named|than|as|on|airline|flying|fly|with|by|seats) [the|a]`;
const ofOneself = pattern`(dear|hello|hi|i'm|am|we're|we are|are both|he's|she's) [a|an|both]`;
const leadsToIt = pattern`(connected with|to do with|associated with|places from|scenes from|locations from|keen on|set on|as well as|same day as|start with|along with|finish with|end with|planning on|focus on|day on|combined with|together with|sunset from|sunrise from|view from|views from|ferry from|apart from|aside from) [the|a]`;

/** A proper name that the data lacks is a place to go only where the clause speaks of going. */
export function isPlaceToGo(message: Message, clause: Clause, thing: Thing): boolean {
  const { scan } = message;
  const inPassing = (clause.story && !tellsOfLife(clause)) || (isAside(clause) && thing.sort === "kind");
  if (inPassing && thing.sort !== "sight" && !message.earlier && message.polarity(clause, thing) !== "refused")
    return false;
  if (!message.earlier && message.polarity(clause, thing) !== "refused") {
    const isNamed = PLACES.includes(thing.sort) || isCapitalised(scan.tokens[thing.start]);
    if (isNamed && (isWhereabouts(clause, thing.start) || scan.word(thing.end) === "style")) return false;
    if (scan.before(thing.start, pattern`(work|works) (at|in|for) (a|an|the)`)) return false;
    // "Ostia matters more to us than the Vatican".
    if (clause.has(phrases("matter more|matters more")) && scan.before(thing.start, pattern`than [the]`)) return false;
    if (/^(steps|stairs)$/.test(thing.name)) return false;
    // What they do at home is a taste, where the city has places for it.
    if (tellsOfLife(clause))
      return (
        thing.sort !== "kind" &&
        !thing.area &&
        [thing.name, thing.name.split(" ").at(-1) ?? ""].some((each) => message.cityWords.isTheme(each))
      );
    if (thing.sort === "name" && message.cityWords.isTheme(thing.name) && !scan.before(thing.start, whereItIs))
      return true;
  }
  // "Jean has arranged tickets".
  if (
    thing.sort === "name" &&
    !hasLandmarkWord(scan, thing) &&
    scan.after(
      thing.end,
      phrases(
        "is on|is the one|has|can manage|can only|can walk|uses|gets|walks|tires|wants|won't|loves|hates|likes|needs|says|can't|doesn't|thinks|will|year",
      ),
    )
  )
    return false;
  // "Priya's pregnant", "Supper by six", "Mid-priced meals".
  const isWord = thing.sort === "name" && thing.end - thing.start === 1 && !message.earlier;
  const opens = endsSentence(scan.tokens[thing.start - 1]);
  if (
    isWord &&
    opens &&
    (/['’]s$/.test(thing.name) || scan.after(thing.start, mealWord) || isEnglish(scan.word(thing.start)))
  )
    return false;
  if (scan.after(thing.start, theme)?.end === thing.end && scan.word(thing.start - 1) === "teach") return true;
  const isFeast =
    thing.sort === "name" && scan.before(thing.start, phrases("hear it's|during|in time for|coincides with"));
  if (isFeast && !message.earlier) return true;
  const bearing = thing.sort === "name" ? either<unknown>(whereItIs, besideAName) : whereItIs;
  if (
    scan.before(thing.start, bearing) &&
    message.polarity(clause, thing) !== "refused" &&
    !scan.before(thing.start, leadsToIt)
  )
    return false;
  if (scan.before(thing.start, pattern`(after|before|following) … (week|weeks|fortnight|nights|days) (in|at|on) [the]`))
    return false;
  if (thing.sort !== "name" && (thing.sort !== "town" || message.earlier || scan.word(thing.start - 1) !== "in"))
    return true;
  const company = clause
    .chain()
    .some((each) => message.things.some((other) => other !== thing && each.holds(other) && other.sort === "sight"));
  const bare =
    clause.end - clause.start - (thing.end - thing.start) <=
    2 + clause.moments.reduce((sum, { start, end }) => sum + end - start, 0);
  // "Howzit," and "Psychotherapist." open with a capital, as any word would.
  const isLoneWord =
    thing.end - thing.start === 1 &&
    endsSentence(scan.tokens[thing.start - 1]) &&
    (thing.start === 0 || scan.word(thing.end) === "!" || /(ist|er|ian)s?$/.test(scan.word(thing.start))) &&
    !(clause.next && message.thingsIn(clause.next, "sight").length > 0 && clause.next.lead === clause);
  if (scan.before(thing.start, ofOneself) && !hasLandmarkWord(scan, thing)) return false;
  const signsOff =
    bare &&
    clause === message.clauses.at(-1) &&
    clause.previous?.has(phrases("thanks|thank you|regards|cheers|best|sincerely"));
  if (signsOff || clause.has(phrases("my name|call me"))) return false;
  return Boolean(
    hasLandmarkWord(scan, thing) ||
      company ||
      clause.inherits(goingToSee) ||
      clause.inherits(wanting) ||
      clause.inherits(liking) ||
      (bare && (message.earlier || (message.stops.length > 0 && !isLoneWord))) ||
      clause.moments.length > 0 ||
      message.polarity(clause, thing) === "refused",
  );
}
