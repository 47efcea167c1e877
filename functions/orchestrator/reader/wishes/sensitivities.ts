import type { Sensitivity } from "../../../../shared/trip/needs.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { whenOf } from "../when/resolve.ts";
import { addLimit } from "./limits.ts";

// What someone cannot bear: crowds, noise, heat, heights.

/** A fear or a sickness rules out a kind of place by itself. */
const aversion = lexicon({
  boats: "sick on boats|sick on a boat|sick on the water|queasy on boats|seasick|sea sick|seasickness|sea sickness",
  heights:
    "vertigo|acrophobia|no head for heights|height fear|doesn't like being up high|don't like being up high|not good with heights|no good with heights",
  "underground places": "claustrophobic|claustrophobia",
});
const irritant = lexicon<Sensitivity>({
  crowds: "crowds|too crowded|crowded places|crowded spaces|busy places|packed places|crush|hordes",
  noise: "noise|noises|noisy|loud|flashing lights",
  queues: "queues|queuing|queueing|long lines|short lines|in line|waiting in lines",
});
const overwhelmed = phrases(
  "autistic|autism|on the spectrum|sensory issues|sensory overload|sensory processing|sensory needs|easily overwhelmed|dementia|alzheimer's|agoraphobia|agoraphobic",
);
const suffering =
  phrases(`hate|hates|loathe|loathes|detest|dislike|dislikes|avoid|avoiding|stress|stresses|wear|wears|tire|tires|upset|upsets|
  overwhelm|overwhelms|overwhelmed|anxious|anxiety|panic|panics|migraines|migraine|sensitive|struggle|struggles|bother|bothers|scare|scares|
  frighten|frightens|allergic|few|fewer|minimal|away from|out of|short|wilt|wilts|gets to|dodge|escape|problems|bad in|bad with|suffer|suffers|melt|melts|indoors|inside|neither`);
const bearing = either<unknown>(
  pattern`(don't|doesn't|do not|does not|never|won't|not) [really] (mind|bother|bothers|bothered|worry|worried|fussed|care|a problem|an issue|afraid)`,
  phrases("no problem|are fine|is fine|love|we can be"),
);
const chilly = either<unknown>(
  pattern`(gets|get|feels|feel) [the|very|so] cold (quickly|fast|easily|badly|so|and|,|.)`,
  phrases(
    "raynaud's|raynauds|raynaud|somewhere warm in between|with somewhere warm|warm stops|warm up stops|standing in the cold|feel the cold|feels the cold|hate the cold|hates the cold",
  ),
);
const heat = pattern`(heat|hot weather|strong sun|be in the sun|out of the sun|too much sun|midday sun|afternoon sun|hottest hours|hottest part)`;
const WORST_HEAT = { start: "12:00", end: "16:00" };
const rushHour = phrases("rush hour|rush hours|peak hour|peak hours|peak times|morning rush");
const AFTER_RUSH_HOUR = "09:30";

const suffers = (clause: Clause): boolean =>
  !clause.has(bearing) && (clause.inherits(suffering) !== undefined || clause.chain().some((each) => isNegative(each)));

function readIrritants(message: Message, clause: Clause): void {
  const { scan } = message;
  const add = (sensitive_to: Sensitivity, found: { start: number; end: number }): void => {
    if (
      message.wishes.some(
        (wish) => wish.kind === "need" && [sensitive_to, "overload"].includes(wish.sensitive_to ?? ""),
      )
    )
      clause.wishes++;
    else message.add(clause, { kind: "need", sensitive_to }, found);
  };
  for (const found of scan.all(
    overwhelmed,
    (each) => !isRefused(clause, each) && !scan.after(each.end, phrases("nurse|teacher|researcher|conference|charity")),
    clause,
  )) {
    scan.claim(found);
    add("overload", found);
  }
  for (const found of scan.all(chilly, undefined, clause)) {
    scan.claim(found);
    for (const thing of message.thingsIn(clause, "kind")) thing.used ||= /^(indoors|outdoors)/.test(thing.name);
    add("cold", found);
  }
  // "The Louvre without the crowds" is said of the Louvre, and "before the crowds" of an hour.
  const isOfOne =
    message.thingsIn(clause, ...PLACES).length > 0 || clause.moments.some(({ value }) => value.part ?? value.days);
  // "Crowds and noise wear him out" has its verb in the next clause.
  const { next } = clause;
  const isSubject = next?.joint === "and" && scan.after(next.start, irritant) !== undefined && suffers(next);
  if (isOfOne || !(suffers(clause) || isSubject) || clause.has(phrases("skip|hotel|room|street"))) return;
  for (const found of scan.all(
    irritant,
    ({ start }) => scan.word(start) !== "noisy" || scan.word(start - 1) !== "are",
    clause,
  )) {
    for (const thing of message.thingsIn(found)) thing.used = true;
    scan.claim(found);
    scan.claim({
      start: found.end,
      end: found.end + Number(/^(places|restaurants|rooms)$/.test(scan.word(found.end))),
    });
    add(found.value, found);
  }
}

/** "Indoors between one and four", or with no hours, out of the afternoon's heat. */
function readShade(message: Message, clause: Clause): void {
  const { from, until, days } = message.peek(clause);
  const isShut = isNegative(clause) && clause.has(phrases("outdoors|outdoor|outside"));
  const isStated =
    from && until && (isShut || clause.has(phrases("indoors|inside|out of the sun|air conditioned|air conditioning")));
  const hasHours = message
    .sentenceOf(clause)
    .some(({ moments }) =>
      moments.some(({ value, end }) => hasClock(value) && !message.scan.after(end, phrases("heat|sun"))),
    );
  const [hot] =
    !hasHours && suffers(clause) && !clause.has(phrases("food|spice|chili|chilli")) ? clause.find(heat) : [];
  if (!isStated && !hot) return;
  if (isStated && clause.has(phrases("hotel|rest|nap|siesta"))) return;
  const { start, end } = isStated ? whenOf({ from, until }, 10) : WORST_HEAT;
  if (!start || !end || end <= start) return;
  for (const thing of message.thingsIn(clause, "kind")) thing.used ||= /^(indoors|outdoors)/.test(thing.name);
  if (hot) message.scan.claim(hot);
  message.use(clause);
  if (message.wishes.some((wish) => wish.kind === "limit" && wish.indoors) && !isStated) clause.wishes++;
  else message.add(clause, { kind: "limit", indoors: { start, end }, when: { days } }, hot);
}

/** It is the hour that is shunned, and not the trains. */
function readRushHour(message: Message, clause: Clause): void {
  const [found] = suffers(clause) || clause.has(phrases("off")) ? clause.find(rushHour) : [];
  if (!found) return;
  message.scan.claim(found);
  clause.take(phrases("train|trains|metro|subway|tube|underground|buses"));
  addLimit(message, clause, { start: AFTER_RUSH_HOUR, doubt: "Only the morning's rush hour is kept clear of." }, found);
}

export function readSensitivities(message: Message, clause: Clause): void {
  for (const found of message.scan.all(
    aversion,
    (each) => !isRefused(clause, each) && message.scan.word(each.end) !== "locations",
    clause,
  )) {
    message.scan.claim(found);
    for (const thing of message.thingsIn(found)) thing.used = true;
    message.add(clause, { kind: "skip", what: { name: found.value } }, found);
  }
  readRushHour(message, clause);
  // In a follow-up "too crowded" and "too hot" speak of the plan.
  if (message.earlier) return;
  readIrritants(message, clause);
  readShade(message, clause);
}
