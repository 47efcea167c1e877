import { findRegion } from "../../../../shared/gazetteer/regions.ts";
import type { Clause } from "../clauses/clause.ts";
import { refusal } from "../clauses/refusals.ts";
import { either, notBefore, pattern, phrases } from "../grammar/rules.ts";
import type { Scan, Span } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { isEnglish } from "../lexicon/english.ts";
import { LINKS, VERB_FORMS } from "../lexicon/nouns.ts";
import { appointment } from "../lexicon/occasions.ts";
import { FUNCTION_WORDS, LANDMARK_WORDS, NAME_JOINTS, NOT_NAMES } from "../lexicon/ordinary-words.ts";
import { COMPANION } from "../lexicon/people.ts";
import { PLANNING_WORDS } from "../lexicon/small-talk.ts";
import { dish, topic } from "../lexicon/tastes.ts";
import { experienceHead, experienceWord, kindOfPlace, theme } from "../lexicon/things.ts";
import { anyNameEnd, hasLandmarkWord, properNameEnd, quotedName } from "../places/names.ts";
import type { Thing } from "./thing.ts";

const announces = pattern`(see|seeing|visit|visiting|skip|avoid|add|remove|drop|include|move|swap|replace|keep|trip to|tickets for|
  tickets to|staying at|eat at|dinner at|lunch at|table at|land at|booked at|instead of|must see|must sees:|must see:) [the]`;
const making = pattern`(make|making|cook|bake|roll) [our own|my own|their own|his own|her own|fresh|proper|real] ${notBefore(dish, phrases("class|lesson|workshop|course|the|our|a|for|on|lunch|dinner"))}`;
const onTheWater = pattern`(something|one|time|get out|getting out) on the (river|water|harbour|harbor|bay|lagoon)`;
const backStreets = either<unknown>(
  phrases("back streets|backstreets|side streets"),
  pattern`(ordinary|local|residential|everyday|real) (neighborhoods|neighborhood life|neighbourhoods|neighbourhood life)`,
);
const templeFood = pattern`temple [vegetarian|vegan] (cooking|cuisine|food|lunch|luncheon|meal)`;
const namedAfterSomething = phrases("cruise|pass|passes|card|points|miles|members|member|status|app|guidebook|forum");
const ailing = phrases("has|suffers from|suffer from|diagnosed with|recovering from|has mild|has severe|has early");
/** Praise and quantity, which are no part of what is to be done. */
const PADDING = new Set(
  `the idea of good great nice fun proper real authentic traditional decent short quick little big free small private few couple one two three
  lovely cool local typical best first do take see catch try book watch attend join hear like love enjoy fancy prefer booked
  no not skip avoid hate add remove drop cancel move keep got find recommend maybe cheap long another lots least around`.split(
    /\s+/,
  ),
);
/** With nothing before them these are verbs, or mean something else. */
const NEEDS_MORE = phrases(
  "class|course|school|experience|session|game|match|ride|rides|bar|bath|factory|cruise|ceremony|lesson|lessons|classes",
);
const NOT_TO_DO =
  phrases(`cruise departure|cruise ship|cruise terminal|cruise port|tasting menu|tasting menus|campus tour|campus tours|trade show|trade shows|strategy session|work session|training session|breakout session|poster session|client workshop|work workshop|business class|economy class|first class|of course|high school|school group|school trip|school holidays|school hols|middle school|old school|world class|our cruise|my cruise|the cruise|
  show me|show us|to show|to tour|to ride|to experience|to match|you show|train ride|taxi ride|bus ride|car ride|cab ride|mini bar|private bath|baby's bath|her bath|his bath|their bath|for bath|
  local experience|authentic experience|cultural experience|dining experience|special experience|travel experience|day tour of|uber ride|metro ride`);

function experienceAt(scan: Scan, clause: Clause, head: Span): Span | undefined {
  if (
    scan.all(NOT_TO_DO, ({ start, end }) => start <= head.start && end >= head.end, {
      start: Math.max(0, head.start - 1),
      end: head.end + 1,
    })[0]
  )
    return undefined;
  let { start } = head;
  const describes = (at: number): boolean =>
    at >= clause.start &&
    scan.isFree(at) &&
    scan.tokens[at]?.kind === "word" &&
    !PADDING.has(scan.word(at)) &&
    (!FUNCTION_WORDS.has(scan.word(at)) || scan.word(at) === "day") &&
    !LINKS.has(scan.word(at)) &&
    !(VERB_FORMS.has(scan.word(at)) && !/ing$|^(live|own|play)$/.test(scan.word(at))) &&
    !scan.after(at, refusal) &&
    !/^(doing|taking|serious|ages|blowout)$/.test(scan.word(at)) &&
    !clause.moments.some(({ start, end, value }) => at >= start && at < end && value.days);
  while (start > head.start - 3 && describes(start - 1)) start--;
  if (
    scan.word(head.start) === "cruise" &&
    /^(med|mediterranean|baltic|caribbean|alaska|alaskan|transatlantic|ocean|night|day|week)$/.test(scan.word(start)) &&
    scan.word(start - 1) !== "a"
  )
    return undefined;
  if (
    scan.word(head.start) === "cruise" &&
    scan.before(
      start,
      pattern`(our|my|pre|post|before a|after a|before the|after the|before an|after an) … [day|night]`,
    )
  )
    return undefined;
  if (/^(pre|post)$/.test(scan.word(start)) || scan.before(start, phrases("before the|after the"))) return undefined;
  const alone = start === head.start && !scan.after(start, experienceWord);
  if (alone && scan.after(start, NEEDS_MORE) && !scan.before(start, phrases("a"))) return undefined;
  if (
    alone &&
    scan.after(start, phrases("tour|show")) &&
    (start === clause.start || scan.word(start - 1) === "the" || scan.after(head.end, phrases("the|of|around")))
  )
    return undefined;
  return { start, end: head.end };
}

/** In a title or in capitals throughout, a capital says nothing. */
function isShouted(clause: Clause): boolean {
  const small = clause.scan.tokens
    .slice(clause.start + 1, clause.end)
    .filter(({ word }) => FUNCTION_WORDS.has(word) && word.length > 1 && !/^i(m|d|ve|ll)$/.test(word));
  return small.length > 0 && small.every(isCapitalised);
}

function nameAt(scan: Scan, clause: Clause, start: number): Span | undefined {
  const word = scan.word(start);
  if (NAME_JOINTS.has(word) && !(isCapitalised(scan.tokens[start]) && /^(la|le|les|el)$/.test(word))) return undefined;
  const dated = clause.moments.find((moment) => moment.end > start && moment.value.days);
  if (dated && dated.start <= start) return undefined;
  const proper = Math.min(properNameEnd(scan, start), clause.end, dated?.start ?? clause.end);
  const announced =
    scan.before(start, announces) !== undefined ||
    (/^(and|,|\+)$/.test(scan.word(start - 1)) && hasLandmarkWord(scan, { start, end: anyNameEnd(scan, start) }));
  const end = proper === start && announced ? Math.min(anyNameEnd(scan, start), clause.end) : proper;
  const words = scan.words({ start, end }).filter((each) => !NAME_JOINTS.has(each));
  if (words.length === 0 || words.every((each) => NOT_NAMES.has(each)) || /^air(lines?|ways)$/.test(words.at(-1) ?? ""))
    return undefined;
  if (
    (scan.after(start, either<unknown>(topic, experienceWord, experienceHead, appointment, phrases(COMPANION)))?.end ??
      0) >= end ||
    findRegion(scan.text({ start, end }))?.kind === "country"
  )
    return undefined;
  if (words.length === 1 && /^(mom|mum|dad|grandma|grandpa|nana)s$/.test(word)) return undefined;
  if (scan.word(end) === "list") return undefined;
  // "Cold War" is a topic, "a Med cruise" a cruise, and "Hotel is booked" names none.
  if ((scan.before(end, topic)?.start ?? start) < start || scan.after(end, namedAfterSomething)) return undefined;
  if (words.length === 1 && /^(hotel|resort|inn|house|center|centre|street|district)$/.test(word)) return undefined;
  if (
    /^(mr|mrs|ms)$/.test(word) ||
    scan.before(start, phrases(`mr|mrs|ms|dr|prof|professor|${COMPANION}|son|daughter`))
  )
    return undefined;
  if (scan.before(start, ailing) && !hasLandmarkWord(scan, { start, end })) return undefined;
  const opens = endsSentence(scan.tokens[start - 1]) || start === clause.start;
  // "Fodorites, I need your wisdom".
  if (
    start === 0 &&
    words.length === 1 &&
    scan.after(
      end,
      either<unknown>(phrases("!|all|everyone|a tutti"), pattern`, (i|we|i'm|we're|help|please|need|can|could|my)`),
    )
  )
    return undefined;
  if (
    words.length === 1 &&
    scan.after(end, phrases("student|students|family|couple|bloke|guy|girl|lad|mum|mom|dad|native|resident"))
  )
    return undefined;
  const landmark = hasLandmarkWord(scan, { start, end });
  const kindOnly = (scan.after(start, kindOfPlace)?.end ?? 0) >= end;
  if (kindOnly && (proper === start || opens || isShouted(clause))) return undefined;
  const rare = words.some((each) => !isEnglish(each) && !NOT_NAMES.has(each));
  if (proper === start) return rare || (landmark && scan.word(start - 1) === "the") ? { start, end } : undefined;
  // Every German noun has a capital, and so has the first word of any sentence.
  if (scan.foreign)
    return landmark || words.length > 1 || announced || (!opens && scan.word(start - 1) === "the")
      ? { start, end }
      : undefined;
  if (opens && words.length === 1 && /(able|ing|ly|ed)$/.test(word) && !landmark) return undefined;
  const leadsIn =
    PADDING.has(word) ||
    PLANNING_WORDS.has(word) ||
    /(ing|ed|ly)$/.test(word) ||
    !isCapitalised(scan.tokens[end - 1]) ||
    words.length === 1 ||
    scan.before(start + 1, announces);
  if (opens && isEnglish(word) && !LANDMARK_WORDS.has(word) && leadsIn) return undefined;
  const capitals = scan.text({ start, end }) === scan.text({ start, end }).toUpperCase();
  if (capitals && scan.text({ start, end }).length <= 3) return undefined;
  if (!rare && !landmark && (capitals || isShouted(clause) || (opens && words.length === 1))) return undefined;
  // "Sforza castle", "Montjuic hill".
  return {
    start,
    end:
      end +
      Number(end < clause.end && scan.isFree(end) && LANDMARK_WORDS.has(scan.word(end)) && scan.word(end) !== "hotel"),
  };
}

/** Finds and claims what the city's data does not name: things to do, proper names, and kinds of place. */
export function takeOtherThings(clause: Clause, withThemes = false): Thing[] {
  const { scan } = clause;
  const things: Thing[] = [];
  const keep = (span: Span | undefined, sort: Thing["sort"], name?: string): void => {
    if (!span) return;
    const last = scan.word(span.end - 1);
    const typed = scan.foreign && sort !== "name" ? scan.words(span).join(" ") : scan.text(span);
    things.push({
      start: span.start,
      end: span.end,
      sort,
      name: name ?? typed.replace(/^a /i, ""),
      plural: /[^s]s$/.test(last) && sort !== "name",
    });
    scan.claim(span);
  };
  for (const quoted of clause.find(quotedName(scan), ({ start }) => isCapitalised(scan.tokens[start + 1])))
    keep(quoted, "name", quoted.value);
  for (const made of clause.find(making)) keep(made, "experience", `${made.value[0]} class`);
  for (const found of withThemes ? clause.find(onTheWater) : []) keep(found, "experience", "boat trip");
  for (const found of withThemes ? clause.find(templeFood) : [])
    keep({ ...found, end: found.start + 1 }, "experience", "temple food");
  for (const found of withThemes ? clause.find(backStreets) : []) keep(found, "experience", "neighbourhood walks");
  for (const found of clause.find(pattern`glass [being] (blown|made)`)) keep(found, "experience", "glassblowing");
  const isWhole = ({ end }: Span): boolean => !scan.after(end, either<unknown>(experienceHead, kindOfPlace));
  for (const found of withThemes ? clause.find(theme, isWhole) : []) keep(found, "experience");
  for (const head of clause.find(
    experienceHead,
    ({ start }) => !isCapitalised(scan.tokens[start]) || !isCapitalised(scan.tokens[start - 1]) || isShouted(clause),
  ))
    keep(experienceAt(scan, clause, head), "experience");
  for (let start = clause.start; start < clause.end; start++) {
    // "My friend Carol".
    if (isCapitalised(scan.tokens[start]) && !isEnglish(scan.word(start)) && scan.before(start, phrases(COMPANION)))
      scan.claim({ start, end: start + 1 });
    if (scan.isFree(start)) keep(nameAt(scan, clause, start), "name");
  }
  for (const found of clause.find(experienceWord))
    keep(found, "experience", scan.after(found.start, phrases("live bands|live gigs|something live")) && "live music");
  const isNoun = ({ start, end }: Span): boolean =>
    !(scan.word(start) === "park" && scan.before(start, phrases("to|can|we|we'll|will"))) &&
    !(scan.word(start) === "club" && scan.before(start, phrases("book|wine|rugby|running|film|from a"))) &&
    !scan.after(end, phrases("hotel|resort|pass|passes|card|person|people|holiday|vacation|week|access"));
  for (const found of clause.find(kindOfPlace, isNoun)) keep(found, "kind", found.value);
  return things;
}
