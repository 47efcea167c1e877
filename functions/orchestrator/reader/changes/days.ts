import { addDays } from "../../../../shared/trip/clock.ts";
import type { DayRef } from "../../../../shared/trip/when.ts";
import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, only, pattern, phrases, type Rule } from "../grammar/rules.ts";
import { overlap } from "../grammar/scan.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { TO_DO } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { cityIn, dropping, readDayNamedAnew, readEnds, readNewSpan } from "./trip-ends.ts";

const number = either(count, meaning(lexicon({ 1: "a|an|another|one more", 2: "a couple of|a couple" }), Number));
const length = meaning(
  notBefore(
    pattern`${number} [more|extra|additional|full] ${lexicon({ 1: "day|days|night|nights", 7: "week|weeks", 14: "fortnight" })}`,
    either<unknown>(
      phrases("trip|trips|out|tour|market|off"),
      notBefore(phrases("at the"), phrases("end|start|beginning|front")),
    ),
  ),
  ([times, days]) => times * Number(days),
);
const less = (rule: Rule<[number]>): Rule<number> => meaning(rule, ([days]) => -days);
const lengthChange: Rule<number> = either(
  only(pattern`(add|+|tack on|adding) [on|in] ${length}`),
  only(pattern`(extend|lengthen|extended|extending) … [by] ${length}`),
  only(pattern`${length} (more|longer|extra)`),
  only(pattern`${number} (more|extra|additional) (day|days|night|nights)`),
  meaning(notBefore(pattern`another (day|night)`, phrases("trip|instead")), () => 1),
  less(pattern`(remove|drop|cut|lose|take off|take away|knock off|shave|take) ${length}`),
  less(pattern`(-|minus) ${length}`),
  less(pattern`(shorten|cut|reduce|trim) … by ${length}`),
  less(pattern`${length} (less|fewer|shorter)`),
  less(pattern`${number} (less|fewer) (day|days|night|nights)`),
);
const moved = pattern`${length} ${lexicon({ early: "early|earlier|sooner", late: "later|late" })}`;
const shiftsTrip = either(
  meaning(
    pattern`(slipped|slid|slips|moved|moves|shifted|shifts|postponed|delayed|pushed|bumped|put off|put back) [back|out|on] [by] ${length}`,
    ([days]) => days,
  ),
  less(pattern`(brought|pulled|moved) (forward|up|in) [by] ${length}`),
  meaning(
    pattern`(push|move|shift|postpone|delay|put|go|goes) … (back|later|forward) [by] ${length}`,
    ([days]) => days,
  ),
  meaning(pattern`(postpone|delay|shift|push|move) … by ${length}`, ([days]) => days),
  less(pattern`bring … forward [by] ${length}`),
  less(pattern`(prepone|advance) … by ${length}`),
);
const toEitherEnd = lexicon({
  1: "first|to the start|to the beginning|to the front",
  "-1": "last|to the end|at the end",
});

/** Swapping, dropping and adding whole days, and moving the trip. Read before its days are taken for dates. */
export function readWholeDays(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  if (!earlier) return;
  const plain = message.thingsIn(clause, ...TO_DO, "restaurant").length === 0 && !clause.has(mealWord);
  const named = clause.moments.filter(
    ({ value, start }) =>
      value.days && !value.part && !scan.before(start, pattern`(rather than|instead of|not) [the|on]`),
  );
  const days = named.flatMap((moment) => message.timing(moment).days ?? []);
  const city = cityIn(clause);
  const done = (): void => {
    message.use(clause);
    if (city) scan.claim(city);
  };
  const swaps =
    clause.has(
      phrases(
        "move everything|move all|swap|switch|flip|exchange|trade|swapped|reverse|other way round|other way around",
      ),
    ) ??
    (clause.has(phrases("with")) && scan.before(named[0]?.start ?? 0, pattern`change [the]`));
  const [second] = swaps && days.length === 1 ? clause.find(only(pattern`(and|with|for) ${count}`)) : [];
  if (plain && swaps && days.length + Number(Boolean(second)) === 2) {
    done();
    if (second) scan.claim(second);
    message.add(clause, { kind: "days", swap: second ? [...days, second.value] : days });
    return;
  }
  const [one, other] = days;
  // "Saturday's plan on Thursday, and Thursday's on Saturday".
  const all = message.sentenceOf(clause);
  const both = (): DayRef[] =>
    all.flatMap(({ moments }) => moments).flatMap((moment) => message.timing(moment).days ?? []);
  if (plain && one && other && message.things.length === 0 && String(both()) === String([one, other, other, one])) {
    for (const each of all) scan.claim(each);
    for (const each of all) each.answered = true;
    message.add({ start: clause.start, end: all.at(-1)?.end ?? clause.end }, { kind: "days", swap: [one, other] });
    return;
  }
  const reorders =
    plain &&
    !clause.has(phrases("same|too|as well|lighter|start|finish|and|or|rain|free")) &&
    named.length === clause.moments.length;
  const toEnd = clause.has(toEitherEnd);
  const takesOver =
    clause.has(
      phrases(
        "plan|plans|stuff|itinerary|schedule|things|programme|program|activities|everything|lineup|what you've got|what you have|what we have|what's planned|what's on",
      ),
    ) ?? scan.before(named[0]?.start ?? 0, phrases("move|do|put|shift"));
  const target =
    days.length === 2 && named.length === 2
      ? other
      : days.length === 1 && toEnd && !named.some((moment) => overlap(moment, toEnd))
        ? Number(toEnd.value)
        : undefined;
  if (
    reorders &&
    takesOver &&
    one !== undefined &&
    target !== undefined &&
    clause.has(phrases("move|do|put|shift|have|instead")) &&
    !clause.has(phrases("something|some|one|stop|a"))
  ) {
    done();
    scan.claim(clause);
    message.add(clause, { kind: "days", swap: [one, target] });
    return;
  }
  if (
    readDayNamedAnew(message, clause) ||
    (plain && readNewSpan(message, clause, days)) ||
    (plain && readEnds(message, clause, days))
  )
    return;
  const [shift] = plain ? clause.find(moved) : [];
  const [pushed] =
    plain &&
    clause.has(phrases("trip|everything|whole|dates|it all|it|holiday|vacation|flights|slipped|postponed|delayed"))
      ? clause.take(shiftsTrip)
      : [];
  if (shift || pushed) {
    const [by, way] = shift?.value ?? [pushed?.value ?? 0, "late"];
    const arrives =
      (clause.has(phrases("arrive|arriving|come|coming|get there|get in|getting in|fly in|flying in|land")) ??
        // Whoever has gained a day flies out to the city, and not out of it.
        (clause.has(phrases("fly out|go out|head out")) && scan.has(phrases("as well|extra|good news|cheaper")))) &&
      !clause.has(pattern`(come|coming) (home|back)`);
    const leaves = clause.has(phrases("leave|leaving|home|back|end|finish|fly out|return"));
    scan.claim(clause);
    if (pushed || (!arrives && !leaves))
      message.add(clause, {
        kind: "trip",
        start_date: addDays(earlier.plan.request.start_date, way === "late" ? by : -by),
        days: earlier.plan.request.days,
      });
    else if (arrives && way === "late")
      message.add(clause, { kind: "days", drop: Array.from({ length: Math.min(by, 30) }, (_, at) => at + 1) });
    else
      message.add(clause, {
        kind: "days",
        add: Math.min(by, 60) * (arrives || way === "late" ? 1 : -1),
        at_start: arrives ? true : undefined,
      });
    return;
  }
  const [change] = clause.find(
    lengthChange,
    ({ start, end, value }) =>
      Math.abs(value) <= 60 &&
      (scan.word(start) !== "-" || (start === clause.start && !scan.isSpaced(start + 1))) &&
      !(scan.word(start) === "another" && scan.before(start, phrases("to|on|for"))) &&
      ((/^\+|^add/.test(scan.word(start)) && scan.word(end) === "for") ||
        !message.things.some((thing) => thing.start - end <= 2 && thing.start >= end)),
  );
  if (change && !(scan.word(change.start) === "another" && !plain)) {
    scan.claim(change);
    done();
    const at_start = clause.has(
      phrases("at the start|at the beginning|to the start|to the beginning|before|at the front"),
    )
      ? true
      : undefined;
    // "Take a day from Rome and give it to Florence".
    const giving = phrases("give|add it|put it|spend it|one more in|an extra in");
    const receiver =
      message.present.find((next) => next.previous === clause && next.has(giving)) ??
      (clause.has(giving) && change.value < 0 ? clause : undefined);
    const to = receiver && cityIn(receiver);
    message.add(clause, { kind: "days", add: change.value, city: city?.name, at_start });
    if (receiver && to && change.value < 0) {
      scan.claim(receiver);
      message.add(receiver, { kind: "days", add: -change.value, city: to.name });
    } else readWholeDays(message, clause);
    return;
  }
  const verb = clause.has(dropping);
  const [first] = named;
  if (
    plain &&
    verb &&
    first &&
    !clause.moments.some(({ value }) => value.part ?? hasClock(value)) &&
    first.start - verb.end <= 1 &&
    first.start >= verb.end &&
    scan.word(first.start) !== "on" &&
    !scan.after(first.end, phrases("to|down|back|short|in half|by|a bit|a little")) &&
    clause.end - (named.at(-1)?.end ?? 0) <= 3 &&
    !/s$/.test(scan.word(first.end - 1).replace("days", ""))
  ) {
    done();
    message.add(clause, { kind: "days", drop: days });
  } else if (verb && city?.start === verb.end && earlier.plan.days.some((day) => day.city === city.name)) {
    done();
    message.add(clause, { kind: "days", city: city.name });
  }
}
