import { expect, it } from "vitest";
import { findAirport, nearestAirport } from "../../../shared/gazetteer/airports.ts";
import { citiesIn, findCity, nearestCity } from "../../../shared/gazetteer/cities.ts";
import { foldName } from "../../../shared/gazetteer/names.ts";
import { findRegion } from "../../../shared/gazetteer/regions.ts";
import { AREAS } from "../../../shared/gazetteer/travel-areas.ts";
import { travelerNames } from "../../../shared/gazetteer/traveler-names.ts";
import { wellKnownCities } from "../../../shared/gazetteer/well-known.ts";

it.each([
  ["Milano", "Milan", "IT"],
  ["東京", "Tokyo", "JP"],
  ["CANCUN", "Cancún", "MX"],
  ["Barcelnoa", "Barcelona", "ES"],
  ["San Juan", "San Juan", "PR"],
  ["Santorini", "Santorini", "GR"],
  ["Paris, France", "Paris", "FR"],
  ["Florence, Tuscany", "Florence", "IT"],
  ["Paris, Texas", "Paris", "US", "Texas"],
  ["Portland Maine", "Portland", "US", "Maine"],
  ["London, ON", "London", "CA", "Ontario"],
  ["Annapolis", "Annapolis", "US", "Maryland"],
])("finds %s", async (typed, name, country_code, region) => {
  const city = await findCity(typed);
  expect([city.name, city.country_code, city.region]).toEqual([name, country_code, region]);
});

it("takes the best known of a name and tells of the others, unless a qualifier settles it", async () => {
  expect(await findCity("St Petersburg")).toMatchObject({
    country: "Russia",
    other_meanings: ["Saint Petersburg, Florida"],
  });
  expect((await findCity("Venice, Italy")).other_meanings).toEqual([]);
});

it.each(["Zzyzzlandia", "Milan, Japan", "Italy", "", "?!"])("finds no city for '%s'", async (typed) => {
  expect(await findCity(typed)).toBeNull();
});

it("gives a district's city, and a town far from any", async () => {
  expect((await nearestCity({ latitude: 41.889, longitude: 12.469 })).name).toBe("Rome");
  expect((await nearestCity({ latitude: 43.093, longitude: 11.782 })).name).toBe("Montepulciano");
});

it("finds the airport that a visitor would use", async () => {
  const codes = await Promise.all(
    ["jfk", "Milan", "Heathrow", "Firenze"].map(async (name) => (await findAirport(name)).code),
  );
  expect(codes).toEqual(["JFK", "MXP", "LHR", "FLR"]);
  expect((await nearestAirport({ latitude: 38.8, longitude: -9.38 })).code).toBe("LIS");
});

it("lists a region's cities, the favourites first", () => {
  expect(citiesIn(findRegion("Italy"))[0].name).toBe("Rome");
  expect(findRegion("the caribbean").country_codes).toContain("PR");
  for (const [name, cities] of Object.values(AREAS).flatMap(Object.entries)) {
    const found = citiesIn(findRegion(name.split("=")[0])).map((city) => city.name);
    expect(found, name).toEqual(expect.arrayContaining(cities.split(", ")));
  }
});

it("holds every traveler's name in the generated list", () => {
  for (const { name, country_code } of travelerNames())
    expect(wellKnownCities(name)[0]?.country_code, name).toBe(country_code);
});

it("folds spellings of one name together", () => {
  expect(["St. Peter’s", "Saint PETERS"].map(foldName)).toEqual(["st peters", "st peters"]);
  expect(foldName("Musée d'Orsay")).toBe("musee d orsay");
});
