import * as z from "zod";
import { CommitmentWish } from "../wishes/kinds/commitment.ts";
import { JourneyWish } from "../wishes/kinds/journey.ts";
import { OtherWish } from "../wishes/kinds/other.ts";
import { StayWish } from "../wishes/kinds/stay.ts";
import { TableWish } from "../wishes/kinds/table.ts";
import { TripWish } from "../wishes/kinds/trip.ts";
import { VisitWish } from "../wishes/kinds/visit.ts";
import { Name, What as Place } from "../wishes/parts.ts";

// The kinds of wish that files give, with the fields that only a booking has.

export const What = Place.extend({ city: Name.optional() });
export type What = z.infer<typeof What>;

const date = z.iso.date().optional();

export const Wish = z.discriminatedUnion("kind", [
  TripWish,
  JourneyWish.extend({ arrival_day: date, minutes: z.int().positive().optional(), service: Name.optional() }),
  StayWish.extend({ what: What.optional(), check_in: date, check_out: date }),
  CommitmentWish.extend({ what: What.optional(), time_zone: Name.optional() }),
  VisitWish.extend({ what: What }),
  TableWish.extend({ what: What.optional() }),
  OtherWish,
]);
export type Wish = z.infer<typeof Wish>;
export type WishOf<Kind extends Wish["kind"]> = Extract<Wish, { kind: Kind }>;
