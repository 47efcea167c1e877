import { clockOf } from "../trip/clock.ts";
import type { PlanEvent } from "../trip/event.ts";
import type { Plan } from "../trip/plan.ts";
import { minutesInto } from "../trip/timestamp.ts";
import { datesOf, type When } from "../trip/when.ts";
import { counted, listed } from "../trip/wording.ts";
import type { Evidence, Judgement } from "./evidence.ts";

/** An event with its day's number and date, and its times as minutes into that day. */
export type Placed<Type extends PlanEvent["event_type"] = PlanEvent["event_type"]> = Extract<
  PlanEvent,
  { event_type: Type }
> & {
  day: number;
  date: string;
  start: number;
  end: number;
};

const placed = new WeakMap<Plan["days"], Placed[]>();

export function eventsOf<Type extends PlanEvent["event_type"]>({ days }: Plan, type?: Type): Placed<Type>[] {
  const all =
    placed.get(days) ??
    days.flatMap(({ date, events }, index) =>
      events.map((event) => ({
        ...event,
        day: index + 1,
        date,
        start: minutesInto(date, event.start_time),
        end: minutesInto(date, event.end_time),
      })),
    );
  placed.set(days, all);
  return all.filter((event): event is Placed<Type> => !type || event.event_type === type);
}

export const isAhead = ({ start_time }: PlanEvent, { livedUntil = "" }: Evidence): boolean => start_time >= livedUntil;

export function eventsAhead<Type extends PlanEvent["event_type"]>(
  plan: Plan,
  evidence: Evidence,
  type?: Type,
): Placed<Type>[] {
  return eventsOf(plan, type).filter((event) => isAhead(event, evidence));
}

export const datesMeant = (when: When | undefined, { days }: Plan): string[] =>
  datesOf(
    when,
    days.map(({ date }) => date),
  );

/** "Day 2, 10:00 to 13:00" */
export const whereIs = ({ day, start, end }: Placed): string => `Day ${day}, ${clockOf(start)} to ${clockOf(end)}`;

/** "Rome, Milan and 3 others" */
export function some(names: string[]): string {
  const all = [...new Set(names)];
  return listed(all.length > 4 ? [...all.slice(0, 3), counted(all.length - 3, "other")] : all);
}

/** The sights and restaurants that some wish asks for, which outrank limits and tastes. */
export function askedFor(
  { wishes, lookup }: Evidence,
  bringsItsHost: (id: string) => boolean = () => true,
): Set<string> {
  const named = wishes.flatMap((wish) =>
    "places" in wish ? wish.places : (wish.kind === "visit" || wish.kind === "table") && wish.what ? [wish.what] : [],
  );
  const ids = named.flatMap((what) => [...lookup.meaning(what).sights, ...lookup.meaning(what).tables]);
  return new Set(ids.flatMap((id) => [id, (bringsItsHost(id) && lookup.sights.get(id)?.within) || id]));
}

/** The sights that exist for a particular interest, which is reason to see them though they are famous. */
export function cameFor({ wishes, lookup }: Evidence): Set<string> {
  const likes = wishes.flatMap((wish) => (wish.kind === "taste" ? (wish.likes ?? []) : []));
  return new Set(likes.flatMap((name) => lookup.meaning({ name }).devoted ?? []));
}

/** One judgement for a wish of several parts. */
export function together(parts: Judgement[], otherwise = ""): Judgement {
  const failing = parts.filter(({ holds }) => holds !== "wholly");
  const told = failing.length > 0 ? failing : parts;
  const notes = [...new Set(told.map(({ note }) => note).filter(Boolean))];
  return {
    ...told[0],
    holds: failing.length === 0 ? "wholly" : parts.every(({ holds }) => holds === "not") ? "not" : "partly",
    note: notes.slice(0, 4).join(" ") || otherwise,
    evident: failing.every(({ evident }) => evident),
  };
}

export const holdsIf = (holds: boolean, otherwise: string, evident = false): Judgement =>
  holds ? { holds: "wholly", note: "" } : { holds: "not", note: otherwise, evident };
