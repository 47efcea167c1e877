// What 1,000 plans cost on AWS, from what the real bundles do for one, and which quota growth meets first.
// It needs moto, which counts the transitions: MOTO_SERVER, or moto_server on PATH.
import assert from "node:assert/strict";
import { startAccount } from "../deployed/account/account.ts";
import synthesize from "../deployed/synthesize.ts";
import { median, report } from "./measure.ts";

const message = process.argv[2] ?? "Plan me a 3-day trip to Milan with a 600€ budget.";
const WARM_UP = 2;
const RUNS = 5;

/** List prices in us-east-1, in dollars for one, with no free tier. Lambda's are for Arm. */
const PRICES = {
  "State transitions": 25e-6,
  "Lambda invocations": 0.2e-6,
  "Lambda GB-seconds": 13.3334e-6,
  "DynamoDB write units": 0.625e-6,
  "DynamoDB read units": 0.125e-6,
  "API requests": 3.5e-6,
};

/** Default quotas, as an amount a second. Those of Step Functions are the smaller regions'. */
const QUOTAS = [
  ["10 Lambdas at once, in a new account", "Lambda seconds", 10],
  ["1,000 Lambdas at once", "Lambda seconds", 1000],
  ["800 state transitions a second", "State transitions", 800],
  ["4,000 write units a second, on a new table", "DynamoDB write units", 4000],
];

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

async function inAccount(options, work) {
  const account = await startAccount(options);
  return work(account).finally(account.close);
}

/** Each state entered, and the start and the end. */
async function transitions({ plan, moto }) {
  const history = await moto.history((await plan(message)).id);
  return history.filter(({ type }) => type.endsWith("StateEntered")).length + 2;
}

/** One plan as the page asks for it: started, followed as a stream, and read. */
async function usage({ plan, calls, lambdas: { invocations }, stack }) {
  calls.length = invocations.length = 0;
  assert.equal((await plan(message)).status, "succeeded");
  const units = (actions) => sum(calls.filter(({ action }) => actions.test(action)).map((call) => call.units));
  const seconds = ({ started, ended }) => (ended - started) / 1000;
  const runningAt = (time) => invocations.filter(({ started, ended }) => started <= time && time < ended).length;
  return {
    "Lambda invocations": invocations.length,
    "Lambda seconds": sum(invocations.map(seconds)),
    "Lambda GB-seconds": sum(invocations.map((run) => (seconds(run) * stack.functions[run.name].MemorySize) / 1024)),
    "Most Lambdas at once": Math.max(...invocations.map(({ started }) => runningAt(started))),
    "DynamoDB write units": units(/(Put|Update|Delete|BatchWrite)Item/),
    "DynamoDB read units": units(/GetItem|Query/),
    "API requests": invocations.filter(({ name }) => name === "api").length,
  };
}

async function warmUsage(account) {
  const runs = [];
  for (let run = 0; run < WARM_UP + RUNS; run++) runs.push(await usage(account));
  const medianOf = (what) => median(runs.slice(WARM_UP).map((run) => run[what]));
  return Object.fromEntries(Object.keys(runs[0]).map((what) => [what, medianOf(what)]));
}

const remove = synthesize();
try {
  const used = {
    "State transitions": await inAccount({ onMoto: true }, transitions),
    ...(await inAccount({}, warmUsage)),
  };
  console.log(`For one plan, offline and with no model; medians of ${RUNS}`);
  for (const [what, amount] of Object.entries(used)) report(what, amount);

  console.log("\nFor 1,000 plans");
  const costs = Object.entries(PRICES).map(([what, price]) => [what, 1000 * used[what] * price]);
  for (const [what, dollars] of costs) report(what, dollars, "USD");
  report("Together", sum(costs.map(([, dollars]) => dollars)), "USD");

  console.log("\nWhere each quota is met, the first on top");
  const rates = QUOTAS.map(([quota, what, most]) => [quota, Math.round((60 * most) / used[what])]);
  for (const [quota, rate] of rates.sort((a, b) => a[1] - b[1])) report(quota, rate, "plans a minute");
} finally {
  remove();
}
