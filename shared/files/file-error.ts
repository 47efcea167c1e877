import { TripError } from "../trip/errors.ts";
import { LIMITS } from "../trip/limits.ts";

/** `where` is a file, or a row of one. */
export function unusable(where: string, problem: string, cause?: unknown): TripError {
  return new TripError("invalid_request", `${where}: ${problem}`, { cause });
}

export function refuseTooMany(where: string, count: number): void {
  if (count <= LIMITS.filePlaces) return;
  const limit = LIMITS.filePlaces.toLocaleString("en");
  throw new TripError(
    "limit_exceeded",
    `${where}: more than the limit of ${limit} places. Cut it down to the cities of the trip.`,
  );
}

/** Each becomes a wish, and a trip's own wishes need room beside them. */
const MOST_ENTRIES = 200;

export function refuseTooManyEntries(where: string, count: number): void {
  if (count <= MOST_ENTRIES) return;
  const problem = `more than the limit of ${MOST_ENTRIES} reservations, appointments and rows with a day`;
  throw new TripError("limit_exceeded", `${where}: ${problem}. Cut it down to those of the trip.`);
}

export function refuseTooLarge(where: string, bytes: number, what: string = "larger than"): void {
  if (bytes <= LIMITS.fileBytes) return;
  const limit = `${LIMITS.fileBytes / 1024 / 1024} MB`;
  throw new TripError("limit_exceeded", `${where}: ${what} the limit of ${limit}. Cut it down to what the trip needs.`);
}

/** Runs the reading of one entry. If that is unusable, it is noted in `skipped` and the file goes on. */
export function orSkipped<Result>(skipped: string[], read: () => Result | undefined): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof TripError) || error.code !== "invalid_request") throw error;
    skipped.push(error.message);
    return undefined;
  }
}
