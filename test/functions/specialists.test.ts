import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SPECIALISTS } from "../../shared/agent/specialist-schemas.ts";
import { startTestLaptop, type TestLaptop } from "../support/laptop.ts";

const MILAN = { destination: "Milan", start_date: "2027-12-06", days: 3 };

let laptop: TestLaptop;
beforeAll(async () => {
  laptop = await startTestLaptop();
});
afterAll(() => laptop.close());

const ask = async (name, more = {}) => SPECIALISTS[name].output.parse(await laptop.ask(name, { ...MILAN, ...more }));
const codes = ({ warnings }) => warnings.map(({ code }) => code);

test("Weather says that normals are no forecast", async () => {
  const { days, assumptions } = await ask("weather");
  expect(days.map(({ date }) => date)).toEqual(["2027-12-06", "2027-12-07", "2027-12-08"]);
  expect(assumptions).toEqual([expect.stringContaining("not a forecast")]);
});

test("Events lists what is on during the stay, by date", async () => {
  const dates = (await ask("events")).happenings.map(({ date }) => date);
  expect(dates).toEqual(["2027-12-06", "2027-12-06", "2027-12-07"]);
});

describe("Guide", () => {
  test("covers the essentials, and each statement is the words of the passage that it cites", async () => {
    const { statements } = (await ask("guide")).briefing;
    expect(statements.map(({ topic }) => topic)).toEqual(
      expect.arrayContaining(["when_to_go", "getting_around", "customs", "safety", "dishes"]),
    );
    for (const { text, citation } of statements) {
      const { passages } = await laptop.tools.call("kb_search", { query: text, city: "Milan", limit: 1 });
      expect(passages).toMatchObject([{ id: citation.passage_id, text, source: citation.source }]);
    }
  });

  test("adds what suits an interest, and warns of a public holiday", async () => {
    expect(JSON.stringify(await ask("guide"))).not.toContain("Design Week");
    const report = await ask("guide", { interests: ["design"] });
    expect(JSON.stringify(report)).toContain("Design Week");
    expect(report.warnings).toMatchObject([{ code: "public_holiday", date: "2027-12-08" }]);
  });

  test("quotes the traveler's own notes on the city", async () => {
    await laptop.tools.call("kb_ingest", { source: "porto.md", content: "Ring Ana before you come." });
    expect((await ask("guide", { destination: "Porto" })).briefing.statements.at(-1)).toMatchObject({
      text: "Ring Ana before you come.",
      citation: { source: "porto.md" },
    });
  });
});

describe("Logistics", () => {
  test("finds flights both ways and hotels of every tier", async () => {
    const { flights, hotels } = await ask("logistics", { origin: "New York" });
    expect(flights.offers[0].slices).toMatchObject([
      // Overnight, to be there on the first day.
      { origin: "JFK", date: "2027-12-05" },
      { destination: "JFK", date: "2027-12-08" },
    ]);
    expect(new Set(hotels[0].choices.map(({ tier }) => tier))).toEqual(new Set(["budget", "mid", "luxury"]));
  });

  test.each([
    [{}, ["origin_missing"], 0],
    [{ origin: "Qqzzx" }, ["origin_unknown"], 0],
    [{ origin: "Milan" }, [], 1],
    [{ origin: "Paris", avoid_modes: ["flight"] }, [], 1],
    [{ flights_booked: true }, [], 1],
  ])("with %j has no flights, and says why", async (wishes, warned, assumed) => {
    const report = await ask("logistics", wishes);
    expect([report.flights, codes(report), report.assumptions.length]).toEqual([null, warned, assumed]);
  });

  test("offers nothing to pay for when the flights are booked, nor a hotel for a day out", async () => {
    expect(await ask("logistics", { origin: "JFK", flights_booked: true, days: 1 })).toMatchObject({
      flights: { booked: true, offers: [] },
      hotels: [{ named: null, choices: [] }],
    });
  });

  test("finds the hotel that is named, or says that it cannot", async () => {
    const hotel = (await ask("logistics")).hotels[0].choices[1];
    expect((await ask("logistics", { hotel: hotel.name })).hotels[0].named).toEqual(hotel);
    expect(codes(await ask("logistics", { hotel: "Sacred Canyon Lodge" }))).toContain("hotel_not_found");
  });
});
