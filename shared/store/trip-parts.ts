import { TripError } from "../trip/errors.ts";
import type { Key } from "./item.ts";
import type { Part, TripParts } from "./part.ts";
import type { Table } from "./table.ts";

/** Everything that belongs to one trip lies in this partition. */
export function tripPartition(tripId: string): string {
  return `trip#${tripId}`;
}

export function tripParts(table: Table, tripId: string): TripParts {
  const keyOf = ({ name }: { name: string }): Key => ({ pk: tripPartition(tripId), sk: `part#${name}` });
  const find = <T>(part: Part<T>): Promise<T | undefined> => table.get(keyOf(part), part.schema);
  return {
    find,
    put: (part, value) => table.put(keyOf(part), value, { ttlSeconds: part.ttlSeconds }),
    async get<T>(part: Part<T>): Promise<T> {
      const value = await find(part);
      if (value === undefined) throw new TripError("internal", `Trip ${tripId} has no ${part.name} stored.`);
      return value;
    },
  };
}
