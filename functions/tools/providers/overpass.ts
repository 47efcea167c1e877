import * as z from "zod";
import { OsmElement, placeOfElement } from "../../../shared/places/osm-element.ts";
import type { City } from "../../../shared/trip/city.ts";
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

const Reply = z.object({ elements: z.array(OsmElement), remark: z.string().optional() });
const KM_PER_DEGREE = 111.2;
const VISITED = '[tourism~"^(attraction|museum|gallery|viewpoint|zoo|aquarium|theme_park)$"]';

function box({ latitude, longitude }: LatLng, km: number): string {
  const north = km / KM_PER_DEGREE;
  const east = north / Math.max(0.1, Math.cos((latitude * Math.PI) / 180));
  const [south, west] = [Math.max(-90, latitude - north), Math.max(-180, longitude - east)];
  const edges = [south, west, Math.min(90, latitude + north), Math.min(180, longitude + east)];
  return `(${edges.map((degrees) => degrees.toFixed(4)).join(",")})`;
}

/** Overpass cuts a list by id and not by merit, so the places that matter most have lists of their own. */
function queryFor(city: City): string {
  const [wide, town, centre] = [15, 6, 3].map((km) => box(city.location, km));
  const lists: [string[], number][] = [
    [[`${VISITED}[wikidata]${wide}`], 1200],
    [[`[amenity=restaurant][opening_hours]${town}`], 900],
  ];
  const withoutGuide: typeof lists = [
    [
      [
        `[historic~"^(castle|palace|fort|monument|ruins|archaeological_site|city_gate|monastery)$"][wikidata]${town}`,
        `[amenity~"^(place_of_worship|marketplace)$"][wikipedia]${town}`,
        `[leisure~"^(park|garden)$"][wikipedia]${town}`,
        `[place=square][wikipedia]${centre}`,
        `[natural=beach]${wide}`,
      ],
      1200,
    ],
    [[`${VISITED}[!wikidata]${town}`], 300],
    [[`[amenity=restaurant][!opening_hours]${centre}`], 300],
    [[`[tourism~"^(hotel|hostel|guest_house)$"]${centre}`], 200],
  ];
  const statements = [...lists, ...(city.data === "guide" ? [] : withoutGuide)].map(
    ([filters, most]) => `(${filters.map((filter) => `nwr[name]${filter};`).join("")});out tags center ${most};`,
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
        throw new ServiceError("overpass", "the query ran out of time or memory");
    },
  });
  return elements.flatMap((element) => {
    const place = placeOfElement(element);
    if (!place) return [];
    return {
      ...place.osm,
      name: place.name,
      location: place.location,
      source: OPENSTREETMAP.name,
      date: context.today,
    };
  });
}

export const overpass: PlaceSource = {
  credit: OPENSTREETMAP,
  async find(city, context): Promise<Findings> {
    const query = queryFor(city);
    const listings = await context.cached(`overpass ${query}`, WEEK_SECONDS, () => askOverpass(query, context));
    return { listings, passages: [] };
  },
};
