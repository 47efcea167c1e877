import type { TripPage, TripQuery } from "../../functions/api/trips/list-trips.ts";
import type { Submission } from "../../functions/api/trips/submission.ts";
import type { ExportFormat } from "../../shared/export/formats.ts";
import type { LogEvent } from "../../shared/store/event-log.ts";
import type { Trip } from "../../shared/trip/trip.ts";

/** What the commands need, from this laptop or from a deployed stack. */
export interface Planner {
  start(submission: Submission): Promise<{ id: string }>;
  /** Resolves with the trip once it has ended. */
  follow(id: string, onEvent?: (event: LogEvent) => void): Promise<Trip>;
  cancel(id: string): Promise<unknown>;
  erase(id: string): Promise<unknown>;
  read(id: string): Promise<Trip>;
  /** Done where the versions are, since a calendar also cancels the events of the others. */
  export(id: string, format: ExportFormat): Promise<string>;
  list(query: TripQuery): Promise<TripPage>;
}
