import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const README_TRIP = "Plan me a 3-day trip to Milan with a 600€ budget.";

export const WITH_MEMORY_PROBE = { NODE_OPTIONS: `--import=${new URL("memory-probe.mjs", import.meta.url)}` };

export function memoryNotes(home: string): { process: string; peak?: number; heap?: number; resident?: number }[] {
  const path = join(home, "memory.jsonl");
  const lines = existsSync(path) ? readFileSync(path, "utf8").trim().split("\n") : [];
  return lines.map((line) => JSON.parse(line));
}

export async function secondsOf(work: () => Promise<unknown>) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** Prints a figure beside its target. A miss fails the benchmark. */
export function report(what: string, value: number, unit = "", most = Infinity) {
  const verdict = most === Infinity ? "" : ` (at most ${most}: ${value <= most ? "met" : "MISSED"})`;
  console.log(`${what.padEnd(52)} ${Number(value.toFixed(2))} ${unit}`.trimEnd() + verdict);
  if (!(value <= most)) process.exitCode = 1;
}
