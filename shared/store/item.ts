import { randomUUID } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import type { AttributeValue } from "@aws-sdk/client-dynamodb";
import { TripError } from "../trip/errors.ts";

export const FORMAT_VERSION = 1;
export const COUNTER_PREFIX = "count_";

// A write unit is 1 KB, so compressing less than a few saves nothing. An item may hold 400 KB, with its keys.
const PLAIN_BYTES = 4_000;
const CHUNK_BYTES = 350_000;

export interface Key {
  pk: string;
  sk: string;
}
export type Item = Record<string, AttributeValue>;
interface Encoded {
  head: Item;
  chunks: Item[];
}

export function keyAttributes({ pk, sk }: Key): Item {
  return { pk: { S: pk }, sk: { S: sk } };
}

export function keyOf(item: Item): Key {
  return { pk: String(item.pk?.S), sk: String(item.sk?.S) };
}

export function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000);
}

/** DynamoDB may keep an expired item for days. */
export function isLive(item: Item | undefined): item is Item {
  return item !== undefined && Number(item.expires_at?.N ?? Infinity) > nowInSeconds();
}

export function chunkPartition(pk: string): string {
  return `chunks#${pk}`;
}

/** Chunks are named by their head's revision, so writing the head swaps the whole value at once. */
export function chunkKeys(head: Item): Key[] {
  const { pk, sk } = keyOf(head);
  return Array.from({ length: Number(head.chunks?.N ?? 0) }, (_, index) => ({
    pk: chunkPartition(pk),
    sk: `${sk}#${head.revision?.S}#${index}`,
  }));
}

function expiry(ttlSeconds?: number): Item {
  return ttlSeconds === undefined ? {} : { expires_at: { N: String(nowInSeconds() + Math.ceil(ttlSeconds)) } };
}

/** An item that has no chunks, under another key and with another expiry. */
export function copyOf({ expires_at: _, ...item }: Item, key: Key, ttlSeconds?: number): Encoded {
  return { head: { ...item, ...keyAttributes(key), ...expiry(ttlSeconds) }, chunks: [] };
}

export function encode(key: Key, value: unknown, ttlSeconds?: number): Encoded {
  const common: Item = { format: { N: String(FORMAT_VERSION) }, ...expiry(ttlSeconds) };
  const head: Item = { ...keyAttributes(key), ...common, revision: { S: randomUUID() } };
  const json = JSON.stringify(value);
  if (Buffer.byteLength(json) <= PLAIN_BYTES) return { head: { ...head, json: { S: json } }, chunks: [] };

  const packed = gzipSync(json, { level: 1 });
  const slice = (index: number): AttributeValue => ({
    B: packed.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
  });
  head.gzip = slice(0);
  head.chunks = { N: String(Math.ceil(packed.length / CHUNK_BYTES) - 1) };
  const chunks = chunkKeys(head).map((chunk, index) => ({
    ...keyAttributes(chunk),
    ...common,
    gzip: slice(index + 1),
  }));
  return { head, chunks };
}

export function checkFormat(item: Item): void {
  const format = Number(item.format?.N);
  if (format > FORMAT_VERSION) {
    throw new TripError(
      "configuration",
      `This data was stored in format ${format}, and this Trip Planner reads up to format ${FORMAT_VERSION}. Upgrade it.`,
    );
  }
}

export function decode(head: Item, chunks: Item[] = []): unknown {
  checkFormat(head);
  if (head.json?.S !== undefined) return JSON.parse(head.json.S);
  if (head.gzip) {
    return JSON.parse(gunzipSync(Buffer.concat([head, ...chunks].flatMap((item) => item.gzip?.B ?? []))).toString());
  }
  const counters = Object.entries(head).filter(([name]) => name.startsWith(COUNTER_PREFIX));
  return Object.fromEntries(counters.map(([name, count]) => [name.slice(COUNTER_PREFIX.length), Number(count.N)]));
}
