import * as z from "zod";
import type { LogEntry } from "../../../shared/store/event-log.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import { planMarkdown } from "../trips/plan-markdown.ts";
import { Destination } from "./glance.ts";

const Typed = z.union([z.string().trim().max(1_000), z.number()]).nullish();

export const Form = z.object({
  destination: Destination,
  duration: Typed.describe('"5 days", "a week", or a number of days'),
  budget: Typed.describe('"2000", "€150 a day" or "cheap"'),
  interests: Typed.describe('"art, food"'),
});
export type Form = z.infer<typeof Form>;

export const FormAnswer = z.object({
  trip_id: z.string(),
  result: z.string().describe("The itinerary in Markdown"),
  tool_calls: z
    .array(z.object({ agent: z.string(), tool: z.string(), args: z.looseObject({}), result: z.string() }))
    .describe("Each step of the workflow that finished, in order"),
});
export type FormAnswer = z.infer<typeof FormAnswer>;

/** The form as a sentence, so that its fields are read just as a traveler's own words are. */
export function sentenceOf({ destination, duration, budget, interests }: Form): string {
  const length = /^\d+$/.test(`${duration}`) ? `${duration} days` : duration;
  const spending = /\d/.test(`${budget}`) ? `Budget: ${budget}` : `A ${budget} trip`;
  const sentences = [
    `${length || "A trip"} in ${destination}`,
    (budget || budget === 0) && spending,
    interests && `Interested in ${interests}`,
  ];
  return `${sentences.filter(Boolean).join(". ")}.`;
}

export async function formAnswerOf(tripId: string, plan: Plan, log: LogEntry[]): Promise<FormAnswer> {
  const steps = log.filter((entry) => entry.type === "step_finished");
  return {
    trip_id: tripId,
    result: await planMarkdown(plan),
    tool_calls: steps.map(({ agent, step, day, summary }) => ({ agent, tool: step, args: { day }, result: summary })),
  };
}
