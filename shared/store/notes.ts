import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { TripError } from "../trip/errors.ts";
import type { Key } from "./item.ts";
import type { Table } from "./table.ts";

/** Whose notes: a traveler's, those that the operator shares with all, or with neither field the operator's own. */
export interface Shelf {
  user_id?: string;
  shared?: boolean;
}

const Note = z.object({
  source: z.string().optional().describe("Its name, where that is not its key"),
  city: z.string().optional(),
  pieces: z.array(z.object({ heading: z.string().optional(), text: z.string() })),
});
export type Note = z.infer<typeof Note>;

/** Every plan reads its traveler's shelf and the shared one whole, so their size is a share of its time. */
const SHELF_BYTES = 2 * 2 ** 20;
/** What a note counts for at least, which also bounds their number. */
const LEAST_BYTES = 2 ** 11;

const Sizes = z.array(z.tuple([z.string(), z.int()]));

function partitionOf({ user_id, shared }: Shelf): string {
  if (shared) return "shared-notes";
  return user_id === undefined ? "notes" : `notes#${user_id}`;
}

const sizesKey = (shelf: Shelf): Key => ({ pk: `sizes-of-${partitionOf(shelf)}`, sk: "bytes" });
const bytesOf = ({ pieces }: Note): number =>
  Math.max(LEAST_BYTES, Buffer.byteLength(pieces.map(({ text }) => text).join("")));

export async function readNotes(table: Table, shelf: Shelf): Promise<(Note & { key: string; source: string })[]> {
  return (await table.query(partitionOf(shelf), Note)).map(({ sk, value }) => ({ source: sk, ...value, key: sk }));
}

/** The sizes are one item, so notes that arrive together cannot pass the limit between them. */
async function resize(table: Table, shelf: Shelf, key: string, bytes: number, formerKey = key): Promise<void> {
  if (!(await table.get(sizesKey(shelf), Sizes))) {
    const sizes = (await readNotes(table, shelf)).map((note) => [note.key, bytesOf(note)]);
    await table.create(sizesKey(shelf), sizes);
  }
  await table.update(sizesKey(shelf), Sizes, (stored) => {
    const sizes = new Map(stored);
    const grows = bytes > (sizes.get(formerKey) ?? 0);
    sizes.delete(formerKey);
    sizes.set(key, bytes);
    if (grows && [...sizes.values()].reduce((sum, size) => sum + size) > SHELF_BYTES) {
      const whose = shelf.shared ? "The shared notes" : "One traveler's notes";
      throw new TripError("limit_exceeded", `${whose} may come to ${SHELF_BYTES / 2 ** 20} MiB in all. Forget some.`);
    }
    return [...sizes].filter(([, size]) => size > 0);
  });
}

async function removeNote(table: Table, shelf: Shelf, key: string): Promise<boolean> {
  const removed = await table.delete({ pk: partitionOf(shelf), sk: key });
  await resize(table, shelf, key, 0);
  return removed;
}

/** With a path, that file's note or else the one that has no path. With none, every note of the name. */
async function forgetNote(table: Table, shelf: Shelf, source: string, key: string): Promise<boolean> {
  if (key !== source) return (await removeNote(table, shelf, key)) || removeNote(table, shelf, source);
  const named = (await readNotes(table, shelf)).filter((note) => note.source === source);
  for (const note of named) await removeNote(table, shelf, note.key);
  return named.length > 0;
}

/**
 * Stores a note as one value, so a search sees all of its old passages or all of its new ones. One with no pieces is
 * forgotten. Notes of one name from two paths are two notes. Says whether an earlier one was replaced.
 */
export async function storeNote(
  table: Table,
  shelf: Shelf,
  note: Note & { source: string },
  path?: string,
): Promise<boolean> {
  const pk = partitionOf(shelf);
  const { source, pieces } = note;
  const key = path ? `${source}#${createHash("sha256").update(path).digest("hex").slice(0, 16)}` : source;
  if (pieces.length === 0) return forgetNote(table, shelf, source, key);
  // A note that was stored with no path is taken for this file only if it reads the same.
  const pathless = path && (await table.get({ pk, sk: source }, Note));
  const adopted = !!pathless && isDeepStrictEqual(textsOf(pathless), textsOf(note));
  await resize(table, shelf, key, bytesOf(note), adopted ? source : undefined);
  const created = await table.create({ pk, sk: key }, note);
  if (!created) await table.put({ pk, sk: key }, note);
  if (adopted) await table.delete({ pk, sk: source });
  return adopted || !created;
}

const textsOf = ({ pieces }: Note): string[] => pieces.map(({ text }) => text);

export async function eraseNotes(table: Table, shelf: Shelf): Promise<void> {
  await table.deletePartition(partitionOf(shelf));
  await table.delete(sizesKey(shelf));
}
