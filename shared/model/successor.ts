import { LRUCache } from "lru-cache";
import * as z from "zod";
import { logger } from "../settings/logger.ts";
import { type Model, ModelError, NoSuchModel } from "./call-model.ts";

const Listed = z.object({
  id: z.string(),
  created: z.number().catch(0),
  // Only OpenRouter says these.
  supported_parameters: z.array(z.string()).catch(["tools"]),
  expiration_date: z.string().nullish().catch(null),
});
type Listed = z.infer<typeof Listed>;

const NOT_FOR_CHAT =
  /embed|audio|realtime|tts|whisper|transcri|image|dall-e|sora|moderation|guard|rerank|search|research|codex|computer|davinci|babbage|turbo-instruct/i;
const COSTLY = /(?<![a-z])(pro|opus|o1)(?![a-z])/i;
/** The default was a small, cheap model, so its successor should be too. The earlier pattern wins, then the newer model. */
const PREFERRED = [
  /^(openai\/)?gpt-[\w.]+-(luna|mini)$/,
  /(?<![a-z])(luna|mini|nano|flash|haiku|small)(?![a-z])/i,
  /./,
];
const MOST_TRIED = 3;

const successors = new LRUCache<string, string>({ max: 20, ttl: 3_600_000 });

const version = (id: string): number => Number(/gpt-(\d+(\.\d+)?)/.exec(id)?.[1] ?? 0);

/** Of the models that a provider lists, those that could stand in for the default, the best first. */
export function standIns(listing: unknown[]): string[] {
  const rank = ({ id }: Listed): number => PREFERRED.findIndex((pattern) => pattern.test(id));
  return listing
    .flatMap((entry) => Listed.safeParse(entry).data ?? [])
    .filter(({ id }) => !NOT_FOR_CHAT.test(id) && !COSTLY.test(id) && !id.endsWith(":free"))
    .filter(({ supported_parameters, expiration_date }) => supported_parameters.includes("tools") && !expiration_date)
    .sort((a, b) => rank(a) - rank(b) || version(b.id) - version(a.id) || b.created - a.created)
    .map(({ id }) => id);
}

async function listedModels({ client, signal }: Model): Promise<unknown[]> {
  const page = await client.models.list({ signal }).catch(() => undefined);
  return Array.isArray(page?.data) ? page.data : [];
}

/**
 * Makes a call to `model.name`. Where nobody named that model and the provider has dropped it, the name is changed to
 * one that the provider lists, for this task and the process's later ones.
 */
export async function orSuccessor<T>(model: Model, call: () => Promise<T>): Promise<T> {
  if (!model.guessed) return call();
  const account = `${model.baseUrl} ${model.key}`;
  const first = successors.get(account) ?? model.name;
  const names = [first];
  let refusal: NoSuchModel | undefined;
  for (const name of names) {
    model.name = name;
    try {
      const answer = await call();
      if (refusal) {
        logger.warn("The default model is gone, and another stands in", { gone: first, model: name });
        successors.set(account, name);
      }
      return answer;
    } catch (error) {
      if (!(error instanceof NoSuchModel)) throw error;
      if (refusal) continue;
      refusal = error;
      const others = standIns(await listedModels(model)).filter((other) => other !== first);
      names.push(...others.slice(0, MOST_TRIED));
    }
  }
  model.name = first;
  throw new ModelError(
    model.required ? "configuration" : "upstream",
    `${refusal?.message}; the provider lists no other that answers, so name one in TRIP_MODEL`,
  );
}
