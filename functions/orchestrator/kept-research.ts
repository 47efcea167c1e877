// Most changes, such as a lighter day or a later start, ask nothing new of the specialists. Such a version takes over
// the research of the one before it, and its flights and hotels too if only the pace or the hours of days differ.
import { createHash } from "node:crypto";
import type { StepContext } from "../../shared/agent/context.ts";
import type { Brief } from "../../shared/planning/brief.ts";
import { OUTLAY } from "../../shared/store/planning-parts.ts";
import { GUIDE, RESEARCH } from "../../shared/store/research-parts.ts";
import { namesIn } from "../../shared/wishes/lower.ts";
import { Common } from "../../shared/wishes/parts.ts";
import type { Wish } from "../../shared/wishes/wish.ts";
import type { Earlier } from "./earlier.ts";

/** Forecasts, fares and a service's outage are not carried further than this. */
const FRESH_MS = 30 * 60_000;
/** Of these the specialists read only the places that they name. Any other kind counts whole. */
const ONLY_SHAPE_DAYS: Wish["kind"][] = ["limit", "commitment", "order", "apart", "table", "skip", "now", "other"];

/** The fields of a limit that no flight, way or hotel depends on. */
const PACE_AND_HOURS = ["when", "pace", "max_stops", "min_stops", "start", "end", "by_dark"];
const NOT_PRICED = new Set(["kind", ...Object.keys(Common.shape), ...PACE_AND_HOURS]);

function pricedWishes({ wishes }: Brief): string {
  const isPriced = (wish: Wish): boolean =>
    wish.kind !== "limit" ||
    Object.entries(wish).some(([field, value]) => value !== undefined && !NOT_PRICED.has(field));
  return JSON.stringify(wishes.filter(isPriced), sortedKeys);
}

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

/** Copies the earlier research if it answers this brief too. Gives the brief's `research`, and what it copied. */
export async function keepResearch(
  brief: Brief,
  earlier: Earlier | undefined,
  context: StepContext,
): Promise<Pick<Brief, "research"> & { kept?: "research" | "outlay" }> {
  const { input, parts } = context;
  // Own places can be added to unseen, a fault must meet its specialist, and a town with no data may have some now.
  if (input.has_places || input.fault || brief.stays.some(({ open }) => open)) return {};
  const question = questionOf(brief, context);
  const anew = { research: { question, at: new Date().toISOString() } };
  const before = earlier?.brief;
  if (!earlier || before?.research?.question !== question) return anew;
  if (Date.now() - Date.parse(before.research.at) >= FRESH_MS) return anew;
  const costsTheSame = pricedWishes(before) === pricedWishes(brief);
  const isCopied = await parts.copyFrom(earlier.id, [...RESEARCH, GUIDE, ...(costsTheSame ? [OUTLAY] : [])]);
  return isCopied ? { research: before.research, kept: costsTheSame ? "outlay" : "research" } : anew;
}
