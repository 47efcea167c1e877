import { refuseTooMany, unusable } from "../file-error.ts";
import type { Listed } from "./fields.ts";

const NOT_TEXT = 'it is not UTF-8 text. From a spreadsheet, save it as xlsx or as "CSV UTF-8".';

async function ofText(bytes: Uint8Array, file: string, skipped: string[]): Promise<Listed[]> {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw unusable(file, NOT_TEXT, error);
  }
  const start = text.trimStart();
  if (start === "") throw unusable(file, "it is empty.");
  if (/^(\{|\[\s*[{"\]])/.test(start)) return (await import("./json.ts")).readJson(start, file, skipped);
  if (start.startsWith("<")) return (await import("./xml.ts")).readXml(start, file, skipped);
  return (await import("./csv.ts")).readCsv(text, file, skipped);
}

async function ofArchive(bytes: Uint8Array, file: string, skipped: string[]): Promise<Listed[]> {
  const members = (await import("../archive.ts")).unpack(bytes, file, /\.kml$|^xl\/.*\.(xml|rels)$/i);
  if (members.has("xl/workbook.xml")) return (await import("./workbook.ts")).readXlsx(members, file, skipped);
  const maps = [...members].filter(([name]) => /\.kml$/i.test(name));
  if (maps.length === 0) throw unusable(file, "it is an archive, but neither KMZ nor xlsx. Unzip it first.");
  let places: Listed[] = [];
  for (const [name, map] of maps) {
    places = places.concat(await ofText(map, maps.length > 1 ? `${file}, ${name}` : file, skipped));
    refuseTooMany(file, places.length);
  }
  return places;
}

/** The format is told from the content, since a name's ending is often wrong or missing. */
export async function readPlaces(bytes: Uint8Array, file: string, skipped: string[]): Promise<Listed[]> {
  const isArchive = Buffer.from("PK\x03\x04").equals(bytes.subarray(0, 4));
  const places = await (isArchive ? ofArchive : ofText)(bytes, file, skipped);
  refuseTooMany(file, places.length);
  return places;
}
