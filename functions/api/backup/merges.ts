import * as z from "zod";
import { Memory, subjectOf } from "../../../shared/memory/memory.ts";
import type { Key } from "../../../shared/store/item.ts";
import type { Table } from "../../../shared/store/table.ts";
import { findRecord } from "../../../shared/store/trip-records.ts";
import { History, listsVersion, withoutVersions } from "../../../shared/store/trip-versions.ts";

type Merge = (table: Table, key: Key, restored: unknown) => Promise<unknown>;

const Memories = z.array(Memory);

/** On a subject that both know, the later word holds. */
const mergeMemories: Merge = async (table, key, value) => {
  const restored = Memories.parse(value);
  if (await table.create(key, restored)) return;
  await table.update(key, Memories, (present) => {
    const oldestFirst = (a: Memory, b: Memory): number => a.created_at.localeCompare(b.created_at);
    const bySubject = new Map([...present, ...restored].sort(oldestFirst).map((each) => [subjectOf(each), each]));
    return [...bySubject.values()].sort(oldestFirst);
  });
};

/** A trip may have been changed on either side. The latest change that is new here becomes its current version. */
const mergeHistories: Merge = async (table, key, value) => {
  const listed = History.parse(value);
  const absent: string[] = [];
  for (const { id } of listed.versions) if (!(await findRecord(table, id))) absent.push(id);
  const restored = withoutVersions(listed, absent);
  if (restored.versions.length === 0 || (await table.create(key, restored))) return;
  await table.update(key, History, (present) => {
    const added = restored.versions.filter(({ id }) => !listsVersion(present, id));
    if (added.length === 0) return undefined;
    return {
      ...present,
      tip: !listsVersion(present, restored.tip) && restored.tip > present.tip ? restored.tip : present.tip,
      made: Math.max(present.made, restored.made),
      restores: Math.max(present.restores, restored.restores),
      versions: [...present.versions, ...added].sort((a, b) => a.id.localeCompare(b.id)),
    };
  });
};

/** The items that sum up others, by how their partition begins. They are restored last. */
const MERGES: [string, Merge][] = [
  ["memory#", mergeMemories],
  ["versions#", mergeHistories],
  // The next note that is stored counts them again.
  ["sizes-of-", (table, key) => table.delete(key)],
];

export function mergeAt({ pk }: Key): Merge | undefined {
  return MERGES.find(([prefix]) => pk.startsWith(prefix))?.[1];
}
