import type { Place } from "../../../../shared/trip/place.ts";
import type { PlanDay } from "../../../../shared/trip/plan.ts";
import { minutesInto } from "../../../../shared/trip/timestamp.ts";
import { type DayRef, datesOf } from "../../../../shared/trip/when.ts";
import { visitIn, visitsOn } from "../../../../shared/wishes/in-plan.ts";
import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Message } from "../message.ts";
import { PLACES, type Thing } from "../things/thing.ts";

// What a follow-up can point at: the present plan, and the change before.

/** A visit of the present plan, in minutes after its day's midnight. */
export interface PlannedStop {
  day: number;
  place: Place;
  start: number;
  end: number;
}

export const isUnread = (wish: Wish): boolean => wish.kind === "other" && wish.meaning === undefined;

export const planDays = ({ earlier }: Message): PlanDay[] => earlier?.plan.days ?? [];

/** The numbers of the days that are named: all of them if none is. */
export function dayNumbers(message: Message, days: DayRef[] | undefined): number[] {
  const dates = planDays(message).map(({ date }) => date);
  return datesOf({ days }, dates).map((date) => dates.indexOf(date) + 1);
}

export const datesNamed = (message: Message, days: DayRef[] | undefined): string[] =>
  datesOf(
    { days },
    planDays(message).map(({ date }) => date),
  );

/** The readers ask for the same stops again and again. */
const known = new WeakMap<Message, { stops: PlannedStop[]; byName: Map<string, PlannedStop | undefined> }>();

function knownOf(message: Message): { stops: PlannedStop[]; byName: Map<string, PlannedStop | undefined> } {
  const found = known.get(message) ?? {
    stops: planDays(message).flatMap((planned, at) =>
      visitsOn(planned).map(({ place, start_time, end_time }) => ({
        day: at + 1,
        place,
        start: minutesInto(planned.date, start_time),
        end: minutesInto(planned.date, end_time),
      })),
    ),
    byName: new Map(),
  };
  known.set(message, found);
  return found;
}

export function stopsOn(message: Message, days?: DayRef[]): PlannedStop[] {
  const numbers = days && dayNumbers(message, days);
  return knownOf(message).stops.filter(({ day }) => numbers?.includes(day) ?? true);
}

export function stopOf(message: Message, { name, sort }: Pick<Thing, "name" | "sort">): PlannedStop | undefined {
  if (!message.earlier || !PLACES.includes(sort)) return undefined;
  const { stops, byName } = knownOf(message);
  if (!byName.has(name)) {
    const found = visitIn(message.earlier.plan, { name });
    byName.set(
      name,
      stops.find(({ place }) => place.id === found?.visit.place.id),
    );
  }
  return byName.get(name);
}

/** Whether the traveler asked for it, and it was not merely chosen for them. */
export const wasAsked = ({ earlier }: Message, { place }: PlannedStop): boolean =>
  earlier?.plan.wishes.some(({ kind, place_id }) => kind === "visit" && place_id === place.id) ?? false;

/** The wishes of the last message that made any. After a first request there are none to point back at. */
export function latestWishes({ earlier }: Message): Wish[] {
  const wishes = earlier?.wishes.filter(({ kind }) => kind !== "other") ?? [];
  const fresh = wishes.filter(({ id }) => earlier?.plan.wishes.some((verdict) => verdict.fresh && verdict.id === id));
  return fresh.length === wishes.length ? [] : fresh.length > 0 ? fresh : wishes.slice(-1);
}

/** The days that an earlier wish names, or else the one that the plan gave it. */
export function daysOfWish(message: Message, wish: Wish): number[] {
  const days = "when" in wish ? wish.when?.days : undefined;
  const date = message.earlier?.plan.wishes.find(({ id }) => id === wish.id)?.date;
  const isPlaced = date !== undefined && ["visit", "commitment", "table"].includes(wish.kind);
  return days ? dayNumbers(message, days) : isPlaced ? dayNumbers(message, [date]) : [];
}
