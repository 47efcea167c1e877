// Seeded fuzzing of everything that reads people's text, for crashes and for slow inputs: `npm run bench:fuzz [SEED]`.
import fc from "fast-check";
import { readMessage } from "../../functions/orchestrator/reader/read-message.ts";
import { readPrice } from "../../functions/tools/catalog/listings/prose-price.ts";
import { calendarsOf } from "../../functions/tools/hours/calendar.ts";
import { readHours } from "../../functions/tools/hours/prose-hours.ts";
import { readFiles } from "../../shared/files/read-files.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import { LABELLED, TODAY } from "../functions/orchestrator/reader/labelled.ts";
import { planInMemory } from "../support/in-memory.ts";
import { readRequest } from "../support/read-request.ts";
import { report } from "./measure.ts";

const earlier = await planInMemory("Rome, 10 to 12 March 2027 for two");
const seed = Number(process.argv[2] ?? 1);
const ROME = { country_code: "IT", time_zone: "Europe/Rome", regions: [], location: { latitude: 42, longitude: 12 } };
const REQUESTS = LABELLED.map(({ text }) => text);
const HOURS = ["Tu-Su 10AM-5PM (last admittance 16:00)", "Apr-Oct daily 9.30-18, closed M", "M W F noon-midnight"];
const RULES = [
  "Mo-Fr 09:00-12:00,14:00-18:00; PH off",
  "Apr 01-Oct 31 sunrise-sunset; Su[-1] 10:00+",
  "week 1-20 24/7",
];
const PRICES = ["€8; concessions €5", "Adults ¥1,200, under 12 free", "US$10-15 (Sa Su $20)", "1.200,50 Kč"];
const FILES = [
  "My list\nname;lat;lon;hours\n\"Sé; old\";38,5;-9,25;Tu-Su 10-17\nCastle;38°30'N;9°15'W;\n",
  '{"type":"FeatureCollection","features":[{"properties":{"name":"Sé"},"geometry":{"type":"Point","coordinates":[-9,38]}}]}',
  '{"elements":[{"type":"way","id":1,"center":{"lat":38,"lon":-9},"tags":{"name":"Sé","tourism":"museum"}}]}',
  "<kml><Placemark><name>Sé &amp; co</name><Point><coordinates>-9,38</coordinates></Point></Placemark></kml>",
  '<?xml version="1.0"?><gpx><wpt lat="38" lon="-9"><name><![CDATA[Sé]]></name></wpt></gpx>',
];

/** A sample with a piece of it, of another or of noise put in: once, or as often as `longest` allows. */
function damaged(samples, longest) {
  const slice = fc
    .tuple(fc.constantFrom(...samples), fc.nat(), fc.integer({ min: 1, max: 24 }))
    .map(([text, at, length]) => text.slice(at % text.length).slice(0, length));
  const piece = fc.oneof({ weight: 4, arbitrary: slice }, fc.string({ unit: "binary", minLength: 1, maxLength: 4 }));
  return fc.tuple(fc.constantFrom(...samples), fc.nat(), piece, fc.boolean()).map(([text, at, added, isRepeated]) => {
    const times = isRepeated ? Math.floor((longest - text.length) / added.length) : 1;
    return text.slice(0, at % text.length) + added.repeat(times) + text.slice(at % text.length);
  });
}

const refusedOrRead = (text) =>
  readFiles([{ name: "places", bytes: Buffer.from(text) }]).catch((error) => {
    if (!["invalid_request", "limit_exceeded"].includes(error.code)) throw error;
  });

async function processorSecondsOf(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const TARGETS = [
  ["Requests", (text) => readRequest(text, TODAY), damaged(REQUESTS, LIMITS.requestCharacters), 400],
  [
    "Follow-ups",
    (text) => readMessage(text, { today: TODAY, earlier }),
    damaged(REQUESTS, LIMITS.requestCharacters),
    200,
  ],
  ["Hours in prose", readHours, damaged(HOURS, 20_000), 2000],
  ["Hours as rules", (rule) => calendarsOf([rule], ["2027-03-28"], ROME), damaged(RULES, 1000), 1000],
  ["Prices", readPrice, damaged(PRICES, 20_000), 2000],
  ["Places files", refusedOrRead, damaged(FILES, 100_000), 2000],
];

// Loads the gazetteer of small towns, whose time belongs to no input.
await readRequest("3 days in Annapolis from ANP", TODAY);
for (const [name, read, texts, numRuns] of TARGETS) {
  let slowest = { seconds: 0, text: "" };
  for (const text of fc.sample(texts, { seed, numRuns })) {
    const seconds = await processorSecondsOf(async () => read(text)).catch((cause) => {
      throw new Error(`${name} crashed on ${JSON.stringify(text.slice(0, 200))}`, { cause });
    });
    if (seconds > slowest.seconds) slowest = { seconds, text };
  }
  report(`${name}, the slowest of ${numRuns}`, slowest.seconds, "s", 1);
  if (slowest.seconds > 1) console.log(JSON.stringify(slowest.text.slice(slowest.text.length / 2).slice(0, 100)));
}
