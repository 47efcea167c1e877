import { expect, it } from "vitest";
import { knownNames } from "../../../../functions/orchestrator/known-names.ts";
import { readMessage } from "../../../../functions/orchestrator/reader/read-message.ts";
import { TODAY, tools } from "../../../support/in-memory.ts";

const names = knownNames(tools);
const read = async (text) => (await readMessage(text, { today: TODAY, ...names })).wishes;
/** Monday to Friday. */
const inRome = async (text) => (await read(`Rome 10-14 May. ${text}`)).filter(({ kind }) => kind !== "trip");

it.each([
  ["My mother is 82 and comes along.", { kind: "limit", pace: "relaxed" }],
  ["It's our fourth visit.", { kind: "taste", lesser_known: true }],
  ["We're going for my 40th.", { kind: "table", meal: "dinner", level: "special" }],
  ["We don't drink.", { kind: "skip", what: { name: "alcohol" } }],
  ["We love coffee.", { kind: "taste", likes: ["food", "coffee"] }],
  ["My meetings finish at 1pm on Monday.", { kind: "commitment", when: { end: "13:00" } }],
  ["We can't wait until 10pm for dinner.", { kind: "table", meal: "dinner", when: { start: "20:00" } }],
])("acts on what travelers tell of themselves: %s", async (text, wish) => {
  expect(await inRome(text)).toMatchObject([wish]);
});

it("slows nothing for a great age that is said to be spry", async () => {
  expect(await inRome("We are both 76 and very fit.")).not.toContainEqual(expect.objectContaining({ pace: "relaxed" }));
});
