import { zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { TripError } from "../../trip/errors.ts";
import { unusable } from "../file-error.ts";
import type { Listed } from "./fields.ts";
import { has, headerOf, noHeader, readRows } from "./sheet.ts";

const MOST_CELLS = 5_000_000;

/** The reader fills in every empty cell up to the farthest, so one stray value can cost gigabytes. */
function refuseTooWide(members: Map<string, Buffer>, file: string): void {
  let cells = 0;
  for (const [name, content] of members) {
    if (!name.includes("worksheets/")) continue;
    let [rows, columns] = [0, 1];
    const addresses = /<(?:\w+:)?(?:c|row)\s[^<>]{0,200}?\br=["']([A-Z]*)(\d+)["']([^<>]{0,200})>/g;
    for (const [, letters = "", row, rest] of content.toString("latin1").matchAll(addresses)) {
      rows = Math.max(rows, Number(row));
      const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      if (!rest?.endsWith("/")) columns = Math.max(columns, column);
    }
    cells += rows * columns;
  }
  if (cells <= MOST_CELLS) return;
  const limit = `its sheets span more than the limit of ${MOST_CELLS.toLocaleString("en")} cells`;
  throw new TripError("limit_exceeded", `${file}: ${limit}. Copy the list into a new workbook.`);
}

/** A workbook keeps a time of day as a date in 1899 or 1904. */
function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  const stamp = new Date(Math.round(cell.getTime() / 60_000) * 60_000).toJSON() ?? "";
  return cell.getUTCFullYear() < 1905
    ? stamp.slice(11, 16)
    : stamp.slice(0, 16).replace("T", " ").replace(" 00:00", "");
}

export async function readXlsx(members: Map<string, Buffer>, file: string, skipped: string[]): Promise<Listed[]> {
  refuseTooWide(members, file);
  // Packed again without compression, so that the reader sees only what has been measured.
  const sheets = await readWorkbook(zipSync(Object.fromEntries(members), { level: 0 })).catch((error: unknown) => {
    throw unusable(file, "it is not a workbook that can be read. Save it again as xlsx or CSV.", error);
  });
  const headed = sheets.flatMap(({ sheet, data }) => {
    const rows = data.map((cells) => cells.map(textOf));
    const header = headerOf(rows);
    return header ? { sheet, rows, header } : [];
  });
  if (headed.length === 0) throw noHeader(file);
  // A planning workbook also lists its travelers or its costs under "Name". Those are no places.
  const telling = ["latitude", "pair", "address", "day", "time", "hours", "category"] as const;
  const lists = headed.filter(({ header }) => telling.some((field) => has(header, field)));
  const chosen = lists.length > 0 ? lists : headed.slice(0, 1);
  for (const { sheet } of headed.filter((each) => !chosen.includes(each))) {
    skipped.push(`${file}, sheet ${sheet}: it has no column for a position, an address, a category or a day.`);
  }
  return chosen.flatMap(({ sheet, rows, header }) =>
    readRows(rows, header, sheets.length > 1 ? `${file}, sheet ${sheet}` : file, skipped, sheet),
  );
}
