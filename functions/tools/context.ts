import * as z from "zod";
import { environment, Switch } from "../../shared/settings/environment.ts";
import { secret } from "../../shared/settings/secret.ts";
import { currentDate } from "../../shared/settings/today.ts";
import { openTable } from "../../shared/store/open-table.ts";
import type { TOOLS, ToolInput, ToolName } from "../../shared/tools/catalog.ts";
import { cached } from "./http/cache.ts";
import type { ServiceRequest } from "./http/exchange.ts";
import { requestService } from "./http/request.ts";
import type { RequestContext } from "./http/request-context.ts";
import { SERVICES, type ServiceName } from "./http/services.ts";

export interface ToolContext extends RequestContext {
  today: string;
  tripId?: string;
  /** The traveler's own places are stored with the trip. */
  hasPlaces: boolean;
  /** With the service's time-out, rate and retries. Fails with a ServiceError. */
  request<T>(service: ServiceName, request: ServiceRequest<T>): Promise<T>;
  /** Keeps a JSON value for all Lambdas. Simultaneous askers load it once, and a failure is not kept. */
  cached<T>(key: string, seconds: number, load: () => Promise<T>): Promise<T>;
}

export type Handler<Name extends ToolName> = (
  input: ToolInput<Name>,
  context: ToolContext,
) => Promise<z.input<(typeof TOOLS)[Name]["output"]>>;
export type Handlers<Name extends ToolName> = { [Each in Name]: Handler<Each> };

/** One small uncached call, for `doctor`. It throws when something is wrong. */
export interface Probe {
  service: ServiceName;
  run(context: ToolContext): Promise<unknown>;
}

type Options = Partial<Omit<ToolContext, "key" | "request" | "cached">>;

const Environment = z.object({ TRIP_ONLINE: Switch });

export function toolContext(options: Options = {}): ToolContext {
  const context: ToolContext = {
    online: options.online ?? environment(Environment).TRIP_ONLINE,
    today: options.today ?? currentDate(),
    tripId: options.tripId,
    hasPlaces: options.hasPlaces ?? false,
    table: options.table ?? openTable(),
    signal: options.signal ?? new AbortController().signal,
    afresh: options.afresh,
    key: async (service) => {
      const name = SERVICES[service].key ?? SERVICES[service].paid?.key;
      return context.online && name ? secret(name) : undefined;
    },
    request: (service, request) => requestService(service, request, context),
    cached: (key, seconds, load) => (context.afresh ? load() : cached(key, seconds, load, context)),
  };
  return context;
}

/** Online, and with the service's key if it needs one. */
export async function canAsk(service: ServiceName, context: ToolContext): Promise<boolean> {
  return context.online && (!SERVICES[service].key || (await context.key(service)) !== undefined);
}
