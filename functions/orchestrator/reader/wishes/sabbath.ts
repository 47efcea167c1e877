import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";

const SABBATH = "shabbat|shabbos|sabbath";
const observing = either<unknown>(
  pattern`(shomer|keep|keeps|keeping|observe|observes|observing) [kosher and] [the] (${SABBATH})`,
  pattern`(${SABBATH}) observant`,
);
const unhurried = phrases("on foot|walking|walk|no transport|no travel|no tickets|no money|no payments|no driving");
const SATURDAY = { days: ["saturday" as const] };
const KEPT: Wish[] = [
  { kind: "limit", end: "16:30", when: { days: ["friday"] } },
  { kind: "table", meal: "dinner", none: true, when: { days: ["friday"] } },
  { kind: "limit", modes: ["walking"], pace: "relaxed", when: SATURDAY },
  { kind: "skip", what: { name: "paid sights" }, when: SATURDAY },
  { kind: "table", none: true, when: SATURDAY },
  { kind: "skip", what: { name: "churches" } },
];

/** From Friday's dusk through Saturday there is no ride, no ticket and no restaurant. Hours that are given come first. */
export function readSabbath(message: Message, clause: Clause): void {
  const { scan } = message;
  const isOfSaturday =
    clause.has(phrases(`saturday|${SABBATH}`)) && clause.has(unhurried) && scan.has(phrases(`kosher|${SABBATH}`));
  const words = isOfSaturday ? clause : clause.has(observing);
  if (!words || (words !== clause && isRefused(clause, words))) return;
  if (clause.moments.some(({ value }) => hasClock(value))) return;
  const isRead = message.wishes.some((wish) => wish.kind === "skip" && wish.what.name === "paid sights");
  if (!isRead) for (const wish of KEPT) message.add(words, wish);
  for (const found of scan.all(phrases(SABBATH), undefined, clause)) scan.claim(found);
  clause.answered = words === clause && !clause.has(phrases("kosher"));
}
