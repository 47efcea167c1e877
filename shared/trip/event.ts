import * as z from "zod";
import { LatLng } from "./geo.ts";
import { type OpenVenue, Place, Restaurant } from "./place.ts";
import { MEAL_SLOTS, TRANSPORT_MODES } from "./vocabulary.ts";

const Timed = z.object({
  start_time: z.string().describe("RFC 3339, with the city's offset"),
  end_time: z.string(),
  cost: z.number().nonnegative().optional().describe("For the whole party, in the budget's currency"),
});

export const VisitEvent = Timed.extend({
  event_type: z.literal("visit"),
  place: Place,
  booked: z.boolean().optional().describe("At the time of a ticket that the traveler holds"),
  description: z.string().optional().describe("What was asked for, where the place's name does not say it"),
});
export type VisitEvent = z.infer<typeof VisitEvent>;

export const TravelEvent = Timed.extend({
  event_type: z.literal("travel"),
  origin: LatLng,
  destination: LatLng,
  transport_mode: z.enum(TRANSPORT_MODES),
  transport_description: z.string(),
  estimated_travel_time_minutes: z.number(),
  distance_km: z.number().optional(),
  source: z.string().optional().describe("`estimate`, or the routing service that timed it"),
  between: z.boolean().optional().describe("From one of the trip's cities to the next"),
  origin_name: z.string().optional(),
  destination_name: z.string().optional(),
});
export type TravelEvent = z.infer<typeof TravelEvent>;

export const MealEvent = Timed.extend({
  event_type: z.literal("meal"),
  meal_slot: z.enum(MEAL_SLOTS),
  restaurant: Restaurant.nullable(),
  synthetic: z.boolean().describe("No real place was found: eat near the stop before"),
});
export type MealEvent = z.infer<typeof MealEvent>;

export const PauseEvent = Timed.extend({
  event_type: z.literal("pause"),
  kind: z.enum(["free_time", "check_in", "check_out", "airport", "station", "port", "commitment", "rest"]),
  description: z.string().describe("Holds the traveler's own word for a commitment, or the terminal's name"),
  location: LatLng,
  place_name: z.string().optional().describe("What lies at `location`"),
  journey_minutes: z.int().optional().describe("How long the booked journey takes that ends or begins here"),
  address: z.string().optional().describe("Of a commitment, as the traveler gave it"),
  wish_id: z.string().optional().describe("The wish that it holds time for"),
});
export type PauseEvent = z.infer<typeof PauseEvent>;

export const DayEvent = z.discriminatedUnion("event_type", [VisitEvent, TravelEvent, MealEvent]);
export type DayEvent = z.infer<typeof DayEvent>;

export const PlanEvent = z.discriminatedUnion("event_type", [VisitEvent, TravelEvent, MealEvent, PauseEvent]);
export type PlanEvent = z.infer<typeof PlanEvent>;

/** The sight or the restaurant. */
export function venueOfEvent(event: PlanEvent): OpenVenue | undefined {
  return event.event_type === "visit" ? event.place : (event.event_type === "meal" && event.restaurant) || undefined;
}
