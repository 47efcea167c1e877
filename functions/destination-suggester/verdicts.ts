import { findRegion } from "../../shared/gazetteer/regions.ts";
import { wellKnownCities } from "../../shared/gazetteer/well-known.ts";
import type { ListedWish } from "../../shared/planning/brief.ts";
import type { Verdict } from "../../shared/trip/verdict.ts";
import { listed } from "../../shared/trip/wording.ts";
import { verdictOf } from "../../shared/wishes/verdicts.ts";
import type { Appraisal } from "./judge.ts";
import type { Search } from "./search.ts";
import { inWords, themesOf } from "./themes.ts";

const LATER = "Ideas have no days yet; this counts once you plan one of them.";
const NO_ORIGIN = "Say where you start from, to have the hours of flying checked.";

export const titleOf = ({ stays }: Appraisal): string => listed(stays.map(({ city }) => city.name));

/** The words by which a Judgement `fails` this wish. */
function testsOf(wish: ListedWish): string[] {
  const { kind } = wish;
  const tests = [
    ...themesOf(wish),
    kind === "trip" && wish.climate && "climate",
    kind === "trip" && wish.max_flight_hours && "flight",
    kind === "trip" && wish.walkable && "walkable",
    kind === "trip" && (wish.city_count ?? (wish.stays ?? []).length > 1) && "cities",
    kind === "money" && typeof wish.amount === "number" && !wish.only && (wish.per === "night" ? "nightly" : "budget"),
    kind === "stay" && (wish.tier ?? wish.style) && "hotel",
  ];
  return tests.filter((test) => typeof test === "string");
}

/** Whether choosing a destination answers all of it. */
function isOfIdeas(wish: ListedWish): boolean {
  switch (wish.kind) {
    case "trip":
      return true;
    case "money":
      return !wish.only;
    case "taste":
      return !wish.cuisines?.length && !wish.lesser_known;
    case "stay":
      return !wish.what && !wish.near && !wish.not_tier;
    case "skip":
      return findRegion(wish.what.name) !== null || wellKnownCities(wish.what.name).length > 0;
    default:
      return themesOf(wish).length > 0;
  }
}

function verdictOn(wish: ListedWish, ideas: Appraisal[], { request, themes }: Search): Verdict {
  const tests = testsOf(wish);
  if (wish.kind === "other" && tests.length === 0) {
    return verdictOf(wish, "not_possible", wish.reply ?? "It played no part in the choice of these ideas.");
  }
  if (tests.includes("flight") && !request.origin) return verdictOf(wish, "partly", NO_ORIGIN);
  const failing = (test: string): Appraisal[] =>
    ideas.filter(({ judgements }) => judgements.some(({ fails }) => fails === test));
  const failed = tests.filter((test) => failing(test).length > 0);
  if (failed.length === 0) {
    const note = tests.length > 0 ? `It holds for ${ideas.map(titleOf).join("; ")}.` : "";
    return isOfIdeas(wish) ? verdictOf(wish, "kept", note) : verdictOf(wish, "partly", LATER);
  }
  const notes = failed.map((test) => {
    const caveat = failing(test)[0]?.judgements.find(({ fails }) => fails === test)?.caveat;
    const subject =
      failing(test).length === ideas.length ? "any of these ideas" : failing(test).map(titleOf).join("; ");
    const what = themes.includes(test) ? `The wish for ${inWords(test)}` : "It";
    return [`${what} is not met by ${subject}.`, caveat ?? []].flat().join(" ");
  });
  const isLost = tests.every((test) => failing(test).length === ideas.length);
  return verdictOf(wish, isLost ? "not_possible" : "partly", notes.join(" "));
}

/** A wish is kept only if every idea keeps it. */
export function verdictsOn(wishes: ListedWish[], ideas: Appraisal[], search: Search): Verdict[] {
  return wishes.map((wish) => verdictOn(wish, ideas, search));
}
