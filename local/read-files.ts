import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { refuseTooLarge, unusable } from "../shared/files/file-error.ts";
import { type FilesRead, type GivenFile, readFiles } from "../shared/files/read-files.ts";
import { TripError } from "../shared/trip/errors.ts";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file.",
  EISDIR: "it is a folder. Name a file in it.",
  EACCES: "it may not be read.",
};

async function opened(path: string, holds: GivenFile["holds"]): Promise<GivenFile> {
  try {
    refuseTooLarge(path, (await stat(path)).size);
    return { name: basename(path), bytes: await readFile(path), holds };
  } catch (error) {
    if (error instanceof TripError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw unusable(path, REASONS[code] ?? message, error);
  }
}

/** `today` places a sheet's dates that have no year. */
export async function readLocalFiles(paths: {
  places?: string[];
  bookings?: string[];
  today?: string;
}): Promise<FilesRead> {
  const files: GivenFile[] = [];
  for (const holds of ["bookings", "places"] as const) {
    for (const path of paths[holds] ?? []) files.push(await opened(path, holds));
  }
  return readFiles(files, paths.today);
}
