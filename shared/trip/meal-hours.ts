import * as z from "zod";
import { Span } from "./place.ts";

export const MealHours = z
  .object({ breakfast: Span, lunch: Span, dinner: Span })
  .describe("The earliest and the latest start of each meal, in minutes after midnight");
export type MealHours = z.infer<typeof MealHours>;

type Hours = [earliest: number, latest: number];

function clock(breakfast: Hours, lunch: Hours, dinner: Hours): MealHours {
  const span = ([earliest, latest]: Hours): Span => [earliest * 60, latest * 60];
  return { breakfast: span(breakfast), lunch: span(lunch), dinner: span(dinner) };
}

export const USUAL_MEAL_HOURS = clock([7.5, 9.5], [12, 14], [18.5, 20.5]);

// Model-compiled: when the restaurants that local people use are serving.
const BY_COUNTRY: [string, MealHours][] = [
  ["ES AD", clock([8, 10], [13.5, 15], [20.5, 22])],
  ["AR UY PY GR CY", clock([8, 10], [13, 15], [20, 22])],
  ["MX", clock([7.5, 10], [13, 15], [19, 21])],
  ["IT SM VA PT MT BR CL PE MA TN TR", clock([7.5, 9.5], [12.5, 14.25], [19.5, 21.25])],
  ["IN PK BD LK EG AE QA SA OM JO LB IL", clock([8, 10], [12.5, 14.5], [19.5, 21.5])],
  ["FR MC BE LU", clock([7.5, 9.5], [12, 13.75], [19.25, 21])],
  ["HR ME RS AL MK BA BG RO GE AM CO", clock([8, 10], [12.5, 14.5], [19, 21])],
  ["US CA PR AU NZ JP KR CN TW VN NL DK SE NO FI IS", clock([7.5, 9.5], [11.5, 13.75], [18, 20.25])],
];

export function mealHoursIn(countryCode: string): MealHours {
  return BY_COUNTRY.find(([countries]) => countries.split(" ").includes(countryCode))?.[1] ?? USUAL_MEAL_HOURS;
}
