import { datesFrom } from "../../../shared/trip/clock.ts";
import type { Holiday } from "../../../shared/trip/findings.ts";

const DAY_MS = 86_400_000;

/** The package takes a sixth of a second to load, so its answers are prepared or kept where they can be. */
export async function computeHolidays(country_code: string, year: number): Promise<Holiday[]> {
  const { default: Holidays } = await import("date-holidays");
  const calendar = new Holidays(country_code, { types: ["public"], languages: ["en"] });
  return calendar.getHolidays(year).flatMap(({ date, name, start, end }) => {
    const days = Math.max(1, Math.round((end.getTime() - start.getTime()) / DAY_MS));
    return datesFrom(date.slice(0, 10), days).map((day) => ({ date: day, name, country_code }));
  });
}
