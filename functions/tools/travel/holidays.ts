import type { Holiday } from "../../../shared/trip/findings.ts";
import type { Handler } from "../context.ts";
import { computeHolidays } from "./compute-holidays.ts";
import { datesBetween } from "./date-range.ts";
import prepared from "./prepared-holidays.json" with { type: "json" };

const MONTH = 30 * 86_400;

/** By country and year, as "MM-DD name|…". `scripts/build-holidays.ts` writes them for the starter guides. */
const PREPARED: Partial<Record<string, string>> = prepared;

function preparedHolidays(country_code: string, year: number): Holiday[] | undefined {
  return PREPARED[`${country_code} ${year}`]
    ?.split("|")
    .map((entry) => ({ date: `${year}-${entry.slice(0, 5)}`, name: entry.slice(6), country_code }));
}

export async function holidaysIn(country_code: string, year: number): Promise<Holiday[]> {
  return preparedHolidays(country_code, year) ?? computeHolidays(country_code, year);
}

export const holidaysList: Handler<"holidays_list"> = async ({ country_code, start_date, end_date }, context) => {
  const country = country_code.toUpperCase();
  const years = new Set(datesBetween(start_date, end_date).map((date) => Number(date.slice(0, 4))));
  const lists = await Promise.all(
    [...years].map(
      (year) =>
        preparedHolidays(country, year) ??
        context.cached(`holidays:${country}:${year}`, MONTH, () => computeHolidays(country, year)),
    ),
  );
  return { holidays: lists.flat().filter(({ date }) => date >= start_date && date <= end_date) };
};
