import { expect, it } from "vitest";
import { inRome } from "./in-rome.ts";

const VERBS = ["go to", "see", "visit", "do", "go and see", "check out", "head to", "stop at", "include", "tour"];

/** The verbs with which the opening does not give that one wish for the sight. */
async function misread(opening, kind) {
  const wrong = [];
  for (const verb of VERBS) {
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
