import { expect, it } from "vitest";
import { inRome, read } from "./in-rome.ts";

// Model-written and model-labelled. What the rules cannot settle must show in the receipt.

it.each([
  ["The Pantheon gives my husband hives.", "visit", /leave it out/],
  ["We're not comfortable with the Capuchin Crypt.", "skip", /meant to go/],
  ["Skip the Forum? Never!", "skip", /meant to go/],
  ["I could lose a whole paycheck near the Pantheon.", "skip", /meant to go/],
  ["No churches after lunch.", "skip", /every hour/],
  ["My guidebook raves about the Pantheon; I remain unconvinced.", "visit", /leave it out/],
  ["Churches make my husband grumpy.", "taste", /leave it out/],
  ["I'd like the Pantheon, but my wife is not convinced.", "visit", /my wife is not convinced/],
])("doubts a wish that unread words may turn around: %s", async (text, kind, doubt) => {
  expect(await inRome(text)).toMatchObject([{ kind, doubt: expect.stringMatching(doubt) }]);
});

it.each(["The Pantheon is important to us.", "We'd love the Pantheon.", "The Pantheon is a no-brainer."])(
  "is sure of: %s",
  async (text) => {
    expect((await inRome(text)).map(({ kind, doubt }) => [kind, doubt])).toEqual([["visit", undefined]]);
  },
);

it("shows a figure beside the party that it could not use", async () => {
  expect(await inRome("We are taking 5 munchkins.")).toEqual([{ kind: "other", said: "We are taking 5 munchkins" }]);
});

it("doubts dates that are far from the stated length", async () => {
  expect(await read("Rome 10-11 May, 7 days in Rome.")).toContainEqual(
    expect.objectContaining({ days: 2, doubt: expect.stringContaining("the length as 7") }),
  );
});

it.each([
  ["Is the subway OK after 10 pm?", "A question"],
  ["Is a 1 kg steak really meant for two?", "A question"],
  ["How early do you need to be at Termini?", "A question"],
  ["Is a pint still under 3 euros?", "A price"],
  ["I refuse to pay 90 euros for half an hour!", "A price"],
])("makes no wish of: %s", async (text, meaning) => {
  expect(await inRome(text)).toMatchObject([{ kind: "other", meaning }]);
});

it("takes a sum that is asked about as enough for the budget", async () => {
  expect(await inRome("Is $2,000 enough?")).toMatchObject([{ kind: "money", amount: 2000 }]);
});
