import fc from "fast-check";
import { expect, test } from "vitest";
import { readPrice } from "../../../../functions/tools/catalog/listings/prose-price.ts";
import { lacks, referenceText } from "../../../support/reference-data.ts";

test.each([
  ["€8; concessions €5", { low: 8, high: 8, currency: "EUR" }],
  ["£11.25 adult, £4.10 child", { high: 11.25, currency: "GBP", child: 4.1 }],
  ["Children €2, adults 6,50 €", { high: 6.5, currency: "EUR", child: 2 }],
  ["¥1,300", { high: 1300, currency: undefined }],
  ["Mains R$41-63", { low: 41, high: 63, currency: "BRL" }],
  ["₹45, ₹650 for foreigners", { high: 650, currency: "INR" }],
  ["13 CHF", { high: 13, currency: "CHF" }],
  ["Free entry", { high: 0 }],
])("%s is read", (prose, price) => {
  expect(readPrice(prose)).toMatchObject(price);
});

test.each(["Free on Sundays", "Free (under 18)", "Parking €3", "€90 (per group)", "varies", "120 m tall"])(
  "%s is not an adult's price",
  (prose) => {
    expect(readPrice(prose)).toBeUndefined();
  },
);

test("any text gives a finite range or nothing", () => {
  const word = fc.constantFrom(..."€ $ 1 2,50 1.000 - , ; ( ) adult child free EUR /".split(" "), " ");
  const jumble = fc.array(word, { maxLength: 10 }).map((words) => words.join(""));
  fc.assert(
    fc.property(fc.oneof(jumble, fc.string({ unit: "binary" })), (text) => {
      const { low, high } = readPrice(text) ?? { low: 0, high: 0 };
      return low >= 0 && high >= low && Number.isFinite(high);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.skipIf(lacks("wikivoyage"))("over three quarters of Wikivoyage's prices are read", () => {
  const lines = referenceText("wikivoyage/price.txt").split("\n").filter(Boolean);
  expect(lines.filter((line) => readPrice(line)).length / lines.length).toBeGreaterThan(0.78);
});
