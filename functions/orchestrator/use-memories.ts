import { foldName } from "../../shared/gazetteer/names.ts";
import { type Fact, type Memory, subjectOf } from "../../shared/memory/memory.ts";
import type { Brief } from "../../shared/store/request-parts.ts";
import type { StatedRequest } from "../../shared/trip/stated-request.ts";
import { needsOf, tastesOf } from "./lasting.ts";

/** The request as it stands without what the traveler has taken back. */
export function withoutDenied(stated: StatedRequest, denied: Fact[]): StatedRequest {
  const standing = (kind: "diets" | "interests" | "cuisines"): string[] =>
    stated[kind].filter((value) => !denied.some((fact) => fact.kind === kind && fact.value === value));
  return { ...stated, diets: standing("diets"), interests: standing("interests"), cuisines: standing("cuisines") };
}

/** The memories on whose subjects the request is silent. */
export function applicable(memories: Memory[], stated: StatedRequest, denied: Fact[]): Memory[] {
  const avoided = stated.avoid.map((value): Fact => ({ kind: "avoid", value }));
  const settled = new Set([...needsOf(stated), ...tastesOf(stated), ...avoided, ...denied].map(subjectOf));
  if (stated.wheelchair === false) settled.add("wheelchair");
  const needsOrigin = (home: string): boolean =>
    stated.origin === null && !stated.destinations.some((name) => foldName(name) === foldName(home));
  return memories.filter(
    (memory) => !settled.has(subjectOf(memory)) && (memory.kind !== "origin" || needsOrigin(memory.value)),
  );
}

export function withMemories(stated: StatedRequest, memories: Memory[]): StatedRequest {
  const request = { ...stated };
  for (const { kind, value } of memories) {
    if (kind === "note" || kind === "allergy" || kind === "mobility") continue;
    const before = request[kind];
    Object.assign(request, { [kind]: Array.isArray(before) ? [...before, value] : kind === "wheelchair" || value });
  }
  return request;
}

export function sayingRemembered(brief: Brief, remembered: Brief["remembered"]): Brief {
  if (remembered.length === 0) return brief;
  const facts = remembered.map(({ text }) => text.charAt(0).toLowerCase() + text.slice(1).replace(/\.$/, ""));
  return {
    ...brief,
    remembered: remembered.map(({ id, text }) => ({ id, text })),
    assumptions: [...brief.assumptions, `Remembered about you, and used here: ${facts.join("; ")}.`],
  };
}
