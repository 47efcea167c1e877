import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { lexicon, pattern, phrases } from "../grammar/rules.ts";
import { overlap } from "../grammar/scan.ts";
import { appointment } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { plainTime } from "../when/times.ts";
import { betweenCities, fromCues, fromVehicle, type Read, type Said } from "./journey-legs.ts";
import {
  between,
  type Cue,
  comingOff,
  cue,
  disembarking,
  held,
  type Journey,
  modeWord,
  notAJourney,
  notLeaving,
  notYet,
  STATION,
  travelsBy,
} from "./journey-words.ts";

const inOrOut = lexicon<Cue>({ in: "in", out: "out|home|back|off again" });

export function journeysIn(message: Message, clause: Clause, route: string[], sofar: Read[]): Journey[] {
  const { scan } = message;
  const spoken = scan.all(
    modeWord,
    (found) =>
      (!isRefused(clause, found) || scan.before(found.start, comingOff) !== undefined) &&
      !scan.before(found.start, phrases("pre|post")) &&
      !message
        .thingsIn(clause, "sight", "restaurant", "experience")
        .some(({ start, end }) => found.start >= start && found.start < end),
    clause,
  )[0]?.value;
  // "Flying into Lisbon, and home from Porto".
  const flies =
    message.thingsIn(clause, "terminal").some(({ airport }) => airport) ||
    (clause.has(phrases("home from|back from|out of")) &&
      clause.previous?.sentence === clause.sentence &&
      clause.previous.has(phrases("fly|flying")));
  const cues = clause.find(
    cue,
    ({ start, end }) =>
      (scan.word(start) !== "boarding" || Boolean(spoken ?? scan.has(phrases("cruise|ship|flight")))) &&
      !(
        scan.word(start) === "train" &&
        message.things.some((thing) => thing.start === end && thing.sort !== "terminal" && !STATION.test(thing.name))
      ) &&
      !scan.all(notLeaving, (other) => other.start <= start && other.end > start, clause)[0] &&
      (scan.word(start) !== "leaves" || !scan.before(start, phrases("the|autumn|fall"))) &&
      !scan.before(start, phrases("groups|crowds|tourists|buses|coaches|hordes|day trippers")),
  );
  const ashore = clause.has(disembarking);
  if (ashore && !cues.some((other) => overlap(other, ashore))) cues.unshift({ ...ashore, value: "in" });
  const mode = spoken ?? (flies && (cues.length > 0 || clause.has(phrases("be at"))) ? "flight" : undefined);
  const [station] = message
    .thingsIn(clause)
    .filter(
      (thing) =>
        scan.before(thing.start, pattern`(be|get|back) (at|to) [the]`) &&
        (thing.sort === "terminal" || STATION.test(thing.name)),
    );
  // "In at 10, out at 6".
  const terse = scan.after(clause.start, pattern`${inOrOut} (at|on|by)`);
  if (
    terse &&
    cues.length === 0 &&
    message.present.some((other) => Math.abs(other.sentence - clause.sentence) <= 1 && other.has(modeWord)) &&
    !clause.moments.some(({ value }) => value.daily || value.until) &&
    (terse.value[0] === "in" ||
      (sofar.length > 0 && !sofar.some(({ journey }) => journey.leg === "out") && !clause.has(phrases("hotel|bed"))))
  )
    cues.push({ start: clause.start, end: clause.start + 1, value: terse.value[0] });
  // "Flights: in 09:15, out 21:40".
  const [listed] = clause.find(pattern`${inOrOut} ${plainTime}`, ({ start }) => /^[:,]$/.test(scan.word(start - 1)));
  if (listed && cues.length === 0 && message.sentenceOf(clause).some((other) => other.has(pattern`(flights|trains) :`)))
    cues.push({ start: listed.start, end: listed.start + 1, value: listed.value[0] });
  const [airport] = message.thingsIn(clause, "terminal", "sight");
  const fliesFrom = airport && scan.before(airport.start, pattern`(fly|flying) from`);
  if (fliesFrom && cues.length === 0) cues.push({ ...fliesFrom, value: "out" });
  if (station && cues.length === 0) cues.push({ start: station.start, end: station.start, value: "report" });
  const sights = message.thingsIn(clause, "sight", "restaurant", "experience", "kind", "town", "name");
  const arrivesThere =
    clause.has(pattern`(the|our|my) (bus|coach|train) ${cue}`) && !clause.has(phrases("tour|day trip"));
  const elsewhere =
    !arrivesThere &&
    !fliesFrom &&
    !clause.has(phrases("cruise ends|cruise finishes")) &&
    !clause.has(pattern`(land|lands|landing) (at|in)`) &&
    !clause.has(pattern`(board|boarding) (a|an|our|the|my) … (cruise|ship)`) &&
    !clause.has(pattern`(fly|flying) (in to|into) … and out of`) &&
    cues.some(({ end }) =>
      sights.some(
        (thing) =>
          thing.sort !== "name" &&
          thing.sort !== "town" &&
          thing.start - end <= 2 &&
          thing.start >= end &&
          !STATION.test(thing.name),
      ),
    );
  const forTerminal = clause.has(pattern`(for|to) the (airport|station)`);
  if (
    elsewhere ||
    (clause.scan.all(
      notAJourney,
      ({ start }) =>
        !(cues.length > 0 && scan.word(start - 1) === "after" && clause.moments.some(({ value }) => value.days)),
      clause,
    )[0] &&
      !forTerminal) ||
    (!mode && (cues.length === 0 || clause.has(appointment)))
  )
    return [];
  const timed = clause.moments.filter(
    ({ value, start }) => (scan.isFree(start) && (hasClock(value) || value.part)) || (value.part && value.days),
  );
  const booked =
    clause.has(held) && (!clause.has(notYet) || clause.has(phrases("no flights needed|don't need|no need")))
      ? true
      : undefined;
  // In a trip of two cities, a train that is neither the way there nor the way home joins them.
  const joins =
    new Set(route).size === 2 &&
    mode === "train" &&
    cues.length === 0 &&
    !message.origin &&
    timed.length > 0 &&
    !message.earlier &&
    !message.onward.length &&
    !message.stops.some((stop) => clause.holds(stop)) &&
    message.thingsIn(clause, "sight", "town").length === 0 &&
    clause.has(travelsBy);
  // "Flying across on the 22nd": so does any journey on a day in the middle of it.
  const { start = "", end = "" } = message.calendar;
  const isMidway =
    new Set(route).size === 2 &&
    !message.earlier &&
    mode !== "ship" &&
    mode !== "car" &&
    !clause.has(phrases("see|watch|spot|museum")) &&
    message.thingsIn(clause, "sight", "town", "name").length === 0 &&
    clause.moments.some((moment) => {
      const [day, another] = message.timing(moment).days ?? [];
      return !another && typeof day === "string" && day > start && day < end;
    });
  const hop = mode && (between(message, clause, route) ?? (joins || isMidway ? {} : undefined));
  const said: Said = { mode, cues, timed, booked, sights };
  if (hop) return betweenCities(message, clause, said, hop);
  return cues.length > 0 ? fromCues(message, clause, said, sofar) : fromVehicle(message, clause, said, route, sofar);
}
