import type { Stay } from "../../shared/trip/city.ts";
import { type ExchangeRate, formatMoney } from "../../shared/trip/money.ts";
import { type TripRequest, tripLimit } from "../../shared/trip/trip-request.ts";
import { counted, listed } from "../../shared/trip/wording.ts";
import { appealOf } from "./appeal.ts";
import { type Costing, costOf, kmBetween, nightlyCap, type Prices, sacrifice } from "./costing.ts";
import { type Judgement, missOf, pointsOf, type Search } from "./search.ts";
import { citiesWanted, KM_A_POINT } from "./tours.ts";

export interface Appraisal {
  stays: Stay[];
  costing: Costing;
  points: number;
  /** 0 when it keeps every limit. */
  miss: number;
  judgements: Judgement[];
}

/** How much a doubling of the cost counts against a trip. */
const THRIFT = { budget: 4, mid: 0.5, luxury: 0 };
/** Less than this share of the days' comforts is not missed. */
const NOTICED_CUT = 0.3;

function cost(costing: Costing, request: TripRequest): Judgement {
  const { total, overBy, plainer } = costing;
  const said = (amount: number): string => formatMoney(Math.round(amount), request.currency);
  const thrift = -THRIFT[request.spending ?? "mid"] * Math.log2(total + 1) - 0.4 * sacrifice(costing);
  const limit = tripLimit(request);
  if (limit === null) return { points: thrift, reason: `The trip comes to about ${said(total)}.` };
  if (overBy > 0) {
    const caveat = `Even at its plainest it comes to about ${said(total)}, which is ${said(overBy)} over your budget.`;
    return { points: thrift - 3 - 3 * Math.log2((total + 1) / (limit + 1)), caveat, fails: "budget" };
  }
  const cuts = [
    ...(plainer.hotels > 0 ? ["a plainer hotel"] : []),
    ...(plainer.days > NOTICED_CUT ? ["simpler meals", "fewer tickets"] : []),
  ];
  const caveat = cuts.length > 0 ? `It fits the budget only with ${listed(cuts)}.` : undefined;
  return { points: thrift, reason: `At about ${said(total)} it fits your ${said(limit)}.`, caveat };
}

function journey(minutes: number, { request, maxFlightHours }: Search): Judgement {
  const hours = Math.round(minutes / 60);
  const minds = request.avoid.some((word) => /long.*(flight|haul)/i.test(word)) ? 4 : 1;
  const points = (-minds * minutes) / 60 / request.days;
  const flying = `about ${counted(hours, "hour")} in the air from ${request.origin}`;
  if (maxFlightHours && minutes > maxFlightHours * 60) {
    const caveat = `It is ${flying}, which is over your limit of ${counted(maxFlightHours, "hour")}.`;
    // Always under 2, so that breaking one limit by far comes before breaking two.
    return { points, caveat, fails: "flight", miss: 2 - (maxFlightHours * 60) / minutes };
  }
  return hours > 5 && hours > 2 * request.days
    ? { points, caveat: `It is ${flying}, each way: a long way for ${counted(request.days, "day")}.` }
    : { points, reason: `It is ${flying}.` };
}

function hotelWishes({ lodging }: Costing, request: TripRequest, rates: ExchangeRate[]): Judgement[] {
  const cap = nightlyCap(request, rates);
  const { hotel_style: style, hotel_tier: tier, currency } = request;
  const dear = lodging.some(({ total, tax = 0, nights, rooms }) => (total - tax) / nights / rooms > cap + 0.01);
  const unlike = style ? lodging.filter(({ styles }) => !styles.includes(style)) : [];
  // Before its hotels are looked up, a city is not blamed for them.
  const known = unlike.some(({ synthetic }) => !synthetic);
  const judgements = [
    dear && { points: -2, caveat: `No room was found under ${formatMoney(cap, currency)} a night.`, fails: "nightly" },
    unlike.length > 0 && {
      points: known ? -1 : -0.5,
      caveat: `No ${style} hotel is known there at this price.`,
      fails: "hotel",
    },
    tier !== null && lodging.some((hotel) => hotel.tier !== tier) && { points: 0, fails: "hotel" },
  ];
  return judgements.filter((judgement) => judgement !== false);
}

function shape(stays: Stay[], search: Search): Judgement {
  const short = citiesWanted(search) - stays.length;
  const { city_count, destinations } = search.request;
  const asked = city_count !== null || destinations.length > 1;
  const split = listed(stays.map(({ city, dates }) => `${counted(dates.length, "day")} in ${city.name}`));
  return {
    points: -short * (asked ? 20 : 2.5) - kmBetween(stays) / stays.length / KM_A_POINT,
    reason: stays.length > 1 ? `It gives you ${split}.` : undefined,
    ...(asked &&
      short > 0 && { caveat: `It takes in only ${counted(stays.length, "city", "cities")}.`, fails: "cities" }),
  };
}

/** On a tour, one city that has a theme is enough. */
function ofTour(stays: Stay[], search: Search): Judgement[] {
  const byCity = stays.map(({ city }) => appealOf(city, search));
  const isMet = (theme: string): boolean => byCity.some((all) => all.every(({ fails }) => fails !== theme));
  return byCity.flat().map((judgement) => {
    const { points, fails } = judgement;
    const excused = fails !== undefined && search.themes.includes(fails) && isMet(fails);
    return { ...(!excused && judgement), points: points / stays.length };
  });
}

/** `flightMinutes` is one way. */
export function judge(stays: Stay[], search: Search, prices: Prices, flightMinutes?: number): Appraisal {
  const costing = costOf(stays, search, prices);
  const pitches = stays.map(({ city: { name, pitch } }) => ({
    points: 0,
    reason: pitch && stays.length > 1 ? `${name}: ${pitch}` : pitch,
  }));
  const judgements = [
    ...pitches,
    ...ofTour(stays, search),
    shape(stays, search),
    ...(flightMinutes ? [journey(flightMinutes, search)] : []),
    ...hotelWishes(costing, search.request, prices.rates),
    cost(costing, search.request),
  ];
  return { stays, costing, points: pointsOf(judgements), miss: missOf(judgements), judgements };
}
