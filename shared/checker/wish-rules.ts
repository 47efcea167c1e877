import type { Wish, WishOf } from "../wishes/wish.ts";
import type { WishRule } from "./evidence.ts";
import { apart } from "./wishes/apart.ts";
import { commitment } from "./wishes/commitment.ts";
import { days } from "./wishes/days.ts";
import { journey } from "./wishes/journey.ts";
import { limit } from "./wishes/limit.ts";
import { money } from "./wishes/money.ts";
import { need } from "./wishes/need.ts";
import { now } from "./wishes/now.ts";
import { order } from "./wishes/order.ts";
import { other } from "./wishes/other.ts";
import { skip } from "./wishes/skip.ts";
import { stay } from "./wishes/stay.ts";
import { table } from "./wishes/table.ts";
import { taste } from "./wishes/taste.ts";
import { trip } from "./wishes/trip.ts";
import { visit } from "./wishes/visit.ts";

/** The checker's rule for a kind of wish, and the violation that it is to fail with no reason. */
interface Rule<W> {
  check: WishRule<W>;
  violation?: string;
}

const RULES: { [Name in Wish["kind"]]: Rule<WishOf<Name>> } = {
  trip: { check: trip },
  days: { check: days },
  journey: { check: journey },
  stay: { check: stay },
  money: { check: money },
  commitment: { check: commitment },
  visit: { check: visit, violation: "must_see_dropped" },
  skip: { check: skip, violation: "excluded_place" },
  order: { check: order },
  apart: { check: apart },
  table: { check: table },
  limit: { check: limit },
  need: { check: need, violation: "need_broken" },
  taste: { check: taste },
  now: { check: now },
  other: { check: other },
};

export function ruleOf(wish: Wish): Rule<Wish> {
  // The table above pairs each rule with its own wishes.
  return RULES[wish.kind] as Rule<Wish>;
}
