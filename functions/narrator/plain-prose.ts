import { dateInWords } from "../../shared/trip/clock.ts";
import { formatMoney } from "../../shared/trip/money.ts";
import type { Plan, PlanDay } from "../../shared/trip/plan.ts";
import { capitalised, counted, listed } from "../../shared/trip/wording.ts";
import { admission } from "./claims.ts";
import { isCommitment } from "./plan-facts.ts";

const HIGHLIGHTS = 3;

function aboutDay({ date, events }: PlanDay): string {
  const visits = events.flatMap((event) => (event.event_type === "visit" ? [event.place] : []));
  const best = new Set(visits.toSorted((a, b) => b.priority_score - a.priority_score).slice(0, HIGHLIGHTS));
  const outing = visits.find(({ access }) => access?.day_trip)?.access?.name;
  const dinner = events.flatMap((event) =>
    event.event_type === "meal" && event.meal_slot === "dinner" ? (event.restaurant ?? []) : [],
  )[0];
  const sights = listed(visits.filter((place) => best.has(place)).map(({ name }) => name));
  const plot = outing
    ? `takes you out to ${outing}, with ${sights}`
    : sights
      ? `is for ${sights}`
      : "has no sightseeing";
  const held = [...new Set(events.filter(isCommitment).map(({ description }) => description))];
  const around = held.length > 0 ? `, with time kept for ${listed(held)}` : "";
  return `${dateInWords(date)} ${plot}${around}${dinner ? `, and ends with dinner at ${dinner.name}` : ""}.`;
}

function aboutMoney({ budget: { total, limit, over_by, currency } }: Plan): string {
  const money = (amount: number): string => formatMoney(Math.round(amount), currency);
  const against =
    limit === null
      ? ""
      : over_by > 0
        ? `, which is ${money(over_by)} over your limit`
        : `, within your ${money(limit)}`;
  return `It comes to about ${money(total)}${against}.`;
}

/** The plan in a few sentences, by rules. */
export function plainProse(plan: Plan): string {
  const { days, lodging, ideas } = plan;
  if (days.length === 0) return ideas.map(({ destination, reasoning }) => `${destination}: ${reasoning}`).join("\n\n");
  const cities = listed([...new Set(days.map(({ city }) => city))]);
  const hotels = lodging.length > 0 ? `, staying at ${listed(lodging.map(({ name }) => name))}` : "";
  const opening = `${capitalised(counted(days.length, "day"))} in ${cities}${hotels}. ${aboutMoney(plan)} ${admission(plan)}`;
  return `${opening.trim()}\n\n${days.map(aboutDay).join(" ")}`;
}
