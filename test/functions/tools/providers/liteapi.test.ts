import { afterAll, expect, test, vi } from "vitest";
import { guideOf } from "../../../../functions/tools/guides/guides.ts";
import { hotelRates } from "../../../../functions/tools/providers/liteapi.ts";
import { serviceServer } from "../../../support/service-server.ts";
import { freshContext } from "../../../support/tool-context.ts";

const server = await serviceServer();
afterAll(() => server.close());
const TOTAL = { amount: 300, currency: "EUR" };

test.each([
  ["an object", TOTAL],
  ["a list", [TOTAL]],
])("a rate that comes as %s is read", async (_, offerRetailRate) => {
  vi.stubEnv("LITEAPI_API_KEY", "dummy-key");
  const body = { data: [{ hotelId: "a", roomTypes: [{ offerRetailRate }] }], hotels: [{ id: "a", name: "Inn" }] };
  server.answers.liteapi = () => ({ body });
  const rates = await hotelRates(
    guideOf("milan").city,
    "2027-05-10",
    "2027-05-12",
    await freshContext({ online: true }),
  );
  expect(rates).toMatchObject([{ name: "Inn", nightly: { amount: 150, currency: "EUR" } }]);
});
