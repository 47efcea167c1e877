import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { FUNCTION_WORDS } from "../lexicon/ordinary-words.ts";
import type { Message } from "../message.ts";

export const withdrawn = either<unknown>(
  phrases(
    `canceled|called off|is off|are off|fell through|fallen through|no longer|any more|anymore|forget|cancel|scrap|drop|remove|delete|ignore|never mind|get rid of|lift|not happening|isn't happening|
    don't worry about|doesn't matter|bailed|postponed indefinitely|got axed|scrapped|binned|no need for|can go|got out of|not going ahead|isn't going ahead|skipping`,
  ),
  pattern`(no|don't need|doesn't need|won't need) [the|a|her|his|more]`,
);

export const stems = (words: string[]): string[] =>
  words.filter((word) => word.length > 2 && !FUNCTION_WORDS.has(word)).map((word) => word.replace(/e?s$/, ""));

/** Drops earlier wishes, which is all that the clause asks. */
export function takeBack(message: Message, clause: Clause, wishes: Wish[]): void {
  message.rest.drop.push(...wishes.flatMap(({ id }) => id ?? []));
  for (const thing of message.thingsIn(clause, "experience", "name")) thing.used = true;
  message.use(clause);
  message.scan.claim(clause);
  clause.wishes++;
  clause.answered = true;
}
