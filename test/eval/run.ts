// npm run eval [-- WORDS]: the cases, or those whose message holds the words, with the model of the environment if any.
// npm run eval -- --replay FOLDER [--score] FILE.cases...: the wishes of those files, with a model's stored replies.
// npm run eval -- --replay FOLDER --plans FILE...: the plan of each line of those files, likewise.
import { parseArgs } from "node:util";
import { modelSettings } from "../../shared/model/settings.ts";
import { SECRET_GROUPS } from "../../shared/settings/secret-groups.ts";
import { startTestLaptop } from "../support/laptop.ts";
import { lacks, referencePath } from "../support/reference-data.ts";
import { CASES } from "./cases.ts";
import { formatReaderScores, scoreReader } from "./reader.ts";
import { replay } from "./replay.ts";
import { replayPlans } from "./replay-plans.ts";
import { scoreCase } from "./score-case.ts";

const SHARES = ["schema", "constraints", "grounded", "judged"];
const COUNTS = ["violations", "tokens"];

function printRow(cells, title) {
  console.log(`${cells.map((cell) => String(cell).padStart(11)).join(" ")}  ${title}`);
}

function printScores(scores, title) {
  const sum = (pick) => scores.reduce((total, score) => total + pick(score), 0);
  const shares = SHARES.map((name) => [0, 1].map((at) => sum((score) => score[name][at])));
  const counts = COUNTS.map((name) => sum((score) => score[name]));
  printRow([...shares.map(([held, all]) => (all ? `${held}/${all}` : "-")), ...counts], title);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { replay: { type: "string" }, score: { type: "boolean" }, plans: { type: "boolean" } },
});
if (values.replay && values.plans) process.exit(await replayPlans(values.replay, positionals));
if (values.replay) process.exit(await replay(values.replay, positionals, referencePath("../wishes/judge"), values));

const words = positionals.join(" ").toLowerCase();
const cases = CASES.filter(({ message }) => message.toLowerCase().includes(words));
if (cases.length === 0) throw new Error(`No case holds "${words}".`);
const [model, judge] = await Promise.all([modelSettings(), modelSettings("judge")]);
console.log(`Planned by ${model?.name ?? "the rules alone"}, offline. Judge: ${judge?.name ?? "none"}.\n`);

const env = Object.fromEntries(SECRET_GROUPS.model.keys.map((name) => [name, process.env[name] ?? ""]));
const laptop = await startTestLaptop({ env });
const scores = [];
try {
  printRow([...SHARES, ...COUNTS], "case");
  for (const each of cases) {
    const score = await scoreCase(laptop, each);
    scores.push(score);
    printScores([score], each.message);
    for (const line of [...score.faults, ...score.notes]) console.log(`    ${line}`);
  }
} finally {
  await laptop.close();
}
const passed = scores.filter(({ faults, schema }) => faults.length === 0 && schema[0] === 1).length;
printScores(scores, `in total: ${passed} of ${scores.length} cases have no fault`);
if (passed < scores.length) process.exitCode = 1;

if (!words && !lacks("requests")) console.log(`\nThe rules' reader\n${formatReaderScores(await scoreReader())}`);
