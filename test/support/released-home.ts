// A home that version 0.1.0 (commit 676878b) wrote through its own API, with TRIP_TODAY=2027-01-11. Never write it again
// with later code: it stands for what users have on their disks.
import { cpSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { removeHome, startTestLaptop, temporaryHome } from "./laptop.ts";

export const RELEASED_HOME = "test/fixtures/home-0.1.0";

/**
 * What that version answered for each trip and traveler.
 *
 * `trips`: planned, ideas and failed have no owner. multi_city (flight times, a booking) and own_places are ana's.
 * first, second and third are ben's, each revising the one before in the session "paris".
 * `memories`: ana's and ben's.
 * The notes are "notes.md (Milan)", on quince tart and trams, and "packing.md", on Rome's nasoni.
 */
export const RELEASED = JSON.parse(String(gunzipSync(readFileSync(`${RELEASED_HOME}.answers.json.gz`))));

export function copyReleasedHome() {
  const home = temporaryHome();
  cpSync(RELEASED_HOME, home, { recursive: true });
  return home;
}

/** A test laptop on a copy of that home, which `close` removes. */
export async function startReleasedLaptop(options: Parameters<typeof startTestLaptop>[0] = {}) {
  const laptop = await startTestLaptop({ ...options, home: copyReleasedHome() });
  return { ...laptop, close: () => laptop.close().then(() => removeHome(laptop.home)) };
}
