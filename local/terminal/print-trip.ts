import { writeFile } from "node:fs/promises";
import { extname } from "node:path";
import { EXPORT_FORMATS, type ExportFormat } from "../../shared/export/formats.ts";
import { TripError } from "../../shared/trip/errors.ts";
import type { Trip } from "../../shared/trip/trip.ts";
import { printable } from "./failure.ts";
import type { Planner } from "./planner.ts";

export interface OutputOptions {
  format?: ExportFormat;
  out?: string;
}

function formatOfFile(path = ""): ExportFormat {
  const extension = extname(path).slice(1).toLowerCase();
  return extension === "md" ? "markdown" : (EXPORT_FORMATS.find((format) => format === extension) ?? "text");
}

/** Prints a trip, and throws the error of one that failed. As JSON that one is printed too, but replaces no file. */
export async function printTrip(
  planner: Planner,
  trip: Trip,
  { out, format = formatOfFile(out) }: OutputOptions,
): Promise<void> {
  if (trip.error) {
    if (format === "json" && !out) process.stdout.write(await render(planner, trip, format));
    throw new TripError(trip.error.code, trip.error.message);
  }
  const body = await render(planner, trip, format);
  if (!out) return void process.stdout.write(body);
  await writeFile(out, body).catch((cause: NodeJS.ErrnoException) => {
    const again = `The trip is stored: trip-planner show ${trip.id} --out FILE`;
    throw new TripError("invalid_request", `${out} cannot be written (${cause.code}). ${again}`, { cause });
  });
  console.error(`Wrote ${out}`);
}

async function render(planner: Planner, trip: Trip, format: ExportFormat): Promise<string> {
  if (format === "json") return `${JSON.stringify(trip, null, 2)}\n`;
  if (!trip.plan) throw new TripError("invalid_request", `Trip ${trip.id} is ${trip.status}, and has no plan.`);
  const body = await planner.export(trip.id, format);
  return format === "text" || format === "markdown" ? `${printable(body).trimEnd()}\n` : body;
}
