import { LRUCache } from "lru-cache";
import type * as z from "zod";
import { chunkKeys, type Item } from "./item.ts";

/**
 * Values that their readers do not alter, each parsed once for all the readers in one process. An item is always
 * fetched first, and is known by its revision, which only a copy of it has too. So nothing outdated is ever given.
 */
export class SharedValues {
  readonly #byRevision = new LRUCache<string, { schema: z.ZodType; value: unknown }>({
    max: 32,
    ttl: 60_000,
    ttlAutopurge: true,
  });
  readonly #items = new WeakMap<object, Item>();

  async valueOf<T>(head: Item, schema: z.ZodType<T>, parse: () => Promise<T | undefined>): Promise<T | undefined> {
    const known = this.#byRevision.get(String(head.revision?.S));
    if (known?.schema === schema) return known.value as T;
    const value = await parse();
    this.keep(head, schema, value);
    return value;
  }

  /** `value` must be what the schema makes of the item. */
  keep(head: Item, schema: z.ZodType, value: unknown): void {
    if (typeof value !== "object" || value === null) return;
    this.#byRevision.set(String(head.revision?.S), { schema, value });
    if (chunkKeys(head).length === 0) this.#items.set(value, head);
  }

  /** The one item that holds a shared value, so that storing it elsewhere needs no encoding. */
  itemOf(value: unknown): Item | undefined {
    return this.#items.get(value as object);
  }
}
