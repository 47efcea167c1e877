import { type OutputOptions, printTrip } from "../terminal/print-trip.ts";
import { givenTripId } from "../terminal/trip-id.ts";
import { type PlannerOptions, withPlanner } from "../terminal/with-planner.ts";

export async function show(given: string, options: PlannerOptions & OutputOptions): Promise<void> {
  const id = givenTripId(given);
  await withPlanner(options, async (planner) => printTrip(planner, await planner.read(id), options));
}
