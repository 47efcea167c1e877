import { AgentCard } from "@a2a-js/sdk";
import { LegacyJsonRpcTransportHandler } from "@a2a-js/sdk/compat/v0_3/server";
import { A2A_ERROR_CODE, VersionNotSupportedError } from "@a2a-js/sdk/errors";
import { JsonRpcTransportHandler, ServerCallContext } from "@a2a-js/sdk/server";
import type { Context } from "hono";
import * as z from "zod";
import { invalidInput } from "../../../shared/agent/invalid-input.ts";
import type { ApiEnv } from "../api.ts";
import { backendOf } from "../backend.ts";
import { eventStream } from "../event-stream.ts";
import { LONGEST_WAIT_SECONDS } from "../routes/trips.ts";
import type { AgentName } from "./agents.ts";
import { cardOf, type Site, VERSIONS, versionOf } from "./card.ts";
import { loneTasks } from "./lone-tasks.ts";
import { protocolError, requestHandler } from "./request-handler.ts";
import { tripTasks } from "./trip-tasks.ts";

const Id = z.union([z.string(), z.int()]).nullish();
const Envelope = z.looseObject({ jsonrpc: z.literal("2.0"), id: Id, method: z.string().min(1) });
const Configured = z.looseObject({ configuration: z.looseObject({}) });

// The SDK's decoders trip over these, and would report the caller's mistake as the server's.
const Part = z.looseObject({}).refine(({ kind, file }) => kind !== "file" || file instanceof Object, "needs a file");
const Decodable = z.object({ message: z.object({ parts: z.array(Part).optional() }).optional() }).optional();

const TRANSPORTS = {
  "1.0": { Handler: JsonRpcTransportHandler, errorOf: JsonRpcTransportHandler.mapToJSONRPCError },
  "0.3": { Handler: LegacyJsonRpcTransportHandler, errorOf: LegacyJsonRpcTransportHandler.mapToLegacyJSONRPCError },
};

const failure = (id: z.infer<typeof Id>, error: object): object => ({ jsonrpc: "2.0", id: id ?? null, error });

/** Clients of 0.3 expect a finished task unless they say otherwise; the SDK assumes the opposite of a configured call. */
function blockingByDefault(params: unknown): unknown {
  const configured = Configured.safeParse(params).data;
  if (!configured) return params;
  const { configuration } = configured;
  return { ...configured, configuration: { ...configuration, blocking: configuration.blocking ?? true } };
}

async function* withFailure(
  replies: AsyncIterable<object>,
  failed: (error: unknown) => object,
): AsyncGenerator<object> {
  try {
    yield* replies;
  } catch (error) {
    yield failed(error);
  }
}

export async function answerJsonRpc(context: Context<ApiEnv>, agent: AgentName, site: Site): Promise<Response> {
  const body: unknown = await context.req.json().catch(() => undefined);
  if (body === undefined) {
    return context.json(failure(null, { code: A2A_ERROR_CODE.PARSE_ERROR, message: "The body is not JSON." }));
  }
  const request = Envelope.safeParse(body).data;
  if (!request) {
    const message = 'Send one JSON-RPC request, with "jsonrpc": "2.0", a method and an id.';
    const id = z.object({ id: Id }).safeParse(body).data?.id;
    return context.json(failure(id, { code: A2A_ERROR_CODE.INVALID_REQUEST, message }));
  }

  const version = versionOf(context.req.header("a2a-version") ?? context.req.query("A2A-Version"));
  const { Handler, errorOf } = TRANSPORTS[version ?? "1.0"];
  const failed = (error: unknown): object => failure(request.id, errorOf(protocolError(error)));
  if (!version)
    return context.json(failed(new VersionNotSupportedError(`A2A-Version must be ${VERSIONS.join(" or ")}.`)));

  const { error } = Decodable.safeParse(request.params);
  if (error) return context.json(failed(invalidInput(error)));

  const backend = backendOf(context);
  const handler = requestHandler(agent === "orchestrator" ? tripTasks(backend) : loneTasks(backend, agent), {
    card: () => AgentCard.fromJSON(cardOf(agent, site, "1.0")),
    traceparent: context.req.header("traceparent"),
    longestWaitMs: context.env?.event && LONGEST_WAIT_SECONDS * 1000,
    signal: context.req.raw.signal,
  });
  const params = version === "0.3" ? blockingByDefault(request.params) : request.params;
  const reply = await new Handler(handler).handle({ ...request, params }, new ServerCallContext());
  if (!(Symbol.asyncIterator in reply)) return context.json(reply);
  const events = withFailure(reply, failed);
  const { value: first } = await events.next();
  // A call that fails at once gets an ordinary reply, but 0.3 clients read only a stream after resubscribing.
  if (first && "error" in first && request.method !== "tasks/resubscribe") return context.json(first);
  return eventStream(context, async function* () {
    yield { data: first };
    for await (const data of events) yield { data };
  });
}
