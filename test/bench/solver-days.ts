// The solver against greedy planners on real cities, for 1 to 7 days from each weekday.
// `npm run bench:days [CITY...]`, where a city is a guide's name, osm/rome or osm/tokyo.
import { readdirSync } from "node:fs";
import { DateTime } from "luxon";
import { problemOf } from "../../shared/itinerary/problem.ts";
import { solveItinerary } from "../../shared/solver/solve-itinerary.ts";
import { violations } from "../solver/violations.ts";
import { startTestLaptop } from "../support/laptop.ts";
import { lacks } from "../support/reference-data.ts";
import { greedyDays } from "./solver-baseline.ts";
import { choicesFor } from "./solver-trips.ts";

const FIRST_MONDAY = DateTime.fromISO("2027-04-12");
const LONG_WAIT_MINUTES = 60;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

const PLANNERS = {
  solver(problem) {
    const itinerary = solveItinerary(problem);
    const faults = violations(problem, itinerary);
    if (faults.length > 0) throw new Error(faults.join("; "));
    return itinerary.days;
  },
  "k-means + greedy": (problem, locations) => greedyDays(problem, locations, true),
  "greedy alone": (problem, locations) => greedyDays(problem, locations, false),
};

function measure(problem, days, leading) {
  const places = new Map([...problem.sights, ...problem.tables].map((place) => [place.id, place]));
  const counts = {
    trips: 1,
    days: days.length,
    score: 0,
    visits: 0,
    travel: 0,
    repeats: 0,
    waits: 0,
    meals: 0,
    named: 0,
  };
  const loads = days.map((stops, day) => {
    const frame = problem.days[day];
    let [point, time, kind, load] = [frame.startPoint, frame.start, undefined, 0];
    for (const stop of stops) {
      const place = places.get(stop.id);
      const minutes = place ? problem.leg(point, place.point).minutes : 0;
      point = place?.point ?? point;
      counts.travel += minutes;
      if (stop.slot !== "dinner" && stop.start - time - minutes > LONG_WAIT_MINUTES) counts.waits++;
      time = stop.start + (frame.meals.find(({ slot }) => slot === stop.slot) ?? place).duration;
      if (stop.kind === "meal") {
        counts.meals++;
        if (place) counts.named++;
        continue;
      }
      const isAtBest = place.bestHours[day].some(([from, to]) => from <= stop.start && stop.start <= to);
      counts.score += place.score * place.dayFactors[day] * (isAtBest ? 1 : place.offHoursFactor);
      counts.visits++;
      if (kind && kind === place.kind) counts.repeats++;
      kind = place.kind;
      load += place.duration;
    }
    counts.travel += problem.leg(point, frame.endPoint).minutes;
    return load;
  });
  const visited = new Set(days.flat().map(({ id }) => id));
  const missed = leading.filter(({ id }) => !visited.has(id)).length;
  return { ...counts, missed, thin: loads.filter((load) => load < Math.max(...loads) / 3).length };
}

function summary(rows) {
  const ratio = (field, per, times = 1) =>
    Number(((times * sum(rows.map((row) => row[field]))) / sum(rows.map((row) => row[per]))).toFixed(2));
  return {
    trips: rows.length,
    score: ratio("score", "trips"),
    "travel min/visit": ratio("travel", "visits"),
    "leading missed": ratio("missed", "trips"),
    "thin days %": ratio("thin", "days", 100),
    "same kind %": ratio("repeats", "visits", 100),
    "long waits/day": ratio("waits", "days"),
    "named meals %": ratio("named", "meals", 100),
  };
}

const guides = readdirSync(new URL("../../data/guides", import.meta.url)).map((file) => file.replace(".yaml", ""));
const cities =
  process.argv.length > 2 ? process.argv.slice(2) : [...guides, ...(lacks("osm") ? [] : ["osm/rome", "osm/tokyo"])];
const results = new Map();
const laptop = await startTestLaptop();
try {
  for (const city of cities) {
    const extract = city.startsWith("osm/") ? `${city}.json` : undefined;
    const ask = (days) =>
      `${days} days in ${city.replace("osm/", "").replace("-", " ")} from ${FIRST_MONDAY.toISODate()}`;
    // Thirteen days hold a week from each weekday; the scores depend on the stay's length.
    const { settings } = await choicesFor(laptop, ask(13), extract);
    for (let length = 1; length <= 7; length++) {
      const offered = await choicesFor(laptop, ask(length), extract);
      // A festival's held time belongs to its date, and these trips start on any.
      const choices = { ...offered, sights: offered.sights.filter(({ held }) => !held) };
      const best = choices.sights.toSorted((a, b) => b.priority_score - a.priority_score);
      for (let weekday = 0; weekday < 7; weekday++) {
        const problem = problemOf({ ...choices, settings: settings.slice(weekday, weekday + length) });
        for (const [name, plan] of Object.entries(PLANNERS)) {
          const key = `${extract ? city : "guides"}: ${name}`;
          const days = plan(
            problem,
            choices.sights.map(({ location }) => location),
          );
          results.set(key, [...(results.get(key) ?? []), measure(problem, days, best.slice(0, 2 + 2 * length))]);
        }
      }
    }
  }
} finally {
  await laptop.close();
}
console.table(Object.fromEntries([...results].map(([key, rows]) => [key, summary(rows)])));
