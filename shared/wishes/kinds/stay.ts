import * as z from "zod";
import type { Stay } from "../../trip/city.ts";
import { keyOf, ownId } from "../../trip/facts.ts";
import { distanceKm } from "../../trip/geo.ts";
import { Hotel } from "../../trip/place.ts";
import { TIERS } from "../../trip/vocabulary.ts";
import { listed } from "../../trip/wording.ts";
import { isCalled, namesAgree } from "../in-plan.ts";
import { type Kind, type Listed, phrases } from "../kind.ts";
import { Common, few, Name, What } from "../parts.ts";
import type { LodgingTerms, Terms } from "../terms.ts";

export const StayWish = Common.extend({
  kind: z.literal("stay"),
  city: Name.optional().describe("Absent: the city that has the hotel or district, or else all"),
  what: What.optional().describe("Their own hotel, flat or address: 'Hotel Artemide', 'my sister's flat'"),
  near: What.optional().describe("A district, sight or station to stay in or near"),
  tier: z.enum(TIERS).optional().describe("1-2 stars are budget, 3-4 mid, 5 luxury"),
  not_tier: z.enum(TIERS).optional(),
  style: Name.optional().describe("boutique, hostel, resort, family, historic, beach; or a feature such as 'pool'"),
  paid: z.boolean().optional().describe("Already paid, or free"),
  not: few(What).optional().describe("Hotels to avoid"),
  nightly_below: z.number().optional().describe("The planner notes here what a cheaper room must beat"),
  check_in: z.iso.date().optional(),
  check_out: z.iso.date().optional(),
  change: z.enum(["another", "cheaper", "nicer"]).optional().describe("In a follow-up: than the present one"),
}).describe("Where to sleep");
export type StayWish = z.infer<typeof StayWish>;

const TIER_WORDS = { budget: "a budget", mid: "a mid-range", luxury: "a luxury" };

function hotelCalled(what: What, stay: number, terms: Terms): Hotel | undefined {
  return terms.ground.hotels[stay]?.named.find(({ key }) => key === keyOf(what))?.hotel;
}

/** The stays that it is about: the named city's, or those where its hotel or district lies. */
function staysMeant({ city, what, near, check_in }: StayWish, terms: Terms): number[] {
  const { stays } = terms.ground;
  const cityOf = (index: number): Stay["city"] => (stays[index] as Stay).city;
  let meant = [...stays.keys()].filter((index) => stays[index]?.nights && !stays[index].open);
  if (city)
    meant = meant.filter((index) =>
      [cityOf(index).name, ...cityOf(index).aliases].some((name) => namesAgree(name, city)),
    );
  const dated = meant.filter((index) => check_in && stays[index]?.dates.includes(check_in));
  if (dated.length > 0) return dated;
  const place = what ?? near;
  // "Our hotels are booked" is said of every city.
  if (!place || (!near && /^Your (hotel|hostel)$/.test(place.name))) return meant;
  const point = terms.pointOf(near ?? place)?.location;
  const km = (index: number): number => (point ? distanceKm(point, cityOf(index).location) : 0);
  const first =
    meant.find((index) => what && hotelCalled(what, index, terms)) ?? meant.toSorted((a, b) => km(a) - km(b))[0];
  return meant.filter((index) => first !== undefined && cityOf(index).id === cityOf(first).id);
}

/** A hotel that the data lacks is still the traveler's hotel, at the best position that there is for it. */
function ownHotel(what: What, wish: Listed<StayWish>, stay: number, terms: Terms): Hotel {
  const { city } = terms.ground.stays[stay] as Stay;
  const { near, tier = "mid" } = terms.lodging[stay] as LodgingTerms;
  const point = what.location ? undefined : (near ?? terms.lookup.meaning(what).point);
  if (!what.location && !wish.near) {
    const where = point ? `at ${point.name}` : `in the centre of ${city.name}`;
    const why = what.name.startsWith("Your ") ? "You did not say where it is" : "It is not in the data";
    terms.caveat(wish, `${why}, so the days start and end ${where}. Name its district to have them timed better.`);
  }
  return Hotel.parse({
    id: ownId(what.name),
    name: what.name,
    address: what.address,
    location: what.location ?? point?.location ?? city.location,
    tier,
    nightly: { amount: city.costs.nightly[tier], currency: city.costs.currency },
    rate: "estimate",
    source: "traveler",
    unconfirmed: what.location ? ["price"] : ["location", "price"],
  });
}

function lowerOne(wish: Listed<StayWish>, stay: number, terms: Terms): void {
  const { what, near, tier, not_tier, style, paid, not = [], nightly_below } = wish;
  const lodging = terms.lodging[stay] as LodgingTerms;
  const { choices = [], named = [] } = terms.ground.hotels[stay] ?? {};
  lodging.wishes.push(wish.id);
  if (tier) Object.assign(lodging, { tier, notTier: undefined, nightlyBelow: undefined });
  if (not_tier)
    Object.assign(lodging, { notTier: not_tier, tier: lodging.tier === not_tier ? undefined : lodging.tier });
  if (style) lodging.styles.push(style.toLowerCase());
  if (nightly_below) Object.assign(lodging, { nightlyBelow: nightly_below, tier: undefined });
  for (const hotel of [...choices, ...named.map((each) => each.hotel), ...(lodging.hotel ? [lodging.hotel] : [])])
    if (not.some((other) => isCalled(hotel, other))) lodging.not.add(hotel.id);
  if (lodging.hotel && lodging.not.has(lodging.hotel.id)) Object.assign(lodging, { hotel: undefined, paid: undefined });
  if (near) {
    lodging.near = terms.pointOf(near) ?? lodging.near;
    if (!terms.pointOf(near)) terms.obstacle(wish, `${near.name} is not in the data. Name a sight or a station there.`);
    else if (lodging.hotel?.source === "traveler" && lodging.hotel.unconfirmed.includes("location"))
      lodging.hotel = { ...lodging.hotel, location: lodging.near?.location ?? lodging.hotel.location };
  }
  if (what) lodging.hotel = hotelCalled(what, stay, terms) ?? ownHotel(what, wish, stay, terms);
  if (paid !== undefined) lodging.paid = paid;
}

export const stay: Kind<StayWish> = {
  words: ({ city, what, near, tier, not_tier, style, paid, not, nightly_below }) =>
    phrases(
      what
        ? `stay at ${what.name.replace(/^Your /, "your ")}`
        : `${tier ? TIER_WORDS[tier] : nightly_below ? "a cheaper" : "a"} ${style === "hostel" ? style : "hotel"}`,
      (what || style !== "hostel") && style,
      not_tier && `not ${TIER_WORDS[not_tier]} one`,
      near && `in or near ${near.name}`,
      city && `in ${city}`,
      not?.length && `other than ${listed(not.map(({ name }) => name))}`,
      paid && (what?.name.startsWith("Your ") ? "not counted" : "paid for"),
    ),

  view: ({ what, tier, style }) => ({ hotel: what?.name, hotel_tier: tier, hotel_style: style }),

  names: ({ what, near }) => [what, near],

  settle({ change, ...wish }, { lodging }): StayWish {
    const present = lodging.filter(({ city }) => !wish.city || namesAgree(city, wish.city));
    if (!change || present.length === 0) return wish;
    const not = present.map(({ id, name }) => ({ id, name }));
    const nightly_below = Math.max(...present.map(({ total, nights, rooms }) => total / nights / rooms));
    const tier = present.some((hotel) => hotel.tier === "budget") ? "mid" : "luxury";
    return { ...wish, not, ...(change === "cheaper" && { nightly_below }), ...(change === "nicer" && { tier }) };
  },

  claims: ({ what, near, tier, not_tier, not, nightly_below, check_in }) =>
    check_in
      ? []
      : [
          ...(what || not ? ["hotel"] : []),
          ...(what || near ? ["district"] : []),
          ...(what || tier || not_tier || nightly_below ? ["tier"] : []),
        ],

  lower(wish, terms): void {
    const meant = staysMeant(wish, terms);
    if (meant.length === 0)
      terms.obstacle(wish, `No night of the trip is spent ${wish.city ? `in ${wish.city}` : "away"}.`);
    for (const index of meant) lowerOne(wish, index, terms);
  },
};
