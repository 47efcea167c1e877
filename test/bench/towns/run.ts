// Plans two days in each town of ../shared/data/wikivoyage/towns, with Wikivoyage alone answering on loopback.
// Takes `first` or `second` for one half, or the titles of articles.
import { parseArgs } from "node:util";
import { SERVICES } from "../../../functions/tools/http/services.ts";
import { readArticle } from "../../../functions/tools/providers/wikivoyage/article.ts";
import { distanceKm } from "../../../shared/trip/geo.ts";
import { startTestLaptop } from "../../support/laptop.ts";
import { wikivoyageOf } from "../../support/place-services.ts";
import { serviceServer } from "../../support/service-server.ts";
import { articleOf, TOWNS, townsIn } from "./labels.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    labels: { type: "string", default: "labels.tsv" },
    from: { type: "string", default: "2027-05-11" },
    show: { type: "boolean" },
  },
});
const towns = townsIn(values.labels).filter(
  ({ title, half }) => positionals.length === 0 || [title, half].some((word) => positionals.includes(word)),
);
const pages = Object.fromEntries(TOWNS.map(({ title }) => [title, articleOf(title)]));
const articles = new Map(TOWNS.map(({ title }) => [title, readArticle({ title, wikitext: pages[title] })]));

function wikivoyage(request) {
  const [latitude, longitude] = request.url.searchParams.get("gscoord")?.split("|").map(Number) ?? [];
  const nearby = [...articles].filter(
    ([, { location }]) => location && distanceKm(location, { latitude, longitude }) <= 10,
  );
  return wikivoyageOf(
    pages,
    nearby.map(([title]) => title),
  )(request);
}

// The pauses are for the real services.
for (const service of Object.values(SERVICES)) service.gapMs = 0;
const down = () => ({ status: 503 });
const server = await serviceServer({
  ...Object.fromEntries(Object.keys(SERVICES).map((name) => [name, down])),
  wikivoyage,
});
const laptop = await startTestLaptop({ online: true, env: server.env });
const totals = {};
let faulty = 0;

for (const { title, typed, half, sights } of towns) {
  const { plan, error } = await laptop.plan(undefined, {
    request: { destinations: [typed], days: 2, start_date: values.from },
  });
  const { entries } = articles.get(title);
  const said = error?.message ?? plan.warnings.find(({ code }) => code === "few_sights")?.message;
  const isThin = entries.filter(({ chapter, location }) => location && /^(See|Do)/.test(chapter)).length < 5;
  const faults = [
    ...(error && !isThin ? [error.message] : []),
    ...(isThin && !said?.includes("nearly empty") ? ["The article is not said to be nearly empty."] : []),
    ...(plan?.violations.map(({ message }) => message) ?? []),
  ];
  if (faults.length > 0) faulty++;
  if (faults.length > 0 || isThin)
    console.log(`${title}: ${isThin ? "thin. " : ""}${[...new Set([said, ...faults])].join(" ")}`);
  if (isThin) continue;

  const visits = (plan?.days ?? []).flatMap(({ events }) => events).filter(({ event_type }) => event_type === "visit");
  const minutesOf = ({ start_time, end_time }) => (Date.parse(end_time) - Date.parse(start_time)) / 60_000;
  totals[half] ??= { towns: 0, labelled: 0, listed: 0, present: 0, named: 0, long: 0, longEnough: 0 };
  const total = totals[half];
  total.towns++;
  const notes = [];
  for (const { pattern, minutes, names } of sights) {
    const matching = visits.filter(({ place }) => names(place));
    const ids = matching.map(({ place }) => place.id);
    const withParts = (id) => visits.filter(({ place }) => place.id === id || place.within === id);
    const longest = Math.max(0, ...ids.map((id) => withParts(id).reduce((sum, visit) => sum + minutesOf(visit), 0)));
    const listed = entries.some(
      ({ type, name, fields, location }) =>
        location && !/^(eat|drink|sleep)$/.test(type) && names({ name, aliases: [fields.alt ?? ""] }),
    );
    total.labelled++;
    if (
      matching.length === 0 &&
      plan?.warnings.some(({ code, message }) => code === "sight_not_placed" && names({ name: message }))
    )
      total.named++;
    if (!listed && matching.length === 0) continue;
    total.listed++;
    if (matching.length > 0) total.present++;
    else notes.push(`no ${pattern}`);
    if (!minutes) continue;
    total.long++;
    if (longest >= minutes) total.longEnough++;
    else if (longest > 0) notes.push(`${pattern} has ${longest} of ${minutes} min`);
  }
  if (notes.length > 0) console.log(`${title}: ${notes.join("; ")}`);
  if (values.show)
    console.log(
      title,
      visits.map((visit) => `${visit.place.name} ${visit.place.renown} ${minutesOf(visit)}'`).join(", "),
    );
}
await laptop.close();
server.close();

const share = (part, whole) => `${part} of ${whole} (${Math.round((100 * part) / whole)}%)`;
for (const [half, { towns, labelled, listed, present, named, long, longEnough }] of Object.entries(totals)) {
  console.log(
    `${half}, ${towns} towns: leading sights ${share(present, listed)}, long visits ${share(longEnough, long)}.`,
    `Another ${labelled - listed} have no listing with a position; the plan names ${named}.`,
  );
}
console.log(
  `${faulty} of ${towns.length} towns were refused or broke a rule. Wikivoyage had ${server.to("wikivoyage").length} requests.`,
);
process.exitCode = faulty > 0 ? 1 : 0;
