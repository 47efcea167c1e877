import type { AgentContext } from "../../shared/agent/context.ts";
import { currenciesOf, pricedRestaurant, pricedSight } from "../../shared/itinerary/converted-prices.ts";
import { describeTraveler } from "../../shared/model/choose.ts";
import { modelSettings } from "../../shared/model/settings.ts";
import { withModel } from "../../shared/model/with-model.ts";
import type { Brief } from "../../shared/planning/brief.ts";
import { kindTest } from "../../shared/search/kinds-of-place.ts";
import { ratesInto } from "../../shared/tools/rates-into.ts";
import type { City, Stay } from "../../shared/trip/city.ts";
import { type CityFacts, type Facts, keyOf } from "../../shared/trip/facts.ts";
import { convert, type ExchangeRate } from "../../shared/trip/money.ts";
import { mergeNotices, type Notices } from "../../shared/trip/notice.ts";
import type { Place } from "../../shared/trip/place.ts";
import { payingAges, type TripRequest, tripLimit } from "../../shared/trip/trip-request.ts";
import { namesIn } from "../../shared/wishes/lower.ts";
import { meaningOf, type Searched, type Use } from "./meanings.ts";
import { type Choice, rankWithModel } from "./model-ranking.ts";
import { nichePhrases, usableBy } from "./niches.ts";
import { searchCity } from "./research-city.ts";
import { minutesAt, scoreOf } from "./score.ts";
import { findSideTrip } from "./side-trips.ts";
import { inContext } from "./themes.ts";
import { withTreats } from "./treats.ts";

export type Wanted = Pick<Brief, "wishes" | "request" | "stays"> &
  Partial<Brief> & { message?: string; has_places?: boolean };
type Context = Pick<AgentContext, "tools" | "signal">;
type Visited = { city: City; dates: string[]; days: number };

const MOST_SIDE_TRIPS = 6;

/** Each city once. The day of moving on may still be spent in the city that is left. */
function citiesOf(stays: Stay[]): Visited[] {
  const cities = new Map<string, Visited>();
  stays.forEach(({ city, dates, open }, index) => {
    if (open) return;
    const { dates: before = [], days = 0 } = cities.get(city.id) ?? {};
    const all = new Set([...before, ...dates, ...(stays[index + 1]?.dates.slice(0, 1) ?? [])]);
    cities.set(city.id, { city, dates: [...all], days: days + dates.length });
  });
  return [...cities.values()];
}

/** A name that no city of the trip has may be a town nearby, whose places then join those of the nearest city. */
async function addSideTrips(
  wanted: Wanted,
  searched: Searched[],
  visited: Visited[],
  { tools }: Context,
): Promise<{ towns: Map<string, City> } & Notices> {
  const unknown = wanted.wishes.flatMap((wish) => {
    if (wish.kind !== "visit" || wish.what.id || wish.what.location) return [];
    const { sights, tables, point } = meaningOf(wish.what, searched, "named");
    return sights.length + tables.length === 0 && !point && wish.what.name.split(" ").length <= 3
      ? [wish.what.name]
      : [];
  });
  const names = [...new Set(unknown)].slice(0, MOST_SIDE_TRIPS);
  const found = await Promise.all(names.map((name) => findSideTrip(name, visited, tools)));
  const towns = new Map<string, City>();
  found.forEach(({ trip }, index) => {
    const base = searched.find(({ city }) => city.id === trip?.from.id);
    if (!trip || !base || !trip.sights[0]) return;
    base.sightByName.set(names[index] as string, trip.sights[0].id);
    if (towns.has(trip.sights[0].id)) return;
    base.sights.push(...trip.sights);
    base.restaurants.push(...trip.restaurants);
    for (const { id } of [...trip.sights, ...trip.restaurants]) towns.set(id, trip.town);
  });
  return { towns, ...mergeNotices(...found) };
}

function pricedAndScored(
  { city, sights, restaurants }: Searched,
  days: number,
  request: TripRequest,
  rates: ExchangeRate[],
  towns: Map<string, City>,
): [Place[], Searched["restaurants"]] {
  const exchange = { currency: request.currency, rates, ages: payingAges(request) };
  const limit = tripLimit(request);
  const usualTicket = convert({ amount: city.costs.ticket, currency: city.costs.currency }, request.currency, rates);
  const tenthOfADay = limit === null ? null : limit / request.travelers / request.days / 10;
  const traveler = {
    ...request,
    days,
    centre: city.location,
    dearTicket: request.spending === "budget" ? usualTicket * 0.7 : tenthOfADay,
  };
  const scored = sights
    .map((place) => pricedSight(place, towns.get(place.id) ?? city, exchange))
    .map((place) => ({ ...place, estimated_visit_duration_minutes: minutesAt(place, traveler) }))
    .map((place) => ({ ...place, priority_score: scoreOf(place, traveler) }));
  return [
    scored.sort((a, b) => b.priority_score - a.priority_score),
    restaurants.map((each) => pricedRestaurant(each, towns.get(each.id) ?? city, exchange)),
  ];
}

async function ranked(choice: Choice, wanted: Wanted, context: Context): Promise<CityFacts & Partial<Notices>> {
  const { value, warnings } = await withModel({ ...context, warnings: wanted.warnings }, "rank the sights", (model) =>
    rankWithModel(model, choice, describeTraveler(wanted)),
  );
  return { ...(value ?? { sights: choice.sights, restaurants: choice.restaurants, ranked_out: [] }), warnings };
}

/** The places of a trip's cities, priced and ranked for its travelers, and what each name in its wishes stands for. */
export async function recommendPlaces(wanted: Wanted, context: Context): Promise<Facts> {
  const { wishes, request, stays } = wanted;
  const { tools } = context;
  const visited = citiesOf(stays);
  const names = namesIn(wishes);
  const keys = names.filter((what) => what.id ?? !kindTest(what.name)).map(keyOf);
  const planned = wanted.revision?.niches ?? [];
  // A model may find a use for any niche.
  const sought = { names: keys, niches: (await modelSettings()) ? undefined : nichePhrases(wishes, planned) };
  const found = await Promise.all(
    visited.map(({ city, dates }) => searchCity(city, dates, sought, request, tools, wanted.has_places)),
  );
  const { towns, ...aboutTowns } = await addSideTrips(wanted, found, visited, context);

  const currencies = [
    ...found.flatMap(({ sights, city }) => currenciesOf(sights, city)),
    ...[...towns.values()].map(({ costs }) => costs.currency),
    ...wishes.flatMap((wish) => (wish.kind === "money" && wish.currency) || []),
    ...wishes.flatMap((wish) => (wish.kind === "table" && wish.max_price?.currency) || []),
  ];
  const { rates, ...aboutRates } = await ratesInto(request.currency, currencies, tools);
  const searched = found.map((each, index) => {
    const days = visited[index]?.days ?? 1;
    // A café's kitchen is not vetted as a stop, so it stays a restaurant for anyone with a diet or an allergy.
    const all = wishes.some((wish) => wish.kind === "need" && (wish.diet ?? wish.allergy))
      ? each
      : withTreats(each, wishes, days);
    const [sights, restaurants] = pricedAndScored(all, days, request, rates, towns);
    return { ...all, sights, restaurants };
  });
  const strict = new Set(namesIn(wishes.filter(({ kind }) => kind !== "taste")).map(keyOf));
  const visits = new Set(namesIn(wishes.filter(({ kind }) => kind === "visit")).map(keyOf));
  const skips = new Set(namesIn(wishes.filter(({ kind }) => kind === "skip")).map(keyOf));
  const useOf = (key: string): Use =>
    visits.has(key) ? "sought" : skips.has(key) ? "skipped" : strict.has(key) ? "named" : "liked";
  const meanings = inContext(
    names.map((what) => meaningOf(what, searched, useOf(keyOf(what)))),
    searched.flatMap(({ sights }) => sights),
  );
  const named = new Set(
    meanings.flatMap(({ key, sort, sights }) => (sort === "place" && visits.has(key) ? sights.slice(0, 1) : [])),
  );
  const cities = await Promise.all(
    searched.map(({ city, sights: all, restaurants }, index) => {
      const isUsable = usableBy(wishes, meanings, planned, all);
      const [sights, niches] = [all.filter(isUsable), all.filter((sight) => !isUsable(sight))];
      const days = visited[index]?.days ?? 1;
      return ranked({ city: city.name, days, sights, niches, restaurants, named, planned }, wanted, context);
    }),
  );
  return {
    ...mergeNotices(...found, aboutTowns, aboutRates, ...cities),
    cities: Object.fromEntries(
      cities.map(({ sights, restaurants, ranked_out, picked }, index) => [
        visited[index]?.city.id,
        { sights, restaurants, ranked_out, picked },
      ]),
    ),
    meanings,
    rates,
  };
}
