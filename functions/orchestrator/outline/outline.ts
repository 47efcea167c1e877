import type { ListedWish } from "../../../shared/planning/brief.ts";
import type { Tools } from "../../../shared/tools/catalog.ts";
import type { Stay } from "../../../shared/trip/city.ts";
import { addDays, daysBetween } from "../../../shared/trip/clock.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { mergeNotices, type Notices } from "../../../shared/trip/notice.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import type { StatedRequest } from "../../../shared/trip/stated-request.ts";
import { inShortOrder } from "../../../shared/trip/stays.ts";
import { WEEKDAYS } from "../../../shared/trip/vocabulary.ts";
import { datesOf } from "../../../shared/trip/when.ts";
import { visitsOn } from "../../../shared/wishes/in-plan.ts";
import { statedOf } from "../../../shared/wishes/request-view.ts";
import type { Remark } from "../../../shared/wishes/terms.ts";
import type { WishOf } from "../../../shared/wishes/wish.ts";
import { Arrangement } from "./arrangement.ts";
import { type Route, resolveRoute, type Stopover } from "./destinations.ts";
import { checkLength, checkNotPast, type NamedWeekdays, nextOn, proposedStart, settleDates } from "./trip-dates.ts";

/** A trip's dates and cities. */
export interface Outline extends Notices {
  start_date: string;
  days: number;
  /** Empty until a destination is chosen. */
  stays: Stay[];
  from_days: (number | null)[];
  remarks: Remark[];
}

const NEW_CITY_DAYS = 2;

/** A route that a booking implies gives way to one that was said outright. */
function routeWish(wishes: ListedWish[]): (WishOf<"trip"> & { id: string }) | undefined {
  const routes = wishes.filter((wish) => wish.kind === "trip").filter(({ stays }) => stays?.length);
  return routes.findLast(({ from }) => !from) ?? routes.at(-1);
}

/** The traveler's order stands if anything depends on it; otherwise a much shorter one is taken. */
function ordered(stops: Stopover[], wishes: ListedWish[]): Stopover[] {
  const isFixed =
    routeWish(wishes)?.in_order ||
    wishes.some((wish) => wish.kind === "journey" && (wish.terminal ?? wish.to_city ?? wish.day) !== undefined) ||
    stops.some(
      ({ days, open, city }, index) => days ?? open ?? stops.findIndex((stop) => stop.city.id === city.id) < index,
    );
  return isFixed
    ? stops
    : inShortOrder(stops.map(({ city }) => city)).map((city) => stops.find((stop) => stop.city === city) as Stopover);
}

/** A journey between two cities on a given day says where the one stay ends and the next begins. */
function moveOnAsBooked(arrangement: Arrangement, wishes: ListedWish[]): void {
  for (const wish of wishes) {
    if (wish.kind !== "journey" || wish.leg !== "between" || wish.day === undefined) continue;
    const [date] = datesOf({ days: [wish.day] }, arrangement.dates);
    const [to, from] = [wish.to_city, wish.from_city].map((name) =>
      name ? arrangement.runs.findIndex((run) => Object.is(run, arrangement.runIn(name))) : -1,
    ) as [number, number];
    const index = to > 0 ? to : from >= 0 ? from + 1 : arrangement.runs.length === 2 ? 1 : -1;
    if (date) arrangement.moveOn(index, date);
  }
}

/** The weekdays that wishes are set on, with the one of arriving first. */
function weekdaysIn(wishes: ListedWish[]): NamedWeekdays {
  const refs = wishes.flatMap((wish) => ("when" in wish ? (wish.when?.days ?? []) : "day" in wish ? [wish.day] : []));
  const arrival = wishes.findLast((wish) => wish.kind === "journey" && wish.leg === "in" && wish.day !== undefined) as
    | WishOf<"journey">
    | undefined;
  return {
    arriving: WEEKDAYS.find((weekday) => weekday === arrival?.day),
    all: WEEKDAYS.filter((weekday) => refs.includes(weekday)),
  };
}

function remarksOn({ unknown }: Route, id = ""): Remark[] {
  return [...unknown.values()].map((text) => ({ wish: id, weight: "obstacle", text }));
}

export async function firstOutline(
  wishes: ListedWish[],
  stated: StatedRequest,
  today: string,
  tools: Tools,
): Promise<Outline> {
  const { start_date, days, assumptions } = settleDates(stated, today, weekdaysIn(wishes));
  checkNotPast(start_date, today);
  const wish = routeWish(wishes);
  const route = await resolveRoute(wish?.stays ?? [], tools, stated.city_count ?? 0);
  const arrangement = new Arrangement(start_date, []);
  if (route.stops.length > 0) arrangement.reroute(ordered(route.stops, wishes), days);
  moveOnAsBooked(arrangement, wishes);
  const remarks = remarksOn(route, wish?.id);
  return {
    ...mergeNotices({ assumptions }, route.notices),
    start_date,
    days,
    stays: arrangement.stays(),
    from_days: [],
    remarks,
  };
}

function revisedDates(
  said: StatedRequest,
  { start, dates }: Arrangement,
  today: string,
): { start: string; length: number } {
  const { start_date, end_date, end_weekday, month, days, days_by_destination, destinations } = said;
  const summed =
    destinations.length > 0 && days_by_destination.length === destinations.length
      ? days_by_destination.reduce((sum, stay) => sum + stay.days, 0)
      : null;
  const length = days ?? summed;
  const inMonth = month && !start.startsWith(month) ? proposedStart(said, length ?? dates.length, today) : undefined;
  const from = start_date ?? inMonth ?? (end_date && length ? addDays(end_date, 1 - length) : start);
  const nearestEnd =
    end_weekday && length === null && nextOn(end_weekday, addDays(from, Math.max(0, dates.length - 4)));
  const until = end_date ?? nearestEnd;
  return { start: from, length: until ? daysBetween(from, until) + 1 : (length ?? dates.length) };
}

/** Makes one change of whole days, and notes in the wish what the checker must find. */
async function rearrange(
  wish: WishOf<"days">,
  arrangement: Arrangement,
  earlier: Plan,
  tools: Tools,
): Promise<Route | undefined> {
  const { swap, drop, add, city, at_start = false } = wish;
  let route: Route | undefined;
  if (swap) {
    const indexes = swap.map((ref) => arrangement.indexOf(ref)) as [number, number];
    wish.swapped =
      indexes[0] === indexes[1]
        ? []
        : indexes.map((index) => {
            const day = earlier.days[arrangement.fromDays[index] ?? -1];
            return { day: index + 1, sights: day ? visitsOn(day).map(({ place }) => place.id) : [] };
          });
    arrangement.swap(...indexes);
  }
  if (drop) arrangement.drop(drop.map((ref) => arrangement.indexOf(ref)));
  const run = city ? arrangement.runIn(city) : undefined;
  if (city && !run) {
    if ((add ?? 0) <= 0) throw new TripError("invalid_request", `${city} is not one of the trip's cities.`);
    route = await resolveRoute(
      [{ name: city }],
      tools,
      arrangement.runs.length + 1,
      arrangement.runs.map((each) => each.city),
    );
    const [stop] = route.stops;
    if (!stop) throw new TripError("unknown_destination", [...route.unknown.values()].join(" "));
    arrangement.add(add ?? NEW_CITY_DAYS, { ...stop, days: [] }, at_start);
  } else if (add && add > 0) arrangement.add(add, run, at_start);
  else if (run) arrangement.dropFrom(run, add ? -add : Infinity);
  else if (add) {
    checkLength(arrangement.dates.length + add);
    arrangement.resize(arrangement.dates.length + add);
  }
  if (drop ?? add ?? city) wish.length = arrangement.dates.length;
  return route;
}

/** The earlier dates and cities stand, whether stated or assumed, but for what `changing` says of them. */
export async function revisedOutline(
  changing: ListedWish[],
  fresh: string[],
  earlier: { stays: Stay[]; plan: Plan },
  today: string,
  tools: Tools,
): Promise<Outline> {
  const arrangement = Arrangement.of(earlier.stays);
  const { start, length } = revisedDates(statedOf(changing), arrangement, today);
  checkLength(length);
  const wish = routeWish(changing);
  const route = wish && (await resolveRoute(wish.stays ?? [], tools));
  if (route && route.stops.length === 0)
    throw new TripError("invalid_request", "Name the cities that you want, or ask for ideas in a new trip.");
  if (route) arrangement.reroute(route.stops, length);
  else arrangement.resize(length);
  const notices = [route?.notices];
  const remarks = route ? remarksOn(route, wish.id) : [];
  arrangement.start = start;
  for (const each of changing) {
    const added =
      each.kind === "days" && fresh.includes(each.id) && (await rearrange(each, arrangement, earlier.plan, tools));
    if (added) notices.push(added.notices);
    if (added) remarks.push(...remarksOn(added, each.id).map((remark): Remark => ({ ...remark, weight: "caveat" })));
  }
  moveOnAsBooked(arrangement, changing);
  checkLength(arrangement.dates.length);
  if (arrangement.start < earlier.plan.request.start_date || start !== earlier.plan.request.start_date)
    checkNotPast(arrangement.start, today);
  return {
    ...mergeNotices(...notices),
    start_date: arrangement.start,
    days: arrangement.dates.length,
    stays: arrangement.stays(),
    from_days: arrangement.fromDays,
    remarks,
  };
}
