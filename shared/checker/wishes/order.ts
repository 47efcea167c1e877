import { clockOf } from "../../trip/clock.ts";
import type { OrderWish } from "../../wishes/kinds/order.ts";
import type { WishRule } from "../evidence.ts";
import { datesMeant, eventsOf } from "../stops.ts";

export const order: WishRule<OrderWish> = ({ places, when, same_day, any_order }, plan, { lookup }) => {
  const all = eventsOf(plan, "visit");
  const visits = places.flatMap((what) => all.find(({ place }) => place.id === lookup.meaning(what).sights[0]) ?? []);
  const [first] = visits;
  if (!first) return { holds: "not", note: "" };
  const dates = datesMeant(when, plan);
  const inOrder =
    any_order || visits.every((visit, index) => all.indexOf(visit) >= all.indexOf(visits[index - 1] ?? first));
  const onItsDay = visits.every(({ date }) => dates.includes(date) && (!same_day || date === first.date));
  const note = `${visits.map(({ place, day, start }) => `${place.name} on day ${day} at ${clockOf(start)}`).join("; ")}.`;
  return {
    holds: visits.length === places.length && inOrder && onItsDay ? "wholly" : "partly",
    note,
    date: first.date,
    evident: dates.length === 0,
  };
};
