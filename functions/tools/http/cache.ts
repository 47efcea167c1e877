import { createHash } from "node:crypto";
import * as z from "zod";
import { leaseEnded, withLease } from "./lease.ts";
import type { RequestContext } from "./request-context.ts";

// The wrapper tells a kept null from nothing kept.
const Entry = z.object({ value: z.unknown().optional() });

export async function cached<T>(
  name: string,
  seconds: number,
  load: () => Promise<T>,
  context: RequestContext,
): Promise<T> {
  const digest = createHash("sha256").update(name).digest("base64url");
  const key = { pk: `cache#${digest}`, sk: "cache" };
  const kept = await context.table.get(key, Entry);
  if (kept) return kept.value as T;

  async function loadUnlessKept(): Promise<T> {
    const arrived = await context.table.get(key, Entry);
    if (arrived) return arrived.value as T;
    const value = await load();
    await context.table.put(key, { value }, { ttlSeconds: seconds });
    return value;
  }

  const first = await withLease(digest, context, loadUnlessKept);
  if (first) return first.value;
  // If the first asker failed, the rest try side by side: in single file their time-outs would add up.
  await leaseEnded(digest, context);
  return loadUnlessKept();
}
