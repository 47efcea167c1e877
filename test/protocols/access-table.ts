// Every route and protocol method, tried by every kind of caller. A laptop and the deployed bundles both run it.
import { randomUUID } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { requestHandler } from "../../functions/api/a2a/request-handler.ts";
import { createApp } from "../../functions/api/app.ts";
import { EXHAUSTIVE } from "../support/sampled.ts";
import { client } from "./people.ts";
import { rpc } from "./wire.ts";

/** Is in the owner's trip, memory and notes, and must be in no reply to anybody else. */
const SECRET = "Quokka";
const MILAN = "1 day in Milan";

const ANYONE = ["revoked", "other", "viewer", "editor", "owner", "operator"];
const SIGNED_IN = ANYONE.slice(1);
const TRAVELERS = ["other", "owner", "operator"];
const VIEWERS = ["viewer", "editor", "owner", "operator"];
const EDITORS = VIEWERS.slice(1);
const OWNER = ["owner", "operator"];
const OPERATOR = ["operator"];

const said = (text, rest = {}) => ({
  message: { messageId: randomUUID(), role: "user", parts: [{ kind: "text", text }], ...rest },
});
const saidNew = (text, rest = {}) => ({
  message: { messageId: randomUUID(), role: "ROLE_USER", parts: [{ text }], ...rest },
});
const ANN = { user_id: "ann" };
const HERE = { latitude: 45.46, longitude: 9.19 };

interface Row {
  /** Who is served. The rest are refused. */
  serves: string[];
  /** What a served caller may get in place of success, as when the trip has ended. */
  ended?: RegExp;
  /** Fills the route's parameters and gives the query and body. It is called for each caller. */
  call?(scene): { id?: string; query?: string; body?: unknown } | Promise<object>;
}

const open: Row = { serves: ANYONE, call: () => ({ id: "weather" }) };
const ofTrip = (serves, query = ""): Row => ({ serves, call: ({ trip }) => ({ id: trip, query }) });
const posting = (serves, body): Row => ({ serves, call: () => ({ body }) });

/** By route; what follows a comma tells apart several rows for one. */
const ROUTES: Record<string, Row> = {
  "GET /docs": open,
  "GET /openapi.json": open,
  "GET /health": open,
  "GET /agents": open,
  "GET /agents/{name}/health": open,
  "GET /.well-known/agent-card.json": open,
  "GET /.well-known/agent.json": open,
  "GET /agents/{name}/.well-known/agent-card.json": open,
  "GET /agents/{name}/.well-known/agent.json": open,
  "GET /me": { serves: SIGNED_IN },

  "GET /trips": { serves: TRAVELERS, call: () => ({ query: "?unowned=true" }) },
  "GET /trips, the owner's": { serves: OWNER, call: () => ({ query: "?user_id=ann" }) },
  "GET /trips, the owner's session": { serves: TRAVELERS, call: () => ({ query: "?session_id=chat&versions=all" }) },
  "GET /trips/{id}": ofTrip(VIEWERS),
  "GET /trips/{id}, exported": ofTrip(VIEWERS, "?format=html"),
  "GET /trips/{id}, another of the owner's": { serves: OWNER, call: ({ failed }) => ({ id: failed }) },
  "GET /trips/{id}, with no owner": { serves: OPERATOR, call: ({ unowned }) => ({ id: unowned }) },
  "GET /trips/{id}/events": ofTrip(VIEWERS),
  "GET /trips/{id}/versions": ofTrip(VIEWERS),
  "GET /trips/{id}/current": ofTrip(VIEWERS),
  "GET /trips/{id}/alternatives": ofTrip(EDITORS, "?kind=sight&date=2027-03-03"),
  "POST /trips/{id}/restore": ofTrip(EDITORS),
  "POST /trips/{id}/cancel": { ...ofTrip(OWNER), ended: /already_ended/ },
  "DELETE /trips/{id}": { serves: OWNER, call: async ({ spare }) => ({ id: await spare() }) },
  "DELETE /trips/{id}, all": {
    serves: OWNER,
    call: async ({ spare }) => ({ id: await spare(), query: "?versions=all" }),
  },
  "GET /trips/{id}/shares": ofTrip(OWNER),
  "POST /trips/{id}/shares": { serves: OWNER, call: ({ trip }) => ({ id: trip, body: { role: "view" } }) },
  "DELETE /trips/{id}/shares/{share_id}": {
    serves: OWNER,
    call: async ({ trip, make }) => ({ id: [trip, (await make(`/trips/${trip}/shares`, { role: "view" })).id] }),
  },

  "GET /memories": { serves: OWNER, call: () => ({ query: "?user_id=ann" }) },
  "POST /memories": posting(OWNER, { ...ANN, messages: "I love art" }),
  "POST /memories/search": posting(OWNER, { ...ANN, query: SECRET }),
  "DELETE /memories/{id}": {
    serves: OWNER,
    call: async ({ make }) => ({ id: (await make("/memories", { ...ANN, messages: "I love wine" })).memories[0].id }),
  },

  "POST /travelers": posting(OPERATOR, { user_id: "guest" }),
  "DELETE /travelers/{user_id}/tokens": { serves: OPERATOR, call: () => ({ id: "guest" }) },
  "DELETE /travelers/{user_id}": { serves: OPERATOR, call: () => ({ id: "guest" }) },

  "GET /backup/trips": { serves: OPERATOR },
  "GET /backup/items": { serves: OPERATOR },
  "GET /backup/item": { serves: OPERATOR, call: () => ({ query: "?pk=memory%23ann&sk=memories" }) },
  "POST /restore": posting(OPERATOR, { items: [] }),
  "POST /doctor": { serves: OPERATOR },
  "GET /online": { serves: TRAVELERS },
  "PUT /online": { ...posting(OPERATOR, { online: false }), ended: /"online":false|A stack goes online/ },

  "POST /trips": posting(TRAVELERS, { message: MILAN }),
  "POST /trips, as the owner": posting(OWNER, { ...ANN, message: "368 days in Rome" }),
  "POST /trips, a change": {
    serves: EDITORS,
    call: ({ trip }) => ({ body: { revises: trip, message: "start at 10" } }),
  },
  "POST /trips, a change for another": {
    serves: [],
    call: ({ trip }) => ({ body: { revises: trip, user_id: "bob", message: "start at 10" } }),
  },
  "POST /chat": { serves: EDITORS, call: ({ trip }) => ({ body: { revises: trip, message: "start at 11" } }) },
  "POST /agui": posting(OWNER, {
    threadId: "t",
    runId: "r",
    messages: [{ role: "user", content: MILAN }],
    forwardedProps: ANN,
  }),
  "POST /agui, in the owner's thread": posting(TRAVELERS, {
    threadId: "chat",
    runId: "r",
    messages: [{ role: "user", content: "start at 9" }],
  }),
  "POST /files": posting(["other", ...EDITORS], { files: [{ name: "a.csv", content: btoa("name\nDuomo") }] }),
  "POST /plan": posting(TRAVELERS, { destination: "Milan" }),
  "POST /plan-trip": posting(TRAVELERS, { destination: "Milan", duration: 1 }),
  "POST /api/trip": posting(TRAVELERS, { request: MILAN }),
  "POST /v1/tools/route-estimate": posting(TRAVELERS, { origin: HERE, destination: HERE, mode: "walking" }),
  "POST /v1/tools/place-details": { serves: TRAVELERS, call: ({ place }) => ({ body: { place_id: place } }) },

  "POST /mcp": posting(TRAVELERS, rpc("tools/list", {})),
  "POST /": { serves: OWNER, call: ({ trip }) => ({ body: rpc("tasks/get", { id: trip }) }) },
  "POST /agents/{name}/": {
    serves: OWNER,
    call: ({ task }) => ({ id: "guide", body: rpc("tasks/get", { id: task }) }),
  },
  "POST /agents/{name}/, cancel": {
    serves: OWNER,
    ended: /has already/,
    call: ({ task }) => ({ id: "guide", body: rpc("tasks/cancel", { id: task }) }),
  },
  "POST /agents/{name}/, send": {
    serves: TRAVELERS,
    call: () => ({ id: "guide", body: rpc("message/send", said("Milan")) }),
  },
  "POST /agents/{name}/, send as the owner": {
    serves: OWNER,
    call: () => ({ id: "guide", body: rpc("message/send", said("Milan", { metadata: ANN })) }),
  },
};

/** Middleware, the page's own files, and routes whose rows have the names that the OpenAPI document gives them. */
const NOT_ROWS = /^(ALL \/\*$|GET \/$|GET \/assets\/|ALL \/mcp$|POST \/(agents\/)?\{name\}$)/;

/** These plan a trip for each caller whom they serve. All refusals are always tried, but the operator only nightly. */
const PLANNING = /^POST \/(trips, a change|chat|agui.*|plan|plan-trip|api\/trip)$/;

/** The tools that reach anything of a traveler's: who is served, and the arguments. */
const PRIVATE_TOOLS = {
  plan_trip: [OWNER, ({ trip }) => ({ revises: trip, message: "start at 10" })],
  "plan_trip, as the owner": [OWNER, () => ({ ...ANN, message: MILAN })],
  get_trip: [OWNER, ({ trip }) => ({ trip_id: trip, include_plan: true })],
  kb_search: [TRAVELERS, () => ({ query: `${SECRET} Milan` })],
  "kb_search, the owner's": [OWNER, () => ({ ...ANN, query: `${SECRET} Milan` })],
  kb_ingest: [OWNER, () => ({ ...ANN, source: "more", content: "Trams are yellow." })],
  "kb_ingest, shared": [OPERATOR, () => ({ shared: true, source: "all", content: "Trams are old." })],
};
/** The rest are given nothing about the caller, so only the door to /mcp guards them. */
const FACT_TOOLS =
  `city_resolve cities_list destinations_list places_search place_details restaurants_search route_estimate route_matrix
  route_legs journey_search weather_forecast events_search flights_search hotels_search holidays_list exchange_rates`.split(
    /\s+/,
  );

/** By the handler's own names: the method in 0.3 and in 1.0, its parameters, and what an ended task answers. */
const A2A_METHODS = {
  getTask: ["tasks/get", "GetTask", ({ trip }) => ({ id: trip })],
  cancelTask: ["tasks/cancel", "CancelTask", ({ trip }) => ({ id: trip }), /has already/],
  resubscribe: ["tasks/resubscribe", "SubscribeToTask", ({ trip }) => ({ id: trip }), /has ended/],
  sendMessage: ["message/send", "SendMessage", (_, say) => say("368 days in Rome", { metadata: ANN })],
  sendMessageStream: [
    "message/stream",
    "SendStreamingMessage",
    ({ trip }, say) => say(JSON.stringify({ revises: trip, message: "368 days" })),
  ],
};
const A2A_UNSERVED = /^(getAgentCard|listTasks|getAuthenticatedExtendedAgentCard|\w+PushNotificationConfigs?)$/;

/** `site` gives the server's address, and the operator's token where one is needed. */
export function accessTable(site: () => { url: string; token?: string }) {
  const tokens: Record<string, string | undefined> = {};
  let scene;

  const send = (who, method, path, body?, headers = {}) =>
    fetch(site().url + path, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
        ...(tokens[who] && { authorization: `Bearer ${tokens[who]}` }),
        ...headers,
      },
    });
  const make = async (path, body, who = "operator") =>
    (await send(who, "POST", path, body, { prefer: "wait=25" })).json();
  const toolCall = (name, input) => rpc("tools/call", { name, arguments: input });

  beforeAll(async () => {
    tokens.operator = site().token;
    for (const [who, user_id] of Object.entries({ owner: "ann", other: "bob", revoked: "ann" }).reverse()) {
      tokens[who] = (await make("/travelers", { user_id })).token;
      if (who !== "revoked") continue;
      // It is used once first, so that an authorizer has it in its cache.
      expect((await send(who, "GET", "/me")).status).toBe(200);
      await send("operator", "DELETE", "/travelers/ann/tokens");
    }
    await make("/memories", { messages: `I travel with my ${SECRET}.` }, "owner");
    await make(
      "/mcp",
      toolCall("kb_ingest", { source: `${SECRET}.md`, content: `My ${SECRET} tips for Milan.` }),
      "owner",
    );
    const places = [{ name: "Aunt's studio", ...HERE, note: `The door code is ${SECRET}.` }];
    const asked = { message: `${MILAN} on 3 March 2027. ${SECRET} zorbles on deck 9.`, session_id: "chat", places };
    const { id, plan } = await client({ get: (path, init) => fetch(site().url + path, init) }, tokens.owner).plan(
      asked,
    );
    expect(JSON.stringify(plan.briefing)).toContain(SECRET);
    expect(JSON.stringify(plan.days)).toContain(SECRET);
    for (const [who, role] of Object.entries({ viewer: "view", editor: "edit" })) {
      tokens[who] = (await make(`/trips/${id}/shares`, { role }, "owner")).token;
    }
    const spare = async (who = "owner") =>
      (await make("/trips", { message: `368 days in Rome. ${SECRET}!` }, who)).trip_id;
    const task = await make("/agents/guide/", rpc("message/send", said("Milan")), "owner");
    const found = await make("/mcp", toolCall("places_search", { city: "Milan", limit: 1 }));
    const place = found.result.structuredContent.places[0].id;
    scene = {
      trip: id,
      failed: await spare(),
      unowned: await spare("operator"),
      task: task.result.id,
      place,
      spare,
      make,
    };
  }, 120_000);

  /** The refused go first, so that they meet what the served then change or delete. */
  async function tryAll({ serves, ended }: Row, ask: (who: string) => Promise<Response>, callers = ANYONE) {
    for (const who of callers.toSorted((a, b) => Number(serves.includes(a)) - Number(serves.includes(b)))) {
      const reply = await ask(who);
      const text = await reply.text();
      const told = `${who}: ${reply.status} ${text.slice(0, 300)}`;
      const failed = !reply.ok || /"isError":true|"error":\{"code":-/.test(text);
      if (!serves.includes(who)) {
        if (who === "revoked") expect(reply.status, told).toBe(401);
        else if (!reply.ok) expect(/^(viewer|editor)$/.test(who) ? [403, 404] : [404], told).toContain(reply.status);
        else expect(failed && text, told).toMatch(/There is no (task|trip)|does not act for|Only the operator/);
      } else if (ended) expect(text, told).toMatch(ended);
      else expect(failed, told).toBe(false);
      if (!OWNER.includes(who))
        expect(text.match(new RegExp(`.{0,80}(${SECRET}|"ann").{0,80}`))?.[0], who).toBeUndefined();
    }
  }

  test.each(Object.entries(ROUTES))("%s", (name, row) => {
    const [method, pattern] = name.split(",")[0].split(" ");
    const ask = async (who) => {
      const { id, query = "", body } = (await row.call?.(scene)) ?? {};
      const ids = [id].flat();
      return send(who, method, pattern.replace(/{\w+}/g, () => ids.shift()) + query, body);
    };
    const spared = PLANNING.test(name) && !EXHAUSTIVE;
    return tryAll(row, ask, spared ? ANYONE.filter((who) => who !== "operator") : ANYONE);
  });

  test.each(Object.entries(PRIVATE_TOOLS))("MCP %s", (name, [serves, input]) =>
    tryAll({ serves }, (who) => send(who, "POST", "/mcp", toolCall(name.split(",")[0], input(scene)))),
  );

  test.each(Object.entries(A2A_METHODS))("A2A %s, in both versions", async (_, [old, current, params, ended]) => {
    await tryAll({ serves: OWNER, ended }, (who) => send(who, "POST", "/", rpc(old, params(scene, said))));
    await tryAll({ serves: OWNER, ended }, (who) =>
      send(who, "POST", "/agents/orchestrator/", rpc(current, params(scene, saidNew)), { "a2a-version": "1.0" }),
    );
  });

  test("the table lacks no route, tool or method", async () => {
    const { paths } = await (await send("operator", "GET", "/openapi.json")).json();
    const documented = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    // Also those that the document does not know of.
    const served = createApp().routes.map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, "{$1}")}`);
    const routes = [...documented, ...served.filter((route) => !NOT_ROWS.test(route))];
    const { tools } = (await make("/mcp", rpc("tools/list", {}))).result;
    const methods = Object.keys(requestHandler({} as never, {} as never));
    expect([
      ...routes.filter((route) => !(route in ROUTES)),
      ...tools.map(({ name }) => name).filter((name) => !(name in PRIVATE_TOOLS) && !FACT_TOOLS.includes(name)),
      ...methods.filter((name) => !(name in A2A_METHODS) && !A2A_UNSERVED.test(name)),
    ]).toEqual([]);
  });
}
