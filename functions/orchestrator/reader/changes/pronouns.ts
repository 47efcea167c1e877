import { foldName } from "../../../../shared/gazetteer/names.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { overlap } from "../grammar/scan.ts";
import { appointment, mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { PLACES, type Thing, TO_DO } from "../things/thing.ts";
import { objection } from "./objections.ts";
import { latestWishes } from "./planned.ts";
import { pointAt } from "./positions.ts";
import { stopChange, swapping } from "./swaps.ts";

const pronoun = either<unknown>(
  pattern`(move|put|do|doing|see|seeing|visit|drop|remove|skip|keep|swap|replace|add|include|make|shift|push|bring|start|book|schedule|switch|have|want|try|leave|give|take|fit|squeeze|stick|slot|pop|bump|cut|shorten|extend|ditch|scrap|bin|reschedule|prefer|change|reserve|reserved|booked|rebooked|got|get|fancy|like|save|pencil|plan|fix|arrange) (it|that|that one|them)`,
  pattern`(time|hour|hours|minutes|longer|day|morning|afternoon|be|go|going|get|us|spend|stay) [in|up|out|over] there`,
  pattern`(can|could|should|let) (it|that) (be|go|move|come|happen)`,
);
const comparative = pattern`{a|bit|little|even|maybe|much|an hour|half an hour} (earlier|later|longer|shorter|more time|less time|another day|different day)`;
const ofTheDay = either<unknown>(
  mealWord,
  appointment,
  phrases(
    `lighter|busier|cheaper|indoors|indoor|inside|days|nights|easy|easier|people|under|relaxed|light|free|blank|empty|clear|open|slow|slower|shorter day|
    a late start|stops|things|sights|gentle|chill|quiet|lazy|rest|hotel|restaurant|budget|back how|as it was`,
  ),
);

/** What the message before was about: its wish's place, or the one that its answer spoke of first. */
function spokenBefore(message: Message, names: string[]): string | undefined {
  const answer = ` ${foldName(message.earlier?.plan.answer ?? "")} `;
  const answered = names
    .map((name) => ({ name, at: answer.indexOf(` ${foldName(name)} `) }))
    .filter(({ at }) => at >= 0 && at < 60)
    .sort((a, b) => a.at - b.at || b.name.length - a.name.length);
  const wish = latestWishes(message).findLast(({ kind }) => kind === "visit" || kind === "skip");
  const name = wish && "what" in wish ? wish.what?.name : undefined;
  return answered[0]?.name ?? (name === "outdoors" ? undefined : name);
}

function pronounIn(message: Message, clause: Clause): Span | undefined {
  // "Earlier in the trip, please" leaves out its subject.
  const isBare =
    message.things.length === 0 && message.clauses.length <= 2 && latestWishes(message).at(-1)?.kind === "visit";
  if (
    isBare &&
    !clause.has(ofTheDay) &&
    message.scan.after(clause.start, comparative) &&
    !clause.has(phrases("start|finish|end|walking"))
  )
    return { start: clause.start, end: clause.start };
  const [found] = clause.find(pronoun);
  if (
    !found ||
    clause.has(ofTheDay) ||
    (message.scan.tokens[found.end]?.kind === "number" && clause.moments.length === 0)
  )
    return undefined;
  const [it] = message.scan.all(phrases("it|that|them|there"), undefined, found);
  const isDay = it && clause.moments.some(({ start }) => start === it.start);
  return it && !isDay && message.thingsIn({ start: clause.start, end: it.start }, ...TO_DO).length === 0
    ? it
    : undefined;
}

/** "I once ate at Botín. Dinner there on our last night?" */
function resolveTable(message: Message, clause: Clause): boolean {
  const [there] = clause.find(pattern`(dinner|lunch|supper|eat|dine|table|meal|go back) there`);
  const named =
    there && message.things.findLast(({ sort, end }) => /restaurant|sight/.test(sort) && end <= clause.start);
  if (!there || !named) return false;
  named.used = true;
  const words = { start: there.end - 1, end: there.end };
  message.scan.claim(words);
  message.things.push({ ...words, name: named.name, sort: "restaurant" });
  return true;
}

/** "The one and the other on one day is too much. Split them." */
function resolveApart(message: Message, clause: Clause): boolean {
  const places = message.things.filter(({ sort, end, used }) => sort === "sight" && end <= clause.start && !used);
  const parts = pattern`(split|separate|spread|space) (them|those|these|the two)`;
  if (places.length < 2 || !(clause.has(parts) ?? clause.has(pattern`them on (different|separate) days`))) return false;
  const words = { start: message.clauseAt(places[0]?.start ?? 0)?.start ?? 0, end: clause.end };
  for (const thing of message.thingsIn(words)) thing.used = true;
  for (const each of message.present.filter((other) => overlap(other, words))) each.answered = true;
  message.scan.claim(words);
  message.add(words, { kind: "apart", places: [...new Set(places.map(({ name }) => name))].map((name) => ({ name })) });
  return true;
}

/**
 * Settles every "it" and "there" before any clause is read. In "the Louvre is shut on Tuesday, move it to Wednesday and
 * give us three hours there" the first clause is only the reason, and the others are one wish.
 */
export function resolvePronouns(message: Message, names: string[]): void {
  let host: { clause: Clause; thing: Thing | undefined } | undefined;
  for (const clause of message.present) {
    if (resolveTable(message, clause) || resolveApart(message, clause)) continue;
    const it = pronounIn(message, clause);
    if (!it) continue;
    const spoken = message.things.filter(
      (thing) => thing.end <= it.start && (PLACES.includes(thing.sort) || thing.sort === "experience"),
    );
    const named = spoken.at(-1);
    // "They hate the one and want the other. Switch them" says no more than was said.
    if (spoken.length === 2 && clause.has(pattern`${swapping} them`)) {
      clause.answered = spoken.some(({ start }) => message.clauseAt(start)?.has(objection) ?? false);
      continue;
    }
    const timed = message.moments(clause).length > 0;
    if (host && named === host.thing && timed) {
      message.attach(host.clause, clause);
      continue;
    }
    const ofDay = message.present.some((other) => other.start < clause.start && other.moments.length > 0);
    const name = named?.name ?? (ofDay ? undefined : spokenBefore(message, names));
    const changes =
      timed || clause.has(either<unknown>(swapping, stopChange, phrases("earlier|later|move|first|last")));
    if (!name || (named && !changes)) continue;
    const reason = named && !named.used ? message.clauseAt(named.start) : undefined;
    // "Hagia Sophia first and Topkapi afterwards. May we do it on Thursday?" means both.
    if (reason && message.thingsIn(reason, ...PLACES).length > 1 && timed) {
      message.attach(reason, clause);
      continue;
    }
    // "Skip the Louvre, we can do it next time in the morning" is no move.
    if (
      reason?.has(phrases("drop|remove|skip|ditch|scrap|cut")) &&
      named &&
      message.polarity(reason, named) === "refused"
    )
      continue;
    if (named && reason) {
      named.used = true;
      const stands =
        !isNegative(reason) &&
        !reason.has(objection) &&
        !clause.has(phrases("move|push|shift|instead")) &&
        !reason.has(phrases("is a|is an|gets|too"));
      if (!stands) for (const moment of [...reason.moments]) message.forget(reason, moment);
      for (const aside of message.thingsIn(reason, "kind")) aside.used = true;
      message.attach(clause, reason);
    }
    pointAt(message, it, name);
    const thing = message.things.find(({ start }) => start === it.start);
    if (thing && named) thing.sort = named.sort;
    host = { clause, thing };
  }
}
