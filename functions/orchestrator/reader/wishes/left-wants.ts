import { tellsOfLife } from "../clauses/background.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { isAside } from "../clauses/leftovers.ts";
import { soundsAverse } from "../clauses/misgivings.ts";
import { phraseStart } from "../clauses/nominals.ts";
import { isNegative } from "../clauses/polarity.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { mealWord } from "../lexicon/occasions.ts";
import { smallTalk } from "../lexicon/small-talk.ts";
import type { Message } from "../message.ts";
import { nounPhrases } from "../things/noun-phrases.ts";
import { mergeThings, phraseThing } from "../things/whole-phrases.ts";
import { liking } from "./tastes.ts";
import { readVisits } from "./visits.ts";

// What no lexicon has a word for is still wanted where it stands under a word of wanting, or in a list of things that
// are. It keeps its own words, which the planner looks for, and answers if it finds nothing.

const LONGEST_PHRASE = 3;
const drawn = either<unknown>(
  liking,
  wanting,
  phrases(
    "like|teach|focus|theme|lives for|live for|studies|studying|for the|mainly|mostly|somewhere to|anything|everything|all things|is the point|the reason|main thing|lots of|plenty of|see|after|give us|show us|appeal",
  ),
);
/** Themes of the guides that, in a request, nearly always mean something else. */
const OTHER_SENSE =
  /^(train|plane|car|bus|ship|ferry|tram|subway|space|running|party|toddler|teen|university|exhibition|bridge|island|bath|underground|sunrise|sunset|cafe|boutique|workshop|tasting|bargain|map|lake|villa|cat|rose|ball|paper|workout|student|politics|finance|immigration|climbing|fishing|city|tour|shop|bar|book|books|booking|drink|drinks|hands on|class|classes|course|lesson|school|machine|machines|engine|colour|color|sake|rain|rainy|shade|indoor|outdoor|proposal|wedding|birthday|station|accessible|wheelchair|light|water|river|sea|view|walk|walks|show|food|town|home|business|live|craft|summit|royal|black|terrace|stroller|walking|club|downtown|counter|streets|bike|rooftop|roof|roman|window|glass|trainer|cooking|counter|propose|proposing|designer|drawing|sightseeing)$/;
const cue = either<unknown>(
  wanting,
  liking,
  phrases(
    "like|see|try|watching|seeing|offer|watch|hear|eat|visit|do|after|give us|show us|lives for|for the|big on|keen on|hoping for|fond of|fans of|obsessed with|mad about",
  ),
);
const determined = pattern`{a|an|one|two|three|some|the|that|those|any|lots of|plenty of|a bit of|anything|all things|to do with|also|maybe|just|mainly|for me|for him|for her}`;
const joint = phrases(",|:|and|or|+|plus|⟩|so|including");
const loosely = pattern`(morning|afternoon|evening|night|day|hour|hours) (of|with|at|on|in|for)`;
const closesItem = phrases(
  ",|.|!|?|;|-|⟨|⟩|and|or|+|plus|in|at|near|if|too|please|once|somewhere|for|rather than|is|are|would|stuff|things|etc|that|as well",
);
const denial = phrases("no|not|don't|doesn't|can't|won't|never|nothing|dodge");
const making = either<unknown>(
  pattern`(make|making|paint|blend) (our|my|their|his|her) own`,
  phrases("learn to make|learn how to make"),
);
const buying = pattern`(buy|buying|shop for|shopping for) [him|her|us|myself] [a|an|some|my|our|the]`;

/** The longest part of a phrase that some sight of the city is for. */
function themeIn({ scan, cityWords }: Message, run: Span): Span | undefined {
  for (let length = Math.min(LONGEST_PHRASE, run.end - run.start); length > 0; length--)
    for (let end = run.end; end - length >= run.start; end--) {
      const part = { start: end - length, end };
      if (!OTHER_SENSE.test(scan.words(part).join(" ")) && cityWords.isTheme(scan.text(part))) return part;
    }
  return undefined;
}

/** What else its list holds. */
function companyOf(message: Message, clause: Clause): "visit" | "taste" | undefined {
  const next = clause.next?.lead === clause ? [clause.next] : [];
  const wishes = [...clause.chain(), ...next].flatMap((each) => message.wishesOf(each));
  if (wishes.some((wish) => wish.kind === "visit" || (wish.kind === "table" && wish.cuisine))) return "visit";
  const isTaste = wishes.some((wish) => wish.kind === "taste" && !/^(family|romance)$/.test(wish.likes?.join() ?? ""));
  return isTaste ? "taste" : undefined;
}

export function readLeftWants(message: Message, clause: Clause): void {
  const { scan } = message;
  const runs = nounPhrases(message, clause).filter(
    (run) => message.thingsIn(run).length === 0 && !scan.has(smallTalk, run),
  );
  if (runs.length === 0 || scan.foreign || isAside(clause) || clause.story) return;
  const isAverse =
    (soundsAverse(clause) && !clause.has(phrases("likes|loves"))) ||
    clause.chain().some((each) => isNegative(each) && !each.has(phrases("without")));
  const isListed = companyOf(message, clause);
  const isBare = clause.end - clause.start <= 3 && clause.sentence > 0;
  const isAsked =
    !clause.asks && !tellsOfLife(clause) && (isListed === "visit" || clause.inherits(either<unknown>(wanting, liking)));
  const isOfOther = message.wishesOf(clause).some(({ kind }) => /^(commitment|journey|stay|money|need)$/.test(kind));
  const isOfLife = tellsOfLife(clause) || clause.has(pattern`(i'm|am|he's|she's|is) (a|an)`) !== undefined;
  let found = false;
  for (const run of runs) {
    const described = phraseStart(clause, run.start);
    const start = Math.max(clause.start, scan.before(described, determined)?.start ?? described);
    const polarity = message.polarity(clause, run);
    const isRefused = polarity === "refused";
    const denied = scan.has(denial, { start: clause.start, end: start });
    if (!isRefused && isAverse && (denied || !clause.inherits(wanting))) continue;
    const isCued = scan.before(start, cue) !== undefined;
    // What hangs on another thing is a part of that: "a bathhouse that is okay with tattoos".
    const isItem =
      !scan.after(run.end, mealWord) &&
      (isCued ||
        start === clause.start ||
        scan.before(start, either<unknown>(joint, loosely)) !== undefined ||
        clause.moments.some(({ end, value }) => end === start && (value.days ?? value.part)));
    const isWhole =
      run.end === clause.end ||
      scan.after(run.end, closesItem) ||
      clause.moments.some((each) => each.start === run.end);
    const buys =
      !isRefused && !isOfLife && scan.before(described, buying) && !scan.before(described, pattern`(i|we) buy`);
    const theme = themeIn(message, run);
    const isTheme = isRefused
      ? !scan.before(start, phrases("feel|be|get|too|so|very|can't|cannot")) &&
        theme !== undefined &&
        (theme.start === run.start || /(ive|y|al|ed|ous)$/.test(scan.word(theme.start - 1)))
      : isOfLife ||
        (isItem && (isListed || isBare || clause.inherits(drawn) || (clause.moments.length > 0 && !isOfOther))) ||
        scan.after(run.end, liking) ||
        scan.after(run.end, phrases("crazy|daft"));
    const isOwn =
      isAsked &&
      !isRefused &&
      !denied &&
      isItem &&
      isWhole &&
      scan.isFree(described, run.start) &&
      (isCued || !isOfOther) &&
      run.end - run.start <= LONGEST_PHRASE &&
      !/(ed|ible|able|ous|ful|less|ish|wards)$/.test(scan.word(run.end - 1));
    const isDish =
      isItem &&
      scan.isFree(described, run.start) &&
      !isRefused &&
      !denied &&
      !isOfLife &&
      message.cityWords.serves(scan.text(run));
    const makes = !isRefused && isAsked && scan.before(described, making);
    const span = theme && isTheme && !isDish ? theme : buys || makes || isOwn || isDish ? run : undefined;
    if (!span) continue;
    const thing = phraseThing(message, span);
    const isOne =
      !isOfLife &&
      !thing.subject &&
      (/^(a|an|one|the|that)$/.test(scan.word(described - 1)) || (span === theme && !clause.inherits(liking)));
    mergeThings(
      message,
      run,
      buys || makes
        ? { name: `${thing.name} ${buys ? "shopping" : "workshop"}`, sort: "experience" }
        : { ...thing, subject: !isOne, liked: isOfLife },
    );
    found = true;
  }
  if (found) readVisits(message, clause);
}
