import * as z from "zod";
import { CurrencyCode } from "./money.ts";
import { type StatedBudget, StatedRequest } from "./stated-request.ts";
import { PACES } from "./vocabulary.ts";

/** A stated request with its defaults filled in. */
export const TripRequest = StatedRequest.extend({
  start_date: z.iso.date(),
  end_date: z.iso.date(),
  days: z.int().positive(),
  travelers: z.int().positive(),
  children: z.int().nonnegative(),
  rooms: z.int().positive(),
  pace: z.enum(PACES),
  currency: CurrencyCode.describe("Of the budget, and of every bare amount in the plan"),
});
export type TripRequest = z.infer<typeof TripRequest>;

export function timesPer(
  per: StatedBudget["per"],
  { days, travelers }: Pick<TripRequest, "days" | "travelers">,
): number {
  return { trip: 1, night: 1, person: travelers, day: days, person_day: travelers * days }[per];
}

/** The limit for the whole trip and party. A budget by the night limits only the lodging. */
export function tripLimit({ budget, days, travelers }: TripRequest): number | null {
  if (!budget || budget.per === "night") return null;
  return budget.amount * timesPer(budget.per, { days, travelers });
}

const INFANT_YEARS = 3;

/** Infants pay for no ticket, seat or meal. */
export function payingParty({ travelers, children, ages }: TripRequest): { adults: number; children: number } {
  const infants = Math.min(children, ages.filter((age) => age < INFANT_YEARS).length);
  return { adults: travelers - children, children: children - infants };
}

/** The ages of the children who pay, where they are known. */
export const payingAges = ({ ages }: TripRequest): number[] => ages.filter((age) => age >= INFANT_YEARS);

/** A double room takes two adults, and one child more. */
export function roomsFor(travelers: number, children: number): number {
  return Math.max(Math.ceil((travelers - children) / 2), Math.ceil(travelers / 3));
}
