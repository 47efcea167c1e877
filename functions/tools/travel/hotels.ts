import type { ToolInput } from "../../../shared/tools/catalog.ts";
import type { City } from "../../../shared/trip/city.ts";
import { addDays } from "../../../shared/trip/clock.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { distanceKm } from "../../../shared/trip/geo.ts";
import { convert, type Money } from "../../../shared/trip/money.ts";
import { mergeNotices, type Notices } from "../../../shared/trip/notice.ts";
import type { Hotel } from "../../../shared/trip/place.ts";
import type { Tier } from "../../../shared/trip/vocabulary.ts";
import { loadCatalog, resolveCity } from "../catalog/catalog.ts";
import { findByIdOrName, findByName } from "../catalog/names/name-index.ts";
import { canAsk, type Handler, type ToolContext } from "../context.ts";
import { unlessDown } from "../fallback.ts";
import { page } from "../paging.ts";
import { type HotelRate, hotelRates, LITEAPI } from "../providers/liteapi.ts";
import { exchangeRates } from "./rates.ts";

const FALLBACK = { code: "hotel_rates_unavailable", instead: "Hotel prices are estimates." };
const SAME_HOTEL_KM = 0.3;

/** By stars, or else by which of the city's usual prices is nearest. */
function tierOf({ stars, nightly }: HotelRate, { costs }: City): Tier {
  if (stars) return stars >= 5 ? "luxury" : stars >= 3 ? "mid" : "budget";
  const { budget, mid, luxury } = costs.nightly;
  if (nightly.amount < Math.sqrt(budget * mid)) return "budget";
  return nightly.amount < Math.sqrt(mid * luxury) ? "mid" : "luxury";
}

function quotedHotel(quote: HotelRate, known: Hotel[], city: City): Hotel {
  const { name, location, nightly, rating } = quote;
  const priced = { nightly, rating, rate: quote.test ? "test" : "live" } as const;
  const near = known.filter((hotel) => !location || distanceKm(hotel.location, location) < SAME_HOTEL_KM);
  const same = findByName(near, name, city, false);
  if (same) {
    const provenance = { ...same.provenance, price: { source: LITEAPI.name } };
    return { ...same, ...priced, provenance, unconfirmed: same.unconfirmed.filter((fact) => fact !== "price") };
  }
  return {
    ...priced,
    id: `liteapi:${quote.id}`,
    name,
    local_name: null,
    location: location ?? city.location,
    unconfirmed: location ? [] : ["location"],
    summary: "",
    source: LITEAPI.name,
    tier: tierOf(quote, city),
    styles: [],
  };
}

async function quotesFor(
  city: City,
  { check_in, check_out }: ToolInput<"hotels_search">,
  notices: Notices,
  context: ToolContext,
): Promise<HotelRate[]> {
  if (!check_in || !(await canAsk("liteapi", context))) return [];
  const asked = hotelRates(city, check_in, check_out ?? addDays(check_in, 1), context);
  const quotes = await unlessDown(asked, notices.warnings, FALLBACK);
  if (quotes?.length === 0) {
    const message = `LiteAPI has no free room in ${city.name} from ${check_in}. ${FALLBACK.instead}`;
    notices.warnings.push({ code: "no_rooms_found", message });
  }
  if (quotes?.length) notices.sources.push(LITEAPI);
  return quotes ?? [];
}

async function withinCap(hotels: Hotel[], cap: Money, context: ToolContext): Promise<Hotel[]> {
  const from = hotels.map(({ nightly }) => nightly.currency);
  const { rates } = await exchangeRates({ from, to: cap.currency }, context);
  return hotels.filter(({ nightly, wish }) => wish || convert(nightly, cap.currency, rates) <= cap.amount);
}

/** The traveler's own hotel first, then a known free room, then a hotel that a guide describes, then the nearest to the centre. */
function ranked(hotels: Hotel[], city: City): Hotel[] {
  const rank = (hotel: Hotel): number =>
    (hotel.wish ? 0 : 10_000) +
    (hotel.rate === "estimate" ? 1_000 : 0) +
    (hotel.summary ? 0 : 100) +
    distanceKm(hotel.location, city.location);
  return hotels
    .map((hotel) => ({ hotel, rank: rank(hotel) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ hotel }) => hotel);
}

export const hotelsSearch: Handler<"hotels_search"> = async (input, context) => {
  if (input.check_in && input.check_out && input.check_out <= input.check_in) {
    throw new TripError("invalid_request", "check_out must be after check_in.");
  }
  const { city, assumptions } = await resolveCity(input.city, context);
  const notices = mergeNotices({ assumptions });
  const [catalog, quotes] = await Promise.all([loadCatalog(city, context), quotesFor(city, input, notices, context)]);
  const quoted = quotes.map((quote) => quotedHotel(quote, catalog.hotels, city));
  let hotels = [...new Map([...catalog.hotels, ...quoted].map((hotel) => [hotel.id, hotel])).values()];
  if (input.name) hotels = [findByIdOrName(hotels, input.name, city) ?? []].flat();
  if (input.tier) hotels = hotels.filter(({ tier, wish }) => wish || tier === input.tier);
  if (input.max_nightly) hotels = await withinCap(hotels, input.max_nightly, context);
  const { items, next_cursor } = page(ranked(hotels, city), input);
  return { ...mergeNotices(notices, { sources: catalog.notices.sources }), hotels: items, next_cursor };
};
