import { findAirport } from "../../shared/gazetteer/airports.ts";
import type { Brief } from "../../shared/planning/brief.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import { hop, SHORTEST_FLIGHT_KM, type Terminal, usualFare } from "../../shared/tools/fare-estimate.ts";
import { ratesInto } from "../../shared/tools/rates-into.ts";
import { datesOf } from "../../shared/tools/stay-dates.ts";
import { type TripFlights, tripFlights } from "../../shared/tools/trip-flights.ts";
import type { Stay } from "../../shared/trip/city.ts";
import { addDays } from "../../shared/trip/clock.ts";
import { TripError } from "../../shared/trip/errors.ts";
import type { ExchangeRate } from "../../shared/trip/money.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import type { Hotel } from "../../shared/trip/place.ts";
import { divideStays } from "../../shared/trip/stays.ts";
import { candidateCities } from "./candidates.ts";
import type { Prices } from "./costing.ts";
import { judge, type Verdict } from "./judge.ts";
import { toursThrough } from "./tours.ts";

export interface Suggestion extends Verdict {
  travel: TripFlights;
  rates: ExchangeRate[];
}

const SHORTLIST = 5;
const IDEAS = 3;

function best<T extends Verdict>(verdicts: T[], count: number): T[] {
  return verdicts.toSorted((a, b) => b.points - a.points).slice(0, count);
}

/** On rules of thumb alone, so that only a shortlist costs a search. */
function firstImpression(stays: Stay[], home: Terminal | null, prices: Prices): Verdict {
  const { avoid_modes, flights_booked, start_date } = prices.request;
  const out = home && stays[0] && hop(home, { code: "", location: stays[0].city.location }, start_date);
  if (!out || out.km < SHORTEST_FLIGHT_KM || avoid_modes.includes("flight")) return judge(stays, prices);
  const fare = flights_booked ? undefined : { amount: 2 * usualFare(out), currency: "USD" };
  return judge(stays, { ...prices, fare }, out.minutes);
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

async function closerLook(impression: Verdict, { request, rates: known }: Prices, tools: Tools): Promise<Suggestion> {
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
  const verdict = judge(stays, { request, rates, hotels, fare: offer?.price }, offer?.slices[0]?.duration_minutes);
  return { ...verdict, travel, rates };
}

/** The best three, the best first. Cities that the traveler named are compared with one another. */
export async function rankDestinations({ request, stays }: Brief, tools: Tools): Promise<Suggestion[]> {
  const home = request.origin ? await findAirport(request.origin) : null;
  const named = stays.map(({ city }) => [city]);
  const tours = named.length > 0 ? named : toursThrough(await candidateCities(request, home?.location, tools), request);
  const currencies = [
    "USD",
    request.nightly_cap?.currency ?? "USD",
    ...tours.flat().map(({ costs }) => costs.currency),
  ];
  const { rates } = await ratesInto(request.currency, currencies, tools);
  const prices = { request: named.length > 0 ? { ...request, city_count: 1 } : request, rates };
  const impressions = tours.map((tour) => firstImpression(divideStays(tour, request), home, prices));
  return best(await Promise.all(best(impressions, SHORTLIST).map((each) => closerLook(each, prices, tools))), IDEAS);
}
