import { expect, it } from "vitest";
import { sampled } from "../../../support/sampled.ts";
import { inRome } from "./in-rome.ts";

const VERBS = ["go to", "see", "visit", "do", "go and see", "check out", "head to", "stop at", "include", "tour"];

/** The verbs with which the opening does not give that one wish for the sight. */
async function misread(opening, kind) {
  const wrong = [];
  for (const verb of sampled(VERBS, 5, opening.length)) {
    const wishes = await inRome(`${opening} ${verb} the Colosseum.`);
    const kinds = wishes.filter(({ what }) => what?.name === "Colosseum").map((wish) => wish.kind);
    if (kinds.join() !== kind) wrong.push(verb);
  }
  return wrong;
}

it.each([
  "We don't want to",
  "We do not need to",
  "We don't have to",
  "We don't plan to",
  "We don't intend to",
  "We're not going to",
  "We're not keen to",
  "We'd rather not",
  "We'd prefer not to",
  "We won't",
  "We refuse to",
  "I have no desire to",
  "I don't really wanna",
  "My wife doesn't want to",
  "Neither of us wants to",
  "Nobody wants to",
  "No need to",
  "Don't make us",
  "Let's not",
  "It isn't necessary to",
  "The last thing we want is to",
  "I doubt we'll want to",
  "I don't think we want to",
])("'%s' refuses a sight, whatever the verb", async (opening) => {
  expect(await misread(opening, "skip")).toEqual([]);
});

it.each([
  "We want to",
  "We'd love to",
  "We have to",
  "We must",
  "We can't wait to",
  "We never got to",
  "We've never been able to",
  "My wife is dying to",
  "Don't forget to",
  "Why not",
  "Skip the Vatican to",
  "No museums, we just want to",
  "It would be a shame not to",
])("'%s' wants a sight, whatever the verb", async (opening) => {
  expect(await misread(opening, "visit")).toEqual([]);
});

it.each(["We don't want to stay near Termini.", "A hotel that is not in Trastevere, please."])(
  "books no room in a district that is refused: %s",
  async (text) => {
    expect(await inRome(text)).toMatchObject([{ kind: "other", meaning: "A district to stay away from" }]);
  },
);

it.each([
  ["I draw the line at X.", "skip"],
  ["Kindly exclude X.", "skip"],
  ["X won't be necessary.", "skip"],
  ["We are not keen on big groups, dull places or X.", "skip"],
  ["No trip would be complete without X.", "visit"],
  ["Don't let us miss X.", "visit"],
  ["We don't want to rush X.", "visit"],
  ["We're not leaving until we've done X.", "visit"],
])("reads '%s' alike of a sight and of something to do", async (frame, kind) => {
  for (const [words, name] of [
    ["the Pantheon", "Pantheon"],
    ["pottery classes", "pottery classes"],
  ])
    expect(await inRome(`Hello. ${frame.replace("X", words)}`)).toContainEqual(
      expect.objectContaining({ kind, what: { name } }),
    );
});

it("finds no taste in children who stay at home", async () => {
  expect(await inRome("We aren't bringing the kids.")).not.toContainEqual(expect.objectContaining({ kind: "taste" }));
});
