import { expect, test } from "vitest";
import { planInMemory } from "../support/in-memory.ts";

test("answers a first request's questions from the guide, and lists the rest", async () => {
  const { plan } = await planInMemory(
    "Rome for a day on 9 May. Is the tap water safe? Are the Vatican Museums open? Is a 1 kg steak really meant for two?",
  );
  expect(plan.answer).toMatch(/^Is the tap water safe\? .*drinking water.*Source/);
  expect(plan.answer).toMatch(/Vatican Museums.* is closed on Sunday 9 May/);
  expect(plan.wishes.filter(({ kind }) => kind === "other")).toMatchObject([
    { said: expect.stringContaining("steak") },
  ]);
});
