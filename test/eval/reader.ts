// Scores the request reader on other people's labelled requests: npx tsx test/eval/reader.ts [--misses]
import { pathToFileURL } from "node:url";
import { airportByCode } from "../../shared/gazetteer/airports.ts";
import { foldName } from "../../shared/gazetteer/names.ts";
import { wellKnownCities } from "../../shared/gazetteer/well-known.ts";
import { readRequest } from "../support/read-request.ts";
import { lacks, referenceRows } from "../support/reference-data.ts";

const FILES = ["travelplanner-validation", "travelplanner-slot-removed", "travelbench-templated", "sgd-first-turns"];

/** Labels that hold more than the text does, by row and field. */
const SEATS = { travelers: "the text gives only the seats of a hire car" };
const NO_DIRECTION = { origin: "the text names a city but not that the trip starts there" };
const NO_PARTY = { travelers: "the text gives no number of people" };
const SET_ASIDE = {
  "travelplanner-val-40": NO_PARTY,
  "travelplanner-val-123": NO_PARTY,
  "flex-no-budget-123": NO_PARTY,
  "flex-no-people-87": { origin: "the text names no origin" },
  "travelbench-qjh-204": SEATS,
  "travelbench-qjh-247": SEATS,
  "travelbench-qjh-522": SEATS,
  "travelbench-qjh-758": SEATS,
  "travelbench-qjh-806": SEATS,
  "sgd-dev-8_00007": NO_DIRECTION,
  "sgd-dev-12_00068": NO_DIRECTION,
  "sgd-dev-13_00008": NO_DIRECTION,
  "sgd-dev-13_00032": NO_DIRECTION,
};

function labelsOf({ gold, service }) {
  if (!service) {
    const { origin, destination, days, people, budget, start_date, end_date } = gold;
    return { origin, destination, dates: start_date && [start_date, end_date], days, travelers: people, budget };
  }
  const said = (...slots) => slots.map((slot) => gold[slot]?.canonical).find(Boolean);
  const date = said("departure_date", "leaving_date");
  const travelers = said("passengers", "travelers");
  return {
    origin: said("origin_city", "from_location"),
    destination: said("destination_city", "to_location", "destination", "location"),
    dates: date && [date, null],
    travelers: travelers && Number(travelers),
  };
}

/** Two spellings of one city are the same answer, with or without its state. */
async function placeKey(name) {
  const bare = ((/^[A-Z]{3}$/.test(name) && (await airportByCode(name))?.city) || name).split(",")[0];
  return foldName(wellKnownCities(bare)[0]?.name ?? bare).replace(/ (city|island)$/, "");
}

async function comparable(field, value) {
  const isPlace = value && (field === "origin" || field === "destination");
  return JSON.stringify(isPlace ? await Promise.all([value].flat().map(placeKey)) : value);
}

function answersOf(stated) {
  return {
    origin: stated.origin,
    destination: stated.destinations,
    dates: [stated.start_date, stated.end_date],
    days: stated.days,
    // One traveler for "I" is the planner's default, which the labels of TravelBench and TravelPlanner share.
    travelers: stated.travelers ?? (stated.first_person_singular ? 1 : null),
    budget: stated.budget?.amount ?? null,
  };
}

async function scoreFile(file, choose) {
  const score = { file, fields: {}, misses: [], invented: [], set_aside: [] };
  for (const row of choose(referenceRows(`requests/${file}.jsonl`))) {
    const stated = await readRequest(row.text, row.today ?? "2022-01-01");
    const answers = answersOf(stated);
    const removed = { people: stated.travelers, budget: stated.budget }[row.removed];
    if (removed) score.invented.push({ id: row.id, text: row.text, read: removed });
    for (const [field, label] of Object.entries(labelsOf(row))) {
      if (label === undefined || label === null) continue;
      const reason = SET_ASIDE[row.id]?.[field];
      if (reason) {
        score.set_aside.push(`${row.id} ${field}: ${reason}`);
        continue;
      }
      score.fields[field] ??= { right: 0, total: 0 };
      score.fields[field].total++;
      if ((await comparable(field, label)) === (await comparable(field, answers[field]))) score.fields[field].right++;
      else score.misses.push({ id: row.id, field, label, read: answers[field], text: row.text });
    }
  }
  return score;
}

/** For each file: `fields` (right and total), `misses`, `invented` values and the rows `set_aside`. */
export async function scoreReader(choose = (rows) => rows) {
  return Promise.all(FILES.map((file) => scoreFile(file, choose)));
}

export function formatReaderScores(scores) {
  return scores
    .flatMap(({ file, fields, invented, set_aside }) => [
      `${file}${file.endsWith("removed") ? ` (${invented.length} invented)` : ""}`,
      ...Object.entries(fields).map(
        ([field, { right, total }]) =>
          `  ${field.padEnd(12)}${((100 * right) / total).toFixed(1).padStart(5)}%  ${right}/${total}`,
      ),
      ...set_aside.map((line) => `  set aside: ${line}`),
    ])
    .join("\n");
}

if (import.meta.url === pathToFileURL(process.argv[1]).href && !lacks("requests")) {
  const scores = await scoreReader();
  console.log(formatReaderScores(scores));
  if (process.argv.includes("--misses")) {
    for (const miss of scores.flatMap(({ misses, invented }) => [...misses, ...invented]))
      console.log(JSON.stringify(miss));
  }
}
