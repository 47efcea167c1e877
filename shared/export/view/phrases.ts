import type { DayWeather } from "../../trip/findings.ts";
import type { TripRequest } from "../../trip/trip-request.ts";
import { capitalised, counted } from "../../trip/wording.ts";

const SHORT_DATE = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});
const FULL_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** "Mon 15 Mar" */
export function shortDate(date: string): string {
  return SHORT_DATE.format(new Date(date)).replace(",", "");
}

/** "15 – 17 March 2027" */
export function dateRange({ start_date, end_date }: Pick<TripRequest, "start_date" | "end_date">): string {
  return FULL_DATE.formatRange(new Date(start_date), new Date(end_date)).replace(/\s/g, " ");
}

/** What the local clock shows in a timestamp. */
export function timeOf(timestamp: string): string {
  return timestamp.slice(11, 16);
}

/** "€18", "€18.50". The page uses this too, so it stands apart from the money schemas and their weight. */
export function price(amount: number, currency: string): string {
  return amount.toLocaleString("en", { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" });
}

/** "~€18": an estimate is not shown to the cent, and something is never shown as nothing. */
export function estimate(amount: number, currency: string): string {
  return amount > 0 ? `~${price(Math.max(1, Math.round(amount)), currency)}` : price(0, currency);
}

export function distance(km: number): string {
  return km < 0.995 ? `${Math.max(10, Math.round(km * 100) * 10)} m` : `${Number(km.toFixed(km < 10 ? 1 : 0))} km`;
}

export function party({ travelers, children }: Pick<TripRequest, "travelers" | "children">): string {
  if (children === 0) return counted(travelers, "traveler");
  return `${counted(travelers - children, "adult")}, ${counted(children, "child", "children")}`;
}

export function weatherInWords({ kind, summary, low_c, high_c, rain_chance }: DayWeather): string {
  const figures = `${Math.round(low_c)} to ${Math.round(high_c)} °C, ${Math.round(rain_chance * 100)}% chance of rain`;
  return kind === "forecast" ? `${capitalised(summary)}: ${figures}` : `Usually ${figures}`;
}

/** "gluten_free" as "gluten free" */
export function spaced(code: string): string {
  return code.replace(/[_-]/g, " ");
}

export function present<Item>(items: (Item | false | null | undefined | "" | 0)[]): Item[] {
  return items.filter(Boolean) as Item[];
}

export function dotted(...parts: (string | false | null | undefined | 0)[]): string {
  return present(parts).join(" · ");
}
