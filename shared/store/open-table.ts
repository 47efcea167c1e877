import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import * as z from "zod";
import { environment } from "../settings/environment.ts";
import { perEndpoint } from "../settings/per-endpoint.ts";
import { Table } from "./table.ts";

const Environment = z.object({ TRIP_TABLE: z.string() });

function newClient(): DynamoDBClient {
  // One more try covers a kept-alive connection that has gone stale; further retries are the state machine's.
  const client = new DynamoDBClient({
    maxAttempts: 2,
    cacheMiddleware: true,
    // The SDK's own first runs a pattern over every byte, which gzip's checksum makes needless.
    base64Decoder: (text) => Buffer.from(text, "base64"),
  });
  // DynamoDB needs no User-Agent, and composing it anew is a tenth of each call's work.
  client.middlewareStack.remove("getUserAgentMiddleware");
  return client;
}

/** The table that the environment names. Cheap enough to call in every invocation. */
export const openTable: () => Table = perEndpoint(
  "AWS_ENDPOINT_URL_DYNAMODB",
  () => new Table(newClient(), environment(Environment).TRIP_TABLE),
);
