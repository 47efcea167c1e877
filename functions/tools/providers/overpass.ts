import * as z from "zod";
import { type MappedPlace, OsmElement, placeOfElement } from "../../../shared/places/osm-element.ts";
import type { LatLng } from "../../../shared/trip/geo.ts";
import type { Source } from "../../../shared/trip/notice.ts";
import type { Listing } from "../catalog/listings/listing.ts";
import { type Findings, type PlaceSource, WEEK_SECONDS } from "../catalog/sources/place-source.ts";
import type { ToolContext } from "../context.ts";
import { ServiceError } from "../http/service-error.ts";

export const OPENSTREETMAP: Source = {
  name: "OpenStreetMap",
  attribution: "© OpenStreetMap contributors, ODbL 1.0",
  url: "https://www.openstreetmap.org/copyright",
};

export function listingOf({ osm, name, location }: MappedPlace, { today }: ToolContext): Listing {
  return { ...osm, name, location, source: OPENSTREETMAP.name, date: today };
}

const Reply = z.object({ elements: z.array(OsmElement), remark: z.string().optional() });
const KM_PER_DEGREE = 111.2;
const VISITED = anyOf("tourism", "attraction museum gallery viewpoint zoo aquarium theme_park");

/** Only an exact tag is looked up in Overpass's index: a pattern reads every element in the box. */
function anyOf(key: string, values: string): string[] {
  return values.split(" ").map((value) => `[${key}=${value}]`);
}

function box({ latitude, longitude }: LatLng, km: number): string {
  const north = km / KM_PER_DEGREE;
  const east = north / Math.max(0.1, Math.cos((latitude * Math.PI) / 180));
  const [south, west] = [Math.max(-90, latitude - north), Math.max(-180, longitude - east)];
  const edges = [south, west, Math.min(90, latitude + north), Math.min(180, longitude + east)];
  return `(${edges.map((degrees) => degrees.toFixed(4)).join(",")})`;
}

/** Overpass cuts a list by id and not by merit, so the places that matter most have lists of their own. */
export function queryFor(location: LatLng, hasGuide: boolean): string {
  const [wide, town, centre] = [15, 6, 3].map((km) => box(location, km));
  const each = (tags: string[], rest: string): string[] => tags.map((tag) => `nwr${tag}[name]${rest};`);
  const lists: [string[], number][] = [
    [each(VISITED, `[wikidata]${wide}`), 1200],
    [each(["[amenity=restaurant]"], `[opening_hours]${town}`), 900],
  ];
  const historic = anyOf("historic", "castle palace fort monument ruins archaeological_site city_gate monastery");
  const open = [...anyOf("amenity", "place_of_worship marketplace"), ...anyOf("leisure", "park garden")];
  const withoutGuide: typeof lists = [
    [
      [
        ...each(historic, `[wikidata]${town}`),
        ...each(open, `[wikipedia]${town}`),
        ...each(["[place=square]"], `[wikipedia]${centre}`),
        ...each(["[natural=beach]"], `${wide}`),
      ],
      1200,
    ],
    [each(VISITED, `[!wikidata]${town}`), 300],
    [each(["[amenity=restaurant]"], `[!opening_hours]${centre}`), 300],
    [each(anyOf("tourism", "hotel hostel guest_house"), `${centre}`), 200],
  ];
  const statements = [...lists, ...(hasGuide ? [] : withoutGuide)].map(
    ([union, most]) => `(${union.join("")});out tags center ${most};`,
  );
  return `[out:json][timeout:25];${statements.join("")}`;
}

export async function askOverpass(query: string, context: ToolContext): Promise<Listing[]> {
  const { elements } = await context.request("overpass", {
    path: "/api/interpreter",
    form: { data: query },
    schema: Reply,
    check({ remark }) {
      if (remark?.startsWith("runtime error"))
        throw new ServiceError("overpass", "the query ran out of time or memory", { outage: true });
    },
  });
  return elements.flatMap((element) => {
    const place = placeOfElement(element);
    return place ? listingOf(place, context) : [];
  });
}

export const overpass: PlaceSource = {
  credit: OPENSTREETMAP,
  async find(city, context): Promise<Findings> {
    const query = queryFor(city.location, city.data === "guide");
    const listings = await context.cached(`overpass ${query}`, WEEK_SECONDS, () => askOverpass(query, context));
    return { listings, passages: [] };
  },
};
