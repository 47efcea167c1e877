import { setTimeout as sleep } from "node:timers/promises";
import { ulid } from "ulid";
import type { LoneAgent } from "../../../shared/agent/agents.ts";
import { askAgent } from "../../../shared/agent/ask.ts";
import { logger } from "../../../shared/settings/logger.ts";
import type { Key } from "../../../shared/store/item.ts";
import { isOpen } from "../../../shared/store/trip-records.ts";
import { addLabels } from "../../../shared/telemetry/traced.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { owns, travelerOf } from "../access/gate.ts";
import type { Backend } from "../backend.ts";
import { loneInput } from "./lone-input.ts";
import type { Call } from "./read-call.ts";
import { TaskRecord, type Tasks } from "./tasks.ts";

type Outcome = Pick<TaskRecord, "status" | "parts" | "error">;

const KEPT_SECONDS = 7 * 86_400;
const POLL_MS = 250;
/** No agent runs this long, so the instance that waited for it has died. */
const ABANDONED_MS = 300_000;
const ABANDONED: Outcome = { status: "failed", error: { code: "internal", message: "It was interrupted. Ask again." } };

async function answer(agent: LoneAgent, input: unknown, { user_id, contextId, trace }: Call): Promise<Outcome> {
  const { traceparent, trace_session = contextId } = trace;
  addLabels({ user_id, session_id: trace_session });
  try {
    const data = await askAgent(agent, { input, user_id, traceparent, trace_session });
    return { status: "succeeded", parts: [{ data, mediaType: "application/json" }] };
  } catch (error) {
    if (error instanceof TripError) return { status: "failed", error: { code: error.code, message: error.message } };
    logger.error("An agent could not be called", { agent, error });
    return { status: "failed", error: { code: "upstream", message: `The ${agent} agent did not answer. Ask again.` } };
  }
}

/** Tasks that are one call of an agent's Lambda. */
export function loneTasks({ table, caller }: Backend, agent: LoneAgent): Tasks {
  const keyOf = (id: string): Key => ({ pk: `task#${id}`, sk: agent });
  const end = (id: string, outcome: Outcome): Promise<TaskRecord | undefined> =>
    table.update(keyOf(id), TaskRecord, (task) =>
      isOpen(task) ? { ...task, ...outcome, status_at: new Date().toISOString() } : undefined,
    );
  const find = async (id: string): Promise<TaskRecord | undefined> => {
    const task = await table.get(keyOf(id), TaskRecord);
    if (!task || !owns(caller, task.user_id)) return undefined;
    const abandoned = isOpen(task) && Date.now() - Date.parse(task.status_at ?? "") > ABANDONED_MS;
    return abandoned ? end(id, ABANDONED) : task;
  };
  let work: Promise<unknown> | undefined;

  return {
    find,
    cancel: async (id) => void (await end(id, { status: "cancelled" })),

    async begin(asked): Promise<TaskRecord> {
      const call = { ...asked, user_id: travelerOf(caller, asked.user_id) };
      const input = await loneInput(agent, call);
      const task: TaskRecord = {
        id: ulid(),
        context_id: call.contextId,
        user_id: call.user_id,
        status: "running",
        status_at: new Date().toISOString(),
        message: call.message,
      };
      await table.put(keyOf(task.id), task, { ttlSeconds: KEPT_SECONDS });
      work = answer(agent, input, call)
        .then((outcome) => end(task.id, outcome))
        .catch((error: unknown) => logger.error("A task's outcome was not stored", { agent, error }));
      return task;
    },

    async *progress(id, signal): AsyncGenerator<string> {
      // Lambda freezes an instance once it has answered, so the call that began the work always sees it through.
      if (work) await work;
      else {
        const open = async (): Promise<boolean> => isOpen((await find(id)) ?? ABANDONED);
        while (!signal.aborted && (await open())) await sleep(POLL_MS);
      }
      yield* [];
    },
  };
}
