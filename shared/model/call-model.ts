import type { OpenAI } from "openai";
import { tracedModelCall } from "../telemetry/model-call.ts";
import { TripError } from "../trip/errors.ts";
import type { Usage } from "../trip/trip.ts";
import type { ModelSettings } from "./settings.ts";

/** A model, opened for one task. */
export interface Model extends ModelSettings {
  client: OpenAI;
  signal: AbortSignal;
  addUsage(usage: Usage): Promise<void>;
}

export class ModelError extends TripError {
  /** Of the provider's refusal, if it was one. */
  status?: number;
}

/** The provider lacks a model that nobody named, or keeps it from this key. */
export class NoSuchModel extends ModelError {}

/** The model answers, but not with anything that can be used. */
export class UnusableAnswer extends ModelError {
  constructor(problem: string) {
    super("upstream", problem);
  }
}

export interface Spent {
  usage?: { prompt_tokens?: number; completion_tokens?: number } | null;
  model?: string;
  finish_reason?: string | null;
}

const MOST_DETAIL = 300;
const OF_A_MISSING_MODEL =
  /model.*(not.found|not exist|not.available|deprecated|retired|decommissioned)|(invalid|unknown|not a valid) model/i;

interface Refused {
  status?: number;
  code?: string;
  message?: string;
  /** OpenRouter's own message is a bare "Provider returned error", with the provider's beside it. */
  error?: { metadata?: { raw?: unknown } };
}

/** Providers quote the key, whole or with its middle starred. */
function providersWords({ message, error }: Refused, key: string): string {
  const raw = error?.metadata?.raw;
  const said = typeof raw === "string" ? `${message}: ${raw}` : String(message);
  return said
    .replaceAll(key, "[key]")
    .slice(0, MOST_DETAIL)
    .replace(/\bsk-[\w*-]+|[\w-]*\*{3}[\w*-]*/g, "[key]")
    .replace(/\.$/, "");
}

/** The original error is not kept as a cause, since causes are logged. */
function modelErrorOf(error: Refused, { name, key, keyName, provider, guessed, signal }: Model): ModelError {
  const { status, code } = error;
  const said = providersWords(error, key);
  const missing = status === 404 || status === 410 || (status === 400 && OF_A_MISSING_MODEL.test(`${code} ${said}`));
  // OpenRouter answers 403 to a text that its moderation flags, and others to a model that the key may not use.
  const barred = status === 403 && provider !== "openrouter";
  if (guessed && (missing || barred)) return new NoSuchModel("upstream", `${name} is not to be had: ${said}`);
  if (status === 401 || barred) {
    return new ModelError("configuration", `The model's provider rejected ${keyName} (HTTP ${said}). Check the key.`);
  }
  if (missing) {
    return new ModelError(
      "configuration",
      `The provider has no model "${name}" (HTTP ${said}). It may be retired: check its name and OPENAI_BASE_URL.`,
    );
  }
  return new ModelError("upstream", signal.aborted ? "it took too long" : said);
}

function count(tokens: unknown): number {
  return Number.isSafeInteger(tokens) ? Math.max(0, tokens as number) : 0;
}

/** Every call to a model passes through here, to be traced, have its tokens counted and its failure named. */
export function callModel<Reply extends Spent>(
  model: Model,
  operation: "chat" | "embeddings",
  send: (options: { signal: AbortSignal }) => Promise<Reply>,
): Promise<Reply> {
  return tracedModelCall({ operation, provider: model.provider, model: model.name }, async (report) => {
    const reply = await send({ signal: model.signal }).catch((error) => {
      throw Object.assign(modelErrorOf(error, model), { status: error.status });
    });
    const { usage, model: answering, finish_reason } = reply;
    const tokens = { input_tokens: count(usage?.prompt_tokens), output_tokens: count(usage?.completion_tokens) };
    report({ ...tokens, model: answering, finish_reason });
    await model.addUsage({ model_calls: 1, ...tokens });
    return reply;
  });
}
