import { tellsOfLife } from "../clauses/background.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { isAside } from "../clauses/leftovers.ts";
import { soundsAverse } from "../clauses/misgivings.ts";
import { phraseStart } from "../clauses/nominals.ts";
import { isNegative } from "../clauses/polarity.ts";
import { subject } from "../clauses/split.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { VERB_FORMS } from "../lexicon/nouns.ts";
import { mealWord } from "../lexicon/occasions.ts";
import { smallTalk } from "../lexicon/small-talk.ts";
import type { Message } from "../message.ts";
import { nounPhrases } from "../things/noun-phrases.ts";
import type { Thing } from "../things/thing.ts";
import { mergeThings, phraseThing } from "../things/whole-phrases.ts";
import { liking } from "./tastes.ts";
import { readVisits } from "./visits.ts";

// What no lexicon has a word for is still wanted where it stands under a word of wanting, or in a list of things that
// are. It keeps its own words, which the planner looks for, and answers if it finds nothing.

type Found = Omit<Thing, keyof Span>;

const LONGEST_PHRASE = 3;
/** Themes of the guides that, in a request, nearly always mean something else. */
const OTHER_SENSE =
  /^(train|plane|car|bus|ship|ferry|tram|subway|space|running|party|toddler|teen|university|exhibition|bridge|island|bath|underground|sunrise|sunset|cafe|boutique|workshop|tasting|bargain|map|lake|villa|cat|rose|ball|paper|workout|student|politics|finance|immigration|climbing|fishing|city|tour|shop|bar|book|books|booking|drink|drinks|hands on|class|classes|course|lesson|school|machine|machines|engine|colour|color|sake|rain|rainy|shade|indoor|outdoor|proposal|wedding|birthday|station|accessible|wheelchair|light|water|river|sea|view|walk|walks|show|food|town|home|business|live|craft|summit|royal|black|terrace|stroller|walking|club|downtown|counter|streets|bike|rooftop|roof|roman|window|glass|trainer|cooking|propose|proposing|designer|drawing|sightseeing|trucks|steps|stairs|hills|cruise|army|fog|monsoon|wine|air conditioned|cobblestones)$/;
const cue = either<unknown>(
  wanting,
  liking,
  phrases(
    "like|see|try|watching|seeing|offer|watch|hear|eat|visit|do|after|give us|show us|lives for|for the|big on|keen on|hoping for|fond of|fans of|obsessed with|mad about",
  ),
);
const drawn = either<unknown>(wanting, liking);
const fond = either<unknown>(liking, phrases("crazy|daft|is my|are my|is our|are our|is the|are the"));
const hangsOn = phrases(
  "to|about|being|by|from|near|before|without|because of|during|than|beyond|in|at|on|off|of the|my|our|his|her",
);
const determined = pattern`{a|an|one|two|three|some|the|that|those|any|lots of|plenty of|a bit of|anything|everything|things|all things|to do with|also|maybe|just|mainly|for me|for him|for her}`;
const joint = phrases(",|:|and|or|+|plus|⟩|so|including");
const loosely = pattern`(morning|mornings|afternoon|afternoons|evening|night|day|days|hour|hours) (of|with|at|on|in|for)`;
const closesItem = phrases(
  ",|.|!|?|;|-|⟨|⟩|and|or|+|plus|in|at|near|if|too|please|once|somewhere|for|rather than|is|are|would|stuff|things|etc|that|as well",
);
const denial = phrases("no|not|don't|doesn't|can't|won't|never|nothing|dodge");
const making = either<unknown>(
  pattern`(make|making|paint|blend) (our|my|their|his|her) own`,
  phrases("learn to make|learn how to make|learn to cook|learn to bake|to bake"),
);
const buying = pattern`(buy|buying|shop for|shopping for) [him|her|us|myself] [a|an|some|my|our|the]`;

/** The longest part of a phrase that some sight of the city is for. */
function themeIn({ scan, cityWords }: Message, run: Span): Span | undefined {
  // "Covered passages" begin with what could be a verb.
  const wider = { start: run.start - 1, end: run.end };
  if (/ed$/.test(scan.word(wider.start)) && cityWords.isTheme(scan.text(wider))) return wider;
  for (let length = Math.min(LONGEST_PHRASE, run.end - run.start); length > 0; length--)
    for (let end = run.end; end - length >= run.start; end--) {
      const part = { start: end - length, end };
      if (
        (scan.word(part.start - 1) === "anything" ||
          scan.after(end, phrases("nut|fan|buff|lover|mad|crazy|geek|nerd|enthusiast")) ||
          !OTHER_SENSE.test(scan.words(part).join(" "))) &&
        cityWords.isTheme(scan.text(part))
      )
        return part;
    }
  return undefined;
}

function isAmongVisits(message: Message, clause: Clause): boolean {
  const next = clause.next?.lead === clause ? [clause.next] : [];
  return [...clause.chain(), ...next]
    .flatMap((each) => message.wishesOf(each))
    .some((wish) => wish.kind === "visit" || (wish.kind === "table" && wish.cuisine));
}

/** How a phrase stands in its clause. */
interface Standing {
  /** Where its adjectives begin. */
  described: number;
  /** Where its article does. */
  start: number;
  isCued: boolean;
  /** It is an item of a list or the object of a want, and hangs on no other thing as "with tattoos" does. */
  isItem: boolean;
}

function standingOf(clause: Clause, run: Span): Standing {
  const { scan } = clause;
  const first = phraseStart(clause, run.start);
  const described = /ed$/.test(scan.word(first - 1)) && scan.before(first - 1, joint) ? first - 1 : first;
  const start = Math.max(clause.start, scan.before(described, determined)?.start ?? described);
  const isCued = scan.before(start, cue) !== undefined;
  const isItem =
    isCued ||
    start === clause.start ||
    scan.before(start, either<unknown>(joint, loosely)) !== undefined ||
    clause.moments.some(({ end, value }) => end === start && (value.days ?? value.part));
  return { described, start, isCued, isItem };
}

function refusedIn(message: Message, run: Span, { start }: Standing): Found | undefined {
  const { scan } = message;
  const theme = themeIn(message, run);
  if (scan.before(start, phrases("feel|be|get|too|so|very|can't|cannot"))) return undefined;
  // "Captive dolphins" are dolphins, where "alarm clocks" are no clocks.
  const isOfTheme = theme && (theme.start === run.start || /(ive|y|al|ed|ous)$/.test(scan.word(theme.start - 1)));
  return isOfTheme ? phraseThing(message, theme) : undefined;
}

function wantedIn(message: Message, clause: Clause, run: Span, standing: Standing): Found | undefined {
  const { scan, cityWords } = message;
  const { described, start, isCued, isItem } = standing;
  if (scan.has(denial, { start: clause.start, end: start }) && message.polarity(clause, run) !== "wanted")
    return undefined;
  if (
    scan.after(run.end, either<unknown>(mealWord, pattern`(is|are) (fine|ok|okay)`)) ||
    (soundsAverse(clause) && !clause.inherits(drawn) && !clause.lead)
  )
    return undefined;
  const isOfLife = tellsOfLife(clause) || clause.has(pattern`(i'm|am|he's|she's|is) (a|an)`) !== undefined;
  // "I'm a woodworker, so carpentry tools".
  const first = clause.chain().at(-1);
  const isConclusion =
    first?.joint === "so" && first.previous?.has(pattern`(i'm|am|he's|she's|is) (a|an)`) && !first.has(subject);
  const isAsked =
    !clause.asks && !tellsOfLife(clause) && (isAmongVisits(message, clause) || clause.inherits(drawn) || isConclusion);
  const whole = phraseThing(message, run);
  if (!isOfLife && scan.before(described, buying) && !scan.before(described, pattern`(i|we) buy`))
    return { name: `${whole.name} shopping`, sort: "experience" };
  if (isAsked && scan.before(described, making)) return { name: `${whole.name} workshop`, sort: "experience" };

  const isOne = !isOfLife && /^(a|an|one|the|that)$/.test(scan.word(described - 1));
  const isOwnWords = isItem && scan.isFree(described, run.start);
  if (isOwnWords && !isOfLife && cityWords.serves(scan.text(run)))
    return { ...whole, subject: whole.subject || !isOne };
  const others = message.wishesOf(clause).filter(({ kind }) => kind !== "trip");
  const isOfOther = others.some(({ kind }) => !/^(visit|taste|table)$/.test(kind));
  const theme = themeIn(message, run);
  const stands =
    (isOfLife && scan.word(start - 1) !== "on") ||
    scan.after(run.end, fond) ||
    (isItem
      ? isCued || isAsked || !isOfOther
      : !scan.before(start, hangsOn) &&
        (others.length === 0 || (isAsked && scan.isFree(start - 1) && VERB_FORMS.has(scan.word(start - 1)))));
  if (theme && stands) {
    const thing = phraseThing(message, theme);
    const isLiked = isOfLife || !isAsked || (!isOne && clause.inherits(liking));
    return {
      ...thing,
      subject: thing.subject || Boolean(isLiked),
      liked: isOfLife || (!isAsked && !isItem) || scan.after(theme.end, liking) !== undefined,
    };
  }
  const isWhole =
    run.end === clause.end || scan.after(run.end, closesItem) || clause.moments.some((each) => each.start === run.end);
  const isNoun = !/(ed|ible|able|ous|ful|less|ish|wards)$/.test(scan.word(run.end - 1));
  return isAsked &&
    isOwnWords &&
    isWhole &&
    isNoun &&
    (isCued || !isOfOther) &&
    run.end - run.start <= LONGEST_PHRASE &&
    !soundsAverse(clause) &&
    !clause.chain().some(isNegative)
    ? { ...whole, subject: whole.subject || !isOne }
    : undefined;
}

export function readLeftWants(message: Message, clause: Clause): void {
  const { scan } = message;
  if (scan.foreign || isAside(clause) || (clause.story && !tellsOfLife(clause))) return;
  const found = nounPhrases(message, clause)
    .filter((run) => message.thingsIn(run).length === 0 && !scan.has(smallTalk, run))
    .flatMap((run) => {
      const standing = standingOf(clause, run);
      const isRefused = message.polarity(clause, run) === "refused";
      const thing = isRefused ? refusedIn(message, run, standing) : wantedIn(message, clause, run, standing);
      return thing ? { run, thing } : [];
    });
  for (const { run, thing } of found) mergeThings(message, run, thing);
  if (found.length > 0) readVisits(message, clause);
}
