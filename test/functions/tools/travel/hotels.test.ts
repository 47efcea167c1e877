import { afterEach, describe, expect, test, vi } from "vitest";
import { hotelsSearch } from "../../../../functions/tools/travel/hotels.ts";
import { lacks, referenceJson } from "../../../support/reference-data.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";
import { freshContext } from "../../../support/tool-context.ts";

withoutPauses();

const STAY = { city: "Milan", check_in: "2027-03-01", check_out: "2027-03-03", limit: 100 };
const offline = async (more = {}) => (await hotelsSearch({ ...STAY, ...more }, await freshContext())).hotels;

afterEach(() => vi.unstubAllEnvs());

test("with no key the guide's hotels serve, by tier or name, at prices marked as estimates", async () => {
  const all = await offline();
  expect(new Set(all.map(({ rate }) => rate))).toEqual(new Set(["estimate"]));
  expect(new Set((await offline({ tier: "luxury" })).map(({ tier }) => tier))).toEqual(new Set(["luxury"]));
  expect(await offline({ name: all[2]!.name.toUpperCase() })).toEqual([all[2]]);
  expect(await offline({ name: "Sacred Canyon Lodge" })).toEqual([]);
});

test("a nightly cap in another currency is converted", async () => {
  const capped = await offline({ max_nightly: { amount: 36_000, currency: "JPY" } });
  expect(capped.length).toBeGreaterThan(0);
  expect(capped).toEqual((await offline()).filter(({ nightly }) => nightly.amount < 199));
});

describe("LiteAPI", () => {
  const recorded = (name) => referenceJson(`replies/liteapi/${name}.json`);

  async function search(reply) {
    vi.stubEnv("LITEAPI_API_KEY", "dummy");
    await serviceServer({ liteapi: () => reply });
    return hotelsSearch(STAY, await freshContext({ online: true }));
  }

  test.skipIf(lacks("replies"))(
    "a rate is by the night with the fees paid at the hotel, and a sandbox's is marked",
    async () => {
      const { hotels } = await search({ body: recorded("rates") });
      expect(hotels[0]).toMatchObject({ name: "Hotel Example NYC", rate: "test", unconfirmed: ["location"] });
      expect(hotels[0]!.nightly.amount).toBeCloseTo((163.66 + 43.61) / 2, 1);
    },
  );

  test("a hotel of the guide takes the live price, and is listed once", async () => {
    const [known] = await offline();
    const data = [{ hotelId: "a", roomTypes: [{ offerRetailRate: { amount: 300, currency: "EUR" } }] }];
    const { hotels } = await search({ body: { data, hotels: [{ id: "a", name: known!.name }] } });
    expect(hotels.filter(({ name }) => name === known!.name)).toMatchObject([
      { rate: "live", location: known!.location },
    ]);
  });

  test.skipIf(lacks("replies")).each([
    ["no-availability", "no_rooms_found"],
    ["error-400", "hotel_rates_unavailable"],
  ])("the recorded %s inside a 200 gives %s", async (name, code) => {
    expect(await search({ body: recorded(name) })).toMatchObject({ warnings: [{ code }] });
  });

  test.each([
    ["an empty 204", { status: 204 }, "no_rooms_found"],
    ["no availability inside a 200", { body: { error: { code: 2001 } } }, "no_rooms_found"],
    ["an error inside a 200", { body: { error: { code: 4002 } } }, "hotel_rates_unavailable"],
    ["a 400", { status: 400, body: { error: { code: 4002 } } }, "hotel_rates_unavailable"],
  ])("after %s the guide's hotels serve, with a warning", async (_, reply, code) => {
    expect(await search(reply)).toMatchObject({ hotels: await offline(), warnings: [{ code }] });
  });
});
