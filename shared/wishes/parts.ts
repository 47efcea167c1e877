import * as z from "zod";
import { LatLng } from "../trip/geo.ts";
import { LIMITS } from "../trip/limits.ts";
import { WishOrigin } from "../trip/verdict.ts";

// The parts that wishes of every kind are made of. `When` is in shared/trip, since the checker reads it too.

export const Name = z.string().trim().min(1).max(LIMITS.nameCharacters);

export const few = <T extends z.ZodType>(item: T): z.ZodArray<T> =>
  z.array(item).max(LIMITS.listItems, `takes at most ${LIMITS.listItems} entries`);

/** One place. A name is looked up in the trip's cities; with a position it stands even if it is not found. */
export const What = z.strictObject({
  name: Name.describe("As the traveler wrote it, without a leading 'the'"),
  id: Name.optional().describe("The place's id, where it is known"),
  location: LatLng.optional(),
  address: Name.optional(),
  city: Name.optional(),
});
export type What = z.infer<typeof What>;

export const Common = z.strictObject({
  id: z.string().max(40).optional().describe("The planner gives it"),
  said: z.string().max(LIMITS.requestCharacters).nullish().describe("The traveler's own words for this wish alone"),
  from: WishOrigin.optional(),
  memory_id: z.string().max(600).optional(),
  doubt: z.string().max(500).optional().describe("A sentence on why this reading may be wrong"),
});
