import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import * as z from "zod";
import { environment, Switch } from "../../../shared/settings/environment.ts";
import { createTools } from "../../../shared/tools/client.ts";
import { operatorOnly } from "../access/operator-only.ts";
import { type Api, type ApiEnv, json } from "../api.ts";
import { AskedService, type OnlineSwitch, OnlineWish } from "../online-switch.ts";
import { PROBLEMS } from "../problem.ts";
import { Refusal } from "../refusal.ts";

const Environment = z.object({ TRIP_ONLINE: Switch, TRIP_CONTACT: z.string().optional() });

const OnlineState = z.object({
  online: z.boolean(),
  remembered: z.boolean(),
  can_change: z.boolean().describe("Only on a laptop, and for its operator"),
  has_contact: z.boolean(),
  services: z.array(AskedService).describe("Those that a laptop asks when it is online"),
  cities: z.array(z.string()).describe("What can be planned offline"),
});

const responses = { 200: json(OnlineState, "As it now is"), ...PROBLEMS };

const read = createRoute({
  path: "/online",
  tags: ["Service"],
  method: "get",
  summary: "Whether outside services are asked, and which",
  responses,
});

const change = createRoute({
  path: "/online",
  tags: ["Service"],
  method: "put",
  summary: "Take a laptop online or offline",
  middleware: operatorOnly,
  request: { body: { ...json(OnlineWish, "The operator's choice"), required: true } },
  responses,
});

const switchOf = (context: Context): OnlineSwitch | undefined => context.env?.online;

async function stateOf(context: Context<ApiEnv>): Promise<z.infer<typeof OnlineState>> {
  const laptop = switchOf(context);
  const remembered = laptop?.isRemembered() ?? false;
  const { TRIP_ONLINE, TRIP_CONTACT } = environment(Environment);
  const { cities } = await createTools({ signal: context.req.raw.signal }).call("cities_list", {});
  return {
    online: TRIP_ONLINE,
    remembered,
    can_change: laptop !== undefined && context.var.caller.role === "operator",
    has_contact: TRIP_CONTACT !== undefined,
    services: (await laptop?.services()) ?? [],
    cities: cities.map(({ name }) => name),
  };
}

export function onlineRoutes(api: Api): void {
  api.openapi(read, async (context) => context.json(await stateOf(context), 200));

  api.openapi(change, async (context) => {
    const laptop = switchOf(context);
    if (!laptop) throw new Refusal("forbidden", "A stack goes online or offline by its TRIP_ONLINE, when deployed.");
    laptop.set(context.req.valid("json"));
    return context.json(await stateOf(context), 200);
  });
}
