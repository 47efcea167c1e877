import type { TravelWishes } from "../agent/specialist-schemas.ts";
import type { City, Stay } from "../trip/city.ts";
import { TripError } from "../trip/errors.ts";
import type { Flights } from "../trip/findings.ts";
import { mergeNotices, type Notices } from "../trip/notice.ts";
import type { Tools } from "./catalog.ts";
import { datesOf } from "./stay-dates.ts";

export type TripFlights = Notices & { flights: Flights | null };

function without(notices: Partial<Notices>): TripFlights {
  return { ...mergeNotices(notices), flights: null };
}

function airportOf(city: City): string {
  return city.airports[0]?.code ?? `${city.name}, ${city.country}`;
}

async function search(origin: string, stays: Stay[], travelers: number, tools: Tools): Promise<TripFlights> {
  const [first, last] = [stays[0] as Stay, stays.at(-1) as Stay];
  const { offers, ...notices } = await tools.call("flights_search", {
    origin,
    destination: airportOf(first.city),
    arrive_on: datesOf(first).start_date,
    return_date: datesOf(last).end_date,
    return_from: airportOf(last.city),
    travelers,
    limit: 3,
  });
  if (offers.length === 0) return without(notices);
  if (offers[0]?.fare === "test") {
    notices.warnings.push({ code: "test_fares", message: "The fares come from a test key, and cannot be booked." });
  }
  return { ...mergeNotices(notices), flights: { origin, booked: false, offers } };
}

/** Out to the first city and back from the last, unless the traveler has flights or will not fly. */
export async function tripFlights(stays: Stay[], wishes: TravelWishes, tools: Tools): Promise<TripFlights> {
  const { origin, flights_booked, avoid_modes, travelers } = wishes;
  if (flights_booked) {
    const notices = mergeNotices({ assumptions: ["Your flights are booked, so they are not in the budget."] });
    return { ...notices, flights: origin ? { origin, booked: true, offers: [] } : null };
  }
  if (avoid_modes.includes("flight")) {
    return without({ assumptions: ["You are not flying; the journey there and back is not in the budget."] });
  }
  if (!origin) {
    const message = 'Where do you start from? Add it ("from London") to have flights found and counted in the budget.';
    return without({ warnings: [{ code: "origin_missing", message }] });
  }
  try {
    return await search(origin, stays, travelers, tools);
  } catch (error) {
    if (!(error instanceof TripError) || error.code !== "unknown_destination") throw error;
    return without({ warnings: [{ code: "origin_unknown", message: `${error.message} No flights are counted.` }] });
  }
}
