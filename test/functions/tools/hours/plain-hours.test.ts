import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluateRules } from "../../../../functions/tools/hours/calendar.ts";
import { plainHours } from "../../../../functions/tools/hours/plain-hours.ts";
import { datesFrom } from "../../../../shared/trip/clock.ts";
import { runs } from "../../../support/sampled.ts";

const LOCALE = { country_code: "IS", time_zone: "UTC", location: { latitude: 64, longitude: -22 }, regions: [] };
const DATES = [...datesFrom("2027-03-28", 8), ...datesFrom("2027-12-24", 10)];

const dates = [
  "",
  "",
  "",
  "Apr-Oct",
  "Nov-Mar",
  "Mar,Dec",
  "Dec 25",
  "Jan 01,Dec 31",
  "Dec 26-Apr 01",
  "Mar 30-Apr 02",
];
const weekdays = ["", "Mo", "Mo-Fr", "Sa,Su", "Fr-Tu", "Tu,Th-Sa"];
const times = [
  "off",
  "09:00-17:00",
  "12:00-14:30,19:00-23:00",
  "06:00-24:00",
  "18:00-02:00",
  "10:00-15:00,20:00-00:00",
];
const part = fc
  .tuple(...[dates, weekdays, times].map((choices) => fc.constantFrom(...choices)))
  .map((words) => words.filter(Boolean).join(" "));
const rules = fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => parts.join("; "));

test("a plain rule gives what opening_hours gives", async () => {
  const plain = ["24/7", ...fc.sample(rules, { numRuns: runs(400), seed: 1 })]
    .filter(plainHours)
    .filter((rule) => !(rule.includes(";") && rule.includes("-02:00")));
  expect(plain.length).toBeGreaterThan(runs(200));
  for (const rule of plain) {
    const calendar = {};
    await evaluateRules([[rule, calendar]], DATES, LOCALE);
    expect(Object.fromEntries(DATES.map((date) => [date, plainHours(rule)(date)])), rule).toEqual(calendar);
  }
});

test.each(["Mo off", "09:00-17:00; PH off", "sunrise-sunset", "00:00-05:00", "10:00-10:00", "Feb 30 10:00-12:00"])(
  "%s is left to the package",
  (rule) => expect(plainHours(rule)).toBeUndefined(),
);

test.each([
  ["Sa 22:00-04:00; Su off", [22 * 60, 28 * 60]],
  ["Fr 22:00-06:00; Sa 23:59-06:00; Su 12:00-06:00", [24 * 60 - 1, 30 * 60]],
  ["Mo-Sa 18:00-02:00; Su 18:00-23:00", [18 * 60, 26 * 60]],
])("Saturday's night runs past midnight in %s", (rule, span) => {
  expect(plainHours(rule)("2027-03-13")).toEqual([span]);
});
