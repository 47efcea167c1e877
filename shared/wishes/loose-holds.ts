import { clockOf, dateInWords } from "../trip/clock.ts";
import { MEAL_MINUTES } from "../trip/meal-times.ts";
import type { Span } from "../trip/place.ts";
import type { Hold, Terms } from "./terms.ts";

// Time that is held for a part of the day, and how it makes room for whatever has an exact hour.

/** For the way to a fixed time, and to be there a little early. */
const BEFORE_MINUTES = 60;
const AFTER_MINUTES = 45;
const EARLIEST_START = 6 * 60;
/** Any further from its own hours, it is no longer what was asked for. */
const FURTHEST_MINUTES = 180;
const EARLY_DINNER = 18 * 60;
const DINNER_MINUTES = 90;
const SHORTEST_MINUTES = 60;
/** A booked table may be given this much leeway, and still has its hour. */
const TABLE_LEEWAY_MINUTES = 30;

interface Fixture {
  title: string;
  span: Span;
  /** With the ways there and back. */
  taken: Span;
  feeds?: boolean;
}

export interface Give {
  /** No length was given, so it fills what is left of its part of the day. */
  shrinks: boolean;
  /** It may be had earlier than its part of the day. */
  moves: boolean;
}

/** What has an exact hour on that date, earliest first. */
function fixturesOn(date: string, held: Hold, { holds, sights, seatings, lookup }: Terms): Fixture[] {
  const fixture = (title: string, starts: Record<string, Span> = {}, minutes = 0, isThere = false): Fixture[] => {
    const [from, last] = (Object.keys(starts).length === 1 && starts[date]) || [];
    if (from === undefined || from !== last) return [];
    const span: Span = [from, from + minutes];
    return [{ title, span, taken: isThere ? span : [from - BEFORE_MINUTES, span[1] + AFTER_MINUTES] }];
  };
  return [
    ...holds
      .filter(({ wish, hour, routine }) => wish && hour === "exact" && !routine)
      .flatMap(({ title, starts, minutes, at, feeds }) =>
        fixture(title, starts, minutes, at === "hotel" && held.at === at).map((each) => ({ ...each, feeds })),
      ),
    ...[...sights].flatMap(([id, { starts, minutes, shortened }]) => {
      const place = lookup.sights.get(id);
      return place ? fixture(place.name, starts, shortened ?? minutes ?? place.estimated_visit_duration_minutes) : [];
    }),
    ...seatings.flatMap(({ dates, starts, booked, minutes = MEAL_MINUTES.dinner, restaurants: [table] }) =>
      booked && table && starts && starts[1] - starts[0] <= TABLE_LEEWAY_MINUTES && dates.join() === date
        ? fixture(table.name, { [date]: [starts[0], starts[0]] }, minutes).map((each) => ({ ...each, feeds: true }))
        : [],
    ),
  ].sort((a, b) => a.span[0] - b.span[0]);
}

/** The stretches of `hours`, at least `minutes` long, that the fixtures leave. */
function gapsIn(hours: Span, minutes: number, fixtures: Fixture[]): Span[] {
  return fixtures.reduce(
    (gaps, { taken }) =>
      gaps
        .flatMap(([from, until]): Span[] => [
          [from, Math.min(until, taken[0])],
          [Math.max(from, taken[1]), until],
        ])
        .filter(([from, until]) => until - from >= minutes),
    [hours],
  );
}

/** When `span` ends: sooner, if the evening is taken until the kitchens close and it would leave no time to dine first. */
function beforeDinner([from, until]: Span, date: string, fixtures: Fixture[], { days }: Terms): number {
  const closes = days.find((day) => day.date === date)?.city.meal_hours.dinner[1] ?? Infinity;
  const isLastChance = until >= EARLY_DINNER && fixtures.some(({ span, feeds }) => !feeds && span[1] > closes);
  const isFree = gapsIn([from - DINNER_MINUTES, until], until - from + DINNER_MINUTES, fixtures).length > 0;
  return isLastChance && isFree ? until - DINNER_MINUTES : until;
}

function makeRoom(held: Hold, { shrinks, moves }: Give, terms: Terms): void {
  const days = Object.entries(held.starts).map(([date, [first, last]]) => ({
    date,
    hours: [first, last + held.minutes] as Span,
    fixtures: fixturesOn(date, held, terms),
  }));
  const fitting = days.flatMap(({ date, hours, fixtures }): [string, Span][] => {
    const [gap] = gapsIn(hours, held.minutes, fixtures);
    return gap ? [[date, [gap[0], gap[1] - held.minutes]]] : [];
  });
  if (fitting.length > 0) {
    held.starts = Object.fromEntries(fitting);
    return;
  }
  for (const { date, hours, fixtures } of days) {
    const [left] = shrinks ? gapsIn(hours, SHORTEST_MINUTES, fixtures).sort((a, b) => b[1] - b[0] - (a[1] - a[0])) : [];
    const minutes = shrinks ? SHORTEST_MINUTES : held.minutes;
    const sooner: Span = [Math.max(EARLIEST_START, hours[0] - FURTHEST_MINUTES), hours[1]];
    const until = moves ? gapsIn(sooner, minutes, fixtures).at(-1)?.[1] : undefined;
    const end = until && beforeDinner([until - minutes, until], date, fixtures, terms);
    const span = left ?? (end ? ([end - minutes, end] as const) : undefined);
    if (!span) continue;
    Object.assign(held, { starts: { [date]: [span[0], span[0]] }, minutes: span[1] - span[0] });
    if (!left)
      terms.aside({ id: held.wish }, `On ${dateInWords(date)} it is at ${clockOf(span[0])}, before a fixed time.`);
    return;
  }
  const [day] = days;
  // With only the way between them too short, the solver knows better how far it is.
  const rival = day?.fixtures.find(({ span }) => span[0] < day.hours[1] && day.hours[0] < span[1]);
  if (!day || !rival) return;
  terms.obstacle({ id: held.wish }, `On ${dateInWords(day.date)} it gives way to "${rival.title}".`);
  terms.holds.splice(terms.holds.indexOf(held), 1);
}

/** Nobody misses a conference for a run. It keeps to its own hours if it can, comes just before if not, or gives way. */
export function yieldToExactHours(wish: { id: string }, give: Give, terms: Terms): void {
  for (const held of terms.holds.filter((each) => each.wish === wish.id && each.hour === "loose"))
    makeRoom(held, give, terms);
}
