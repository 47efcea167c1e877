import type { Clause } from "../clauses/clause.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { cuisine } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { whenOf } from "../when/resolve.ts";
import { datesNamed, stopOf } from "./planned.ts";

const unavailable = phrases(
  `no luck|struck out|sold out|booked out|booked up|fully booked|all booked|no tickets|no slots|no availability|are gone|all gone|couldn't get|can't get|could not get|could not obtain|couldn't obtain|unable to get|closed|shut|
  closure|on strike|under renovation|being renovated|scaffolding|doesn't work|won't work|no good|clashes|not possible`,
);
const unwanted = either<unknown>(
  pattern`(is|are|it's|was|sounds|looks|seems|be) {a|an|bit|of|total|complete|such|just|really|pretty|kind of|way|so|massive|not|apparently|honestly|rather} (tourist trap|rip off|ripoff|waste|overrated|overpriced|overhyped|dull|boring|lame|meh|naff|tacky|dreadful|awful|rubbish|disappointing|letdown|let down|skippable|grim|depressing|too much for|too scary|too far|too steep|too pricey|too expensive)`,
  pattern`(not|isn't|aren't) [really|even] worth`,
  phrases(
    `won't go near|vetoed|veto|gone off|went off|put off|changed my mind about|changed our minds about|changed my mind on|second thoughts about|don't fancy|not feeling|
    not sold on|not up for|not ready for|doesn't feel ready for|don't feel ready for|have to come out|has to come out|can't face|give a miss|a miss|needs to go|got to go from|can go|can come out|can come off|comes out|is out|bail on|nuke|kill|chuck|dump|strike|toss|yeet|
    could take or leave|nvm about|nvm|never mind about|never mind the|nevermind the|is a no|it's a no|hard pass|not happening|no chance|sacrifice|sacrificed|be dropped|be cut|be scrapped|be axed|gets the chop|for the chop|give up|next time|another trip|not bothering with|don't bother with|bother with`,
  ),
);
export const objection = either<unknown>(unavailable, unwanted);
const removal = phrases("drop|remove|skip|ditch|scrap|cut|lose|delete|cancel|bin|forget|take out|get rid of|no need");
const held = phrases("booked|grabbed|bought|got those|got them|got tickets|took|snagged|nabbed|rebooked|reserved");

/**
 * What is said against a place: it is shut, sold out or a tourist trap. With a day, the place leaves that day; with
 * another time from a neighbouring clause, it goes there; with neither, it is left out.
 */
export function readObjections(message: Message, clause: Clause): void {
  const { scan } = message;
  const sated = clause.has(
    phrases(
      "had it with|had our fill|sick to death of|over|enough with|can't face|can't take|can't look at|not one more|burnt out on|burned out on|maxed out on",
    ),
  );
  for (const kind of message
    .thingsIn(clause, "kind")
    .filter(({ start }) => sated && start >= sated.end && start - sated.end <= 2)) {
    if (sated && scan.word(sated.start) === "over" && !scan.before(sated.start, phrases("so|we're|i'm|totally|are")))
      continue;
    kind.used = true;
    message.add(clause, { kind: "skip", what: { name: kind.name }, when: { days: message.use(clause).days } }, kind);
  }
  // "No more Italian".
  for (const food of clause.find(cuisine, ({ end }) => end === clause.end))
    if (scan.before(food.start, phrases("no|no more|enough|sick of|tired of|too much"))) {
      scan.claim(food);
      message.add(clause, { kind: "skip", what: { name: food.value } });
    }
  // "We're not really market people".
  for (const thing of message.thingsIn(clause, "kind", "experience", "sight"))
    if (
      scan.before(thing.start, pattern`(not|aren't) {really|big|much|of|a|very} …`) &&
      scan.after(thing.end, phrases("people|person|types|fans"))
    ) {
      thing.used = true;
      message.add(clause, { kind: "skip", what: { name: thing.name } }, thing);
    }
  const [thing, other] = message.thingsIn(clause, ...PLACES);
  const next = message.after(clause);
  const remark =
    next?.sentence === clause.sentence &&
    next.end - next.start <= 4 &&
    next.moments.length + clause.moments.length === 0 &&
    !message.things.some((each) => next.holds(each));
  const said = clause.has(objection) ?? (remark ? next.has(objection) : undefined);
  if (!thing || !said || scan.before(said.start, pattern`(not|isn't|never|don't|if|unless|whether|when) …`)) return;
  // "We can go there on Friday" is no "it can go".
  if (
    scan.word(said.end - 1) === "go" &&
    (scan.before(said.start, phrases("we|i|you")) ??
      scan.after(said.end, phrases("there|to|on|in|first|last|before|after|at|anywhere")) ??
      clause.moments.some(({ start }) => start === said.end))
  )
    return;
  if (!stopOf(message, thing) && (thing.sort !== "sight" || other)) return;
  // "The Wharf is a trap and to do the Ferry Building" objects to the nearer one.
  const meant = other && other.start < said.start && scan.word(thing.end) !== "and" ? other : thing;
  // "Sold out on Wednesday, so I got the 9:30 boat on Thursday".
  const remedy = message.present.find(
    (next) =>
      next.start > clause.start &&
      next.sentence <= clause.sentence + 1 &&
      clause.has(unavailable) &&
      next.has(either<unknown>(held, phrases("instead|got|only"))) &&
      next.moments.some(({ value }) => hasClock(value)) &&
      message.thingsIn(next, ...PLACES, "restaurant").length === 0,
  );
  if (remedy) {
    for (const aside of message.thingsIn(remedy)) aside.used = true;
    message.attach(clause, remedy);
  }
  const borrowed = clause.moments.filter((moment) => !clause.holds(moment));
  const what = { name: meant.name };
  if (borrowed.length > 0 && !clause.has(removal)) {
    const when = whenOf(message.peek(clause, borrowed), 8);
    message.add(clause, { kind: "visit", what, when, booked: scan.has(held) !== undefined || undefined }, meant);
  } else {
    const { days } = message.peek(clause);
    const onDays = clause.has(unavailable) && !scan.all(removal).length ? days : undefined;
    message.add(
      clause,
      onDays ? { kind: "visit", what, not_on: datesNamed(message, onDays) } : { kind: "skip", what },
      meant,
    );
  }
  message.use(clause);
  meant.used = true;
  for (const kind of message.thingsIn(clause, "kind")) kind.used = true;
  scan.claim(said);
}
