import type { AgentContext } from "../../shared/agent/context.ts";
import { other as judgeOther } from "../../shared/checker/wishes/other.ts";
import type { Brief } from "../../shared/planning/brief.ts";
import { changesBetween } from "../../shared/planning/changes.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import { verdictOf } from "../../shared/wishes/verdicts.ts";
import { revisedBrief } from "./brief.ts";
import type { Earlier } from "./earlier.ts";
import { numbered } from "./wish-list.ts";

// Follow-ups whose plan exists already.

interface Ready {
  brief: Brief;
  plan?: Plan;
}

/** The earlier plan, with the answer to a question and a verdict on whatever could not be tried. */
export function unchanged(brief: Brief, { plan, undo_to }: Earlier, assumptions: string[] = []): Ready {
  const wishes = brief.wishes.flatMap((wish) => {
    if (wish.kind !== "other")
      return plan.wishes.filter(({ id }) => id === wish.id).map(({ fresh: _, ...verdict }) => verdict);
    return [
      { ...verdictOf(wish, "not_possible", judgeOther(wish).note), fresh: brief.fresh.includes(wish.id) || undefined },
    ];
  });
  return {
    brief: { ...brief, undo_to },
    plan: {
      ...plan,
      ...mergeNotices(plan, { assumptions }),
      wishes,
      answer: brief.answer,
      changes: [],
      narrative: null,
    },
  };
}

/** The version before the last change, exactly. Undoing again goes further back. */
export async function undone(
  present: Earlier,
  before: Earlier | undefined,
  said: string,
  { today, tools }: Pick<AgentContext, "today" | "tools">,
): Promise<Ready> {
  const target = before?.plan.days.length ? before : present;
  const lacking = {
    kind: "other",
    said: said.slice(0, 160),
    meaning: "Undo",
    reply: "There is no earlier version to go back to.",
  } as const;
  const list = numbered(target === before ? target.wishes : [...present.wishes, lacking], {
    ...target,
    next_id: present.next_id,
  });
  const brief = { ...(await revisedBrief(list, target, today, tools)), remembered: target.plan.remembered };
  if (!target.brief) return { brief: { ...brief, undo_to: target.undo_to } };
  const same = unchanged(brief, target);
  return { ...same, plan: same.plan && { ...same.plan, changes: changesBetween(present.plan, same.plan) } };
}
