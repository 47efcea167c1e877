import type { City, Stay } from "../trip/city.ts";
import { addDays } from "../trip/clock.ts";
import { distanceKm, type NamedPoint } from "../trip/geo.ts";
import { convert, type ExchangeRate, roundMoney } from "../trip/money.ts";
import { Hotel, type Place } from "../trip/place.ts";
import type { Lodging } from "../trip/plan.ts";
import type { TripRequest } from "../trip/trip-request.ts";
import { TIERS } from "../trip/vocabulary.ts";
import type { LodgingTerms } from "../wishes/terms.ts";

export interface LodgingQuestion {
  stay: Stay;
  hotels: Hotel[];
  /** Best first. */
  sights: Pick<Place, "location" | "access">[];
  terms: Partial<LodgingTerms>;
  /** Of the plan before, or of the idea that was chosen. */
  keep?: string[];
  stepFree?: boolean;
  /** Their budget leaves out the bed, and is small beside the price of a mid-range one. */
  thrifty?: boolean;
}

const LEADING_SIGHTS = 8;
const NEAR_KM = 1;
/** What a wish is worth, as kilometres nearer to the leading sights. */
const KM = { wished: 40, kept: 20, tier: 4, style: 3, accessible: 2, unnamed: 6, unnamedNear: 3.5 };
const UNNAMED = "estimate";

function unnamedHotels(city: City, near?: NamedPoint): Hotel[] {
  return TIERS.map((tier) =>
    Hotel.parse({
      id: `${city.id}:${near ? `near-${near.name}` : "central"}-${tier}`,
      name: near ? `a hotel near ${near.name}` : `a hotel in central ${city.name}`,
      location: (near ?? city).location,
      tier,
      nightly: { amount: city.costs.nightly[tier], currency: city.costs.currency },
      rate: "estimate",
      source: UNNAMED,
      unconfirmed: ["location", "price"],
    }),
  );
}

const isNear = (hotel: Hotel, near: NamedPoint): boolean =>
  hotel.district === near.name || distanceKm(hotel.location, near.location) <= NEAR_KM;

function hotelsOf({ hotels, stay, terms: { hotel, near, not }, stepFree }: LodgingQuestion): Hotel[] {
  if (hotel) return [hotel];
  const possible = hotels.filter(
    (each) => !not?.has(each.id) && !(stepFree && each.wheelchair === "no") && (!near || isNear(each, near)),
  );
  const unnamed = near || possible.length === 0 ? unnamedHotels(stay.city, near) : [];
  return [...possible, ...unnamed.filter(({ id }) => !not?.has(id))];
}

function meanKm(hotel: Hotel, sights: LodgingQuestion["sights"]): number {
  const leading = sights.filter(({ access }) => !access).slice(0, LEADING_SIGHTS);
  return (
    leading.reduce((km, sight) => km + distanceKm(hotel.location, sight.location), 0) / Math.max(1, leading.length)
  );
}

function drawback(
  hotel: Lodging,
  { sights, terms, keep = [], stepFree, thrifty }: LodgingQuestion,
  request: TripRequest,
): number {
  const { tier, notTier, styles = [], nightlyBelow = Infinity } = terms;
  const { children, interests } = request;
  const spending = request.spending ?? (thrifty || styles.includes("hostel") ? "budget" : "mid");
  const words = [...hotel.styles, hotel.name, hotel.summary].join(" ").toLowerCase();
  const unmet = [
    tier !== undefined && hotel.tier !== tier,
    hotel.tier === notTier,
    children > 0 && /party/i.test(hotel.name),
    hotel.total / hotel.nights / hotel.rooms >= nightlyBelow,
    ...styles.map((style) => !words.includes(style)),
  ];
  const liked = [children > 0 && "family", interests.includes("beach") && "beach"];
  const isDormitory = hotel.styles.includes("hostel") && !styles.includes("hostel");
  return (
    meanKm(hotel, sights) +
    KM.wished * unmet.filter(Boolean).length +
    KM.tier * Math.abs(TIERS.indexOf(hotel.tier) - TIERS.indexOf(tier ?? spending)) +
    KM.style * (Number(isDormitory) - hotel.styles.filter((style) => liked.includes(style)).length) +
    (terms.near ? KM.unnamedNear : KM.unnamed) * Number(hotel.source === UNNAMED) -
    KM.kept * Number(keep.includes(hotel.id)) -
    KM.accessible * Number(stepFree === true && hotel.wheelchair === "yes")
  );
}

function reasonFor(hotel: Hotel, { terms, sights }: LodgingQuestion): string {
  if (terms.hotel) return "You named it.";
  if (hotel.source === UNNAMED)
    return "No fitting hotel is known here, so the days start from this point, at a usual price.";
  return `It lies ${meanKm(hotel, sights).toFixed(1)} km from your leading sights, on average.`;
}

/** Every hotel that the stay could use, priced, the most suitable first. */
export function lodgingChoices(question: LodgingQuestion, request: TripRequest, rates: ExchangeRate[]): Lodging[] {
  const {
    stay: { city, dates, nights },
    terms,
  } = question;
  const { currency, rooms, travelers, children } = request;
  const check_in = dates[0] as string;
  const taxed = {
    amount: (city.costs.tourist_tax ?? 0) * (travelers - children) * nights,
    currency: city.costs.currency,
  };
  const tax = terms.paid ? 0 : convert(taxed, currency, rates);
  const priced = hotelsOf(question).map(
    (hotel): Lodging => ({
      ...hotel,
      access: hotel.access && {
        ...hotel.access,
        fare: { amount: convert(hotel.access.fare, currency, rates), currency },
      },
      city: city.name,
      check_in,
      check_out: addDays(check_in, nights),
      nights,
      rooms,
      total: terms.paid ? 0 : roundMoney(convert(hotel.nightly, currency, rates) * rooms * nights + tax, currency),
      tax: tax || undefined,
      synthetic: hotel.source === UNNAMED || (hotel.source === "traveler" && hotel.unconfirmed.includes("location")),
      reason: reasonFor(hotel, question),
    }),
  );
  return priced.sort((a, b) => drawback(a, question, request) - drawback(b, question, request));
}

const cheapest = (choices: Lodging[]): Lodging =>
  choices.reduce((least, choice) => (choice.total < least.total ? choice : least));

/** Each stay may go over its cheapest hotel by its share of what is spare, and never over the cap for a room and night. */
export function pickLodging(choices: Lodging[][], allowance: number, nightlyCap = Infinity): Lodging[] {
  let spare = choices.reduce((left, each) => left - cheapest(each).total, allowance);
  let nightsLeft = choices.reduce((nights, each) => nights + cheapest(each).nights, 0);
  return choices.map((each) => {
    const { total, nights, rooms, tax = 0 } = cheapest(each);
    const most = Math.min(total + (spare * nights) / nightsLeft, nightlyCap * nights * rooms + tax);
    const picked = each.find((choice) => choice.total <= most + 0.005) ?? cheapest(each);
    spare -= picked.total - total;
    nightsLeft -= nights;
    return picked;
  });
}
