import { beforeAll, describe, expect, test } from "vitest";
import { answerQuestions } from "../../functions/orchestrator/answers/answer-question.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { TODAY } from "../support/laptop.ts";
import { clock, sightsOn, sound, useLaptop, visitTo } from "../support/plans.ts";

const laptop = useLaptop();
const ask = async (question, plan, tools = laptop.tools) =>
  (await answerQuestions([question], plan, { tools, today: TODAY }))[0];
const euros = (amount) => `€${Math.round(amount).toLocaleString("en")}`;

describe("a question about a trip", () => {
  let plan;
  beforeAll(async () => {
    plan = sound(await laptop.plan("Paris 7-9 June for two, 1500 euros"));
  });

  test.each([
    ["How do we get from the airport to the hotel?", /Charles de Gaulle.*public transport.*€14/],
    ["Why isn't Disneyland in there?", /^Disneyland Paris is not in the plan\./],
    ["why is the louvre not on tuesday?", /closed on Tuesday 8 June/],
    ["Why isn't Hogwarts in?", /^Hogwarts is not among the places/],
    ["How much are Louvre tickets?", /^Louvre Museum costs €\d+ for an adult/],
    ["does the total include flights?", /nothing for flights/],
    ["is the Orsay open on Monday?", /^Musée d'Orsay is closed on Monday 7 June\./],
    ["how do we get to the Eiffel Tower from the Louvre?", /^From Louvre Museum to Eiffel Tower .*estimated/],
    ["how far is the Louvre from the hotel?", /to Louvre Museum is about [\d.]+ km/],
    ["how do I get to Versailles?", /RER C/],
    ["will it rain?", /chance of rain.*not a forecast/],
    ["what do we need to book?", /Eiffel Tower.* by /],
    ["how much walking is there on day 1?", /km\) on day 1 \(Monday 7 June\)\. /],
    ["where is dinner on the last night?", /^Day 3 \(Wednesday 9 June\): dinner at [^:]+:\d\d\)\.$/],
    ["how much should I tip in restaurants?", /^Service is included.*\(Source: Paris starter guide\.\)$/],
    ["is it safe to walk at night?", /scams.*Source/],
  ])("is answered: %s", async (question, text) => {
    expect(await ask(question, plan)).toEqual({ answered: true, text: expect.stringMatching(text) });
  });

  test("gets the plan's own figures, names and times", async () => {
    const text = async (question) => (await ask(question, plan)).text;
    expect(await text("what does it come to?")).toContain(euros(plan.budget.total));
    expect(await text("how much is day 2?")).toContain(
      euros(plan.days[1].events.reduce((sum, { cost = 0 }) => sum + cost, 0)),
    );
    expect(await text("when do we see the eifel tower?")).toContain(clock(visitTo(plan, /Eiffel/).start_time));
    expect(await text("where are we staying?")).toContain(plan.lodging[0].name);
    const tuesday = await text("what are we doing on Tuesday?");
    expect(plan.days.flatMap(sightsOn).filter((name) => tuesday.includes(`${name} (`))).toEqual(sightsOn(plan.days[1]));
  });

  test.each([
    "do I need a visa?",
    "how much is a sim card?",
    "How much does Hogwarts cost in total?",
    "what's on day 9?",
    "does the hotel have a pool?",
  ])("is not answered with something else when nothing knows: %s", async (question) => {
    expect(await ask(question, plan)).toEqual({
      answered: false,
      text: expect.stringMatching(/not know|has no day 9/),
    });
  });

  test("says so when the tools are down", async () => {
    const tools = { call: () => Promise.reject(new TripError("upstream", "No reply.")) };
    expect(await ask("is it safe?", plan, tools)).toEqual({
      answered: false,
      text: "That could not be looked up. No reply.",
    });
  });
});

test("a question about a trip of two cities is answered for the one that it names", async () => {
  const plan = sound(await laptop.plan("Rome and Florence, 3 days from 10 May"));
  expect((await ask("how do we get from Rome to Florence?", plan)).text).toMatch(/Train from Rome to Florence/i);
  expect((await ask("what should we eat in Florence?", plan)).text).toContain("Florence starter guide");
});
