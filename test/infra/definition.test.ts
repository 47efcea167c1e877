import { readFileSync } from "node:fs";
import validate from "asl-validator";
import { expect, test } from "vitest";
import { definitionWith } from "../../infra/definition.ts";
import { stateMachineText } from "../../scripts/state-machine.ts";
import { AGENT_TABLE } from "../../shared/agent/agents.ts";
import { arn } from "../deployed/account/template.ts";

const source = definitionWith((name) => arn("lambda", `function:${name}`), 3);
const states = [];
const definition = JSON.parse(source, (name, value) => {
  if (value?.Type) states.push({ name, ...value });
  return value;
});

test("the ASL file is what `npm run statemachine` writes", () => {
  expect(readFileSync("statemachine/plan-trip.asl.json", "utf8")).toBe(stateMachineText());
});

test("its Tasks are the steps in the table of agents", () => {
  const tasks = states.filter(({ Type }) => Type === "Task").map(({ name }) => name);
  expect(tasks.sort()).toEqual(AGENT_TABLE.flatMap(({ steps = {} }) => Object.keys(steps)).sort());
});

test("the deployed definition is valid ASL", () => {
  expect(validate(definition).errors).toEqual([]);
});

test("every Task is a Lambda with a time limit, and outwaits a new account's throttling with jitter", () => {
  const tasks = states.filter(({ Type }) => Type === "Task");
  expect(tasks.length).toBeGreaterThan(0);
  for (const { name, Resource, TimeoutSeconds, Retry } of tasks) {
    expect(Resource, name).toMatch(/:function:[a-z-]+$/);
    expect(TimeoutSeconds, name).toBeLessThan(definition.TimeoutSeconds);
    const throttled = Retry.find(({ ErrorEquals }) => ErrorEquals.includes("Lambda.TooManyRequestsException"));
    expect(throttled?.JitterStrategy, name).toBe("FULL");
    expect(throttled.MaxAttempts, name).toBeGreaterThan(5);
  }
});

test("it uses nothing that the laptop's interpreter reads differently from AWS", () => {
  expect(source).not.toMatch(/"QueryLanguage"|"Assign"|\{%|\$\$\.State|\$\$\.Execution\.Input|\[\?|"ResultPath":"\$"/);
  expect(states.filter((state) => "Result" in state && !state.Result)).toEqual([]);
  // Its handlers are keyed by name, across all branches.
  expect(new Set(states.map(({ name }) => name)).size).toBe(states.length);
});
