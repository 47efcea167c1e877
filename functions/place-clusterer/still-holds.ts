import { isFiller } from "../../shared/itinerary/free-time.ts";
import { mealCost, ticketsCost } from "../../shared/itinerary/prices.ts";
import { candidateOf } from "../../shared/itinerary/stops-of.ts";
import { visitMinutes, visitWindows } from "../../shared/itinerary/windows.ts";
import type { Pair } from "../../shared/planning/days.ts";
import type { DaySetting } from "../../shared/trip/day-setting.ts";
import type { MealEvent, PlanEvent, TravelEvent } from "../../shared/trip/event.ts";
import { samePoint } from "../../shared/trip/geo.ts";
import { MEAL_BOUNDS } from "../../shared/trip/meal-times.ts";
import { minutesBetween, minutesInto } from "../../shared/trip/timestamp.ts";
import type { FramedDay, Offer } from "./frames/frame-days.ts";

const isStop = (event: PlanEvent): boolean =>
  event.event_type === "visit" ||
  event.event_type === "meal" ||
  (event.event_type === "pause" && event.wish_id !== undefined);

/** What an earlier day held between its fixed journeys, and after what has been lived of it. */
export function plannedPart(events: PlanEvent[], { before, setting }: FramedDay): PlanEvent[] {
  const livedUntil = before.some(isStop) ? (before.at(-1)?.end_time ?? "") : "";
  const rest = events.filter(
    (event) =>
      !isFiller(event) &&
      event.start_time >= livedUntil &&
      !before.some((other) => JSON.stringify(other) === JSON.stringify(event)),
  );
  const [first, last] = [rest.findIndex(isStop), rest.findLastIndex(isStop)];
  if (first < 0) return [];
  const isLeg = (event: PlanEvent | undefined): event is TravelEvent =>
    event?.event_type === "travel" && !event.between;
  const isAt = (point: TravelEvent["origin"], end: DaySetting["from"]): boolean =>
    end !== null && samePoint(point, end.location);
  let [from, to] = [first, last];
  const leavesHome = (): boolean => isLeg(rest[from]) && isAt((rest[from] as TravelEvent).origin, setting.from);
  const reachesHome = (): boolean => isLeg(rest[to]) && isAt((rest[to] as TravelEvent).destination, setting.to);
  while (isLeg(rest[from - 1]) && !leavesHome() && !isAt((rest[from - 1] as TravelEvent).destination, setting.from))
    from--;
  while (isLeg(rest[to + 1]) && !reachesHome() && !isAt((rest[to + 1] as TravelEvent).origin, setting.to)) to++;
  return rest.slice(from, to + 1);
}

function mealHolds(event: MealEvent, { date, meals, tariff }: DaySetting, { restaurants }: Offer): boolean {
  const meal = meals.find(({ slot }) => slot === event.meal_slot);
  const start = minutesInto(date, event.start_time);
  const [earliest, latest] = meal?.stated ? meal.window : MEAL_BOUNDS[event.meal_slot];
  if (!meal || start < earliest || start > latest) return false;
  if (!event.restaurant) return !meal.only && event.cost === mealCost(null, tariff, meal.slot);
  const { id, source } = event.restaurant;
  const known = restaurants.find((each) => each.id === id) ?? (source === "food agent" ? event.restaurant : undefined);
  return (
    known !== undefined &&
    (meal.only?.includes(id) ?? !meal.not?.includes(id)) &&
    event.cost === mealCost(known, tariff, meal.slot)
  );
}

function legHolds(
  { transport_mode: mode, estimated_travel_time_minutes: minutes }: TravelEvent,
  { mobility }: DaySetting,
  crosses: boolean,
): boolean {
  if (mode === "walking") return minutes <= (mobility.longest_walk ?? Infinity);
  return crosses || mobility.modes.some((allowed) => allowed === mode);
}

function leadsHome(events: PlanEvent[], { from, to }: DaySetting): boolean {
  const points = events.flatMap((event) =>
    event.event_type === "travel"
      ? [event.origin, event.destination]
      : event.event_type === "pause"
        ? [event.location]
        : event.event_type === "visit"
          ? [event.place.location]
          : (event.restaurant?.location ?? []),
  );
  const [first, last] = [points[0] ?? from?.location, points.at(-1) ?? from?.location];
  return Boolean(from && to && first && last && samePoint(first, from.location) && samePoint(last, to.location));
}

/** Whether a day's earlier events could be the answer to its new terms, just as they are. */
export function stillHolds(events: PlanEvent[], setting: DaySetting, offer: Offer, pairs: Pair[]): boolean {
  const { date, tariff } = setting;
  const sights = events.flatMap((event) =>
    event.event_type === "visit" ? (candidateOf(event, date, offer.sights) ?? []) : [],
  );
  const crosses = sights.some(({ access }) => access) || setting.from?.access !== undefined;
  const holds = (event: PlanEvent): boolean => {
    const start = minutesInto(date, event.start_time);
    if (start < setting.start || minutesInto(date, event.end_time) > setting.end) return false;
    if (event.event_type === "meal") return mealHolds(event, setting, offer);
    if (event.event_type === "travel") return legHolds(event, setting, crosses);
    const sight = candidateOf(event, date, offer.sights);
    return (
      sight !== undefined &&
      minutesBetween(event.start_time, event.end_time) === visitMinutes(sight) &&
      (event.event_type === "visit"
        ? event.cost === ticketsCost(sight, tariff) &&
          event.booked === sight.booked &&
          event.description === sight.purpose
        : samePoint(event.location, sight.location)) &&
      visitWindows(sight, setting).some(([first, last]) => first <= start && start <= last)
    );
  };
  const rank = (id: string): number => sights.findIndex((sight) => sight.id === id);
  const keepsCap = (members: typeof sights, most: number): boolean =>
    members.length <= most || members.every(({ required }) => required);
  const walked = events.reduce(
    (sum, event) =>
      sum +
      (event.event_type === "travel" && event.transport_mode === "walking" ? event.estimated_travel_time_minutes : 0),
    0,
  );
  return (
    events.every(holds) &&
    leadsHome(events, setting) &&
    setting.meals.every(({ slot }) =>
      events.some((event) => event.event_type === "meal" && event.meal_slot === slot),
    ) &&
    keepsCap(sights, setting.max_stops + setting.brief_stops) &&
    (!setting.firm_walking || walked <= setting.max_walking_minutes || sights.every(({ required }) => required)) &&
    (setting.caps ?? []).every((cap) =>
      keepsCap(
        sights.filter(({ id }) => cap.sights.includes(id)),
        cap.most,
      ),
    ) &&
    pairs.every(({ first, second, ordered }) => !ordered || rank(second) < 0 || rank(first) < rank(second))
  );
}
