import { isDeepStrictEqual } from "node:util";
import { expect, it } from "vitest";
import { knownNames } from "../../../../functions/orchestrator/known-names.ts";
import { readMessage } from "../../../../functions/orchestrator/reader/read-message.ts";
import { TODAY, tools } from "../../../support/in-memory.ts";

const names = knownNames(tools);
const read = async (text) => (await readMessage(text, { today: TODAY, ...names })).wishes;
/** Monday to Friday. */
const inRome = async (text) => (await read(`Rome 10-14 May. ${text}`)).filter(({ kind }) => kind !== "trip");

it.each([
  ["It's our fourth visit.", { kind: "taste", lesser_known: true }],
  ["We're going for my 40th.", { kind: "table", meal: "dinner", level: "special" }],
  ["Money is for once no object.", { kind: "money", level: "luxury" }],
  [
    "We have a wedding on Thursday from 1pm until late.",
    { kind: "commitment", when: { start: "13:00", end: "23:30" } },
  ],
  ["The Borghese Gallery is the one that got away last time.", { kind: "visit" }],
  ["We don't drink.", { kind: "skip", what: { name: "alcohol" } }],
  ["nothing before 10 pls", { kind: "limit", start: "10:00" }],
  ["Keep us off the metro.", { kind: "limit", avoid_modes: ["transit"] }],
  ["We love coffee.", { kind: "taste", likes: ["food", "coffee"] }],
  ["My meetings finish at 1pm on Monday.", { kind: "commitment", when: { end: "13:00" } }],
  ["We can't wait until 10pm for dinner.", { kind: "table", meal: "dinner", when: { start: "20:00" } }],
])("acts on what travelers tell of themselves: %s", async (text, wish) => {
  expect(await inRome(text)).toMatchObject([wish]);
});

it("slows nothing for a great age that is said to be spry", async () => {
  expect(await inRome("We are both 76 and very fit.")).not.toContainEqual(expect.objectContaining({ pace: "relaxed" }));
});

const holding = (wishes, wanted) => {
  for (const wish of [wanted].flat())
    expect(wishes.find((each) => isMatch(each, wish)) ?? wishes, JSON.stringify(wish)).toMatchObject(wish);
};
const isMatch = (value, part) =>
  part?.constructor === Object
    ? Object.entries(part).every(([key, each]) => isMatch(value?.[key], each))
    : isDeepStrictEqual(value, part);

it.each([
  ["Her birthday is on Wednesday.", { kind: "table", level: "special", when: { days: ["wednesday"] } }],
  ["I plan to propose on Thursday.", { kind: "commitment", when: { days: ["thursday"], part: "sunset" } }],
  ["Tom just wants gladiators.", { kind: "taste", likes: ["gladiators"] }],
  ["No kayaks, hikes or boat tours.", { kind: "skip", what: { name: "hikes" } }],
  ["One museum at the very most.", { kind: "limit", max_stops: 1, whole_trip: true }],
  ["We're practising Catholics.", { kind: "taste", likes: ["pilgrimage", "religion"] }],
  ["We'll have two rental cars.", { kind: "limit", modes: ["walking", "driving"] }],
  [
    "We're at an all-inclusive.",
    [
      { kind: "stay", paid: true },
      { kind: "table", none: true },
    ],
  ],
  ["Dinner before sunset.", { kind: "table", by_dark: true }],
  ["Nine of us aged 4 to 79.", [{ travelers: 9, children: 1, ages: [4] }, { pace: "relaxed" }]],
  ["Twelve colleagues.", { travelers: 12, rooms: 12 }],
  ["I'm running the marathon on Wednesday.", { max_stops: 2, when: { days: ["2027-05-11"] } }],
  ["€900 not counting flights and hotel.", { kind: "money", excludes: ["flights", "lodging"] }],
  [
    "Free after 6pm and all day Thursday.",
    { start: "18:00", when: { days: ["monday", "tuesday", "wednesday", "friday", "saturday", "sunday"] } },
  ],
  ["Arsenal v Chelsea on Tuesday at 8:45.", { kind: "commitment", when: { start: "20:45" } }],
  ["Neighborhoods over tourist stuff.", { lesser_known: true }],
  ["Keep us at the apartment from one until four.", [{ title: "rest" }, { kind: "stay", paid: true }]],
  ["No bazaars or cruises.", { kind: "skip", what: { name: "boats" } }],
  ["Solo, with $80 a day to spend.", { kind: "money", excludes: ["lodging", "flights"] }],
  ["Single mum with twins aged 10.", { travelers: 3, children: 2 }],
  ["We're coming with our spaniel.", { kind: "skip", what: { name: "indoor sights" } }],
  ["Our golden wedding falls on Tuesday.", { kind: "table", level: "special", when: { days: ["tuesday"] } }],
  [
    "We've booked a hotel with dinner included.",
    [
      { kind: "stay", paid: true },
      { meal: "dinner", none: true },
    ],
  ],
  ["No raw fish for me.", { kind: "need", allergy: "raw fish" }],
  ["I need to stay out of the midday sun.", { kind: "commitment", nature: "rest" }],
  ["I want to write for two hours every morning.", { title: "writing", when: { part: "morning", minutes: 120 } }],
  ["I'm chaperoning fourteen art students with one other teacher.", { travelers: 16 }],
  ["We can splurge once.", { kind: "table", level: "special" }],
  ["She likes creepy stuff.", { kind: "taste", likes: ["creepy"] }],
  ["No clothes shopping.", { kind: "skip", what: { name: "shopping" } }],
  ["I'm proposing! Somewhere pretty around sunset on Thursday.", { kind: "table", when: { days: ["thursday"] } }],
  ["Our toddler is down by 7:30.", { kind: "limit", end: "19:30" }],
  ["We like pubs.", { kind: "taste", likes: ["pubs"] }],
  ["We'd like to ride a boat.", { kind: "visit", what: { name: "boat trip" } }],
  ["And a big Thursday night.", { kind: "visit", what: { name: "nightclub" }, when: { days: ["thursday"] } }],
  ["She wants two free hours each day.", { kind: "commitment", nature: "free", when: { minutes: 120 } }],
  ["Half the time by the pool, please.", { kind: "commitment", nature: "free", when: { days: [1, 3] } }],
  ["We keep Shabbat.", { kind: "skip", what: { name: "paid sights" }, when: { days: ["saturday"] } }],
  ["We attend Friday prayers.", { kind: "commitment", when: { start: "12:30", end: "14:15" } }],
  ["I can't face dinner at ten at night.", { kind: "table", when: { start: "20:00" } }],
  ["€60 a day for food and everything else.", { kind: "money", excludes: ["lodging", "flights"] }],
  ["We're staying near Termini. €150 a day to spend.", { kind: "money", excludes: ["lodging", "flights"] }],
  ["Leaving Friday after lunch.", { kind: "journey", leg: "out", departs: "15:00" }],
  ["Flying home on the Friday.", { kind: "journey", leg: "out", mode: "flight" }],
  ["Early dinners, she is in bed by 7:30.", { kind: "table", when: { start: "17:30" } }],
  ["I'll be out at 6am to beat the crowds. The Trevi Fountain is a must.", { when: { part: "first_thing" } }],
  [
    "We get off our cruise at 8am on Monday and fly home Friday at 6pm.",
    [
      { leg: "in", mode: "ship", arrives: "08:00" },
      { leg: "out", mode: "flight", departs: "18:00" },
    ],
  ],
])("reads what an agent would: %s", async (text, wanted) => {
  holding(await read(`Rome 10-14 May. ${text}`), wanted);
});

it.each([
  [
    "A conference in Berlin 8-10 June, busy 9 to 5 each day. Staying on until Saturday evening.",
    [
      { kind: "commitment", when: { days: ["2027-06-08", "2027-06-09", "2027-06-10"] } },
      { kind: "journey", leg: "out", departs: "20:00" },
    ],
  ],
  [
    "Mumbai for a friend's wedding, February 11 to 15. All of Saturday and the Friday evening are taken by functions.",
    { kind: "trip", start_date: "2027-02-11", days: 5 },
  ],
  [
    "Sydney December 29 to January 2 is the dream, but please plan December 27 to 31.",
    { start_date: "2027-12-27", days: 5 },
  ],
  ["We stay in Amsterdam and after in Berlin, 9 to 14 August.", { stays: [{ name: "Amsterdam" }, { name: "Berlin" }] }],
  ["Rome the second week of May, Monday to Friday.", { start_date: "2027-05-10", days: 5 }],
  ["Paris over February half term, Sunday 14 to Thursday 18.", { start_date: "2027-02-14", days: 5 }],
  ["Thanksgiving in New York, Wednesday to Sunday.", { start_date: "2027-11-24", days: 5 }],
  [
    "A wedding in Florence on Saturday 12 June from 3pm till late. Arriving Thursday 10th, home Monday 14th.",
    { start_date: "2027-06-10", days: 5 },
  ],
  [
    "Milan 13 to 15 April. We have La Scala tickets on the Wednesday at 8.",
    { kind: "visit", when: { start: "20:00" } },
  ],
  ["We're returning to Venice, 9 to 13 May. We'd love a drink at Florian.", { stays: [{ name: "Venice" }] }],
  [
    "I've been to London a dozen times. Travelling alone, 15 to 18 September, based in Clerkenwell.",
    { stays: [{ name: "London" }] },
  ],
  [
    "My grandmother left Berlin in 1938, and my brother and I are going, April 5 to 8. We want Weissensee cemetery.",
    [{ stays: [{ name: "Berlin" }] }, { start_date: "2027-04-05", days: 4 }],
  ],
  [
    "I have meetings in Mumbai at Nariman Point all day Thursday March 11, and I'm free Friday and Saturday until a late-night flight.",
    { start_date: "2027-03-11", days: 3 },
  ],
  ["A conference in London on 9 and 10 June and I'm adding the weekend.", [{ days: 5 }, { kind: "commitment" }]],
  ["Paris 8 to 11 April, on the Eurostar arriving 12:50.", { leg: "in", terminal: { name: "Gare du Nord" } }],
  ["We've a day in Venice off our ship on 22 May, 9 to 6.", [{ arrives: "09:00" }, { departs: "18:00" }]],
  ["Kyoto first and then Tokyo, November 8 to 14.", { stays: [{ name: "Kyoto" }, { name: "Tokyo" }] }],
  ["Not sure whether to choose Lisbon or Madrid for 18 to 21 November. Pick one.", { stays: [{ name: "Lisbon" }] }],
  ["Paris 12 to 15 October, staying in the 11th.", { near: { name: "11th arrondissement" } }],
  [
    "A wedding near Lisbon on Saturday 3 July, and we are staying in Chiado from Thursday to Monday.",
    { start_date: "2027-07-01", days: 5 },
  ],
  ["San Francisco the weekend after next, Saturday morning to Monday night.", { start_date: "2027-01-23", days: 3 }],
  [
    "Tokyo for work, then free from Friday 21 May at 3pm until my 10pm Haneda flight on Sunday 23 May.",
    [
      { start: "15:00", when: { days: [1] } },
      { leg: "out", departs: "22:00" },
    ],
  ],
  [
    "Two days in San Juan before our cruise. Flight lands 1pm Friday February 5 and we need to be at the pier by 2pm Sunday.",
    { days: 3 },
  ],
  ["Three nights in Rome, then the train to Florence for three. Both of us.", { kind: "trip", travelers: 2 }],
  ["Tokyo and Kyoto, May 10 to 16, flying into Narita and out of Osaka.", { leg: "out", terminal: { name: "Osaka" } }],
])("frames the trip of: %s", async (text, wanted) => {
  holding(await read(text), wanted);
});

it.each([
  ["No dinner cruises.", "table"],
  ["The Trevi Fountain is cheesy but I don't care, I want to see it.", "skip"],
  ["The ring cost three grand.", "money"],
  ["can't be bothered with Ostia Antica", "visit"],
  ["The bride's family are all at the Hassler, but we need somewhere cheap.", "stay"],
  ["colosseum tour, and dont put anything before 11 cos we wont make it", "skip"],
  ["A wine tasting under 20 euros.", "money"],
  ["The Pantheon early, before the groups arrive.", "journey"],
  ["An opera that isn't a tourist trap.", "skip"],
  ["We're exhausted from the wedding so nothing before 10.", "commitment"],
])("makes no false wish of: %s", async (text, kind) => {
  expect((await inRome(text)).filter((wish) => wish.kind === kind)).toEqual([]);
});

it.each(["Backpacking solo on $40/day.", "50 euros a day.", "€90 a day to spend, including the hotel."])(
  "counts the bed in a daily budget: %s",
  async (text) => {
    const budget = (await inRome(text)).find(({ amount }) => amount);
    expect(budget.excludes ?? []).not.toContain("lodging");
  },
);

it.each([
  "We don't keep Shabbat.",
  "We're renting out our apartment to pay for it.",
  "Our dog is staying with my sister.",
  "We usually do an all-inclusive but want a city this time.",
])("infers nothing from what is denied, usual or left at home: %s", async (text) => {
  expect((await inRome(text)).filter(({ kind, meaning }) => kind !== "other" || meaning)).toEqual([]);
});
