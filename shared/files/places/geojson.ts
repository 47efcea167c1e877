import * as z from "zod";
import { mappedPlace } from "../../places/osm-element.ts";
import type { OwnPlace } from "../../places/own-places.ts";
import type { LatLng } from "../../trip/geo.ts";
import { orSkipped, refuseTooMany, unusable } from "../file-error.ts";
import { pointAt } from "./coordinates.ts";
import { type Column, columnsOf, fieldsOf, placeOf } from "./fields.ts";

const Shape = z.object({ type: z.string().optional(), coordinates: z.array(z.unknown()).optional() });
const Properties = z.custom<Record<string, unknown>>((value) => typeof value === "object" && value !== null);
const Feature = z.object({
  id: z.unknown().optional(),
  geometry: Shape.extend({ geometries: z.array(Shape).optional() }).nullish(),
  properties: Properties.nullish(),
});
type Feature = z.infer<typeof Feature>;

const OSM_KEYS = ["@id", "osm_id", "tourism", "amenity", "historic", "leisure"];

/** The middle of an area's bounds, or where a line starts. */
function pointOf(geometry: Feature["geometry"], origin: string): LatLng | undefined {
  const shape = geometry?.geometries?.[0] ?? geometry;
  let positions: unknown[] = [shape?.coordinates ?? []];
  for (let depth = 0; depth < 3 && Array.isArray((positions[0] as unknown[] | undefined)?.[0]); depth++)
    positions = positions.flat();
  const used = (shape?.type?.endsWith("Polygon") ? positions : positions.slice(0, 1)) as (unknown[] | null)[];
  if (!used[0]?.length) return undefined;
  const middle = (axis: number): number => {
    const values = used.map((position) => Number(position?.[axis] ?? Number.NaN));
    return (values.reduce((a, b) => Math.min(a, b)) + values.reduce((a, b) => Math.max(a, b))) / 2;
  };
  return pointAt(middle(1), middle(0), origin);
}

/** Google Takeout nests the name under `location`, and KML's reader nests a description that has markup. */
function textsOf(properties: Record<string, unknown>, depth = 0): [string, string][] {
  return Object.entries(properties).flatMap(([key, value]): [string, string][] => {
    if (typeof value === "string" || typeof value === "number") return [[key, String(value)]];
    if (typeof value !== "object" || value === null || depth > 1) return [];
    if ("@type" in value && "value" in value) return [[key, String(value.value).replace(/<[^<>]*>/g, " ")]];
    return textsOf(value as Record<string, unknown>, depth + 1);
  });
}

/** Reads plain JSON objects that describe a place, remembering the columns of each set of keys. */
export function recordReader(
  skipped: string[],
): (record: Record<string, unknown>, origin: string, at?: LatLng) => OwnPlace | undefined {
  const known = new Map<string, Column[]>();
  return (record, origin, at) => {
    const texts = textsOf(record);
    const keys = texts.map(([key]) => key);
    const columns = known.get(keys.join()) ?? columnsOf(keys);
    known.set(keys.join(), columns);
    return placeOf(
      fieldsOf(
        columns,
        texts.map(([, text]) => text),
      ),
      origin,
      skipped,
      at,
    );
  };
}

export function readFeatures(features: unknown[], file: string, skipped: string[]): OwnPlace[] {
  refuseTooMany(file, features.length);
  const readRecord = recordReader(skipped);
  const read = (given: unknown, index: number): OwnPlace | undefined => {
    const origin = `${file}, place ${index + 1}`;
    const feature = Feature.safeParse(given).data;
    if (!feature) throw unusable(origin, "it is not a GeoJSON feature.");
    const properties = feature.properties ?? {};
    const location = pointOf(feature.geometry, origin);
    // osmtogeojson can keep the tags one level down.
    const tags = (properties.tags ? Properties.safeParse(properties.tags).data : undefined) ?? properties;
    if (!OSM_KEYS.some((key) => key in tags)) return readRecord(properties, origin, location);
    const id = [properties["@id"], feature.id, properties.osm_id].find((each) => typeof each === "string");
    return location && mappedPlace(id?.replace("/", "-") ?? `${file}-${index + 1}`, location, tags);
  };
  return features.flatMap((given, index) => orSkipped(skipped, () => read(given, index)) ?? []);
}
