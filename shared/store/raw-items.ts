import {
  BatchGetItemCommand,
  BatchWriteItemCommand,
  ConditionalCheckFailedException,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  ScanCommand,
} from "@aws-sdk/client-dynamodb";
import { type Item, type Key, keyAttributes, keyOf } from "./item.ts";

const MOST_IN_A_BATCH = 25;

/** A table's items as they are stored, chunks and all. */
export class RawItems {
  readonly #client: DynamoDBClient;
  readonly #name: string;

  constructor(client: DynamoDBClient, name: string) {
    this.#client = client;
    this.#name = name;
  }

  async get(key: Key): Promise<Item | undefined> {
    const command = new GetItemCommand({ TableName: this.#name, Key: keyAttributes(key), ConsistentRead: true });
    return (await this.#client.send(command)).Item;
  }

  /** In the order of the keys, of which there may be a hundred. */
  async getAll(keys: Key[]): Promise<(Item | undefined)[]> {
    const RequestItems = { [this.#name]: { Keys: keys.map(keyAttributes), ConsistentRead: true } };
    const { Responses, UnprocessedKeys } = await this.#client.send(new BatchGetItemCommand({ RequestItems }));
    const among = (items: Item[] | undefined, { pk, sk }: Key): Item | undefined =>
      items?.find((item) => item.pk?.S === pk && item.sk?.S === sk);
    // DynamoDB leaves keys out of a reply that grows large, or while it throttles.
    return Promise.all(
      keys.map((key) =>
        among(UnprocessedKeys?.[this.#name]?.Keys, key) ? this.get(key) : among(Responses?.[this.#name], key),
      ),
    );
  }

  /** Writes in as few calls as DynamoDB allows. A failure may leave some written and others not. */
  async putAll(items: Item[]): Promise<void> {
    const TableName = this.#name;
    for (let from = 0; from < items.length; from += MOST_IN_A_BATCH) {
      const requests = items.slice(from, from + MOST_IN_A_BATCH).map((Item) => ({ PutRequest: { Item } }));
      const reply = await this.#client.send(new BatchWriteItemCommand({ RequestItems: { [TableName]: requests } }));
      const throttled = reply.UnprocessedItems?.[TableName] ?? [];
      await Promise.all(
        throttled.map(({ PutRequest }) => this.#client.send(new PutItemCommand({ TableName, Item: PutRequest?.Item }))),
      );
    }
  }

  /** The next megabyte of the table, or of that the items with one sort key. A page may be empty and not the last. */
  async scan(after?: Key, onlySk?: string): Promise<{ items: Item[]; next?: Key }> {
    const { Items = [], LastEvaluatedKey } = await this.#client.send(
      new ScanCommand({
        TableName: this.#name,
        ConsistentRead: true,
        ExclusiveStartKey: after && keyAttributes(after),
        ...(onlySk && { FilterExpression: "sk = :sk", ExpressionAttributeValues: { ":sk": { S: onlySk } } }),
      }),
    );
    return { items: Items, next: LastEvaluatedKey && keyOf(LastEvaluatedKey) };
  }

  /** Writes only where nothing is, and says whether it did. */
  async create(Item: Item): Promise<boolean> {
    const ConditionExpression = "attribute_not_exists(pk)";
    try {
      await this.#client.send(new PutItemCommand({ TableName: this.#name, Item, ConditionExpression }));
      return true;
    } catch (error) {
      if (error instanceof ConditionalCheckFailedException) return false;
      throw error;
    }
  }
}
