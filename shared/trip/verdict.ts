import * as z from "zod";

export const WishStatus = z.enum(["kept", "partly", "not_possible", "not_understood"]);
export type WishStatus = z.infer<typeof WishStatus>;

export const WishOrigin = z.enum(["memory", "booking", "file"]).describe("Absent when it was typed or clicked");

/** What became of one wish. */
export const Verdict = z.object({
  id: z.string(),
  kind: z.string(),
  said: z.string().nullable().describe("The traveler's own words; null from a button or a file"),
  summary: z.string().describe("What it was taken to mean"),
  status: WishStatus,
  note: z.string().describe("Where it is in the plan, or why not and what would help"),
  from: WishOrigin.optional(),
  replaced_by: z.string().optional().describe("The later wish that overrides it, wholly or in part"),
  fresh: z.boolean().optional().describe("This version added it"),
  date: z.iso.date().optional().describe("The day that holds it"),
  place_id: z.string().optional(),
});
export type Verdict = z.infer<typeof Verdict>;
