import type { City } from "../../../../shared/trip/city.ts";
import { mergeNotices } from "../../../../shared/trip/notice.ts";
import type { ToolContext } from "../../context.ts";
import { type Download, type Harvest, readDownload, saveDownload } from "./downloads.ts";
import { countSights, failuresOf, harvestOpen } from "./harvest.ts";

/** A town that was fetched with a source down is completed soon, and a whole one is renewed now and then. */
const FRESH_MS = { partial: 10 * 60_000, whole: 30 * 86_400_000 };

export function isDue({ renew_at }: Download): boolean {
  return renew_at !== undefined && Date.parse(renew_at) <= Date.now();
}

function losesASource(earlier: Harvest, later: Harvest): boolean {
  const answered = new Set(later.notices.sources.map(({ name }) => name));
  const lost = earlier.notices.sources.some(({ name }) => !answered.has(name));
  return failuresOf(later).length > 0 && (lost || countSights(later.listings) < countSights(earlier.listings));
}

/** Fetches a town and keeps it, so that it can be planned offline. A worse fetch never replaces a better one. */
export async function fetchAndKeep(city: City, context: ToolContext): Promise<Harvest> {
  const [fetched, earlier] = await Promise.all([harvestOpen(city, context), readDownload(context.table, city)]);
  const best = earlier && losesASource(earlier, fetched) ? earlier : fetched;
  if (countSights(best.listings) === 0) return best;
  const freshMs = failuresOf(fetched).length > 0 ? FRESH_MS.partial : FRESH_MS.whole;
  await saveDownload(context.table, city, best, new Date(Date.now() + freshMs).toISOString());
  return best;
}

/** Offline, a failure from the day of the fetch is old news, but what it cost still holds. */
export async function readKept(city: City, { table, online }: ToolContext): Promise<Harvest | undefined> {
  const harvest = await readDownload(table, city);
  if (!harvest || online) return harvest;
  const failures = failuresOf(harvest);
  const message = `${city.name} was fetched while a source was down. Download it again for more places.`;
  const warnings = harvest.notices.warnings.map((each) => (failures.includes(each) ? { ...each, message } : each));
  return { ...harvest, notices: mergeNotices({ ...harvest.notices, warnings }) };
}
