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
export function unchanged(brief: Brief, { plan, undo_to, brief: was }: Earlier, assumptions: string[] = []): Ready {
  const wishes = brief.wishes.flatMap((wish) => {
    if (wish.kind !== "other")
      return plan.wishes.filter(({ id }) => id === wish.id).map(({ fresh: _, ...verdict }) => verdict);
    return [
      { ...verdictOf(wish, "not_possible", judgeOther(wish).note), fresh: brief.fresh.includes(wish.id) || undefined },
    ];
  });
  return {
    brief: { redo_to: was?.redo_to, ...brief, undo_to },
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

/** The version so many changes back, or the first if there were fewer. -1 gives the one that was last undone. */
export async function versionBack(
  present: Earlier,
  steps: number,
  versionOf: (id: string) => Promise<Earlier | undefined>,
): Promise<Earlier | undefined> {
  if (steps < 0) return present.brief?.redo_to ? versionOf(present.brief.redo_to) : undefined;
  let reached: Earlier | undefined;
  for (let step = 0; step < steps; step++) {
    const { undo_to } = reached ?? present;
    const before = undo_to ? await versionOf(undo_to) : undefined;
    if (!before?.plan.days.length) break;
    reached = before;
  }
  return reached;
}

/** The version before the last change, exactly. Undoing again goes further back. */
export async function undone(
  present: Earlier,
  before: Earlier | undefined,
  { said, isRedo }: { said: string; isRedo: boolean },
  { today, tools }: Pick<AgentContext, "today" | "tools">,
): Promise<Ready> {
  const target = before?.plan.days.length ? before : present;
  const lacking = {
    kind: "other",
    said: said.slice(0, 160),
    meaning: isRedo ? "Redo" : "Undo",
    reply: isRedo ? "Nothing was undone, so there is nothing to redo." : "There is no earlier version to go back to.",
  } as const;
  const list = numbered(target === before ? target.wishes : [...present.wishes, lacking], {
    ...target,
    next_id: present.next_id,
  });
  const brief = {
    ...(await revisedBrief(list, target, today, tools)),
    remembered: target.plan.remembered,
    redo_to: isRedo || target === present ? target.brief?.redo_to : present.id,
  };
  if (!target.brief) return { brief: { ...brief, undo_to: target.undo_to } };
  const same = unchanged(brief, target);
  return { ...same, plan: same.plan && { ...same.plan, changes: changesBetween(present.plan, same.plan) } };
}
