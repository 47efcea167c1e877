import type * as z from "zod";
import { TripError } from "../../shared/trip/errors.ts";

export async function readReply<T>(schema: z.ZodType<T>, response: Response): Promise<T> {
  const read = schema.safeParse(await response.json().catch(() => undefined));
  if (read.success) return read.data;
  const message = `${new URL(response.url).origin} does not answer like a Trip Planner.`;
  throw new TripError("configuration", message, { cause: read.error });
}
