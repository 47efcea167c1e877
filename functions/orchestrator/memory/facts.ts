import type { Fact } from "../../../shared/memory/memory.ts";
import type { Wish } from "../../../shared/wishes/wish.ts";

export const factsOf = (kind: Fact["kind"], values: (string | null | undefined | false)[] = []): Fact[] =>
  values.flatMap((value) => (value ? [{ kind, value }] : []));

/** What a wish would say of the traveler, if it were meant for good. */
export function factsOfWish(wish: Wish): Fact[] {
  switch (wish.kind) {
    case "need":
      return [
        ...factsOf("diets", [wish.diet]),
        ...factsOf("allergy", [wish.allergy?.toLowerCase()]),
        // A child outgrows a stroller.
        ...factsOf("mobility", [
          wish.mobility === "frail"
            ? "slow"
            : (wish.mobility === "no_stairs" || wish.mobility === "slow") && wish.mobility,
        ]),
        ...factsOf("wheelchair", [wish.mobility === "wheelchair" && "yes"]),
      ];
    case "taste":
      return [...factsOf("interests", wish.likes), ...factsOf("cuisines", wish.cuisines)];
    case "skip":
      return factsOf("avoid", [wish.what.name]);
    case "trip":
      return factsOf("origin", [wish.origin]);
    case "limit":
      return factsOf("pace", [wish.pace]);
    default:
      return [];
  }
}

/** The way back, still to be held to the schema. A note is no wish: only a model can use it. */
export function wishOfFact({ kind, value }: Fact): object | undefined {
  return {
    diets: { kind: "need", diet: value },
    wheelchair: { kind: "need", mobility: "wheelchair" },
    mobility: { kind: "need", mobility: value },
    allergy: { kind: "need", allergy: value },
    interests: { kind: "taste", likes: [value] },
    cuisines: { kind: "taste", cuisines: [value] },
    avoid: { kind: "skip", what: { name: value } },
    origin: { kind: "trip", origin: value },
    pace: { kind: "limit", pace: value },
    note: undefined,
  }[kind];
}
