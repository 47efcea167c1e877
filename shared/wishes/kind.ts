import type { Lookup } from "../trip/facts.ts";
import type { Plan } from "../trip/plan.ts";
import type { StatedRequest } from "../trip/stated-request.ts";
import type { What } from "./parts.ts";
import type { Terms } from "./terms.ts";

/** A wish in a trip's list. */
export type Listed<W> = W & { id: string };

export type View = Partial<StatedRequest>;

/** Kinds are lowered in this order, and within a stage in the order in which they were wished. */
export const STAGES = ["conditions", "places", "meals"] as const;

/** All that the planner knows of one kind of wish, beside its schema and how to judge it. */
export interface Kind<W> {
  /** What it was taken to mean, as a phrase that can stand alone. */
  words(wish: W): string;
  /** Its part of `plan.request`. */
  view?(wish: W): View;
  /** What the place recommender must look up for it. */
  names?(wish: W): (What | undefined)[];
  /** Makes a change that is relative to the present plan ("lighter") absolute, so that it means the same for good. */
  settle?(wish: W, earlier: Plan): W;
  /** What it decides. If it is not kept and a later wish claims any of the same, that one has replaced it. */
  claims?(wish: W, dates: string[], lookup: Lookup): string[];
  stage?: (typeof STAGES)[number];
  /** Writes it into the terms on which the days are planned, over whatever an earlier wish wrote there. */
  lower?(wish: Listed<W>, terms: Terms): void;
}

/** The names of the fields that are set, among `fields`. */
export function setFields<W extends object>(wish: W, fields: (keyof W & string)[]): string[] {
  return fields.filter((field) => wish[field] !== undefined);
}

/** Joins the phrases that apply. */
export function phrases(...parts: (string | false | 0 | null | undefined)[]): string {
  return parts.filter(Boolean).join(", ");
}
