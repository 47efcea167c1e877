import { visitWindows } from "../../../shared/itinerary/windows.ts";
import type { Candidate } from "../../../shared/planning/days.ts";
import { minutesOf } from "../../../shared/trip/clock.ts";
import { SHOWS } from "../../../shared/wishes/kinds/commitment.ts";
import type { Terms } from "../../../shared/wishes/terms.ts";
import { type DraftDay, stretch } from "./day-hours.ts";
import { heldCandidate, wayMinutes } from "./fixed-times.ts";

// What must come before a fixed time: being there early, and an hour to rest and change.

const BEFORE_THE_CURTAIN = 30;
const BEFORE_AN_APPOINTMENT = 15;
/** Whatever ends within this of a fixed time leaves no room to be early for it. */
const TIGHT_MINUTES = 75;
const CLEAR_HEAD_MINUTES = 180;
const EVENING = 15 * 60;
const CHANGING_MINUTES = 60;
/** An early dinner and the ways to it and on. */
const DINNER_BEFORE = 120;
const AFTER_LUNCH = 14 * 60;
const STOPS_WITH_A_SHOW = 4;

const isShow = ({ held, category, on_request }: Candidate): boolean =>
  held
    ? SHOWS.test(held.title) || /ceremony|graduat|convocation|wedding/i.test(held.title)
    : on_request === true && /theatre|stadium/.test(category);

function earlyFor(sight: Candidate, day: DraftDay): number {
  if (isShow(sight)) return BEFORE_THE_CURTAIN;
  const isAppointment =
    sight.held?.kind === "commitment" &&
    wayMinutes(sight, day) > 0 &&
    !/free time|picnic|proposal|marathon/i.test(sight.held.title);
  return isAppointment || sight.booked ? BEFORE_AN_APPOINTMENT : 0;
}

/** Whether nothing else that is fixed, nor a meal at a stated hour, lies in this part of the day. */
function isClear(day: DraftDay, [from, until]: [number, number], { seatings }: Terms): boolean {
  const meals = [
    ...Object.values(day.terms.meals).map(({ starts }) => starts),
    ...seatings.filter(({ dates }) => dates.includes(day.terms.date)).map(({ starts }) => starts),
  ].flatMap((starts) => (starts ? [[starts[0], starts[0] + TIGHT_MINUTES]] : []));
  const taken = [...meals, ...day.fixed.map(({ span }) => span)];
  return day.floor <= from && taken.every(([start = 0, end = 0]) => end <= from || start >= until);
}

/** Gives the fixed times among one stay's `sights` their lead, and adds the hours for changing to them. */
export function allowLeadTimes(days: DraftDay[], sights: Candidate[], terms: Terms): void {
  for (const sight of sights.filter(({ required, starts = {} }) => required && Object.keys(starts).length === 1)) {
    const day = days.find(({ terms: { date } }) => sight.starts?.[date]);
    const [first, last] = (day && visitWindows(sight, { date: day.terms.date, daylight: null })[0]) ?? [];
    const fixed = day?.fixed.find(({ span }) => span[0] === first);
    if (!day || !fixed || first === undefined || (first !== last && !isShow(sight))) continue;
    const hold = terms.holds.find(
      ({ wish, starts }) => sight.held && (sight.wishes[0] ?? "") === wish && starts[day.terms.date],
    );
    const queued = hold?.beThere ? minutesOf(hold.beThere) : first;
    if (hold && queued < first && isClear(day, [queued - fixed.way, first], terms)) {
      const starts = { [day.terms.date]: [queued, queued] as [number, number] };
      const waiting = { ...hold, wish: "", title: "Find your spot, with a picnic", starts, minutes: first - queued };
      sights.unshift(heldCandidate(waiting, terms.holds.length + terms.holds.indexOf(hold), day));
      day.fixed.push({ span: [queued, first], way: fixed.way, feeds: true });
      continue;
    }
    const early = hold?.weighty ? BEFORE_THE_CURTAIN : earlyFor(sight, day);
    if (hold?.weighty) {
      const others = sights.filter((each) => !each.held).map(({ id }) => id);
      day.terms.notDuring.push({ sights: others, span: [first - CLEAR_HEAD_MINUTES, first] });
    }
    if (early > 0 && isClear(day, [first - Math.max(TIGHT_MINUTES, early + fixed.way), first], terms)) {
      sight.be_early = early;
      fixed.span = [first - early, fixed.span[1]];
      stretch(day, [first - early - fixed.way, first]);
    }
    if (first < EVENING) continue;
    if (isShow(sight) && day.terms.pace === "moderate" && !day.terms.minStops) day.mostStops = STOPS_WITH_A_SHOW;
    const rests = terms.holds.some(({ kind, starts }) => kind === "rest" && starts[day.terms.date]);
    if (!hold?.formal || rests || !day.base.hasHotel) continue;
    const until = fixed.span[0] - fixed.way - (hold.feeds || day.terms.meals.dinner?.starts ? 0 : DINNER_BEFORE);
    const from = until - CHANGING_MINUTES;
    if (from < AFTER_LUNCH || !isClear(day, [from - BEFORE_THE_CURTAIN, until], terms)) continue;
    const starts = { [day.terms.date]: [from, from] as [number, number] };
    const changing = {
      wish: hold.wish,
      kind: "rest",
      title: "rest",
      at: "hotel",
      minutes: CHANGING_MINUTES,
    } as const;
    sights.unshift({
      ...heldCandidate({ ...changing, starts }, terms.holds.length + terms.holds.indexOf(hold), day),
      wishes: [],
    });
    day.fixed.push({ span: [from, until], way: 0 });
  }
}
