// The solver's own objective on real trips with wishes, against a search that is many times longer.
// `npm run bench:gap -- [--longer 100] [--effort 1] [--trips 12] [--seeds 10]`
import { parseArgs } from "node:util";
import { problemOf } from "../../shared/itinerary/problem.ts";
import { solveItinerary } from "../../shared/solver/solve-itinerary.ts";
import { planInMemory, tools } from "../support/in-memory.ts";
import { STARTER_CITIES } from "../support/random-requests.ts";
import { choicesOf } from "./solver-trips.ts";

const number = (value) => ({ type: "string", default: value });
const { values } = parseArgs({
  options: { longer: number("100"), effort: number("1"), trips: number("12"), seeds: number("10") },
});
const TARGET = 1;

const WISHES = [
  () => [
    { kind: "commitment", title: "meeting", when: { days: [2], start: "10:00", end: "13:00" } },
    { kind: "taste", likes: ["art"] },
  ],
  (sights) => [
    { kind: "visit", what: sights[12], when: { part: "afternoon" } },
    { kind: "limit", max_stops: 1, of: "museums" },
  ],
  (sights) => [
    { kind: "need", diet: "vegetarian" },
    { kind: "order", places: [sights[3], sights[1]] },
  ],
  () => [
    { kind: "money", amount: 330, currency: "EUR", excludes: ["lodging"] },
    { kind: "limit", start: "10:00" },
  ],
];

const gaps = [];
for (let trip = 0; trip < Number(values.trips); trip++) {
  const city = STARTER_CITIES[(trip * 7) % STARTER_CITIES.length];
  const sights = (await tools.call("places_search", { city })).places.map(({ id, name }) => ({ id, name }));
  const outline = { kind: "trip", stays: [{ name: city }], start_date: "2027-05-11", days: trip % 4 === 1 ? 4 : 3 };
  const { gathered } = await planInMemory([outline, ...WISHES[trip % WISHES.length](sights)]);
  const problem = problemOf(choicesOf(gathered));
  // One seed's luck moves a trip's gap by as much as the target.
  const tries = Array.from(
    { length: Number(values.seeds) },
    (_, at) => solveItinerary(problem, { effort: Number(values.effort), seed: at + 1 }).objective,
  );
  const usual = tries.reduce((sum, each) => sum + each) / tries.length;
  const best = Math.max(...tries, solveItinerary(problem, { effort: Number(values.longer), seed: 2 }).objective);
  gaps.push((100 * (best - usual)) / best);
  console.log(`${city}: ${usual.toFixed(0)} of ${best.toFixed(0)}, ${gaps.at(-1).toFixed(2)}%`);
}
const mean = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
console.log(`Mean gap to a search ${values.longer} times longer: ${mean.toFixed(2)}% (target ${TARGET}%)`);
process.exit(mean > TARGET ? 1 : 0);
