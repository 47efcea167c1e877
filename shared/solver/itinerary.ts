import type { MealSlot } from "../trip/vocabulary.ts";

// The solver's question and answer in a traveler's terms. Times are minutes after the day's local midnight, and a
// `point` is whatever number the caller's `leg` function knows a location by.

/** The earliest and the latest *start*: closing time, the visit's length and last admission are already in it. */
export type Window = readonly [earliest: number, latest: number];

export interface Meal {
  slot: MealSlot;
  window: Window;
  duration: number;
  /** Only these tables may serve it. */
  tables?: string[];
  /** A table here comes before any optional sight, and before the budget. */
  wanted?: boolean;
}

export interface DayFrame {
  startPoint: number;
  endPoint: number;
  start: number;
  end: number;
  /** Each must be eaten, in its window. */
  meals: Meal[];
  /** A day that holds only required sights may exceed this limit and those that follow. */
  maxStops: number;
  /** So many brief visits, such as a fountain on the way, may come on top of `maxStops`. */
  briefStops?: number;
  maxWalkingMinutes: number;
  /** Visits and all travel together; on a day whose optional sights are all on an outing, the visits alone. */
  maxActiveMinutes: number;
  /** Its end point is a room, where a long wait can be spent. */
  restsAtEnd?: boolean;
  /** At most so many of each set of sights. */
  caps?: { sights: string[]; most: number }[];
  /** The price of a day pass: the legs' `passFare`s come to no more. */
  fareCap?: number;
}

export interface Sight {
  id: string;
  point: number;
  duration: number;
  /** Positive; about 1 for a filler and 100 for the city's first sight. */
  score: number;
  /** Counts against `ticketBudget`. */
  cost: number;
  /** For each day; none when closed. A fixed booking is one window of no width, on one day. */
  windows: Window[][];
  /** Goes in before any sight that is not required. */
  required?: boolean;
  /** A blocked span at a point, such as a meeting: it outranks other required sights, and counts toward no limit. */
  held?: boolean;
  /** Multiplies the score on each day: weather. */
  dayFactors?: number[];
  /** For each day, the starts that earn the whole score; any other earns `offHoursFactor` of it: daylight, heat. */
  bestHours?: Window[][];
  offHoursFactor?: number;
  /** Sights of one kind tire when they follow each other or fill a day. */
  kind?: string;
  /** It is hours on one's feet before exhibits, of which a day bears only so many. */
  demanding?: boolean;
  /** The sight that it lies inside: if both are visited, only others inside that one come between them. */
  within?: string;
  /** The ticket of the sight that it lies inside covers it, so it is visited only with that one, unless required. */
  onlyWithin?: boolean;
  /** Sights that share a journey out of town: one unbroken part of one day, and one outing a day at most. */
  outing?: string;
  /** Its outing is a day trip: one sets out first thing, and leaves the town for another day. */
  dayTrip?: boolean;
}

export interface Eatery {
  id: string;
  point: number;
  /** How much better than an unnamed meal, on the sights' scale. */
  score: number;
  /** Counts against `foodBudget`. */
  cost: number;
  /** For each day: when a meal can start there. */
  windows: Window[][];
  /** Lunch and dinner when absent. */
  slots?: MealSlot[];
  /** Added to the score at dinner. */
  dinnerScore?: number;
  outing?: string;
}

export interface Leg {
  minutes: number;
  walkingMinutes: number;
  fare?: number;
  /** The part of `fare` that a day pass covers. */
  passFare?: number;
}

export interface ItineraryProblem {
  days: DayFrame[];
  sights: Sight[];
  /** Restaurants. Each entry is used at most once, and an id once a day; where none serves, a meal is taken where the traveler already is. */
  tables: Eatery[];
  /** Whole minutes. It may be asymmetric and need not obey the triangle inequality. */
  leg: (from: number, to: number) => Leg;
  /** Two sights that come in this order, on one day, or both. */
  pairs?: { first: string; second: string; ordered: boolean; sameDay: boolean }[];
  /** For tickets, meals and fares together. Where what is required exceeds it, only free sights are added. */
  budget?: number;
  ticketBudget?: number;
  foodBudget?: number;
  /** What a meal with no restaurant counts against `foodBudget`. */
  unnamedMealCost?: number;
  /** The highest score wins, and travel, waiting, variety and tables only break ties: for places the caller chose. */
  scoreFirst?: boolean;
  /** Where to start from; stops that no longer fit are dropped. The answer is never worse than this. */
  initial?: Stop[][];
}

export type Stop =
  { kind: "visit"; id: string; start: number } | { kind: "meal"; slot: MealSlot; id: string | null; start: number };

export type Omission = "closed" | "does_not_fit" | "over_budget" | "outranked";

export interface Itinerary {
  /** Each day's stops in order, timed to set out soon after the day's start, with the slack before dinner. */
  days: Stop[][];
  leftOut: { id: string; why: Omission }[];
  /** The visited sights' scores, with their day and hour factors. */
  score: number;
  /** What the search maximises: the score with all comforts, but without the points for what is required. */
  objective: number;
}
