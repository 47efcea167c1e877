import * as z from "zod";
import type { Key } from "./item.ts";
import type { Table } from "./table.ts";
import { tripIds } from "./trip-index.ts";
import { findRecord, type TripRecord, updateRecord } from "./trip-records.ts";

const Version = z.object({
  id: z.string(),
  number: z.int(),
  parent: z.string().optional().describe("The version that it changes"),
  user_id: z.string().optional(),
  session_id: z.string().optional(),
  share_id: z.string().optional().describe("The link through which a companion asked for it"),
});
export type Version = z.infer<typeof Version>;

/**
 * The versions of one trip, as a tree in the order of their asking. It is one item, so a conditional write puts changes
 * that arrive together in a line.
 *
 * `tip` is what the next change follows: the last one asked for, or the one restored. It may be unplanned yet, or have
 * failed; the current version is the nearest in its line that has a plan, so a version's end needs no write here.
 * A version is listed before its record is stored. A trip that was never changed has no such item.
 */
export const History = z.object({
  id: z.string().describe("The first version's, also once that is erased"),
  tip: z.string(),
  made: z.int().describe("The last number given"),
  restores: z.int().describe("How often a restore or an erasure may have made an earlier version current"),
  versions: z.array(Version),
});
export type History = z.infer<typeof History>;

const keyOf = (id: string): Key => ({ pk: `versions#${id}`, sk: "history" });

function versionOf({ id, input, share_id }: TripRecord, number: number, parent?: string): Version {
  return { id, number, parent, user_id: input.user_id, session_id: input.session_id, share_id };
}

function historyBegunBy(record: TripRecord): History {
  return { id: record.id, tip: record.id, made: 1, restores: 0, versions: [versionOf(record, 1)] };
}

export const listsVersion = ({ versions }: History, id: string): boolean => versions.some((each) => each.id === id);

/** A trip with no owner becomes that of the first named traveler who changes it. */
export const ownerOf = ({ versions }: History): string | undefined => versions.find((each) => each.user_id)?.user_id;

/** Whether a change is a version of the trip that it revises. A plan made from a list of ideas is a trip of its own. */
export function continues(
  history: History,
  earlier: TripRecord,
  change: { user_id?: string; ideas_only: boolean },
): boolean {
  const owner = ownerOf(history);
  return earlier.input.ideas_only === change.ideas_only && (owner === undefined || owner === change.user_id);
}

/** A version and those that it was made from, the nearest first. */
export function lineOf({ versions }: History, id: string): Version[] {
  const byId = new Map(versions.map((version) => [version.id, version]));
  const line: Version[] = [];
  for (let version = byId.get(id); version; version = byId.get(version.parent ?? "")) line.push(version);
  return line;
}

export const findHistory = (table: Table, id: string): Promise<History | undefined> => table.get(keyOf(id), History);

export async function historyOf(table: Table, record: TripRecord): Promise<History> {
  const { id, first_version = id } = await withVersion(table, record);
  const history = await findHistory(table, first_version);
  return history && listsVersion(history, id) ? history : historyBegunBy(record);
}

/** Stores a change to the history as it then stands, and gives the result. Undefined once the trip is erased. */
export async function changeHistory(
  table: Table,
  history: History,
  change: (stored: History) => History | undefined,
): Promise<History | undefined> {
  const first = history.made === 1 && (change(history) ?? history);
  if (first && (await table.create(keyOf(history.id), first))) return first;
  return table.update(keyOf(history.id), History, change, { guess: true });
}

/** The children of what is taken out go to its parent. */
export function withoutVersions(history: History, ids: string[]): History {
  const kept = history.versions.filter(({ id }) => !ids.includes(id));
  const parents = new Map(history.versions.map(({ id, parent }) => [id, parent]));
  const standing = (id?: string): string | undefined => (id && ids.includes(id) ? standing(parents.get(id)) : id);
  const tip = standing(history.tip) ?? kept.at(-1)?.id ?? history.id;
  return { ...history, tip, versions: kept.map((version) => ({ ...version, parent: standing(version.parent) })) };
}

export async function eraseHistory(table: Table, { id }: History): Promise<void> {
  await table.delete(keyOf(id));
}

/** Makes a version the first of a trip of its own. The owner's changes that wait for it go with it. */
export async function beginOwnHistory(table: Table, record: TripRecord): Promise<void> {
  const history = await historyOf(table, record);
  // A companion can see no trip but the shared one, so theirs stays a version of it.
  if (history.id === record.id || record.share_id) return;
  const moves = ({ id, share_id }: Version): boolean =>
    !share_id && lineOf(history, id).some((earlier) => earlier.id === record.id);
  const moved = history.versions.filter(moves).map(({ id }) => id);
  const left = history.versions.filter(({ id }) => !moved.includes(id)).map(({ id }) => id);
  const own = { ...withoutVersions(history, left), id: record.id };
  await table.put(keyOf(own.id), own);
  await changeHistory(table, history, (stored) => withoutVersions(stored, moved));
  await Promise.all(moved.map((id) => updateRecord(table, id, { first_version: own.id })));
}

/** Release 0.1 stored only `revises`. The first look at such a record makes the histories of all its relatives. */
export async function withVersion(table: Table, record: TripRecord): Promise<TripRecord> {
  if (record.first_version) return record;
  const family = await familyOf(table, record);
  const histories = new Map<string, History>();
  for (const member of family) {
    const earlier = family.find(({ id }) => id === member.input.revises);
    const history = earlier && histories.get(earlier.id);
    const joins = history && continues(history, earlier, member.input);
    if (joins) {
      history.versions.push(versionOf(member, ++history.made, earlier.id));
      if (member.published) history.tip = member.id;
    }
    histories.set(member.id, joins ? history : historyBegunBy(member));
  }
  // Every history is stored before any record points to one, so a migration that is cut short can be run again.
  for (const history of new Set(histories.values())) {
    if (history.made > 1) await table.create(keyOf(history.id), history);
  }
  let migrated = record;
  for (const [id, history] of histories) {
    const fields = { first_version: history.id, version: history.versions.find((each) => each.id === id)?.number };
    await updateRecord(table, id, fields, (stored) => !stored.first_version);
    if (id === record.id) migrated = { ...record, ...fields };
  }
  return migrated;
}

/** All the records that `revises` links to this one, the oldest first. */
async function familyOf(table: Table, record: TripRecord): Promise<TripRecord[]> {
  const earlier = record.input.revises && (await findRecord(table, record.input.revises));
  if (earlier) return familyOf(table, earlier);
  const family = [record];
  for (const { id } of family) {
    const children = await Promise.all((await tripIds(table, { revises: id })).map((each) => findRecord(table, each)));
    family.push(...children.filter((child) => child !== undefined));
  }
  return family.sort((a, b) => a.id.localeCompare(b.id));
}
