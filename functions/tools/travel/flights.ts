import { findAirport } from "../../../shared/gazetteer/airports.ts";
import type { ToolInput } from "../../../shared/tools/catalog.ts";
import {
  estimatedOffer,
  type FlightSearch,
  type Hop,
  hop,
  SHORTEST_FLIGHT_KM,
  type Terminal,
} from "../../../shared/tools/fare-estimate.ts";
import { addDays, dateInWords } from "../../../shared/trip/clock.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import type { FlightOffer } from "../../../shared/trip/findings.ts";
import { mergeNotices, type Notices } from "../../../shared/trip/notice.ts";
import { momentOf } from "../../../shared/trip/timestamp.ts";
import { canAsk, type Handler, type ToolContext } from "../context.ts";
import { unlessDown } from "../fallback.ts";
import { guideCities } from "../guides/guides.ts";
import { page } from "../paging.ts";
import { DUFFEL, duffelOffers } from "../providers/duffel.ts";

const USUAL_NOTICE_DAYS = 28;
const NIGHTS_AFTER_HOURS = [10, 30];
const FALLBACK = { code: "fares_unavailable", instead: "The fare is an estimate from the distance." };

async function terminal(name: string): Promise<Terminal> {
  const guided = guideCities().flatMap(({ id, airports }) => airports.filter(({ code }) => [id, code].includes(name)));
  const airport = guided[0] ?? (await findAirport(name));
  if (airport) return airport;
  throw new TripError("unknown_destination", `No airport is known for "${name}". Give a city, or a code such as JFK.`);
}

/** By how the clock moves in the air: a flight that takes the whole day by it is flown overnight. */
async function dayOfLeaving(input: ToolInput<"flights_search">, landing: string): Promise<string> {
  const { default: zoneAt } = await import("@photostructure/tz-lookup");
  const { from, to, minutes } = hop(await terminal(input.origin), await terminal(input.destination), landing);
  const offset = ({ location }: Terminal): number =>
    momentOf(landing, 720, zoneAt(location.latitude, location.longitude)).offset;
  const hours = (minutes + offset(to) - offset(from)) / 60;
  return addDays(landing, -NIGHTS_AFTER_HOURS.filter((least) => hours > least).length);
}

async function hopsOf(input: ToolInput<"flights_search">, date: string): Promise<Hop[]> {
  const { return_date } = input;
  if (return_date && return_date < date) {
    throw new TripError("invalid_request", `return_date (${return_date}) is before the flight out (${date}).`);
  }
  const home = await terminal(input.origin);
  const out = hop(home, await terminal(input.destination), date);
  return return_date ? [out, hop(await terminal(input.return_from ?? input.destination), home, return_date)] : [out];
}

async function offersFor(search: FlightSearch, notices: Notices, context: ToolContext): Promise<FlightOffer[]> {
  const offers = (await canAsk("duffel", context))
    ? await unlessDown(duffelOffers(search, context), notices.warnings, FALLBACK)
    : undefined;
  if (offers?.length) {
    notices.sources.push(DUFFEL);
    return offers;
  }
  if (offers) {
    const message = `Duffel has no flight for these dates. ${FALLBACK.instead}`;
    notices.warnings.push({ code: "no_flights_found", message });
  }
  return [estimatedOffer(search)];
}

export const flightsSearch: Handler<"flights_search"> = async (input, context) => {
  const landing = input.date ? undefined : input.arrive_on;
  const given = landing ? await dayOfLeaving(input, landing) : input.date;
  const date = given ?? addDays(context.today, USUAL_NOTICE_DAYS);
  const notices = mergeNotices({ assumptions: given ? [] : [`No date was given, so the flight is on ${date}.`] });
  if (landing && landing !== date) {
    notices.assumptions.push(`To land on ${dateInWords(landing)}, the flight out leaves on ${dateInWords(date)}.`);
  }
  const all = await hopsOf(input, date);
  const [first, ...rest] = all.filter(({ km }) => km >= SHORTEST_FLIGHT_KM);
  if (all.some(({ km }) => km < SHORTEST_FLIGHT_KM)) {
    const which = first ? "One end of the trip" : "The destination";
    notices.assumptions.push(`${which} is too near ${input.origin} to fly; the journey overland is not counted.`);
  }
  if (!first) return { ...notices, offers: [], next_cursor: null };
  const search: FlightSearch = { hops: [first, ...rest], travelers: input.travelers, maxStops: input.max_stops };
  const { items, next_cursor } = page(await offersFor(search, notices, context), input);
  return { ...notices, offers: items, next_cursor };
};
