import * as z from "zod";
import { LIMITS } from "../../../shared/trip/limits.ts";
import { MEAL_SLOTS } from "../../../shared/trip/vocabulary.ts";

export const Question = z.object({
  kind: z.enum(["sight", "meal", "hotel"]),
  date: z.iso.date().describe("The day; for a hotel, the first of the stay"),
  place_id: z.string().max(LIMITS.nameCharacters).optional().describe("The sight to replace. Without it, one to add"),
  meal: z.enum(MEAL_SLOTS).optional().describe("The meal to replace"),
  q: z.string().trim().max(LIMITS.nameCharacters).optional().describe("Searches all of the city's places of that kind"),
});
export type Question = z.infer<typeof Question>;

export const Alternative = z.object({
  id: z.string(),
  name: z.string(),
  summary: z.string(),
  facts: z.array(z.string()).describe("The length of a visit, cuisines, or the class of a hotel"),
  extra_minutes: z.int().describe("Of travel, against the present plan; for a hotel, on an average day. An estimate"),
  extra_cost: z.number().describe("For the whole party, in `currency`; for a hotel, the whole stay. An estimate"),
  obstacle: z.string().optional().describe("Why it would not work then. Only a search lists such places"),
  planned_on: z.iso.date().optional().describe("The day that has it already"),
});
export type Alternative = z.infer<typeof Alternative>;

export const Alternatives = z.object({ currency: z.string(), alternatives: z.array(Alternative) });
export type Alternatives = z.infer<typeof Alternatives>;
