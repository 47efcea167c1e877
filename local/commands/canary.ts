import { type Result, runRound, tallyByFault } from "../../functions/canary/round.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { printable } from "../terminal/failure.ts";
import { type PlannerOptions, withPlanner } from "../terminal/with-planner.ts";

const FAULT_WIDTH = 30;

function line({ passed, trip_id, destination, faultName, outcome, expected, cause = "", seconds }: Result): string {
  const trip = `${trip_id}  ${destination.padEnd(10)}${faultName.padEnd(FAULT_WIDTH)}${seconds.toFixed(1)} s  ${outcome}`;
  return printable(passed ? `✓ ${trip}` : `! ${trip}, not ${expected}. ${cause}`);
}

export async function canary({ count, ...options }: PlannerOptions & { count: number }): Promise<void> {
  const results = await withPlanner(options, (planner) =>
    runRound(planner, { first: 0, count }, (result) => console.error(line(result))),
  );
  console.log(`${"Fault".padEnd(FAULT_WIDTH)}Ended as they should`);
  for (const { fault, passed, trips } of tallyByFault(results)) {
    console.log(`${fault.padEnd(FAULT_WIDTH)}${passed} of ${trips}`);
  }
  if (count > 1 && !results.some(({ fault }) => fault)) console.error("Faults are off there, so no trip had one.");
  const wrong = results.filter(({ passed }) => !passed).length;
  if (wrong > 0) throw new TripError("upstream", `${wrong} of ${count} test trips did not end as they should.`);
}
