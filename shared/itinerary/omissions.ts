import type { Candidate } from "../planning/days.ts";
import type { Omission } from "../solver/itinerary.ts";
import { clockOf, dateInWords, weekdayOf } from "../trip/clock.ts";
import type { DaySetting } from "../trip/day-setting.ts";
import { openSpans } from "../trip/opening.ts";
import type { Place } from "../trip/place.ts";
import { capitalised, durationInWords, listed } from "../trip/wording.ts";
import { ANY_TIME, visitMinutes } from "./windows.ts";

const FEWEST_MINUTES = 30;

export function closure(sight: Place, dates: string[]): string {
  const dated = sight.closures?.find(({ from, to }) => dates.some((date) => from <= date && date <= to));
  if (dated) return `It is closed until ${dateInWords(dated.to)}: ${dated.reason.replace(/\.$/, "")}.`;
  const openWeekdays = new Set(sight.opening_hours.map((period) => period.day_of_week));
  const weekdays = [...new Set(dates.map(weekdayOf))];
  if (openWeekdays.size > 0 && weekdays.every((weekday) => !openWeekdays.has(weekday))) {
    return `It closes on ${listed(weekdays.map((weekday) => `${capitalised(weekday)}s`))}.`;
  }
  return dates.length > 3
    ? "It is closed on all the days of your stay."
    : `It is closed on ${listed(dates.map(dateInWords))}.`;
}

/** Why a sight is not in the plan, for the traveler. */
export function reasonLeftOut(sight: Candidate, why: Omission, settings: DaySetting[]): string {
  const dates = settings.map(({ date }) => date).filter((date) => !sight.starts || sight.starts[date]);
  if (dates.length === 0) return "You are not in its city on that day.";
  if (dates.every((date) => openSpans(sight, date)?.length === 0)) return closure(sight, dates);
  const hours = settings.filter(({ date }) => dates.includes(date)).map(({ start, end }) => end - start);
  if (sight.required && Math.max(...hours) < FEWEST_MINUTES)
    return `Your journeys and hours leave no free time on ${listed(dates.map(dateInWords))}.`;
  const [from, until] = sight.starts?.[dates[0] as string] ?? ANY_TIME;
  if (sight.held || until < ANY_TIME[1]) {
    const hour = from === until ? clockOf(from) : "that hour";
    return `You cannot be there at ${hour}, between your journeys and other fixed times. Move one of them.`;
  }
  if (why === "over_budget") return "Its ticket does not fit the budget.";
  if (why === "outranked") {
    return sight.access?.day_trip
      ? `The trip to ${sight.access.name} would take time from sights that rank higher for you.`
      : "The days are full with sights that rank higher for you.";
  }
  return `A visit of ${durationInWords(visitMinutes(sight))} and the journey do not fit its opening hours and the time that you have.${sight.required ? " Add a day, or drop another wish." : ""}`;
}
