import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { Call } from "../telemetry/scope.ts";
import { Trip, TripStatus } from "../trip/trip.ts";
import type { Table } from "./table.ts";
import { tripPartition } from "./trip-parts.ts";

const OfStep = z.object({ step: z.string(), agent: z.string(), day: z.number().optional() });
const OfEndedStep = OfStep.extend({ calls: z.array(Call).optional() });

/** A retried step starts again, and one that timed out may never finish. Nothing follows `end`. */
export const LogEvent = z.discriminatedUnion("type", [
  OfStep.extend({ type: z.literal("step_started") }),
  OfEndedStep.extend({
    type: z.literal("step_finished"),
    summary: z.string(),
    details: z.record(z.string(), z.unknown()).describe("The rest of the state's output"),
  }),
  OfEndedStep.extend({ type: z.literal("step_failed"), error: Trip.shape.error.unwrap() }),
  z.object({ type: z.literal("text"), delta: z.string() }),
  z.object({ type: z.literal("end"), status: TripStatus, error: Trip.shape.error }),
]);
export type LogEvent = z.infer<typeof LogEvent>;

const Timed = z.object({ at: z.iso.datetime(), event: LogEvent });
type Timed = z.infer<typeof Timed>;

/** An item is keyed by the number of its first entry. `before` is an entry that was held back to share the write. */
const Stored = Timed.extend({ before: Timed.optional() });

/** Entries are numbered from 1, with no gaps. */
export type LogEntry = LogEvent & { number: number; at: string };

interface Tail {
  number: number;
  ended: boolean;
}

const HELD_BACK_MS = 250;
const PREFIX = "event#";
const sortKey = (number: number): string => PREFIX + String(number).padStart(6, "0");

// Where this process last saw each log end. It is only a guess that saves a read, and it keeps this process's own
// appends in order.
const tails = new LRUCache<string, Promise<Tail>>({ max: 500 });
const news = new EventEmitter().setMaxListeners(0);
const ends = new EventEmitter().setMaxListeners(0);

/**
 * Appends by a conditional put of the next number, so that no reader can pass over a slower writer's entry. Says
 * whether it did: nothing is appended to a log that has ended.
 */
export function appendEvent(table: Table, tripId: string, event: LogEvent): Promise<boolean> {
  return appendEntry(table, tripId, { at: new Date().toISOString(), event });
}

/** A trip that starts now has most likely logged nothing, which saves its first append a read. */
export function expectEmptyLog(tripId: string): void {
  if (!tails.has(tripId)) tails.set(tripId, Promise.resolve({ number: 0, ended: false }));
}

async function appendEntry(table: Table, tripId: string, stored: z.infer<typeof Stored>): Promise<boolean> {
  const { event, before } = stored;
  let written = false;
  const pk = tripPartition(tripId);
  const append = async (tail: Tail): Promise<Tail> => {
    if (tail.ended) return tail;
    const number = tail.number + 1;
    written = await table.create({ pk, sk: sortKey(number) }, stored);
    return written
      ? { number: before ? number + 1 : number, ended: event.type === "end" }
      : append(await readTail(table, pk));
  };
  const appended = (tails.get(tripId)?.catch(() => readTail(table, pk)) ?? readTail(table, pk)).then(append);
  tails.set(tripId, appended);
  await appended;
  if (event.type === "end") ends.emit(tripId);
  if (event.type === "end" || (event.type === "step_finished" && event.step === "Publish")) news.emit(tripId);
  return written;
}

/**
 * A step's writer of the log. Its start is held back for about one poll of a reader: a step that has said something or
 * ended by then saves a write.
 */
export function stepLog(table: Table, tripId: string, start: LogEvent): (event: LogEvent) => Promise<void> {
  let held: Timed | undefined = { at: new Date().toISOString(), event: start };
  let starting: Promise<unknown> | undefined;
  const timer = setTimeout(() => {
    const entry = held;
    held = undefined;
    // If it cannot be written now, it goes with the next entry.
    starting = entry && appendEntry(table, tripId, entry).catch(() => (held = entry));
  }, HELD_BACK_MS);
  return async (event) => {
    clearTimeout(timer);
    await starting;
    const before = held;
    held = undefined;
    await appendEntry(table, tripId, { at: new Date().toISOString(), event, before });
  };
}

/** Pauses between two polls. If this very process publishes the plan or ends the log, the pause is cut short. */
export const pauseUnlessNews = (tripId: string, ms: number): Promise<void> => pause(news, tripId, ms);
/** The same, for whoever waits only for the end. */
export const pauseUnlessEnded = (tripId: string, ms: number): Promise<void> => pause(ends, tripId, ms);

function pause(signals: EventEmitter, tripId: string, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signals.off(tripId, wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signals.on(tripId, wake);
  });
}

async function readTail(table: Table, pk: string): Promise<Tail> {
  const [last] = await table.query(pk, Stored, { prefix: PREFIX, descending: true, limit: 1 });
  const number = Number(last?.sk.slice(PREFIX.length) ?? 0) + (last?.value.before ? 1 : 0);
  return { number, ended: last?.value.event.type === "end" };
}

/** `after` is the number of the last entry that an earlier read gave. */
export async function readEvents(table: Table, tripId: string, after = 0): Promise<LogEntry[]> {
  const rows = await table.query(tripPartition(tripId), Stored, { prefix: PREFIX, after: sortKey(after) });
  return rows.flatMap(({ sk, value }) =>
    (value.before ? [value.before, value] : [value]).map(({ at, event }, index) => ({
      ...event,
      number: Number(sk.slice(PREFIX.length)) + index,
      at,
    })),
  );
}
