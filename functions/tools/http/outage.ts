import * as z from "zod";
import type { RequestContext } from "./request-context.ts";
import { ServiceError } from "./service-error.ts";
import { baseUrl, type ServiceName } from "./services.ts";

const OUTAGE_SECONDS = 180;
/** With no other source of a town's guide, a traveler who tries again must soon be able to succeed. */
const SHORTER: Partial<Record<ServiceName, number>> = { wikivoyage: 45 };

function keyOf(service: ServiceName): { pk: string; sk: string } {
  return { pk: `outage#${service}`, sk: baseUrl(service) };
}

/** Tells every Lambda that a service is down, so that one trip's wait is not repeated by the next step or trip. */
export async function noteOutage(service: ServiceName, error: ServiceError, context: RequestContext): Promise<void> {
  await context.table.put(keyOf(service), error.problem, { ttlSeconds: SHORTER[service] ?? OUTAGE_SECONDS });
}

/** Fails in the words of the first failure, so that a plan has one warning for it. This does not prolong the outage. */
export async function refuseDuringOutage(service: ServiceName, context: RequestContext): Promise<void> {
  const problem = context.afresh ? undefined : await context.table.get(keyOf(service), z.string());
  if (problem !== undefined) throw new ServiceError(service, problem);
}
