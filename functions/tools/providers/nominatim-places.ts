import * as z from "zod";
import { mappedPlace } from "../../../shared/places/osm-element.ts";
import type { LatLng } from "../../../shared/trip/geo.ts";
import type { Listing } from "../catalog/listings/listing.ts";
import { WEEK_SECONDS } from "../catalog/sources/place-source.ts";
import type { ToolContext } from "../context.ts";
import { listingOf } from "./overpass.ts";

const Tags = z.record(z.string(), z.unknown()).nullish();
const Reply = z.array(
  z.object({
    osm_type: z.string().optional(),
    osm_id: z.number().optional(),
    lat: z.coerce.number().min(-90).max(90),
    lon: z.coerce.number().min(-180).max(180),
    class: z.string().default(""),
    type: z.string().default(""),
    name: z.string().optional(),
    extratags: Tags,
    namedetails: Tags,
    address: z.object({ road: z.string().optional(), house_number: z.string().optional() }).optional(),
  }),
);

const DETAILS = { format: "json", extratags: "1", namedetails: "1", addressdetails: "1" };
/** About 20 km. */
const AROUND_DEGREES = 0.2;

async function ask(path: string, query: Record<string, string>, context: ToolContext): Promise<Listing[]> {
  const hits = await context.cached(`nominatim ${path} ${JSON.stringify(query)}`, 4 * WEEK_SECONDS, () =>
    context.request("nominatim", { path, query: { ...query, ...DETAILS }, schema: Reply }),
  );
  return hits.flatMap(({ osm_type, osm_id, lat, lon, name, address, extratags, namedetails, ...kind }) => {
    const street = { "addr:street": address?.road ?? null, "addr:housenumber": address?.house_number ?? null };
    const tags = { name, ...extratags, ...namedetails, ...street, [kind.class]: kind.type };
    const place = osm_id ? mappedPlace(`${osm_type}-${osm_id}`, { latitude: lat, longitude: lon }, tags) : undefined;
    return place ? listingOf(place, context) : [];
  });
}

/** What the map has under a name near a point, or under the id of one of its elements, such as "way-12". */
export function mappedPlaces(nameOrId: string, near: LatLng, context: ToolContext): Promise<Listing[]> {
  const [, type, number] = /^(n|w|r)(?:ode|ay|elation)-(\d+)$/.exec(nameOrId) ?? [];
  if (type) return ask("/lookup", { osm_ids: `${type.toUpperCase()}${number}` }, context);
  const corners = [-1, 1].flatMap((side) =>
    [near.longitude, near.latitude].map((axis) => axis + side * AROUND_DEGREES),
  );
  const viewbox = corners.map((degrees) => degrees.toFixed(2)).join(",");
  return ask("/search", { q: nameOrId.toLowerCase().slice(0, 200), viewbox, bounded: "1", limit: "5" }, context);
}
