import { gpx, kml } from "@tmcw/togeojson";
import { DOMParser } from "@xmldom/xmldom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exportTrip } from "../../shared/export/export-trip.ts";
import { sketch } from "../../shared/export/sketch.ts";
import { itineraryOf } from "../../shared/export/view/itinerary.ts";
import { groupPins } from "../../shared/export/view/pin-groups.ts";
import { eventsIn, imported } from "./calendar-program.ts";
import { AIRPORT, HOTEL, NARA, roadTrip, STATION } from "./road-trip.ts";

const body = async (format, trip = roadTrip(), history = undefined) => (await exportTrip(trip, format, history)).body;
const geoOf = ({ location }) => [location.latitude, location.longitude];

describe("the calendar", () => {
  const event = async (summary) => eventsIn(await body("ics")).find((each) => each.summary.startsWith(summary));

  it("holds a day trip's train, and says to leave in time for it", async () => {
    expect(await event("Express")).toMatchObject({ start: "2027-04-05T23:20:00Z", geo: geoOf(STATION) });
    expect((await event("Todai-ji")).description).toMatch(/Leave at 08:03.*\n08:20 · Express.*\n09:15 · Walk/);
  });

  it("puts a day trip in its own town", async () => {
    expect((await event("Todai-ji")).location).toBe("Todai-ji (東大寺), Nara");
    expect((await event("Senso-ji")).location).toBe("Senso-ji (浅草寺), 2-3-1 Asakusa, Tokyo");
  });

  it("locates the airport, the hotel and an appointment", async () => {
    expect(await event("Check in")).toMatchObject({ location: "Kansai Airport", geo: geoOf(AIRPORT) });
    expect(await event("Nap")).toMatchObject({ location: "Asakusa Inn, Tokyo", geo: geoOf(HOTEL) });
    expect((await event("Work meeting")).location).toBe("Hill Tower");
    expect(await event("Breakfast")).toBeDefined();
  });

  it("holds the flight home", async () => {
    expect(await event("Flight home from Kansai Airport")).toMatchObject({
      start: "2027-04-06T09:30:00Z",
      end: "2027-04-06T22:30:00Z",
      description: expect.stringContaining("estimate"),
    });
  });

  const version = (number, dropped) => {
    const trip = { ...roadTrip(), id: `V${number}`, first_version: "V1", version: number };
    let at = 0;
    for (const day of trip.plan.days) day.events = day.events.filter(() => !dropped.includes(at++));
    return trip;
  };

  it("keeps an event's id when a stop before it is removed, and cancels that stop", async () => {
    const [first, second] = [version(1, []), version(2, [1])];
    const before = eventsIn(await body("ics", first));
    const after = eventsIn(await body("ics", second, { sequence: 2, others: [first.plan] }));
    const ids = (events) => events.map(({ uid }) => uid).sort();
    expect(ids(after)).toEqual(ids(before));
    expect(after.filter(({ cancelled }) => cancelled).map(({ summary }) => summary)).toEqual(["Cancelled: Senso-ji"]);
    expect(Math.min(...after.map(({ sequence }) => sequence))).toBeGreaterThan(before[0].sequence);
  });

  it("leaves exactly the last version, whichever of the others were imported before it", async () => {
    const drops = fc.array(fc.record({ dropped: fc.subarray([...Array(14).keys()]), taken: fc.boolean() }), {
      minLength: 2,
      maxLength: 4,
    });
    const leavesTheLast = fc.asyncProperty(drops, async (steps) => {
      const versions = steps.map(({ dropped }, index) => version(index + 1, dropped));
      const files = await Promise.all(
        versions.map((trip, index) =>
          body("ics", trip, { sequence: index + 1, others: versions.slice(0, index).map(({ plan }) => plan) }),
        ),
      );
      const earlier = files.slice(0, -1).filter((_, index) => steps[index].taken);
      expect(imported(...earlier, files.at(-1))).toEqual(imported(await body("ics", versions.at(-1))));
    });
    await fc.assert(leavesTheLast, { seed: 1, numRuns: 15 });
  });
});

it.each(["markdown", "html"])("%s says where each stop, terminal and hotel is", async (format) => {
  const text = await body(format);
  for (const phrase of ["浅草寺", "2-3-1 Asakusa", "35.71480, 139.79670", "query=35.7148,139.7967"]) {
    expect(text).toContain(phrase);
  }
  for (const { location } of [HOTEL, STATION, AIRPORT]) expect(text).toContain(location.latitude.toFixed(5));
});

it.each([
  ["gpx", gpx],
  ["kml", kml],
])("%s names stations, airports and appointments", async (format, read) => {
  const { features } = read(new DOMParser().parseFromString(await body(format), "text/xml"));
  const points = features.filter(({ geometry }) => geometry.type === "Point");
  const named = Object.fromEntries(points.map(({ properties, geometry }) => [properties.name, geometry.coordinates]));
  for (const place of [STATION, NARA, AIRPORT]) expect(named[place.name]).toEqual(geoOf(place).reverse());
  expect(named).toHaveProperty("Hill Tower");
});

it("sends nobody to the point that stands in for a hotel that was not found", async () => {
  const trip = roadTrip();
  Object.assign(trip.plan.lodging[0], { source: "traveler", unconfirmed: ["location"], address: "4 Lane" });
  const stay = eventsIn(await body("ics", trip)).find(({ summary }) => summary.startsWith("Stay"));
  expect(stay).toMatchObject({ location: "Asakusa Inn, 4 Lane, Tokyo", geo: null });
  for (const format of ["markdown", "html"]) {
    expect(await body(format, trip)).toContain("query=Asakusa+Inn%2C+4+Lane%2C+Tokyo");
    expect(await body(format, trip)).not.toContain("35.71010");
  }
  expect(await body("gpx", trip)).not.toContain("<type>lodging");
});

it("gives an appointment at a venue that was not found its address, and no position", async () => {
  const trip = roadTrip();
  const meeting = trip.plan.days[1].events.find(({ kind }) => kind === "commitment");
  Object.assign(meeting, { place_name: "the centre of Tokyo", address: "Acme, 4 Lane" });
  const event = eventsIn(await body("ics", trip)).find(({ summary }) => summary === "Work meeting");
  expect(event).toMatchObject({ location: "Acme, 4 Lane, Tokyo", geo: null });
});

describe("a sketch", () => {
  it("moves no pin, loses none, and leaves none covered", () => {
    const pins = fc.array(fc.record({ x: fc.nat(120), y: fc.nat(120) }), { maxLength: 15 });
    const holds = fc.property(pins, (given) => {
      const groups = groupPins(structuredClone(given), 16);
      expect(groups.flat()).toEqual(expect.arrayContaining(given));
      expect(groups.flat()).toHaveLength(given.length);
      for (const [index, [a]] of groups.entries()) {
        for (const [b] of groups.slice(index + 1)) expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThanOrEqual(16);
      }
    });
    fc.assert(holds, { seed: 1 });
  });

  it("of a day with a far island shows the town in a close-up, each stop on its true side of the others", () => {
    const { plan } = roadTrip();
    const visit = plan.days[0].events[1];
    const longitudes = [12.417, 12.336, 12.328, 12.34, 12.332];
    plan.lodging = [];
    plan.days[0].events = longitudes.map((longitude, index) => ({
      ...visit,
      place: { ...visit.place, location: { latitude: index ? 45.434 : 45.485, longitude } },
    }));
    const [whole, closeUp] = String(sketch(itineraryOf(plan).days[0])).split("</svg>");
    const westToEast = (svg) =>
      [...svg.matchAll(/translate\((\d+),.*?<text y[^>]*>([^<]+)/g)].sort((a, b) => a[1] - b[1]).map((pin) => pin[2]);
    expect(westToEast(whole).at(-1)).toBe("1");
    expect(westToEast(closeUp)).toEqual(["3", "5", "2", "4"]);
  });
});
