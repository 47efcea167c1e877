import type * as z from "zod";
import { Submission } from "../../functions/api/trips/submission.ts";
import { parseInput } from "../../shared/agent/invalid-input.ts";
import { needsOnline } from "../../shared/trip/online.ts";
import type { Trip } from "../../shared/trip/trip.ts";
import type { Laptop } from "../runtime/laptop.ts";
import type { Planner } from "./planner.ts";
import { type OutputOptions, printTrip } from "./print-trip.ts";
import { startProgress } from "./progress.ts";
import { type PlannerOptions, withPlanner } from "./with-planner.ts";

const INTERRUPTED = 130;
const FIRST_CALLED = ["orchestrator", "tools"];

export type RunOptions = PlannerOptions & OutputOptions & { user?: string };

/** Submits a trip and shows its progress. Ctrl-C cancels it. */
async function follow(planner: Planner, submission: Submission): Promise<Trip> {
  const { id } = await planner.start(submission);
  const progress = await startProgress();
  const cancel = (): unknown => planner.cancel(id).catch(() => process.exit(INTERRUPTED));
  process.once("SIGINT", cancel);
  try {
    return await planner.follow(id, progress.show);
  } finally {
    progress.stop();
    process.off("SIGINT", cancel);
  }
}

/** Only a person at a terminal is asked, and only one who has not said already. */
async function agreesToGoOnline({ online }: Laptop): Promise<boolean> {
  const { stdin: input, stderr: output } = process;
  if (!input.isTTY || !output.isTTY || online.isGiven || online.isRemembered()) return false;
  return (await import("./ask-online.ts")).askToGoOnline(online, { input, output });
}

/** Plans a trip and prints it. One that lacks a town is planned again if the traveler agrees to fetch it. */
export async function runTrip(fields: z.input<typeof Submission>, options: RunOptions): Promise<void> {
  const submission = parseInput(Submission, { ...fields, user_id: options.user, today: options.today });
  await withPlanner({ ...options, preload: FIRST_CALLED }, async (planner, laptop) => {
    let trip = await follow(planner, submission);
    if (laptop && needsOnline(trip) && (await agreesToGoOnline(laptop))) {
      await planner.erase(trip.id);
      trip = await follow(planner, submission);
    }
    if (trip.status === "cancelled") {
      console.error(`Trip ${trip.id} was cancelled.`);
      process.exitCode = INTERRUPTED;
      return;
    }
    if (!trip.error) console.error(`Stored as trip ${trip.id}${trip.execution_url ? `: ${trip.execution_url}` : ""}\n`);
    await printTrip(planner, trip, options);
  });
}
