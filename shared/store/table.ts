import {
  ConditionalCheckFailedException,
  DeleteItemCommand,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  type PutItemCommandInput,
  QueryCommand,
  UpdateItemCommand,
} from "@aws-sdk/client-dynamodb";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type * as z from "zod";
import { TripError } from "../trip/errors.ts";
import {
  COUNTER_PREFIX,
  chunkKeys,
  chunkPartition,
  copyOf,
  decode,
  encode,
  FORMAT_VERSION,
  type Item,
  isLive,
  type Key,
  keyAttributes,
  keyOf,
  nowInSeconds,
} from "./item.ts";
import { RawItems } from "./raw-items.ts";
import { SharedValues } from "./shared-values.ts";

export interface WriteOptions {
  ttlSeconds?: number;
  /** The value is as this schema would parse it, and read-only readers in this process may share it. */
  parsedBy?: z.ZodType;
}

/** Which sort keys of a partition: those with a prefix, and of them those past `after` in the order asked for. */
export interface Range {
  prefix?: string;
  after?: string;
  descending?: boolean;
  limit?: number;
}

export interface Row<T> {
  sk: string;
  value: T;
}

type Condition = Pick<PutItemCommandInput, "ConditionExpression" | "ExpressionAttributeValues">;

const DELETES_AT_ONCE = 8;
const HEALTH_MS = 2_000;

const nameOf = ({ pk, sk }: Key): string => `${pk}\n${sk}`;

/** JSON values of any size under (pk, sk). Every read is consistent, and sees nothing that has expired. */
export class Table {
  readonly raw: RawItems;
  readonly #client: DynamoDBClient;
  readonly #name: string;
  /** Small items as this process last met them. They are only guesses, which a write's condition puts to the test. */
  readonly #lastMet = new LRUCache<string, Item>({ max: 200 });
  readonly #shared = new SharedValues();

  constructor(client: DynamoDBClient, name: string) {
    this.#client = client;
    this.#name = name;
    this.raw = new RawItems(client, name);
  }

  async get<T>(key: Key, schema: z.ZodType<T>, { readOnly = false } = {}): Promise<T | undefined> {
    const head = await this.raw.get(key);
    return readOnly ? this.#sharedValueOf(head, schema) : this.#valueOf(head, schema);
  }

  /** The values of several keys, in their order and from one call. */
  async getAll(wanted: { key: Key; schema: z.ZodType; readOnly?: boolean }[]): Promise<unknown[]> {
    const heads = await this.raw.getAll(wanted.map(({ key }) => key));
    for (const head of heads) this.#meet(head);
    return Promise.all(
      wanted.map(({ schema, readOnly }, index) =>
        readOnly ? this.#sharedValueOf(heads[index], schema) : this.#valueOf(heads[index], schema),
      ),
    );
  }

  /** Copies values as they are into another partition: all of them, or none if one is missing or lies in chunks. */
  async copyAll(keys: Key[], pk: string): Promise<boolean> {
    const heads = await this.raw.getAll(keys);
    if (!heads.every((head) => isLive(head) && chunkKeys(head).length === 0)) return false;
    await this.raw.putAll(heads.map((head) => ({ ...head, pk: { S: pk } })));
    return true;
  }

  /** Whether the table answers now. It never throws. */
  async isReachable(): Promise<boolean> {
    const command = new GetItemCommand({ TableName: this.#name, Key: keyAttributes({ pk: "health", sk: "health" }) });
    return this.#client.send(command, { abortSignal: AbortSignal.timeout(HEALTH_MS) }).then(
      () => true,
      () => false,
    );
  }

  async put(key: Key, value: unknown, options: WriteOptions = {}): Promise<void> {
    await this.#write(key, value, options);
  }

  /** Many values in one call. It leaves the chunks of what it replaces, so it is for values that are small or expire. */
  async putAll(entries: ({ key: Key; value: unknown } & WriteOptions)[]): Promise<void> {
    const encoded = entries.map(({ key, value, ttlSeconds }) => encode(key, value, ttlSeconds));
    await this.raw.putAll(encoded.flatMap(({ chunks }) => chunks));
    await this.raw.putAll(encoded.map(({ head }) => head));
  }

  /** Writes only where nothing is, and says whether it did. */
  create(key: Key, value: unknown, options: WriteOptions = {}): Promise<boolean> {
    return this.#write(key, value, options, {
      ConditionExpression: "attribute_not_exists(pk) OR expires_at <= :now",
      ExpressionAttributeValues: { ":now": { N: String(nowInSeconds()) } },
    });
  }

  /**
   * Changes a stored value, starting over if another writer gets in first. `change` returns undefined to leave it be.
   * Gives the value as it now stands, or undefined when there is none: an update never creates. With `guess` it
   * saves the first read where it can, and `change` must then do no harm when it is given an outdated value.
   */
  async update<T>(
    key: Key,
    schema: z.ZodType<T>,
    change: (current: T) => T | undefined,
    { guess = false } = {},
  ): Promise<T | undefined> {
    for (let guessed = guess ? this.#lastMet.get(nameOf(key)) : undefined; ; guessed = undefined) {
      const head = guessed ?? (await this.raw.get(key));
      const current = await this.#valueOf(head, schema);
      const changed = current === undefined ? undefined : change(current);
      if (!head?.revision || changed === undefined) {
        if (guessed) continue;
        return head?.revision && current;
      }
      const ttlSeconds = head.expires_at && Number(head.expires_at.N) - nowInSeconds();
      const unchanged = {
        ConditionExpression: "revision = :seen",
        ExpressionAttributeValues: { ":seen": head.revision },
      };
      if (await this.#write(key, changed, { ttlSeconds }, unchanged)) return changed;
    }
  }

  /** Adds to counters atomically, and gives their totals. `get` reads them as an object. */
  async add<Name extends string>(
    key: Key,
    amounts: Record<Name, number>,
    { ttlSeconds }: WriteOptions = {},
  ): Promise<Record<Name, number>> {
    const counters = Object.entries<number>(amounts);
    const expiry = ttlSeconds === undefined ? undefined : { ":expiry": { N: String(nowInSeconds() + ttlSeconds) } };
    const additions = counters.map(([name]) => `${COUNTER_PREFIX}${name} :${name}`).join(", ");
    const { Attributes = {} } = await this.#client.send(
      new UpdateItemCommand({
        TableName: this.#name,
        Key: keyAttributes(key),
        UpdateExpression: `SET #format = :format${expiry ? ", expires_at = :expiry" : ""} ADD ${additions}`,
        ExpressionAttributeNames: { "#format": "format" },
        ExpressionAttributeValues: {
          ":format": { N: String(FORMAT_VERSION) },
          ...expiry,
          ...Object.fromEntries(counters.map(([name, amount]) => [`:${name}`, { N: String(amount) }])),
        },
        ReturnValues: "ALL_NEW",
      }),
    );
    return decode(Attributes) as Record<Name, number>;
  }

  /** Says whether there was anything to delete. */
  async delete(key: Key): Promise<boolean> {
    const { Attributes: old } = await this.#client.send(
      new DeleteItemCommand({ TableName: this.#name, Key: keyAttributes(key), ReturnValues: "ALL_OLD" }),
    );
    this.#lastMet.delete(nameOf(key));
    await this.#deleteChunks(old);
    return isLive(old);
  }

  async deletePartition(pk: string): Promise<void> {
    const keys: Key[] = [];
    for (const partition of [pk, chunkPartition(pk)]) {
      for await (const item of this.#items(partition, {})) keys.push(keyOf(item));
    }
    await pLimit(DELETES_AT_ONCE).map(keys, (key) => this.delete(key));
  }

  /** Reads as many of DynamoDB's pages as the range needs. The last row's `sk` is the next range's `after`. */
  async query<T>(pk: string, schema: z.ZodType<T>, range: Range = {}): Promise<Row<T>[]> {
    const rows: Row<T>[] = [];
    for await (const item of this.#items(pk, range)) {
      const value = await this.#valueOf(item, schema);
      if (value !== undefined) rows.push({ sk: keyOf(item).sk, value });
      if (rows.length === range.limit) break;
    }
    return rows;
  }

  async *#items(pk: string, { prefix, after, descending, limit }: Range): AsyncGenerator<Item> {
    let start = after ? keyAttributes({ pk, sk: after }) : undefined;
    do {
      const page = await this.#client.send(
        new QueryCommand({
          TableName: this.#name,
          ConsistentRead: true,
          KeyConditionExpression: prefix ? "pk = :pk AND begins_with(sk, :prefix)" : "pk = :pk",
          ExpressionAttributeValues: { ":pk": { S: pk }, ...(prefix ? { ":prefix": { S: prefix } } : {}) },
          ScanIndexForward: !descending,
          ExclusiveStartKey: start,
          Limit: limit,
        }),
      );
      yield* page.Items ?? [];
      start = page.LastEvaluatedKey;
    } while (start);
  }

  async #valueOf<T>(head: Item | undefined, schema: z.ZodType<T>): Promise<T | undefined> {
    if (!isLive(head)) return undefined;
    const chunks = await Promise.all(chunkKeys(head).map((key) => this.raw.get(key)));
    if (chunks.every((chunk) => chunk !== undefined)) return schema.parse(decode(head, chunks));
    // The value was replaced while it was being read.
    const key = keyOf(head);
    const newer = await this.raw.get(key);
    if (newer?.revision?.S !== head.revision?.S) return this.#valueOf(newer, schema);
    throw new TripError("internal", `Part of the stored item ${key.pk}/${key.sk} is missing.`);
  }

  async #write(key: Key, value: unknown, options: WriteOptions, condition?: Condition): Promise<boolean> {
    const { ttlSeconds, parsedBy } = options;
    // A condition tells its own write from a rival's by the revision, so it needs a new one.
    const source = condition ? undefined : this.#shared.itemOf(value);
    const { head, chunks } = source ? copyOf(source, key, ttlSeconds) : encode(key, value, ttlSeconds);
    await Promise.all(chunks.map((Item) => this.#client.send(new PutItemCommand({ TableName: this.#name, Item }))));
    // A write whose reply was lost is sent again, and must not be taken for a rival's.
    const orRepeated = condition && {
      ConditionExpression: `${condition.ConditionExpression} OR revision = :own`,
      ExpressionAttributeValues: { ...condition.ExpressionAttributeValues, ":own": { S: String(head.revision?.S) } },
    };
    try {
      const { Attributes: old } = await this.#client.send(
        new PutItemCommand({ TableName: this.#name, Item: head, ReturnValues: "ALL_OLD", ...orRepeated }),
      );
      this.#meet(head);
      if (parsedBy) this.#shared.keep(head, parsedBy, value);
      if (old?.revision?.S !== head.revision?.S) await this.#deleteChunks(old);
      return true;
    } catch (error) {
      if (!(error instanceof ConditionalCheckFailedException)) throw error;
      await this.#deleteChunks(head);
      return false;
    }
  }

  async #sharedValueOf<T>(head: Item | undefined, schema: z.ZodType<T>): Promise<T | undefined> {
    if (!isLive(head)) return undefined;
    return this.#shared.valueOf(head, schema, () => this.#valueOf(head, schema));
  }

  #meet(head: Item | undefined): void {
    if (head?.json) this.#lastMet.set(nameOf(keyOf(head)), head);
  }

  async #deleteChunks(head: Item | undefined): Promise<void> {
    if (head) await Promise.all(chunkKeys(head).map((key) => this.delete(key)));
  }
}
