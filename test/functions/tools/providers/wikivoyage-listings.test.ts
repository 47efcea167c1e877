import { expect, test } from "vitest";
import { cityOfTown } from "../../../../functions/tools/catalog/cities/town.ts";
import { venuesOf } from "../../../../functions/tools/catalog/listings/listing-venues.ts";
import { readArticle } from "../../../../functions/tools/providers/wikivoyage/article.ts";
import { findingsOf } from "../../../../functions/tools/providers/wikivoyage/findings.ts";
import { CENTRE, listing } from "../../../support/made-up-town.ts";

const city = await cityOfTown({ name: "Quillon", country_code: "FR", location: CENTRE }, "online");

function read(...lines) {
  const main = readArticle({ title: "Quillon", wikitext: `==See==\n${lines.join("\n")}` });
  const { listings, warnings } = findingsOf({ main, districts: [], sites: new Map() }, "2027-01-11");
  const venues = venuesOf(listings, city);
  return { ...venues, warnings, minutes: venues.sights.map((sight) => sight.estimated_visit_duration_minutes) };
}
const see = (name, content, fields = {}, north = 1) => listing("see", name, north, { content, ...fields });
const LONG_TEXT = "It was built by a miller, whose daughters added to it. ".repeat(5);

test.each([
  "Closed ufn. A school of 1906.",
  "Closed for renovations as of May.",
  `${LONG_TEXT}The museum and glasshouse are closed for refurbishment.`,
  `${LONG_TEXT}It has been closed since 2018.`,
])("a leading sight that is closed is named and not offered: %#", (content) => {
  expect(read(see("Corvane", content))).toMatchObject({
    sights: [],
    warnings: [{ code: "sight_closed", message: expect.stringContaining("Corvane") }],
  });
});

test.each([`${LONG_TEXT}The tower is closed for restoration.`, `${LONG_TEXT}It was closed for rebuilding in 1950.`])(
  "the closure of a part, or one long past, leaves a sight open: %#",
  (content) => expect(read(see("Corvane", content)).sights).toHaveLength(1),
);

test("a building that cannot be entered is a short stop", () => {
  expect(read(see("Summer Palace", "The building is not open to the public.")).minutes).toEqual([15]);
});

test("a part may name its host among its other names", () => {
  const { sights } = read(see("Old Citadel", ""), see("Temple of Herons", "", { alt: "in the citadel" }, 2));
  expect(sights[1].within).toBe(sights[0].id);
});

test("a huge exhibit does not make a large place, and a briefly told museum of one thing is a small one", () => {
  const minutes = (name, content) => read(see(name, content)).minutes[0];
  expect(minutes("Old Castle", "Holds a huge model of a ship.")).toBe(120);
  expect(minutes("Old Castle", "The largest hill fort of the region.")).toBe(180);
  expect(minutes("Museum of Buttons", "Buttons.")).toBe(75);
});

test("a dear ticket, a ride out of town or the text's own word lengthens a visit to a place of no known kind", () => {
  const minutes = (...rest) => read(see("Corvane", ...rest)).minutes[0];
  expect([minutes(""), minutes("", { price: "€30" }), minutes("", {}, 80)]).toEqual([45, 120, 120]);
  expect(minutes("It takes about 3 hours to see everything.")).toBe(180);
  expect(minutes("The bus takes 3 hours to get there.")).toBe(45);
});

test("a museum that its text calls the national one, or tells at length, is a large one", () => {
  const minutes = (content) => read(see("Museum of Quillon Te Rua", content)).minutes[0];
  expect(["Boats.", "The country's national museum.", LONG_TEXT.repeat(5)].map(minutes)).toEqual([75, 150, 150]);
});

test("a church with a ticket, a palace known for its front and a short cable car leave time for other sights", () => {
  const minutes = (...listed) => read(see(...listed)).minutes[0];
  expect([minutes("Mill Church", "", { price: "€8" }), minutes("Cathedral", "", { price: "€8" })]).toEqual([60, 90]);
  expect(minutes("Wind Palace", "Its front is best seen from the street.")).toBe(75);
  expect([minutes("Town Cable Car", ""), minutes("Cable Car to Gannet Peak", "")]).toEqual([120, 150]);
});

test("a lesser fort with no hours and no price is a shorter stop than one with a door", () => {
  const first = ["Aa", "Bb", "Cc"].map((name) => see(`${name} Castle`, `A must-see. ${LONG_TEXT}`, { price: "€9" }));
  const minutes = (fields) => read(...first, see("South Fort", "Good views.", fields, 9)).minutes[3];
  expect([minutes({}), minutes({ hours: "09:00-17:00" })]).toEqual([60, 120]);
});

test("a yearly event is no sight, even under See", () => {
  const { sights } = read(see("Quillon Grand Prix", ""), see("Quillon Yacht Show", ""), see("Festival Hall", ""));
  expect(sights.map(({ name }) => name)).toEqual(["Festival Hall"]);
});

test("a night market is for the evening", () => {
  expect(read(see("Night Market", "")).sights[0].best_time).toBe("evening");
});

test("a supermarket is no meal, and a tea room is no dinner", () => {
  const eat = (name, content) => listing("eat", name, 1, { content });
  const { restaurants } = read(
    eat("Fresh Way", "The most central supermarket."),
    eat("Odile's Tea Room", "Scones."),
    eat("Le Quai", "Behind the supermarket, a good restaurant."),
  );
  expect(restaurants.map(({ name, light }) => [name, light])).toEqual([
    ["Odile's Tea Room", true],
    ["Le Quai", undefined],
  ]);
});

test("hours that open the text are hours, and no summary", () => {
  const [sight] = read(see("Corvane", "Tu-Su 10:00-17:00. A mill of 1750-1760.")).sights;
  expect(sight).toMatchObject({ hours_rule: "Tu-Su 10:00-17:00", summary: "A mill of 1750-1760." });
});
