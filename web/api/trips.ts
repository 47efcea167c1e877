import { type ExportFormat, FILE_TYPES } from "../../shared/export/formats.ts";
import type { ListedTrip, Trip } from "../../shared/trip/trip.ts";
import type { Wish } from "../../shared/wishes/wish.ts";
import { call, erase, get, query, send } from "./client.ts";
import { forgetTrips } from "./saved.ts";
import { ownId } from "./traveler.ts";

export interface Submission {
  message?: string;
  wishes?: Wish[];
  drop_wishes?: string[];
  places?: unknown[];
  revises?: string;
  on_current?: boolean;
  ideas_only?: boolean;
}

export interface TripPage {
  trips: ListedTrip[];
  next_cursor: string | null;
}

export interface Versions {
  current: string;
  pending: string[];
  undo: string | null;
  redo: string | null;
  versions: (Trip & { current: boolean })[];
}

export const addressOf = (id: string): string => `#/trips/${id}`;
export const pathOf = (id: string): string => `trips/${encodeURIComponent(id)}`;
export const isOpen = ({ status }: Trip): boolean => status === "queued" || status === "running";

const sent = new Map<string, Submission>();

/** What was sent for a trip. After a reload only its words are known. */
export function submissionOf({ id, message }: Trip): Submission {
  return sent.get(id) ?? { message };
}

let lastSent: Promise<unknown> = Promise.resolve();

/**
 * Submissions reach the server in the order of their making. On another traveler's trip the operator goes unnamed, so
 * that nobody's memory is written.
 */
export async function submit(submission: Submission, owner?: string): Promise<Trip> {
  const sending = lastSent.then(async () => {
    const typist = await ownId();
    return send<Trip>("trips", { ...submission, user_id: owner && owner !== typist ? undefined : typist });
  });
  lastSent = sending.catch(() => undefined);
  const trip = await sending;
  sent.set(trip.id, submission);
  return trip;
}

/** Starts a trip and goes to its address. */
export async function startTrip(submission: Submission, owner?: string): Promise<void> {
  location.hash = addressOf((await submit(submission, owner)).id);
}

export const readTrip = (id: string, signal?: AbortSignal): Promise<Trip> => get(pathOf(id), signal);

export const readVersions = (id: string, signal?: AbortSignal): Promise<Versions> =>
  get(`${pathOf(id)}/versions`, signal);

export function listTrips(
  user_id: string,
  words: string,
  cursor: string | null,
  signal?: AbortSignal,
): Promise<TripPage> {
  return get(`trips?${query({ user_id, unowned: "true", q: words, cursor })}`, signal);
}

export const cancelTrip = (id: string): Promise<Trip> => send(`${pathOf(id)}/cancel`);
export const restoreVersion = (id: string): Promise<Trip> => send(`${pathOf(id)}/restore`);

/** Erases every version, and this browser's copy. */
export async function deleteTrip({ id, first_version }: Trip): Promise<void> {
  await erase(`${pathOf(id)}?versions=all`);
  await forgetTrips(({ trip }) => trip.first_version === first_version);
}

/** A plain link could not carry the token. */
export async function download(id: string, name: string, format: ExportFormat): Promise<void> {
  const file = await (await call(`${pathOf(id)}?format=${format}`)).blob();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `${name}.${FILE_TYPES[format].extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
