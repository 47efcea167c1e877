import { venueOf } from "../../../shared/export/view/places.ts";
import {
  currenciesOf,
  type Exchange,
  pricedRestaurant,
  pricedSight,
} from "../../../shared/itinerary/converted-prices.ts";
import { diners, ticketsCost } from "../../../shared/itinerary/prices.ts";
import type { Tools } from "../../../shared/tools/catalog.ts";
import type { City } from "../../../shared/trip/city.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import type { MealEvent } from "../../../shared/trip/event.ts";
import { convert } from "../../../shared/trip/money.ts";
import { suitsDiets } from "../../../shared/trip/needs.ts";
import { openSpans } from "../../../shared/trip/opening.ts";
import type { OpenVenue, Restaurant } from "../../../shared/trip/place.ts";
import type { Plan, PlanDay } from "../../../shared/trip/plan.ts";
import { minutesInto } from "../../../shared/trip/timestamp.ts";
import { capitalised, durationInWords } from "../../../shared/trip/wording.ts";
import type { Alternative, Alternatives, Question } from "./alternative.ts";
import { detour, leastDetour, minutesApart, routeOf } from "./detour.ts";

interface Search extends Question {
  tools: Tools;
  plan: Plan;
  day: PlanDay;
  city: City;
}

/** `worth` is the minutes of travel that the place would repay. */
type Candidate = Alternative & { worth: number };

const SHOWN = 8;
const MINUTES_FOR_A_POINT_OF_RENOWN = 5;
const TIERS = { budget: "Budget", mid: "Mid-range", luxury: "Luxury" };

async function exchangeFor({ tools, plan: { budget } }: Search, from: string[]): Promise<Exchange> {
  const { currency } = budget;
  const foreign = [...new Set(from)].filter((other) => other !== currency);
  const missing = foreign.filter((other) => !budget.rates.some((rate) => rate.from === other && rate.to === currency));
  const fetched = missing.length > 0 ? await tools.call("exchange_rates", { from: missing, to: currency }) : undefined;
  return { currency, rates: [...budget.rates, ...(fetched?.rates ?? [])] };
}

function partyOf({ request, budget }: Plan): { adults: number; children: number; currency: string } {
  return { adults: request.travelers - request.children, children: request.children, currency: budget.currency };
}

function mentions(words: string | undefined, ...texts: (string | null)[]): boolean {
  const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const all = plain(texts.join(" "));
  return plain(words ?? "")
    .split(/\s+/)
    .every((word) => all.includes(word));
}

function ofVenue(
  { plan }: Search,
  venue: OpenVenue & { renown?: number },
): Pick<Candidate, "id" | "name" | "summary" | "planned_on" | "worth" | "obstacle"> {
  return {
    id: venue.id,
    name: venue.name,
    summary: venue.summary,
    planned_on: plan.days.find(({ events }) => events.some((event) => venueOf(event)?.id === venue.id))?.date,
    worth: (venue.renown ?? 4) * MINUTES_FOR_A_POINT_OF_RENOWN,
    obstacle: plan.request.wheelchair && venue.wheelchair === "no" ? "No wheelchair access" : undefined,
  };
}

async function sights(search: Search): Promise<Candidate[]> {
  const { tools, plan, day, city, date, place_id, q } = search;
  const present = day.events.filter((event) => event.event_type === "visit").find(({ place }) => place.id === place_id);
  if (place_id && !present) throw new TripError("invalid_request", `The plan has no such sight on ${date}.`);
  const { places } = await tools.call("places_search", {
    city: city.id,
    query: q || undefined,
    dates: [date],
    limit: q ? 20 : 200,
  });
  const exchange = await exchangeFor(search, currenciesOf(places, city));
  const { points, before } = routeOf(day.events, present);
  return places
    .filter(({ id }) => id !== place_id)
    .map((place) => ({
      ...ofVenue(search, place),
      ...(openSpans(place, date)?.length === 0 && { obstacle: "Closed that day" }),
      facts: [`${durationInWords(place.estimated_visit_duration_minutes)} there`],
      extra_minutes: present
        ? detour(points, before, place) - detour(points, before, present.place)
        : leastDetour(points, place),
      extra_cost: ticketsCost(pricedSight(place, city, exchange), partyOf(plan)) - (present?.cost ?? 0),
    }));
}

function obstacleTo(meal: MealEvent, restaurant: Restaurant, { plan, date }: Search): string | undefined {
  const start = minutesInto(date, meal.start_time);
  if (!suitsDiets(restaurant, plan.request.diets)) return "Not known to suit your diet";
  if (restaurant.meals && !restaurant.meals.includes(meal.meal_slot)) return `Serves no ${meal.meal_slot}`;
  const open = openSpans(restaurant, date)?.some(([opens, closes]) => opens <= start + 60 && start + 60 <= closes);
  return open === false ? "Closed at that hour" : undefined;
}

async function restaurants(search: Search): Promise<Candidate[]> {
  const { tools, plan, day, city, date, meal, q } = search;
  const present = day.events.filter((event) => event.event_type === "meal").find(({ meal_slot }) => meal_slot === meal);
  if (!present) throw new TripError("invalid_request", `The plan has no such meal on ${date}.`);
  const { points, before } = routeOf(day.events, present);
  const near = q ? [] : points.slice(Math.max(before - 1, 0), before + 1).map(({ location }) => location);
  const found = await tools.call("restaurants_search", {
    city: city.id,
    near,
    diets: plan.request.diets,
    dates: [date],
    limit: q ? 500 : 80,
  });
  const fares = found.restaurants.flatMap(({ access }) => access?.fare.currency ?? []);
  const exchange = await exchangeFor(search, [city.costs.currency, ...fares]);
  const travelled = present.restaurant ? detour(points, before, present.restaurant) : 0;
  return found.restaurants
    .filter(
      ({ id, name, local_name, cuisines }) =>
        id !== present.restaurant?.id && mentions(q, name, local_name, ...cuisines),
    )
    .map((restaurant) => {
      const venue = ofVenue(search, restaurant);
      const cost = (pricedRestaurant(restaurant, city, exchange).estimated_cost ?? 0) * diners(partyOf(plan));
      return {
        ...venue,
        obstacle: venue.obstacle ?? obstacleTo(present, restaurant, search),
        facts: restaurant.cuisines.slice(0, 2).map((cuisine) => capitalised(cuisine.replaceAll("_", " "))),
        extra_minutes: detour(points, before, restaurant) - travelled,
        extra_cost: cost - (present.cost ?? 0),
      };
    });
}

async function hotels(search: Search): Promise<Candidate[]> {
  const { tools, plan, city, date, q } = search;
  const present = plan.lodging.find(({ check_in }) => check_in === date);
  if (!present) throw new TripError("invalid_request", `No stay of the plan begins on ${date}.`);
  const { check_in, check_out, nights, rooms } = present;
  const found = await tools.call("hotels_search", { city: city.id, check_in, check_out, limit: 100 });
  const exchange = await exchangeFor(
    search,
    found.hotels.map(({ nightly }) => nightly.currency),
  );
  const days = plan.days.filter((day) => day.city === present.city && check_in <= day.date && day.date <= check_out);
  const firstAndLast = days.flatMap(({ events }) => {
    const venues = events.flatMap((event) => venueOf(event) ?? []);
    return [...venues.slice(0, 1), ...venues.slice(-1)];
  });
  // The tourist tax is the same at any hotel.
  const presentRooms = present.total - (present.tax ?? 0);
  return found.hotels
    .filter(({ id, name, styles, tier }) => id !== present.id && mentions(q, name, TIERS[tier], ...styles))
    .map((hotel) => ({
      id: hotel.id,
      name: hotel.name,
      summary: hotel.summary,
      worth: hotel.tier === present.tier ? 30 : 0,
      facts: [TIERS[hotel.tier]],
      extra_minutes:
        firstAndLast.reduce((sum, stop) => sum + minutesApart(hotel, stop) - minutesApart(present, stop), 0) /
        Math.max(days.length, 1),
      extra_cost: convert(hotel.nightly, exchange.currency, exchange.rates) * nights * rooms - presentRooms,
    }));
}

/** What could take a place in a plan, and what each would change. A search keeps the order in which things match. */
export async function findAlternatives(tools: Tools, plan: Plan, question: Question): Promise<Alternatives> {
  const day = plan.days.find(({ date }) => date === question.date);
  if (!day) throw new TripError("invalid_request", `The plan has no day ${question.date}.`);
  const { city } = await tools.call("city_resolve", { name: day.city });
  const find = { sight: sights, meal: restaurants, hotel: hotels }[question.kind];
  const found = await find({ ...question, tools, plan, day, city });
  const merit = ({ worth, extra_minutes }: Candidate): number => worth - extra_minutes;
  const chosen = question.q
    ? found
    : found.filter(({ obstacle, planned_on }) => !obstacle && !planned_on).sort((a, b) => merit(b) - merit(a));
  return {
    currency: plan.budget.currency,
    alternatives: chosen.slice(0, SHOWN).map(({ worth: _, extra_minutes, extra_cost, ...rest }) => ({
      ...rest,
      extra_minutes: Math.round(extra_minutes),
      extra_cost: Math.round(extra_cost),
    })),
  };
}
