import * as z from "zod";
import { byMeaning } from "../search/by-meaning.ts";
import type { ErrorCode } from "../trip/errors.ts";
import { type Model, ModelError, UnusableAnswer } from "./call-model.ts";
import { chat, prompt, streamChat } from "./chat.ts";
import { modelSettings, type Role } from "./settings.ts";
import { askFor, checkJson, jsonSchemaOf } from "./structured.ts";
import { type Caller, openModel } from "./with-model.ts";

export interface ModelFinding {
  label: string;
  state: "ok" | "failed" | "skipped";
  detail: string;
  code?: ErrorCode;
}

interface Probe {
  role: Role;
  label: string;
  /** Each kind of call that the planner makes of it, by name. */
  calls: Record<string, (model: Model) => Promise<unknown>>;
}

const Ok = z.object({ ok: z.boolean() });

const ask = (model: Model): Promise<unknown> =>
  askFor(model, "probe", Ok, prompt('Answer with the JSON {"ok": true}.', {}));

async function callTool(model: Model): Promise<void> {
  const report = { name: "report", description: "Reports that all is well.", parameters: jsonSchemaOf(Ok, "input") };
  const { tool_calls, content } = await chat(model, {
    messages: prompt('Call report with {"ok": true}.', {}),
    tools: [{ type: "function", function: report }],
    tool_choice: "required",
  });
  // The reader also takes a tool's arguments as plain text.
  if (tool_calls.length === 0 && checkJson(content, Ok).problem) throw new UnusableAnswer("it called no tool");
}

const stream = (model: Model): Promise<void> => streamChat(model, prompt("Say hello.", {}), async () => {});

const PROBES: Probe[] = [
  { role: "chat", label: "Model", calls: { JSON: ask, "a tool call": callTool, "a stream": stream } },
  // A new text each time, since a kept embedding would say nothing of the provider.
  {
    role: "embedding",
    label: "Embedding model",
    calls: { "an embedding": (model) => byMeaning(model, [], crypto.randomUUID()) },
  },
  { role: "judge", label: "Judge model", calls: { JSON: ask } },
];

async function examine({ role, label, calls }: Probe, caller: Caller): Promise<ModelFinding[]> {
  const settings = await modelSettings(role);
  if (!settings) {
    const detail = "TRIP_LLM is off, or neither OPENAI_API_KEY nor OPENROUTER_API_KEY is set: the rules work alone";
    return role === "chat" ? [{ label, state: "skipped", detail }] : [];
  }
  const started = performance.now();
  let { name } = settings;
  for (const [kind, call] of Object.entries(calls)) {
    const model = await openModel(settings, caller);
    try {
      await call(model);
      name = model.name;
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      const detail = `${model.name}, asked for ${kind}: ${error.message}`;
      if (role !== "embedding" || !model.guessed) return [{ label, state: "failed", detail, code: error.code }];
      return [{ label, state: "skipped", detail: `${detail} (search is by words; see TRIP_EMBEDDING_MODEL)` }];
    }
  }
  const who = name === settings.name ? name : `${name}, in place of ${settings.name},`;
  const ms = Math.round(performance.now() - started);
  return [{ label, state: "ok", detail: `${who} answered in ${ms} ms: ${Object.keys(calls).join(", ")}` }];
}

/** Makes one small call of each kind to each model that is configured. */
export async function examineModels(caller: Caller): Promise<ModelFinding[]> {
  return (await Promise.all(PROBES.map((probe) => examine(probe, caller)))).flat();
}
