import { dateInWords, weekdayOf } from "../../trip/clock.ts";
import type { Plan } from "../../trip/plan.ts";
import { counted, listed } from "../../trip/wording.ts";
import type { TripWish } from "../../wishes/kinds/trip.ts";
import type { Evidence, Judgement, WishRule } from "../evidence.ts";
import { holdsIf, together } from "../stops.ts";

function route({ stays: wished = [], in_order }: TripWish, { days }: Plan, { stays }: Evidence): Judgement[] {
  const left = [...stays];
  const found = wished.map(({ name }) => {
    const index = left.findIndex(({ asked_as }) => asked_as?.includes(name));
    return index < 0 ? stays.find(({ asked_as }) => asked_as?.includes(name)) : left.splice(index, 1)[0];
  });
  const parts = wished.map(({ name, days: length }, index): Judgement => {
    const stay = found[index];
    if (!stay || !days.some(({ city }) => city === (stay.open ?? stay.city.name)))
      return { holds: "not", note: `${name} is not in the plan.` };
    if (stay.open) return { holds: "not", note: `The days in ${name} are left open.` };
    // The day of moving on belongs to both cities.
    const fits = length === undefined || Math.abs(stay.dates.length - length) <= (stays.length > 1 ? 1 : 0);
    return {
      ...holdsIf(fits, `${name} has ${counted(stay.dates.length, "day")}.`, true),
      ...(!fits && { holds: "partly" }),
    };
  });
  const ranks = found.flatMap((stay) => (stay ? [stays.indexOf(stay)] : []));
  const inOrder = !in_order || ranks.every((rank, index) => rank >= (ranks[index - 1] ?? 0));
  return [...parts, ...(inOrder ? [] : [holdsIf(false, "The cities come in another order.")])];
}

export const trip: WishRule<TripWish> = (wish, plan, evidence) => {
  const { days, request, lodging } = plan;
  const [first, last] = [days[0]?.date ?? "", days.at(-1)?.date ?? ""];
  const dates = `The plan has ${counted(days.length, "day")}, from ${dateInWords(first)} to ${dateInWords(last)}.`;
  const cities = [...new Set(days.map(({ city }) => city))];
  const stated = <T>(value: T | undefined, holds: (value: T) => boolean, otherwise: string): Judgement[] =>
    value === undefined ? [] : [holdsIf(holds(value), otherwise, true)];
  const highs = days.flatMap(({ weather }) => weather?.high_c ?? []);
  const high = Math.round(highs.reduce((sum, each) => sum + each, 0) / highs.length);
  const flight = plan.flights?.offers[0]?.slices[0]?.duration_minutes;
  return together([
    ...route(wish, plan, evidence),
    ...stated(wish.city_count, (count) => count === cities.length, `The plan has ${listed(cities)}.`),
    ...stated(wish.days, (count) => count === days.length, dates),
    ...stated(wish.start_date, (date) => date === first, dates),
    ...stated(wish.end_date, (date) => date === last, dates),
    ...stated(wish.month, (month) => days.some(({ date }) => date.startsWith(month)), dates),
    ...stated(wish.end_weekday, (weekday) => weekday === weekdayOf(last), dates),
    ...stated(wish.travelers, (count) => count === request.travelers, `The plan is for ${request.travelers}.`),
    ...stated(
      wish.children ?? wish.ages?.length,
      (count) => count <= request.children,
      `The plan is for ${counted(request.children, "child", "children")}.`,
    ),
    ...stated(
      wish.rooms,
      (count) => lodging.every(({ rooms }) => rooms === count),
      `The plan has ${counted(request.rooms, "room")}.`,
    ),
    ...stated(wish.origin, (origin) => origin === request.origin, `The trip starts from ${request.origin}.`),
    ...stated(
      wish.climate,
      (climate) => (climate === "warm" ? high >= 20 : high <= 24),
      highs.length > 0 ? `The days reach about ${high} °C.` : "The weather there is not known.",
    ),
    ...stated(
      wish.walkable,
      (walkable) => !walkable || evidence.stays.every(({ city }) => city.walkable !== false),
      "The sights lie too far apart for walking alone.",
    ),
    ...stated(
      wish.max_flight_hours,
      (hours) => flight !== undefined && flight <= hours * 60,
      flight ? `The flight takes about ${Math.round(flight / 60)} hours.` : "No flight is in the plan.",
    ),
  ]);
};
