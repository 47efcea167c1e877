import { addDays } from "../../../../shared/trip/clock.ts";
import { datesOf } from "../../../../shared/trip/when.ts";
import type { Clause } from "../clauses/clause.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import { gap } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { whenOf } from "../when/resolve.ts";
import { datesOfTrip } from "./limits.ts";
import { RESTING_LEGS } from "./mobility.ts";

const BIB = "race number pickup";
const PICKUP_MINUTES = 90;
const SORE_LEGS = { max_stops: 3, max_walking_minutes: 50 };
const racing = phrases("marathon|half marathon|triathlon|ironman");
const bib = pattern`[collect|pick up|get|collecting|picking up] [my|our|his|her|the] (bib|bibs|race number|race pack|race packet|race kit|marathon expo|race expo|expo|packet) [pickup|pick up|collection]`;
const running = pattern`(running|run|runs|doing|racing|entered|in|place in|ballot for) [the|a|my|his|her|our] … (marathon|triathlon|ironman)`;

/** "Bib pickup on Friday". */
export function readBib(message: Message, clause: Clause): void {
  const [found] = message.scan.has(racing) ? message.scan.all(bib, undefined, clause) : [];
  if (!found) return;
  const moments = message
    .moments(clause)
    .filter(
      (moment) =>
        gap(moment, found) <= 6 &&
        (moment.start < found.start || !message.scan.before(moment.start, phrases("feet|legs|walking"))),
    );
  const { days, part, start, minutes = PICKUP_MINUTES } = whenOf(message.use(clause, moments), 9);
  const venue = message.thingsIn(clause, ...PLACES).find(({ start }) => message.scan.before(start, pattern`at [the]`));
  for (const thing of [...message.thingsIn(found), ...(venue ? [venue] : [])]) thing.used = true;
  message.scan.claim(found);
  message.add(clause, { kind: "commitment", title: BIB, when: { days, part, start, minutes } }, found);
}

/** A runner needs the number first, a quiet eve with an early bowl of pasta, and easy legs on the day after. */
export function spareRunner(message: Message): void {
  const { wishes, scan } = message;
  const commitments = wishes.filter((wish) => wish.kind === "commitment");
  const race = commitments.find(({ title }) => /marathon|triathlon|ironman/i.test(title));
  const [words] = scan.all(running, ({ start }) => !scan.before(start + 1, pattern`(watch|watching|cheer|cheering) …`));
  const dates = datesOfTrip(message);
  const [date] = race?.when.days ? datesOf(race.when, dates) : [];
  if (!words || !date) return;
  const [eve, before, after] = [-1, -2, 1].map((by) => dates.find((day) => day === addDays(date, by)));
  const isCapped = (day: string): boolean =>
    wishes.some(
      (wish) =>
        wish.kind === "limit" &&
        wish.max_stops !== undefined &&
        wish.when?.days &&
        datesOf(wish.when, dates).includes(day),
    );
  message.retract(
    (wish) =>
      wish.kind === "commitment" &&
      wish.nature === "free" &&
      !!wish.when.days &&
      datesOf(wish.when, dates).join() === date,
  );
  if (!isCapped(date)) message.add(words, { kind: "limit", max_stops: 0, when: { days: [date] } });
  if (after && !isCapped(after)) message.add(words, { kind: "limit", ...SORE_LEGS, when: { days: [after] } });
  if (!eve) return;
  if (!isCapped(eve)) message.add(words, { kind: "limit", ...RESTING_LEGS, when: { days: [eve] } });
  const pickup = commitments.find(({ title }) => title === BIB);
  const days = [before && before !== dates[0] ? before : eve];
  if (!pickup) message.add(words, { kind: "commitment", title: BIB, when: { days, minutes: PICKUP_MINUTES } });
  else pickup.when.days ??= days;
  const pasta = wishes
    .filter((wish) => wish.kind === "table")
    .find(({ cuisine }) => /pasta|carb|italian/i.test(cuisine ?? ""));
  const when = { days: [eve], start: pasta?.when?.start ?? "18:00" };
  if (pasta) Object.assign(pasta, { when, meal: "dinner", doubt: undefined });
  else message.add(words, { kind: "table", meal: "dinner", cuisine: "pasta", when });
  message.add(words, { kind: "limit", end: "20:30", when: { days: [eve] } });
}
