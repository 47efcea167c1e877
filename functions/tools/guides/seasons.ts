import type { Place } from "../../../shared/trip/place.ts";

/** Gives a place its price on the dates asked: the dearest of them, since the day of the visit is not yet known. */
export function pricedFor<T extends Place>(place: T, dates: string[]): T {
  const { seasons, price: usual } = place;
  if (!seasons || !usual || dates.length === 0) return place;
  const amounts = dates.map((date) => {
    const day = date.slice(5);
    const season = seasons.find(({ from, to }) => (from <= to ? from <= day && day <= to : from <= day || day <= to));
    return (season?.price ?? usual).amount;
  });
  const amount = Math.max(...amounts);
  return { ...place, price: { ...usual, amount }, estimated_cost: amount };
}
