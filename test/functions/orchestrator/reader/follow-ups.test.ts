import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { knownNames } from "../../../../functions/orchestrator/known-names.ts";
import { readMessage } from "../../../../functions/orchestrator/reader/read-message.ts";
import { Wish } from "../../../../shared/wishes/wish.ts";
import { planInMemory, TODAY, tools } from "../../../support/in-memory.ts";
import { runs } from "../../../support/sampled.ts";

const REQUEST = `London 14 to 16 May for two adults and two kids. The Tower of London on Friday at 10, the London Eye on Friday,
  Westminster Abbey on Saturday, the British Museum on Sunday`;
const first = await planInMemory(REQUEST);
const names = knownNames(tools);
const lines = readFileSync(new URL("follow-ups.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.split(" => "));

/** A wish as its kind and its values: "limit 2 lighter". */
function inShort({ said: _, doubt: __, ...wish }) {
  const values = (part) => (part && typeof part === "object" ? Object.values(part).flatMap(values) : [part]);
  return values(wish)
    .filter((value) => value !== undefined)
    .join(" ");
}

const changed = new Map();

it.each(lines)("reads %s", async (text, expected) => {
  const [message, before] = text.split(" // ").toReversed();
  if (before && !changed.has(before)) changed.set(before, await planInMemory(before, first));
  const earlier = changed.get(before) ?? first;
  const { wishes, questions, drop, undo } = await readMessage(message, { today: TODAY, earlier, ...names });
  const read = [
    ...wishes.map(inShort),
    ...questions.map(() => "question"),
    ...drop.map(() => "drop"),
    ...(undo ? ["undo"] : []),
  ];
  expect(read.join("; ")).toBe(expected);
});

const tour = await planInMemory("Lisbon 2 days then Porto 3 days, from 7 September");

it.each([
  ["3 days Lisbon, 2 Porto", "trip Lisbon 3 Porto 2 true"],
  ["go to Porto a day later", "trip Lisbon 3 Porto 2 true"],
  ["let's start in Porto", "trip Porto 3 Lisbon 2 true"],
  ["swap Porto for Madrid", "trip Lisbon 2 Madrid 3 true"],
  ["finish with two nights in Madrid", "days 2 Madrid"],
  ["Only Porto", "trip Porto 3"],
  ["no museums in Porto", "skip museums 3 4 5"],
  ["the last day in Lisbon is too busy", "limit 2 lighter"],
])("reads %s, of a trip through two cities", async (message, expected) => {
  const { wishes } = await readMessage(message, { today: TODAY, earlier: tour, ...names });
  expect(wishes.map(inShort).join("; ")).toBe(expected);
});

it("marks a reading by a mere direction as a guess, and one by a figure as meant", async () => {
  const doubts = async (message) =>
    (await readMessage(message, { today: TODAY, earlier: first, ...names })).wishes.map(({ doubt }) => doubt);
  expect(await doubts("we'll be zombies on Friday")).toEqual([expect.stringContaining("guess")]);
  expect(await doubts("Sunday: down to two")).toEqual([undefined]);
});

it.each([
  ["move the abbey to Sunday with trumpets and fanfares", /trumpets fanfares.* was not used/],
  ["the church on Sunday", /"church" was taken to be /],
  ["the abbey on Sunday, and scrap the flamingos", /^other$/],
  ["the abbey on Sunday with a separate room", /separate room.* was not used|^other$/],
])("owns up to the part of %s that no wish holds", async (message, owned) => {
  const { wishes } = await readMessage(message, { today: TODAY, earlier: first, ...names });
  expect(wishes.map(({ kind, doubt }) => doubt ?? kind)).toContainEqual(expect.stringMatching(owned));
});

it("gives valid wishes for any follow-up", async () => {
  const pieces = lines.flatMap(([text]) => text.split(/(?<=[,.!?]) | \/\/ /));
  const words = [...new Set(pieces.flatMap((piece) => piece.split(" "))), "0", "99", "23:59", "Porto", "Lisbon"];
  const salad = fc.array(fc.oneof(fc.constantFrom(...words), fc.constantFrom(...pieces)), {
    minLength: 1,
    maxLength: 8,
  });
  const busy = await planInMemory("meeting on Friday 3-5pm, dinner at 7 on Saturday", first);
  const property = fc.asyncProperty(salad, fc.constantFrom(first, busy, tour), async (parts, earlier) => {
    const { wishes } = await readMessage(parts.join(" "), { today: TODAY, earlier, ...names });
    for (const wish of wishes) expect(Wish.safeParse(wish).error, JSON.stringify(wish)).toBeUndefined();
  });
  await fc.assert(property, { seed: 15, numRuns: Number(process.env.FUZZ_RUNS ?? runs(150)) });
});
