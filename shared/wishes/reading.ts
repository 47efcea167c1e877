import type { Plan } from "../trip/plan.ts";
import type { Wish } from "./wish.ts";

export interface KnownName {
  name: string;
  kind: "sight" | "area" | "restaurant" | "hotel" | "terminal";
  /** For an alias, the main name. */
  of?: string;
  /** The town that it is in, whose own name is never a short way of naming it. */
  town?: string;
  /** What one goes to a sight for. */
  themes?: string[];
}

/** What a reader knows besides the message. */
export interface Situation {
  today: string;
  /** In a follow-up: the version that it changes, and that version's wishes with their ids. */
  earlier?: { plan: Plan; wishes: Wish[] };
  /** The names and aliases of a city's sights, areas, districts and restaurants; none if the city is unknown. */
  places?(city: string): Promise<KnownName[]>;
}

/** What a message asks. Each of its clauses is a wish, a question, or background. */
export interface Reading {
  wishes: Wish[];
  /** The ids of earlier wishes that it takes back: "forget the budget", "we're not vegetarian after all". */
  drop: string[];
  /** In a follow-up: the clauses that ask something and change nothing. */
  questions: string[];
  undo: boolean;
  /** How many changes it goes back, if not one; -1 takes an undo back. */
  undo_steps?: number;
  /** A follow-up that asks for another trip altogether. Its wishes are then read as a first request's. */
  new_trip: boolean;
  /** A sentence for each ambiguity that was settled, which the plan lists under `assumptions`. */
  notes: string[];
  /** A sentence for each thing that cannot be true, such as 30 February. */
  problems: string[];
}

export const NOTHING_READ: Reading = {
  wishes: [],
  drop: [],
  questions: [],
  undo: false,
  new_trip: false,
  notes: [],
  problems: [],
};
