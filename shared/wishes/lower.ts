import { keyOf } from "../trip/facts.ts";
import { pursuePicks } from "./emphasis.ts";
import { joinFestivals } from "./festivals.ts";
import { type Listed, STAGES } from "./kind.ts";
import type { What } from "./parts.ts";
import { suitChildren } from "./party.ts";
import { type Ground, Terms } from "./terms.ts";
import { kindOf, type Wish } from "./wish.ts";

/** Each name that must be looked up before the wishes can be lowered, once. */
export function namesIn(wishes: Wish[]): What[] {
  const names = wishes.flatMap((wish) => kindOf(wish).names?.(wish) ?? []).filter((what) => what !== undefined);
  return [...new Map(names.map((what) => [keyOf(what), what])).values()];
}

/** It is pure and quick, so each step that needs the terms lowers the wishes itself. */
export function lower(wishes: Listed<Wish>[], ground: Ground): Terms {
  const terms = new Terms(
    ground,
    wishes.map(({ id }) => id),
  );
  suitChildren(terms);
  for (const stage of STAGES) {
    if (stage === "places") joinFestivals(terms);
    for (const wish of wishes) {
      const kind = kindOf(wish);
      if ((kind.stage ?? STAGES[0]) === stage) kind.lower?.(wish, terms);
    }
  }
  for (const finish of terms.afterwards) finish();
  pursuePicks(terms);
  return terms;
}
