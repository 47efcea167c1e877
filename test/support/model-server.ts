import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export const MODEL_KEY = "sk-dummy-0123456789";
export const USAGE = { prompt_tokens: 100, completion_tokens: 10 };
export const PROSE = "Your days are full of good things. Take them slowly, and eat well.";

export interface ModelReply {
  /** The structured answer. A string is sent as it is, so that it can be broken JSON. */
  answer?: unknown;
  /** Calls these tools, by name with their arguments, before any answer. */
  calls?: Record<string, unknown>;
  /** Streamed a few characters at a time; a promise among the pieces holds back those after it. */
  prose?: string | (string | Promise<unknown>)[];
  /** The last event of the stream in place of its proper end, or null for none. */
  ending?: object | null;
  /** The whole HTTP reply, in place of all the above. */
  status?: number;
  body?: unknown;
  delayMs?: number;
}

const DEFAULTS = {
  read: () => ({ answer: { request: {} } }),
  ranking: ({ data }) => ({ answer: { ids: data.candidates.map(({ id }) => id) } }),
  passages: () => ({ answer: { ids: [] } }),
  narrate: () => ({ prose: PROSE }),
  verdict: () => ({ answer: { unsupported: [] } }),
  probe: () => ({ answer: { ok: true } }),
  embed: ({ body }) => ({ answer: body.input.map(() => [1, 0]) }),
};
export type Task = keyof typeof DEFAULTS;
export type Script = Partial<Record<Task | "any", (request) => ModelReply | Promise<ModelReply>>>;

function taskOf(body): Task {
  if (body.input) return "embed";
  return body.stream ? "narrate" : body.tools ? "read" : body.response_format.json_schema.name;
}

function bodyOf(task: Task, { answer, calls }: ModelReply) {
  if (task === "embed") return { data: answer.map((embedding, index) => ({ embedding, index })), usage: USAGE };
  const json = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const tool_calls = Object.entries(calls ?? { submit_request: answer }).map(([name, input]) => ({
    id: `call-${name}`,
    type: "function",
    function: { name, arguments: json(input) },
  }));
  const message = {
    role: "assistant",
    ...(task === "read" ? { content: null, tool_calls } : { content: json(answer) }),
  };
  const finish_reason = task === "read" ? "tool_calls" : "stop";
  return { model: "loopback-1", choices: [{ message, finish_reason }], usage: USAGE };
}

async function stream(response: ServerResponse, { prose, ending }: ModelReply) {
  const send = (event) => response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const piece of [prose].flat()) {
    if (typeof piece !== "string") await piece;
    else for (const content of piece.match(/.{1,7}/gsu) ?? []) send({ choices: [{ delta: { content } }] });
  }
  if (ending === undefined) {
    send({ model: "loopback-1", choices: [{ delta: {}, finish_reason: "stop" }] });
    send({ choices: [], usage: USAGE });
    response.write("data: [DONE]\n\n");
  } else if (ending) send(ending);
  response.end();
}

/**
 * An OpenAI-compatible server on loopback. Unscripted, it agrees with the rules and writes harmless prose. `script` may
 * be changed between trips; its `any` answers the tasks that it does not name. Give `env` to the product.
 */
export async function modelServer(script: Script = {}, { delayMs = 0 } = {}) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    if (incoming.method === "GET") {
      const listing = JSON.stringify({ object: "list", data: model.listed.map((id) => ({ id })) });
      return response.writeHead(200, { "content-type": "application/json" }).end(listing);
    }
    const body = JSON.parse(await text(incoming));
    const task = taskOf(body);
    const data = body.messages && JSON.parse(body.messages[1].content);
    const request = { task, path: incoming.url, headers: incoming.headers, body, data, start: performance.now() };
    requests.push(request);
    const reply: ModelReply =
      model.refuse?.(body) ?? (await (model.script[task] ?? model.script.any ?? DEFAULTS[task])(request));
    await sleep(reply.delayMs ?? delayMs, undefined, { ref: false });
    Object.assign(request, { end: performance.now() });
    if (reply.prose !== undefined) return stream(response, reply);
    const whole = reply.body ?? (reply.status ? { error: { message: "Refused" } } : bodyOf(task, reply));
    response.writeHead(reply.status ?? 200, { "content-type": "application/json" });
    response.end(typeof whole === "string" ? whole : JSON.stringify(whole));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
  const model = {
    url,
    env: { OPENAI_API_KEY: MODEL_KEY, OPENAI_BASE_URL: `${url}/v1` },
    script,
    requests,
    /** The names at /models. */
    listed: [] as string[],
    /** Answers a request in the script's place, if it gives a reply. */
    refuse: undefined as ((body) => ModelReply | undefined) | undefined,
    asked: (task: Task) => requests.filter((request) => request.task === task),
    /** Forgets the requests so far, and follows a new script. */
    reset(next: Script = {}) {
      requests.length = 0;
      model.script = next;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return model;
}
