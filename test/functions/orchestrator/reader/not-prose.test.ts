import { expect, it } from "vitest";
import { clausesOf } from "../../../../functions/orchestrator/reader/clauses/read-clauses.ts";
import { Scan } from "../../../../functions/orchestrator/reader/grammar/scan.ts";
import { called, inRome } from "./in-rome.ts";

const clauses = (text) => clausesOf(new Scan(text));

it("reads pasted figures many at a time, and a list of ages one by one", () => {
  expect(clauses("0, ".repeat(1000)).length).toBeLessThan(100);
  expect(clauses("4, 7, 9, 12, 15").map(({ text }) => text)).toEqual(["4", "7", "9", "12", "15"]);
});

it.each(["lorem ", "Monday, "])("cuts a clause that runs on with '%s'", (word) => {
  const sizes = clauses(word.repeat(500)).map(({ start, end }) => end - start);
  expect(Math.max(...sizes)).toBeLessThan(100);
});

it.each(["0, ", "lorem "])("keeps the wishes on both sides of many a '%s'", async (noise) => {
  const wishes = await inRome(`We want to see the Pantheon. ${noise.repeat(200)}. Skip the Colosseum.`);
  expect([called(wishes, "visit"), called(wishes, "skip")]).toEqual([["Pantheon"], ["Colosseum"]]);
});
