import { withFreeTime } from "../../shared/itinerary/free-time.ts";
import { reasonLeftOut } from "../../shared/itinerary/omissions.ts";
import { ANY_TIME } from "../../shared/itinerary/windows.ts";
import type { Brief } from "../../shared/planning/brief.ts";
import type { Allowance, Assignment, Candidate, Layout, Tastes } from "../../shared/planning/days.ts";
import type { Outlay } from "../../shared/planning/outlay.ts";
import { type Research, termsOf } from "../../shared/planning/research.ts";
import { clockOf, dateInWords } from "../../shared/trip/clock.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import { mealsOn, visitsOn } from "../../shared/wishes/in-plan.ts";
import type { Terms } from "../../shared/wishes/terms.ts";
import { type ClusterQuestion, type Clusters, cluster, type DayToPlan } from "./cluster.ts";
import { frameDays, type Offer } from "./frames/frame-days.ts";
import { afresh, dayFor, reopen, revisedDays } from "./revised-days.ts";

export interface LaidOut {
  layout: Layout;
  /** By the day's number, for each day that is not kept as it was. */
  assignments: Map<number, Assignment>;
}

/** A sight stays in the plan unless another is this many times better. A new taste asks for some change. */
const LOYALTY = { usual: 3, toNewTaste: 1.3 };

export function allowanceOf({ money }: Terms, { lodging, flights_cost }: Outlay): Allowance {
  const beds = money.excluded.has("lodging") ? 0 : lodging.reduce((sum, stay) => sum + (stay?.total ?? 0), 0);
  const limit = Math.min(money.limit ?? Infinity, money.target ?? Infinity);
  return {
    total: Number.isFinite(limit) ? limit - flights_cost - beds : undefined,
    tickets: money.only.tickets,
    food: money.only.food,
  };
}

/** A limit that the plan meets already, and that is no looser than before, gives no day a reason to change. */
function isWithin({ budget: { total, limit } }: Plan, { money }: Terms): boolean {
  const now = money.limit ?? Infinity;
  return (
    money.target === undefined && Object.keys(money.only).length === 0 && total <= now && now <= (limit ?? Infinity)
  );
}

/** Without its wished hour, and then without its wished day. */
function loosened(sight: Candidate, wholly: boolean): Candidate {
  const dates = Object.keys(sight.starts ?? {});
  return { ...sight, starts: wholly ? undefined : Object.fromEntries(dates.map((date) => [date, ANY_TIME])) };
}

/**
 * Tries what disturbs least first. If that leaves out something newly required, or breaks a budget that held, the other
 * days are opened too; and a sight that cannot have its wished hour or day is still seen, at another.
 */
function clusterWithFallbacks(
  first: ClusterQuestion,
  terms: Terms,
  isNew: (sight: Candidate) => boolean,
  mayReopen: boolean,
): [ClusterQuestion, Clusters] {
  const missing = ({ leftOut }: Clusters): Clusters["leftOut"] =>
    leftOut.filter(({ sight }) => sight.required && isNew(sight));
  let [question, result] = [first, cluster(first)];
  const attempt = (other: ClusterQuestion): boolean => {
    const again = cluster(other);
    const isBetter =
      missing(again).length < missing(result).length ||
      (missing(again).length === missing(result).length && again.over < result.over * 0.9);
    if (isBetter) [question, result] = [other, again];
    return isBetter;
  };
  const isFlexible = ({ sight }: Clusters["leftOut"][number]): boolean =>
    Object.keys(sight.starts ?? { a: 0, b: 0 }).length > 1;
  if (
    question.days.some(({ kept, lived }) => kept && !lived) &&
    (missing(result).some(isFlexible) || (result.over > 0 && mayReopen))
  )
    attempt({
      ...question,
      days: question.days.map((day) => reopen(day, question.offers[day.stay] as Offer, result.over > 0)),
    });
  // A day that is full may not yield to a long or a timed stop until it is planned afresh, perhaps with the others' help.
  for (const opensAll of [false, true]) {
    const dates = missing(result).flatMap(({ sight }) => Object.keys(sight.starts ?? {}));
    const isWanted = ({ initial, setting }: DayToPlan): boolean =>
      initial !== undefined && dates.includes(setting.date);
    if (!question.days.some(isWanted)) break;
    const days = question.days.map((day) =>
      isWanted(day) ? afresh(day) : opensAll ? reopen(day, question.offers[day.stay] as Offer, false) : day,
    );
    attempt({ ...question, days });
  }
  for (const wholly of [false, true]) {
    const stuck = missing(result).filter(({ sight }) => sight.starts && !sight.held && !sight.booked);
    if (stuck.length === 0) break;
    for (const { sight, reason } of stuck) for (const id of sight.wishes) terms.obstacle({ id }, reason);
    const isStuck = ({ id }: Candidate): boolean => stuck.some(({ sight }) => sight.id === id);
    const offers = question.offers.map((offer) => ({
      ...offer,
      sights: offer.sights.map((sight) => (isStuck(sight) ? loosened(sight, wholly) : sight)),
    }));
    // It may go back to the day that it had, or else to the one that it disturbs least.
    const hosts = (wholly ? stuck : []).flatMap(({ sight }) => {
      const stay = offers.findIndex(({ sights }) => sights.some(({ id }) => id === sight.id));
      const others = question.days.filter((day) => day.stay === stay && !sight.starts?.[day.setting.date]);
      return dayFor(loosened(sight, true), others) ?? [];
    });
    attempt({
      ...question,
      offers,
      days: question.days.map((day) => (hosts.includes(day) ? reopen(day, offers[day.stay] as Offer, false) : day)),
    });
  }
  return [question, result];
}

/** Tells each wish that a day could not make room for what it asked. */
function explain(
  days: DayToPlan[],
  { offers }: ClusterQuestion,
  { assignments, leftOut }: Clusters,
  terms: Terms,
): void {
  for (const { sight, reason } of leftOut) for (const id of sight.wishes) terms.obstacle({ id }, reason);
  for (const { wishes } of offers
    .flatMap(({ sights }) => sights)
    .filter(({ id }) => terms.pairs.some(({ first, second }) => first === id || second === id)))
    for (const id of wishes.slice(-1))
      terms.obstacle({ id }, "Their opening hours and your other wishes allow no more.");
  const seen = days.flatMap(({ lived, kept = [], before }) => (lived ? kept : before));
  for (const event of seen)
    for (const id of event.event_type === "visit" ? (terms.sights.get(event.place.id)?.wishes ?? []) : [])
      terms.obstacle({ id }, "It lies in the hours that are already lived, and those are never rewritten.");
  for (const day of days) {
    const { meals, date } = day.setting;
    const stops = assignments.get(day)?.stops;
    const unserved = meals.filter(
      ({ slot, only }) => only && stops && !stops.some((stop) => stop.kind === "meal" && stop.slot === slot && stop.id),
    );
    for (const { wishes = [], slot } of unserved)
      for (const id of wishes)
        terms.obstacle({ id }, `It cannot be reached in time for ${slot} on ${dateInWords(date)}.`);
  }
}

/** Frames the days, and gives each the places that it will hold. */
export function layOut(brief: Brief, research: Research, outlay: Outlay, today: string, earlierPlan?: Plan): LaidOut {
  const { request, revision, wishes, fresh } = brief;
  const terms = termsOf(brief, research);
  const earlier = revision?.from_days.map((index) => (index === null ? undefined : earlierPlan?.days[index])) ?? [];
  const tables = earlier.flatMap((day) => (day ? mealsOn(day).flatMap(({ restaurant }) => restaurant?.id ?? []) : []));
  const freshKinds = wishes.filter(({ id }) => fresh.includes(id)).map(({ kind }) => kind);
  const isNewTaste = freshKinds.includes("taste") || freshKinds.includes("money");
  const tastes: Tastes = {
    diets: request.diets,
    cuisines: request.cuisines,
    spending: request.spending,
    children: request.children > 0,
    party: request.travelers,
    appeal: Object.fromEntries(terms.appeal),
    tables: isNewTaste ? [] : tables,
  };
  if (earlierPlan && isWithin(earlierPlan, terms))
    for (const wish of wishes) if (wish.kind === "money" && !wish.level) terms.reopened.delete(wish.id);
  const frames = frameDays(
    terms,
    outlay,
    research.weather?.days ?? [],
    tastes,
    earlier,
    earlierPlan?.unscheduled_places,
  );
  const hadIt = new Set(earlierPlan?.days.flatMap(visitsOn).map(({ place }) => place.id));
  // A wish that the plan before could not keep does not get to disturb it again.
  const isNew = (sight: Candidate): boolean =>
    !revision ||
    hadIt.has(sight.id) ||
    sight.preferred_date !== undefined ||
    sight.wishes.some((id) => fresh.includes(id));
  const first: ClusterQuestion = {
    days: revision ? revisedDays({ brief, terms, frames, earlier, today, isNew }) : frames.days,
    offers: frames.offers,
    pairs: terms.pairs,
    tastes,
    allowance: allowanceOf(terms, outlay),
    loyalty: freshKinds.includes("taste") ? LOYALTY.toNewTaste : LOYALTY.usual,
  };

  const [question, clusters] = clusterWithFallbacks(first, terms, isNew, earlierPlan?.budget.within_limit !== false);
  explain(question.days, question, clusters, terms);

  const days = question.days.map((day, index): Layout["days"][number] => {
    const { setting, kept, before, after, lived, open } = day;
    const { date, zone, weather, from, hotel } = setting;
    const events = lived ? kept : kept && from && withFreeTime([...before, ...kept, ...after], from, hotel);
    return {
      date,
      city: frames.days[index]?.city ?? "",
      time_zone: zone ?? "UTC",
      weather: open ? null : weather,
      events: open ? [] : (events ?? null),
    };
  });
  const settings = question.days.map(({ setting }) => setting);
  const unsolved = question.offers.flatMap(({ sights }, stay) =>
    sights
      .filter(({ leading, held }) => leading && !held)
      .map((sight) => ({
        sight,
        reason: reasonLeftOut(
          sight,
          sight.required ? "does_not_fit" : "outranked",
          settings.filter((_, index) => question.days[index]?.stay === stay),
        ),
      })),
  );
  const earlierReasons =
    earlierPlan?.unscheduled_places.filter(({ id }) => unsolved.some(({ sight }) => sight.id === id)) ?? [];
  const told = ({ sight: { id, name }, reason }: Clusters["leftOut"][number]): Layout["left_out"][number] => ({
    id,
    name,
    reason,
  });
  const { now } = terms;
  const lived = [
    revision && today > (terms.dates[0] as string) ? today : "",
    revision && now ? `${now.date}T${clockOf(now.minutes)}` : "",
  ];
  return {
    layout: {
      ...mergeNotices(frames),
      days,
      // The reviewer takes the first reason for each that no day holds.
      left_out: [
        ...frames.ruledOut,
        ...clusters.leftOut.filter(({ sight }) => !sight.held).map(told),
        ...earlierReasons,
        ...unsolved.map(told),
      ],
      remarks: terms.remarks,
      lived_until: lived.sort().at(-1) || undefined,
    },
    assignments: new Map(
      [...clusters.assignments].map(([day, assignment]) => [question.days.indexOf(day) + 1, assignment]),
    ),
  };
}
