import * as z from "zod";
import { dateInWords } from "../../trip/clock.ts";
import { LIMITS } from "../../trip/limits.ts";
import { WEEKDAYS } from "../../trip/vocabulary.ts";
import { capitalised, counted, listed } from "../../trip/wording.ts";
import { type Kind, phrases, setFields } from "../kind.ts";
import { Common, few, Name } from "../parts.ts";

export const TripWish = Common.extend({
  kind: z.literal("trip"),
  stays: few(z.strictObject({ name: Name, days: z.int().positive().optional() }))
    .optional()
    .describe("The whole route in order: cities, regions or countries, with any qualifier. A city may come again"),
  in_order: z.boolean().optional().describe("The traveler fixed the order of the stays"),
  city_count: z.int().positive().optional().describe("'Three cities in Italy'"),
  origin: Name.optional().describe("Where they start from: a name or an airport code"),
  start_date: z.iso.date().optional(),
  end_date: z.iso.date().optional(),
  month: z
    .string()
    .regex(/^\d{4}-(0[1-9]|1[0-2])$/)
    .optional()
    .describe("YYYY-MM, when no day is named"),
  end_weekday: z.enum(WEEKDAYS).optional(),
  days: z.int().nonnegative().optional().describe("N nights are N+1 days; a layover or a day in port is 1"),
  travelers: z.int().nonnegative().optional().describe("Adults and children together"),
  first_person_singular: z.boolean().optional().describe("Says 'I' or 'me' and names no company"),
  children: z.int().nonnegative().optional(),
  ages: z.array(z.number().min(0).max(17)).max(LIMITS.travelers).optional().describe("The children's, in years"),
  rooms: z.int().positive().max(LIMITS.travelers).optional(),
  climate: z.enum(["warm", "cool"]).optional().describe("Wanted of a destination that is left open"),
  walkable: z.boolean().optional(),
  max_flight_hours: z.number().positive().optional(),
}).describe("Where, when and who");
export type TripWish = z.infer<typeof TripWish>;

const MONTH = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });

function datesInWords({ start_date, end_date, month, end_weekday }: TripWish): string {
  return phrases(
    [start_date && `from ${dateInWords(start_date)}`, end_date && `until ${dateInWords(end_date)}`]
      .filter(Boolean)
      .join(" "),
    month && `in ${MONTH.format(new Date(`${month}-01`))}`,
    end_weekday && `until a ${capitalised(end_weekday)}`,
  );
}

function partyInWords({ travelers, children, ages, rooms, first_person_singular }: TripWish): string {
  const young = children ?? ages?.length;
  const each = (ages ?? []).map((age) => (age < 1 ? "under 1" : String(Math.floor(age))));
  const aged = each.length > 0 ? ` aged ${listed(each.length > 4 ? [...new Set(each)] : each)}` : "";
  return phrases(
    travelers !== undefined ? counted(travelers, "traveler") : first_person_singular && "for you",
    young && `${travelers ? "of whom " : "with "}${counted(young, "child", "children")}${aged}`,
    rooms && counted(rooms, "room"),
  );
}

/** It is not lowered: the orchestrator outlines the trip from it. */
export const trip: Kind<TripWish> = {
  words: (wish) =>
    phrases(
      wish.days !== undefined && counted(wish.days, "day"),
      wish.stays && listed(wish.stays.map(({ name, days }) => (days ? `${name} (${counted(days, "day")})` : name))),
      wish.city_count && counted(wish.city_count, "city", "cities"),
      datesInWords(wish),
      partyInWords(wish),
      wish.origin && `starting from ${wish.origin}`,
      wish.climate && `somewhere ${wish.climate}`,
      wish.walkable && "walkable",
      wish.max_flight_hours && `at most ${counted(wish.max_flight_hours, "hour")} of flying`,
    ) || "A trip",

  view: ({ stays, children, ages, ...wish }) => ({
    ...wish,
    ages,
    children: children ?? ages?.length,
    destinations: stays?.map(({ name }) => name),
    days_by_destination: stays?.flatMap(({ name, days }) => (days ? [{ destination: name, days }] : [])),
  }),

  // Children who are only now mentioned come along with the adults that there were.
  settle(wish, { request }): TripWish {
    const children = wish.children ?? wish.ages?.length;
    const joins = children !== undefined && wish.travelers === undefined && children !== request.children;
    return joins ? { ...wish, travelers: request.travelers - request.children + children } : wish;
  },

  claims: (wish) => [
    ...setFields(wish, ["stays", "origin", "rooms"]),
    ...(setFields(wish, ["start_date", "month"]).length > 0 ? ["start"] : []),
    ...(setFields(wish, ["days", "end_date", "end_weekday"]).length > 0 || wish.stays?.some(({ days }) => days)
      ? ["length"]
      : []),
    ...(setFields(wish, ["travelers", "children", "ages"]).length > 0 || wish.first_person_singular ? ["party"] : []),
  ],
};
