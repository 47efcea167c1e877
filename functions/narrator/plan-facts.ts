import { dateInWords, minutesOf } from "../../shared/trip/clock.ts";
import type { PauseEvent, PlanEvent } from "../../shared/trip/event.ts";
import type { OpenVenue } from "../../shared/trip/place.ts";
import type { Plan } from "../../shared/trip/plan.ts";

/** The figures that a plan holds about one thing. */
export interface Figures {
  /** In the budget's currency. */
  amounts: number[];
  /** Minutes after midnight. */
  times: number[];
}

export interface Subject extends Figures {
  name: string;
  /** What else it is called, and what the plan says of it. */
  words: string[];
}

const timesOf = ({ start_time, end_time }: PlanEvent): number[] =>
  [start_time, end_time].map((timestamp) => minutesOf(timestamp.slice(11)));

function venueSubject(venue: OpenVenue, event: PlanEvent, amounts: (number | undefined)[], words: string[]): Subject {
  const { name, local_name, aliases = [], summary, access, opening_hours } = venue;
  const hours = opening_hours.flatMap(({ open_time, close_time }) => [open_time, close_time].map(minutesOf));
  return {
    name,
    words: [name, local_name ?? "", ...aliases, summary, access?.name ?? "", ...words],
    amounts: [event.cost, ...amounts].filter((amount) => amount !== undefined),
    times: [...timesOf(event), ...hours],
  };
}

export const isCommitment = (event: PlanEvent): event is PauseEvent & { kind: "commitment" } =>
  event.event_type === "pause" && event.kind === "commitment";

function subjectsOfEvent(event: PlanEvent): Subject[] {
  if (isCommitment(event)) {
    const { description, place_name = "" } = event;
    return [{ name: description, words: [description, place_name], amounts: [], times: timesOf(event) }];
  }
  if (event.event_type === "visit") {
    return [venueSubject(event.place, event, [event.place.estimated_cost, event.place.estimated_child_cost], [])];
  }
  if (event.event_type !== "meal" || !event.restaurant) return [];
  return [venueSubject(event.restaurant, event, [event.restaurant.estimated_cost], event.restaurant.cuisines)];
}

/** The sights, restaurants, commitments and hotels. */
export function subjectsOf({ days, lodging }: Plan): Subject[] {
  const hotels = lodging.map(({ name, summary, total, nights, rooms }) => ({
    name,
    words: [name, summary],
    amounts: [total, total / nights / rooms],
    times: [],
  }));
  return [...days.flatMap(({ events }) => events.flatMap(subjectsOfEvent)), ...hotels];
}

/** What may be said of the trip without naming a place. */
export function tripFigures({ budget, days }: Plan): Figures {
  const { total, limit, over_by, lines } = budget;
  const amounts = [total, limit ?? 0, over_by, ...lines.map(({ amount }) => amount)].filter((amount) => amount > 0);
  return { amounts, times: days.flatMap(({ events }) => events.flatMap(timesOf)) };
}

/** The phrases in which a number is neither a price nor a time: "day 2", "3 nights", "15 March". */
export function countedPhrases({ days, request, lodging }: Plan): string[] {
  const dates = days.flatMap(({ date }) => {
    const [, day, month] = dateInWords(date).split(" ");
    return [`${day} ${month}`, `${month} ${day}`, date.slice(0, 4)];
  });
  return [
    ...dates,
    ...days.flatMap((_, at) => [`day ${at + 1}`, `${at + 1} day`, `${at + 1} days`]),
    ...[days.length - 1, ...lodging.map(({ nights }) => nights)].flatMap((n) => [`${n} night`, `${n} nights`]),
    ...["traveler", "travelers", "people"].map((noun) => `${request.travelers} ${noun}`),
  ];
}
