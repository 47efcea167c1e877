import { gpx, kml } from "@tmcw/togeojson";
import { DOMParser, type Document } from "@xmldom/xmldom";
import type { OwnPlace } from "../../places/own-places.ts";
import { refuseTooMany, unusable } from "../file-error.ts";
import { readFeatures } from "./geojson.ts";

const NOT_XML = "it is not well-formed XML. It may have been cut short; export it again.";
const LONG_LIST = 1000;
const BATCH = 50;

function parseXml(text: string, file: string): Document {
  try {
    const parser = new DOMParser({
      locator: false,
      onError: (level, message) => {
        // An unknown entity is forgiven. A broken tag is not: the parser would search the rest of the file for each.
        if (level === "fatalError" || message.startsWith("element parse error")) throw new Error(message);
      },
    });
    return parser.parseFromString(text, "text/xml");
  } catch (error) {
    throw unusable(file, NOT_XML, error);
  }
}

/** A document's tree takes a hundred times the memory of its text, so a long list is read a few entries at a time. */
function inBatches(text: string, root: string, format: string, entry: string, file: string): string[] {
  if (!text.includes(`</${format}>`)) throw unusable(file, NOT_XML);
  const entries = text
    .split(new RegExp(`(?=<${entry}[\\s>])`))
    .slice(1)
    .map((piece) =>
      piece.slice(
        0,
        piece.includes(`</${entry}>`) ? piece.indexOf(`</${entry}>`) + entry.length + 3 : piece.indexOf(">") + 1,
      ),
    );
  return Array.from({ length: Math.ceil(entries.length / BATCH) }, (_, batch) => {
    return `${root}${entries.slice(batch * BATCH, (batch + 1) * BATCH).join("")}</${format}>`;
  });
}

export function readXml(text: string, file: string, skipped: string[]): OwnPlace[] {
  const [root, format] = /<(?:\w+:)?(kml|gpx)(?:\s[^<>]*)?>/.exec(text) ?? [];
  if (!root || !format) throw unusable(file, "it is XML, but neither KML nor GPX. From Overpass, ask for [out:json].");
  const entry = format === "kml" ? "Placemark" : "wpt";
  const count = text.match(new RegExp(`<${entry}[\\s>]`, "g"))?.length ?? 0;
  refuseTooMany(file, count);
  const documents = count > LONG_LIST ? inBatches(text, root, format, entry, file) : [text];
  const features = documents.flatMap((xml) => (format === "kml" ? kml : gpx)(parseXml(xml, file)).features);
  if (features.length === 0 && text.includes("<NetworkLink")) {
    throw unusable(file, 'it only links to a map online. Export it again without "Keep data up to date".');
  }
  // Beside pins, a line is the route between them. Alone, it is a walk that starts somewhere.
  const pins = features.filter(({ geometry }) => !geometry?.type.endsWith("LineString"));
  return readFeatures(pins.length > 0 ? pins : features, file, skipped);
}
