import { expect, test } from "vitest";
import { cityOfTown } from "../../../../functions/tools/catalog/cities/town.ts";
import { venuesOf } from "../../../../functions/tools/catalog/listings/listing-venues.ts";
import { mergeVenues } from "../../../../functions/tools/catalog/merge.ts";
import { addPositions } from "../../../../functions/tools/catalog/sources/unplaced.ts";
import { readArticle } from "../../../../functions/tools/providers/wikivoyage/article.ts";
import { findingsOf } from "../../../../functions/tools/providers/wikivoyage/findings.ts";
import { CENTRE, listing } from "../../../support/made-up-town.ts";

const city = await cityOfTown({ name: "Quillon", country_code: "FR", location: CENTRE }, "online");

function read(lines, pages = {}) {
  const main = readArticle({ title: "Quillon", wikitext: `{{geo|47.2|5.2}}\n${lines.join("\n")}` });
  const fetched = main.sites.filter((title) => pages[title]);
  const sites = new Map(fetched.map((title) => [title, readArticle({ title, wikitext: pages[title] })]));
  const findings = findingsOf({ main, districts: [], sites }, "2027-01-11");
  const venues = venuesOf(findings.listings, city);
  const { sights } = venues;
  return { ...findings, venues, sights, names: sights.map(({ name }) => name) };
}
const three = (step) => ["Old Fort", "Rose Garden", "Summer Palace"].map((name, at) => listing("see", name, at * step));
const COMPLEX = "The Corvane: part fortress, part garden, this medieval complex is why people come.";

test("a site that is listed only by its parts is one long visit, with them", () => {
  const { sights } = read(["==See==", COMPLEX, "===The Corvane===", ...three(1)]);
  const whole = sights.pop();
  expect(whole).toMatchObject({ name: "Corvane", renown: 10, estimated_visit_duration_minutes: 180 });
  expect(sights.map((part) => [part.within, part.estimated_visit_duration_minutes])).toEqual(
    Array(3).fill([whole.id, 20]),
  );
});

test("a square that heads its buildings is a sight, and they stay their own", () => {
  const { sights } = read(["==See==", "===Around Piazza Corvane===", ...three(1)]);
  expect(sights.at(-1)).toMatchObject({ name: "Piazza Corvane", category: "square" });
  expect(sights.filter(({ within }) => within)).toEqual([]);
});

test.each([
  ["North Bank", 1],
  ["Fortifications", 1],
  ["Royal Palaces", 1],
  ["The Corvane", 20],
])("the heading %s over listings %i hundred metres apart is no sight", (heading, step) => {
  expect(read(["==See==", COMPLEX, `===${heading}===`, ...three(step)]).sights).toHaveLength(3);
});

test("what only the prose praises is placed by the map, or else named, and takes no other's rank", () => {
  const { unplaced, sights } = read([
    "The ruins of Old Tessel are a World Heritage Site.",
    "==See==",
    "The Museum of Odd Art (MOA) is among the best in the land. Mill Lane is a way to the station.",
    listing("see", "Keep", 1),
  ]);
  expect([unplaced.map(({ name }) => name), sights[0].renown]).toEqual([["Old Tessel", "Museum of Odd Art"], 10]);
  const mapped = { name: "MOA", location: CENTRE, tags: { tourism: "museum" } };
  expect(addPositions(unplaced, [mapped], new Map(), city)).toMatchObject({
    listings: [{ name: "Museum of Odd Art", location: CENTRE }],
    warnings: [{ code: "sight_not_placed", message: expect.stringMatching(/^Old Tessel/) }],
  });
});

test("a site under Go next is a sight if it is near, is no town, and the article speaks of it", () => {
  const site = (latitude, what) => `{{geo|${latitude}|5.2}}\nIt is ${what}.`;
  const pages = {
    Tessel: site(47.3, "an archaeological site"),
    Harrow: site(47.7, "an archaeological site"),
    Bellwort: site(47.3, "a town with ruins"),
    Weirby: site(47.3, "an archaeological site"),
  };
  const links = Object.keys(pages).map((title) => `* [[${title}]]`);
  expect(read(["People come for Tessel, Harrow and Bellwort.", "==Go next==", ...links], pages).names).toEqual([
    "Tessel",
  ]);
});

test("a well-known shopping street is a sight", () => {
  const street = (name, content) => listing("buy", name, 1, { content });
  const lines = ["==Buy==", street("Jalan Tessel", "Well-known shopping street."), street("Jalan Weir", "A street.")];
  expect(read(lines).names).toEqual(["Jalan Tessel"]);
});

test("a long name is known by a part of it, and the national museum outranks its neighbours", () => {
  const first = (lead, name) =>
    read([lead, "==See==", listing("see", "Keep", 1), listing("see", name, 5)]).sights.find(
      ({ renown }) => renown === 10,
    ).name;
  expect(first("", "Leong Tessel Vor Kongsa")).toBe("Keep");
  expect(first("See the Vor Kongsa.", "Leong Tessel Vor Kongsa")).toBe("Leong Tessel Vor Kongsa");
  expect(first("The capital of Ruritania.", "National Museum of Ruritania")).toBe("National Museum of Ruritania");
});

test("a leading landmark keeps its time when a lesser record of it gives its kind", () => {
  const { venues, sights } = read(["==See==", listing("see", "Heron Tower", 1, { price: "€8" })]);
  const twin = { ...sights[0], id: "twin", category: "museum", renown: 3, estimated_visit_duration_minutes: 25 };
  const none = { sights: [], restaurants: [], hotels: [] };
  expect(mergeVenues(none, venues, { ...none, sights: [twin] }).sights).toMatchObject([
    { category: "museum", estimated_visit_duration_minutes: 90 },
  ]);
});
