import * as z from "zod";
import { LatLng, NamedPoint } from "../trip/geo.ts";
import { Money } from "../trip/money.ts";
import { Notices } from "../trip/notice.ts";
import { STREET_MODES } from "../trip/vocabulary.ts";
import { CityName, tool } from "./contract.ts";

const Mode = z.enum(STREET_MODES).default("walking");
const DepartureTime = z.iso.datetime({ offset: true }).optional();
const LegRequest = z.object({ origin: LatLng, destination: LatLng, mode: Mode });

export const Route = z.object({
  mode: z.enum(STREET_MODES),
  estimated_travel_time_minutes: z.int(),
  distance_km: z.number(),
  source: z.string().describe("`estimate` (from the straight line), or the routing service"),
  line: z.string().optional().describe("From a timetable: 'Metro A from Termini to Ottaviano'"),
  departure: z.string().optional().describe("When the first ride leaves, in local time with no offset"),
});
export type Route = z.infer<typeof Route>;

const JOURNEY_MODES = ["train", "ferry", "flight", "driving"] as const;

export const Journey = z.object({
  mode: z.enum(JOURNEY_MODES),
  from: NamedPoint,
  to: NamedPoint,
  minutes: z.int().positive().describe("From departure to arrival"),
  check_in_minutes: z.int().nonnegative().describe("How long before departure to be at `from`"),
  fare: Money.describe("An estimate, per person; for driving, per car"),
  line: z.string().nullable(),
  departure: z.string().nullable().describe("From a timetable, in local time with no offset"),
  source: z
    .string()
    .describe("`estimate` (from the distance), `usual links` (model-compiled), or the timetable service"),
});
export type Journey = z.infer<typeof Journey>;

export const ROUTE_TOOLS = {
  route_estimate: tool({
    description: "Times one journey between two points.",
    input: LegRequest.extend({ departure_time: DepartureTime }),
    output: Notices.extend(Route.shape),
  }),
  route_matrix: tool({
    description: "Times the journey from each origin to each destination.",
    input: z.object({
      origins: z.array(LatLng).min(1).max(25),
      destinations: z.array(LatLng).min(1).max(25),
      mode: Mode,
      departure_time: DepartureTime,
    }),
    output: Notices.extend({ routes: z.array(z.array(Route)).describe("By origin, then destination") }),
  }),
  route_legs: tool({
    description: "Times a list of journeys, each in its own mode. Cheaper than a matrix when the order is known.",
    input: z.object({
      legs: z
        .array(LegRequest.extend({ departure_time: DepartureTime }))
        .min(1)
        .max(100),
      departure_time: DepartureTime,
    }),
    output: Notices.extend({ routes: z.array(Route).describe("In the order of `legs`") }),
  }),
  journey_search: tool({
    description: "Lists the ways from one city to another, the usual one first and one for each feasible mode.",
    input: z.object({
      from: CityName,
      to: CityName,
      mode: z.enum(JOURNEY_MODES).optional().describe("Only this one; no journey is listed where it is not feasible"),
      departure_time: DepartureTime.describe("The earliest departure. Only with it is a timetable asked"),
    }),
    output: Notices.extend({ journeys: z.array(Journey) }),
  }),
};
