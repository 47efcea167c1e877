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
