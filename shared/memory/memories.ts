import { ulid } from "ulid";
import * as z from "zod";
import type { Key } from "../store/item.ts";
import type { Table } from "../store/table.ts";
import { TripError } from "../trip/errors.ts";
import { type Fact, factInWords, Memory, subjectOf } from "./memory.ts";

const MOST_MEMORIES = 500;
/** A need decides whether a plan is safe to follow, so tastes and notes never take the last of the room. */
const ROOM_FOR_NEEDS = 50;
const NEEDS: Fact["kind"][] = ["diets", "allergy", "wheelchair", "mobility"];
const Memories = z.array(Memory);

export interface Learned {
  facts: Fact[];
  /** What no longer holds: "I'm not vegetarian any more". */
  withdrawn: Fact[];
}

/** A traveler's memories are one value, so two trips that end together cannot leave a contradiction. */
function keyOf(userId: string): Key {
  return { pk: `memory#${userId}`, sk: "memories" };
}

function same(a: Fact, b: Fact): boolean {
  return a.kind === b.kind && a.value === b.value;
}

/** The id leads to its traveler, since a memory is erased by its id alone. */
function memoryOf(userId: string, fact: Fact): Memory {
  const id = `${Buffer.from(userId).toString("base64url")}.${ulid()}`;
  return { id, ...fact, text: factInWords(fact), created_at: new Date().toISOString() };
}

/** The oldest first. Someone with no id has none. */
export async function listMemories(table: Table, userId: string | undefined): Promise<Memory[]> {
  return (userId && (await table.get(keyOf(userId), Memories))) || [];
}

/**
 * Each fact replaces what was known on its subject. Gives the memories that now hold the facts. When the memory is
 * full, all that fits is kept, and the error names the rest.
 */
export async function keepFacts(table: Table, userId: string, { facts, withdrawn }: Learned): Promise<Memory[]> {
  if (facts.length + withdrawn.length === 0) return [];
  await table.create(keyOf(userId), []);
  const all = await table.update(keyOf(userId), Memories, (known) => {
    const standing = known.filter((memory) => !withdrawn.some((fact) => same(fact, memory)));
    const bySubject = new Map(standing.map((memory) => [subjectOf(memory), memory]));
    for (const fact of facts) {
      const earlier = bySubject.get(subjectOf(fact));
      const fits = bySubject.size < MOST_MEMORIES + (NEEDS.includes(fact.kind) ? ROOM_FOR_NEEDS : 0);
      if (earlier ? !same(earlier, fact) : fits) bySubject.set(subjectOf(fact), memoryOf(userId, fact));
    }
    return [...bySubject.values()];
  });
  const subjects = new Set(all?.map(subjectOf));
  const [lost, ...others] = facts.filter((fact) => !subjects.has(subjectOf(fact)));
  if (lost) {
    const what = `"${factInWords(lost)}"${others.length > 0 ? ` and ${others.length} more` : ""}`;
    const message = `The memory is full, at ${MOST_MEMORIES} things, and has no room for ${what}. Erase some.`;
    throw new TripError("limit_exceeded", message);
  }
  return (all ?? []).filter((memory) => facts.some((fact) => same(fact, memory)));
}

export const ownerOfMemory = (id: string): string => Buffer.from(id.split(".")[0] ?? "", "base64url").toString();

export async function eraseMemories(table: Table, userId: string): Promise<void> {
  await table.delete(keyOf(userId));
}

/** Says whether there was such a memory. */
export async function forgetMemory(table: Table, id: string): Promise<boolean> {
  const userId = ownerOfMemory(id);
  if (!(await listMemories(table, userId)).some((memory) => memory.id === id)) return false;
  await table.update(keyOf(userId), Memories, (known) => known.filter((memory) => memory.id !== id));
  return true;
}
