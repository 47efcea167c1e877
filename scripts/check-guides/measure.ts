import { type Entry, type Guide, kmBetween, type Mark, type Section } from "./guide-file.ts";
import { hoursAgree, hoursFault } from "./hours.ts";
import { namesMatch, namesOfCity, readName } from "./names.ts";
import type { Normals, ReferenceRecord } from "./reference.ts";

const NEAR_KM = 0.3;

export type Finding = {
  section: Section;
  entry: Entry;
  location: "confirmed" | "elsewhere" | "absent";
  /** The nearest record of the same name. */
  nearest: (ReferenceRecord & { km: number }) | undefined;
  hours: "agree" | "differ" | "unchecked";
  referenceHours: string[];
};

function measureEntry(entry: Entry, section: Section, records: ReferenceRecord[], guide: Guide): Finding {
  const { country } = guide.city;
  // An alias in lower case names a kind of place ("club"), and any namesake nearby would confirm it.
  const proper = entry.aliases.filter((alias) => !/^\p{Ll}/u.test(alias));
  const names = [entry.name, entry.local ?? [], proper].flat().map((name) => readName(name, namesOfCity(guide)));
  const matches = records
    .filter((record) => record.names.some((theirs) => names.some((ours) => namesMatch(ours, theirs, section))))
    .map((record) => ({ ...record, km: kmBetween(entry.at, record.at) }))
    .sort((a, b) => a.km - b.km);
  const near = matches.filter(({ km }) => km <= NEAR_KM);
  const unconfirmed = matches.length > 0 ? "elsewhere" : "absent";
  const referenceHours = [...new Set(near.flatMap(({ hours }) => hours ?? []))].filter(
    (hours) => !hoursFault(hours, country),
  );
  return {
    section,
    entry,
    location: near.length > 0 ? "confirmed" : unconfirmed,
    nearest: matches[0],
    hours: compareHours("hours" in entry ? entry.hours : undefined, referenceHours, country),
    referenceHours,
  };
}

function compareHours(ours: string | undefined, theirs: string[], country: string): Finding["hours"] {
  if (ours === undefined || theirs.length === 0) return "unchecked";
  return theirs.some((hours) => hoursAgree(ours, hours, country)) ? "agree" : "differ";
}

export function measureGuide(guide: Guide, records: ReferenceRecord[]): Finding[] {
  const sights = guide.sights.map((entry) => measureEntry(entry, "sights", records, guide));
  // The record of a ranch says nothing about the café that is named after it.
  const sightLabels = new Set(sights.map(({ location, nearest }) => location === "confirmed" && nearest?.label));
  const others = records.filter(({ label }) => !sightLabels.has(label));
  return [
    ...sights,
    ...guide.restaurants.map((entry) => measureEntry(entry, "restaurants", others, guide)),
    ...guide.hotels.map((entry) => measureEntry(entry, "hotels", others, guide)),
  ];
}

export function earnedMarks({ location, hours }: Finding): Mark[] {
  if (location !== "confirmed") return [];
  return hours === "agree" ? ["location", "hours"] : ["location"];
}

/** The largest gap in any month between the guide's climate and the weather station's. */
export function climateGaps({ city: { climate } }: Guide, normals: Normals): { degrees: number; rainDays: number } {
  const gap = (ours: number[], theirs: Normals["tmax"]): number =>
    Math.max(...ours.map((value, month) => Math.abs(value - (theirs?.[month] ?? value))));
  return {
    degrees: Math.max(gap(climate.high, normals.tmax), gap(climate.low, normals.tmin)),
    rainDays: gap(climate.rain_days, normals.rain_days),
  };
}
