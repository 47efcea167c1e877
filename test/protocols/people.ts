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
  return {
    send,
    get,
    post,
    start: (body) => post("/trips", body),
    plan: (body) => post("/trips", body, { prefer: "wait=25" }),
    /** The trip, once its stream has ended. */
    ended: async ({ id }) => (await send("GET", `/trips/${id}/events`)).text().then(() => get(`/trips/${id}`)),
    erase: async (path) => (await send("DELETE", path)).status,
    ids: async (query = "") => (await get(`/trips?${query}`)).trips.map(({ id }) => id),
    memories: async (query = "") => (await get(`/memories?${query}`)).memories.map(({ text }) => text),
    tool: async (name, input) => (await post("/mcp", rpc("tools/call", { name, arguments: input }))).result,
  };
}

export async function invited(laptop, user_id: string) {
  return client(laptop, (await client(laptop).post("/travelers", { user_id })).token);
}
