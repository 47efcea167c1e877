import { datesOf, type When } from "../../../../shared/trip/when.ts";
import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { lexicon, pattern, phrases } from "../grammar/rules.ts";
import { gap, overlap } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { isTripsOwn } from "../when/moments.ts";
import { whenOf } from "../when/resolve.ts";
import { datesOfTrip } from "./limits.ts";

const rite = lexicon({
  "Friday prayers": "friday prayers|friday prayer|jumuah|jumu'ah|jummah|jumma|juma|jum'ah|jumah|jumu ah",
  "Midnight Mass": "midnight mass",
  "Papal Mass": "papal mass|easter mass|pope's mass",
  Mass: "mass|holy mass",
  "Church service":
    "church service|sunday service|sunday worship|go to church|attend church|for church|sunday liturgy|divine liturgy",
  Vespers: "vespers",
  Evensong: "evensong|choral evensong",
});
/** When each is usually held, where the traveler does not say. */
const USUALLY: Record<ReturnType<typeof rite>[number]["value"], When> = {
  "Friday prayers": { days: ["friday"], start: "12:30", end: "14:15" },
  "Midnight Mass": { start: "23:15", end: "01:15" },
  "Papal Mass": { days: ["sunday"], start: "08:00", end: "12:45" },
  Mass: { days: ["sunday"], start: "10:00", end: "11:15" },
  "Church service": { days: ["sunday"], start: "10:30", end: "12:15" },
  Evensong: { start: "17:00", end: "18:00" },
  Vespers: { start: "17:30", end: "18:45" },
};
const WEEKDAY_MASS = { start: "08:00", end: "08:50" };
const EVENING_MASS = { start: "18:00", end: "19:00" };
const SERVICE_MINUTES = 75;
const NEARBY_TOKENS = 4;

/** A service has its own day and hour, whatever else its sentence asks for. */
export function readWorship(message: Message, clause: Clause): void {
  const { scan } = message;
  const [found] = scan.all(
    rite,
    (each) =>
      !isRefused(clause, each) &&
      !scan.after(each.end, phrases("transit|tourism|market|produced|of|tourist")) &&
      !scan.before(each.start, phrases("en|critical|boston")),
    clause,
  );
  if (!found || clause.story) return;
  const things = message.thingsIn(clause, ...PLACES);
  const venue = things.find(
    ({ start }) =>
      start > found.start && start - found.end <= NEARBY_TOKENS + 2 && scan.before(start, pattern`(at|in) [the]`),
  );
  // The guide knows this service's own hours.
  if (!venue && things.some((thing) => thing.sort === "sight" && overlap(thing, found))) return;
  const words = { start: found.start, end: venue?.end ?? found.end };
  const isAlone = things.every((thing) => thing === venue || overlap(thing, found));
  const moments = message
    .moments(clause)
    .filter((moment) => !isTripsOwn(moment.value) && (isAlone || gap(moment, words) <= 1));
  const said = whenOf(message.use(clause, moments), 7);
  const usual = USUALLY[found.value];
  const dates = datesOfTrip(message);
  const eve = dates.find((date) => date.endsWith("12-24"));
  const hasUsualDay = dates.length === 0 || !usual.days || datesOf(usual, dates).length > 0 || found.value !== "Mass";
  const days =
    said.days ??
    (said.daily || !hasUsualDay
      ? undefined
      : (usual.days ?? (found.value === "Midnight Mass" && eve ? [eve] : undefined)));
  const isLate =
    said.part === "evening" ||
    (!hasUsualDay && !said.daily && said.part !== "morning") ||
    clause.has(phrases("evening|vigil"));
  const hours =
    said.start && found.value !== "Midnight Mass"
      ? { start: said.start, end: said.end, minutes: said.end ? undefined : (said.minutes ?? SERVICE_MINUTES) }
      : found.value === "Mass" && (isLate || said.daily || !hasUsualDay)
        ? isLate
          ? EVENING_MASS
          : WEEKDAY_MASS
        : usual;
  for (const thing of message.thingsIn(words)) thing.used = true;
  scan.claim(words);
  clause.take(phrases("pray|offer|attend|hear"));
  message.add(
    clause,
    {
      kind: "commitment",
      title: clause.has(phrases("sing|sings|singing|performing")) ? `Singing at ${found.value}` : found.value,
      what: venue && { name: venue.name },
      when: { ...hours, days, daily: said.daily },
    },
    found,
  );
}
