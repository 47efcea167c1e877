import * as z from "zod";
import { foldName } from "../../../shared/gazetteer/names.ts";
import { part } from "../../../shared/store/part.ts";
import { PLAN } from "../../../shared/store/request-parts.ts";
import type { Table } from "../../../shared/store/table.ts";
import { type TripScope, tripIds } from "../../../shared/store/trip-index.ts";
import { tripParts } from "../../../shared/store/trip-parts.ts";
import { outlineOf, type TripRecord, updateRecord } from "../../../shared/store/trip-records.ts";
import { type History, historyOf, ownerOf, withVersion } from "../../../shared/store/trip-versions.ts";
import { type ListedTrip, TripSummary } from "../../../shared/trip/trip.ts";
import { travelerOf } from "../access/gate.ts";
import type { Backend } from "../backend.ts";
import { recordsOf } from "./read-trip.ts";
import { standingOf } from "./versions.ts";

export interface TripQuery {
  user_id?: string;
  session_id?: string;
  /** With a user's trips, also those that have no owner. */
  unowned?: boolean;
  /** Words that the trip's title, cities, month or requests must all hold. */
  q?: string;
  versions?: "all";
  limit: number;
  cursor?: string;
}

export interface TripPage {
  trips: ListedTrip[];
  next_cursor: string | null;
}

/** A search that finds little ends its page early, so that one call's work is bounded. */
const MOST_LOOKED_AT = 2_000;

const MONTH = new Intl.DateTimeFormat("en", { month: "long", year: "numeric", timeZone: "UTC" });

/** The few fields of a plan that a list shows. */
const PLAN_FIGURES = part(
  PLAN.name,
  z.object({
    request: TripSummary.pick({ start_date: true, end_date: true, travelers: true, children: true }),
    budget: TripSummary.pick({ total: true, currency: true }),
  }),
);

/** A plan is large and never changes, so what a list needs of it is read once and kept with the record. */
async function summaryOf(table: Table, record: TripRecord): Promise<TripSummary | undefined> {
  const { id, summary, destination } = record;
  const plan = !summary && destination && (await tripParts(table, id).find(PLAN_FIGURES));
  if (!plan) return summary;
  const figures = { destination, ...plan.request, ...plan.budget };
  await updateRecord(table, id, { summary: figures });
  return figures;
}

function holdsWords(words: string, trip: ListedTrip, requests: TripRecord[]): boolean {
  const { title, summary } = trip;
  const when = summary && `${MONTH.format(new Date(summary.start_date))} ${summary.start_date}`;
  const text = foldName([title, summary?.destination, when, ...requests.map(({ input }) => input.message)].join(" "));
  return foldName(words)
    .split(" ")
    .every((word) => text.includes(word));
}

/** A trip is listed at its newest version in the index. Says whether that was on an earlier page. */
async function listedEarlier(backend: Backend, history: History, scope: TripScope, cursor?: string): Promise<boolean> {
  const inScope = history.versions.filter(({ user_id, session_id }) =>
    scope.session_id
      ? session_id === scope.session_id && user_id === scope.user_id
      : user_id === (scope.user_id ?? user_id),
  );
  for (const { id } of inScope) if (cursor && id >= cursor && (await recordsOf(backend, [id])).length > 0) return true;
  return false;
}

/** Each trip once, in its current version and without its plan. The last changed comes first. */
export async function listTrips(backend: Backend, query: TripQuery): Promise<TripPage> {
  const { table, caller } = backend;
  const { session_id, q, limit, cursor } = query;
  const user_id = travelerOf(caller, query.user_id);
  // Trips with no owner are the operator's to show, and only the index of all trips has them.
  const withUnowned = !!query.unowned && caller.role === "operator" && !session_id;
  const scope = withUnowned ? {} : { user_id, session_id };
  const wanted = (owner: string | undefined): boolean => !withUnowned || owner === undefined || owner === user_id;
  const passed = new Set<string>();

  async function entryAt(found: TripRecord): Promise<ListedTrip | undefined> {
    if (passed.has(found.id) || !wanted(found.input.user_id)) return undefined;
    const record = await withVersion(table, found);
    if (query.versions) {
      const entry = { ...outlineOf(record), summary: await summaryOf(table, record) };
      return !q || holdsWords(q, entry, [record]) ? entry : undefined;
    }
    const history = await historyOf(table, record);
    for (const { id } of history.versions) passed.add(id);
    if (!wanted(ownerOf(history)) || (await listedEarlier(backend, history, scope, cursor))) return undefined;
    const { current, pending } = await standingOf(backend, history, record);
    const outline = outlineOf(await withVersion(table, current));
    const entry = { ...outline, summary: await summaryOf(table, current), versions: history.versions.length, pending };
    if (!q) return entry;
    const first = history.id === current.id ? [] : await recordsOf(backend, [history.id]);
    return holdsWords(q, entry, [current, ...first]) ? entry : undefined;
  }

  const trips: ListedTrip[] = [];
  let after = cursor;
  let lastListed = null;
  for (let looked = 0; looked < MOST_LOOKED_AT; looked += limit + 1) {
    const ids = await tripIds(table, scope, { after, limit: limit + 1 });
    for (const record of await recordsOf(
      backend,
      ids.filter((id) => !passed.has(id)),
    )) {
      const entry = await entryAt(record);
      if (!entry) continue;
      if (trips.length === limit) return { trips, next_cursor: lastListed };
      trips.push(entry);
      lastListed = record.id;
    }
    if (ids.length <= limit) return { trips, next_cursor: null };
    after = ids.at(-1);
  }
  return { trips, next_cursor: after ?? null };
}
