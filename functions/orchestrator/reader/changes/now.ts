import type { DayRef } from "../../../../shared/trip/when.ts";
import type { Clause } from "../clauses/clause.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { settle } from "../when/times.ts";
import { dayNumbers } from "./planned.ts";

const announces = pattern`(it's|it is|today is|today's|we're on|we are on|i'm on|currently|this is) {now|already|currently|the morning of|on}`;
const living = phrases(
  "today|tonight|now|this morning|this afternoon|this evening|overslept|just woke|just woken|slept in|slept through|running late|running behind|tomorrow|yesterday|still at|still in",
);

/** The day that the traveler says it is: "it's Friday and we overslept". */
function statedToday(message: Message): { clause: Clause; day: number } | undefined {
  const { scan } = message;
  if (
    scan.has(living) === undefined ||
    scan.has(phrases("moved|rescheduled|changed|pushed|correction|instead|slot|tickets")) !== undefined
  )
    return undefined;
  for (const clause of message.present)
    for (const moment of clause.moments) {
      const isToday = ({ value }: typeof moment): boolean => JSON.stringify(value.days) === '[{"fromToday":0}]';
      const glossed = clause.moments.some(
        (other) => isToday(other) && other.end + 1 === moment.start && /^(⟨|,|is|=)$/.test(scan.word(other.end)),
      );
      const stated =
        scan.before(moment.start, announces) ??
        (clause.end - clause.start <= 6 && scan.after(moment.end, phrases("now|today|here")));
      const [day, other] = dayNumbers(message, message.timing(moment).days ?? [0]);
      if ((stated || glossed) && day && !other && !isToday(moment)) return { clause, day };
    }
  return undefined;
}

/** Counts "today" and "tomorrow" from the day of the trip that the traveler says it is, now or earlier. */
export function settleToday(message: Message): void {
  const { scan, calendar, earlier } = message;
  const stated = statedToday(message);
  const told = earlier?.wishes.findLast((wish) => wish.kind === "now")?.day;
  const known: DayRef[] = [calendar.today, ...(told === undefined ? [] : [told])];
  const today = stated?.day ?? dayNumbers(message, known).at(-1);
  for (const clause of message.present) {
    const [part] = clause.find(pattern`this (morning|afternoon)`);
    for (const moment of [...clause.moments]) {
      const [name] = moment.value.days ?? [];
      if (today && part && moment.end === part.end) moment.value = { ...moment.value, days: [today] };
      if (typeof name !== "object" || !("fromToday" in name)) continue;
      if (today) moment.value = { ...moment.value, days: [today + name.fromToday] };
      // "Tomorrow (Saturday)" needs no calendar.
      else if (clause.moments.some((other) => other !== moment && other.value.days)) message.forget(clause, moment);
    }
  }
  if (!today || !scan.all(living).some(({ start }) => stated || scan.word(start) !== "now")) return;
  message.settleMoments();
  for (const clause of message.present) {
    if (!clause.moments.some(({ value }) => value.days ?? value.daily) && message.thingsIn(clause).length === 0)
      message.scope(clause, [today]);
    if (
      clause.has(phrases("redo|replan|re plan|rework|rejig|reshuffle|overslept|sort out|fix")) &&
      message.clauses.length > 1
    ) {
      message.use(clause);
      clause.wishes++;
    }
  }
  if (!stated || message.present.some((clause) => timeIsNow(message, clause))) return;
  message.use(
    stated.clause,
    stated.clause.moments.filter(({ value }) => value.days && !value.part),
  );
  message.scope(stated.clause, [today]);
  message.add(stated.clause, { kind: "now", day: today, time: "00:00" });
}

function timeIsNow(message: Message, clause: Clause): boolean {
  const { scan } = message;
  return (
    clause.has(pattern`(it's|it is|time is|already)`) !== undefined &&
    !clause.has(
      phrases(
        "booked|ticket|tickets|moved|closed|open|flight|train|meeting|leaves|lands|landing|land|arrive|arriving|departs|delayed|slot|starts|table",
      ),
    ) &&
    message
      .moments(clause)
      .some(
        ({ value, start, end }) =>
          value.at &&
          (scan.before(start, pattern`(it's|it is|time is|now) {now|already|nearly|almost|gone|just}`) ??
            scan.after(end, phrases("now|already")) ??
            scan.before(start, pattern`(it's|it is) … [,]`)),
      )
  );
}

/** "It's 14:00 on day 2 and we're at the Pantheon". */
export function readNow(message: Message): void {
  const clause = message.present.find((each) => timeIsNow(message, each));
  if (!clause) return;
  const sentence = message.present.filter(
    (other) =>
      other.sentence === clause.sentence || other.has(phrases("still|just left|just finished|running late|behind")),
  );
  const here = sentence.find((other) =>
    other.has(
      pattern`(we're|we are|i'm|i am|currently|now|still|just) {still|now|currently|only|just} (at|in|outside|near|by|left|finished|leaving|finishing|got to)`,
    ),
  );
  const [place] = here ? message.thingsIn(here, ...PLACES, "restaurant", "hotel") : [];
  const { at, days } = message.use(clause);
  const day =
    days ??
    sentence.flatMap((other) => (other.start < clause.start || other === here ? (message.use(other).days ?? []) : []));
  if (place) place.used = true;
  for (const other of sentence)
    if (other.has(phrases("running late|behind|overslept|replan|rest of the day|rest of today|what now")))
      other.wishes++;
  const words = {
    start: Math.min(clause.start, here?.start ?? clause.start),
    end: Math.max(clause.end, here?.end ?? 0),
  };
  // Those who have not yet set out have lived none of the day.
  const isAbed =
    message.scan.has(
      phrases("overslept|just woke|just woken|still in bed|haven't left|just leaving the hotel|slept in|slept through"),
    ) !== undefined;
  const today = day[0] ?? dayNumbers(message, [message.calendar.today])[0];
  if (at && isAbed && today !== undefined)
    message.add(words, { kind: "limit", when: { days: [today] }, start: settle(at, 8) });
  else if (at)
    message.add(words, { kind: "now", time: settle(at, 8), day: day[0], what: place && { name: place.name } });
}
