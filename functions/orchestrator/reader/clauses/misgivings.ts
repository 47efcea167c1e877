import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import type { Clause } from "./clause.ts";
import { dislike, emphasis, judging, negation, refusal } from "./refusals.ts";

/** "Heineken sounds like a tourist trap", "we find zoos depressing". */
export function isRunDown(clause: Clause, after: number): boolean {
  const { scan } = clause;
  const [word] = scan.all(dislike, undefined, { start: after, end: Math.min(clause.end, after + 7) });
  const goesAnyway = scan.all(phrases("but|anyway|still|regardless"), undefined, {
    start: after,
    end: sentenceEnd(clause),
  })[0];
  return Boolean(
    word &&
      clause.has(judging) &&
      !clause.has(negation) &&
      !clause.asks &&
      !goesAnyway &&
      !clause.has(phrases("if|whether")),
  );
}

/** "We'd find it too upsetting", but not "too good to miss" or "too big for one day". */
export function isTooMuch(clause: Clause, after: number): boolean {
  const { scan } = clause;
  const too = scan.after(
    after,
    pattern`{is|are|sounds|seems|looks|would be|will be|a bit|a little|far|way|just|much|rather} too`,
  );
  return Boolean(
    too &&
      clause.has(judging) &&
      !clause.asks &&
      !clause.has(negation) &&
      clause.moments.length === 0 &&
      too.end < clause.end &&
      !scan.after(too.end + 1, pattern`(to miss|to skip|to pass|to leave|not to|for one|for a|to do in|to walk)`),
  );
}

/** These settle nothing, but are seldom said of something that is wanted. */
export const misgiving = phrases(
  `unconvinced|unmoved|not convinced|impossible|refuse|refuses|sorry|unfortunately|sadly|alas|scary|scared|creepy|morbid|ghoulish|gruesome|upsetting|sad|uncomfortable|disgusting|gross|ugly|smelly|
  dirty|dangerous|unsafe|stressful|tiring|tedious|slog|faff|hassle|ordeal|pricey|extortionate|scam|trap|rubbish|lame|yawn|snooze|bored|dread|dreading|nightmares|
  cringe|gaudy|soulless|disappointing|disappointment|outgrown|behind us|wary|sceptical|skeptical|doubt|unlikely|reluctant|lukewarm|indifferent`,
);

/** Whether the words hold a denial or a slight, whatever it is of. */
export const soundsAverse = (clause: Clause): boolean =>
  clause.scan.all(
    either<unknown>(negation, refusal, dislike, misgiving),
    ({ start, end }) =>
      clause.scan.isFree(start) &&
      clause.scan.word(start) !== "without" &&
      !clause.moments.some((moment) => start >= moment.start && start < moment.end) &&
      clause.scan.all(emphasis, (found) => found.start <= start && found.end >= end, clause).length === 0,
    clause,
  ).length > 0;

const ofSomethingElse = phrases(
  `queue|queuing|queueing|line|lines|wait|waiting|rush|rushed|rushing|hurry|crowds|crowded|busy|pay|paying|tickets|ticket|booked|book|yet|how|when|which|whether|if|far|
  long|late|early|leave|without|until|before|after|than|as|beats|compares|only|just|sure|decide|decided|time|enough|everything|both|all|lost|tired|mind|problem|except|but|believe|wonder|think`,
);

/** A denial a few unknown words before something most likely refuses it: "not comfortable with the slum tours". */
export function leansAgainst(clause: Clause, { start }: Span): boolean {
  const { scan } = clause;
  const denial = scan
    .all(phrases("no|not|nothing|don't|doesn't|won't|aren't|isn't|never"), undefined, {
      start: clause.start,
      end: start,
    })
    .at(-1);
  return Boolean(
    denial &&
      (start - denial.end <= 5 || scan.before(start, pattern`or [the]`)) &&
      scan.isFree(denial.start) &&
      !clause.asks &&
      !clause.has(emphasis) &&
      !clause.has(phrases("if|unless")) &&
      clause.moments.length === 0 &&
      scan.all(either<unknown>(ofSomethingElse, refusal), undefined, { start: denial.end, end: clause.end }).length ===
        0,
  );
}

export function sentenceEnd({ scan, end }: Clause): number {
  let at = end;
  while (at < end + 20 && !".!?;¶".includes(scan.word(at) || ".")) at++;
  return at;
}
