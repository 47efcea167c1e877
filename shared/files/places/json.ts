import { OsmElement, placeOfElement } from "../../places/osm-element.ts";
import type { OwnPlace } from "../../places/own-places.ts";
import { orSkipped, refuseTooMany, unusable } from "../file-error.ts";
import { readFeatures, recordReader } from "./geojson.ts";

function readElements(elements: unknown[], remark: unknown, file: string, skipped: string[]): OwnPlace[] {
  if (typeof remark === "string" && remark.startsWith("runtime error")) {
    throw unusable(file, "Overpass did not finish this extract (it holds a runtime error). Ask for a smaller area.");
  }
  // The bare nodes that only give a way its shape are no places.
  const tagged = elements.filter((element) => (element as OsmElement | null)?.tags);
  refuseTooMany(file, tagged.length);
  const places = elements.flatMap((given, index) => {
    if (!(given as OsmElement | null)?.tags) return [];
    const element = OsmElement.safeParse(given).data;
    if (!element) skipped.push(`${file}, element ${index + 1}: it needs a type, an id and numbers for lat and lon.`);
    return (element && placeOfElement(element)) ?? [];
  });
  if (places.length === 0 && tagged.length > skipped.length) {
    throw unusable(file, 'no element has both a name and a position. End the Overpass query with "out center;".');
  }
  return places;
}

function readList(items: unknown[], file: string, skipped: string[]): OwnPlace[] {
  refuseTooMany(file, items.length);
  const readRecord = recordReader(skipped);
  return items.flatMap((item, index) => {
    const record = typeof item === "object" && item !== null ? item : { name: item };
    return orSkipped(skipped, () => readRecord(record as Record<string, unknown>, `${file}, place ${index + 1}`)) ?? [];
  });
}

export function readJson(text: string, file: string, skipped: string[]): OwnPlace[] {
  let json: Record<string, unknown> | unknown[];
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw unusable(file, `it is not valid JSON (${(error as Error).message}).`, error);
  }
  if (Array.isArray(json)) {
    const first = json[0] as Record<string, unknown> | null | undefined;
    if (first?.type === "Feature") return readFeatures(json, file, skipped);
    return first?.type && first.tags ? readElements(json, undefined, file, skipped) : readList(json, file, skipped);
  }
  if (Array.isArray(json.elements)) return readElements(json.elements, json.remark, file, skipped);
  if (Array.isArray(json.features)) return readFeatures(json.features, file, skipped);
  if (Array.isArray(json.places)) return readList(json.places, file, skipped);
  if (json.type === "Feature") return readFeatures([json], file, skipped);
  throw unusable(file, 'it has neither "elements" (Overpass) nor "features" (GeoJSON).');
}
