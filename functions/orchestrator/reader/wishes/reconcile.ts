import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import { appointment } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { settleEnds } from "../trip/implied-ends.ts";
import { recountParty } from "../trip/recount.ts";
import { settleBedAndBudget } from "./bed-and-budget.ts";
import { DINNER_AND_WAY_HOME, HABITS } from "./table-words.ts";

// What one wish of a request means for another.

const OFFICE_HOURS = { start: "09:00", end: "17:00" };
const MOST_AT_DAWN = 3;

/** "A conference from Tuesday to Thursday, busy 9 to 5 each day" leaves the days after it free. */
function confineDuties(message: Message): void {
  const { start, end } = message.calendar;
  const [duty] = message.present.flatMap((clause) => {
    const word = clause.has(appointment);
    const days = clause.moments.flatMap((moment) => message.timing(moment).days ?? []);
    const isWhole = days[0] === start && days.at(-1) === end;
    return word && days.length > 1 && !isWhole ? [{ title: message.scan.text(word), days, clause }] : [];
  });
  if (
    duty &&
    duty.clause.wishes === duty.clause.facts &&
    /^(conference|congress|meetings|summit|trade fair|trade show)$/i.test(duty.title) &&
    !message.wishes.some(({ kind }) => kind === "commitment")
  )
    message.add(duty.clause, { kind: "commitment", title: duty.title, when: { days: duty.days, ...OFFICE_HOURS } });
  for (const wish of message.wishes)
    if (duty && wish.kind === "commitment" && !wish.nature && wish.when.daily && (wish.when.start ?? "") < "11:00") {
      wish.when = { ...wish.when, daily: undefined, days: duty.days };
      if (/^(busy|tied up|occupied|sessions)$/i.test(wish.title)) wish.title = duty.title;
    }
}

/** An early dinner is over by bedtime, and an easy morning before a nap is a slow one and no late one. */
function fitSmallChildren(message: Message): void {
  const { wishes } = message;
  const [bedtime] = wishes.flatMap((wish) => (wish.kind === "limit" && !wish.when?.days && wish.end) || []);
  const naps = wishes.some((wish) => wish.kind === "commitment" && wish.title === "nap");
  for (const wish of wishes) {
    const isVague = !/\d/.test(wish.said ?? "");
    if (bedtime && bedtime >= "19:00" && isVague && wish.kind === "table" && wish.when?.start === HABITS.dinner.early)
      wish.when.start = clockOf(Math.min(minutesOf(wish.when.start), minutesOf(bedtime) - DINNER_AND_WAY_HOME));
    if (naps && wish.kind === "limit" && wish.start && /(easy|slow|relaxed) mornings/i.test(wish.said ?? "") && isVague)
      Object.assign(wish, { start: undefined, pace: "relaxed" });
  }
}

/** Whoever gets up to beat the crowds does so for the sights that they named. */
function beatCrowds({ scan, wishes, things }: Message): void {
  const rises = wishes.some((wish) => wish.kind === "limit" && !wish.when?.days && (wish.start ?? "24") <= "08:00");
  if (!rises || scan.has(phrases("crowds|empty|the light|dawn starts|out at dawn")) === undefined) return;
  const named = wishes
    .filter((wish) => wish.kind === "visit")
    .filter(
      ({ when, what }) =>
        !when && /^\p{Lu}/u.test(what.name) && things.some(({ sort, name }) => sort === "sight" && name === what.name),
    );
  for (const visit of named.slice(0, MOST_AT_DAWN)) visit.when = { part: "first_thing" };
}

/** "Lisbon or Madrid? Pick one" is a trip to one city. */
function pickOneCity({ scan, stops, wishes, rest }: Message): void {
  const route = wishes.filter((wish) => wish.kind === "trip").find(({ stays }) => stays?.length === 2);
  const [one, other] = stops;
  if (!route?.stays || !one || !other || scan.word(one.end) !== "or") return;
  if (scan.take(pattern`(pick|choose) one [and plan it] [for us|for me]`).length === 0) return;
  Object.assign(route, { stays: route.stays.slice(0, 1), in_order: undefined });
  rest.notes.push(`Of the two, ${one.name} was planned. Ask for ${other.name} instead to compare them.`);
}

export function reconcile(message: Message): void {
  for (const step of [
    confineDuties,
    pickOneCity,
    settleEnds,
    recountParty,
    settleBedAndBudget,
    fitSmallChildren,
    beatCrowds,
  ])
    step(message);
}
