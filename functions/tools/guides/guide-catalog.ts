import type { Money } from "../../../shared/trip/money.ts";
import {
  type Access,
  Fact,
  GUIDE_SOURCE,
  type Hotel,
  type Place,
  type Restaurant,
} from "../../../shared/trip/place.ts";
import type { Catalog } from "../catalog/venues.ts";
import type { GuideArea, GuideHotel, GuideRestaurant, GuideSight } from "./format.ts";
import { type Guide, locationOf, pointOf } from "./guides.ts";

export interface Area {
  access: Access;
  radiusKm: number;
}

export interface GuideCatalog extends Catalog {
  areas: Area[];
}

type Entry = GuideSight | GuideRestaurant | GuideHotel;
type Venue = Omit<Hotel, "tier" | "district" | "styles" | "nightly" | "rate">;

function areaOf({ city }: Guide, { id, from, to, fare, radius_km, ...same }: GuideArea): Area {
  const ends = { from: pointOf(from), to: pointOf(to) };
  const access = { ...same, ...ends, id: `${city.id}:${id}`, fare: { amount: fare, currency: city.currency } };
  return { access, radiusKm: radius_km };
}

function venueOf({ city, compiled }: Guide, areas: Area[], entry: Entry): Venue {
  const facts = "tier" in entry ? Fact.options.filter((fact) => fact !== "hours") : Fact.options;
  const lacks = (fact: Fact): boolean =>
    (fact === "hours" && !("hours" in entry)) || (fact === "price" && "category" in entry && !("cost" in entry));
  const origin = { source: `${GUIDE_SOURCE} (model-compiled)`, date: compiled };
  return {
    id: `${city.id}:${entry.id}`,
    name: entry.name,
    local_name: entry.local ?? null,
    aliases: entry.aliases,
    themes: entry.themes,
    traits: entry.traits,
    location: locationOf(entry.at),
    summary: entry.summary,
    rating: null,
    website: entry.url,
    wheelchair: entry.wheelchair,
    source: GUIDE_SOURCE,
    provenance: Object.fromEntries(facts.filter((fact) => !lacks(fact)).map((fact) => [fact, origin])),
    unconfirmed: facts.filter((fact) => fact === "price" || !entry.confirmed.includes(fact)),
    access: areas.find(({ access }) => access.id === `${city.id}:${entry.area}`)?.access,
  };
}

const MONTH = new Intl.DateTimeFormat("en-US", { month: "short", day: "2-digit", timeZone: "UTC" });

/** A dated closure becomes a last rule of the hours, which overrides all before it. */
function hoursOf({ hours, closed = [] }: GuideSight): string | undefined {
  const day = (date: string): string => `${date.slice(0, 4)} ${MONTH.format(new Date(date))}`;
  return hours && [hours, ...closed.map(({ from, to }) => `${day(from)}-${day(to)} off`)].join("; ");
}

function sightOf({ city }: Guide, venue: Venue, sight: GuideSight): Place {
  const priced = (amount: number): Money => ({ amount, currency: city.currency });
  const money = (amount?: number): Money | undefined => (amount === undefined ? undefined : priced(amount));
  return {
    ...venue,
    opening_hours: [],
    hours_rule: hoursOf(sight),
    closures: sight.closed,
    category: sight.category,
    estimated_visit_duration_minutes: sight.minutes,
    estimated_cost: sight.cost ?? city.costs.ticket,
    estimated_child_cost: sight.child_cost,
    cost_currency: city.costs.currency,
    price: money(sight.cost),
    child_price: money(sight.child_cost),
    // Keys that are whole numbers come in rising order.
    child_prices:
      sight.ages && Object.entries(sight.ages).map(([age, cost]) => ({ up_to_age: Number(age), price: priced(cost) })),
    seasons: sight.seasons?.map(({ cost, ...span }) => ({ ...span, price: priced(cost) })),
    priority_score: sight.renown,
    renown: sight.renown,
    tags: sight.tags,
    setting: sight.setting,
    best_time: sight.best,
    on_request: sight.on_request,
    stairs: sight.stairs,
    last_admission_minutes: sight.last_entry,
    book_days_ahead: sight.book_days,
    within: sight.within && `${city.id}:${sight.within}`,
  };
}

function restaurantOf({ city }: Guide, venue: Venue, restaurant: GuideRestaurant): Restaurant {
  const { cuisines, diets, price_level, meals, light, hours } = restaurant;
  const estimated_cost = city.costs.meal[price_level - 1];
  return {
    ...venue,
    opening_hours: [],
    hours_rule: hours,
    cuisines,
    diets,
    price_level,
    meals,
    light,
    estimated_cost,
    cost_currency: city.costs.currency,
    renown: 8,
  };
}

export function guideCatalog(guide: Guide): GuideCatalog {
  const { city, compiled } = guide;
  const body = guide.body();
  const areas = body.areas.map((area) => areaOf(guide, area));
  const source = `${city.name} ${GUIDE_SOURCE}`;
  const attribution = `Model-compiled from general knowledge on ${compiled}. Check hours and prices before you go.`;
  return {
    areas,
    sights: body.sights.map((sight) => sightOf(guide, venueOf(guide, areas, sight), sight)),
    restaurants: body.restaurants.map((entry) => restaurantOf(guide, venueOf(guide, areas, entry), entry)),
    hotels: body.hotels.map((hotel) => ({
      ...venueOf(guide, areas, hotel),
      tier: hotel.tier,
      district: hotel.district,
      styles: hotel.styles,
      nightly: { amount: hotel.nightly, currency: city.currency },
      rate: "estimate",
    })),
    happenings: body.happenings,
    passages: body.notes.map((note, index) => ({ ...note, id: `${city.id}:note-${index + 1}`, source })),
    notices: { assumptions: [], warnings: [], sources: [{ name: source, attribution }] },
  };
}
