import { afterAll, describe, expect, test } from "vitest";
import { readLocalFiles } from "../../../../local/read-files.ts";
import { startTestLaptop } from "../../../support/laptop.ts";
import { recorded, ujiArticle, wikidataOf, wikivoyageOf } from "../../../support/place-services.ts";
import { lacks, referencePath, referenceText } from "../../../support/reference-data.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";

withoutPauses();

const server = await serviceServer();
afterAll(() => server.close());

async function plan(message, { online = false, ...fields }) {
  const laptop = await startTestLaptop({ online, env: server.env });
  try {
    const trip = await laptop.plan(message, fields);
    expect(trip.error).toBeUndefined();
    const events = trip.plan.days.flatMap((day) => day.events);
    return {
      ...trip.plan,
      visits: events.flatMap((event) => event.place ?? []),
      meals: events.filter((event) => event.meal_slot),
    };
  } finally {
    await laptop.close();
  }
}

describe.skipIf(lacks("replies") || lacks("osm"))("a whole trip", () => {
  test("is planned from Wikivoyage and Wikidata while Overpass times out, and says so", async () => {
    Object.assign(server.answers, {
      wikivoyage: wikivoyageOf({ Uji: ujiArticle() }),
      wikidata: wikidataOf({ Q61094: 40 }),
      overpass: recorded("overpass/timeout-remark.json"),
    });
    const { visits, days, warnings, sources } = await plan("1 day in Uji, Japan on 16 March 2027", { online: true });
    expect(visits.map(({ name }) => name)).toContainEqual(expect.stringMatching(/By[oō]d[oō]/));
    expect(days[0].time_zone).toBe("Asia/Tokyo");
    expect(warnings).toContainEqual({ code: "source_unavailable", message: expect.stringContaining("Overpass") });
    expect(sources.map(({ name }) => name)).toContain("Wikivoyage");
  });

  test("is planned from Overpass alone where Wikivoyage has no article, with real meals", async () => {
    Object.assign(server.answers, {
      wikivoyage: wikivoyageOf({}),
      overpass: () => ({ body: referenceText("osm/tokyo.json") }),
    });
    const { visits, meals } = await plan("2 days in Kawasaki, Japan from 16 March 2027", { online: true });
    expect(visits.length).toBeGreaterThanOrEqual(5);
    expect(new Set(visits.map(({ source }) => source))).toEqual(new Set(["OpenStreetMap"]));
    expect(meals.map(({ synthetic }) => synthetic)).toEqual([false, false, false, false]);
  });

  test("with an extract beside the guide keeps to renowned sights, and holds a personal wish", async () => {
    const { places } = await readLocalFiles({ places: [referencePath("osm/rome.json")] });
    const wish = { name: "Cousin's studio", latitude: 41.897, longitude: 12.472 };
    const { visits } = await plan("3 days in Rome from 16 March 2027", { places: [...places, wish] });
    expect(visits.map(({ name }) => name)).toEqual(expect.arrayContaining(["Colosseum", wish.name]));
    expect(visits.filter(({ renown }) => renown < 3)).toEqual([]);
  });
});
