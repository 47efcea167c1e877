import type * as z from "zod";
import { DayRequest, DayResult, MealRequest, MealResult } from "../trip/day.ts";
import { type Card, cardOf, type LoneAgent } from "./agents.ts";
import {
  BudgetAnswer,
  BudgetQuestion,
  ClusterAnswer,
  ClusterQuestion,
  PlacesAnswer,
  PlacesQuestion,
} from "./planner-schemas.ts";
import { SPECIALISTS } from "./specialist-schemas.ts";

/** An agent's card, with how it is called. */
export interface AgentListing extends Card {
  input: z.ZodObject;
  output: z.ZodType;
  /** Each works as it stands: a sentence, or an input. */
  examples: (string | object)[];
}

const COLOSSEUM = {
  id: "colosseum",
  name: "Colosseum",
  location: { latitude: 41.8902, longitude: 12.4922 },
  estimated_visit_duration_minutes: 120,
};
const PANTHEON = {
  id: "pantheon",
  name: "Pantheon",
  location: { latitude: 41.8986, longitude: 12.4769 },
  estimated_visit_duration_minutes: 45,
};

export const LONE_AGENTS = {
  "place-recommender": {
    ...cardOf("place-recommender"),
    input: PlacesQuestion,
    output: PlacesAnswer,
    examples: ["2 days in Rome, we love art", { destination: "Milan", interests: ["art"], limit: 5 }],
  },
  "place-clusterer": {
    ...cardOf("place-clusterer"),
    input: ClusterQuestion,
    output: ClusterAnswer,
    examples: [{ start_date: "2030-04-22", days: 2, places: [COLOSSEUM, PANTHEON] }],
  },
  "day-scheduler": {
    ...cardOf("day-scheduler"),
    input: DayRequest,
    output: DayResult,
    examples: [{ day_start: "2030-04-22T09:00:00", day_end: "2030-04-22T22:00:00", places: [COLOSSEUM, PANTHEON] }],
  },
  "food-recommender": {
    ...cardOf("food-recommender"),
    input: MealRequest,
    output: MealResult,
    examples: [{ meal_slot: "lunch", time: "2030-04-23T13:00:00", location: PANTHEON.location, budget_per_person: 40 }],
  },
  guide: {
    ...cardOf("guide"),
    ...SPECIALISTS.guide,
    examples: ["What should I know about Lisbon?", { destination: "Tokyo", interests: ["food"] }],
  },
  weather: {
    ...cardOf("weather"),
    ...SPECIALISTS.weather,
    examples: ["What is the weather in Paris next weekend?", { destination: "Rome", days: 5 }],
  },
  events: {
    ...cardOf("events"),
    ...SPECIALISTS.events,
    examples: ["What is on in London in August?", { destination: "Milan", days: 30 }],
  },
  logistics: {
    ...cardOf("logistics"),
    ...SPECIALISTS.logistics,
    examples: ["4 days in Lisbon from London for 2 people", { destination: "Rome", origin: "JFK", days: 5 }],
  },
  budget: {
    ...cardOf("budget"),
    input: BudgetQuestion,
    output: BudgetAnswer,
    examples: [
      "3 days in Milan with a 900€ budget",
      { destination: "Paris", days: 4, travelers: 2, budget: { amount: 1500, currency: "EUR" } },
    ],
  },
} satisfies Record<LoneAgent, AgentListing>;
