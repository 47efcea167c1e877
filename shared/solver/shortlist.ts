import type { Eatery, ItineraryProblem, Sight } from "./itinerary.ts";
import { POINTS } from "./objective.ts";

// The travel matrix grows with the square of the places, so only several times what the days can hold gets into it.

export function shortlistSights(problem: ItineraryProblem): Sight[] {
  const open = problem.sights.filter(isEverOpen);
  const inUse = idsInUse(problem);
  const { startPoint } = problem.days[0] ?? { startPoint: 0 };
  const listed = best(open, Math.max(200, 20 * problem.days.length), (sight) => {
    if (sight.required || inUse.has(sight.id)) return Number.POSITIVE_INFINITY;
    const nearest = Math.min(
      problem.leg(startPoint, sight.point).minutes,
      problem.leg(problem.days.at(-1)?.endPoint ?? startPoint, sight.point).minutes,
    );
    return sight.score ** 2 / (1 + sight.duration + nearest);
  });
  const gone = new Set<string | undefined>(problem.sights.map(({ id }) => id));
  for (const { id } of listed) gone.delete(id);
  return listed.filter(({ onlyWithin, within, required }) => required || !onlyWithin || !gone.has(within));
}

/** With no search no other sight can come in. Those that lie in one another stay, since rules tie them. */
export function sightsInPlay(problem: ItineraryProblem, sights: Sight[]): Sight[] {
  const inUse = idsInUse(problem);
  const hosts = new Set(sights.map(({ within }) => within));
  return sights.filter(({ id, required, within }) => required || inUse.has(id) || within || hosts.has(id));
}

/** Keeps the tables that are best for the leading sights and the days' ends. */
export function shortlistTables(problem: ItineraryProblem, sights: Sight[]): Eatery[] {
  const open = problem.tables.filter(isEverOpen);
  const limit = 100 + 8 * problem.days.length;
  if (open.length <= limit) return open;
  const inUse = idsInUse(problem);
  const leading = best(sights, 8 * problem.days.length, ({ score }) => score);
  const anchors = new Set([...problem.days.map(({ endPoint }) => endPoint), ...leading.map(({ point }) => point)]);
  const ranks = new Map<Eatery, number>();
  for (const anchor of anchors)
    open
      .map((table) => ({
        table,
        points: table.score - 2 * POINTS.travelMinute * problem.leg(anchor, table.point).minutes,
      }))
      .sort((a, b) => b.points - a.points)
      .forEach(({ table }, rank) => {
        ranks.set(table, Math.min(rank, ranks.get(table) ?? rank));
      });
  return best(open, limit, (table) => (inUse.has(table.id) ? Number.POSITIVE_INFINITY : -(ranks.get(table) ?? 0)));
}

export function isEverOpen({ windows }: Sight | Eatery): boolean {
  return windows.some((day) => day.some(([earliest, latest]) => earliest <= latest));
}

function idsInUse({ initial = [], days }: ItineraryProblem): Set<string | null> {
  const wanted = days.flatMap(({ meals }) => meals.flatMap(({ wanted, tables = [] }) => (wanted ? tables : [])));
  return new Set([...initial.flat().map(({ id }) => id), ...wanted]);
}

/** The `limit` items of highest merit, and any others of infinite merit. */
function best<Item>(items: Item[], limit: number, merit: (item: Item) => number): Item[] {
  if (items.length <= limit) return items;
  return items
    .map((item) => ({ item, merit: merit(item) }))
    .sort((a, b) => b.merit - a.merit || 0)
    .filter((entry, rank) => rank < limit || entry.merit === Number.POSITIVE_INFINITY)
    .map(({ item }) => item);
}
