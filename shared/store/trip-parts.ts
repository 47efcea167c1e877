import { TripError } from "../trip/errors.ts";
import type { Key } from "./item.ts";
import type { Part, TripParts } from "./part.ts";
import type { Table } from "./table.ts";

/** Everything that belongs to one trip lies in this partition. */
export function tripPartition(tripId: string): string {
  return `trip#${tripId}`;
}

export const partKey = (tripId: string, { name }: { name: string }): Key => ({
  pk: tripPartition(tripId),
  sk: `part#${name}`,
});

/** `fetched` holds, by name, the parts that have been read already. */
export function tripParts(table: Table, tripId: string, fetched = new Map<string, unknown>()): TripParts {
  const find = async <T>(part: Part<T>): Promise<T | undefined> =>
    fetched.has(part.name)
      ? (fetched.get(part.name) as T | undefined)
      : table.get(partKey(tripId, part), part.schema, part);
  return {
    find,
    async fetch(parts): Promise<void> {
      const values = await table.getAll(parts.map((part) => ({ ...part, key: partKey(tripId, part) })));
      for (const [index, { name }] of parts.entries()) fetched.set(name, values[index]);
    },
    putAll(filled): Promise<void> {
      for (const { part } of filled) fetched.delete(part.name);
      return table.putAll(
        filled.map(({ part, value }) => ({ key: partKey(tripId, part), value, ttlSeconds: part.ttlSeconds })),
      );
    },
    copyFrom: (otherId, parts) =>
      table.copyAll(
        parts.map((part) => partKey(otherId, part)),
        tripPartition(tripId),
      ),
    put(part, value): Promise<void> {
      fetched.delete(part.name);
      return table.put(partKey(tripId, part), value, { ttlSeconds: part.ttlSeconds });
    },
    async get<T>(part: Part<T>): Promise<T> {
      const value = await find(part);
      if (value === undefined) throw new TripError("internal", `Trip ${tripId} has no ${part.name} stored.`);
      return value;
    },
  };
}
