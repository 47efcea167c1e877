import * as z from "zod";
import type { Source } from "../../../shared/trip/notice.ts";
import type { ToolContext } from "../context.ts";

/** Each currency against one base. */
export interface RateTable {
  source: Source;
  quotes: Record<string, { rate: number; date: string }>;
}

const Rates = z.array(z.object({ date: z.iso.date(), quote: z.string(), rate: z.number().positive() })).min(1);
const SIX_HOURS = 6 * 3_600;

export async function frankfurterRates(context: ToolContext): Promise<RateTable> {
  const rates = await context.cached("frankfurter", SIX_HOURS, () =>
    context.request("frankfurter", { path: "/v2/rates", query: { base: "EUR" }, schema: Rates }),
  );
  const newest = rates
    .map(({ date }) => date)
    .sort()
    .at(-1) as string;
  return {
    source: {
      name: "Frankfurter",
      attribution: "Central banks' rates, by Frankfurter",
      url: "https://frankfurter.dev",
    },
    quotes: { EUR: { rate: 1, date: newest }, ...Object.fromEntries(rates.map((rate) => [rate.quote, rate])) },
  };
}
