import { expect, test } from "vitest";
import { admission, claimFinder } from "../../functions/narrator/claims.ts";

const planWith = (...wishes) => ({ wishes, lodging: [], days: [{ city: "Rome", events: [] }] });
const verdict = (said, status) => ({ said, summary: said, status });
const KEPT = verdict("we love art", "kept");
const plan = planWith(
  KEPT,
  verdict("a swimming pool in Rome", "not_possible"),
  verdict("my mom uses a wheelchair", "partly"),
  verdict("gladiator school", "not_understood"),
);

test.each([
  "Cool off in the pool.",
  "End the day with a swim.",
  "Every stop is step-free.",
  "The children train as gladiators.",
  "It has everything you asked for.",
  "All your wishes are in.",
])("prose may not touch a wish that was not kept: %s", (sentence) => {
  expect([claimFinder(plan)(sentence), claimFinder(planWith(KEPT))(sentence)]).toEqual([true, false]);
});

test("prose may speak of a kept wish beside one that was not, and the rules then own up", () => {
  expect(claimFinder(plan)("Rome is full of the art that you love.")).toBe(false);
  expect([admission(plan), admission(planWith(KEPT))]).toEqual([expect.stringContaining("Not every wish"), ""]);
});
