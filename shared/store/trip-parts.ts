import { TripError } from "../trip/errors.ts";
import type { Key } from "./item.ts";
import type { Part, TripParts } from "./part.ts";
import type { Table } from "./table.ts";

/** Everything that belongs to one trip lies in this partition. */
export function tripPartition(tripId: string): string {
  return `trip#${tripId}`;
}

export const partKey = (tripId: string, { name, of = tripId }: { name: string; of?: string }): Key => ({
  pk: tripPartition(of),
  sk: `part#${name}`,
});

export const fullName = ({ name, of = "" }: Part<unknown>): string => `${of}/${name}`;

/** `fetched` holds, by their full names, the parts that have been read already. */
export function tripParts(table: Table, tripId: string, fetched = new Map<string, unknown>()): TripParts {
  const find = async <T>(part: Part<T>): Promise<T | undefined> =>
    fetched.has(fullName(part))
      ? (fetched.get(fullName(part)) as T | undefined)
      : table.get(partKey(tripId, part), part.schema, part);
  return {
    find,
    async fetch(parts): Promise<void> {
      const values = await table.getAll(parts.map((part) => ({ ...part, key: partKey(tripId, part) })));
      for (const [index, part] of parts.entries()) fetched.set(fullName(part), values[index]);
    },
    putAll(filled): Promise<void> {
      for (const { part } of filled) fetched.delete(fullName(part));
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
      fetched.delete(fullName(part));
      return table.put(partKey(tripId, part), value, {
        ttlSeconds: part.ttlSeconds,
        parsedBy: part.prepared ? part.schema : undefined,
      });
    },
    async get<T>(part: Part<T>): Promise<T> {
      const value = await find(part);
      if (value === undefined) throw new TripError("internal", `Trip ${part.of ?? tripId} has no ${part.name} stored.`);
      return value;
    },
  };
}
