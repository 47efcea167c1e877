import type { FilesRead } from "../../shared/files/read-files.ts";
import { printable } from "../terminal/failure.ts";
import { type RunOptions, runTrip } from "../terminal/run-trip.ts";

type PlanOptions = RunOptions & { places?: string[]; bookings?: string[]; revise?: string };

/** The readers load only when there is a file. */
async function fromFiles(options: PlanOptions): Promise<Partial<Pick<FilesRead, "wishes" | "places">>> {
  if (!options.places && !options.bookings) return {};
  const { wishes, places, read, skipped } = await (await import("../read-files.ts")).readLocalFiles(options);
  for (const { file, summary } of read) console.error(printable(`✓ ${file}: ${summary}`));
  for (const problem of skipped) console.error(printable(`! ${problem}`));
  return { wishes: wishes.length > 0 ? wishes : undefined, places: places.length > 0 ? places : undefined };
}

export async function plan(message: string, options: PlanOptions): Promise<void> {
  await runTrip({ message, ...(await fromFiles(options)), revises: options.revise }, options);
}
