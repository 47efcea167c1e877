import { type AGUIEvent, EventType } from "@ag-ui/core";
import { listMemories } from "../../../shared/memory/memories.ts";
import type { LogEntry } from "../../../shared/store/event-log.ts";
import { BRIEF, PLAN } from "../../../shared/store/request-parts.ts";
import { tripParts } from "../../../shared/store/trip-parts.ts";
import type { TripRecord } from "../../../shared/store/trip-records.ts";
import { isCompanion } from "../access/caller.ts";
import { errorSeenBy, planSeenBy } from "../access/shared-view.ts";
import type { Backend } from "../backend.ts";
import type { StreamedEvent } from "../event-stream.ts";
import { Refusal } from "../refusal.ts";
import { followTrip } from "../trips/follow-trip.ts";
import { planMarkdown } from "../trips/plan-markdown.ts";
import { RunTranscript } from "./run-transcript.ts";

export interface Run {
  record: TripRecord;
  threadId: string;
  runId: string;
}

type End = Extract<LogEntry, { type: "end" }>;

const BEFORE_HEADINGS = /^(?=#{1,3} )/m;

function set(values: Record<string, unknown>): AGUIEvent {
  return {
    type: EventType.STATE_DELTA,
    delta: Object.entries(values).map(([path, value]) => ({ op: "add", path, value: value ?? null })),
  };
}

async function stateAfter(step: string, backend: Backend, record: TripRecord): Promise<AGUIEvent[]> {
  const { table, caller } = backend;
  const { id, input } = record;
  const parts = tripParts(table, id);
  if (step === "Understand" && !isCompanion(caller)) return [set({ "/request": (await parts.find(BRIEF))?.request })];
  if (step !== "Publish") return [];
  const stored = await parts.find(PLAN);
  const plan = stored && (await planSeenBy(backend, record, stored));
  const used = plan?.remembered.map((memory) => memory.id) ?? [];
  const memories = used.length > 0 ? await listMemories(table, input.user_id) : [];
  const shown = memories.filter((memory) => used.includes(memory.id));
  return [set({ "/request": plan?.request, "/plan": plan, "/profile/memories": shown })];
}

async function ending(run: Run, end: End, transcript: RunTranscript, backend: Backend): Promise<AGUIEvent[]> {
  const closing = transcript.endAll();
  if (end.status !== "succeeded") {
    const error = errorSeenBy(backend.caller, run.record, end.error) ?? {
      code: "cancelled",
      message: "The trip was cancelled.",
    };
    return [...closing, { type: EventType.RUN_ERROR, ...error }];
  }
  const plan = await planSeenBy(backend, run.record, await tripParts(backend.table, run.record.id).get(PLAN));
  const sections = (await planMarkdown({ ...plan, narrative: null })).split(BEFORE_HEADINGS);
  return [
    ...closing,
    set({ "/plan/narrative": plan.narrative }),
    ...sections.flatMap((section) => transcript.say("itinerary", section)),
    ...transcript.endMessage(),
    { type: EventType.RUN_FINISHED, threadId: run.threadId, runId: run.runId, result: { trip_id: run.record.id } },
  ];
}

async function eventsOf(run: Run, entry: LogEntry, transcript: RunTranscript, backend: Backend): Promise<AGUIEvent[]> {
  // What the agents say as they work may quote the owner's memories and notes.
  const said = (words: string): string => (isCompanion(backend.caller) ? "" : words);
  switch (entry.type) {
    case "step_started":
      return transcript.startStep(entry);
    case "step_finished":
      return [
        ...(await stateAfter(entry.step, backend, run.record)),
        ...transcript.endStep(entry, "finished", said(entry.summary)),
      ];
    case "step_failed":
      return transcript.endStep(entry, "failed", said(entry.error.message));
    case "text":
      return transcript.say("prose", said(entry.delta));
    case "end":
      return ending(run, entry, transcript, backend);
  }
}

async function* wholeRun(backend: Backend, run: Run, signal?: AbortSignal): AsyncGenerator<AGUIEvent> {
  const { record, threadId, runId } = run;
  const transcript = new RunTranscript(record.id);
  const timestamp = Date.parse(record.created_at);
  yield { type: EventType.RUN_STARTED, threadId, runId, timestamp };
  const profile = { user_id: (!isCompanion(backend.caller) && record.input.user_id) || null, memories: [] };
  const snapshot = { trip_id: record.id, profile, request: null, plan: null };
  yield { type: EventType.STATE_SNAPSHOT, snapshot, timestamp };
  try {
    for await (const entry of followTrip(backend, record.id, { signal })) {
      const events = await eventsOf(run, entry, transcript, backend);
      yield* events.map((event) => ({ ...event, timestamp: Date.parse(entry.at) }));
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    yield* transcript.endAll();
    yield { type: EventType.RUN_ERROR, code: error.reason, message: "The trip was deleted." };
  }
}

/**
 * A trip as numbered AG-UI events. Their number and order depend on the stored log alone, so any instance resumes a
 * stream exactly by deriving it again and holding back the first `after`.
 */
export async function* runEvents(
  backend: Backend,
  run: Run,
  { after = 0, signal }: { after?: number; signal?: AbortSignal },
): AsyncGenerator<StreamedEvent> {
  let number = 0;
  for await (const data of wholeRun(backend, run, signal)) {
    number++;
    if (number > after) yield { id: String(number), data };
  }
}
