import { airportByCode } from "../../gazetteer/airports.ts";
import { wellKnownCities } from "../../gazetteer/well-known.ts";
import { datesIn, timesIn } from "../written-dates.ts";
import { localTime, type Written } from "./local-time.ts";
import type { Journey } from "./reservations.ts";
import { type Site, siteOf, TERMINAL_WORDS } from "./sites.ts";

// A calendar event says that it is a journey only in its words.

export interface CalendarEntry {
  summary: string;
  description: string;
  location: string;
  start: Written;
  end?: Written;
}

const MODES: [Journey["mode"], RegExp][] = [
  ["flight", /\b(flight|flug|vuelo|volo|vol|voo|vlucht|airlines?)\b|✈/i],
  [
    "train",
    /\b(train|railway|zug|treno|tren|eurostar|amtrak|shinkansen|hbf|gleis|bahn|sncf|renfe|italo|frecciarossa|ICE|TGV)\b|tåg\b/i,
  ],
  ["ship", /\b(ferry|fähre|traghetto)\b/i],
  ["bus", /\b(bus|flixbus)\b/i],
];
const BETWEEN = [
  / ?(?:[→➞➔➜➝⇒✈]\uFE0F?|-+>|=>| > ) ?/u,
  / (?:to|nach|à|naar|till?) /i,
  /(?<=\bd[ae] .{1,80}) a /,
  / [-–—] /,
  /(?<=\b[A-Z]{3})[-–/](?=[A-Z]{3}\b)/,
];
const FLIGHT_NUMBER = /\b(?:[A-Z]{2}|[A-Z]\d|\d[A-Z]) ?\d{1,4}\b/g;
const TRAIN_NUMBER = /\b(?:ICE|IC|EC|EN|NJ|TGV|RJX?|AVE|FR|ES|RE|IR) {1,5}\d{1,5}\b/g;
const GOING =
  /\b(?:flight|flug|vol|volo|vuelo|vlucht|train|zug|treno?|ferry|bus|trip|journey|voyage|trajet|viaggio|viaje|\w*reise?|fahrt|eurostar)\b/i;
/** What a title says before the place that the journey starts from. */
const LEAD = new RegExp(
  `^.*(?:: |\\b(?:from|von) )|^(?:\\S+ ){0,2}${GOING.source}(?: \\w*\\d+)?(?: d[ae] | van )?`,
  "i",
);
const LABELLED_ENDS = [
  /^ *(?:from|origin|depart(?:ure|s|ing)?|von|abflug|départ|partenza|salida) ?: *(\p{L}{2}.*)/gimu,
  /^ *(?:to|at|destination|arriv(?:al|es|ing|ée|o)|nach|ankunft|llegada) ?: *(\p{L}{2}.*)/gimu,
];
const CODED = /\([A-Z]{3}\)/;

function bare(end: string): string {
  const unnumbered = end
    .replace(FLIGHT_NUMBER, "")
    .replace(TRAIN_NUMBER, "")
    .replace(/\((?:[^()A-Z]*|[^()]*\d)\)/g, "");
  const name = unnumbered.replace(/\[removed\]|[|,].*| [-–] .*/g, "").replace(/^[\s:–-]+|[\s:–-]+$/g, "");
  // "Newark, NJ (EWR)" keeps its code.
  const code = CODED.test(name) ? undefined : /,[^,|–-]* (\([A-Z]{3}\))/.exec(unnumbered)?.[1];
  return code ? `${name} ${code}` : name;
}

/** "From: Paris (CDG) 10:00" and "To: Rome (FCO)". Of several legs, the first start and the last end. */
function labelledEnds(description: string): [string, string] | undefined {
  const [starts, stops] = LABELLED_ENDS.map((label) =>
    [...description.matchAll(label)]
      .map(([, line = ""]) => line.replace(/(?: at)? \d\d?:\d\d.*/, ""))
      .filter((line) => datesIn(line).length === 0)
      .map(bare),
  );
  const [from, to] = [starts?.[0], stops?.at(-1)];
  return from && to ? [from, to] : undefined;
}

function titledEnds(title: string, location: string): [string, string] | undefined {
  for (const between of BETWEEN) {
    const [from, ...onward] = title.split(between);
    const to = onward.at(-1);
    // "Flight to Rome" has its start as its location.
    if (from !== undefined && to) return [bare(from.replace(LEAD, "")) || bare(location), bare(to)];
  }
  return undefined;
}

/** Stations have three-letter codes too, so a code is an airport's only on a flight. */
async function endSite(text: string, byAir: boolean): Promise<Site> {
  const code = /\(([A-Z]{3})\)/.exec(text)?.[1] ?? /\b[A-Z]{3}$/.exec(text)?.[0];
  const name = text.replace(/ ?\([A-Z]{3}\)/, "");
  return siteOf({ name: name || code, code: byAir ? code : undefined, airport: byAir }, true);
}

/** What the ticket prints as a local time. Some carriers mark that same clock time as UTC in the event itself. */
function printed(description: string, label: string, written: Written | undefined): Written | undefined {
  if (!written?.exact) return written;
  const passage = new RegExp(`\\b${label}\\b([^]{0,80}?)(\\d\\d?:\\d\\d(?: ?[ap]m)?)`, "i").exec(description);
  const time = timesIn(passage?.[2] ?? "")[0];
  const [date, other] = datesIn(passage?.[1] ?? "");
  if (time && time === written.time) return { date: written.date, time };
  return time && date && !other && /local time/i.test(description) ? { date, time } : written;
}

function serviceOf({ summary, description }: CalendarEntry, mode: Journey["mode"]): string | undefined {
  const labelled = /\bflight(?: number| no\.?)?:? (\w\w ?\d{1,4})\b/i.exec(description)?.[1];
  const numbers =
    mode === "flight" ? `${summary} ${labelled}`.match(FLIGHT_NUMBER) : `${summary} ${description}`.match(TRAIN_NUMBER);
  return [...new Set(numbers?.map((number) => number.replace(/^(\w\w[A-Z]?) */, "$1 ")))].join(", ") || undefined;
}

/** Undefined unless both ends are places: "Intro to Python" is no journey. */
async function journeyBetween(ends: [string, string] | undefined, entry: CalendarEntry): Promise<Journey | undefined> {
  const { summary, description, start, end } = entry;
  if (!ends?.[0] || !start.time) return undefined;
  const modeIn = (text: string): Journey["mode"] => MODES.find(([, words]) => words.test(text))?.[0];
  const airports = await Promise.all(ends.map((text) => airportByCode(/\b([A-Z]{3})\)?$/.exec(text)?.[1] ?? "")));
  const trainNumbered = `${summary} ${description}`.match(TRAIN_NUMBER) ? "train" : undefined;
  const coded = airports.every(Boolean) ? "flight" : undefined;
  const stations = ends.some((text) => text.match(TERMINAL_WORDS)) ? "train" : undefined;
  const numbered = summary.match(FLIGHT_NUMBER) ? "flight" : undefined;
  const mode = modeIn(summary) ?? modeIn(description) ?? trainNumbered ?? coded ?? stations ?? numbered;
  const [from, to] = [await endSite(ends[0], mode === "flight"), await endSite(ends[1], mode === "flight")];
  const isPlace = ({ zone, name }: Site): boolean => Boolean(zone ?? name?.match(TERMINAL_WORDS));
  const places = [from, to].filter(isPlace).length;
  const isCity = ({ name = "" }: Site): boolean => wellKnownCities(name).length > 0;
  const travels = BETWEEN[0]?.test(summary) || GOING.test(summary);
  if (!mode && !travels && ![from, to].every(isCity)) return undefined;
  // Small towns are not known by name, so the surer the event is of being a journey, the fewer ends need be.
  const timetabled = ends.every((text) => description.includes(text)) && timesIn(description).length > 0;
  const certain = BETWEEN[0]?.test(summary) ? mode || timetabled : mode && ends.every((text) => CODED.test(text));
  const likely = modeIn(summary) || (mode && GOING.test(summary));
  if (from.city === to.city || places < (certain ? 0 : likely ? 1 : 2)) return undefined;
  const [departs = start, arrives] = [printed(description, "departure", start), printed(description, "arrival", end)];
  const differs = departs.time !== start.time && departs.time !== localTime(start, from.zone).time;
  const doubt = differs
    ? "The calendar event and its text give different times. Those of the text were taken."
    : undefined;
  return { mode, service: serviceOf(entry, mode), from, to, departs, arrives, doubt };
}

export async function journeyIn(entry: CalendarEntry): Promise<Journey | undefined> {
  const { summary, location, description } = entry;
  const located = GOING.test(summary) ? titledEnds(location, "") : undefined;
  for (const ends of [titledEnds(summary, location), labelledEnds(description), located]) {
    const journey = await journeyBetween(ends, entry);
    if (journey) return journey;
  }
  return undefined;
}
