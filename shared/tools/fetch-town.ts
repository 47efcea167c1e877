import { setTimeout as sleep } from "node:timers/promises";
import type { City } from "../trip/city.ts";
import { TripError } from "../trip/errors.ts";
import type { Tools } from "./catalog.ts";

/** Half of the shortest step's time. A slower fetch is left to the place recommender, which has longer. */
const WAIT_MS = 30_000;

/** Fetches a town before a trip comes to depend on it. Gives the reason if its places cannot be had. */
export async function fetchTown(city: City, tools: Tools): Promise<TripError | undefined> {
  if (city.data !== "online") return undefined;
  const search = tools.call("places_search", { city: city.id, limit: 1 });
  try {
    await Promise.race([search, sleep(WAIT_MS, undefined, { ref: false })]);
    return undefined;
  } catch (error) {
    if (error instanceof TripError && ["unknown_destination", "upstream"].includes(error.code)) return error;
    throw error;
  }
}
