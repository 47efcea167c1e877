import { addDays, datesFrom, daysBetween } from "../../../../shared/trip/clock.ts";
import { type DayRef, datesOf } from "../../../../shared/trip/when.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { appointment } from "../lexicon/occasions.ts";
import { FUNCTION_WORDS } from "../lexicon/ordinary-words.ts";
import type { Message } from "../message.ts";
import { knownAt } from "../places/known.ts";
import { hasClock } from "../when/moments.ts";
import { dayNumbers, planDays } from "./planned.ts";

export const dropping = phrases(
  "drop|remove|cut|delete|cancel|scrap|lose|skip|get rid of|take out|ditch|forget|knock off",
);

export function cityIn({ scan, start, end }: Clause): { name: string; start: number; end: number } | undefined {
  for (let at = start; at < end; at++) {
    const place = knownAt(scan, at);
    if (
      place?.city &&
      (scan.before(at, either<unknown>(dropping, phrases("in|to|from|for|add|of|give"))) || at === start)
    )
      return place;
  }
  return undefined;
}

const arriving = phrases(
  "arrive|arriving|get there|get in|getting in|getting there|fly in|flying in|land|landing|come|coming|be there|start the trip|trip starts|we start|we begin|it starts",
);
const departing = phrases(
  "finish|end|ends|finishes|be done|be finished|be back|flight home|return flight|flight back|leave|leaving|come home|coming home|come back|coming back|return|returning|go back|go home|going home|head home|heading home|fly home|flying home|fly back|flying back|fly out|head back|be home|be back home|end the trip|trip ends|depart|departing",
);
const staying = either<unknown>(
  pattern`(stay|staying|extend|extending|stay on|here) … (until|through|to|into)`,
  phrases("through"),
);
const lost = either<unknown>(
  pattern`(can't|cannot|won't|no longer) [be able to] (do|make|stay|stay for|stay on|be there|manage)`,
  pattern`(is|are) (off|out|gone|canceled)`,
  phrases("has to go|can go|must go|will have to go"),
);

/** "We now arrive on Thursday", "we can stay till Sunday", "we can't do Saturday": one end moves, and the other stays. */
export function readEnds(message: Message, clause: Clause, [day, other]: DayRef[]): boolean {
  const { start_date, days: length } = message.earlier?.plan.request ?? { start_date: "", days: 0 };
  if (day === undefined || other !== undefined || message.thingsIn(clause).length > 0 || cityIn(clause)) return false;
  if (
    clause.has(
      either<unknown>(
        appointment,
        phrases(
          "hotel|leave it|leave that|free|blank|empty|alone|open|clear|as is|as it is|early|late|earlier|later|friend|friends|sister|brother|she|he|they",
        ),
      ),
    )
  )
    return false;
  const timed = clause.moments.some(({ value }) => hasClock(value) || value.part);
  // "Finish by 6 on Friday" ends a day, and not the trip.
  const isOfDay =
    timed &&
    clause.has(phrases("finish|end|ends|finishes|done|finished|be back")) &&
    !clause.has(pattern`(have|need) to be back on`);
  if (isOfDay || clause.has(pattern`(finish|end|ends) … (with|at|in)`)) return false;
  const leaves = clause.has(staying) ?? clause.has(departing);
  const arrives = message.scan.all(arriving, ({ start }) => start !== leaves?.start, clause)[0];
  const isNews =
    message.scan.has(phrases("in fact|muddled|mixed up|got it wrong|my mistake|wrong day")) ??
    clause.has(
      either<unknown>(
        staying,
        phrases(
          "leaving|arriving|flying|landing|we leave|we arrive|we land|we fly|now|instead|rather than|it's|home|actually|have to|need to|only|after all|turns out|won't|can't|not until|changed|moved|must|got to|gotta|has to|will|we'll",
        ),
      ),
    );
  // A weekday means the one nearest to the end that moves.
  const near = datesFrom(addDays(start_date, leaves ? Math.max(0, length - 4) : -3), 7);
  const date =
    typeof day === "number"
      ? addDays(start_date, day > 0 ? day - 1 : length + day)
      : /^\d/.test(day)
        ? day
        : datesOf({ days: [day] }, near)[0];
  const at = date ? daysBetween(start_date, date) : 0;
  const first = Array.from({ length: Math.max(0, Math.min(at, 30)) }, (_, index) => index + 1);
  if (arrives && !leaves && isNews && date && (at >= length || at < -3)) {
    message.scan.claim(clause);
    clause.answered = true;
    message.add(clause, { kind: "trip", start_date: date, days: length });
    return true;
  }
  let change: Omit<WishOf<"days">, "kind"> | undefined;
  if (clause.has(lost) && !arrives && !timed && (at === 0 || at === length - 1) && clause.end - clause.start < 9)
    change = { drop: [day] };
  else if (!isNews || Boolean(arrives) === Boolean(leaves) || at < -7 || at > length + 14) return false;
  else if (arrives && at !== 0 && at < length) change = at > 0 ? { drop: first } : { add: -at, at_start: true };
  else if (leaves && at >= 0 && at !== length - 1)
    change =
      // A tour that would lose most of its last city shares the loss.
      at >= length || planDays(message)[Math.max(0, at - 1)]?.city !== planDays(message).at(-1)?.city
        ? { add: at + 1 - length }
        : { drop: Array.from({ length: length - 1 - at }, (_, index) => at + 2 + index) };
  if (!change) return false;
  // Its hour is still the journey's.
  for (const moment of [...clause.moments]) if (moment.value.days) message.forget(clause, moment);
  if (!timed) message.scan.claim(clause);
  clause.answered = !timed;
  message.add(clause, { kind: "days", ...change });
  return true;
}

const nextWeek = pattern`(the|a) (following|next) (week|weekend)`;

/** "Saturday to Monday instead", "just the Saturday and Sunday", "the following weekend". */
export function readNewSpan(message: Message, clause: Clause, days: DayRef[]): boolean {
  const { start_date, days: length } = message.earlier?.plan.request ?? { start_date: "", days: 0 };
  const by =
    (clause.has(nextWeek) ?? clause.has(pattern`the (week|weekend) after`))
      ? 7
      : clause.has(pattern`the (week|weekend) before`)
        ? -7
        : 0;
  const around = datesFrom(addDays(start_date, -2), Math.max(7, length + 4));
  const dates = days.flatMap((day) =>
    typeof day === "string" && !/^\d/.test(day) ? datesOf({ days: [day] }, around).slice(0, 1) : [],
  );
  const [first = "", last = ""] = [dates[0], dates.at(-1)];
  const isRun = dates.length > 1 && dates.length === days.length && daysBetween(first, last) === dates.length - 1;
  const restates = clause.has(
    phrases("instead|just|only|make it|cut it|so it's|it'll be|will be|has to be|have to be|now|trip"),
  );
  const words = message.scan
    .words(clause)
    .filter((_, at) => !clause.moments.some(({ start, end }) => start <= clause.start + at && clause.start + at < end));
  const isBare = words.every(
    (word) =>
      FUNCTION_WORDS.has(word) ||
      /^(the|make|cut|now|actually|itll|come|move|shift|push|whole|thing|same|following|bump|postpone|switch|change|long|weekend|\W)$/.test(
        word,
      ),
  );
  if (
    !isBare ||
    clause.moments.some(({ value }) => value.part ?? hasClock(value)) ||
    !(by !== 0 || (isRun && restates))
  )
    return false;
  const [from, to] = [daysBetween(start_date, first || start_date), daysBetween(start_date, last || start_date)];
  const outside = Array.from({ length }, (_, at) => at + 1).filter((day) => day <= from || day > to + 1);
  if (by === 0 && from >= 0 && to < length && outside.length === 0) return false;
  message.scan.claim(clause);
  clause.answered = true;
  if (by !== 0) message.add(clause, { kind: "trip", start_date: addDays(start_date, by), days: length });
  else if (from >= 0 && to < length) message.add(clause, { kind: "days", drop: outside });
  else message.add(clause, { kind: "trip", start_date: first, days: dates.length });
  return true;
}

const adding = pattern`(add|adding|tack on|tag on|tack|include|throw in|need a|want a|have a|get a|stay a|plus|gained|extend to|extend through|also have|now have) [on] [a|the]`;

/** "Tack on Sunday", "add a fourth day": a day just outside the trip. It stays the day of whatever else is said. */
export function readDayNamedAnew(message: Message, clause: Clause): boolean {
  const { start_date, days: length } = message.earlier?.plan.request ?? { start_date: "", days: 0 };
  for (const moment of message.moments(clause)) {
    const isAdded =
      message.scan.before(moment.start, adding) ??
      message.scan.after(moment.end, pattern`(off|free) (too|as well|now|after all)`) ??
      (message.scan.after(moment.end, phrases("off")) && clause.has(phrases("got|gave|given|have|took|booked|get"))) ??
      (/^(too|as|also)$/.test(message.scan.word(moment.end)) && clause.has(phrases("stay|have|do|there|here|got")));
    if (!isAdded) continue;
    const joined = message.moments(clause).filter(({ start }) => start >= moment.start);
    const day = joined.flatMap((each) => message.timing(each).days ?? []).at(-1);
    if (day === undefined || dayNumbers(message, [day]).length > 0) continue;
    const around = datesFrom(addDays(start_date, -2), length + 5);
    const date = typeof day === "number" ? addDays(start_date, day - 1) : datesOf({ days: [day] }, around).at(-1);
    const at = date ? daysBetween(start_date, date) : 0;
    if (!date || at > length + 7) continue;
    const add = at < 0 ? -at : at + 1 - length;
    // "We must visit our Porto office. Add the 13th and 14th there."
    const town =
      add > 1 && clause.has(phrases("there|in"))
        ? message.scan.tokens
            .flatMap((_, token) => knownAt(message.scan, token) ?? [])
            .find(
              ({ city, name, start }) =>
                city &&
                isCapitalised(message.scan.tokens[start]) &&
                !planDays(message).some((each) => each.city === name),
            )
        : undefined;
    const told = town && message.clauseAt(town.start);
    if (told) message.scan.claim(told);
    if (told) told.answered = true;
    message.add(clause, { kind: "days", add, city: town?.name, at_start: at < 0 || undefined });
    for (const each of joined) message.forget(clause, each);
    // "And spend that day there".
    for (const later of message.present.flatMap(({ moments }) => moments))
      if (later.value.days?.some((name) => typeof name === "object" && "after" in name && name.after === 0))
        later.value = { ...later.value, days: [at < 0 ? 1 : -1] };
    for (const other of message.present)
      if (Math.abs(other.sentence - clause.sentence) <= 1 && !other.moments.some(({ value }) => value.days))
        message.scope(other, [date]);
    return true;
  }
  return false;
}
