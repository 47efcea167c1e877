// What one plan asks of AWS, when it is started, followed as a stream and read, as the page does.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { StateMachine } from "aws-local-stepfunctions";
import { startTestLaptop } from "../support/laptop.ts";
import { median, README_TRIP, report } from "./measure.ts";

const message = process.argv[2] ?? README_TRIP;
const WARM_UP = 3;
const RUNS = 5;
/** Tools that answer this slowly overlap wherever they can, so the peak is not left to chance. */
const SLOW_TOOL_MS = 300;

let calls: string[] = [];
const send = DynamoDBClient.prototype.send;
DynamoDBClient.prototype.send = function (command, ...rest) {
  calls.push(command.constructor.name.replace("Command", ""));
  return send.call(this, command, ...rest);
};

let execution;
const run = StateMachine.prototype.run;
StateMachine.prototype.run = function (...args) {
  const started = run.apply(this, args);
  execution ??= started;
  return started;
};

let [running, peak, toolMs] = [0, 0, 0];
const laptop = await startTestLaptop({
  async intercept(name, _event, proceed) {
    peak = Math.max(peak, ++running);
    if (name === "tools" && toolMs) await sleep(toolMs);
    return proceed().finally(() => running--);
  },
});

async function plan() {
  [calls, peak, execution] = [[], 0, undefined];
  const { id } = await (await laptop.post("/trips", { message })).json();
  await (await laptop.get(`/trips/${id}/events`)).text();
  assert.equal((await (await laptop.get(`/trips/${id}`)).json()).status, "succeeded");
  // Each state entered is billed, and so are the start and the end.
  let transitions = 2;
  for await (const { type } of execution.eventLogs) if (type === "StateEntered") transitions++;
  return { calls, transitions };
}

try {
  const runs = [];
  for (let index = 0; index < WARM_UP + RUNS; index++) runs.push(await plan());
  const warm = runs.slice(WARM_UP);
  const medianOf = (test) => median(warm.map((each) => each.calls.filter(test).length));
  // A slower plan is polled for more often, and a slow step writes its start apart from its end.
  report(`DynamoDB calls, median of ${RUNS}`, medianOf(Boolean), "", 75);
  for (const name of new Set(calls.toSorted()))
    report(
      `  ${name}`,
      medianOf((call) => call === name),
    );
  report("State transitions", runs.at(-1).transitions, "", 21);
  toolMs = SLOW_TOOL_MS;
  await plan();
  report("Most Lambdas at once, the stream's included", peak + 1, "", 8);
} finally {
  await laptop.close();
}
