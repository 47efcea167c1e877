import * as z from "zod";
import { LIMITS } from "./limits.ts";
import { CurrencyCode } from "./money.ts";
import { PACES, TIERS, TRANSPORT_MODES, WEEKDAYS } from "./vocabulary.ts";

const unstated = <T extends z.ZodType>(schema: T): z.ZodDefault<z.ZodNullable<T>> => schema.nullable().default(null);
const words = (): z.ZodDefault<z.ZodArray<z.ZodString>> => z.array(z.string().trim().min(1)).default([]);
const ClockTime = z.iso.time({ precision: -1 });

export const StatedBudget = z.object({
  amount: z.number().nonnegative(),
  currency: unstated(CurrencyCode),
  per: z.enum(["trip", "person", "day", "person_day", "night"]).default("trip"),
});
export type StatedBudget = z.infer<typeof StatedBudget>;

/** A ticket already held: "Last Supper on Tuesday at 10:15". At most one of `date`, `weekday` and `day` is needed. */
export const Booking = z.object({
  place: z.string(),
  date: unstated(z.iso.date()),
  weekday: unstated(z.enum(WEEKDAYS)),
  day: unstated(z.int().positive()),
  time: unstated(ClockTime),
});
export type Booking = z.infer<typeof Booking>;

/** Only what the traveler said. Reading refuses nothing: past dates and limits are the planner's to judge. */
export const StatedRequest = z.object({
  destinations: words().describe("Cities, regions or countries, in order, with any qualifier: 'Paris, Texas'"),
  origin: unstated(z.string()).describe("A name or an airport code"),
  start_date: unstated(z.iso.date()),
  end_date: unstated(z.iso.date()),
  month: unstated(z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/)).describe("YYYY-MM, when a month is named but no day"),
  days: unstated(z.int().nonnegative()).describe("N nights are N+1 days"),
  days_by_destination: z.array(z.object({ destination: z.string(), days: z.int().positive() })).default([]),
  city_count: unstated(z.int().positive()).describe("'three cities in Italy'"),
  travelers: unstated(z.int().nonnegative()).describe("Adults and children together"),
  first_person_singular: z.boolean().default(false).describe("Says 'I' or 'me' and names no company"),
  children: unstated(z.int().nonnegative()),
  ages: z.array(z.number().min(0).max(17)).default([]).describe("The children's, where they are known"),
  rooms: unstated(z.int().positive()),
  wheelchair: unstated(z.boolean()),
  currency: unstated(CurrencyCode),
  budget: unstated(StatedBudget),
  nightly_cap: unstated(StatedBudget.omit({ per: true })).describe("The most for one room and night"),
  spending: unstated(z.enum(TIERS)).describe("'cheap', 'luxury': a level with no figure"),
  interests: words(),
  must_see: words(),
  avoid: words().describe("Kinds of place, places and destinations to leave out"),
  bookings: z.array(Booking).default([]),
  diets: words(),
  cuisines: words(),
  pace: unstated(z.enum(PACES)),
  transport_modes: z.array(z.enum(TRANSPORT_MODES)).default([]),
  avoid_modes: z.array(z.enum(TRANSPORT_MODES)).default([]),
  walkable: unstated(z.boolean()).describe("Wants a destination that is seen on foot"),
  climate: unstated(z.enum(["warm", "cool"])).describe("The weather wanted of a destination"),
  hotel: unstated(z.string()).describe("A hotel's name"),
  hotel_tier: unstated(z.enum(TIERS)),
  hotel_style: unstated(z.string()).describe("'boutique', 'hostel', 'resort'"),
  flights_booked: unstated(z.boolean()),
  arrival_time: unstated(ClockTime).describe("Landing, on the first day"),
  departure_time: unstated(ClockTime).describe("Take-off, on the last day"),
  end_weekday: unstated(z.enum(WEEKDAYS)).describe("'flight home on Sunday', when no date settles it"),
  day_start: unstated(ClockTime),
  day_end: unstated(ClockTime),
  lunch_time: unstated(ClockTime),
  dinner_time: unstated(ClockTime),
  notes: words().describe("A sentence for each ambiguity that the reader settled"),
  problems: words().describe("A sentence for each thing that cannot be true, such as 30 February"),
});
export type StatedRequest = z.infer<typeof StatedRequest>;

/** A request as a caller may send it: with limits on its lists and names. */
export const TypedRequest = StatedRequest.superRefine((request, context) => {
  const refuse = (field: string, maximum: number, of: string): void =>
    context.addIssue({
      code: "too_big",
      origin: "array",
      maximum,
      path: [field],
      message: `takes at most ${maximum} ${of}`,
    });
  for (const [field, value] of Object.entries(request)) {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    if (items.length > LIMITS.listItems) refuse(field, LIMITS.listItems, "entries");
    else if (items.some((item) => JSON.stringify(item).length > LIMITS.nameCharacters))
      refuse(field, LIMITS.nameCharacters, "characters in an entry");
  }
  if ((request.rooms ?? 0) > LIMITS.travelers) refuse("rooms", LIMITS.travelers, "rooms");
});
