// Where a change goes among the versions of its trip.
import { isValid } from "ulid";
import type { Table } from "../../../shared/store/table.ts";
import { isPending } from "../../../shared/store/take-turn.ts";
import { lastRestored, tripIds } from "../../../shared/store/trip-index.ts";
import { findRecord, isOpen, type TripRecord } from "../../../shared/store/trip-records.ts";
import {
  changeHistory,
  type History,
  historyOf,
  lineOf,
  ownerOf,
  type Version,
} from "../../../shared/store/trip-versions.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { isCompanion } from "../access/caller.ts";
import { noSuchTrip, permittedRecord } from "../access/gate.ts";
import type { Backend } from "../backend.ts";
import { Refusal } from "../refusal.ts";
import type { Submission } from "./submission.ts";

const PAGE = 10;
const MOST_VERSIONS = 1_000;

/** The trip that a submission changes. */
export interface Revised {
  record: TripRecord;
  history: History;
  /** The change follows the trip's tip, whichever version was named. */
  onCurrent: boolean;
}

/** The version that a submission names, or else its session's trip. `user_id` has been through the gate. */
export async function revisedTrip({ table, caller }: Backend, submission: Submission): Promise<Revised | undefined> {
  const { revises, session_id, user_id, on_current = isCompanion(caller) } = submission;
  if (isCompanion(caller) && (!revises || session_id || submission.ideas_only)) {
    throw new Refusal("forbidden", "A share link changes its own trip: give `revises`, and no session or ideas.");
  }
  if (!revises) {
    const record = session_id ? await latestInSession(table, { user_id, session_id }) : undefined;
    return record && { record, history: await historyOf(table, record), onCurrent: true };
  }
  if (!isValid(revises)) throw new TripError("invalid_request", `revises: ${revises} is not the id of a trip.`);
  const record = await permittedRecord(table, caller, revises, "edit");
  // The operator may act for anybody, but not hand one traveler's trip to another.
  if (user_id && (record.input.user_id ?? user_id) !== user_id) throw noSuchTrip(revises);
  const history = await historyOf(table, record);
  const revised = {
    record,
    history,
    onCurrent: on_current && (ownerOf(history) ?? user_id) === (user_id ?? ownerOf(history)),
  };
  if (await nearestWithPlan(table, revised, revised.onCurrent ? history.tip : record.id)) return revised;
  throw new TripError("invalid_request", `revises: Trip ${revises} has no plan to change.`);
}

/** The version itself or the nearest before it that has a plan, or may yet get one. */
async function nearestWithPlan(table: Table, revised: Revised, from: string): Promise<string | undefined> {
  for (const { id } of lineOf(revised.history, from)) {
    if (id === revised.record.id && revised.record.published) return id;
    const record = await findRecord(table, id);
    if (record?.published || isPending(id, record)) return id;
  }
  return undefined;
}

/** Of the session's versions that have a plan or are getting one, the last that was asked for or restored. */
async function latestInSession(table: Table, session: Submission, after?: string): Promise<TripRecord | undefined> {
  const [ids, restored] = await Promise.all([
    tripIds(table, session, { after, limit: PAGE }),
    lastRestored(table, session),
  ]);
  for (const id of ids) {
    const record = await findRecord(table, restored && restored.at > id ? restored.id : id);
    if (record && (record.published || isOpen(record)) && !record.input.ideas_only) return record;
  }
  return ids.length < PAGE ? undefined : latestInSession(table, session, ids.at(-1));
}

/**
 * A change to an earlier version branches from it, but only where its sender can have meant that: never past a change
 * that is still being planned, nor past somebody else's.
 */
export async function parentOf(table: Table, revised: Revised, shareId?: string): Promise<string> {
  const { record, history, onCurrent } = revised;
  const tip = (await nearestWithPlan(table, revised, history.tip)) ?? history.tip;
  if (onCurrent || tip === record.id) return tip;
  const line = lineOf(history, tip);
  const at = line.findIndex(({ id }) => id === record.id);
  const pastAnother = at > 0 && line.slice(0, at).some(({ share_id }) => share_id !== shareId);
  if (pastAnother || (at > 0 && isPending(tip, await findRecord(table, tip)))) return tip;
  return (await nearestWithPlan(table, revised, record.id)) ?? record.id;
}

/** Lists a new version and makes it the tip. Listing it again changes nothing. */
export async function addVersion(table: Table, revised: Revised, fields: Omit<Version, "number">): Promise<Version> {
  const { history, record } = revised;
  const listed = history.versions.find(({ id }) => id === fields.id);
  if (listed) return listed;
  // Another traveler may have taken over a trip with no owner since this change was let in.
  if ((ownerOf(history) ?? fields.user_id) !== fields.user_id) throw noSuchTrip(record.id);
  if (history.versions.length >= MOST_VERSIONS) {
    throw new TripError("limit_exceeded", `A trip may have at most ${MOST_VERSIONS} versions. Delete some.`);
  }
  const version = { ...fields, number: history.made + 1, parent: await parentOf(table, revised, fields.share_id) };
  const stored = await changeHistory(table, history, (now) =>
    now.made === history.made && now.tip === history.tip
      ? { ...now, tip: version.id, made: version.number, versions: [...now.versions, version] }
      : undefined,
  );
  if (!stored) throw noSuchTrip(record.id);
  // If another change got in first, this one goes after it.
  return addVersion(
    table,
    { ...revised, history: stored, onCurrent: revised.onCurrent || stored.made > history.made },
    fields,
  );
}
