import { expect, it } from "vitest";
import { inRome } from "./in-rome.ts";

const has = async (text, wish) => {
  const wishes = await inRome(text);
  for (const each of [wish].flat()) expect(wishes).toContainEqual(expect.objectContaining(each));
};

it.each([
  ["Mum turns 85 on the 12th.", [{ mobility: "frail" }, { pace: "relaxed" }]],
  ["My mother is 72 and comes along.", { pace: "relaxed" }],
  ["I am just out of chemo.", { mobility: "frail" }],
  ["He's had a knee done.", { mobility: "slow" }],
  ["She tires after about three hours.", { max_active_minutes: 180 }],
  ["Taking my autistic 9-year-old.", { sensitive_to: "overload" }],
  ["Crowds and noise wear him out.", [{ sensitive_to: "crowds" }, { sensitive_to: "noise" }]],
  ["We loathe queuing.", { sensitive_to: "queues" }],
  ["We wilt in the heat.", { indoors: { start: "12:00", end: "16:00" } }],
  ["Indoors between one and four, please.", { indoors: { start: "13:00", end: "16:00" } }],
  ["Keep us off the trains at rush hour.", { start: "09:30" }],
  ["I prefer to be indoors by nine.", { end: "21:00" }],
  ["We don't go out after dark.", { by_dark: true }],
  ["Nothing on Tuesday until the afternoon.", { start: "13:00", when: { days: ["tuesday"] } }],
  ["We'll be shattered after the overnight flight.", { max_stops: 2, when: { days: [1] } }],
  ["My sister has Raynaud's.", { sensitive_to: "cold" }],
  ["Nothing outdoors between one and five.", { indoors: { start: "13:00", end: "17:00" } }],
  ["Outings only every other day.", { nature: "free", when: { days: [3] } }],
  ["No drive over 90 minutes.", { longest_ride_minutes: 90 }],
  ["Trains over buses, please.", { modes: ["walking", "transit"] }],
  ["We like picnic lunches and being back at our hotel by eight.", { end: "20:00" }],
  ["I get sick on boats.", { kind: "skip", what: { name: "boats" } }],
  ["I hate the midday heat.", { indoors: { start: "12:00", end: "16:00" } }],
  ["We like a long breakfast and won't be out before 10.", { start: "10:00" }],
  ["We rise early.", { start: "08:00" }],
  ["It's our honeymoon.", { pace: "relaxed" }],
  ["None of us is driving.", { no_car: true }],
  ["No taxis.", { avoid_modes: ["driving"] }],
  ["I must stay off my legs on Tuesday.", { max_stops: 2, when: { days: ["tuesday"] } }],
])("fits the days to the people: %s", has);

it.each([
  "We don't mind crowds.",
  "Heat doesn't bother us.",
  "We are both 82 and very fit.",
  "We love loud bars.",
  "Our elderly beagle stays at home.",
])("infers no frailty from: %s", async (text) => {
  expect((await inRome(text)).filter(({ kind }) => kind === "need" || kind === "limit")).toEqual([]);
});

const held = async (text) =>
  (await inRome(text)).flatMap(({ kind, title, what, when }) =>
    kind === "commitment"
      ? [title, what?.name, when.days ?? (when.daily && "daily"), when.start ?? when.part, when.end]
          .filter(Boolean)
          .join(" ")
      : [],
  );

it.each([
  ["I have a meeting on Tuesday, 10 am to 1 pm near Trastevere.", "meeting Trastevere tuesday 10:00 13:00"],
  ["I have an arbitration on Tuesday from 10 am to 4 pm on Via Veneto.", "arbitration Via Veneto tuesday 10:00 16:00"],
  [
    "The sangeet is on Tuesday evening and the wedding takes all of Wednesday, both in Testaccio.",
    "sangeet Testaccio tuesday evening",
    "wedding Testaccio wednesday",
  ],
  ["Dental work at 9am on 11 and 13 May.", "Dental work 2027-05-11,2027-05-13 09:00"],
  ["Thursday from 4 pm is reserved for family in Testaccio.", "time with family Testaccio thursday 16:00 23:30"],
  ["Wednesday afternoon is for lunch with relatives.", "lunch with relatives wednesday 13:00 17:30"],
  ["We won't be hiring a car. They nap from 12:30 to 2:30.", "nap daily 12:30 14:30"],
  ["Leave us a lie-down before each performance.", "rest daily 16:00 17:00"],
  ["Please reserve two hours each morning for writing.", "writing daily morning"],
  ["We'd like to attend Friday prayers and see the Pantheon.", "Friday prayers friday 12:30 14:15"],
  ["Mass each morning.", "Mass daily 08:00 08:50"],
  ["I'm proposing! I'm thinking Thursday, somewhere quiet.", "the proposal thursday sunset"],
  ["I'm running the marathon on Thursday.", "marathon thursday", "race number pickup 2027-05-11"],
  ["My son plays a tournament every day from 15:00 to 19:00.", "tournament daily 15:00 19:00"],
  ["The wedding is on Thursday, ceremony at 1 and reception until midnight.", "wedding thursday 13:00"],
  ["My husband is in meetings all day Monday and Tuesday, so I'm on my own."],
  ["The graduation is on Thursday at 7pm. Rehearsal at 3.", "graduation thursday 19:00", "Rehearsal 2027-05-13 15:00"],
  ["We rest at midday.", "rest daily afternoon"],
  ["I propose to visit the Pantheon."],
  ["We'd like to use the two evenings and the free day well."],
])("holds time at its hour and place: %s", async (text, ...expected) => {
  expect((await held(text)).sort()).toEqual(expected.sort());
});
