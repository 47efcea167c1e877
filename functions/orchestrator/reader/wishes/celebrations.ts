import type { DayRef } from "../../../../shared/trip/when.ts";
import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { isTripsOwn } from "../when/moments.ts";

const proposing = phrases("propose|proposing|proposal|pop the question");
const valentines = phrases("valentine's|valentine");
const occasion = either<unknown>(
  proposing,
  valentines,
  phrases(
    "we're getting married|golden wedding|silver wedding|ruby wedding|diamond wedding|anniversary|birthday|the big day|the day itself|the actual day",
  ),
  pattern`(turn|turns|turning) ${count}`,
);
const OLD_ENOUGH_TO_DINE = 13;

function dayOf(message: Message, clause: Clause): DayRef | undefined {
  const { start, end } = message.calendar;
  const feast = `${start?.slice(0, 4)}-02-14`;
  if (clause.has(valentines)) return start && end && start <= feast && feast <= end ? feast : undefined;
  const word = clause.has(occasion);
  const dusk =
    clause.has(proposing) &&
    message.present.find(({ moments }) => moments.some(({ value }) => value.part === "sunset"));
  const evening =
    dusk && !clause.moments.some(({ value }) => value.days)
      ? dusk.moments.flatMap((moment) => message.timing(moment).days ?? [])
      : [];
  if (evening.length === 1) return evening[0];
  const named = clause.moments.filter(
    (moment) =>
      word &&
      moment.value.days?.length === 1 &&
      !isTripsOwn(moment.value) &&
      (message.scan.before(moment.start + 1, pattern`(on|is|is on|falls on|being) …`) ??
        message.scan.after(moment.end, phrases("is"))) &&
      !message.scan.before(moment.start, phrases("from|starting|arrive|arriving|leave|leaving|to|until")),
  );
  return named.flatMap((moment) => message.timing(moment).days ?? [])[0];
}

/** The day of an anniversary, a birthday or a proposal gets the trip's fine dinner, and a proposal a sunset too. */
export function readCelebration(message: Message): void {
  const [found] = message.present.flatMap((clause) => {
    const day = clause.has(occasion) && dayOf(message, clause);
    return day ? [{ clause, days: [day] }] : [];
  });
  if (!found) return;
  const { clause, days } = found;
  const { wishes } = message;
  const isHeld = message.wishesOf(clause).some(({ kind }) => kind === "commitment");
  const tables = wishes
    .filter((wish) => wish.kind === "table")
    .filter(({ level, what }) => level === "special" || what);
  const [dinner] = tables.filter(({ when, what }) => !when?.days && !when?.daily && !what);
  const hasSmallChildren = wishes.some(
    (wish) => wish.kind === "trip" && wish.children && (wish.ages ?? [0]).some((age) => age < OLD_ENOUGH_TO_DINE),
  );
  const isThrifty = wishes.some((wish) => wish.kind === "money" && (wish.amount || wish.level === "budget"));
  message.use(clause);
  if (dinner) {
    dinner.when = { ...dinner.when, days };
    clause.wishes++;
  } else if (tables.length === 0 && !isHeld && !hasSmallChildren && !isThrifty)
    message.add(clause, { kind: "table", meal: "dinner", level: "special", when: { days } });
  if (clause.has(proposing) && !wishes.some((wish) => wish.kind === "visit" && wish.when?.part === "sunset"))
    message.add(clause, { kind: "visit", what: { name: "sunset" }, when: { days, part: "sunset" } });
}
