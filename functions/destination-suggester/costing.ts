import { lodgingChoices, pickLodging } from "../../shared/costs/choose-lodging.ts";
import { type DayCosts, forBeds, usualCostsOfStays } from "../../shared/costs/usual-costs.ts";
import type { Stay } from "../../shared/trip/city.ts";
import { distanceKm } from "../../shared/trip/geo.ts";
import { convert, type ExchangeRate, type Money } from "../../shared/trip/money.ts";
import type { Hotel } from "../../shared/trip/place.ts";
import type { BudgetLine, Lodging } from "../../shared/trip/plan.ts";
import { type TripRequest, tripLimit } from "../../shared/trip/trip-request.ts";
import { TIERS, type Tier } from "../../shared/trip/vocabulary.ts";
import { counted } from "../../shared/trip/wording.ts";
import type { Search } from "./search.ts";

export interface Prices {
  rates: ExchangeRate[];
  /** Per person, both ways. */
  fare?: Money;
  /** For each stay. Where there are none, the city's usual prices serve. */
  hotels?: Hotel[][];
}

export interface Costing {
  lines: BudgetLine[];
  total: number;
  /** Of the limit: 0 when within it. */
  overBy: number;
  /** What the budget took: of the days' comforts from 0 to 1, and of the hotels in tiers. */
  plainer: { days: number; hotels: number };
  lodging: Lodging[];
}

const DOLLARS_A_KM_BETWEEN_CITIES = 0.15;

const sum = (amounts: number[]): number => amounts.reduce((all, amount) => all + amount, 0);

export function nightlyCap({ nightly_cap, budget, currency }: TripRequest, rates: ExchangeRate[]): number {
  const cap = nightly_cap ?? (budget?.per === "night" ? budget : null);
  return cap ? convert({ ...cap, currency: cap.currency ?? currency }, currency, rates) : Number.POSITIVE_INFINITY;
}

export function kmBetween(stays: Stay[]): number {
  return sum(stays.slice(1).map(({ city }, at) => distanceKm((stays[at] as Stay).city.location, city.location)));
}

/** With the ways between the cities, and to and from the airports. */
function costOfDays(stays: Stay[], tier: Tier, { request, excluded }: Search, { rates, fare }: Prices): DayCosts {
  const ends = fare ? [stays[0], stays.at(-1)].flatMap((stay) => stay?.city ?? []) : [];
  const ways = [
    { amount: kmBetween(stays) * DOLLARS_A_KM_BETWEEN_CITIES, currency: "USD" },
    ...ends.map(({ airports, costs }) => ({ amount: airports[0]?.fare ?? 0, currency: costs.currency })),
  ];
  const each = usualCostsOfStays(stays, tier, request, rates, fare !== undefined);
  const of = (category: keyof DayCosts, more = 0): number =>
    excluded.has(category) ? 0 : more + sum(each.map((costs) => costs[category]));
  const fares = sum(ways.map((way) => convert(way, request.currency, rates))) * request.travelers;
  return { food: of("food"), tickets: of("tickets"), transport: of("transport", fares) };
}

function choicesFor(stays: Stay[], { request }: Search, { rates, hotels }: Prices): Lodging[][] {
  const terms = { tier: request.hotel_tier ?? undefined, styles: request.hotel_style ? [request.hotel_style] : [] };
  return stays.flatMap((stay, index) => {
    const question = { stay, hotels: hotels?.[index] ?? [], sights: [{ location: stay.city.location }], terms };
    return stay.nights > 0 ? [lodgingChoices(question, request, rates)] : [];
  });
}

export function sacrifice({ plainer }: Costing): number {
  return plainer.days + 1.5 * plainer.hotels;
}

/** Divides the budget as a plan will, so that the plan of an idea has its hotel and about its total. */
export function costOf(stays: Stay[], search: Search, prices: Prices): Costing {
  const { request, excluded } = search;
  const { travelers, currency, spending } = request;
  const { fare, rates } = prices;
  const limit = tripLimit(request) ?? Number.POSITIVE_INFINITY;
  const flights = fare && !excluded.has("flights") ? Math.round(convert(fare, currency, rates) * travelers) : 0;
  const wished = costOfDays(stays, spending ?? "mid", search, prices);
  const plain = costOfDays(stays, "budget", search, prices);
  const days = { wished: sum(Object.values(wished)), plain: sum(Object.values(plain)) };

  const choices = choicesFor(stays, search, prices);
  const isLimited = Number.isFinite(limit) && !excluded.has("lodging");
  const hotelMatters = Boolean(request.hotel_tier ?? request.hotel_style);
  const allowance = Math.min(forBeds(limit - flights, days, hotelMatters), limit - flights - days.plain);
  const lodging = pickLodging(choices, isLimited ? allowance : Number.POSITIVE_INFINITY, nightlyCap(request, rates));
  const beds = excluded.has("lodging") ? 0 : Math.round(sum(lodging.map(({ total }) => total)));

  // The days take what is left, between their plainest and what was wished.
  const short = flights + beds + days.wished - limit;
  const cut = short > 0 && days.wished > days.plain ? Math.min(1, short / (days.wished - days.plain)) : 0;
  const daily = (category: keyof DayCosts): number => Math.floor(wished[category] * (1 - cut) + plain[category] * cut);
  const usual = `at usual prices, for ${counted(travelers, "traveler")}`;
  const nights = `${counted(request.days - 1, "night")}, ${counted(request.rooms, "room")}`;
  const lines: BudgetLine[] = [
    { category: "flights", amount: flights, basis: flights > 0 ? "Both ways" : "Not counted" },
    { category: "lodging", amount: beds, basis: nights },
    { category: "food", amount: daily("food"), basis: `Lunch and dinner ${usual}` },
    { category: "tickets", amount: daily("tickets"), basis: `Sights ${usual}` },
    { category: "transport", amount: daily("transport"), basis: `Rides ${usual}` },
  ];
  const total = sum(lines.map(({ amount }) => amount));
  const drops = lodging.map(({ tier }, at) => TIERS.indexOf(choices[at]?.[0]?.tier ?? tier) - TIERS.indexOf(tier));
  const plainer = { days: cut, hotels: Math.max(0, ...drops) };
  return { lines, total, overBy: Math.max(0, total - limit), plainer, lodging };
}
