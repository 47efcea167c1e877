import { dateInWords } from "../trip/clock.ts";
import type { PlanEvent } from "../trip/event.ts";
import { formatMoney } from "../trip/money.ts";
import type { Plan, PlanDay } from "../trip/plan.ts";
import { minutesBetween } from "../trip/timestamp.ts";
import { counted, durationInWords, listed } from "../trip/wording.ts";

/** Something in a day that a traveler would notice changing. */
interface Item {
  key: string;
  name: string;
  time: string;
  minutes: number;
}

function itemOf(event: PlanEvent): Pick<Item, "key" | "name"> | undefined {
  if (event.event_type === "visit") return { key: event.place.id, name: event.place.name };
  if (event.event_type === "meal") {
    const { meal_slot, restaurant } = event;
    return {
      key: `${meal_slot} ${restaurant?.id}`,
      name: restaurant ? `${meal_slot} at ${restaurant.name}` : meal_slot,
    };
  }
  if (event.event_type === "travel")
    return event.between ? { key: event.transport_description, name: event.transport_description } : undefined;
  const isFixed = event.wish_id !== undefined || ["airport", "station", "port"].includes(event.kind);
  return isFixed
    ? {
        key: `${event.kind} ${event.description}`,
        name: event.wish_id ? event.description : (event.place_name ?? event.description),
      }
    : undefined;
}

function itemsOf({ events }: PlanDay): Item[] {
  return events.flatMap((event) => {
    const item = itemOf(event);
    return item
      ? [{ ...item, time: event.start_time.slice(11, 16), minutes: minutesBetween(event.start_time, event.end_time) }]
      : [];
  });
}

const modesOf = ({ events }: PlanDay): string =>
  events.flatMap((event) => (event.event_type === "travel" ? [event.transport_mode] : [])).join();

function dayChange(day: PlanDay, was: PlanDay): string[] {
  const [now, before] = [itemsOf(day), itemsOf(was)];
  const twinOf = (item: Item, among: Item[]): Item | undefined => among.find(({ key }) => key === item.key);
  const both = now.flatMap((item) => (twinOf(item, before) ? [[item, twinOf(item, before) as Item] as const] : []));
  const parts = [
    ["drops", before.filter((item) => !twinOf(item, now)).map(({ name }) => name)],
    ["adds", now.filter((item) => !twinOf(item, before)).map(({ name, time }) => `${name} at ${time}`)],
    [
      "gives",
      both
        .filter(([a, b]) => a.minutes !== b.minutes)
        .map(([{ name, minutes }]) => `${name} ${durationInWords(minutes)}`),
    ],
    ["moves", both.filter(([a, b]) => a.time !== b.time).map(([{ name, time }]) => `${name} to ${time}`)],
  ] as const;
  const said = parts.filter(([, names]) => names.length > 0).map(([verb, names]) => `${verb} ${listed([...names])}`);
  return said.length > 0 || modesOf(day) === modesOf(was) ? said : ["goes between its stops in other ways"];
}

/** How a plan differs from the one that it revises, read from the two plans and not from what was asked. */
export function changesBetween(
  earlier: Plan,
  plan: Plan,
  fromDays: (number | null)[] = [...plan.days.keys()],
): string[] {
  const total = ({ budget }: Plan): string => formatMoney(Math.round(budget.total), budget.currency);
  const limit = ({ budget }: Plan): string =>
    budget.limit === null ? "none" : formatMoney(budget.limit, budget.currency);
  const party = ({ request: { travelers, children, rooms } }: Plan): string =>
    `${travelers}${children > 0 ? `, with ${counted(children, "child", "children")}` : ""}, in ${counted(rooms, "room")}`;
  const hotels = ({ lodging }: Plan): string => listed([...new Set(lodging.map(({ name }) => name))]) || "no hotel";
  const start = ({ request }: Plan): string => dateInWords(request.start_date);
  const differing = (view: (each: Plan) => string, say: (now: string, was: string) => string): string[] =>
    view(plan) === view(earlier) ? [] : [say(view(plan), view(earlier))];
  const days = plan.days.flatMap((day, index) => {
    const from = fromDays[index] ?? -1;
    const was = earlier.days[from];
    const sights = day.events.flatMap((event) => (event.event_type === "visit" ? [event.place.name] : []));
    if (!was) return [`Day ${index + 1} is new, in ${day.city}: ${listed(sights) || "a free day"}.`];
    const said = [...(from === index ? [] : [`is the former day ${from + 1}`]), ...dayChange(day, was)];
    return said.length > 0 ? [`Day ${index + 1} ${said.join("; ")}.`] : [];
  });
  return [
    ...differing(start, (now) => `The trip starts on ${now}.`),
    ...differing(party, (now) => `The plan is for ${now}.`),
    ...differing(hotels, (now, was) => `You stay at ${now}, instead of ${was}.`),
    ...days,
    ...earlier.days.flatMap((_, index) => (fromDays.includes(index) ? [] : [`Day ${index + 1} is dropped.`])),
    ...differing(limit, (now, was) => `The limit goes from ${was} to ${now}.`),
    ...differing(total, (now, was) => `The total goes from ${was} to ${now}.`),
  ];
}
