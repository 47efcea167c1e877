// This checkout beside a built checkout of an earlier release. Their runs alternate, so both meet the same machine.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { buildCommandLine, commandLineAt } from "../support/command-line.ts";
import { removeHome, storeStopped, temporaryHome } from "../support/laptop.ts";
import { median, memoryNotes, README_TRIP, report, secondsOf, WITH_MEMORY_PROBE } from "./measure.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "15" } },
});
const entry = resolve(positionals[0] ?? "", "dist/cli.js");
assert(positionals[0] && existsSync(entry), "Give the path of a checkout in which `npm ci` has been run.");

const WARM_RUNS = Number(values.runs);
const COLD_RUNS = Math.ceil(WARM_RUNS / 3);
const WARM_UP = COLD_RUNS;
const CHANGE = "make day 2 lighter";

const built = buildCommandLine(WITH_MEMORY_PROBE);
const sides = [commandLineAt(entry, WITH_MEMORY_PROBE), built];

/** For each side, the results of `runs` turns. They take turns to go first. */
async function alternating<T>(runs: number, turn: (side: number) => Promise<T>): Promise<T[][]> {
  const results: T[][] = [[], []];
  for (let run = 0; run < runs; run++) {
    for (const side of run % 2 ? [1, 0] : [0, 1]) results[side].push(await turn(side));
  }
  return results;
}

function compare(what: string, sided: Record<string, number>[][], figure: string, most: number) {
  const [before, now] = sided.map((runs) => median(runs.map((run) => run[figure])));
  report(`${what}: ${before.toFixed(2)} s, now ${now.toFixed(2)} s`, now / before, "of the time", most);
}

async function wholeProcess(side: number) {
  const home = temporaryHome();
  const seconds = await secondsOf(async () => {
    const { code, stderr } = await sides[side].run(home, ["plan", README_TRIP]);
    assert.equal(code, 0, stderr);
  });
  await storeStopped(home);
  // The store notes its memory as the last thing that it does.
  await sleep(100);
  const megabytes = memoryNotes(home).reduce((sum, { peak = 0 }) => sum + peak, 0);
  await removeHome(home);
  return { seconds, megabytes };
}

async function planAndChange(server) {
  let trip;
  const timed = (body) =>
    secondsOf(async () => {
      trip = await (await server.post(body, { prefer: "wait=25" })).json();
      assert.equal(trip.status, "succeeded", JSON.stringify(trip));
    });
  return { plan: await timed({ message: README_TRIP }), change: await timed({ message: CHANGE, revises: trip.id }) };
}

const homes = sides.map(temporaryHome);
const servers = [];
try {
  const cold = await alternating(COLD_RUNS, wholeProcess);
  compare("Whole process", cold, "seconds", 1);
  const [before, now] = cold.map((runs) => Math.max(...runs.map(({ megabytes }) => megabytes)));
  report(`Its peak memory, with the store's: ${before} MB, now`, now, "MB", 300);

  for (const [side, cli] of sides.entries()) servers.push(await cli.serve(homes[side]));
  await alternating(WARM_UP, (side) => planAndChange(servers[side]));
  const warm = await alternating(WARM_RUNS, (side) => planAndChange(servers[side]));
  compare("Warm plan", warm, "plan", 0.75);
  compare("One-day change", warm, "change", 0.5);
} finally {
  await Promise.all(servers.map((server) => server.stop()));
  await Promise.all(homes.map(removeHome));
  built.remove();
}
