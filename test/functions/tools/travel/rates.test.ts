import currencies from "country-to-currency";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { guideCities } from "../../../../functions/tools/guides/guides.ts";
import { exchangeRates } from "../../../../functions/tools/travel/rates.ts";
import { lacks, referenceJson, referenceText } from "../../../support/reference-data.ts";
import { serviceServer } from "../../../support/service-server.ts";
import { freshContext } from "../../../support/tool-context.ts";

test("offline, every guide's currency has a dated rate that is labelled approximate", async () => {
  const from = [...new Set(guideCities().map(({ currency }) => currency))];
  const { rates } = await exchangeRates({ from, to: "CHF" }, await freshContext());
  expect(rates).toMatchObject(from.map((code) => ({ from: code, date: "2026-01-01", source: "approximate table" })));
});

test("an unknown currency is refused by name", async () => {
  await expect(exchangeRates({ from: ["EUR"], to: "XYZ" }, await freshContext())).rejects.toThrow("EUR to XYZ");
});

test("when Frankfurter is down the table serves, with a warning", async () => {
  await serviceServer({ frankfurter: () => ({ status: 422, body: { message: "invalid" } }) });
  expect(await exchangeRates({ from: ["JPY"], to: "USD" }, await freshContext({ online: true }))).toMatchObject({
    rates: [{ source: "approximate table" }],
    warnings: [{ code: "rates_unavailable" }],
  });
});

test("a rate from Frankfurter is dated and credited", async () => {
  await serviceServer({
    frankfurter: () => ({ body: [{ date: "2027-01-08", base: "EUR", quote: "USD", rate: 1.25 }] }),
  });
  expect(await exchangeRates({ from: ["USD"], to: "EUR" }, await freshContext({ online: true }))).toMatchObject({
    rates: [{ rate: 0.8, date: "2027-01-08", source: "Frankfurter" }],
  });
});

describe.skipIf(lacks("replies") || lacks("ecb-rates.csv"))("against outside data", () => {
  test("Frankfurter's rates are crossed through the euro, and the table fills its gaps", async () => {
    await serviceServer({ frankfurter: () => ({ body: referenceJson("replies/frankfurter/v2-rates.json") }) });
    const { rates } = await exchangeRates(
      { from: ["GBP", "JPY", "USD"], to: "USD" },
      await freshContext({ online: true }),
    );
    expect(rates).toMatchObject([
      { from: "GBP", rate: expect.closeTo(1.089 / 0.8623, 4), date: "2024-01-15", source: "Frankfurter" },
      { from: "JPY", source: "approximate table" },
    ]);
  });

  test("the table is within 10% of each of the ECB's rates", async () => {
    const [published] = parse(referenceText("ecb-rates.csv"), { columns: true });
    const from = Object.keys(published).filter((code) => Number(published[code]) > 0);
    const { rates } = await exchangeRates({ from, to: "EUR" }, await freshContext());
    const errors = rates.map((rate) => Math.abs(rate.rate * published[rate.from] - 1)).sort((a, b) => a - b);
    console.info(`${errors.length} currencies: median error ${errors[errors.length >> 1]}, worst ${errors.at(-1)}`);
    expect(errors.length).toBeGreaterThan(25);
    expect(errors.at(-1)).toBeLessThan(0.1);
  });
});

test("every country's currency has a rate, so that no town is refused for lack of one", async () => {
  const from = [...new Set(Object.values(currencies))].filter((code) => code !== "EUR");
  const { rates } = await exchangeRates({ from, to: "EUR" }, await freshContext());
  expect(rates.map((rate) => rate.from)).toEqual(from);
});
