import { expect, it } from "vitest";
import { inRome } from "./in-rome.ts";

const daily = { daily: true };
const atTable = async (text) =>
  (await inRome(text))
    .filter(({ kind, mobility }) => ["table", "money"].includes(kind) || (kind === "need" && !mobility))
    .map(({ kind, said, doubt, ...wish }) => wish);

it.each([
  ["We can't do 10 pm dinners.", { meal: "dinner", when: { start: "20:00" } }],
  ["We like dinner at 10 pm.", { meal: "dinner", when: { start: "22:00" } }],
  ["A big brunch, please.", { meal: "lunch", cuisine: "brunch" }],
  ["We are strict Jain.", { diet: "jain" }],
  ["We only eat chicken.", [{ allergy: "red meat" }, { allergy: "pork" }, { allergy: "seafood" }]],
  ["Chicken and fish are fine, but no beef or pork.", [{ allergy: "beef" }, { allergy: "pork" }]],
  ["Halal or veggie food.", { diet: "halal" }],
  ["Mild food only.", { allergy: "spicy food" }],
  ["He is a picky eater.", { style: "plain" }],
  ["He's diabetic and needs meals at regular times.", { steady: true }],
  ["Restaurants that don't serve alcohol, please.", { style: "dry" }],
  ["Modest meals suit me.", { level: "simple", when: daily }],
  ["No sit-down dinners.", { meal: "dinner", level: "simple", when: daily }],
  ["Long lunches.", { meal: "lunch", style: "sit_down", minutes: 105, when: daily }],
  [
    "Lunch is my main meal.",
    [
      { meal: "lunch", style: "sit_down", minutes: 80, when: daily },
      { meal: "dinner", level: "simple", when: daily },
    ],
  ],
  ["One extravagant dinner in each city.", { meal: "dinner", level: "special", each_city: true }],
  ["One dinner by the river.", { meal: "dinner", style: "waterside" }],
  ["I want street food.", { cuisine: "street food", when: daily }],
  ["Indian for dinner at least.", { meal: "dinner", cuisine: "indian", when: daily }],
  [
    "One dinner for under €250 for two.",
    { meal: "dinner", level: "special", max_price: { amount: 250, currency: "EUR", per: "party" } },
  ],
  ["Two Michelin dinners.", { meal: "dinner", level: "special", min_price_level: 4, times: 2 }],
  ["One sushi omakase.", { cuisine: "sushi", level: "special" }],
  ["Late dinners are not for us.", { meal: "dinner", when: { start: "19:00" } }],
  ["Dinner after sunset.", { meal: "dinner", when: { part: "after_dark" } }],
  ["Dinners close to the hotel.", { meal: "dinner", near_hotel: true }],
  ["We'd like to eat where locals eat.", { style: "local" }],
  ["He has a dairy and egg allergy.", [{ allergy: "milk" }, { allergy: "eggs" }]],
  ["We are vegetarian but eat fish.", { diet: "pescatarian" }],
  ["We're at an all-inclusive, so dinners are covered.", { meal: "dinner", none: true }],
  ["Tea at 5.30 for the children.", { meal: "dinner", when: { start: "17:30" } }],
  ["A good lunch and a light supper suits me.", { meal: "dinner", level: "simple", when: daily }],
  ["We like long lunches out.", { meal: "lunch", style: "sit_down", minutes: 105, when: daily }],
  ["A Zen temple lunch.", { meal: "lunch", cuisine: "shojin ryori" }],
  ["Meals under 25 euros.", { max_price: { amount: 25, currency: "EUR", per: "person" } }],
])("reads %s", async (text, wishes) => {
  expect(await atTable(text)).toEqual([wishes].flat());
});

it.each([
  "We're not fussy eaters.",
  "We'd like to see a Jain temple.",
  "No dinner theatre.",
  "We like to poke around old shops.",
  "She's at a diabetes conference.",
])("asks nothing of meals in %s", async (text) => {
  expect(await atTable(text)).toEqual([]);
});

it("keeps a sum that covers more than meals as the budget", async () => {
  expect(await atTable("Dinner by 8. Our budget is 500 euros.")).toContainEqual(
    expect.objectContaining({ amount: 500 }),
  );
});
