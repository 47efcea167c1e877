import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readLocalFiles } from "../../local/read-files.ts";
import { readFiles } from "../../shared/files/read-files.ts";
import { OwnPlaces } from "../../shared/places/own-places.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import { lacks, referencePath } from "../support/reference-data.ts";
import { runs } from "../support/sampled.ts";

const folder = mkdtempSync(join(tmpdir(), "places-"));
afterAll(() => rmSync(folder, { recursive: true }));

const readPlacesFiles = async (places) => (await readLocalFiles({ places })).places;
const readPlaces = async (text, name) => (await readFiles([{ name, bytes: Buffer.from(text) }])).places;

function saved(content) {
  const path = join(folder, "list");
  writeFileSync(path, content);
  return path;
}

const feature = (properties, geometry = { type: "Point", coordinates: [-9.25, 38.5] }) =>
  JSON.stringify({ type: "FeatureCollection", features: [{ type: "Feature", properties, geometry }] });
const SQUARE = {
  type: "Polygon",
  coordinates: [
    [
      [-9.5, 38],
      [-9, 38],
      [-9, 39],
      [-9.5, 38],
    ],
  ],
};

const FORMS = {
  "a clean CSV": "name,latitude,longitude\nSé,38.5,-9.25\n",
  "semicolons and decimal commas": "name;lat;lon\r\nSé;38,5;-9,25\r\n",
  "a byte-order mark and capitals": "\uFEFFNAME,Longitude,LATITUDE\nSé,-9.25,38.5",
  "a title and empty rows": "My trip, 2027\n,,\n\nName,Lat,Lng\n\n,,\nSé,38.5,-9.25\n\n",
  "tabs and degrees": "Title\tLatitude (°)\tLongitude (°)\nSé\t38°30'N\t9°15'0\"W\n",
  "one cell for both": 'Place,Coordinates\nSé,"38.5, -9.25"\n',
  "a My Maps export": 'WKT,name\n"POINT (-9.25 38.5)",Sé\n',
  "a Takeout list with a pin": 'Title,Note,URL,Comment\n,,,\nSé,,"https://www.google.com/maps/search/38.5,-9.25",\n',
  "Takeout's GeoJSON": feature({
    google_maps_url: "http://maps.google.com/?cid=1",
    location: { name: "Sé", address: "Largo" },
  }),
  "an overpass-turbo polygon": feature({ "@id": "way/1", name: "Sé", tourism: "attraction" }, SQUARE),
  "Overpass JSON":
    '{"elements":[{"type":"node","id":2,"lat":1,"lon":1},{"type":"way","id":1,"center":{"lat":38.5,"lon":-9.25},"tags":{"name":"Sé"}}]}',
  "a JSON list": '[{"name":"Sé","lat":38.5,"lng":-9.25}]',
  KML: "<kml><Document><Placemark><name>Sé</name><Point><coordinates>-9.25,38.5,0</coordinates></Point></Placemark></Document></kml>",
  GPX: '<?xml version="1.0"?><gpx><wpt lat="38.5" lon="-9.25"><name>Sé</name></wpt></gpx>',
};

test.each(Object.entries(FORMS))("%s gives the same place", async (_, content) => {
  expect(await readPlacesFiles([saved(content)])).toMatchObject([
    { name: "Sé", location: { latitude: 38.5, longitude: -9.25 } },
  ]);
});

test("a row with no position keeps its name and its row", async () => {
  const csv = "Title,Note,URL,Comment\n\nSé,,https://www.google.com/maps/place/S%C3%A9/data=!4m2,\n";
  expect(await readPlaces(csv, "a.csv")).toMatchObject([{ name: "Sé", location: undefined, origin: "a.csv, row 3" }]);
});

test.each([
  ["", /it is empty/],
  ["lat,lon\n1,2", /no column is headed "name"/],
  ["name,lat,lon\nSé,38,5,-9,25", /row 2: it has more cells/],
  ["name,lat,lon\nSé,138.5,9", /row 2: "138.5, 9" is not a latitude/],
  ["name,lat,lon\nSé,,9", /row 2: it needs both/],
  ['name,lat,lon\n"Sé,1,2', /quotation mark/],
  ['{"elements": [', /not valid JSON/],
  ['{"elements": [], "remark": "runtime error: Query timed out"}', /did not finish/],
  ["<kml><Document><Placemark>", /not well-formed/],
  [Buffer.from("name\nSé\n", "latin1"), /CSV UTF-8/],
])("a file that cannot be used says why (%#)", async (content, message) => {
  await expect(readPlacesFiles([saved(content)])).rejects.toMatchObject({
    code: "invalid_request",
    message: expect.stringMatching(message),
  });
});

test("a missing file is named", async () => {
  await expect(readPlacesFiles([join(folder, "absent.csv")])).rejects.toThrow(/absent.csv: there is no such file/);
});

test("a file past a limit is refused, naming the limit", async () => {
  const path = saved("");
  truncateSync(path, LIMITS.fileBytes + 1);
  await expect(readPlacesFiles([path])).rejects.toMatchObject({
    code: "limit_exceeded",
    message: expect.stringContaining("50 MB"),
  });
  await expect(readPlaces(`<gpx>${"<wpt />".repeat(LIMITS.filePlaces + 1)}</gpx>`, "a.gpx")).rejects.toThrow(
    /100,000 places/,
  );
});

test("a damaged file gives valid places or a clear refusal", async () => {
  const damage = fc.constantFrom("", '"', ",", "[", "null", "1e999", "{}", "<", "&", "\n", "-", "\0", " ");
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.values(FORMS)),
      fc.nat(),
      fc.nat(12),
      damage,
      async (text, at, cut, added) => {
        const start = at % text.length;
        const outcome = await readPlaces(text.slice(0, start) + added + text.slice(start + cut), "a").catch(
          (error) => error,
        );
        if (Array.isArray(outcome)) OwnPlaces.parse(outcome);
        else if (outcome.code !== "invalid_request") throw outcome;
      },
    ),
    { seed: 1, numRuns: runs(2000) },
  );
});

test.skipIf(lacks("osm"))("a real overpass-turbo export is an extract, and no list of wishes", async () => {
  const places = await readPlacesFiles([referencePath("osm/barcelona-overpass-turbo.geojson")]);
  expect(places.length).toBeGreaterThan(50);
  expect(places.filter((place) => !place.osm)).toEqual([]);
});

test("a long KML list is read whole, and one that was cut short is refused", async () => {
  const pin = (at) =>
    `<Placemark><name>P${at}</name><gx:id/><Point><coordinates>9,45</coordinates></Point></Placemark>`;
  const text = `<kml xmlns:gx="urn:gx"><Folder>${Array.from({ length: 1025 }, (_, at) => pin(at)).join("")}</Folder></kml>`;
  const places = await readPlaces(text, "a.kml");
  expect([places.length, places.at(-1).name]).toEqual([1025, "P1024"]);
  await expect(readPlaces(text.slice(0, -200), "a.kml")).rejects.toThrow(/cut short/);
});
