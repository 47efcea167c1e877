import type { Outlay } from "../../../shared/planning/outlay.ts";
import type { Stay } from "../../../shared/trip/city.ts";
import type { Mobility, Tariff, Waypoint } from "../../../shared/trip/day-setting.ts";
import { convert, type ExchangeRate } from "../../../shared/trip/money.ts";
import { payingParty } from "../../../shared/trip/trip-request.ts";
import { STREET_MODES, type StreetMode } from "../../../shared/trip/vocabulary.ts";
import type { DayTerms, Terms } from "../../../shared/wishes/terms.ts";

/** A stay, with where its days start and end and what getting about costs there. */
export interface Base extends Stay {
  home: Waypoint;
  hasHotel: boolean;
  tariff: Tariff;
  mobility: Mobility;
  rates: ExchangeRate[];
}

export function mobilityOf({ modes, avoidModes, city }: DayTerms, { party, ground, money }: Terms): Mobility {
  const chosen = STREET_MODES.filter((mode) => modes.includes(mode));
  const usual: StreetMode = avoidModes.includes("transit") ? "driving" : "transit";
  // Where a kilometre costs more than a meal, a taxi is a boat.
  const affordsTaxis =
    money.limit === null && ground.request.spending !== "budget" && city.costs.taxi_km < city.costs.meal[0];
  const unasked: StreetMode[] =
    (party.byTaxi || ground.request.spending === "luxury") && affordsTaxis && usual === "transit"
      ? [usual, "driving"]
      : [usual];
  const rides = (chosen.length > 0 ? chosen : unasked).filter(
    (mode) => mode !== "walking" && !avoidModes.includes(mode),
  );
  // A need outranks a wish to walk everywhere.
  if (rides.length === 0 && party.longestWalk) rides.push(usual);
  return {
    modes: ["walking", ...rides],
    ride_sooner: ground.request.children > 0 || party.rideSooner === true || avoidModes.includes("walking"),
    longest_walk: party.longestWalk,
  };
}

/** With no hotel, a day that comes and goes by one station or pier is centred on it. */
function centreOf({ city }: Stay, { journeys }: Terms): Waypoint {
  const [arrival, departure] = [journeys[0], journeys.at(-1)];
  const kind = arrival?.mode === "ship" ? "port" : arrival?.mode === "train" ? "station" : undefined;
  const named =
    arrival?.terminal && "kind" in arrival.terminal && arrival.terminal.city === city.id ? arrival.terminal : undefined;
  const terminal = arrival?.terminal ? named : city.terminals.find((each) => each.kind === kind);
  const returns =
    journeys.length === 2 && kind && !departure?.terminal && (departure?.mode ?? arrival?.mode) === arrival?.mode;
  return returns && terminal
    ? { name: terminal.name, location: terminal.location }
    : { name: `the centre of ${city.name}`, location: city.location };
}

export function basesOf(terms: Terms, { lodging, rates }: Outlay): Base[] {
  const { request, stays } = terms.ground;
  const { currency } = request;
  return stays.map((stay, index) => {
    const { costs } = stay.city;
    const price = (amount: number): number => convert({ amount, currency: costs.currency }, currency, rates);
    const hotel = lodging[index];
    const { name, location, access } = hotel ?? centreOf(stay, terms);
    const tariff: Tariff = {
      currency,
      ...payingParty(request),
      transit_ride: price(costs.transit_ride),
      day_pass: costs.day_pass && price(costs.day_pass),
      taxi_km: price(costs.taxi_km),
      simple_meal: price(costs.meal[0]),
      uncounted: [...terms.money.excluded],
    };
    const mobility = mobilityOf(terms.days.find((day) => day.stay === index) as DayTerms, terms);
    return { ...stay, home: { name, location, access }, hasHotel: Boolean(hotel), tariff, mobility, rates };
  });
}
