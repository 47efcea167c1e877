import { StatedRequest } from "../trip/stated-request.ts";
import { WEEKDAYS } from "../trip/vocabulary.ts";
import type { Wish } from "./wish.ts";

type View = Partial<StatedRequest>;

function viewOf(wish: Wish): View {
  switch (wish.kind) {
    case "trip": {
      const { stays, ages, in_order, max_flight_hours, kind, id, said, from, doubt, memory_id, ...rest } = wish;
      return {
        ...rest,
        children: rest.children ?? ages?.length,
        destinations: stays?.map(({ name }) => name),
        days_by_destination: stays?.flatMap(({ name, days }) => (days ? [{ destination: name, days }] : [])),
      };
    }
    case "journey":
      return {
        flights_booked:
          wish.booked && wish.leg !== "between" && (wish.mode ?? "flight") === "flight" ? true : undefined,
        arrival_time: wish.leg === "in" || wish.leg === "both" ? wish.arrives : undefined,
        departure_time: wish.leg === "out" || wish.leg === "both" ? wish.departs : undefined,
        end_weekday: wish.leg === "out" ? WEEKDAYS.find((day) => day === wish.day) : undefined,
      };
    case "stay":
      return { hotel: wish.what?.name, hotel_tier: wish.tier, hotel_style: wish.style };
    case "money": {
      const { amount, currency = null, per = "trip", only, level } = wish;
      if (typeof amount !== "number" || (only && per !== "night")) return { spending: level };
      return per === "night"
        ? { nightly_cap: { amount, currency }, spending: level }
        : { budget: { amount, currency, per }, spending: level };
    }
    case "visit":
      return { must_see: [wish.what.name] };
    case "skip":
      return { avoid: [wish.what.name] };
    case "need":
      return { diets: wish.diet ? [wish.diet] : [], wheelchair: wish.mobility === "wheelchair" || undefined };
    case "taste":
      return { interests: wish.likes, cuisines: wish.cuisines };
    case "limit":
      return {
        pace: wish.pace,
        day_start: wish.start,
        day_end: wish.end,
        transport_modes: wish.modes,
        avoid_modes: wish.avoid_modes,
      };
    default:
      return {};
  }
}

/** The wishes as the fields of a request. Lists add up; of any other field the later wish stands. */
export function statedOf(wishes: Wish[]): StatedRequest {
  const stated: Record<string, unknown> = {};
  for (const [field, value] of wishes.flatMap((wish) => Object.entries(viewOf(wish)))) {
    const earlier = stated[field];
    if (value !== undefined)
      stated[field] = Array.isArray(earlier) ? [...new Set([...earlier, ...(value as [])])] : value;
  }
  return StatedRequest.parse(stated);
}
