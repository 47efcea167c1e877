import type { City } from "../trip/city.ts";

/** A month's normals: °C, and days with a millimetre of rain or more. */
export interface Month {
  high: number;
  low: number;
  rainDays: number;
}

export function usualMonth(city: City, date: string): Month | undefined {
  const month = new Date(date).getUTCMonth();
  const [high, low, rainDays] = [city.climate?.high[month], city.climate?.low[month], city.climate?.rain_days[month]];
  return high === undefined || low === undefined || rainDays === undefined ? undefined : { high, low, rainDays };
}

const MONTH = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });

export function monthName(date: string): string {
  return MONTH.format(new Date(date));
}
