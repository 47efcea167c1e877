import { venueOf } from "../../shared/itinerary/day-events.ts";
import { countedIn } from "../../shared/itinerary/prices.ts";
import type { Choices } from "../../shared/itinerary/problem.ts";
import type { Assignment } from "../../shared/planning/days.ts";
import type { Stop } from "../../shared/solver/itinerary.ts";
import type { PlanEvent } from "../../shared/trip/event.ts";
import { distanceKm } from "../../shared/trip/geo.ts";
import type { OpenVenue, Restaurant } from "../../shared/trip/place.ts";
import type { FramedDay } from "./frames/frame-days.ts";

export interface SolvedDay {
  day: Pick<FramedDay, "setting" | "before" | "after">;
  stops: Stop[];
  events: PlanEvent[];
}

const SPARE_RESTAURANTS_A_DAY = 4;

function forDate<Venue extends OpenVenue>(venue: Venue, date: string): Venue {
  const spans = venue.calendar?.[date];
  return spans ? { ...venue, calendar: { [date]: spans } } : venue;
}

/** Each day has the restaurants that the solver gave it, and the days take turns at the nearest of the others. */
function shortlists(days: SolvedDay[], choices: Choices): Restaurant[][] {
  const lists = days.map(({ stops }) => choices.restaurants.filter(({ id }) => stops.some((stop) => stop.id === id)));
  const taken = new Set(lists.flat());
  const nearestFirst = days.map(({ stops }) => {
    const route = stops.flatMap((stop) => venueOf(stop, choices)?.location ?? []);
    const km = new Map(
      choices.restaurants.map((each) => [each, Math.min(...route.map((point) => distanceKm(point, each.location)))]),
    );
    return route.length === 0 ? [] : choices.restaurants.toSorted((a, b) => (km.get(a) ?? 0) - (km.get(b) ?? 0));
  });
  for (let turn = 0; turn < SPARE_RESTAURANTS_A_DAY; turn++) {
    lists.forEach((list, day) => {
      const next = nearestFirst[day]?.find((restaurant) => !taken.has(restaurant));
      if (!next) return;
      taken.add(next);
      list.push(next);
    });
  }
  return lists;
}

/** What each day scheduler gets. It may spend what its day costs now, and `spare` more. */
export function assignmentsOf(days: SolvedDay[], choices: Choices, spare: number): Assignment[] {
  const { sights, tastes, allowance, pairs } = choices;
  const restaurants = shortlists(days, choices);
  return days.map(({ day: { setting, before, after }, stops, events }, index) => {
    const spent = (limit: number | undefined, type?: "visit" | "meal"): number | undefined =>
      limit === undefined ? undefined : countedIn(events, setting.tariff, type) + (type ? 0 : spare);
    return {
      setting,
      tastes,
      stops,
      pairs,
      before,
      after,
      sights: sights
        .filter(({ id }) => stops.some((stop) => stop.id === id))
        .map((sight) => forDate(sight, setting.date)),
      restaurants: restaurants[index]?.map((restaurant) => forDate(restaurant, setting.date)),
      allowance: {
        total: spent(allowance.total),
        tickets: spent(allowance.tickets, "visit"),
        food: spent(allowance.food, "meal"),
      },
    };
  });
}
