import type { WeatherReport } from "../../shared/planning/research.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import type { Stay } from "../../shared/trip/city.ts";
import type { DayWeather } from "../../shared/trip/findings.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import { counted } from "../../shared/trip/wording.ts";

const RAIN_LIKELY = 0.5;

export async function findWeather(stays: Stay[], tools: Tools): Promise<WeatherReport> {
  const found = await Promise.all(
    stays.map(({ city, dates }) =>
      tools.call("weather_forecast", { location: city.id, start_date: dates[0], days: dates.length }),
    ),
  );
  const days = found.flatMap((result) => result.days);
  const usual = days.filter(({ kind }) => kind === "normals").length;
  const which = usual === days.length ? "The weather shown" : `The weather shown for ${counted(usual, "day")}`;
  const assumptions = usual > 0 ? [`${which} is what is usual for the month, not a forecast.`] : [];
  return { ...mergeNotices(...found, { assumptions }), days };
}

export function weatherSummary(days: DayWeather[]): string {
  if (days.length === 0) return "No weather is known for these dates.";
  const low = Math.round(Math.min(...days.map((day) => day.low_c)));
  const high = Math.round(Math.max(...days.map((day) => day.high_c)));
  const forecast = days.filter(({ kind }) => kind === "forecast");
  if (forecast.length === 0) return `Usually ${low} to ${high} °C at this time of year; there is no forecast.`;
  const wet = forecast.filter((day) => day.rain_chance >= RAIN_LIKELY).length;
  return `${low} to ${high} °C, with ${wet > 0 ? `rain forecast on ${counted(wet, "day")}` : "no rain forecast"}.`;
}
