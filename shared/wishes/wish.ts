import * as z from "zod";
import { CommitmentWish } from "./kinds/commitment.ts";
import { DaysWish } from "./kinds/days.ts";
import { JourneyWish } from "./kinds/journey.ts";
import { LimitWish } from "./kinds/limit.ts";
import { MoneyWish } from "./kinds/money.ts";
import { NeedWish } from "./kinds/need.ts";
import { NowWish } from "./kinds/now.ts";
import { OrderWish } from "./kinds/order.ts";
import { OtherWish } from "./kinds/other.ts";
import { SkipWish } from "./kinds/skip.ts";
import { StayWish } from "./kinds/stay.ts";
import { TableWish } from "./kinds/table.ts";
import { TasteWish } from "./kinds/taste.ts";
import { TripWish } from "./kinds/trip.ts";
import { VisitWish } from "./kinds/visit.ts";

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
  TableWish,
  LimitWish,
  NeedWish,
  TasteWish,
  NowWish,
  OtherWish,
]);
export type Wish = z.infer<typeof Wish>;
export type WishOf<Name extends Wish["kind"]> = Extract<Wish, { kind: Name }>;
