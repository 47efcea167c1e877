import { foldName } from "../../gazetteer/names.ts";
import type { OwnPlace } from "../../places/own-places.ts";
import { DAY_MINUTES } from "../../trip/clock.ts";
import type { LatLng } from "../../trip/geo.ts";
import { orSkipped, unusable } from "../file-error.ts";
import { pointOfCells, pointOfLink, pointOfPair } from "./coordinates.ts";

/** What people call each column, the surest first. */
const HEADINGS = {
  name: "name, title, place name, place, business name, sight, attraction, activity, activities, poi, nome, nom, nombre, titel, titre, titolo, what, stop",
  latitude: "latitude, lat, latitud, latitudine, breitengrad, y",
  longitude: "longitude, lon, lng, long, longitud, longitudine, langengrad, x",
  pair: "coordinates, coords, lat lon, lat lng, lat long, latlng, latitude longitude, gps, wkt, position, location",
  category: "category, type, kind, categoria, kategorie",
  note: "note, notes, description, desc, comment, comments, cmt",
  hours: "opening hours, hours, opening times, open",
  price: "price, cost, ticket, estimated cost, admission",
  minutes: "minutes, duration, duration minutes, visit minutes, visit length, estimated visit duration minutes",
  website: "website, url, link, google maps url",
  address: "address, street address, adresse, indirizzo, direccion",
  day: "day, day no, day number, tag, jour, giorno, dia",
  date: "date, datum, fecha",
  time: "time, start time, start, time of day, uhrzeit, heure, ora, hora",
  city: "city, town, stadt, ville, citta, ciudad",
};
export type Field = keyof typeof HEADINGS;
export type Fields = Partial<Record<Field, string>>;

/** A place, and what an itinerary sheet says of when to go there, as it was typed. */
export type Listed = OwnPlace & { planned?: { day: string; time?: string; city?: string } };

const BY_HEADING = new Map(
  Object.entries(HEADINGS).flatMap(([field, names]) =>
    names.split(", ").map((name, rank) => [name.replaceAll(" ", ""), { field: field as Field, rank }] as const),
  ),
);

export interface Column {
  field: Field;
  index: number;
  /** What the heading adds in brackets, as in "Price (USD)" or "Duration (hours)". */
  unit: string;
}

export function columnsOf(headings: string[]): Column[] {
  return headings
    .flatMap((heading, index) => {
      const [, name = "", unit = ""] = /^([^([]*)[([]?([^)\]]*)/.exec(heading) ?? [];
      const known = BY_HEADING.get(foldName(name).replaceAll(" ", ""));
      return known ? { ...known, index, unit } : [];
    })
    .sort((a, b) => a.rank - b.rank);
}

export function fieldsOf(columns: Column[], cells: string[]): Fields {
  const fields: Fields = {};
  for (const { field, index, unit } of columns) {
    const cell = cells[index]
      ?.replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .normalize();
    if (!cell || /^(n\/a|#n\/a|null|nan|-|—)$/i.test(cell)) continue;
    const takesUnit = unit && (field === "price" || field === "minutes") && /^[\d.,]+$/.test(cell);
    fields[field] ??= takesUnit ? `${cell} ${unit}` : cell;
  }
  return fields;
}

function minutesOf(text: string, origin: string): number {
  const clock = /^(\d+):(\d\d)(?::00)?$/.exec(text);
  const spoken = /^(?:([\d.]+) ?h[a-z]*)? ?(?:([\d.]+) ?(?:m[a-z]*\.?)?)?$/i.exec(text.replace(",", "."));
  const [, hours = "0", minutes = "0"] = clock ?? spoken ?? [];
  const total = Math.round(60 * Number(hours) + Number(minutes));
  if (total >= 5 && total <= DAY_MINUTES) return total;
  throw unusable(
    origin,
    `"${text}" is not the length of a visit, so the usual one was taken. Write minutes (5 or more), as 90, or hours, as 1.5 h.`,
  );
}

function locationOf({ latitude, longitude, pair, website }: Fields, origin: string): LatLng | undefined {
  if (latitude || longitude) return pointOfCells(latitude ?? "", longitude ?? "", origin);
  return (pair ? pointOfPair(pair, origin) : undefined) ?? (website ? pointOfLink(website, origin) : undefined);
}

/** Undefined for an entry with neither a name nor a position. An unreadable length is noted in `skipped`. */
export function placeOf(fields: Fields, origin: string, skipped: string[], drawnAt?: LatLng): OwnPlace | undefined {
  const location = drawnAt ?? locationOf(fields, origin);
  if (!fields.name && !location) return undefined;
  const { category, hours, price, website, minutes } = fields;
  return {
    name: fields.name?.slice(0, 500) ?? `Pin (${origin})`,
    location,
    address: (fields.address ?? (location ? undefined : fields.pair))?.slice(0, 300),
    category,
    note: fields.note?.slice(0, 300),
    hours,
    price,
    minutes: minutes ? orSkipped(skipped, () => minutesOf(minutes, origin)) : undefined,
    website,
    origin,
  };
}
