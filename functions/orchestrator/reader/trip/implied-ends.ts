import { addDays, weekdayOf } from "../../../../shared/trip/clock.ts";
import { count } from "../grammar/numbers.ts";
import { lexicon, pattern, phrases } from "../grammar/rules.ts";
import { weekday } from "../lexicon/calendar.ts";
import type { Message } from "../message.ts";
import { isTripsOwn } from "../when/moments.ts";

// What a request's journeys and appointments tell of its first and last day.

const USUAL_LEAVING = "19:00";
const leavesAt = lexicon({
  "10:30": "morning",
  "13:00": "lunchtime",
  "16:00": "afternoon",
  "20:00": "evening",
  "21:30": "night",
});

/** "Staying until Saturday evening" is when they leave. */
function endLastDay(message: Message): void {
  const { scan, calendar, wishes } = message;
  const [last] = scan.all(pattern`(until|through|to) ${weekday} ${leavesAt}`, ({ value: [day], start }) => {
    const clause = message.clauseAt(start);
    const isOfTrip = clause && message.wishesOf(clause).every(({ kind }) => kind === "trip");
    return Boolean(isOfTrip && calendar.end && weekdayOf(calendar.end) === day);
  });
  if (wishes.some((wish) => wish.kind === "journey" && /out|both/.test(wish.leg))) return;
  const [home] =
    message.origin || calendar.start === calendar.end
      ? []
      : scan.all(pattern`(before we go|before we head|before i go|before going|before heading|,) home`);
  const [words, departs] = last ? [last, last.value[1]] : [home, USUAL_LEAVING];
  if (!words) return;
  scan.claim(words);
  message.add(words, { kind: "journey", leg: "out", departs });
  message.rest.notes.push(`No hour was given for leaving, so it was taken to be ${departs}.`);
}

/** "Two days before our cruise, and at the pier on Sunday" ends on the Sunday. */
function reachDeparture(message: Message): void {
  const { end } = message.calendar;
  const length = message.wishes.filter((wish) => wish.kind === "trip").find(({ days, end_date }) => days && !end_date);
  if (!end || !length?.days || message.stops.some(({ name }) => name !== message.stops[0]?.name)) return;
  const next = addDays(end, 1);
  const leavesNext = message.present.some(
    (clause) =>
      message.wishesOf(clause).some((wish) => wish.kind === "journey" && wish.leg === "out" && wish.departs) &&
      clause.moments.some((moment) =>
        message.timing(moment).days?.some((day) => day === next || day === weekdayOf(next)),
      ),
  );
  if (leavesNext && length.days < 6) length.days++;
}

/** "We join our ship on 12 June, and have the two days before" ends on the 12th. */
function endAtShip(message: Message): void {
  const trip = message.wishes.filter((wish) => wish.kind === "trip").find(({ start_date }) => start_date);
  if (!trip?.start_date || !trip.days || trip.days < 2 || trip.end_date) return;
  const sailsFirst = message.present.some(
    (clause) =>
      message.wishesOf(clause).some((wish) => wish.kind === "journey" && wish.leg === "out" && wish.mode === "ship") &&
      clause.moments.some((moment) => message.timing(moment).days?.[0] === trip.start_date),
  );
  if (!sailsFirst || !message.scan.has(phrases("before|beforehand|prior|early|pre cruise"))) return;
  Object.assign(trip, {
    end_date: trip.start_date,
    start_date: addDays(trip.start_date, -trip.days),
    days: trip.days + 1,
  });
}

/** Whoever comes from afar for a morning's appointment, and names no day of arriving, comes the day before. */
function comeTheDayBefore(message: Message): void {
  const { wishes, calendar, origin } = message;
  const trip = wishes.filter((wish) => wish.kind === "trip").find(({ start_date }) => start_date);
  const start = trip?.start_date;
  if (
    !trip ||
    !start ||
    !origin ||
    start <= calendar.today ||
    message.stops.some(({ name }) => name !== message.stops[0]?.name)
  )
    return;
  const naming = message.present.filter(({ moments }) =>
    moments.some((moment) => [start, weekdayOf(start)].includes(String(message.timing(moment).days?.[0]))),
  );
  const isOnlyForIt =
    naming.length === 1 &&
    naming.every((clause) => !clause.moments.some(({ value }) => isTripsOwn(value))) &&
    wishes.some(
      (wish) => wish.kind === "commitment" && wish.when.days?.[0] === start && (wish.when.start ?? "24") < "13:00",
    );
  if (!isOnlyForIt || trip.days === 1 || wishes.some((wish) => wish.kind === "journey" && wish.leg !== "out")) return;
  if (message.scan.has(pattern`${count} (days|nights)`)) return;
  Object.assign(trip, { start_date: addDays(start, -1), days: trip.days && trip.days + 1 });
  message.rest.notes.push("No day was given for arriving, so you arrive on the day before your appointment.");
}

export function settleEnds(message: Message): void {
  for (const step of [endLastDay, reachDeparture, endAtShip, comeTheDayBefore]) step(message);
}
