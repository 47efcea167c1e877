// The time and memory of one plan: as a whole process on a new home, and on a warm server.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { readAddress } from "../../local/runtime/store-address.ts";
import { buildCommandLine } from "../support/command-line.ts";
import { removeHome, temporaryHome } from "../support/laptop.ts";
import { median, memoryNotes, README_TRIP, report, secondsOf, WITH_MEMORY_PROBE } from "./measure.ts";

const message = process.argv[2] ?? README_TRIP;
const COLD_RUNS = 5;
const WARM_UP = 5;
const WARM_RUNS = 15;

const cli = buildCommandLine(WITH_MEMORY_PROBE);
try {
  const cold: number[] = [];
  const peaks: ReturnType<typeof memoryNotes> = [];
  for (let run = 0; run < COLD_RUNS; run++) {
    const home = temporaryHome();
    cold.push(
      await secondsOf(() => cli.run(home, ["plan", message]).then(({ code, stderr }) => assert.equal(code, 0, stderr))),
    );
    while (readAddress(home)?.running) await sleep(10);
    await sleep(100);
    peaks.push(...memoryNotes(home));
    await removeHome(home);
  }
  const peakOf = (name: string) => Math.max(...peaks.filter((note) => note.process === name).map((note) => note.peak!));
  report(`Whole process, median of ${COLD_RUNS}`, median(cold), "s", 2.5);
  report("Peak memory of the command", peakOf("cli"), "MB");
  report("Peak memory of its store", peakOf("store-server"), "MB");
  report("Both together", peakOf("cli") + peakOf("store-server"), "MB", 300);

  const home = temporaryHome();
  const server = await cli.serve(home);
  const warm: number[] = [];
  const plan = async () =>
    assert.equal((await (await server.post({ message }, { prefer: "wait=25" })).json()).status, "succeeded");
  try {
    for (let run = 0; run < WARM_UP + WARM_RUNS; run++) warm.push(await secondsOf(plan));
  } finally {
    await server.stop();
    await removeHome(home);
  }
  report(`Warm server, median of ${WARM_RUNS}`, median(warm.slice(WARM_UP)), "s", 0.5);
} finally {
  cli.remove();
}
