import type { Caller } from "../model/with-model.ts";
import { type Ranking, rankTexts } from "../search/rank-texts.ts";
import type { Table } from "../store/table.ts";
import { listMemories } from "./memories.ts";
import { ASKED_AFTER, type Memory } from "./memory.ts";

/** The memories of the caller's traveler that bear on a query, the best first. Any agent's context is a caller. */
export async function recall(
  table: Table,
  query: string,
  caller: Caller & { userId?: string },
): Promise<Ranking<Memory>> {
  const memories = await listMemories(table, caller.userId);
  return rankTexts(memories, ({ text, kind }) => ({ text, label: ASKED_AFTER[kind] }), query, caller);
}
