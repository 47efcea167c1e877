import { describe, expect, it } from "vitest";
import { isDevotedTo, matchTheme } from "../../../shared/search/by-theme.ts";

const place = (name, category, themes, more = {}) => ({ name, category, themes, tags: [], on_request: true, ...more });
const PLACES = [
  place("Bunker", "museum", ["cold war", "espionage"]),
  place("Orangery", "gallery", ["impressionism", "ancient"]),
  place("Cooking Class by the Market", "other", ["cooking class"]),
  place("Mural Wall", "landmark", ["street art"]),
  place("Rag Row", "other", ["vintage"], { tags: ["shopping"] }),
  place("Hilltop Cellars", "other", ["vintage port", "port tasting"]),
  place("Boeing Factory Tour", "other", ["aviation"]),
  place("Harbour Sail", "other", ["sunset", "catamaran"]),
  place("Lookout", "viewpoint", ["sunset"]),
  place("Schubert's Birthplace", "museum", ["schubert", "composer"]),
  place("Central Cemetery", "cemetery", ["schubert", "composer"]),
  place("Reef Trip", "other", ["scuba diving"]),
  place("Figure Mall", "other", ["anime", "video game"]),
  place("Forum", "ruins", ["royal"]),
  place("Royal Air Museum", "museum", ["military history"]),
  place("City Ballet", "theatre", ["dance"]),
  place("Maple Garden", "garden", ["autumn leaves", "rock garden"]),
  place("Show Hall", "theatre", ["musical"]),
  place("Stall Street", "market", ["night market", "british raj"]),
];
const found = (words) => {
  const { venues, near } = matchTheme(PLACES, words, "Rome");
  return `${venues.map(({ name }) => name).join(", ")}${near ? " (near)" : ""}`;
};

describe("a phrase finds", () => {
  it.each([
    ["Cold War sites", "Bunker"],
    ["spies", "Bunker"],
    ["the Impressionists", "Orangery"],
    ["ancient Rome", "Orangery"],
    ["thrift stores", "Rag Row"],
    ["vintage tastings", "Hilltop Cellars"],
    ["airplanes", "Boeing Factory Tour"],
    ["Boeing factory", "Boeing Factory Tour"],
    ["sunset boat trip", "Harbour Sail"],
    ["composers' houses", "Schubert's Birthplace"],
    ["Schubert's grave", "Central Cemetery"],
    ["autumn colour", "Maple Garden"],
    ["Roman ruins", "Forum"],
    ["royal history", "Forum"],
    ["video games", "Figure Mall"],
    ["zen gardens", "Maple Garden"],
    ["pizza-making lesson", "Cooking Class by the Market (near)"],
    ["anime cosplay", "Figure Mall (near)"],
  ])("%s", (words, names) => {
    expect(found(words)).toBe(names);
  });

  it.each(["street food", "dive bar", "animals", "dance class", "live music", "British Museum", "constructor", ""])(
    "nothing for %j",
    (words) => {
      expect(found(words)).toBe("");
    },
  );
});

it("a place is devoted to its name and its first theme", () => {
  expect(["cold war", "bunkers", "espionage"].map((words) => isDevotedTo(PLACES[0], words))).toEqual([
    true,
    true,
    false,
  ]);
});
