import type { LoneAgent } from "../../../shared/agent/agents.ts";
import { askAgent } from "../../../shared/agent/ask.ts";
import { LONE_AGENTS } from "../../../shared/agent/directory.ts";
import { parseInput } from "../../../shared/agent/invalid-input.ts";
import { currentDate } from "../../../shared/settings/today.ts";
import { DAY_MINUTES } from "../../../shared/trip/clock.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { LIMITS } from "../../../shared/trip/limits.ts";
import { StatedRequest, TypedRequest } from "../../../shared/trip/stated-request.ts";
import { Submission } from "../trips/submission.ts";
import type { Call } from "./read-call.ts";

const DAY_MS = DAY_MINUTES * 60_000;

/** A month with no day begins on its first. Asked what is on in it, the events agent looks at all of it. */
function datesOf({ start_date, end_date, month, days }: StatedRequest, agent: LoneAgent): object {
  if (!start_date && month) {
    const first = new Date(Math.max(Date.parse(month), Date.parse(currentDate())));
    const last = Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0);
    const rest = Math.min((last - first.getTime()) / DAY_MS + 1, LIMITS.days);
    return { start_date: first.toISOString().slice(0, 10), days: days ?? (agent === "events" ? rest : null) };
  }
  const span = start_date && end_date ? (Date.parse(end_date) - Date.parse(start_date)) / DAY_MS + 1 : null;
  return { start_date, days: days ?? span };
}

async function readSentence(agent: LoneAgent, { text, trace }: Call): Promise<object> {
  const message = parseInput(Submission.shape.message, text);
  const stated = StatedRequest.parse(await askAgent("orchestrator", { input: { message }, ...trace }));
  const [destination, ...others] = stated.destinations;
  if (!destination || others.length > 0) {
    throw new TripError("invalid_request", 'destination: Name one city, as in "3 days in Lisbon".');
  }
  const fields = Object.entries({ ...stated, ...datesOf(stated, agent), destination });
  return Object.fromEntries(fields.filter(([, value]) => value !== null));
}

/** The agent's input from a call's data. An agent that answers about a city also takes a sentence. */
export async function loneInput(agent: LoneAgent, call: Call): Promise<unknown> {
  const { input } = LONE_AGENTS[agent];
  if (!call.data && !("destination" in input.shape)) {
    const fields = Object.keys(input.shape).join(", ");
    throw new TripError("invalid_request", `The ${agent} takes a JSON object with ${fields}. Its card has an example.`);
  }
  // The lists that an agent shares with a typed request have the same limits.
  const lists = Object.entries(call.data ?? {}).filter(([name, value]) => name in input.shape && Array.isArray(value));
  parseInput(TypedRequest, Object.fromEntries(lists));
  return parseInput(input, call.data ?? (await readSentence(agent, call)));
}
