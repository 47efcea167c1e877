import { describe, expect, it } from "vitest";
import { exportTrip } from "../../shared/export/export-trip.ts";
import { itineraryOf } from "../../shared/export/view/itinerary.ts";
import { AWKWARD, MARKUP, sampleTrip } from "./sample-trip.ts";

const wish = (id, kind, status, summary, rest = {}) => ({ id, kind, status, summary, said: null, note: "", ...rest });
const WISHES = [
  wish("w1", "trip", "kept", "Tokyo", { note: "Tokyo, Japan." }),
  wish("w2", "limit", "not_possible", "A packed pace", { replaced_by: "w7" }),
  wish("w3", "visit", "kept", "Senso-ji", { note: "Monday at 09:30." }),
  wish("w4", "need", "partly", "No shellfish", { said: "allergic to prawns", note: "Ask the kitchen." }),
  wish("w5", "money", "kept", "At most ¥20,000"),
  wish("w6", "visit", "not_possible", "Ghibli Museum", { note: "It is shut on both days. Stay until Wednesday." }),
];
const FORMATS = ["text", "markdown", "html", "ics", "gpx", "kml"];

function tripWith(fields) {
  const trip = sampleTrip();
  return { ...trip, plan: { ...trip.plan, ...fields } };
}
const body = async (format, fields) => (await exportTrip(tripWith(fields), format)).body.replaceAll("\r\n ", "");

describe("the receipt", () => {
  it.each(FORMATS)(
    "opens %s: an answer, what failed and why, what was kept, facts, what was replaced",
    async (format) => {
      const text = await body(format, { wishes: WISHES, answer: "Take the monorail." });
      const places = [
        "Take the monorail.",
        "Not possible: Ghibli Museum",
        "Stay until Wednesday.",
        "Partly: No shellfish",
        "Monday at 09:30.",
        "Tokyo · At most ¥20",
        "Replaced by later wishes: A packed pace",
        "The oldest temple",
      ].map((phrase) => text.indexOf(phrase));
      expect(places).not.toContain(-1);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
    },
  );

  it("quotes the traveler where a wish was not kept", async () => {
    expect(await body("text", { wishes: WISHES })).toContain("You wrote: “allergic to prawns”");
  });

  it("folds a file's many kept rows, and none that failed", async () => {
    const rows = [...Array(9).keys()].map((at) =>
      wish(`f${at}`, "visit", at ? "kept" : "not_possible", `Row ${at}`, { from: "file" }),
    );
    const text = await body("text", { wishes: rows });
    expect(text.match(/Row \d.*/g)).toEqual(["Row 0 (from your file)"]);
    expect(text).toContain("8 entries of your file");
  });

  it.each(FORMATS)("is absent from %s of a plan stored without wishes", async (format) => {
    expect(await body(format, { wishes: undefined, answer: undefined })).not.toMatch(/what you asked for/i);
  });

  it("keeps the traveler's words as text", async () => {
    const wishes = [wish("w1", "other", "not_understood", AWKWARD, { said: AWKWARD, note: AWKWARD })];
    for (const format of ["markdown", "html", "gpx", "kml"]) {
      expect(await body(format, { wishes, answer: AWKWARD })).not.toContain(MARKUP);
    }
  });
});

describe("warnings", () => {
  const shown = (warnings, wishes = []) => {
    const { days, sections } = itineraryOf(tripWith({ warnings, wishes }).plan);
    const ofDays = days.flatMap(({ notes, entries }) => [...notes, ...entries.flatMap((entry) => entry.warnings)]);
    return [...ofDays, ...sections.warnings.items.map(({ text }) => text)].filter((text) => !/holiday/.test(text));
  };
  const hungry = (slot, date, words) => ({ code: "meal", date, message: `No table for ${slot} on ${words}.` });

  it("that are alike are shown once, with the days that they concern", () => {
    const monday = ["lunch", "dinner"].map((slot) => hungry(slot, "2027-04-05", "Monday 5 April"));
    expect(shown(monday)).toHaveLength(2);
    expect(shown([...monday, hungry("lunch", "2027-04-06", "Tuesday 6 April")])).toEqual([
      "No table for lunch on Monday 5 April. The same holds 2 more times, on days 1 and 2.",
    ]);
  });

  it("that are the same name their places", () => {
    const steps = ["temple", "table"].map((place_id) => ({
      code: "a",
      date: "2027-04-05",
      place_id,
      message: "Steps.",
    }));
    expect(shown(steps)).toEqual(["Steps. This concerns Senso-ji and Daikokuya."]);
  });

  it("that the receipt gives are not repeated", () => {
    expect(shown([{ code: "a", message: "Ask the kitchen." }], WISHES)).toEqual([]);
  });
});

it("shows no estimate to the cent, and its budget lines still add up", async () => {
  const { plan } = sampleTrip();
  for (const event of plan.days[0].events) event.cost = 4.45;
  plan.lodging[0].total = 99.99;
  const lines = [10.4, 10.4, 10.4].map((amount) => ({ category: "food", amount, basis: "" }));
  plan.budget = { ...plan.budget, currency: "EUR", total: 31.2, limit: 50, over_by: 0, lines };
  expect(await body("text", plan)).not.toMatch(/€[\d,]+\.\d/);
  const amounts = itineraryOf(plan).sections.budget.items.map(({ amount }) => amount);
  expect(amounts.slice(0, 4)).toEqual(["~€10", "~€11", "~€10", "~€31"]);
});
