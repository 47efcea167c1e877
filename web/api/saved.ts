import type { Trip } from "../../shared/trip/trip.ts";

// The trips opened in this browser, each as it was last seen, for when there is no network. Storage may be full or
// withheld, which costs only that.

export interface SavedTrip {
  trip: Trip;
  /** Of all its versions, since an address may name any. */
  ids: string[];
  /** Opened by someone else's link, which this address holds. */
  guestAddress?: string;
}

const keyOf = ({ trip, guestAddress }: SavedTrip): string =>
  `saved/${guestAddress ? "shared" : "own"}/${trip.first_version ?? trip.id}`;

const open = async (): Promise<Cache> => caches.open("trip-planner.trips");

export async function saveTrip(saved: SavedTrip): Promise<void> {
  await open()
    .then((cache) => cache.put(keyOf(saved), Response.json(saved)))
    .catch(() => undefined);
}

/** The last opened first. */
export async function savedTrips(): Promise<SavedTrip[]> {
  const responses = await open()
    .then((cache) => cache.matchAll())
    .catch(() => []);
  return Promise.all(responses.toReversed().map((response) => response.json()));
}

export async function forgetTrips(unwanted: (saved: SavedTrip) => boolean): Promise<void> {
  for (const saved of (await savedTrips()).filter(unwanted)) await (await open()).delete(keyOf(saved));
}

export const forgetOwnTrips = (): Promise<void> => forgetTrips(({ guestAddress }) => !guestAddress);
