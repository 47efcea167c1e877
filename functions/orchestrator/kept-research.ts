// Most changes, such as a lighter day or a later start, ask nothing new of the specialists. Such a version takes over
// the research of the one before it.
import { createHash } from "node:crypto";
import type { StepContext } from "../../shared/agent/context.ts";
import type { Brief } from "../../shared/planning/brief.ts";
import { GUIDE, RESEARCH } from "../../shared/store/research-parts.ts";
import { namesIn } from "../../shared/wishes/lower.ts";
import type { Wish } from "../../shared/wishes/wish.ts";
import type { Earlier } from "./earlier.ts";

/** Forecasts, fares and a service's outage are not carried further than this. */
const FRESH_MS = 30 * 60_000;
/** Of these the specialists read only the places that they name. Any other kind counts whole. */
const ONLY_SHAPE_DAYS: Wish["kind"][] = ["limit", "commitment", "order", "apart", "table", "skip", "now", "other"];

/** A digest of all that the specialists are given, and of whose notes they may read. */
function questionOf({ stays, request, wishes }: Brief, { input, byCompanion }: StepContext): string {
  const researched = wishes.filter(({ kind }) => !ONLY_SHAPE_DAYS.includes(kind));
  const asker = [input.user_id, byCompanion, input.today, process.env.TRIP_ONLINE];
  const question = JSON.stringify([asker, stays, request, namesIn(wishes), researched], sortedKeys);
  return createHash("sha256").update(question).digest("base64url");
}

/** A stored brief comes back with its fields in the schema's order. */
function sortedKeys(_key: string, value: unknown): unknown {
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** Copies the earlier research if it answers this brief too. Gives the brief's `research`, and whether it did. */
export async function keepResearch(
  brief: Brief,
  earlier: Earlier | undefined,
  context: StepContext,
): Promise<Pick<Brief, "research"> & { isKept: boolean }> {
  const { input, parts } = context;
  // Own places can be added to unseen, a fault must meet its specialist, and a town with no data may have some now.
  if (input.has_places || input.fault || brief.stays.some(({ open }) => open)) return { isKept: false };
  const question = questionOf(brief, context);
  const before = earlier?.brief?.research;
  const answers = earlier && before?.question === question && Date.now() - Date.parse(before.at) < FRESH_MS;
  return answers && (await parts.copyFrom(earlier.id, [...RESEARCH, GUIDE]))
    ? { research: before, isKept: true }
    : { research: { question, at: new Date().toISOString() }, isKept: false };
}
