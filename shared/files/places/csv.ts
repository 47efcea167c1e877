import { CsvError, type Options, parse } from "csv-parse/sync";
import { LIMITS } from "../../trip/limits.ts";
import { refuseTooMany } from "../file-error.ts";
import type { Listed } from "./fields.ts";
import { fullestFirst, type Header, headerOf, noHeader, ROWS_ABOVE_HEADER, readRows } from "./sheet.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const LENIENT: Options = { relax_column_count: true, relax_quotes: true, record_delimiter: "\n" };
const UNCLOSED = "a quotation mark is opened and not closed.";

function findHeader(text: string): (Header & { delimiter: string }) | undefined {
  const headers = DELIMITERS.flatMap((delimiter) => {
    const options = { ...LENIENT, delimiter, to: ROWS_ABOVE_HEADER, skip_records_with_error: true };
    const header = headerOf(parse(text.slice(0, 50_000), options));
    return header ? { ...header, delimiter } : [];
  });
  return headers.sort(fullestFirst)[0];
}

/** A stray quotation mark runs on to the next one, and the parser then leaves it in the cell. */
const ranOn = (cells: string[]): boolean => cells.some((cell) => cell.startsWith('"') && cell.includes("\n"));

function lineByLine(text: string, options: Options): (string[] | string)[] {
  return text.split("\n").map((line) => {
    try {
      return parse(line, options)[0] ?? [];
    } catch (error) {
      if (error instanceof CsvError) return UNCLOSED;
      throw error;
    }
  });
}

/** What a stray quotation mark has swallowed is read again a line at a time, so that it costs only its own row. */
function rowsOf(text: string, options: Options): (string[] | string)[] {
  const forgiving = { ...options, skip_records_with_error: true, raw: true };
  const records = parse(text, forgiving) as unknown as { record: string[]; raw: string }[];
  const unread = text.slice(records.reduce((length, { raw }) => length + raw.length, 0));
  return [
    ...records.flatMap(({ record, raw }) => (ranOn(record) ? lineByLine(raw.replace(/\n$/, ""), options) : [record])),
    ...lineByLine(unread, options),
  ];
}

export function readCsv(saved: string, file: string, skipped: string[]): Listed[] {
  const text = saved.replace(/\r\n?/g, "\n");
  const header = findHeader(text);
  if (!header) throw noHeader(file);
  const { delimiter } = header;
  const tooLong = `it has more cells than the header. Put a cell that holds "${delimiter}" in quotes.`;
  const options = { ...LENIENT, delimiter, ltrim: delimiter !== "\t" };
  const most = LIMITS.filePlaces + ROWS_ABOVE_HEADER;
  // The parser makes an error, which it then ignores, for each row that is longer or shorter than the first.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    if (text.split("\n", most + 1).length > most) {
      const counting = { ...options, skip_records_with_empty_values: true, skip_records_with_error: true };
      const filled = parse(text, { ...counting, to: most + 1 }).length;
      if (filled > most) refuseTooMany(file, filled);
    }
    const rows = rowsOf(text, options).map((cells) =>
      Array.isArray(cells) && cells.slice(header.cells.length).some((cell) => cell.trim()) ? tooLong : cells,
    );
    return readRows(rows, header, file, skipped);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
