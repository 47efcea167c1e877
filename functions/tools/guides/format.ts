import * as z from "zod";
import { CurrencyCode } from "../../../shared/trip/money.ts";
import { Meal } from "../../../shared/trip/place.ts";
import { CATEGORIES, DIETS, INTERESTS, TIERS, TRAITS } from "../../../shared/trip/vocabulary.ts";

// A starter guide is one YAML file of two documents: the city, then `---`, then its places and text.
// Every price is in the city's currency.

const Slug = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/);
const At = z.tuple([z.number().min(-90).max(90), z.number().min(-180).max(180)]).describe("latitude, longitude");
const Point = z.strictObject({ name: z.string(), at: At });
const Price = z.number().nonnegative();
const Monthly = z.array(z.number()).length(12);
const Names = z.array(z.string()).default([]);

const Named = Point.extend({ aliases: Names });
const Starts = z.string().regex(/^\d\d:\d\d-\d\d:\d\d$/);
const DayOfYear = z.string().regex(/^\d\d-\d\d$/);

export const GuideCity = z.strictObject({
  name: z.string(),
  aliases: Names,
  country: z.string().length(2),
  regions: z.array(z.string()).describe("What contains it, as travelers say it: Tuscany, Mediterranean, Europe"),
  at: At.describe("The centre for a visitor"),
  time_zone: z.string(),
  currency: CurrencyCode,
  compiled: z.iso.date(),
  pitch: z.string().describe("One sentence on why to go"),
  known_for: z.array(z.enum(INTERESTS)).describe("Strongest first"),
  walkable: z.boolean(),
  ideal_days: z.int().positive(),
  airports: z
    .array(Named.extend({ code: z.string().length(3), minutes: z.int().positive(), fare: Price }))
    .min(1)
    .describe("The main one first; minutes and fare per person to the centre by public transport"),
  stations: z.array(Named).default([]).describe("For trains to other cities, the main one first"),
  ports: z.array(Named).default([]).describe("For cruise ships and long ferries, the main one first"),
  districts: z.array(Named).default([]).describe("Where visitors stay, or meet for work"),
  cuisines: Names.describe("The local ones, in the restaurants' words"),
  meal_hours: z
    .partialRecord(Meal, Starts)
    .default({})
    .describe("The earliest and latest start, where they differ from the country's"),
  costs: z.strictObject({
    transit_ride: Price,
    day_pass: Price.optional().describe("A day's pass or fare cap"),
    tourist_tax: Price.optional().describe("Per adult and night in a middling hotel, where it is paid on top"),
    taxi_km: Price,
    sightseeing: Price.optional().describe("An adult's tickets for one day, over four days of the leading sights"),
    meal: z.tuple([Price, Price, Price, Price]).describe("Per person, for price levels 1 to 4"),
  }),
  climate: z.strictObject({ high: Monthly, low: Monthly, rain_days: Monthly }).describe("°C; days of 1 mm or more"),
});
export type GuideCity = z.infer<typeof GuideCity>;

/** Somewhere reached by one crossing or ride: an island from its pier, a day trip from its station. */
export const GuideArea = z.strictObject({
  id: Slug,
  name: z.string(),
  mode: z.enum(["ferry", "transit", "driving"]),
  via: z.string().describe("'Train', 'Vaporetto 4.1', 'Bus 56'"),
  from: Point,
  to: Point,
  minutes: z.int().positive().describe("One way, with the usual wait"),
  fare: Price.describe("One way, per person; 0 when the sight's ticket includes it"),
  radius_km: z.number().positive().describe("Any place this near to `to` lies in the area"),
  day_trip: z.boolean().default(false),
});
export type GuideArea = z.infer<typeof GuideArea>;

const Entry = z.strictObject({
  id: Slug,
  name: z.string().describe("The usual English name"),
  local: z.string().optional(),
  aliases: Names,
  themes: z.array(z.string()).optional().describe("What one would go there for, in travelers' words: cold war, curry"),
  traits: z.array(z.enum(TRAITS)).optional().describe("What it is like; docs/guides.md defines each"),
  at: At,
  area: Slug.optional(),
  url: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("The official site"),
  wheelchair: z.enum(["yes", "limited", "no"]).optional(),
  summary: z.string(),
  confirmed: z
    .array(z.enum(["location", "hours"]))
    .default([])
    .describe("The facts that outside data agrees with"),
});
const Hours = z.string().optional().describe("OpenStreetMap's opening_hours syntax; absent when unknown");

export const GuideSight = Entry.extend({
  category: z.enum(CATEGORIES),
  renown: z.int().min(1).max(10).describe("10: nobody leaves without it; 7: a first visit of three days; 3: a niche"),
  minutes: z.int().positive(),
  cost: Price.optional().describe("An adult's ticket; 0 is free; absent when unknown"),
  child_cost: Price.optional().describe("For a child of unknown age"),
  ages: z.record(z.string().regex(/^\d+$/), Price).optional().describe("Up to each age, its price: {3: 0, 11: 6}"),
  seasons: z.array(z.strictObject({ from: DayOfYear, to: DayOfYear, cost: Price })).optional(),
  closed: z.array(z.strictObject({ from: z.iso.date(), to: z.iso.date(), reason: z.string() })).optional(),
  hours: Hours,
  last_entry: z.int().positive().optional().describe("Minutes before closing"),
  setting: z.enum(["indoor", "outdoor", "mixed"]),
  best: z.enum(["morning", "evening"]).optional().describe("Only where the hour matters"),
  on_request: z.literal(true).optional().describe("A show, class, club, tour or niche, with its real hours"),
  stairs: z.literal(true).optional().describe("It cannot be seen without many steps or a steep climb"),
  tags: z.array(z.enum(INTERESTS)).min(1),
  book_days: z.int().positive().optional().describe("How far ahead tickets tend to go"),
  within: Slug.optional().describe("The sight that it lies inside, or shares a ticket with"),
});
export type GuideSight = z.infer<typeof GuideSight>;

export const GuideRestaurant = Entry.extend({
  cuisines: z.array(z.string()).min(1).describe("Lower case, general and particular: italian, milanese, pizza"),
  price_level: z.int().min(1).max(4),
  diets: z.array(z.enum(DIETS)).default([]).describe("Diets on which one can eat a proper meal here"),
  hours: Hours,
  meals: z.array(Meal).optional().describe("All that it serves; absent means lunch and dinner, as its hours allow"),
  light: z.literal(true).optional().describe("A bakery, stall, counter or café: no place for dinner"),
});
export type GuideRestaurant = z.infer<typeof GuideRestaurant>;

export const GuideHotel = Entry.extend({
  tier: z.enum(TIERS),
  district: z.string().optional(),
  nightly: Price.describe("A typical double room"),
  styles: z.array(z.enum(["boutique", "hostel", "resort", "family", "historic", "beach"])).default([]),
});
export type GuideHotel = z.infer<typeof GuideHotel>;

/** A festival or market that comes round on a rule. */
export const GuideHappening = z.strictObject({
  name: z.string(),
  when: z.string().describe("opening_hours syntax: 'Dec 07', 'Su[-1] 09:00-18:00', 'Apr 15-Apr 25'"),
  approximate: z.boolean().default(false).describe("The dates move from year to year within `when`"),
  be_there: z.iso.time({ precision: -1 }).optional().describe("When one must come to get a place, if hours before"),
  citywide: z.boolean().optional().describe("Whoever is in town goes to it, so a plan does too. It needs `at`"),
  venue: z.string(),
  at: At.optional(),
  tags: z.array(z.enum(INTERESTS)),
  summary: z.string(),
});
export type GuideHappening = z.infer<typeof GuideHappening>;

const GuideNote = z.strictObject({
  topic: z.enum(["when_to_go", "getting_around", "customs", "safety", "neighbourhoods", "dishes", "markets", "tips"]),
  tags: z.array(z.enum(INTERESTS)).default([]),
  text: z.string().describe("One to three sentences that stand alone"),
});

export const GuideBody = z.strictObject({
  areas: z.array(GuideArea).default([]),
  sights: z.array(GuideSight),
  restaurants: z.array(GuideRestaurant),
  hotels: z.array(GuideHotel),
  happenings: z.array(GuideHappening).default([]),
  notes: z.array(GuideNote),
});
export type GuideBody = z.infer<typeof GuideBody>;
