import * as z from "zod";
import { Stay } from "../trip/city.ts";
import { Idea } from "../trip/findings.ts";
import { Notices } from "../trip/notice.ts";
import { Plan } from "../trip/plan.ts";
import { StatedRequest } from "../trip/stated-request.ts";
import { TripRequest } from "../trip/trip-request.ts";
import type { Listed } from "../wishes/kind.ts";
import { Remark } from "../wishes/terms.ts";
import { Wish } from "../wishes/wish.ts";

export const ListedWish = Wish.refine((wish) => wish.id !== undefined) as z.ZodType<Listed<Wish>>;
export type ListedWish = z.infer<typeof ListedWish>;

/** How a version follows from the one before it. */
const Revision = z.object({
  of: z.string(),
  from_days: z.array(z.int().nullable()).describe("For each day, the index of the earlier day that it continues"),
  reopened: z.array(z.iso.date()).describe("Days that could be better now that a wish is dropped or a day is gone"),
  niches: z.array(z.string()).optional().describe("The ids of the earlier plan's sights that are only on request"),
});

/** A trip as it is understood: its wishes, and the outline that they give. With its plan, all that a revision needs. */
export const Brief = Notices.extend({
  wishes: z.array(ListedWish),
  fresh: z.array(z.string()).describe("The ids of the wishes that this version adds"),
  next_id: z.int().describe("No id is given twice, also after its wish was dropped"),
  stated: StatedRequest.describe("The wishes as a request, before its defaults"),
  request: TripRequest,
  stays: z.array(Stay).describe("Empty until a destination is chosen"),
  remarks: z.array(Remark),
  revision: Revision.optional(),
  research: z
    .object({ question: z.string(), at: z.iso.datetime() })
    .optional()
    .describe("A digest of what the specialists were asked, and when"),
  undo_to: z.string().optional().describe("The version that 'undo' gives"),
  redo_to: z.string().optional().describe("After an undo: the version that 'redo' gives"),
  answer: z.string().nullable().default(null),
  ideas: z.array(Idea).default([]),
  hotel_ids: z
    .array(z.string())
    .default([])
    .describe("Hotels to keep, of the earlier plan or of the idea that was chosen"),
  vague: z.boolean().default(false).describe("The request says too little for the plan to be more than a guess"),
  remembered: Plan.shape.remembered.default([]),
});
export type Brief = z.infer<typeof Brief>;

/** Those of the stays that there is data for. */
export const plannedStays = (stays: Stay[]): Stay[] => stays.filter(({ open }) => !open);

/** The fields of a request that have a default, and that nobody stated. */
export function assumedIn({ stated }: Pick<Brief, "stated">): string[] {
  const given = {
    start_date: stated.start_date ?? stated.end_date,
    days: stated.days ?? (stated.start_date && stated.end_date) ?? (stated.days_by_destination.length || null),
    travelers: stated.travelers,
    children: stated.children,
    rooms: stated.rooms,
    pace: stated.pace,
    currency: stated.currency,
  };
  return Object.entries(given).flatMap(([field, value]) => (value === null ? [field] : []));
}
