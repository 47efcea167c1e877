import { LatLng } from "../../trip/geo.ts";
import { unusable } from "../file-error.ts";

const NUMBER = String.raw`\d+(?:[.,]\d+)?`;
const DEGREES = new RegExp(
  `^([NSEW+-])? ?(${NUMBER}) ?(?:[°º] ?(?:(${NUMBER}) ?['′’] ?(?:(${NUMBER}) ?(?:"|″|”|'') ?)?)?)?([NSEW])?$`,
  "i",
);
const DECIMAL = String.raw`(-?\d+\.\d+)`;
/** A map link's pin. Its "@" is only the middle of the view, and is not read. */
const PIN = new RegExp(
  String.raw`!3d${DECIMAL}!4d${DECIMAL}|(?:/search/|/place/|[?&](?:q|query|ll)=)${DECIMAL}(?:,|%2C)\+?${DECIMAL}`,
);

function degreesOf(typed: string): number {
  if (/^-?\d+(\.\d+)?$/.test(typed)) return Number(typed);
  const text = typed.replace(/[０-９．]/g, (wide) => wide.normalize("NFKC"));
  if (/^-?[\d.,]+e[+-]?\d+$/i.test(text)) return Number(text.replace(",", "."));
  const [, before = "", whole, minutes = "0", seconds = "0", after = ""] =
    DEGREES.exec(text.replace(/[−–]/, "-")) ?? [];
  const [degrees = 0, ...parts] = [whole, minutes, seconds].map((part) => Number(part?.replace(",", ".")));
  const size = parts.reduce((sum, part, index) => sum + part / 60 ** (index + 1), degrees);
  return /[-SW]/i.test(before + after) ? -size : size;
}

/** Undefined for 0, 0, which is what exports write for a position that they lack. */
export function pointAt(
  latitude: number,
  longitude: number,
  origin: string,
  typed = `${latitude}, ${longitude}`,
): LatLng | undefined {
  const point = LatLng.safeParse({ latitude, longitude }).data;
  if (!point) {
    throw unusable(
      origin,
      `"${typed}" is not a latitude (-90 to 90) and a longitude (-180 to 180), such as 45.4642, 9.1916.`,
    );
  }
  return latitude === 0 && longitude === 0 ? undefined : point;
}

export function pointOfCells(latitude: string, longitude: string, origin: string): LatLng | undefined {
  if (latitude === "" || longitude === "")
    throw unusable(origin, "it needs both a latitude and a longitude, or neither.");
  return pointAt(degreesOf(latitude), degreesOf(longitude), origin, `${latitude}, ${longitude}`);
}

/** One cell that holds both. Undefined when it holds something else, such as an address. */
export function pointOfPair(text: string, origin: string): LatLng | undefined {
  const wellKnown = /^POINT ?Z? ?\((\S+) ([^\s)]+)/i.exec(text);
  if (wellKnown) return pointOfCells(wellKnown[2] ?? "", wellKnown[1] ?? "", origin);
  const bare = text.replace(/^[([]|[)\]]$/g, "");
  for (const separator of [/ ?; ?|, /, /,/, /(?<=[NS]) /, / /]) {
    const [latitude = "", longitude = "", ...rest] = bare.split(separator);
    const isPair = rest.length === 0 && !Number.isNaN(degreesOf(latitude) + degreesOf(longitude));
    if (isPair) return pointOfCells(latitude, longitude, origin);
  }
  return undefined;
}

export function pointOfLink(url: string, origin: string): LatLng | undefined {
  const [latitude, longitude] = PIN.exec(url)?.slice(1).filter(Boolean) ?? [];
  return latitude && longitude ? pointOfCells(latitude, longitude, origin) : undefined;
}
