import { isDeepStrictEqual } from "node:util";
import type { ListedWish } from "../../shared/planning/brief.ts";
import { daysBetween } from "../../shared/trip/clock.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import { capitalised } from "../../shared/trip/wording.ts";
import { kindOf, type Wish } from "../../shared/wishes/wish.ts";
import type { WishList } from "./brief.ts";
import type { Earlier } from "./earlier.ts";

/** A wish that cannot even be tried stays in the list as what was asked, with the reason. */
export function refused<W extends Wish>(wish: W, reply: string): Wish & Pick<W, "id"> {
  const { id, said, from } = wish;
  return {
    kind: "other",
    id,
    said,
    from,
    meaning: capitalised(kindOf(wish).words(wish)).slice(0, 500),
    reply: reply.slice(0, 1000),
  };
}

/** Makes a wish mean the same in every later version. */
function settled(wish: Wish, plan: Plan | undefined, today: string): Wish {
  const isRelative = wish.kind === "days" || wish.kind === "now" || ("change" in wish && wish.change !== undefined);
  if (!plan?.days.length) {
    if (wish.kind === "days" || wish.kind === "now")
      return refused(wish, "There is no plan to change yet. Ask again once there is one.");
    const level = "change" in wish && wish.kind === "money" ? { level: "budget" as const } : {};
    return isRelative ? ({ ...wish, ...level, change: undefined } as Wish) : wish;
  }
  const sinceStart = daysBetween(plan.request.start_date, today);
  if (wish.kind === "now" && wish.day === undefined && plan.days[sinceStart]) return { ...wish, day: today };
  return kindOf(wish).settle?.(wish, plan) ?? wish;
}

/** The earlier list without the dropped wishes, and then the added ones. What was said before is not listed twice. */
export function listWishes(added: Wish[], drop: string[], earlier: Earlier | undefined, today: string): Wish[] {
  const unknown = drop.find((id) => !earlier?.wishes.some((wish) => wish.id === id));
  const gone =
    unknown === undefined
      ? []
      : [{ kind: "other", meaning: `Drop the wish ${unknown}`, reply: "The trip has no such wish." } as const];
  const fresh = [...added.map(({ id: _, ...wish }) => settled(wish, earlier?.plan, today)), ...gone];
  const meaningOf = ({ id: _, said, ...wish }: Wish): unknown =>
    JSON.parse(JSON.stringify(wish.kind === "other" ? { ...wish, said } : wish));
  const isRepeated = (wish: Wish): boolean =>
    wish.kind !== "days" && fresh.some((other) => isDeepStrictEqual(meaningOf(other), meaningOf(wish)));
  const wishes = [...(earlier?.wishes ?? []).filter((wish) => !drop.includes(wish.id) && !isRepeated(wish)), ...fresh];
  if (wishes.length > LIMITS.wishes) {
    throw new TripError(
      "limit_exceeded",
      `A trip can have at most ${LIMITS.wishes} wishes, and this one has ${wishes.length}. Drop some first.`,
    );
  }
  return wishes;
}

/** Gives the new wishes their ids. */
export function numbered(wishes: Wish[], earlier: Earlier | undefined): WishList {
  let next_id = earlier?.next_id ?? 1;
  const listed = wishes.map((wish): ListedWish => ({ ...wish, id: wish.id ?? `w${next_id++}` }));
  const before = earlier?.wishes ?? [];
  return {
    wishes: listed,
    fresh: listed.filter(({ id }) => !before.some((wish) => wish.id === id)).map(({ id }) => id),
    dropped: before.filter(({ id }) => !listed.some((wish) => wish.id === id)),
    next_id,
  };
}
