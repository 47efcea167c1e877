import { gpx, kml } from "@tmcw/togeojson";
import { DOMParser, onErrorStopParsing } from "@xmldom/xmldom";
import fc from "fast-check";
import ICAL from "ical.js";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { exportTrip } from "../../shared/export/export-trip.ts";
import { EXPORT_FORMATS } from "../../shared/export/formats.ts";
import { runs } from "../support/sampled.ts";
import { AWKWARD, AWKWARD_AS_TEXT, EVERY_PART, MARKUP, sampleTrip } from "./sample-trip.ts";

const body = async (format, trip = sampleTrip()) => (await exportTrip(trip, format)).body;
const xmlOf = (text) => new DOMParser({ onError: onErrorStopParsing }).parseFromString(text, "text/xml");
const eventsOf = (text) =>
  new ICAL.Component(ICAL.parse(text)).getAllSubcomponents("vevent").map((event) => new ICAL.Event(event));
const rendered = (markdown) => new DOMParser().parseFromString(`<main>${marked.parse(markdown)}</main>`, "text/html");
const tagsOf = (document) => [...document.getElementsByTagName("*")].map(({ tagName }) => tagName);
const awkward = sampleTrip({ text: AWKWARD });

it("gives an estimated fare in the trip's currency", async () => {
  const trip = sampleTrip();
  const [low, high] = [400, 800].map((amount) => ({ amount, currency: "USD" }));
  Object.assign(trip.plan.flights.offers[0], { fare: "estimate", price_range: { low, high } });
  expect(await body("markdown", trip)).toContain("¥60,000–¥120,000");
});

describe("the calendar", () => {
  it("puts a visit in Tokyo from 09:30 to 11:00 at 00:30Z to 02:00Z", async () => {
    const [visit] = eventsOf(await body("ics"));
    expect(visit.summary).toBe("Senso-ji");
    expect(visit.startDate.toJSDate().toISOString()).toBe("2027-04-05T00:30:00.000Z");
    expect(visit.endDate.toJSDate().toISOString()).toBe("2027-04-05T02:00:00.000Z");
    expect(visit.description).toContain("Leave at 09:20");
    expect(visit.component.getFirstPropertyValue("geo")).toEqual([35.7148, 139.7967]);
  });

  it("holds the stops, the meals and the stay, and no walk or free time", async () => {
    const events = eventsOf(await body("ics"));
    expect(events.map(({ summary }) => summary)).toEqual([
      "Senso-ji",
      "Lunch at Daikokuya",
      "Lunch nearby",
      "Stay at Asakusa Inn",
    ]);
    expect([events[3].startDate, events[3].endDate].map(String)).toEqual(["2027-04-05", "2027-04-06"]);
  });

  it("gives each event an id of its own, the same in every export of that trip", async () => {
    const ids = async (trip) => eventsOf(await body("ics", trip)).map(({ uid }) => uid);
    expect(await ids(sampleTrip())).toEqual(await ids(sampleTrip()));
    expect(new Set([...(await ids(sampleTrip())), ...(await ids({ ...sampleTrip(), id: "OTHER" }))]).size).toBe(8);
  });

  it("keeps markup, commas, semicolons and line breaks inside their fields", async () => {
    const text = await body("ics", awkward);
    expect(eventsOf(text)).toHaveLength(4);
    expect(eventsOf(text)[0].summary).toBe(AWKWARD_AS_TEXT);
    expect(text.split("\r\n").filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  });
});

describe.each([
  ["gpx", gpx],
  ["kml", kml],
])("%s", (format, read) => {
  const shapes = async (type, trip = sampleTrip()) =>
    read(xmlOf(await body(format, trip))).features.filter(({ geometry }) => geometry.type === type);

  it("has a point for each stop and hotel, and a line for each day with a route", async () => {
    const points = (await shapes("Point")).map(({ properties, geometry }) => [properties.name, geometry.coordinates]);
    expect(Object.fromEntries(points)).toEqual({
      "Senso-ji": [139.7967, 35.7148],
      Daikokuya: [139.7947, 35.7119],
      "Asakusa Inn": [139.7902, 35.7101],
    });
    expect((await shapes("LineString")).map(({ geometry }) => geometry.coordinates.length)).toEqual([3]);
  });

  it("keeps an awkward name as text", async () => {
    expect((await shapes("Point", awkward)).map(({ properties }) => properties.name)).toEqual(
      Array(3).fill(AWKWARD_AS_TEXT),
    );
  });
});

it("escapes a KML description for the HTML that map apps take it for", async () => {
  const descriptions = [...xmlOf(await body("kml", awkward)).getElementsByTagName("description")];
  expect(descriptions[0].textContent).toContain("&lt;img");
  expect(descriptions.map(({ textContent }) => textContent).join()).not.toContain(MARKUP);
});

describe("Markdown", () => {
  it("shows every part of the plan, and links to its sites", async () => {
    const page = rendered(await body("markdown"));
    for (const phrase of EVERY_PART) expect(page.documentElement.textContent).toContain(phrase);
    expect(page.getElementsByTagName("a")[0].getAttribute("href")).toBe("https://example.org/a?b=1&c=(2)");
  });

  it.each([AWKWARD, "# heading", "1. item", "- item", "---", "~~gone~~", "&lt;", "![a](b)", "```"])(
    "gains no element from a text that looks like markup (%#)",
    async (text) => {
      const page = rendered(await body("markdown", sampleTrip({ text })));
      expect(tagsOf(page)).toEqual(tagsOf(rendered(await body("markdown", sampleTrip({ text: "plain" })))));
      expect(page.documentElement.textContent).toContain(text === AWKWARD ? AWKWARD_AS_TEXT : text);
    },
  );
});

describe("the terminal's text", () => {
  it("shows every part of the plan within 80 columns", async () => {
    const text = await body("text");
    for (const phrase of EVERY_PART) expect(text).toContain(phrase);
    expect(Math.max(...text.split("\n").map((line) => line.length))).toBe(80);
  });

  it("stars the very fact that is unconfirmed, and says what the star means", async () => {
    expect(await body("text")).toMatch(/Senso-ji +¥1,000\n[\s\S]+open 06:00–17:00\*[\s\S]+\* Unconfirmed/);
  });

  it("holds no character that could steer a terminal", async () => {
    expect(await body("text", awkward)).not.toMatch(/[^\P{Cc}\n]|\u202E/u);
  });
});

it.each(["javascript:alert(1)", "data:text/html,alert(1)", "//alert.example", "https://"])(
  "leaves the link %s out of every format",
  async (link) => {
    for (const format of EXPORT_FORMATS.filter((format) => format !== "json")) {
      expect(await body(format, sampleTrip({ link }))).toBe(await body(format, sampleTrip({ link: "" })));
    }
  },
);

it("writes files that parse, whatever the names hold", async () => {
  const texts = fc.string({
    unit: fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.constantFrom(..."<>&\"';,\\\n")),
  });
  const parses = fc.asyncProperty(texts, async (text) => {
    const trip = sampleTrip({ text: `a${text}` });
    expect(eventsOf(await body("ics", trip))).toHaveLength(4);
    expect(gpx(xmlOf(await body("gpx", trip))).features).toHaveLength(4);
    expect(kml(xmlOf(await body("kml", trip))).features).toHaveLength(4);
  });
  await fc.assert(parses, { seed: 1, numRuns: runs(40) });
});

it("exports ideas as text, and says why they make no calendar or map", async () => {
  const trip = sampleTrip();
  trip.plan.days = [];
  for (const format of ["text", "markdown", "html"]) expect(await body(format, trip)).toContain("Kyoto is in bloom.");
  for (const format of ["ics", "gpx", "kml"]) await expect(body(format, trip)).rejects.toThrow(/only ideas/);
});

it("says that a trip still being planned has nothing to export", async () => {
  await expect(body("ics", { ...sampleTrip(), status: "running", plan: undefined })).rejects.toThrow(/is running/);
});
