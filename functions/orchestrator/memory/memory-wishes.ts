import { foldName } from "../../../shared/gazetteer/names.ts";
import { type Fact, factInWords, type Memory, subjectOf } from "../../../shared/memory/memory.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import { statedOf } from "../../../shared/wishes/request-view.ts";
import { Wish } from "../../../shared/wishes/wish.ts";
import type { Heard } from "./about-traveler.ts";
import { factsOfWish, wishOfFact } from "./facts.ts";

export interface Remembering {
  message: string;
  today: string;
  /** The whole list so far, the new ones last. */
  wishes: Wish[];
  memories: Memory[];
  /** The notes that a model found to bear on this trip. */
  note_ids: string[];
  /** Whether there is a traveler to remember things about. */
  named: boolean;
  /** A follow-up takes in no more memories: one that was dropped or denied for this trip would come back. */
  revising?: boolean;
}

export interface WithMemory {
  wishes: Wish[];
  remembered: Plan["remembered"];
  /** What the Remember step will keep or forget. */
  notes: string[];
}

const same = (a: Fact, b: Fact): boolean => a.kind === b.kind && a.value === b.value;

function rememberedWish(fact: Fact, memory_id: string): Wish[] {
  const { data } = Wish.safeParse({ ...wishOfFact(fact), said: null, from: "memory", memory_id });
  return data ? [data] : [];
}

function newsOf({ facts, withdrawn }: Heard, memories: Memory[]): string[] {
  const fresh = facts.filter((fact) => !memories.some((memory) => same(fact, memory)));
  const gone = memories.filter(
    (memory) =>
      withdrawn.some((fact) => same(fact, memory)) || fresh.some((fact) => subjectOf(fact) === subjectOf(memory)),
  );
  const say = (opening: string, list: Fact[]): string[] => {
    const words = list.map(factInWords).map((text) => text.charAt(0).toLowerCase() + text.slice(1));
    return words.length > 0 ? [`${opening}: ${[...new Set(words)].join("; ")}.`] : [];
  };
  return [...say("Newly remembered for your later trips", fresh), ...say("No longer remembered about you", gone)];
}

/** The wishes, with the memories on whose subjects they are silent, and without those that no longer hold. */
export async function applyMemory(given: Remembering): Promise<WithMemory> {
  const { message, today, wishes, memories, note_ids, named, revising } = given;
  const { readAboutTraveler } = await import("./about-traveler.ts");
  const heard = await readAboutTraveler(named || wishes.some(({ memory_id }) => memory_id) ? message : "", today);
  const own = wishes.filter(({ from }) => from !== "memory");
  // A wish for some days only leaves the memory to the others.
  const general = own.filter((wish) => !("when" in wish && wish.when?.days?.length));
  const asked = general.flatMap(factsOfWish);
  // A diet may be a companion's, so another one leaves the traveler's own standing.
  const settled = new Set([...asked.filter(({ kind }) => kind !== "diets"), ...heard.facts].map(subjectOf));
  const { destinations } = statedOf(own);
  const standing = memories.filter(
    (memory) =>
      !settled.has(subjectOf(memory)) &&
      ![...asked, ...heard.denied].some((fact) => same(fact, memory)) &&
      !(memory.kind === "origin" && destinations.some((name) => foldName(name) === foldName(memory.value))),
  );
  const added = standing.flatMap((memory) => {
    if (revising || wishes.some(({ memory_id }) => memory_id === memory.id)) return [];
    return rememberedWish(memory, memory.id);
  });
  const kept = wishes.filter(({ from, memory_id }) => from !== "memory" || standing.some(({ id }) => id === memory_id));
  const all = [...added, ...kept];
  const used = memories.filter(({ id, kind }) =>
    kind === "note" ? note_ids.includes(id) : all.some(({ memory_id }) => memory_id === id),
  );
  return {
    wishes: all,
    remembered: used.map(({ id, text }) => ({ id, text })),
    notes: named ? newsOf(heard, memories) : [],
  };
}

/**
 * The wishes of a trip that was stored as a typed request, which does not tell what came from memory. Its `remembered`
 * does, so those parts become wishes of their own, and go when the memory is erased.
 */
export function withMemoryIds(wishes: Wish[], remembered: Plan["remembered"]): Wish[] {
  return wishes.flatMap((wish) => {
    const known = factsOfWish(wish).flatMap((fact) => {
      const memory = remembered.find(({ text }) => text === factInWords(fact));
      return memory ? [{ fact, id: memory.id }] : [];
    });
    if (known.length === 0) return wish;
    const parts = known.flatMap(({ fact, id }) => rememberedWish(fact, id));
    const isKnown = (value: unknown): boolean => known.some(({ fact }) => fact.value === value);
    if (wish.kind === "need" || wish.kind === "skip") return parts;
    const rest = Object.entries(wish)
      .map(([field, value]) => [field, Array.isArray(value) ? value.filter((each) => !isKnown(each)) : value])
      .filter(([, value]) => !isKnown(value) && value?.length !== 0);
    return rest.length > 1 ? [...parts, Object.fromEntries(rest)] : parts;
  });
}
