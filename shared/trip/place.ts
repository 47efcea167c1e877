import * as z from "zod";
import { LatLng, NamedPoint } from "./geo.ts";
import { CurrencyCode, Money } from "./money.ts";
import { TIERS, TRAITS, WEEKDAYS } from "./vocabulary.ts";

const TimeOfDay = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?|24:00(:00)?)$/, "must be a time, as HH:MM:SS");

export const OpeningPeriod = z.object({
  day_of_week: z.string().toLowerCase().pipe(z.enum(WEEKDAYS)),
  open_time: TimeOfDay,
  close_time: TimeOfDay.describe("At or before open_time means on the next day"),
});
export type OpeningPeriod = z.infer<typeof OpeningPeriod>;

/** Opening and closing, in minutes after local midnight; past 1440 is the next morning. */
export const Span = z.tuple([z.number(), z.number()]);
export type Span = z.infer<typeof Span>;

export const Calendar = z
  .record(z.string(), z.array(Span))
  .describe("For each date asked about, the minutes of opening and closing, with seasons and holidays applied");
export type Calendar = z.infer<typeof Calendar>;

/** The one way to an island or a day trip: to `from`, then the crossing, then on from `to`. */
export const Access = z.object({
  id: z.string(),
  name: z.string(),
  mode: z.enum(["ferry", "transit", "driving"]),
  via: z.string(),
  from: NamedPoint,
  to: NamedPoint,
  minutes: z.int().positive(),
  fare: Money.describe("One way, per person"),
  day_trip: z.boolean(),
});
export type Access = z.infer<typeof Access>;

export const Fact = z.enum(["location", "hours", "price"]);
export type Fact = z.infer<typeof Fact>;

/** The `source` of what the project wrote itself. */
export const GUIDE_SOURCE = "starter guide";

const Venue = z.object({
  id: z.string().min(1),
  name: z.string().min(1),
  local_name: z.string().nullable().default(null),
  aliases: z.array(z.string()).optional(),
  themes: z.array(z.string()).optional().describe("What one would go there for, in travelers' words"),
  traits: z.array(z.enum(TRAITS)).optional().describe("What it is like, where that decides whom it suits"),
  location: LatLng,
  address: z.string().optional(),
  summary: z.string().default(""),
  rating: z.number().nullable().default(null),
  website: z.string().optional(),
  wheelchair: z.enum(["yes", "limited", "no"]).optional(),
  source: z.string().default("request"),
  provenance: z
    .partialRecord(Fact, z.object({ source: z.string(), date: z.string().optional() }))
    .optional()
    .describe("Where each fact comes from"),
  unconfirmed: z.array(Fact).default([]).describe("Facts that are unknown, estimated or not confirmed by outside data"),
  access: Access.optional(),
  wish: z.boolean().optional().describe("On the traveler's own short list"),
});

const OpenVenue = Venue.extend({
  opening_hours: z.array(OpeningPeriod).default([]).describe("In a plan, those of the event's date. Empty is unknown"),
  hours_rule: z.string().optional().describe("In OpenStreetMap's opening_hours syntax"),
  calendar: Calendar.optional().describe("From a search with dates, where the hours are known"),
  cost_currency: CurrencyCode.optional().describe(
    "Of the estimated costs: the city's from a tool, the budget's in a plan. Absent where a caller gave them",
  ),
});
export type OpenVenue = z.infer<typeof OpenVenue>;

/** From this renown on, a sight is among those that a city is known for. */
export const FAMOUS_RENOWN = 8;

export const Place = OpenVenue.extend({
  category: z.string().default("other"),
  estimated_visit_duration_minutes: z.number().positive().max(1440),
  estimated_cost: z.number().nonnegative().default(0).describe("Per person, in `cost_currency`"),
  estimated_child_cost: z.number().nonnegative().optional(),
  price: Money.optional().describe("An adult's ticket as charged; absent when unknown"),
  child_price: Money.optional(),
  child_prices: z
    .array(z.object({ up_to_age: z.int().nonnegative(), price: Money }))
    .optional()
    .describe("Youngest first, each age included; an older child pays as an adult"),
  seasons: z
    .array(z.object({ from: z.string(), to: z.string(), price: Money }))
    .optional()
    .describe("Adult prices from one MM-DD to another. A search with dates has applied them to `price`"),
  closures: z
    .array(z.object({ from: z.iso.date(), to: z.iso.date(), reason: z.string() }))
    .optional()
    .describe("Why `calendar` shows it shut on these dates"),
  priority_score: z.number().default(1),
  renown: z.number().min(0).max(10).optional().describe("10: nobody leaves without it; 7: a first visit; 3: a niche"),
  tags: z.array(z.string()).default([]),
  setting: z.enum(["indoor", "outdoor", "mixed"]).optional(),
  best_time: z.enum(["morning", "evening"]).optional(),
  on_request: z
    .boolean()
    .optional()
    .describe("A show, class, club or tour: only for those who ask for it or like such"),
  stairs: z.boolean().optional().describe("It cannot be seen without many steps or a steep climb"),
  last_admission_minutes: z.number().nonnegative().optional().describe("Before closing"),
  book_days_ahead: z.int().positive().optional(),
  within: z.string().optional().describe("The id of the place that it lies inside"),
});
export type Place = z.infer<typeof Place>;

export const Meal = z.enum(["breakfast", "lunch", "dinner"]);

export const Restaurant = OpenVenue.extend({
  cuisines: z.array(z.string()).default([]),
  diets: z.array(z.string()).default([]),
  price_level: z.int().min(1).max(4).nullable().default(null),
  estimated_cost: z.number().nonnegative().optional().describe("A meal, per person, in `cost_currency`"),
  meals: z.array(Meal).optional().describe("All that it serves; absent means lunch and dinner"),
  light: z.boolean().optional().describe("A bakery, stall, counter or café: no place for dinner"),
  appeal: z.number().optional().describe("What a model's opinion adds to its fit for this traveler, or takes away"),
  renown: z.number().min(0).max(10).optional().describe("8: in a guide; 4: well described; 1: a chain or a bare name"),
});
export type Restaurant = z.infer<typeof Restaurant>;

export const Hotel = Venue.extend({
  tier: z.enum(TIERS),
  district: z.string().optional().describe("The name of one of the city's districts"),
  styles: z.array(z.string()).default([]),
  nightly: Money.describe("One double room for one night"),
  rate: z.enum(["estimate", "live", "test"]),
});
export type Hotel = z.infer<typeof Hotel>;
