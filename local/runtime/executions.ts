import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import * as z from "zod";
import { logger } from "../../shared/settings/logger.ts";
import { EXECUTION_OUTCOMES } from "../../shared/store/execution-outcome.ts";
import type { Key } from "../../shared/store/item.ts";
import { openTable } from "../../shared/store/open-table.ts";
import { closeTrip, findRecord, isOpen } from "../../shared/store/trip-records.ts";
import type { Interpreter } from "./interpreter.ts";
import { EXECUTIONS_PARTITION } from "./store-address.ts";

const RUNNING_AT_ONCE = 8;
const GRACE_MS = 1_000;

// An execution lives in one process's memory. This item names that process's lease, so that others can tell when it
// has died.
const Owner = z.string();
/** The owner of what a server had accepted when it was stopped. Only another server takes it over. */
const NEXT_SERVER = "next-server";
const keyOf = (tripId: string): Key => ({ pk: EXECUTIONS_PARTITION, sk: tripId });

export type StartResult = "started" | "exists" | "full";

/** The laptop's Step Functions: a bounded queue of executions, each named by its trip. */
export class Executions {
  readonly #own = new Map<string, { abort: AbortController; done?: Promise<void> }>();
  readonly #limit = pLimit(RUNNING_AT_ONCE);
  readonly #interpret: Interpreter;
  readonly #owner: string;
  readonly #mostOpen: number;
  #closing = false;

  constructor(interpret: Interpreter, owner: string, mostOpen = 250) {
    this.#interpret = interpret;
    this.#owner = owner;
    this.#mostOpen = mostOpen;
  }

  async start(tripId: string): Promise<StartResult> {
    if (this.#own.has(tripId)) return "exists";
    if (this.#own.size >= this.#mostOpen) return "full";
    this.#own.set(tripId, { abort: new AbortController() });
    let created = false;
    try {
      const table = openTable();
      // A claim in this process's name that it is not running was written, though its writer was told otherwise.
      created =
        (await table.create(keyOf(tripId), this.#owner)) || (await table.get(keyOf(tripId), Owner)) === this.#owner;
    } finally {
      if (created) this.#run(tripId);
      else this.#own.delete(tripId);
    }
    return created ? "started" : "exists";
  }

  /** Another process's execution stops by itself, at the next step that finds its trip closed. */
  stop(tripId: string): void {
    this.#own.get(tripId)?.abort.abort();
  }

  async isRunning(tripId: string): Promise<boolean> {
    if (this.#own.has(tripId)) return true;
    const owner = await openTable().get(keyOf(tripId), Owner);
    return owner !== undefined && owner !== this.#owner;
  }

  /** Takes over the executions of processes that have died, and runs them again or fails their trips. */
  async adoptOrphans(livingOwners: () => Promise<string[]>, resume: boolean): Promise<void> {
    const table = openTable();
    const others = (await table.query(EXECUTIONS_PARTITION, Owner)).filter(({ sk }) => !this.#own.has(sk));
    if (others.length === 0) return;
    const living = (await livingOwners()).filter((owner) => owner !== this.#owner);
    if (!resume) living.push(NEXT_SERVER);
    for (const { sk: tripId, value: dead } of others.filter(({ value }) => !living.includes(value))) {
      const owner = await table.update(keyOf(tripId), Owner, (now) => (now === dead ? this.#owner : undefined));
      if (owner !== this.#owner) continue;
      const record = await findRecord(table, tripId);
      if (this.#own.has(tripId)) continue;
      // Every step can run twice, but a plan that may have been read is not made again.
      if (record?.published) this.#run(tripId, "FinishTrip");
      else if (record && isOpen(record) && resume) this.#run(tripId);
      else {
        await closeTrip(table, tripId, EXECUTION_OUTCOMES.FAILED);
        await table.delete(keyOf(tripId));
      }
    }
  }

  /** What has not ended after a moment's grace is left for the next process to adopt. */
  async close(forNextServer: boolean): Promise<void> {
    const ended = Promise.all([...this.#own.values()].map(({ done }) => done));
    await Promise.race([ended, sleep(GRACE_MS, undefined, { ref: false })]);
    this.#closing = true;
    const unfinished = [...this.#own.keys()];
    for (const { abort } of this.#own.values()) abort.abort();
    if (!forNextServer) return;
    // Where the store is down they stay in this process's name, as after a crash.
    await Promise.allSettled(unfinished.map((id) => openTable().update(keyOf(id), Owner, () => NEXT_SERVER)));
  }

  #run(tripId: string, startAt?: string): void {
    const { abort } = this.#own.get(tripId) ?? { abort: new AbortController() };
    const done = this.#limit(async () => {
      const status = await this.#interpret(tripId, abort.signal, startAt);
      if (this.#closing) return;
      // On AWS, an EventBridge rule does this.
      if (status !== "SUCCEEDED") await closeTrip(openTable(), tripId, EXECUTION_OUTCOMES[status]);
      await openTable().delete(keyOf(tripId));
    })
      .catch((error: unknown) => logger.error("An execution could not be closed", { trip_id: tripId, error }))
      .finally(() => this.#own.delete(tripId));
    this.#own.set(tripId, { abort, done });
  }
}
