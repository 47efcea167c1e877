import * as z from "zod";
import { DayRef, datesOf, dayInWords } from "../../trip/when.ts";
import { counted, listed } from "../../trip/wording.ts";
import { type Kind, phrases } from "../kind.ts";
import { Common, few, Name } from "../parts.ts";

export const DaysWish = Common.extend({
  kind: z.literal("days"),
  swap: z.array(DayRef).length(2).optional(),
  drop: few(DayRef).optional(),
  add: z.int().min(-60).max(60).optional().describe("'Add a day' is 1, 'two days less' is -2"),
  city: Name.optional().describe("Where days are added or taken away; it may be new to the trip. Alone: leave it out"),
  length: z.int().optional().describe("The planner notes here how many days it leaves"),
  swapped: z
    .array(z.strictObject({ day: DayRef, sights: few(Name) }))
    .max(2)
    .optional()
    .describe("The planner notes here what each day held"),
  at_start: z.boolean().optional().describe("Added before the first day"),
}).describe("In a follow-up: swap, drop or add whole days");
export type DaysWish = z.infer<typeof DaysWish>;

/** The orchestrator rearranges the days once, when it is wished. What is lowered is that a swap stays made. */
export const days: Kind<DaysWish> = {
  words: ({ swap, drop, add, city }) =>
    phrases(
      swap && `swap ${listed(swap.map(dayInWords))}`,
      drop && `drop ${listed(drop.map(dayInWords))}`,
      add && `${counted(Math.abs(add), "day")} ${add > 0 ? "more" : "less"}${city ? ` in ${city}` : ""}`,
      city && !add && `leave out ${city}`,
    ) || "The same days",

  claims: ({ swap, drop, add, city }) => [
    ...(swap || drop ? ["swap"] : []),
    ...(drop || add || city ? ["length", "start", "stays", "swap"] : []),
  ],

  stage: "places",
  lower(wish, terms): void {
    for (const { day, sights } of wish.swapped ?? []) {
      const dates = datesOf({ days: [day] }, terms.dates);
      terms.bars.push({ wish: wish.id, sights: new Set(sights), dates, reason: "You swapped its day for another." });
    }
  },
};
