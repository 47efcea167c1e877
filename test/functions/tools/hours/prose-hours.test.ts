import fc from "fast-check";
import { expect, test } from "vitest";
import { calendarsOf } from "../../../../functions/tools/hours/calendar.ts";
import { readHours } from "../../../../functions/tools/hours/prose-hours.ts";
import { lacks, referenceText } from "../../../support/reference-data.ts";

const ROME = {
  country_code: "IT",
  time_zone: "Europe/Rome",
  regions: [],
  location: { latitude: 41.9, longitude: 12.5 },
};

test.each([
  ["Tu-Su 10AM-5PM (last admittance 16:00)", "Tu-Su 10:00-17:00", 60],
  ["daily 11-3pm and 6-9:45pm", "Mo-Su 11:00-15:00,18:00-21:45"],
  ["W-M 9.15-18.15, F until 21:45", "Mo,We,Th,Sa,Su 09:15-18:15; Fr 09:15-21:45"],
  ["M-Sa noon-14:10, F Sa 19:10-midnight", "Mo-Th 12:00-14:10; Fr,Sa 12:00-14:10,19:10-24:00"],
  ["May-Aug: daily 08:10-19:10; Sep-Apr: Sa Su 10:10-15:10", "May-Aug Mo-Su 08:10-19:10; Sep-Apr Sa,Su 10:10-15:10"],
  ["10:05-17:05, closed Tuesdays and 24-26 Dec", "Mo-Su 10:05-17:05; Tu off; Dec 24-Dec 26 off"],
  ["W-Su 09:05-18:05, closed M, last entry 17:05 every day", "We-Su 09:05-18:05; Mo off", 60],
  ["Open 24 hours", "24/7"],
])("%s is read", (prose, rule, lastAdmissionMinutes) => {
  expect(readHours(prose)).toEqual({ rule, lastAdmissionMinutes });
});

test.each([
  "9-5",
  "Summer 08:00-20:00",
  "M-F 10:00-16:00 by appointment",
  "19:00-late",
  "W-Su 10:00-16:00, closed M except holidays",
  "M-F 07:00-19:00 (Jun-Aug 07:00-21:00), Su 12:00-16:00",
  "18:15-11:00",
  "25:00-26:00",
])("%s is in doubt, and so unknown", (prose) => {
  expect(readHours(prose)).toBeUndefined();
});

test("whatever is read from a jumble is a rule that can be evaluated", async () => {
  const word = fc.constantFrom(
    ..."M Tu-Su daily closed , ; ( ) Apr-Oct Dec 25 holidays 9AM-5PM 18:00-02:00 until 21:00 and".split(" "),
  );
  const jumbles = fc
    .sample(fc.array(word, { maxLength: 9 }), { seed: 1, numRuns: 3000 })
    .map((words) => words.join(" "));
  const rules = [...jumbles, ...fc.sample(fc.string({ unit: "binary" }), { seed: 1, numRuns: 300 })].flatMap(
    (text) => readHours(text)?.rule ?? [],
  );
  expect(rules.length).toBeGreaterThan(50);
  const calendars = await calendarsOf(rules, ["2027-05-04"], ROME);
  expect([...calendars].filter(([, calendar]) => !calendar["2027-05-04"])).toEqual([]);
});

test.skipIf(lacks("wikivoyage"))(
  "85% of Wikivoyage's hours are read, into rules that can be evaluated",
  async () => {
    const lines = referenceText("wikivoyage/hours.txt").split("\n").filter(Boolean);
    const rules = lines.flatMap((line) => readHours(line)?.rule ?? []);
    expect(rules.length / lines.length).toBeGreaterThanOrEqual(0.85);
    const calendars = await calendarsOf(rules, ["2027-05-04"], ROME);
    expect([...calendars].filter(([, calendar]) => !calendar["2027-05-04"])).toEqual([]);
  },
  60_000,
);
