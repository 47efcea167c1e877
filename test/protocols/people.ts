import { pauseUnlessNews } from "../../shared/store/event-log.ts";
import { rpc } from "./wire.ts";

/** Calls a laptop's API with one token, or with none as the operator. Each call gives the reply's JSON. */
export function client(laptop, token?: string) {
  const send = (method, path, body?, headers = {}) =>
    laptop.get(path, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
  const post = async (path, body?, headers?) => (await send("POST", path, body, headers)).json();
  const get = async (path) => (await send("GET", path)).json();
  const ended = async ({ id }) => {
    for (;;) {
      const trip = await get(`/trips/${id}`);
      if (!["queued", "running"].includes(trip.status)) return trip;
      await pauseUnlessNews(id, 250);
    }
  };
  return {
    send,
    get,
    post,
    start: (body) => post("/trips", body),
    /** The finished trip, or the refusal. */
    plan: async (body, headers?) => {
      const started = await post("/trips", body, headers);
      return started.id ? ended(started) : started;
    },
    ended,
    erase: async (path) => (await send("DELETE", path)).status,
    ids: async (query = "") => (await get(`/trips?${query}`)).trips.map(({ id }) => id),
    memories: async (query = "") => (await get(`/memories?${query}`)).memories.map(({ text }) => text),
    tool: async (name, input) => (await post("/mcp", rpc("tools/call", { name, arguments: input }))).result,
  };
}

export async function invited(laptop, user_id: string) {
  return client(laptop, (await client(laptop).post("/travelers", { user_id })).token);
}
