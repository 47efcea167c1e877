import { PRIVATE_NOTE } from "../../../shared/tools/knowledge-tools.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import type { Verdict } from "../../../shared/trip/verdict.ts";

interface Origin {
  /** What the owner wrote about their own places. */
  placeNotes: string[];
  /** A companion asked for this version, so its fresh wishes are in their words. */
  byCompanion: boolean;
}

/** The fields of a request that a memory can fill. */
const UNREMEMBERED = { diets: [], interests: [], cuisines: [], avoid: [], wheelchair: null, origin: null };
/** The words in which memories are phrased, which tell nothing of anybody. */
const PHRASING = /^(eats|loves|avoids|needs|prefers|travels|from|food|pace|access|with|have)$/;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu) ?? [];
// A note may have been cut short on its way into the plan.
const openingOf = (text: string): string => text.trim().slice(0, 100);

/** The owner's own words are left out, since a pasted booking may be among them. What they were taken to mean stays. */
function sharedWishes(wishes: Verdict[], byCompanion: boolean): Verdict[] {
  return wishes.flatMap((wish) => {
    if (wish.from === "memory") return [];
    if (wish.fresh && byCompanion) return wish;
    return wish.kind === "other" || wish.status === "not_understood" ? [] : { ...wish, said: null };
  });
}

/** A plan without the owner's memories and notes, and without any sentence that gives one of them away. */
export function sharedPlan(plan: Plan, { placeNotes, byCompanion }: Origin): Plan {
  const { briefing } = plan;
  const notes = briefing?.statements.filter(({ citation }) => citation.passage_id.startsWith(PRIVATE_NOTE)) ?? [];
  const memories = [
    ...plan.remembered.map(({ text }) => text),
    ...plan.wishes.flatMap(({ from, summary }) => (from === "memory" ? summary : [])),
  ];
  const remembered = new Set(
    plan.remembered.flatMap(({ text }) => wordsOf(text)).filter((word) => !PHRASING.test(word)),
  );
  const quotes = [...notes.map(({ text }) => text), ...memories].map(openingOf);
  const tellsNothing = (sentence: string): boolean =>
    !wordsOf(sentence).some((word) => remembered.has(word)) && !quotes.some((quote) => sentence.includes(quote));
  const onPlaces = new Set(placeNotes.map(openingOf));
  const answers =
    plan.answer && tellsNothing(plan.answer) && ![...onPlaces].some((note) => plan.answer?.includes(note));

  const shown: Plan = {
    ...plan,
    remembered: [],
    wishes: sharedWishes(plan.wishes, byCompanion).map((wish) =>
      tellsNothing(wish.note) ? wish : { ...wish, note: "" },
    ),
    request: { ...plan.request, ...(memories.length > 0 && UNREMEMBERED), notes: [], problems: [] },
    briefing: briefing && { ...briefing, statements: briefing.statements.filter((each) => !notes.includes(each)) },
    assumptions: plan.assumptions.filter((sentence) => !/\bremember/i.test(sentence) && tellsNothing(sentence)),
    changes: plan.changes.filter(tellsNothing),
    warnings: plan.warnings.filter(({ message }) => tellsNothing(message)),
    unscheduled_places: plan.unscheduled_places.filter(({ reason }) => tellsNothing(reason)),
    answer: answers ? plan.answer : null,
    // Prose may put whatever its writer was told into other words.
    narrative: quotes.length + onPlaces.size > 0 ? null : plan.narrative,
  };
  return withoutPlaceNotes(shown, placeNotes);
}

/** A note on a place becomes its `summary`, wherever in a reply the place stands. */
export function withoutPlaceNotes<T>(reply: T, placeNotes: string[]): T {
  const openings = new Set(placeNotes.map(openingOf));
  return JSON.parse(JSON.stringify(reply), (key, value) =>
    key === "summary" && typeof value === "string" && openings.has(openingOf(value)) ? "" : value,
  );
}
