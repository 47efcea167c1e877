import * as z from "zod";
import { currentDate } from "../../../shared/settings/today.ts";
import type { Shelf } from "../../../shared/store/notes.ts";
import { isOpen } from "../../../shared/store/trip-records.ts";
import type { ServedTool, ServedTools } from "../../../shared/tools/answer-call.ts";
import { TOOLS, type ToolArguments, type ToolName } from "../../../shared/tools/catalog.ts";
import { createTools } from "../../../shared/tools/client.ts";
import { KNOWLEDGE_TOOLS } from "../../../shared/tools/knowledge-tools.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { Trip } from "../../../shared/trip/trip.ts";
import { type Caller, OPERATOR } from "../access/caller.ts";
import { requireOperator, travelerOf } from "../access/gate.ts";
import { openBackend } from "../backend.ts";
import { LONGEST_WAIT_SECONDS } from "../routes/trips.ts";
import { waitForTrip } from "../trips/follow-trip.ts";
import { planMarkdown } from "../trips/plan-markdown.ts";
import { startTrip } from "../trips/start-trip.ts";
import { Submission, TripId } from "../trips/submission.ts";

const Delivery = z.object({
  include_plan: z.boolean().default(false).describe("Adds the plan as data, which is many times the itinerary's size"),
  wait_seconds: z.int().min(0).max(LONGEST_WAIT_SECONDS).default(LONGEST_WAIT_SECONDS),
});
type Delivery = z.infer<typeof Delivery>;

const { message, user_id, session_id, revises, ideas_only, today } = Submission.shape;
const PlanTrip = z.object({
  message: message.unwrap().min(1).describe('The trip, or a change to one: "3 days in Milan with a 600€ budget"'),
  ...{ revises, user_id, session_id, ideas_only, today },
  ...Delivery.shape,
});
const GetTrip = z.object({ trip_id: TripId.describe("The `id` that plan_trip gave"), ...Delivery.shape });

const Delivered = Trip.omit({ error: true }).extend({
  itinerary: z.string().optional().describe("The whole plan in Markdown"),
  next: z.string().optional().describe("What to do while it is not ready"),
});

async function deliver(
  caller: Caller,
  id: string,
  { include_plan, wait_seconds }: Delivery,
): Promise<z.infer<typeof Delivered>> {
  const { plan, error, ...trip } = await waitForTrip(openBackend(caller), id, wait_seconds);
  if (error) throw new TripError(error.code, error.message);
  return {
    ...trip,
    itinerary: plan && (await planMarkdown(plan)),
    plan: include_plan ? plan : undefined,
    next: isOpen(trip) ? `It is still being planned. Call get_trip with trip_id ${trip.id}.` : undefined,
  };
}

const planTrip = (caller: Caller): ServedTool => ({
  description:
    "Plans a whole trip from a sentence: a checked, timed itinerary with meals, legs, lodging and a budget. " +
    "With no destination it suggests some. To change a plan, say the change and give its id as `revises`.",
  input: PlanTrip,
  output: Delivered,
  writes: "creates",
  async run({ include_plan, wait_seconds, ...submission }: z.infer<typeof PlanTrip>, { meta }): Promise<unknown> {
    const traceparent = z.string().optional().parse(meta.traceparent);
    const { id } = await startTrip(openBackend(caller), submission, { traceparent });
    return deliver(caller, id, { include_plan, wait_seconds });
  },
});

const getTrip = (caller: Caller): ServedTool => ({
  description: "Reads a trip by its id, and waits for one that is still being planned.",
  input: GetTrip,
  output: Delivered,
  closed: true,
  run: ({ trip_id, ...delivery }: z.infer<typeof GetTrip>) => deliver(caller, trip_id, delivery),
});

/** The tools function trusts its callers, so whose notes a call may reach is settled here. */
function permitted(caller: Caller, name: ToolName, input: ToolArguments<ToolName> & Shelf): ToolArguments<ToolName> {
  if (!(name in KNOWLEDGE_TOOLS)) return input;
  if (name === "kb_ingest" && input.shared) requireOperator(caller);
  return { ...input, user_id: travelerOf(caller, input.user_id) };
}

/** Only the tools function holds the services' keys, so its tools are passed on to it. */
function passedOn(caller: Caller, name: ToolName): ServedTool {
  return {
    ...TOOLS[name],
    run: async (input: ToolArguments<ToolName>, { signal }) =>
      createTools({ today: currentDate(), signal }).call(name, permitted(caller, name, input)),
  };
}

/** What an assistant is offered: the planner itself, and every tool that its agents use. */
export const outsideTools = (caller: Caller): ServedTools =>
  new Map([
    ["plan_trip", planTrip(caller)],
    ["get_trip", getTrip(caller)],
    ...(Object.keys(TOOLS) as ToolName[]).map((name) => [name, passedOn(caller, name)] as const),
  ]);

/** Over standard input, the caller is whoever runs the laptop. */
export const OUTSIDE_TOOLS = outsideTools(OPERATOR);
