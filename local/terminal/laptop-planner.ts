import { openBackend } from "../../functions/api/backend.ts";
import { exportVersion } from "../../functions/api/trips/export-version.ts";
import { followTrip } from "../../functions/api/trips/follow-trip.ts";
import { listTrips } from "../../functions/api/trips/list-trips.ts";
import { readTrip } from "../../functions/api/trips/read-trip.ts";
import { startTrip } from "../../functions/api/trips/start-trip.ts";
import { cancelTrip, deleteTrip } from "../../functions/api/trips/stop-trip.ts";
import type { Planner } from "./planner.ts";

/** The API's own logic without its HTTP, so a places file may be larger than a request's body. */
export const laptopPlanner: Planner = {
  start: (submission) => startTrip(openBackend(), submission),
  cancel: (id) => cancelTrip(openBackend(), id),
  erase: (id) => deleteTrip(openBackend(), id),
  read: (id) => readTrip(openBackend(), id),
  export: async (id, format) => (await exportVersion(openBackend(), id, format)).body,
  list: (query) => listTrips(openBackend(), query),
  follow: async (id, onEvent) => {
    for await (const event of followTrip(openBackend(), id)) onEvent?.(event);
    return readTrip(openBackend(), id);
  },
};
