import { describe, expect, test } from "vitest";
import { isActivity } from "../../functions/destination-suggester/themes.ts";
import { guideCities } from "../../functions/tools/guides/guides.ts";
import { destinationsList, monthlyHighs } from "../../functions/tools/travel/destinations.ts";
import { nearestCity } from "../../shared/gazetteer/cities.ts";
import { distanceKm } from "../../shared/trip/geo.ts";
import { INTERESTS } from "../../shared/trip/vocabulary.ts";
import { sampled } from "../support/sampled.ts";
import { freshContext } from "../support/tool-context.ts";

const { destinations } = await destinationsList({}, await freshContext());

describe("the table of destinations", () => {
  test("has at least 150, each known for things that can be asked for", () => {
    expect(destinations.length).toBeGreaterThanOrEqual(150);
    const themes = new Set(destinations.flatMap((each) => each.themes.map(({ theme }) => theme)));
    expect([...themes].filter((theme) => !isActivity(theme) && !INTERESTS.includes(theme))).toEqual([]);
  });

  test("puts each within reach of a town in the gazetteer, and beside none of another country", async () => {
    const astray = [];
    for (const { city } of sampled(destinations, 10)) {
      const town = await nearestCity(city.location);
      const km = distanceKm(town.location, city.location);
      if (km > 60 || (km < 40 && town.country_code !== city.country_code))
        astray.push(`${city.name}: ${town.name}, ${km} km`);
    }
    expect(astray).toEqual([]);
  });

  test("draws a year from four months to within 3 °C, tried on the guides' own climates", () => {
    const gaps = guideCities().flatMap(({ climate: { high } }) =>
      monthlyHighs([high[0], high[3], high[6], high[9]]).map((drawn, month) => Math.abs(drawn - high[month])),
    );
    expect(Math.max(...gaps)).toBeLessThanOrEqual(3);
  });
});
