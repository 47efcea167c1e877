import { decodeTime } from "ulid";
import { OWN_PLACES, type OwnPlace } from "../places/own-places.ts";
import { TripError } from "../trip/errors.ts";
import { LIMITS } from "../trip/limits.ts";
import { pauseUnlessEnded } from "./event-log.ts";
import type { Table } from "./table.ts";
import { revisionKey } from "./trip-index.ts";
import { tripParts } from "./trip-parts.ts";
import { findRecord, isOpen, type TripRecord, updateOpenTrip } from "./trip-records.ts";
import { historyOf, lineOf } from "./trip-versions.ts";

// Most changes take less than one such wait. A longer one would keep a Lambda from the very version that is waited for.
const PAUSES_MS = [250, 500, 750, 1_500];
const STORING_MS = 30_000;

/** The state machine tries the step again for as long as it fails by this name. */
export class NotItsTurnError extends Error {
  override readonly name = "NotItsTurnError";
}

/** Whether a listed version has yet to end. One with no record is about to get it, unless a crash came between. */
export function isPending(id: string, record: TripRecord | undefined): boolean {
  return record ? isOpen(record) : Date.now() - decodeTime(id) < STORING_MS;
}

/** The ids of the versions that a change is made from, the nearest first. */
async function idsBefore(table: Table, record: TripRecord): Promise<string[]> {
  const { revises } = record.input;
  if (!revises) return [];
  const own = lineOf(await historyOf(table, record), record.id).slice(1);
  const other = own.length === 0 && (await findRecord(table, revises));
  return (other ? lineOf(await historyOf(table, other), revises) : own).map(({ id }) => id);
}

async function whenEnded(table: Table, id: string): Promise<TripRecord | undefined> {
  for (const ms of PAUSES_MS) {
    const pause = pauseUnlessEnded(id, ms);
    const record = await findRecord(table, id);
    if (!isPending(id, record)) return record;
    await pause;
  }
  throw new NotItsTurnError("The change before this one is still being planned.");
}

/** A change that failed, or was cancelled, is passed over: the next applies to the plan that it would have changed. */
async function plannedBefore(table: Table, record: TripRecord): Promise<TripRecord> {
  // Usually the version that it names has long ended, and the history has nothing to add.
  const named = record.input.revises ? await findRecord(table, record.input.revises) : undefined;
  if (named?.published && !isOpen(named) && named.first_version === record.first_version) return named;
  for (const id of await idsBefore(table, record)) {
    const earlier = await whenEnded(table, id);
    if (earlier?.published) return earlier;
  }
  throw new TripError("invalid_request", "The request before this one gave no plan to change. Send the whole request.");
}

/** A place that is given again is updated where it stands, since its id is its position in the list. */
async function keepPlaces(table: Table, earlierId: string, id: string): Promise<void> {
  const parts = tripParts(table, id);
  const [earlier, given = []] = await Promise.all([
    tripParts(table, earlierId).get(OWN_PLACES),
    parts.find(OWN_PLACES),
  ]);
  const places = keyed(earlier);
  for (const [key, place] of keyed(given)) places.set(key, { ...places.get(key), ...place });
  if (places.size > LIMITS.filePlaces) {
    throw new TripError("limit_exceeded", `A trip may have at most ${LIMITS.filePlaces} places of the traveler's own.`);
  }
  await parts.put(OWN_PLACES, [...places.values()]);
}

/** Namesakes, such as two branches of a café, are told apart by their order. */
function keyed(places: OwnPlace[]): Map<string, OwnPlace> {
  const counts = new Map<string, number>();
  return new Map(
    places.map((place) => {
      const name = place.osm?.id ?? place.name;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${counts.get(name)} ${name}`, place];
    }),
  );
}

/**
 * Marks a queued change as running, once the versions before it have ended. From then on `revises` names one
 * that has a plan. It keeps that version's places.
 */
export async function takeTurn(table: Table, record: TripRecord): Promise<TripRecord | undefined> {
  const { id, input } = record;
  const earlier = await plannedBefore(table, record);
  if (earlier.input.has_places) await keepPlaces(table, earlier.id, id);
  if (input.revises && earlier.id !== input.revises) {
    await Promise.all([table.put(revisionKey(earlier.id, id), id), table.delete(revisionKey(input.revises, id))]);
  }
  const has_places = input.has_places || earlier.input.has_places;
  // Most changes keep the trip's title, which then needs no write of its own.
  const title = earlier.first_version === record.first_version ? earlier.title : undefined;
  return updateOpenTrip(table, id, { status: "running", title, input: { ...input, revises: earlier.id, has_places } });
}
