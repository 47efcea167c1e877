import type { ListedTrip, TripSummary } from "../../shared/trip/trip.ts";
import { counted } from "../../shared/trip/wording.ts";
import { printable } from "./failure.ts";

const WIDEST_TITLE = 40;
const DATES = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });

function figures({ start_date, end_date, travelers, total, currency }: TripSummary): string[] {
  return [
    DATES.formatRange(new Date(start_date), new Date(end_date)).replace(/\s/g, " "),
    counted(travelers, "traveler"),
    new Intl.NumberFormat("en", { style: "currency", currency, maximumFractionDigits: 0 }).format(total),
  ];
}

function cells({ id, status, title, message = "", summary, versions = 1 }: ListedTrip): string[] {
  const about = printable(title ?? message).replace(/\s+/g, " ");
  const short = about.length > WIDEST_TITLE ? `${about.slice(0, WIDEST_TITLE - 1)}…` : about;
  return [
    id,
    status,
    short,
    ...(summary ? figures(summary) : ["", "", ""]),
    versions > 1 ? `${versions} versions` : "",
  ];
}

/** One line for each trip, in columns. */
export function tripLines(trips: ListedTrip[]): string[] {
  const rows = trips.map(cells);
  const widths: number[] = [];
  for (const row of rows) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  return rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
