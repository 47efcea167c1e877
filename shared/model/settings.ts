import * as z from "zod";
import { environment } from "../settings/environment.ts";
import { secret } from "../settings/secret.ts";
import { TripError } from "../trip/errors.ts";

const Environment = z.object({
  TRIP_LLM: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["auto", "off", "required"]))
    .default("auto"),
  OPENAI_BASE_URL: z.url({ protocol: /^https?$/ }).optional(),
  TRIP_MODEL: z.string().optional(),
  OPENROUTER_MODEL: z.string().optional(),
  TRIP_EMBEDDING_MODEL: z.string().optional(),
  TRIP_JUDGE_MODEL: z.string().optional(),
  TRIP_MODEL_TIMEOUT_MS: z.coerce.number().int().positive().default(25_000),
});

const OPENAI = {
  keyName: "OPENAI_API_KEY",
  baseUrl: "https://api.openai.com/v1",
  chat: "gpt-4o-mini",
  embedding: "text-embedding-3-small",
};
const OPENROUTER = {
  keyName: "OPENROUTER_API_KEY",
  baseUrl: "https://openrouter.ai/api/v1",
  chat: "openai/gpt-4o-mini",
  embedding: "openai/text-embedding-3-small",
};

/** By the names of OpenTelemetry's conventions. Any other host speaks OpenAI's protocol, and is counted as that. */
const PROVIDERS: [name: string, host: RegExp][] = [
  ["openrouter", /^openrouter\.ai$/],
  ["azure.ai.openai", /\.azure\.com$/],
  ["aws.bedrock", /^bedrock-/],
];

export type Role = "chat" | "embedding" | "judge";

export interface ModelSettings {
  name: string;
  baseUrl: string;
  key: string;
  keyName: string;
  provider: string;
  required: boolean;
  /** Nobody named this model, so it is no fault of the configuration if the provider lacks it. */
  guessed: boolean;
  /** For one task, with all its calls. */
  timeoutMs: number;
}

/** Undefined when the rules work alone. */
export async function modelSettings(role: Role = "chat"): Promise<ModelSettings | undefined> {
  const set = environment(Environment);
  const named = { chat: set.TRIP_MODEL, embedding: set.TRIP_EMBEDDING_MODEL, judge: set.TRIP_JUDGE_MODEL }[role];
  if (set.TRIP_LLM === "off" || (role === "embedding" && named === "off") || (role === "judge" && !named))
    return undefined;

  const host = set.OPENAI_BASE_URL ? new URL(set.OPENAI_BASE_URL).hostname : "";
  const hosted = PROVIDERS.find(([, pattern]) => pattern.test(host))?.[0];
  const required = set.TRIP_LLM === "required" && (role !== "embedding" || named !== undefined);
  for (const account of hosted === "openrouter" ? [OPENROUTER, OPENAI] : [OPENAI, OPENROUTER]) {
    const key = await secret(account.keyName);
    if (!key) continue;
    const provider = hosted ?? (account === OPENROUTER ? "openrouter" : "openai");
    const usual = provider === "openrouter" ? OPENROUTER : OPENAI;
    const chosen = named ?? (role === "chat" && provider === "openrouter" ? set.OPENROUTER_MODEL : undefined);
    return {
      name: chosen ?? (role === "embedding" ? usual.embedding : usual.chat),
      baseUrl: set.OPENAI_BASE_URL ?? account.baseUrl,
      key,
      keyName: account.keyName,
      provider,
      required,
      guessed: !chosen,
      timeoutMs: set.TRIP_MODEL_TIMEOUT_MS,
    };
  }
  if (!required) return undefined;
  throw new TripError(
    "configuration",
    "TRIP_LLM is required, but neither OPENAI_API_KEY nor OPENROUTER_API_KEY is set.",
  );
}
