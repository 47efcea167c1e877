import { stopsOf } from "../../shared/itinerary/stops-of.ts";
import { visitWindows } from "../../shared/itinerary/windows.ts";
import type { Brief } from "../../shared/planning/brief.ts";
import type { Candidate } from "../../shared/planning/days.ts";
import type { Stop } from "../../shared/solver/itinerary.ts";
import type { PlanEvent } from "../../shared/trip/event.ts";
import { distanceKm } from "../../shared/trip/geo.ts";
import type { PlanDay } from "../../shared/trip/plan.ts";
import type { Bar, Terms } from "../../shared/wishes/terms.ts";
import type { DayToPlan } from "./cluster.ts";
import type { FramedDay, Frames, Offer } from "./frames/frame-days.ts";
import { resumeDay } from "./lived.ts";
import { plannedPart, stillHolds } from "./still-holds.ts";

export interface RevisionQuestion {
  brief: Brief;
  terms: Terms;
  frames: Frames;
  /** For each day, the one that it continues. */
  earlier: (PlanDay | undefined)[];
  today: string;
  /** Whether a required sight that no day holds may disturb one. */
  isNew(sight: Candidate): boolean;
}

const FAR_KM = 5;
/** A day that a removal leaves with fewer sights is filled again. */
const FEWEST_LEFT = 2;
const EMPTY: Offer = { sights: [], restaurants: [] };

const holdsSight = ({ kept = [], before }: DayToPlan, sight: Candidate, date: string): boolean =>
  [...before, ...kept].some((event) =>
    event.event_type === "visit"
      ? event.place.id === sight.id
      : event.event_type === "pause" && sight.held && event.wish_id === sight.wishes[0] && sight.starts?.[date],
  );

/** The day on which a sight disturbs least: one that is being changed anyway, or that passes near it and has room. */
export function dayFor(sight: Candidate, days: DayToPlan[]): DayToPlan | undefined {
  const disturbance = ({ kept, setting, before, after }: DayToPlan): number => {
    if (setting.date === sight.preferred_date) return -2;
    if (!kept) return -1;
    const visits = kept.flatMap((event) => (event.event_type === "visit" ? [event.place] : []));
    const isOut = visits.some(({ access }) => access?.day_trip && access.id !== sight.access?.id);
    const isShort = sight.access?.day_trip && before.length + after.length > 0;
    return (
      Math.min(FAR_KM, ...visits.map(({ location }) => distanceKm(location, sight.location))) +
      FAR_KM * (Number(isOut) + Number(isShort ?? 0))
    );
  };
  const fits = ({ setting }: DayToPlan): boolean =>
    visitWindows(sight, setting).some(([first, last]) => last >= setting.start && first < setting.end);
  return days.filter((day) => !day.lived && fits(day)).sort((a, b) => disturbance(a) - disturbance(b))[0];
}

/** A day's stops as they were dragged, with a wished sight that has come from another day. Commitments keep their turn. */
function inSequence(stops: Stop[], keys: string[], { sights }: Terms): Stop[] {
  const keyOf = (stop: Stop): string => (stop.kind === "meal" ? stop.slot : stop.id);
  const sequence = [...new Set(keys)].flatMap(
    (id): Stop | [] =>
      stops.find((stop) => keyOf(stop) === id) ?? (sights.has(id) ? { kind: "visit", id, start: 0 } : []),
  );
  for (const [index, stop] of stops.entries()) if (!sequence.includes(stop)) sequence.splice(index, 0, stop);
  return sequence;
}

/** A sight that is dragged into a full day displaces the least one. A search would do so too, but reorder the rest. */
function withRoom(stops: Stop[], { setting }: Pick<FramedDay, "setting">, { sights }: Offer): Stop[] {
  const visited = sights.filter(({ id, held }) => !held && stops.some((stop) => stop.id === id));
  const excess = visited.length - setting.max_stops - (setting.brief_stops ?? 0);
  const displaced = visited
    .filter(({ required }) => !required)
    .sort((a, b) => a.priority_score * (a.weight ?? 1) - b.priority_score * (b.weight ?? 1))
    .slice(0, Math.max(0, excess));
  return stops.filter((stop) => !displaced.some(({ id }) => id === stop.id));
}

/** Opens a day that was to be kept. It starts from its stops as they were. */
export function reopen(day: DayToPlan, { sights }: Offer, improve: boolean): DayToPlan {
  if (day.lived) return day;
  if (!day.kept) return { ...day, improve: day.improve || improve };
  return { ...day, kept: undefined, initial: stopsOf(day.kept, day.setting.date, sights), improve };
}

/** Plans a day with none of its stops to start from. */
export const afresh = (day: DayToPlan): DayToPlan =>
  day.lived ? day : { ...day, kept: undefined, initial: [], improve: true };

/** Decides which days a change touches. Those whose events still meet their terms are kept to the minute. */
export function revisedDays({ brief, terms, frames, earlier, today, isNew }: RevisionQuestion): DayToPlan[] {
  const { fresh, revision } = brief;
  const { now, pairs } = terms;
  const reopened = new Set([...(revision?.reopened ?? []), ...fresh.flatMap((id) => terms.reopened.get(id) ?? [])]);
  const offerOf = ({ stay }: Pick<FramedDay, "stay">): Offer => frames.offers[stay] ?? EMPTY;
  const days = frames.days.map((framed, index): DayToPlan => {
    const was = earlier[index];
    const { date } = framed.setting;
    if (!was || framed.open) return framed;
    if (was.date === date && (date < today || (now && date < now.date)))
      return { ...framed, before: [], after: [], kept: was.events, lived: true };
    const day = now?.date === date ? resumeDay(framed, was.date === date ? was.events : [], now) : framed;
    const events: PlanEvent[] = plannedPart(was.events, day);
    const dragged = fresh.flatMap((id) => terms.sequences.get(id) ?? []).findLast((each) => each.date === date);
    const isKept = was.date === date && !dragged && stillHolds(events, day.setting, offerOf(day), pairs);
    const former = stopsOf(events, date, offerOf(day).sights);
    const stops = dragged ? withRoom(inSequence(former, dragged.keys, terms), day, offerOf(day)) : former;
    const barsOn = ({ id }: Stop): Bar[] =>
      terms.bars.filter(({ sights, dates }) => id !== null && sights?.has(id) && (dates?.includes(date) ?? true));
    const isOffered = ({ kind, id }: Stop): boolean =>
      kind !== "visit" ||
      offerOf(day).sights.some((sight) => sight.id === id && (!sight.starts || date in sight.starts));
    const gone = stops.filter((stop) => !isOffered(stop));
    const left = stops.filter((stop) => stop.kind === "visit" && !gone.includes(stop)).length;
    const isNamed = (stop: Stop): boolean => terms.sights.has(stop.id ?? "") || barsOn(stop).some(({ named }) => named);
    const refill = gone.length > 0 && (left < FEWEST_LEFT || !gone.every(isNamed));
    const touched = {
      ...day,
      refill,
      initial: refill ? stops : stops.filter(isOffered),
      improve: reopened.has(date) || events.length === 0,
    };
    return isKept && !reopened.has(date) ? { ...day, kept: events } : touched;
  });

  const open = (day: DayToPlan | undefined): void => {
    if (day && days.includes(day)) days[days.indexOf(day)] = reopen(day, offerOf(day), false);
  };
  const dayHolding = (id: string): number =>
    days.findIndex(
      ({ kept, initial }) =>
        kept?.some((event) => event.event_type === "visit" && event.place.id === id) ??
        initial?.some((stop) => stop.id === id),
    );
  for (const { first, second, ordered, sameDay } of pairs) {
    const [one, other] = [dayHolding(first), dayHolding(second)];
    const isBroken = one !== other && (sameDay || (ordered && one > other) || one < 0 || other < 0);
    if (isBroken && [first, second].some((id) => terms.sights.get(id)?.wishes.some((wish) => fresh.includes(wish))))
      for (const index of [one, other]) open(days[index]);
  }
  frames.offers.forEach(({ sights }, stay) => {
    for (const sight of sights.filter((each) => each.required && isNew(each))) {
      if (days.some((day) => holdsSight(day, sight, day.setting.date))) continue;
      const day = dayFor(
        sight,
        days.filter((each) => each.stay === stay),
      );
      const isThere = day?.initial?.some(({ id }) => id === sight.id);
      // A day out is another day altogether.
      if (day && sight.access?.day_trip && !isThere) days[days.indexOf(day)] = afresh(day);
      else open(day);
    }
  });
  return days;
}
