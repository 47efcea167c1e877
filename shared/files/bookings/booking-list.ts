import { foldName } from "../../gazetteer/names.ts";
import { dateInWords } from "../../trip/clock.ts";
import { capitalised } from "../../trip/wording.ts";
import type { Wish } from "../../wishes/wish.ts";

/** The first and the last date of a booking. Undefined for a wish that has none. */
export function datesOfBooking(wish: Wish): [string, string] | undefined {
  const days =
    wish.kind === "journey"
      ? [wish.day, wish.arrival_day]
      : wish.kind === "stay"
        ? [wish.check_in, wish.check_out]
        : ("when" in wish && wish.when?.days) || [];
  const dates = days.filter((day): day is string => typeof day === "string" && /^\d/.test(day)).sort();
  return dates[0] ? [dates[0], dates.at(-1) ?? dates[0]] : undefined;
}

function subjectOf(wish: Wish): string {
  if (wish.kind === "commitment") return wish.title;
  if (wish.kind !== "journey") return ("what" in wish && wish.what?.name) || "";
  return `${wish.mode ?? "journey"}${wish.service ? ` ${wish.service}` : ""} from ${wish.from_city} to ${wish.to_city}`;
}

function timeOf(wish: Wish): string | undefined {
  return wish.kind === "journey" ? wish.departs : ("when" in wish && wish.when?.start) || undefined;
}

/** "Flight UA 110 from San Francisco to New York on Thursday 4 March 2027 at 20:15" */
export function bookingInWords(wish: Wish): string {
  const [first, last] = (datesOfBooking(wish) ?? []).map((date) => `${dateInWords(date)} ${date.slice(0, 4)}`);
  const dates = wish.kind === "stay" && first !== last ? `from ${first} to ${last}` : `on ${first}`;
  const time = timeOf(wish);
  const zone = wish.kind === "commitment" && wish.time_zone ? ` ${wish.time_zone}` : "";
  return `${capitalised(subjectOf(wish))} ${dates}${time ? ` at ${time}${zone}` : ""}`;
}

/** The same for one reservation in two files, or for two passengers on it. */
function keyOf(wish: Wish): string {
  const subject = wish.kind === "journey" ? wish.from_city : subjectOf(wish);
  return [wish.kind, foldName(subject ?? ""), datesOfBooking(wish)?.[0], timeOf(wish)].join();
}

/** Each reservation once and in order of time, less the cancelled ones. A check-out event ends its check-in's stay. */
export function standing(booked: Wish[], cancelled: Wish[]): Wish[] {
  const byKey = new Map(booked.map((wish) => [keyOf(wish), wish]));
  for (const wish of cancelled) byKey.delete(keyOf(wish));
  const startOf = (wish: Wish): string => `${datesOfBooking(wish)?.[0]} ${timeOf(wish) ?? "24"}`;
  const list: Wish[] = [];
  for (const wish of [...byKey.values()].sort((a, b) => startOf(a).localeCompare(startOf(b)))) {
    const open = list.findLast(
      (each) => each.kind === "stay" && !each.check_out && subjectOf(each) === subjectOf(wish),
    );
    if (wish.kind === "stay" && !wish.check_in && open?.kind === "stay") open.check_out = wish.check_out;
    else list.push({ ...wish });
  }
  return list;
}
