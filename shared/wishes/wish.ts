import * as z from "zod";
import type { WishRule } from "../checker/evidence.ts";
import { apart as checkApart } from "../checker/wishes/apart.ts";
import { commitment as checkCommitment } from "../checker/wishes/commitment.ts";
import { days as checkDays } from "../checker/wishes/days.ts";
import { journey as checkJourney } from "../checker/wishes/journey.ts";
import { limit as checkLimit } from "../checker/wishes/limit.ts";
import { money as checkMoney } from "../checker/wishes/money.ts";
import { need as checkNeed } from "../checker/wishes/need.ts";
import { now as checkNow } from "../checker/wishes/now.ts";
import { order as checkOrder } from "../checker/wishes/order.ts";
import { other as checkOther } from "../checker/wishes/other.ts";
import { skip as checkSkip } from "../checker/wishes/skip.ts";
import { stay as checkStay } from "../checker/wishes/stay.ts";
import { table as checkTable } from "../checker/wishes/table.ts";
import { taste as checkTaste } from "../checker/wishes/taste.ts";
import { trip as checkTrip } from "../checker/wishes/trip.ts";
import { visit as checkVisit } from "../checker/wishes/visit.ts";
import type { Kind } from "./kind.ts";
import { ApartWish, apart } from "./kinds/apart.ts";
import { CommitmentWish, commitment } from "./kinds/commitment.ts";
import { DaysWish, days } from "./kinds/days.ts";
import { JourneyWish, journey } from "./kinds/journey.ts";
import { LimitWish, limit } from "./kinds/limit.ts";
import { MoneyWish, money } from "./kinds/money.ts";
import { NeedWish, need } from "./kinds/need.ts";
import { NowWish, now } from "./kinds/now.ts";
import { OrderWish, order } from "./kinds/order.ts";
import { OtherWish, other } from "./kinds/other.ts";
import { SkipWish, skip } from "./kinds/skip.ts";
import { StayWish, stay } from "./kinds/stay.ts";
import { TableWish, table } from "./kinds/table.ts";
import { TasteWish, taste } from "./kinds/taste.ts";
import { TripWish, trip } from "./kinds/trip.ts";
import { VisitWish, visit } from "./kinds/visit.ts";

// The one list of what can be wished. A new kind is added to both of these.

export const Wish = z.discriminatedUnion("kind", [
  TripWish,
  DaysWish,
  JourneyWish,
  StayWish,
  MoneyWish,
  CommitmentWish,
  VisitWish,
  SkipWish,
  OrderWish,
  ApartWish,
  TableWish,
  LimitWish,
  NeedWish,
  TasteWish,
  NowWish,
  OtherWish,
]);
export type Wish = z.infer<typeof Wish>;
export type WishOf<Name extends Wish["kind"]> = Extract<Wish, { kind: Name }>;

/** A kind with the checker's rule for it, and the violation that it is to fail with no reason. */
type Definition<W> = Kind<W> & { check: WishRule<W>; violation?: string };

const KINDS: { [Name in Wish["kind"]]: Definition<WishOf<Name>> } = {
  trip: { ...trip, check: checkTrip },
  days: { ...days, check: checkDays },
  journey: { ...journey, check: checkJourney },
  stay: { ...stay, check: checkStay },
  money: { ...money, check: checkMoney },
  commitment: { ...commitment, check: checkCommitment },
  visit: { ...visit, check: checkVisit, violation: "must_see_dropped" },
  skip: { ...skip, check: checkSkip, violation: "excluded_place" },
  order: { ...order, check: checkOrder },
  apart: { ...apart, check: checkApart },
  table: { ...table, check: checkTable },
  limit: { ...limit, check: checkLimit },
  need: { ...need, check: checkNeed, violation: "need_broken" },
  taste: { ...taste, check: checkTaste },
  now: { ...now, check: checkNow },
  other: { ...other, check: checkOther },
};

export function kindOf(wish: Wish): Definition<Wish> {
  // The table above pairs each kind with its own wishes.
  return KINDS[wish.kind] as Definition<Wish>;
}
