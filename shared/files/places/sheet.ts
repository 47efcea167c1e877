import { orSkipped, unusable } from "../file-error.ts";
import { type Column, columnsOf, type Field, fieldsOf, type Listed, placeOf } from "./fields.ts";

export const ROWS_ABOVE_HEADER = 30;

export interface Header {
  row: number;
  cells: string[];
  columns: Column[];
}

export const has = ({ columns }: Header, field: Field): boolean => columns.some((column) => column.field === field);

export const fullestFirst = (a: Header, b: Header): number =>
  b.columns.length - a.columns.length || b.cells.length - a.cells.length;

/** The header is the row in which the most columns are recognised, a name among them. */
export function headerOf(rows: string[][]): Header | undefined {
  const headers = rows.slice(0, ROWS_ABOVE_HEADER).map((cells, row) => ({ row, cells, columns: columnsOf(cells) }));
  return headers.filter((header) => has(header, "name")).sort(fullestFirst)[0];
}

export function noHeader(file: string): Error {
  const formats = "Overpass JSON, GeoJSON, KML, KMZ, GPX, or a sheet with a header such as name,latitude,longitude";
  return unusable(file, `no column is headed "name", "title" or "activity". A places file is ${formats}.`);
}

/** A lone "Date" beside a name is when the place was saved. Beside an activity or a time, it is when to go. */
function dayColumns(header: Header): Column[] {
  const itinerary = has(header, "day") || has(header, "time") || header.cells.some((cell) => /activit/i.test(cell));
  return header.columns.filter(({ field }) => itinerary || field !== "date");
}

const TOTAL = /^\s*(grand |sub-?)?(total|sum)s?:?\s*$/i;
const DAY_HEADING = /^day ?\d\d?\b/i;

/** The places in the rows of a CSV file or a worksheet. A row that is a sentence stands for one that cannot be split. */
export function readRows(
  rows: (string[] | string)[],
  header: Header,
  file: string,
  skipped: string[],
  title = "",
): Listed[] {
  if (has(header, "latitude") !== has(header, "longitude")) {
    throw unusable(file, "it needs both a latitude and a longitude column, or neither.");
  }
  const [columns, heading] = [dayColumns(header), header.cells.join().trim()];
  // People write a day once, or merge its cells, and list its stops below.
  let day = DAY_HEADING.test(title) ? title : undefined;
  let city: string | undefined;
  return rows.flatMap((cells, row) => {
    if (row <= header.row) return [];
    const origin = `${file}, row ${row + 1}`;
    const read = (): Listed | undefined => {
      if (typeof cells === "string") throw unusable(origin, cells);
      const line = cells.join().trim();
      if (!/[\p{L}\p{N}]/u.test(line) || line === heading) return undefined;
      const fields = fieldsOf(columns, cells);
      if (TOTAL.test(fields.name ?? "") || TOTAL.test(cells[0] ?? "")) return undefined;
      const isHeading = DAY_HEADING.test(line.replace(/^,+/, "")) && cells.filter((cell) => cell.trim()).length === 1;
      day = isHeading ? line.replace(/^,+|,+$/g, "") : (fields.date ?? fields.day ?? day);
      city = fields.city ?? city;
      const place = isHeading ? undefined : placeOf(fields, origin, skipped);
      return place && day ? { ...place, planned: { day, time: fields.time, city } } : place;
    };
    return orSkipped(skipped, read) ?? [];
  });
}
