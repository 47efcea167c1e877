import * as z from "zod";
import type { Item, Key } from "../../../shared/store/item.ts";
import { tripPartition } from "../../../shared/store/trip-parts.ts";

const Text = z.strictObject({ S: z.string() });
const KeyText = z.strictObject({ S: z.string().min(1).max(1_024) });
const Figure = z.strictObject({ N: z.string().regex(/^-?\d{1,20}(\.\d{1,18})?$/) });

export const CopiedItem = z
  .object({ pk: KeyText, sk: KeyText, format: Figure })
  .catchall(z.union([Text, Figure, z.strictObject({ B: z.base64() })]))
  .describe("A stored item in DynamoDB's JSON");
export type CopiedItem = z.infer<typeof CopiedItem>;

export const RECORD = "record";

export function copyOf(item: Item): CopiedItem {
  const entries = Object.entries(item).map(([name, value]) => [
    name,
    value.B ? { B: Buffer.from(value.B).toString("base64") } : value,
  ]);
  return Object.fromEntries(entries);
}

export function itemOf(copy: CopiedItem): Item {
  return Object.fromEntries(
    Object.entries(copy).map(([name, value]) => [name, "B" in value ? { B: Buffer.from(value.B, "base64") } : value]),
  );
}

/** The trip in whose partition a key lies, or a chunk of whose values it is. */
export function tripAt({ pk }: Pick<Key, "pk">): string | undefined {
  const [before, id] = pk.split(tripPartition(""));
  return before === "" || before === "chunks#" ? id : undefined;
}
