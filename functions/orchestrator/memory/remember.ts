import type { AgentContext, StepContext, StepSummary } from "../../../shared/agent/context.ts";
import { keepFacts } from "../../../shared/memory/memories.ts";
import type { Memory } from "../../../shared/memory/memory.ts";
import { sentencesOf } from "../../../shared/search/sentences.ts";
import { openTable } from "../../../shared/store/open-table.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { counted } from "../../../shared/trip/wording.ts";

/** Reads the traveler's own words again: the wishes also hold what came from memory and from a model. */
export async function remember({ input, userId, today }: StepContext): Promise<StepSummary> {
  if (!userId) return { summary: "The traveler is not named, so nothing is kept." };
  const { readAboutTraveler } = await import("./about-traveler.ts");
  const { facts, withdrawn } = await readAboutTraveler(input.message ?? "", today);
  const kept = await keepFacts(openTable(), userId, { facts, withdrawn });
  return { summary: `Kept ${counted(kept.length, "lasting preference")}.` };
}

/** Keeps what a traveler tells the planner outside any trip. */
export async function rememberTold(text: string, { userId, today }: AgentContext): Promise<Memory[]> {
  if (!userId) throw new TripError("invalid_request", "Nothing can be remembered without a user_id.");
  const { isNote, readAboutTraveler } = await import("./about-traveler.ts");
  const { facts, withdrawn } = await readAboutTraveler(text, today, { told: true });
  for (const sentence of sentencesOf(text).map((each) => each.trim())) {
    if (sentence && (await isNote(sentence, today))) facts.push({ kind: "note", value: sentence });
  }
  return keepFacts(openTable(), userId, { facts, withdrawn });
}
