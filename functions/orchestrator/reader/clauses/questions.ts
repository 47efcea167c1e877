import type { Wish } from "../../../../shared/wishes/wish.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import type { Clause } from "./clause.ts";

const ofFact = pattern`[also|and|or|but|so] (is|are|isn't|does|do|will|has|why|how much|how long|how early|how late|how far|how bad|how many|would we need|would i need)`;
const ofThePlan = phrases(
  "possible|doable|feasible|time for|time to|fit|squeeze|recommend|suggest|include|add|any good|is there|are there|anyone|you know|you have|enough for",
);

/** "Is the subway safe after 10?" wants an answer, where "Is there time for the Louvre?" wants a visit. */
export const asksForFact = (clause: Clause): boolean =>
  clause.asks && clause.scan.after(clause.start, ofFact) !== undefined && !clause.has(ofThePlan);

export const QUESTION = {
  kind: "other",
  meaning: "A question",
  reply: "Ask it as a follow-up, to have it answered from the plan and the guide.",
} as const;

/** The hours, meals and vehicles of such a question are no wishes. A sight that it asks about, or a need, still is. */
export function setQuestionsAside(message: Message): void {
  for (const clause of message.present.filter(asksForFact)) {
    const wishes = message.wishesOf(clause).filter(({ said }) => said && clause.text.includes(said));
    const isSight = ({ name }: { name: string }): boolean =>
      message.things.some((thing) => thing.name === name && (thing.sort === "sight" || clause.has(phrases("worth"))));
    const stands = (wish: Wish): boolean =>
      ["trip", "need", "money", "other", "skip"].includes(wish.kind) || (wish.kind === "visit" && isSight(wish.what));
    for (const wish of wishes)
      if (wish.kind === "visit") Object.assign(wish, { booked: undefined }, wish.when?.minutes && { when: undefined });
    const isOfSight = wishes.some(({ kind }) => kind === "visit") && clause.has(phrases("open|closed|accessible"));
    if (wishes.every(stands) && !isOfSight) continue;
    message.retract((wish) => wishes.includes(wish) && !stands(wish));
    if (!wishes.some((wish) => wish.kind === "other")) message.add(clause, QUESTION);
    clause.answered = true;
  }
}
