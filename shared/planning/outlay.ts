import * as z from "zod";
import { Journey } from "../tools/route-tools.ts";
import { Flights } from "../trip/findings.ts";
import { ExchangeRate } from "../trip/money.ts";
import { Notices } from "../trip/notice.ts";
import { Lodging } from "../trip/plan.ts";
import { Remark } from "../wishes/terms.ts";

/** What is settled before any day is planned: beds, flights and the ways between cities. */
export const Outlay = Notices.extend({
  lodging: z.array(Lodging.nullable()).describe("For each stay"),
  flights: Flights.nullable(),
  flights_cost: z.number(),
  ways: z
    .array(Journey.nullable())
    .describe("The way into each stay from another city, and last the way out to a terminal in another city"),
  rates: z.array(ExchangeRate),
  remarks: z.array(Remark),
});
export type Outlay = z.infer<typeof Outlay>;
