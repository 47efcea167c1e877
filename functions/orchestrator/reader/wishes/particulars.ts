import { datesOf } from "../../../../shared/trip/when.ts";
import type { Clause } from "../clauses/clause.ts";
import { unread } from "../clauses/leftovers.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { PLACES, type Thing } from "../things/thing.ts";
import { hasClock, isTripsOwn } from "../when/moments.ts";
import { datesOfTrip } from "./limits.ts";

// A commitment's hours and place are often told after it, in scraps: "…, 10 am to 1 pm near Porta Nuova".

const FILLERS =
  /^(both|all|each|time|times|local|meaning|start|starting|sharp|near|done|over|finished|roughly|approx|about|days|takes|lasting|held|are|is)$/;
const MOST_SCRAPS = 3;
const somewhere = pattern`(at|in|near|by|on|off) [the]`;
const itsPlace = pattern`(clinic|venue|office|offices|hall|campus|hospital|dentist|site|it|it's|both|they|they're) [is|are] [all|both] (at|in|near|on) [the]`;

const isWhere = ({ scan }: Message, { start }: Thing): boolean => scan.before(start, somewhere) !== undefined;

function isScrap(message: Message, clause: Clause): boolean {
  const things = message.thingsIn(clause);
  const says = things.length > 0 || message.moments(clause).some(({ value }) => hasClock(value) || value.minutes);
  return (
    says &&
    clause.wishes === clause.facts &&
    things.every((thing) => PLACES.includes(thing.sort) && isWhere(message, thing)) &&
    !clause.moments.some(({ value }) => isTripsOwn(value)) &&
    unread(clause).every((word) => FILLERS.test(word)) &&
    !clause.has(
      phrases(
        "i|we|i'm|we're|staying|stay|hotel|free|back|then|after|arrive|arriving|leave|leaving|want|like|see|visit|dinner|lunch",
      ),
    )
  );
}

/** The scraps that follow a clause in its sentence. */
export function scrapsAfter(message: Message, clause: Clause): Clause[] {
  const scraps: Clause[] = [];
  let next = message.after(clause);
  // "…, just us and two witnesses, at the town hall at 11".
  const isAside =
    next?.joint === "," && next.moments.length === 0 && next.has(phrases("just us|just the two of us|only us"));
  while (isAside && next && next.moments.length === 0 && next.sentence === clause.sentence) next = message.after(next);
  while (
    next?.sentence === clause.sentence &&
    next.joint === "," &&
    scraps.length < MOST_SCRAPS &&
    isScrap(message, next)
  ) {
    scraps.push(next);
    next = message.after(next);
  }
  return scraps;
}

/** "Both in Juhu" and "The clinic is at Asok" place the commitments beside them that have no place. */
export function placeCommitments(message: Message, clause: Clause): void {
  const place = message.thingsIn(clause, ...PLACES).find(({ start }) => message.scan.before(start, itsPlace));
  if (!place || clause.has(phrases("hotel|stay|staying"))) return;
  const isOfAll = clause.has(phrases("both|all|they|they're")) !== undefined;
  const isNamed = !clause.has(phrases("it|it's|both|they|they're"));
  const neighbours = [
    ...message.sentenceOf(clause),
    ...(isNamed || clause.joint === "" ? [clause.previous ?? clause] : []),
  ];
  const unplaced = [...new Set(neighbours.flatMap((each) => message.wishesOf(each)))].filter(
    (wish) => wish.kind === "commitment" && !wish.nature && !wish.what,
  );
  for (const wish of isOfAll || isNamed ? unplaced : unplaced.slice(-1)) {
    Object.assign(wish, { what: { name: place.name } });
    message.cover(wish, clause);
    place.used = true;
  }
  if (place.used) clause.wishes++;
}

/** "Both in Juhu" follows a commitment that has taken its place already, and gives it to the others too. */
export function sharePlace(message: Message, scrap: Clause, name: string): void {
  if (!scrap.has(pattern`(both|all) (at|in|near)`)) return;
  for (const wish of message.sentenceOf(scrap).flatMap((each) => message.wishesOf(each)))
    if (wish.kind === "commitment" && !wish.nature) wish.what ??= { name };
}

const calmFirst = pattern`(calm|quiet|easy|gentle|light|restful|low key) … (until|before|beforehand|till)`;
const CALM_STOPS = 2;

/** "Keep everything calm until it's done" is for the days before what they came for. */
export function keepCalmBefore(message: Message): void {
  const clause = message.firstWith(calmFirst);
  const dates = datesOfTrip(message);
  const event = message.wishes.find((wish) => wish.kind === "commitment" && !wish.nature && wish.when.days);
  const [date] = event?.kind === "commitment" ? datesOf(event.when, dates) : [];
  const days = dates.filter((day) => date && day < date).slice(-2);
  if (!clause || days.length === 0 || clause.moments.some(({ value }) => hasClock(value))) return;
  message.scan.claim(clause);
  message.add(clause, { kind: "limit", max_stops: CALM_STOPS, end: "20:30", when: { days } });
}

/** "The concert is on Saturday at 7. Rehearsal at 3. No late night before it." */
export function dateByMainEvent(message: Message): void {
  const { wishes } = message;
  const dates = datesOfTrip(message);
  const main = wishes
    .filter((wish) => wish.kind === "commitment")
    .find(({ nature, when }) => !nature && when.days?.length === 1);
  const [date] = main ? datesOf(main.when, dates) : [];
  if (!date) return;
  const eve = dates[dates.indexOf(date) - 1];
  for (const wish of wishes) {
    const isPartOfIt =
      wish.kind === "commitment" && /^(rehearsal|sound ?check|warm.up|registration|photos)$/i.test(wish.title);
    if (isPartOfIt && !wish.when.days && !wish.when.daily)
      Object.assign(wish, { when: { ...wish.when, days: [date] }, doubt: undefined });
    if (eve && wish.kind === "limit" && wish.end && !wish.when?.days && /night before/i.test(wish.said ?? ""))
      wish.when = { days: [eve] };
  }
}
