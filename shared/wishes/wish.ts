import * as z from "zod";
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
import { table } from "./kinds/table.ts";
import { TasteWish, taste } from "./kinds/taste.ts";
import { TripWish, trip } from "./kinds/trip.ts";
import { VisitWish, visit } from "./kinds/visit.ts";
import { TableWish } from "./table-wish.ts";

// The one list of what can be wished. A new kind is added to both of these, and its rule to checker/wish-rules.ts.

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

const KINDS: { [Name in Wish["kind"]]: Kind<WishOf<Name>> } = {
  trip,
  days,
  journey,
  stay,
  money,
  commitment,
  visit,
  skip,
  order,
  apart,
  table,
  limit,
  need,
  taste,
  now,
  other,
};

export function kindOf(wish: Wish): Kind<Wish> {
  // The table above pairs each kind with its own wishes.
  return KINDS[wish.kind] as Kind<Wish>;
}
