import type { TravelWishes } from "../../shared/agent/specialist-schemas.ts";
import { type Brief, plannedStays } from "../../shared/planning/brief.ts";
import type { LogisticsReport } from "../../shared/planning/research.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import { datesOf } from "../../shared/tools/stay-dates.ts";
import { tripFlights } from "../../shared/tools/trip-flights.ts";
import type { Stay } from "../../shared/trip/city.ts";
import { addDays } from "../../shared/trip/clock.ts";
import { keyOf } from "../../shared/trip/facts.ts";
import type { Flights } from "../../shared/trip/findings.ts";
import { formatMoney, type Money } from "../../shared/trip/money.ts";
import { mergeNotices, type Notices, type Warning } from "../../shared/trip/notice.ts";
import type { Hotel } from "../../shared/trip/place.ts";
import { TIERS } from "../../shared/trip/vocabulary.ts";
import { counted } from "../../shared/trip/wording.ts";

type StayHotels = LogisticsReport["hotels"][number] & { notices?: Notices };

const MOST_OF_A_TIER = 12;

/** Days are timed from the hotel, so one whose position is unknown is offered only for want of any other. */
function leading(hotels: Hotel[]): Hotel[] {
  const placed = hotels.filter(({ source, unconfirmed }) => source !== "LiteAPI" || !unconfirmed.includes("location"));
  return (placed.length > 0 ? placed : hotels).slice(0, MOST_OF_A_TIER);
}

async function hotelsFor(stay: Stay, names: string[], tools: Tools): Promise<StayHotels> {
  if (stay.nights === 0 || stay.open) return { named: null, by_name: [], choices: [] };
  const check_in = datesOf(stay).start_date;
  const search = { city: stay.city.id, check_in, check_out: addDays(check_in, stay.nights), limit: 100 };
  const [all, ...named] = await Promise.all([
    tools.call("hotels_search", search),
    ...names.map((name) => tools.call("hotels_search", { ...search, name, limit: 1 })),
  ]);
  const tiers = await Promise.all(
    TIERS.map(async (tier) => {
      const listed = all.hotels.filter((hotel) => hotel.tier === tier);
      if (listed.length > 0 || !all.next_cursor) return listed;
      return (await tools.call("hotels_search", { ...search, tier })).hotels;
    }),
  );
  const by_name = names.flatMap((key, index) => named[index]?.hotels.map((hotel) => ({ key, hotel })) ?? []);
  return { named: by_name.at(-1)?.hotel ?? null, by_name, choices: tiers.flatMap(leading), notices: mergeNotices(all) };
}

function hotelWarnings(found: StayHotels[], name: string | null): Warning[] {
  const warnings: Warning[] = [];
  if (name && found.some(({ notices }) => notices) && !found.some(({ named }) => named)) {
    warnings.push({ code: "hotel_not_found", message: `No hotel called "${name}" was found, so another stands in.` });
  }
  if (found.some(({ choices }) => choices.some(({ rate }) => rate === "test"))) {
    warnings.push({ code: "test_rates", message: "Some hotel rates come from a test key, and cannot be booked." });
  }
  return warnings;
}

/** What a trip's wishes ask of logistics. No flight is priced for someone who comes or goes another way. */
export function logisticsFor(
  { stays, request, wishes }: Pick<Brief, "stays" | "request" | "wishes">,
  tools: Tools,
): Promise<LogisticsReport> {
  const modeOf = (leg: "in" | "out"): string | undefined =>
    wishes.flatMap((wish) => (wish.kind === "journey" && [leg, "both"].includes(wish.leg) && wish.mode) || []).at(-1);
  const isOverland = (modeOf("in") ?? modeOf("out") ?? "flight") !== "flight";
  const isPassing = request.days === 1 && modeOf("in") !== undefined && modeOf("out") !== undefined;
  const isExcluded = wishes.some((wish) => wish.kind === "money" && wish.excludes?.includes("flights"));
  const names = wishes.flatMap((wish) =>
    wish.kind === "stay" ? [...(wish.what ? [wish.what] : []), ...(wish.not ?? [])] : [],
  );
  const needsFlights = !isOverland && !isPassing && !(isExcluded && !request.origin);
  return findLogistics(stays, { ...request, hotel: null }, tools, [...new Set(names.map(keyOf))], needsFlights);
}

export async function findLogistics(
  stays: Stay[],
  wishes: TravelWishes,
  tools: Tools,
  names: string[] = wishes.hotel ? [wishes.hotel] : [],
  needsFlights = true,
): Promise<LogisticsReport> {
  // One after the other, since each call takes one of the few Lambdas that a new account may run at once.
  const { flights, ...aboutFlights } = needsFlights
    ? await tripFlights(plannedStays(stays), wishes, tools)
    : { flights: null };
  const found = await Promise.all(stays.map((stay) => hotelsFor(stay, names, tools)));
  const warnings = hotelWarnings(found, wishes.hotel);
  return {
    ...mergeNotices(aboutFlights, ...found.map(({ notices }) => notices), { warnings }),
    flights,
    hotels: found.map(({ notices: _, ...hotels }) => hotels),
  };
}

function flightsSummary(flights: Flights | null): string {
  const [offer] = flights?.offers ?? [];
  if (!flights || !offer) return flights?.booked ? "Flights are booked" : "No flights";
  const said = ({ amount, currency }: Money): string => formatMoney(amount, currency);
  const range = offer.price_range;
  const fare = range ? `an estimated ${said(range.low)} to ${said(range.high)}` : said(offer.price);
  return `Flights from ${flights.origin} at ${fare} each`;
}

export function logisticsSummary({ flights, hotels }: LogisticsReport): string {
  const count = hotels.reduce((sum, { choices }) => sum + choices.length, 0);
  return `${flightsSummary(flights)}; ${counted(count, "hotel")} to choose from.`;
}
