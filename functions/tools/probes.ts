import { hop } from "../../shared/tools/fare-estimate.ts";
import type { City } from "../../shared/trip/city.ts";
import { addDays } from "../../shared/trip/clock.ts";
import { resolveCity } from "./catalog/catalog.ts";
import { PLACE_PROBES } from "./catalog/sources/probes.ts";
import { canAsk, type Probe, type ToolContext, toolContext } from "./context.ts";
import { ServiceError } from "./http/service-error.ts";
import { SERVICES, type ServiceName } from "./http/services.ts";
import { duffelOffers } from "./providers/duffel.ts";
import { frankfurterRates } from "./providers/frankfurter.ts";
import { googleRoutes } from "./providers/google-routes.ts";
import { hotelRates } from "./providers/liteapi.ts";
import { connections } from "./providers/motis.ts";
import { forecast, pastMonths } from "./providers/open-meteo.ts";
import { osrm } from "./providers/osrm.ts";
import { ticketedEvents } from "./providers/ticketmaster.ts";
import type { Router } from "./routes/router.ts";

export interface Finding {
  service: ServiceName;
  label: string;
  state: "ok" | "failed" | "skipped";
  detail: string;
}

const BIG_BEN = { latitude: 51.5007, longitude: -0.1246 };
const TRAFALGAR_SQUARE = { latitude: 51.508, longitude: -0.1281 };
const HEATHROW = { code: "LHR", location: { latitude: 51.47, longitude: -0.4543 } };
const KENNEDY = { code: "JFK", location: { latitude: 40.6413, longitude: -73.7781 } };

async function walk(router: Router, context: ToolContext): Promise<void> {
  const legs = [{ origin: BIG_BEN, destination: TRAFALGAR_SQUARE }];
  const [timing] = await router.time({ legs, mode: "walking" }, context);
  if (!timing) throw new ServiceError(router.service, "it finds no way along Whitehall");
}

async function london(context: ToolContext): Promise<City> {
  return (await resolveCity("London", context)).city;
}

const soon = ({ today }: ToolContext, more = 0): string => addDays(today, 30 + more);

const PROBES: Probe[] = [
  ...PLACE_PROBES,
  ...[osrm, googleRoutes].map(
    (router): Probe => ({ service: router.service, run: (context) => walk(router, context) }),
  ),
  {
    service: "motis",
    run: (context) =>
      connections(
        { origin: BIG_BEN, destination: HEATHROW.location, time: `${addDays(context.today, 1)}T10:00:00Z` },
        context,
      ),
  },
  { service: "open_meteo", run: (context) => forecast(BIG_BEN, context) },
  { service: "open_meteo_archive", run: (context) => pastMonths(BIG_BEN, context) },
  { service: "frankfurter", run: frankfurterRates },
  {
    service: "duffel",
    run: (context) => duffelOffers({ hops: [hop(HEATHROW, KENNEDY, soon(context))], travelers: 1 }, context),
  },
  {
    service: "liteapi",
    run: async (context) => hotelRates(await london(context), soon(context), soon(context, 1), context),
  },
  {
    service: "ticketmaster",
    run: async (context) => ticketedEvents(await london(context), soon(context), soon(context), context),
  },
];

async function examine({ service, run }: Probe, context: ToolContext): Promise<Finding> {
  const { label, key } = SERVICES[service];
  const found = (state: Finding["state"], detail: string): Finding => ({ service, label, state, detail });
  if (!(await canAsk(service, context))) return found("skipped", context.online ? `${key} is not set` : "offline");
  const started = performance.now();
  try {
    await run(context);
    return found("ok", `answered in ${Math.round(performance.now() - started)} ms`);
  } catch (error) {
    const late = context.signal.aborted && !(error instanceof ServiceError);
    return found("failed", late ? `${label} gave no answer before the check ended.` : (error as Error).message);
  }
}

/** Makes one real search of each service that is configured. */
export function examineServices(context: ToolContext): Promise<Finding[]> {
  const afresh = toolContext({ ...context, afresh: true });
  return Promise.all(PROBES.map((probe) => examine(probe, afresh)));
}
