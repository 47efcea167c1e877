import { TripError } from "../../../shared/trip/errors.ts";
import { LIMITS } from "../../../shared/trip/limits.ts";
import type { StatedRequest } from "../../../shared/trip/stated-request.ts";

/** What a typed request shows to be wrong needs no execution. A message is judged once it has been read. */
export function checkTypedRequest({ days, travelers, destinations, start_date }: StatedRequest, today: string): void {
  const counts = [
    ["days", days, LIMITS.days],
    ["travelers", travelers, LIMITS.travelers],
    ["destinations", destinations.length, LIMITS.cities],
  ] as const;
  for (const [field, count, most] of counts) {
    if ((count ?? 0) > most)
      throw new TripError("limit_exceeded", `request.${field}: A trip may have at most ${most} ${field}.`);
  }
  if (start_date && start_date < today) {
    throw new TripError("invalid_request", `request.start_date: ${start_date} is past. Give ${today} or a later date.`);
  }
}
