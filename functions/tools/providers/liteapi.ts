import * as z from "zod";
import type { City } from "../../../shared/trip/city.ts";
import { daysBetween } from "../../../shared/trip/clock.ts";
import { LatLng } from "../../../shared/trip/geo.ts";
import { Money, roundMoney } from "../../../shared/trip/money.ts";
import type { Source } from "../../../shared/trip/notice.ts";
import type { ToolContext } from "../context.ts";
import { ServiceError } from "../http/service-error.ts";

export const LITEAPI: Source = {
  name: "LiteAPI",
  attribution: "Hotel rates by LiteAPI",
  url: "https://liteapi.travel",
};
const NO_AVAILABILITY = 2001;
const QUARTER_HOUR = 900;

export interface HotelRate {
  id: string;
  name: string;
  location?: LatLng;
  stars?: number;
  /** Out of five. */
  rating: number | null;
  nightly: Money;
  test: boolean;
}

const Tax = z.object({ included: z.boolean(), amount: z.number(), currency: z.string() });
const Room = z.object({
  // An array in the maker's schema, and an object in its examples.
  offerRetailRate: Money.or(z.tuple([Money], Money).transform(([first]) => first)),
  rates: z.array(z.object({ retailRate: z.object({ taxesAndFees: z.array(Tax).nullish() }) })).default([]),
});
const Details = z.looseObject({
  id: z.string(),
  name: z.string(),
  rating: z.number().nullish(),
  stars: z.number().nullish(),
});
const Reply = z
  .object({
    data: z.array(z.object({ hotelId: z.string(), roomTypes: z.array(Room) })).default([]),
    hotels: z.array(Details).default([]),
    sandbox: z.boolean().default(false),
    error: z.object({ code: z.number() }).optional(),
  })
  .prefault({});

/** With the taxes and fees that are paid at the hotel. */
function totalOf({ offerRetailRate: { amount, currency }, rates }: z.infer<typeof Room>): Money {
  const onTop = rates
    .flatMap((rate) => rate.retailRate.taxesAndFees ?? [])
    .filter((tax) => !tax.included && tax.currency === currency);
  return { amount: onTop.reduce((sum, tax) => sum + tax.amount, amount), currency };
}

function ratesOf(reply: z.infer<typeof Reply>, nights: number): HotelRate[] {
  return reply.data.flatMap(({ hotelId, roomTypes }) => {
    const hotel = reply.hotels.find(({ id }) => id === hotelId);
    const [cheapest] = roomTypes.map(totalOf).sort((a, b) => a.amount - b.amount);
    if (!hotel || !cheapest) return [];
    return {
      id: hotelId,
      name: hotel.name,
      location: LatLng.safeParse(hotel).data,
      stars: hotel.stars || undefined,
      rating: hotel.rating ? hotel.rating / 2 : null,
      nightly: { amount: roundMoney(cheapest.amount / nights, cheapest.currency), currency: cheapest.currency },
      test: reply.sandbox,
    };
  });
}

/** The cheapest double room of each hotel in the centre. */
export function hotelRates(city: City, checkin: string, checkout: string, context: ToolContext): Promise<HotelRate[]> {
  const json = {
    checkin,
    checkout,
    currency: city.costs.currency,
    guestNationality: process.env.TRIP_NATIONALITY || "US",
    occupancies: [{ adults: 2 }],
    ...city.location,
    radius: 4_000,
    limit: 200,
    maxRatesPerHotel: 1,
    includeHotelData: true,
    timeout: 8,
  };
  return context.cached(`liteapi:${JSON.stringify(json)}`, QUARTER_HOUR, async () => {
    const headers = { "x-api-key": (await context.key("liteapi")) ?? "" };
    const reply = await context.request("liteapi", { path: "/v3.0/hotels/rates", headers, json, schema: Reply });
    if (reply.error && reply.error.code !== NO_AVAILABILITY) {
      throw new ServiceError("liteapi", `error ${reply.error.code}`);
    }
    return ratesOf(reply, daysBetween(checkin, checkout));
  });
}
