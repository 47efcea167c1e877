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
  ["train", /\b(train|railway|zug|treno|tren|eurostar|amtrak|shinkansen|hbf|gleis|bahn|sncf|ICE|TGV)\b/i],
  ["ship", /\b(ferry|fähre|traghetto)\b/i],
  ["bus", /\b(bus|flixbus)\b/i],
];
const BETWEEN = [
  / ?(?:[→➞➔➜➝⇒✈]\uFE0F?|-+>|=>| > ) ?/u,
  / (?:to|nach|à|naar) /i,
  / [-–—] /,
  /(?<=\b[A-Z]{3})[-–/](?=[A-Z]{3}\b)/,
];
const FLIGHT_NUMBER = /\b(?:[A-Z]{2}|[A-Z]\d|\d[A-Z]) ?\d{1,4}\b/g;
const TRAIN_NUMBER = /\b(?:ICE|IC|EC|EN|NJ|TGV|RJX?|AVE|FR|ES|RE|IR) {1,5}\d{1,5}\b/g;
const LEAD =
  /^.*(?:: |\b(?:from|von) )|^(?:(?:your|my) )?(?:flight|flug|train|zug|ferry|bus|trip|journey|voyage|reise|eurostar)\b/i;

function bare(end: string): string {
  const unnumbered = end
    .replace(FLIGHT_NUMBER, "")
    .replace(TRAIN_NUMBER, "")
    .replace(/\([^()A-Z]*\)/g, "");
  return unnumbered.replace(/\[removed\]|[|,].*| [-–] .*/g, "").replace(/^[\s:–-]+|[\s:–-]+$/g, "");
}

function endsOf({ summary, location }: CalendarEntry): [string, string] | undefined {
  for (const between of BETWEEN) {
    const [from, ...onward] = summary.split(between);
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
  return siteOf({ name: name || code, code: byAir ? code : undefined }, true);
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
export async function journeyIn(entry: CalendarEntry): Promise<Journey | undefined> {
  const { summary, description, start, end } = entry;
  const ends = endsOf(entry);
  if (!ends?.[0] || !start.time) return undefined;
  const modeIn = (text: string): Journey["mode"] => MODES.find(([, words]) => words.test(text))?.[0];
  const airports = await Promise.all(ends.map((text) => airportByCode(/\b([A-Z]{3})\)?$/.exec(text)?.[1] ?? "")));
  const trainNumbered = description.match(TRAIN_NUMBER) ? "train" : undefined;
  const coded = airports.every(Boolean) ? "flight" : undefined;
  const stations = ends.some((text) => text.match(TERMINAL_WORDS)) ? "train" : undefined;
  const numbered = summary.match(FLIGHT_NUMBER) ? "flight" : undefined;
  const mode = modeIn(summary) ?? modeIn(description) ?? trainNumbered ?? coded ?? stations ?? numbered;
  const [from, to] = [await endSite(ends[0], mode === "flight"), await endSite(ends[1], mode === "flight")];
  const isPlace = ({ zone, name }: Site): boolean => Boolean(zone ?? name?.match(TERMINAL_WORDS));
  const places = [from, to].filter(isPlace).length;
  const isCity = ({ name = "" }: Site): boolean => wellKnownCities(name).length > 0;
  if (!mode && !BETWEEN[0]?.test(summary) && ![from, to].every(isCity)) return undefined;
  const arrow = mode && BETWEEN[0]?.test(summary);
  if (from.city === to.city || places < (arrow ? 0 : modeIn(summary) ? 1 : 2)) return undefined;
  const [departs = start, arrives] = [printed(description, "departure", start), printed(description, "arrival", end)];
  const differs = departs.time !== start.time && departs.time !== localTime(start, from.zone).time;
  const doubt = differs
    ? "The calendar event and its text give different times. Those of the text were taken."
    : undefined;
  return { mode, service: serviceOf(entry, mode), from, to, departs, arrives, doubt };
}
