import * as z from "zod";
import type { ToolContext } from "../context.ts";
import { ServiceError } from "../http/service-error.ts";

const Envelope = z.looseObject({ error: z.object({ code: z.string() }).optional() });
const PASSING_ERRORS = ["maxlag", "ratelimited", "readonly"];
/** These answer the question: there is no such page. */
const ABSENCES = ["missingtitle", "invalidtitle", "no-such-entity"];

/** Wikivoyage and Wikidata both run MediaWiki, which reports its errors inside a 200. */
export async function askMediaWiki<T>(
  service: "wikivoyage" | "wikidata",
  query: Record<string, string>,
  schema: z.ZodType<T>,
  context: ToolContext,
): Promise<T> {
  const reply = await context.request(service, {
    path: "/w/api.php",
    query: { ...query, format: "json", formatversion: "2" },
    schema: Envelope,
    check({ error }) {
      if (!error || ABSENCES.includes(error.code)) return;
      throw new ServiceError(service, `it answered "${error.code}"`, { retry: PASSING_ERRORS.includes(error.code) });
    },
  });
  const read = schema.safeParse(reply);
  if (!read.success) throw new ServiceError(service, "its reply has an unexpected shape");
  return read.data;
}
