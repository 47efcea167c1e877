import type { TripPage, TripQuery } from "../../functions/api/trips/list-trips.ts";
import type { Submission } from "../../functions/api/trips/submission.ts";
import type { LogEvent } from "../../shared/store/event-log.ts";
import type { Trip } from "../../shared/trip/trip.ts";
import { type Laptop, withLaptop } from "../runtime/laptop.ts";

/** What the commands need, from this laptop or from a deployed stack. */
export interface Planner {
  start(submission: Submission): Promise<{ id: string }>;
  /** Resolves with the trip once it has ended. */
  follow(id: string, onEvent?: (event: LogEvent) => void): Promise<Trip>;
  cancel(id: string): Promise<unknown>;
  erase(id: string): Promise<unknown>;
  read(id: string): Promise<Trip>;
  list(query: TripQuery): Promise<TripPage>;
}

export interface PlannerOptions {
  url?: string;
  online?: boolean;
  today?: string;
  preload?: string[];
}

export async function withPlanner<T>(
  options: PlannerOptions,
  work: (planner: Planner, laptop?: Laptop) => Promise<T>,
): Promise<T> {
  if (options.url) return work((await import("../../shared/remote/trips-client.ts")).tripsClient(options.url));
  return withLaptop(options, async (laptop) => work((await import("./laptop-planner.ts")).laptopPlanner, laptop));
}
