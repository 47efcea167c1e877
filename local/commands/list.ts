import type { ListedTrip } from "../../shared/trip/trip.ts";
import { tripLines } from "../terminal/trip-lines.ts";
import { type PlannerOptions, withPlanner } from "../terminal/with-planner.ts";

type ListOptions = PlannerOptions & { user?: string; format?: "text" | "json"; versions?: boolean };

export async function list(words: string, options: ListOptions): Promise<void> {
  const query = {
    user_id: options.user,
    q: words || undefined,
    versions: options.versions ? ("all" as const) : undefined,
  };
  const trips: ListedTrip[] = [];
  await withPlanner(options, async (planner) => {
    let cursor: string | undefined;
    do {
      const page = await planner.list({ ...query, cursor, limit: 100 });
      trips.push(...page.trips);
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
  });
  if (options.format === "json") console.log(JSON.stringify(trips, null, 2));
  else if (trips.length > 0) console.log(tripLines(trips).join("\n"));
  else console.error(words ? "No trip has all those words." : 'No trips yet. Try: trip-planner plan "3 days in Milan"');
}
