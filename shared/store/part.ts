import type * as z from "zod";

/** One named piece of a trip's data. Steps pass only the trip's id, and meet in its parts. */
export interface Part<T> {
  name: string;
  schema: z.ZodType<T>;
  ttlSeconds?: number;
  /** Many steps read it and none alters it, so those that run in one process share one parsed copy. */
  readOnly?: boolean;
  /** What is written is always a parsed value with a few changes, so this process's readers get it as it is. */
  prepared?: boolean;
  /** The trip that it belongs to, if that is not the step's own. */
  of?: string;
}

export function part<T>(name: string, schema: z.ZodType<T>): Part<T> {
  return { name, schema };
}

/** Far longer than any execution may last. */
const PASSING_SECONDS = 24 * 3600;

/** A part that only carries data from one step to the next, and then expires. */
export function passingPart<T>(name: string, schema: z.ZodType<T>): Part<T> {
  return { name, schema, ttlSeconds: PASSING_SECONDS };
}

export interface FilledPart {
  part: Part<unknown>;
  value: unknown;
}

export const filled = <T>(part: Part<T>, value: T): FilledPart => ({ part, value });

export const readOnly = <T>(part: Part<T>): Part<T> => ({ ...part, readOnly: true });

/** One trip's parts. Writing one again replaces it whole, so any step can run twice. */
export interface TripParts {
  get<T>(part: Part<T>): Promise<T>;
  find<T>(part: Part<T>): Promise<T | undefined>;
  put<T>(part: Part<T>, value: T): Promise<void>;
  /** Reads these parts in one call, so that `get` and `find` have them at hand. */
  fetch(parts: Part<unknown>[]): Promise<void>;
  /** Writes passing parts in one call. */
  putAll(filled: FilledPart[]): Promise<void>;
  /** Copies all these parts of another trip, or none, and says which. */
  copyFrom(tripId: string, parts: Part<unknown>[]): Promise<boolean>;
}
