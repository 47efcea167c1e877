import { LRUCache } from "lru-cache";
import type { OpenAI } from "openai";
import { type Model, ModelError } from "./call-model.ts";

type Changes = Pick<OpenAI.ChatCompletionCreateParams, "reasoning_effort" | "tool_choice">;

/** No provider lists these, and each change is refused by some other model, so they are learned from a refusal. */
const QUIRKS: { shownBy(refusal: ModelError): boolean; changes: Changes }[] = [
  // OpenRouter answers 404 when none of a model's providers can force a tool call.
  { shownBy: ({ message }) => message.includes("tool_choice"), changes: { tool_choice: "auto" } },
  // OpenAI's newer models take tools in Chat Completions only with their reasoning off.
  { shownBy: ({ status }) => status === 400, changes: { reasoning_effort: "none" } },
];

const learned = new LRUCache<string, Changes>({ max: 50, ttl: 3_600_000 });

/** Sends a request that offers tools, in a form that this model takes. If there is none, its first refusal is thrown. */
export async function withQuirks<T>(model: Model, send: (changes: Changes) => Promise<T>): Promise<T> {
  const id = `${model.baseUrl} ${model.name}`;
  let changes = learned.get(id) ?? {};
  let untried = QUIRKS;
  let first: ModelError | undefined;
  for (;;) {
    try {
      const answer = await send(changes);
      if (first) learned.set(id, changes);
      return answer;
    } catch (error) {
      if (!(error instanceof ModelError) || !error.status) throw error;
      first ??= error;
      const quirk = untried.find(({ shownBy }) => shownBy(error));
      if (!quirk) throw error.status === 400 ? first : error;
      untried = untried.filter((other) => other !== quirk);
      changes = { ...changes, ...quirk.changes };
    }
  }
}
