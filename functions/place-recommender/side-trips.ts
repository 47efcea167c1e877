import type { Tools } from "../../shared/tools/catalog.ts";
import type { City } from "../../shared/trip/city.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { distanceKm } from "../../shared/trip/geo.ts";
import type { Notices } from "../../shared/trip/notice.ts";
import { NEEDS_ONLINE } from "../../shared/trip/online.ts";
import type { Access, Place, Restaurant } from "../../shared/trip/place.ts";

/** Another town, seen in a day from one of the trip's cities. */
export interface SideTrip {
  from: City;
  town: City;
  sights: Place[];
  restaurants: Restaurant[];
}

const LONGEST_WAY_MINUTES = 190;
const FARTHEST_KM = 450;
const SIGHTS = 10;
const RESTAURANTS = 8;

async function reach(town: City, from: City, dates: string[], tools: Tools): Promise<SideTrip | undefined> {
  const { journeys } = await tools.call("journey_search", { from: from.id, to: town.id });
  const way = journeys.find(({ mode, minutes }) => mode !== "flight" && minutes <= LONGEST_WAY_MINUTES);
  if (!way) return undefined;
  const access: Access = {
    id: `${town.id}:side-trip`,
    name: town.name,
    mode: way.mode === "train" ? "transit" : (way.mode as Access["mode"]),
    via: way.line ?? { train: "Train", ferry: "Ferry", driving: "Car", flight: "Flight" }[way.mode],
    from: way.from,
    to: way.to,
    minutes: way.minutes + Math.min(way.check_in_minutes, 15),
    fare: way.fare,
    day_trip: true,
  };
  const [{ places }, { restaurants }] = await Promise.all([
    tools.call("places_search", { city: town.id, dates, on_request_for: [], limit: 2 * SIGHTS }),
    tools.call("restaurants_search", { city: town.id, dates, location: town.location, limit: RESTAURANTS }),
  ]);
  const there = <Venue extends Place | Restaurant>(venues: Venue[]): Venue[] =>
    venues.filter((venue) => !venue.access).map((venue) => ({ ...venue, access }));
  return {
    from,
    town,
    sights: there(places).slice(0, SIGHTS),
    restaurants: there(restaurants),
  };
}

/** The town of this name as a day trip from the nearest of `cities`, if there is data for it and it is near enough. */
export async function findSideTrip(
  name: string,
  cities: { city: City; dates: string[] }[],
  tools: Tools,
): Promise<{ trip?: SideTrip } & Partial<Notices>> {
  try {
    const { city: town, ...notices } = await tools.call("city_resolve", { name });
    const km = ({ city }: (typeof cities)[number]): number => distanceKm(city.location, town.location);
    const [nearest] = cities.toSorted((a, b) => km(a) - km(b));
    if (!nearest || nearest.city.id === town.id || km(nearest) > FARTHEST_KM) return {};
    return { sources: notices.sources, trip: await reach(town, nearest.city, nearest.dates, tools) };
  } catch (error) {
    if (!(error instanceof TripError)) throw error;
    const { wellKnownCities } = await import("../../shared/gazetteer/well-known.ts");
    const isNear = wellKnownCities(name).some((town) =>
      cities.some(({ city }) => distanceKm(city.location, town.location) <= FARTHEST_KM),
    );
    if (!isNear) return {};
    if (!error.message.includes("--online"))
      return { warnings: [{ code: "town_unavailable", message: error.message }] };
    const message = `There is no offline guide to ${name}. Go online to have a day there planned.`;
    return { warnings: [{ code: NEEDS_ONLINE, message }] };
  }
}
