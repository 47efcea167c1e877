export interface Service {
  label: string;
  url: string;
  timeoutMs: number;
  /** Between the starts of two requests, from all Lambdas together. */
  gapMs: number;
  /** Its answers may be slow, so the time-out is long, but only while the host shows that it is alive. */
  slowSearch?: boolean;
  /** Its operators forbid parallel requests. */
  oneAtATime?: boolean;
  /** How long to stay away after a 429 that names no time. */
  pauseMs?: number;
  /** The longest wait in its queue. Past this, the next source serves sooner. */
  queueMs: number;
  /** The service in whose queue it waits, because one limit counts the requests to both. */
  queueOf?: "wikivoyage";
  key?: "GOOGLE_MAPS_API_KEY" | "DUFFEL_API_KEY" | "LITEAPI_API_KEY" | "TICKETMASTER_API_KEY";
  /** For a free service with a paid plan: its key, sent as `apikey`, and the address at which it is honoured. */
  paid?: { key: "OPEN_METEO_API_KEY"; url: string };
}

/** All that a silent service may add to a plan that can do without it. */
export const PATIENCE_SECONDS = 2.5;

function service(label: string, host: string, seconds: number, gapMs: number, rest: Partial<Service> = {}): Service {
  return { label, url: `https://${host}`, timeoutMs: seconds * 1000, gapMs, queueMs: 10_000, ...rest };
}

function openMeteo(label: string, host: string, seconds: number): Service {
  return service(label, host, seconds, 300, { paid: { key: "OPEN_METEO_API_KEY", url: `https://customer-${host}` } });
}

const GOOGLE = { key: "GOOGLE_MAPS_API_KEY" } as const;
const SLOW_SEARCH = { slowSearch: true };

export const SERVICES = {
  // Nothing can stand in for a town's article, so Wikimedia's Retry-After of up to 40 s is waited out.
  wikivoyage: service("Wikivoyage", "en.wikivoyage.org", 15, 350, { pauseMs: 20_000, queueMs: 45_000 }),
  wikidata: service("Wikidata", "www.wikidata.org", 10, 350, { pauseMs: 20_000, queueOf: "wikivoyage" }),
  overpass: service("Overpass", "overpass-api.de", 40, 1_000, { oneAtATime: true, pauseMs: 30_000 }),
  geocoding: openMeteo("Open-Meteo geocoding", "geocoding-api.open-meteo.com", PATIENCE_SECONDS),
  nominatim: service("Nominatim", "nominatim.openstreetmap.org", PATIENCE_SECONDS, 1_000),
  google_places: service("Google Places", "places.googleapis.com", 10, 100, { ...GOOGLE, ...SLOW_SEARCH }),
  google_routes: service("Google Routes", "routes.googleapis.com", 8, 25, { ...GOOGLE, ...SLOW_SEARCH }),
  osrm: service("OSRM", "routing.openstreetmap.de", PATIENCE_SECONDS, 1_000),
  motis: service("Transitous", "api.transitous.org", 10, 500, SLOW_SEARCH),
  open_meteo: openMeteo("Open-Meteo", "api.open-meteo.com", PATIENCE_SECONDS),
  open_meteo_archive: openMeteo("Open-Meteo archive", "archive-api.open-meteo.com", 12),
  frankfurter: service("Frankfurter", "api.frankfurter.dev", PATIENCE_SECONDS, 100),
  duffel: service("Duffel", "api.duffel.com", 15, 500, { key: "DUFFEL_API_KEY", ...SLOW_SEARCH }),
  liteapi: service("LiteAPI", "api.liteapi.travel", 12, 200, { key: "LITEAPI_API_KEY", ...SLOW_SEARCH }),
  ticketmaster: service("Ticketmaster", "app.ticketmaster.com", PATIENCE_SECONDS, 500, { key: "TICKETMASTER_API_KEY" }),
};
export type ServiceName = keyof typeof SERVICES;

export function urlSetting(name: ServiceName): string {
  return `TRIP_${name.toUpperCase()}_URL`;
}

export function baseUrl(name: ServiceName, hasKey = false): string {
  const { url, paid } = SERVICES[name];
  return (process.env[urlSetting(name)] || (hasKey && paid ? paid.url : url)).replace(/\/$/, "");
}
