import { stemmer } from "stemmer";
import { foldName } from "../../shared/gazetteer/names.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import type { Verdict } from "../../shared/trip/verdict.ts";
import { subjectsOf } from "./plan-facts.ts";

const stemsOf = (text: string): string[] => foldName(text).split(" ").filter(Boolean).map(stemmer);

/** Words that tell no wish from another. */
const EMPTY = new Set(
  stemsOf(`a about after all also an and any are as at be before but by can could d day do each eat every first for from get go good
  has have he her his i if in is it just last like ll love m me more most much must my need night no not of on one only or our
  out place plan please really s see she so some stay t take than that the their then there they this time to too trip up us
  visit want we well who will with would you your`),
);

/** Prose may claim a wish in other words than the traveler's. A wish with one word of a row is about all of them. */
const SAME_MATTER = [
  "wheelchair stairs step steps accessible accessibility mobility stroller level lift",
  "allergy allergic allergen safe safely diet dietary",
  "vegetarian vegan meat meatless plant veggie diet dietary",
  "budget limit afford affordable cheap cheaper bargain",
  "pool swim swimming dip",
  "dark dusk sunset nightfall lit illuminated",
  "relaxed relaxing slow gentle unhurried leisurely easy lighter",
  "walk walking stroll foot",
  "nap rest siesta",
  "special splurge celebration celebrate",
].map(stemsOf);

const OF_ALL_WISHES =
  /\b(everything|all|every|each|as|just what|exactly what)( \w+){0,3} (asked|wanted|wished|requested|hoped|wish(es)?|requests?|needs)\b|\bevery box\b/i;

/** Those that a later wish overrides are among them: they do not hold either. */
export const unkept = ({ wishes }: Plan): Verdict[] => wishes.filter(({ status }) => status !== "kept");

/**
 * Tells whether a sentence touches a wish that was not kept. Whether it claims the wish or admits the failure cannot be
 * told from words, and the receipt says it anyway, so any such sentence is withheld.
 */
export function claimFinder(plan: Plan): (sentence: string) => boolean {
  const failed = unkept(plan);
  if (failed.length === 0) return () => false;
  const names = [...subjectsOf(plan).map(({ name }) => name), ...plan.days.map(({ city }) => city)];
  // The plan's own places may be named, also by a part of their name, unless that part is the matter itself.
  const ofPlan = new Set(names.flatMap(stemsOf));
  const own = failed.flatMap(({ said, summary }) => stemsOf(`${said ?? ""} ${summary}`));
  const matters = new Set([
    ...own.filter((stem) => !EMPTY.has(stem) && !ofPlan.has(stem) && !/^\d/.test(stem)),
    ...SAME_MATTER.filter((row) => row.some((stem) => own.includes(stem))).flat(),
  ]);
  return (sentence) => {
    const rest = names.reduce((text, name) => text.replaceAll(name, " "), sentence);
    return OF_ALL_WISHES.test(rest) || stemsOf(rest).some((stem) => matters.has(stem));
  };
}

/** The rules add this to any prose, so that it never reads as if all were well. */
export function admission(plan: Plan): string {
  const failed = unkept(plan).some(({ replaced_by }) => !replaced_by);
  return failed ? "Not every wish could be kept in full: the list of wishes says which, and why." : "";
}
