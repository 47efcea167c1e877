// The one table of agents. The state machine's Tasks, each function's grants, the directory of agents and the targets
// of injected faults all follow from it. After changing a step, run `npm run statemachine`.
import type { SecretGroup } from "../settings/secret-groups.ts";

/** All that a function is given. Its environment and its IAM policy both follow from this. */
export interface Needs {
  /**
   * Each includes the one before. `lookups` reads by key alone, `counters` are atomic additions (a model's tokens, a
   * day's plans, a service's quota), and `whole` can read the entire table, for a backup.
   */
  table?: "lookups" | "items" | "counters" | "whole";
  /** It reads and writes several items in one call. Any step reads so. */
  batches?: true;
  /** It calls the tools URL. */
  tools?: true;
  /** The functions that it invokes. */
  asks?: string[];
  secrets: SecretGroup[];
  megabytes?: number;
  /** How long one call may take. */
  seconds: number;
}

/** What an agent that can be called alone tells others of itself. Each has one skill. */
export interface Card {
  title: string;
  description: string;
  skill: { id: string; name: string; tags: string[] };
}

export interface Agent {
  needs: Needs;
  /** The states that it runs, each with its comment in the console's execution view. */
  steps?: Record<string, string>;
  card?: Card;
  /** The targets that a trip's `fault` may name, each with the tools that then fail. */
  faults?: Record<string, string[]>;
}

/** From this size on, Lambda gives a whole core. */
export const WHOLE_CORE = 1769;

const STEP = { table: "items", secrets: ["telemetry"], seconds: 60 } satisfies Needs;
const WITH_TOOLS = { ...STEP, tools: true } satisfies Needs;
const WITH_MODEL = { ...STEP, table: "counters", secrets: ["telemetry", "model"] } satisfies Needs;

/** By their folders under functions/. */
const TABLE = {
  orchestrator: {
    needs: { ...WITH_MODEL, batches: true, tools: true, megabytes: WHOLE_CORE, seconds: 90 },
    steps: {
      Understand: "Reads the request and the traveler's memory into wishes, and picks the specialists.",
      Remember: "Stores the traveler's lasting preferences. It cannot fail the trip.",
    },
  },
  "destination-suggester": {
    needs: WITH_TOOLS,
    steps: { SuggestDestinations: "Ranks destinations by mood, climate, distance and cost." },
  },
  "place-recommender": {
    needs: { ...WITH_MODEL, tools: true, seconds: 180 },
    steps: { RecommendPlaces: "Ranks real sights and restaurants for this traveler." },
    faults: { places: ["places_search"] },
    card: {
      title: "Place recommender",
      description: "Ranks a city's sights and restaurants for a traveler's interests, must-sees, diets and budget.",
      skill: { id: "recommend-places", name: "Recommend places", tags: ["sights", "restaurants"] },
    },
  },
  "place-clusterer": {
    needs: { ...STEP, batches: true, megabytes: WHOLE_CORE },
    steps: { ClusterPlaces: "Solves all days at once, and gives each its places, restaurants and allowance." },
    card: {
      title: "Place clusterer",
      description: "Divides given places among the days of a trip, by their distances and opening hours.",
      skill: { id: "cluster-places", name: "Divide places among days", tags: ["itinerary", "routing"] },
    },
  },
  "day-scheduler": {
    needs: { ...WITH_TOOLS, asks: ["food-recommender"], seconds: 90 },
    steps: {
      ScheduleDay: "Times one day's visits, legs and meals.",
      RepairDay: "Schedules the day again, without what the checker objected to.",
    },
    faults: { routes: ["route_estimate", "route_matrix", "route_legs", "journey_search"] },
    card: {
      title: "Day scheduler",
      description: "Times one day: given places within their opening hours, lunch, dinner and the legs between them.",
      skill: { id: "schedule-day", name: "Schedule a day", tags: ["itinerary", "schedule", "meals"] },
    },
  },
  "food-recommender": {
    needs: { tools: true, secrets: ["telemetry"], seconds: 60 },
    // The day scheduler injects this one, in place of its call.
    faults: { food: [] },
    card: {
      title: "Food recommender",
      description: "Finds restaurants near a point that are open for a meal and suit a budget and diets.",
      skill: { id: "recommend-food", name: "Recommend restaurants", tags: ["restaurants", "diets"] },
    },
  },
  guide: {
    needs: { ...WITH_MODEL, tools: true, seconds: 45 },
    steps: { Guide: "A briefing and local tips, each cited to a passage." },
    faults: { guide: ["kb_search"] },
    card: {
      title: "Guide",
      description: "Briefs a traveler on a city and its public holidays, with a source for each statement.",
      skill: { id: "brief-on-city", name: "Brief on a city", tags: ["guide", "holidays"] },
    },
  },
  weather: {
    needs: { ...WITH_TOOLS, seconds: 45 },
    steps: { Weather: "Each day's forecast, or the month's normals." },
    faults: { weather: ["weather_forecast"] },
    card: {
      title: "Weather",
      description: "Gives each day's forecast for a city, or the month's normals where there is no forecast.",
      skill: { id: "forecast-weather", name: "Weather for a visit", tags: ["weather", "climate"] },
    },
  },
  events: {
    needs: { ...WITH_TOOLS, seconds: 45 },
    steps: { Events: "What is on during the trip." },
    faults: { events: ["events_search"] },
    card: {
      title: "Events",
      description: "Lists the festivals and other events in a city during a visit.",
      skill: { id: "find-events", name: "Find events", tags: ["events", "festivals"] },
    },
  },
  logistics: {
    needs: { ...WITH_TOOLS, seconds: 90 },
    steps: { Logistics: "Flights and hotels." },
    faults: { logistics: ["flights_search", "hotels_search"] },
    card: {
      title: "Logistics",
      description: "Finds flights to a city and central hotels of every tier. An estimated price is labelled as one.",
      skill: { id: "find-flights-and-hotels", name: "Find flights and hotels", tags: ["flights", "hotels"] },
    },
  },
  budget: {
    needs: WITH_TOOLS,
    steps: { Budget: "Picks the lodging and divides the money." },
    card: {
      title: "Budget",
      description: "Chooses lodging, and divides a budget among lodging, tickets, food and transport.",
      skill: { id: "divide-budget", name: "Divide a budget", tags: ["budget", "lodging"] },
    },
  },
  reviewer: {
    needs: STEP,
    steps: {
      Review: "Puts the plan together and has the independent checker judge it.",
      ReviewAgain: "A rule that is still broken is published as a violation.",
    },
  },
  publisher: {
    needs: STEP,
    steps: {
      Publish: "The timed plan can be read from here on.",
      FinishTrip: "The narrator failed and the plan stands: marks the trip as succeeded.",
      FailTrip: "Stores the cause with the trip.",
    },
  },
  narrator: {
    needs: WITH_MODEL,
    steps: { Narrate: "Streams the prose to the client, and ends the trip. It cannot fail the trip." },
  },
} satisfies Record<string, Agent>;

type Row<Name extends AgentName = AgentName> = (typeof TABLE)[Name];
type KeysUnder<Of, Field extends string> = Of extends Record<Field, infer Value> ? keyof Value : never;

export type AgentName = keyof typeof TABLE;
export type StepName = KeysUnder<Row, "steps">;
export type FaultTarget = KeysUnder<Row, "faults">;
/** One Lambda call answers for it. The orchestrator is not among them: it runs the whole workflow. */
export type LoneAgent = { [Name in AgentName]: Row<Name> extends { card: Card } ? Name : never }[AgentName];

export const AGENT_TABLE = Object.entries<Agent>(TABLE).map(([name, agent]) => ({ name: name as AgentName, ...agent }));

export const cardOf = (name: LoneAgent): Card => TABLE[name].card;
