import { findAirport } from "../../shared/gazetteer/airports.ts";
import type { Brief } from "../../shared/planning/brief.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import { hop, SHORTEST_FLIGHT_KM, type Terminal, usualFare } from "../../shared/tools/fare-estimate.ts";
import { ratesInto } from "../../shared/tools/rates-into.ts";
import { datesOf } from "../../shared/tools/stay-dates.ts";
import { type TripFlights, tripFlights } from "../../shared/tools/trip-flights.ts";
import type { Stay } from "../../shared/trip/city.ts";
import { addDays } from "../../shared/trip/clock.ts";
import type { Destination } from "../../shared/trip/destination.ts";
import { TripError } from "../../shared/trip/errors.ts";
import type { ExchangeRate } from "../../shared/trip/money.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import type { Hotel } from "../../shared/trip/place.ts";
import { divideStays } from "../../shared/trip/stays.ts";
import { candidateCities, type Reach } from "./candidates.ts";
import { type Appraisal, judge } from "./judge.ts";
import type { Search } from "./search.ts";
import { toursThrough } from "./tours.ts";

export interface Suggestion extends Appraisal {
  travel: TripFlights;
  rates: ExchangeRate[];
}

const SHORTLIST = 5;
const IDEAS = 3;

const byMerit = (a: Appraisal, b: Appraisal): number => a.miss - b.miss || b.points - a.points;

/** Those that keep every limit or, if none does, the nearest misses. */
function best<T extends Appraisal>(appraisals: T[], count: number): T[] {
  const fitting = appraisals.filter(({ miss }) => miss === 0);
  return (fitting.length > 0 ? fitting : appraisals).toSorted(byMerit).slice(0, count);
}

/** On rules of thumb alone, so that only a shortlist costs a search. */
function firstImpression(stays: Stay[], home: Terminal | null, search: Search, rates: ExchangeRate[]): Appraisal {
  const { avoid_modes, flights_booked, start_date } = search.request;
  const city = stays[0]?.city;
  const out = home && city && hop(home, city.airports[0] ?? { code: "", location: city.location }, start_date);
  if (!out || out.km < SHORTEST_FLIGHT_KM || avoid_modes.includes("flight")) return judge(stays, search, { rates });
  const fare = flights_booked ? undefined : { amount: 2 * usualFare(out), currency: "USD" };
  return judge(stays, search, { rates, fare }, out.minutes);
}

/** A failed search leaves the rule of thumb in place: an idea is still an idea without it. */
function unlessFailed(error: unknown): undefined {
  if (!(error instanceof TripError) || error.code !== "upstream") throw error;
}

async function hotelsIn(stay: Stay, tools: Tools): Promise<Hotel[]> {
  // Any other city's hotels would have to be downloaded first.
  if (stay.nights === 0 || stay.city.data === "online") return [];
  const check_in = datesOf(stay).start_date;
  const search = { city: stay.city.id, check_in, check_out: addDays(check_in, stay.nights), limit: 50 };
  return (await tools.call("hotels_search", search).catch(unlessFailed))?.hotels ?? [];
}

async function closerLook(
  impression: Appraisal,
  search: Search,
  known: ExchangeRate[],
  tools: Tools,
): Promise<Suggestion> {
  const { request } = search;
  const { stays } = impression;
  const [travel, hotels] = await Promise.all([
    tripFlights(stays, request, tools).catch(unlessFailed),
    Promise.all(stays.map((stay) => hotelsIn(stay, tools))),
  ]);
  if (!travel) {
    const warnings = [
      { code: "fares_unavailable", message: "The flight search failed, so fares are rough estimates." },
    ];
    return { ...impression, travel: { ...mergeNotices({ warnings }), flights: null }, rates: known };
  }
  const [offer] = travel.flights?.offers ?? [];
  const quoted = [...hotels.flat().map(({ nightly }) => nightly), ...(offer ? [offer.price] : [])];
  const { rates } = await ratesInto(
    request.currency,
    quoted.map(({ currency }) => currency),
    tools,
    known,
  );
  const appraisal = judge(stays, search, { rates, hotels, fare: offer?.price }, offer?.slices[0]?.duration_minutes);
  return { ...appraisal, travel, rates };
}

/** The best three, the best first. Cities that the traveler named are compared with one another. */
export async function rankDestinations(
  { stays }: Brief,
  search: Search,
  { known, reach }: { known: Destination[]; reach: Reach },
  tools: Tools,
): Promise<Suggestion[]> {
  const { request } = search;
  const home = request.origin ? await findAirport(request.origin) : null;
  const named = stays.map(({ city }) => [city]);
  const tours =
    named.length > 0
      ? named
      : toursThrough(await candidateCities(request, known, reach, home?.location, tools), search);
  const currencies = [
    "USD",
    request.nightly_cap?.currency ?? "USD",
    ...tours.flat().map(({ costs }) => costs.currency),
  ];
  const { rates } = await ratesInto(request.currency, currencies, tools);
  const held = named.length > 0 ? { ...search, request: { ...request, city_count: 1 } } : search;
  const impressions = tours.map((tour) => firstImpression(divideStays(tour, request), home, held, rates));
  const look = (impression: Appraisal): Promise<Suggestion> => closerLook(impression, held, rates, tools);
  // A place that the traveler named is answered even if it does not fit.
  if (named.length > 0) return (await Promise.all(impressions.map(look))).sort(byMerit);
  return best(await Promise.all(best(impressions, SHORTLIST).map(look)), IDEAS);
}
