// Ten times the days and ten times the wishes, through the whole workflow of a warm laptop.
import assert from "node:assert/strict";
import fc from "fast-check";
import { startTestLaptop } from "../support/laptop.ts";
import { changeTo, placesOf } from "../wishes/random-wishes.ts";
import { median, report, secondsOf } from "./measure.ts";

const CITY = "Rome";
const RUNS = Number(process.argv[2] ?? 5);

const laptop = await startTestLaptop();
const known = await placesOf(CITY);
const { places } = await laptop.tools.call("places_search", { city: CITY, limit: 30 });

/** For each day, a named sight and one other wish. */
function wishesFor(days: number) {
  const ofDays = Array.from({ length: days }, (_, index) => [
    { kind: "visit", what: { id: places[index].id, name: places[index].name } },
    ...fc.sample(changeTo(index + 1, known), { seed: index, numRuns: 1 }),
  ]);
  return [{ kind: "trip", stays: [{ name: CITY }], start_date: "2027-04-06", days }, ...ofDays.flat()];
}

const secondsFor = (days: number) =>
  secondsOf(async () => {
    const { plan, error } = await laptop.plan(undefined, { wishes: wishesFor(days) });
    assert.deepEqual([error, plan?.days.length, plan?.violations], [undefined, days, []]);
  });

try {
  const runs = [];
  for (let run = 0; run <= RUNS; run++) runs.push([await secondsFor(3), await secondsFor(30)]);
  const [short, long] = [0, 1].map((size) => median(runs.slice(1).map((run) => run[size])));
  report(`3 days with 6 wishes, median of ${RUNS}`, short, "s");
  report("30 days with 60 wishes", long, "s");
  report("The one over the other", long / short, "times", 12);
} finally {
  await laptop.close();
}
