import { expect, it } from "vitest";
import { kindOf } from "../../../../shared/wishes/wish.ts";
import { read } from "./in-rome.ts";

// Model-written and model-labelled: what is to be seen, liked and left out, as the receipt words it.

async function receipt(city, text) {
  const wishes = await read(`${city} 10-14 May. ${text}`);
  return wishes
    .filter(({ kind }) => /visit|skip|taste|other/.test(kind))
    .map((wish) => `${kindOf(wish).words(wish).replace("an interest in", "likes")}${wish.doubt ? "?" : ""}`);
}
const reads = async (city, text, expected) => expect(await receipt(city, text)).toEqual(expected);

it.each([
  ["Kyoto", "Moss gardens and dry gardens above all.", ["likes moss gardens", "likes dry gardens"]],
  ["Kyoto", "I'm after handmade ceramics.", ["likes handmade ceramics"]],
  ["Tokyo", "We want knife shops.", ["likes knife shops"]],
  ["Milan", "I'd like a fashion museum.", ["fashion museum"]],
  ["Istanbul", "I need time to buy fabrics.", ["fabrics shopping"]],
  ["Barcelona", "I want Domènech i Montaner.", ["Domènech i Montaner"]],
  ["Amsterdam", "We want the Vermeers at the Rijksmuseum.", ["Rijksmuseum"]],
  ["Rome", "We'd like the major basilicas.", ["likes major basilicas"]],
  ["Tokyo", "The younger one only cares about trains.", ["likes trains"]],
  ["Vienna", "We'd like to see where Schubert lived.", ["Schubert's Birthplace"]],
  ["London", "We'd like two musicals.", ["musicals", "musicals"]],
])("keeps a noun phrase whole in %s: %s", reads);

it.each([
  ["Rome", "We want the Pantheon, and I'd rather not be out alone.", ["Pantheon"]],
  ["Honolulu", "No steep hikes, no bumpy boats.", ["leave out hikes", "leave out boats"]],
  ["Paris", "Skip the Louvre, the river and Montmartre.", ["leave out Louvre", "leave out Montmartre"]],
  ["Rome", "I'm free apart from a Colosseum ticket at 9 on Tuesday.", ["Colosseum on Tuesday at 09:00, booked"]],
  ["Rome", "Not Trastevere, which we saw last time, and the Pantheon is a must.", ["leave out Trastevere", "Pantheon"]],
  ["Kyoto", "Not temples so much as crafts: indigo.", ["leave out temples", "likes indigo"]],
  ["Bangkok", "A floating market that isn't too touristy.", ["floating market"]],
  [
    "Honolulu",
    "No strenuous hikes, bumpy boats or luaus.",
    expect.arrayContaining(["leave out hikes", "leave out boats"]),
  ],
  ["Prague", "Something fun but not tiring: Petřín.", expect.arrayContaining(["Petřín"])],
  ["Cancun", "Avoid clubs and see wildlife of every sort: flamingos.", expect.arrayContaining(["likes flamingos"])],
  ["Barcelona", "Park Güell without the trek and a massage.", expect.arrayContaining(["Park Güell", "massage"])],
  ["Porto", "No towers, cable cars or walking over that bridge.", expect.arrayContaining(["leave out cable cars"])],
  ["Istanbul", "No dinner cruises.", ["leave out dinner cruises"]],
  ["Prague", "Avoid Charles Bridge in the daytime.", ["Charles Bridge first thing"]],
])("reads nothing backwards in %s: %s", reads);

it.each([
  ["Rome", "The Pantheon and gelato each evening.", ["Pantheon", "gelato every day in the evening"]],
  ["Rome", "A full day at Ostia Antica and the Pantheon.", ["Ostia Antica for 7 h", "Pantheon"]],
  ["Rome", "On Tuesday the Pantheon and the Colosseum.", ["Pantheon on Tuesday", "Colosseum on Tuesday"]],
  ["Rome", "The Pantheon and the Colosseum on Tuesday.", ["Pantheon on Tuesday", "Colosseum on Tuesday"]],
])("gives a time to its own items in %s: %s", reads);

it.each([
  ["Rome", "My grandmother was born in Trastevere.", []],
  ["Rome", "Howzit! Retired nurse, late sixties, from a book club.", []],
  ["Madrid", "I've been taking flamenco lessons for years.", ["likes flamenco"]],
  ["Lisbon", "She's a potter.", ["likes ceramics and tiles"]],
])("asks for no visit in what they tell of themselves in %s: %s", reads);

it.each([
  ["The Pantheon and the Forum are the whole point. Also Trastevere.", ["Pantheon", "Forum"]],
  ["Caravaggio is top of my list, and we'd like the Pantheon.", ["Caravaggio"]],
  ["The Pantheon is not the point, but we'd like it.", []],
])("marks what the trip is for: %s", async (text, names) => {
  const wishes = await read(`Rome 10-14 May. ${text}`);
  expect(wishes.filter(({ above_all }) => above_all).map(({ what }) => what.name)).toEqual(names);
});

it("caps what matters less, and leaves out the rest of what one sight stands for", async () => {
  expect(await read("Istanbul 10-14 May. Markets matter more than palaces.")).toContainEqual(
    expect.objectContaining({ kind: "limit", max_stops: 1, of: "palaces", whole_trip: true }),
  );
  expect(await receipt("Istanbul", "Hagia Sophia is the only monument I care about.")).toEqual(
    expect.arrayContaining(["Hagia Sophia", "leave out monuments", "leave out famous sights"]),
  );
});
