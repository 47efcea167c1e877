import { afterEach, describe, expect, test, vi } from "vitest";
import { flightsSearch } from "../../../../functions/tools/travel/flights.ts";
import { duffelOffer } from "../../../support/made-up-replies.ts";
import { lacks, referenceJson } from "../../../support/reference-data.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";
import { freshContext } from "../../../support/tool-context.ts";

withoutPauses();

const TRIP = {
  origin: "JFK",
  destination: "Milan",
  date: "2027-03-01",
  return_date: "2027-03-08",
  travelers: 2,
  limit: 5,
};

afterEach(() => vi.unstubAllEnvs());

test("with no key a fare is a labelled range with a search link, and no flight is made up", async () => {
  const { offers } = await flightsSearch(TRIP, await freshContext());
  expect(offers).toMatchObject([
    {
      fare: "estimate",
      carrier: null,
      slices: [
        { origin: "JFK", destination: "MXP", departure: null },
        { origin: "MXP", destination: "JFK", date: "2027-03-08" },
      ],
    },
  ]);
  const [{ price, price_range, search_url }] = offers;
  expect(price_range.low.amount).toBeLessThan(price.amount);
  expect(price_range.low.amount + price_range.high.amount).toBe(2 * price.amount);
  expect(new URL(search_url).searchParams.get("q")).toBe("Flights from JFK to MXP on 2027-03-01 through 2027-03-08");
});

test("nobody flies from one airport of a city to another", async () => {
  const result = await flightsSearch({ ...TRIP, origin: "LIN" }, await freshContext());
  expect(result).toMatchObject({ offers: [], assumptions: [expect.stringContaining("too near")] });
});

test("an unknown airport and a return before the start are refused by name", async () => {
  const context = await freshContext();
  await expect(flightsSearch({ ...TRIP, origin: "Qqzzx" }, context)).rejects.toThrow('"Qqzzx"');
  await expect(flightsSearch({ ...TRIP, return_date: "2027-02-01" }, context)).rejects.toThrow("return_date");
});

describe("Duffel", () => {
  const offer = (name, more = {}) => ({
    ...referenceJson(`replies/duffel/${name}.json`),
    expires_at: "2999-01-01T00:00:00Z",
    ...more,
  });

  async function search(list, input = {}) {
    vi.stubEnv("DUFFEL_API_KEY", "dummy");
    const duffel = (request) => (request.method === "POST" ? { body: { data: { id: "orq_1" } } } : list(request));
    const server = await serviceServer({ duffel });
    return { server, ...(await flightsSearch({ ...TRIP, ...input }, await freshContext({ online: true }))) };
  }

  test.skipIf(lacks("replies"))(
    "offers are read over Duffel's pages, priced per person, with test fares marked",
    async () => {
      const { server, offers } = await search(({ url }) =>
        url.searchParams.has("after")
          ? { body: { data: [offer("offer-live")], meta: { after: null } } }
          : { body: { data: [offer("offer-test-mode", { passengers: [{}, {}] })], meta: { after: "next" } } },
      );
      expect(offers).toMatchObject([
        { fare: "test", carrier: "easyJet", price: { amount: 74.49, currency: "GBP" } },
        { fare: "live", slices: [{ origin: "SFO", destination: "BLR", stops: 2, duration_minutes: 2790 }, {}] },
      ]);
      expect(server.requests[0]?.headers).toMatchObject({ authorization: "Bearer dummy", "duffel-version": "v2" });
      expect(server.requests[0]?.url.searchParams.get("return_offers")).toBe("false");
    },
  );

  test("a flight over the date line that lands before it leaves is accepted", async () => {
    const times = { departing_at: "2027-03-01T09:20:00", arriving_at: "2027-03-01T08:50:00" };
    const segments = [{ origin: { iata_code: "SIN" }, destination: { iata_code: "SFO" }, ...times }];
    const { offers } = await search(() => ({
      body: { data: [duffelOffer("Kite Air", "900.00", [], { slices: [{ duration: "PT15H30M", segments }] })] },
    }));
    expect(offers[0]?.slices).toMatchObject([{ arrival: times.arriving_at, duration_minutes: 930, stops: 0 }]);
  });

  const nonstop = duffelOffer("Kite Air", "901.00", ["JFK", "MXP"]);

  test("a fare is for one person, and max_stops leaves out longer journeys", async () => {
    const data = [duffelOffer("Heron Air", "700.00", ["JFK", "LIS", "MXP"]), nonstop];
    const { offers } = await search(() => ({ body: { data } }), { max_stops: 0 });
    expect(offers).toMatchObject([{ carrier: "Kite Air", fare: "live", price: { amount: 450.5, currency: "USD" } }]);
  });

  test.skipIf(lacks("replies")).each([
    ["list-offers-v1", 200, "no_flights_found"],
    ["error", 400, "fares_unavailable"],
  ])("after the recorded %s the estimate serves", async (name, status, code) => {
    const list = () => ({ status, body: referenceJson(`replies/duffel/${name}.json`) });
    expect(await search(list)).toMatchObject({ offers: [{ fare: "estimate" }], warnings: [{ code }] });
  });

  test.each([
    [
      "expired offers",
      () => ({ body: { data: [{ ...nonstop, expires_at: "2020-01-01T00:00:00Z" }] } }),
      "no_flights_found",
    ],
    ["an empty list", () => ({ body: { data: [] } }), "no_flights_found"],
    ["an airline's error", () => ({ status: 400, body: { errors: [{ message: "No." }] } }), "fares_unavailable"],
  ])("after %s the estimate serves, with a warning", async (_, list, code) => {
    expect(await search(list)).toMatchObject({ offers: [{ fare: "estimate" }], warnings: [{ code }] });
  });
});

test.each([
  ["JFK", "LHR", "2027-03-08"],
  ["LHR", "JFK", "2027-03-09"],
  ["LHR", "FCO", "2027-03-09"],
  ["LAX", "SYD", "2027-03-07"],
  ["SYD", "LAX", "2027-03-09"],
])("to land on 9 March, a flight from %s to %s is searched for %s", async (origin, destination, date) => {
  const search = { origin, destination, arrive_on: "2027-03-09", travelers: 1, limit: 1 };
  const { offers } = await flightsSearch(search, await freshContext());
  expect(offers[0].slices[0].date).toBe(date);
  expect(offers[0].search_url).toContain(date);
});

test("the link for a trip that ends in another city searches both flights", async () => {
  const { offers } = await flightsSearch({ ...TRIP, return_from: "FCO" }, await freshContext());
  expect(offers[0].search_url).toContain("/JFK-MXP/2027-03-01/FCO-JFK/2027-03-08");
});
