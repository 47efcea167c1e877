import type { Evidence, Judgement } from "../checker/evidence.ts";
import { ruleOf } from "../checker/wish-rules.ts";
import type { Plan, Violation } from "../trip/plan.ts";
import type { Verdict, WishStatus } from "../trip/verdict.ts";
import { capitalised } from "../trip/wording.ts";
import type { Listed } from "./kind.ts";
import type { Remark } from "./terms.ts";
import { kindOf, type Wish } from "./wish.ts";

export interface Judged {
  verdicts: Verdict[];
  /** For each wish that does not hold, and of which no step could say why. */
  violations: Violation[];
}

export function verdictOf(wish: Listed<Wish>, status: WishStatus, note: string): Verdict {
  const { id, kind, said = null, from } = wish;
  const isUnread = wish.kind === "other" && wish.meaning === undefined;
  return {
    id,
    kind,
    said,
    from,
    summary: capitalised(kindOf(wish).words(wish)),
    status: isUnread ? "not_understood" : status,
    note,
  };
}

function statusOf({ holds }: Judgement, isQualified: boolean): WishStatus {
  return holds === "not" ? "not_possible" : holds === "partly" || isQualified ? "partly" : "kept";
}

/** The checker says whether each wish holds. The steps' remarks say why not, and can only lower its verdict. */
export function judgeWishes(plan: Plan, evidence: Evidence, remarks: Remark[]): Judged {
  const { wishes, lookup } = evidence;
  const dates = plan.days.map(({ date }) => date);
  const claims = wishes.map((wish) => new Set(kindOf(wish).claims?.(wish, dates, lookup)));
  const violations: Violation[] = [];

  const verdicts = wishes.map((wish, index): Verdict => {
    const judgement = ruleOf(wish).check(wish, plan, evidence);
    const { holds, note, date, place_id } = judgement;
    const told = (weight: Remark["weight"]): string[] =>
      remarks.filter((remark) => remark.wish === wish.id && remark.weight === weight).map(({ text }) => text);
    const caveats = [...told("caveat"), ...(wish.doubt ? [wish.doubt] : [])];
    const claimed = [...(claims[index] ?? [])];
    const later =
      holds === "wholly"
        ? undefined
        : wishes.findLast((_, at) => at > index && claimed.some((claim) => claims[at]?.has(claim)));
    const reasons = holds === "wholly" ? [] : told("obstacle");
    const verdict = verdictOf(wish, statusOf(judgement, caveats.length > 0), "");
    if (
      holds !== "wholly" &&
      !later &&
      !judgement.evident &&
      reasons.length === 0 &&
      !(holds === "not" && told("caveat").length > 0)
    ) {
      const message = `"${verdict.summary}" does not hold, and no step says why. ${note}`.trim();
      violations.push({ rule: ruleOf(wish).violation ?? "wish_broken", message, date, place_id });
    }
    const isOwnChoice = later?.from === undefined;
    const replaced = later
      ? [
          `${isOwnChoice ? "You later asked for this instead" : "Your files say otherwise"}: ${kindOf(later).words(later)}.`,
        ]
      : [];
    const sentences = [
      ...replaced,
      ...reasons,
      later && judgement.evident ? "" : note,
      ...caveats,
      ...(holds === "not" ? [] : told("aside")),
    ];
    const said = [...new Set(sentences.filter(Boolean))].join(" ");
    return {
      ...verdict,
      note: said || (holds === "wholly" ? "" : "The planner could not fit it in."),
      replaced_by: isOwnChoice ? later?.id : undefined,
      date,
      place_id,
    };
  });
  return { verdicts, violations };
}
