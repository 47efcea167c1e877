import {
  ConditionalCheckFailedException,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  ScanCommand,
} from "@aws-sdk/client-dynamodb";
import { type Item, type Key, keyAttributes, keyOf } from "./item.ts";

/** A table's items as they are stored, chunks and all, for copying them to another table. */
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
