import { foldName } from "../../../../shared/gazetteer/names.ts";
import { addDays, daysBetween } from "../../../../shared/trip/clock.ts";
import type { Clause } from "../clauses/clause.ts";
import { onOrAfter } from "../dates/relative.ts";
import type { Dates } from "../dates/resolve.ts";
import { count } from "../grammar/numbers.ts";
import { lexicon, pattern, phrases } from "../grammar/rules.ts";
import { gap } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { knownAt } from "../places/known.ts";
import type { Mention } from "../places/mentions.ts";
import type { Stays } from "../trip/stays.ts";
import { citiesIn, staysOf } from "./cities.ts";
import { firstLength } from "./new-dates.ts";
import { dayNumbers, latestWishes, planDays } from "./planned.ts";

const elsewhere = phrases(
  "instead|new trip|another trip|different trip|start over|start again|forget|change of plan|change the destination|switch to|make it|rather|now plan|plan",
);
const sameElsewhere = pattern`same [thing|trip|plan|again|dates|idea] [,] (but|only|just|in|for) [in|to|for]`;
const outing = phrases(
  "day trip|daytrip|excursion|side trip|for the day|for a day|add|also|include|too|as well|fit in|squeeze in|visit|see",
);

const givenUp = phrases("out of|off|not|no|forget|forget about|drop|skip|scrap|ditch|cancel|don't want|don't fancy");

/** "I've gone off Venice. Milan instead": the one city of several whose days the newcomer takes. */
function cityGivenUp(message: Message, newcomer: Mention): string | undefined {
  const { scan } = message;
  const [city, other] = citiesIn(message, { start: 0, end: newcomer.start }).filter(({ start }) =>
    scan.before(start, givenUp),
  );
  const isInstead = scan.after(newcomer.end, phrases("instead")) && scan.word(newcomer.end + 1) !== "of";
  return isInstead && !other && staysOf(message).length > 1 ? city?.value : undefined;
}

/**
 * What a follow-up means by the cities that it names. One that is not on the route is a day out, a further stay, or
 * another trip altogether. Gives the route if it is stated anew.
 */
export function changeRoute(
  message: Message,
  stops: Mention[],
  { stays, used }: Stays,
  dated: boolean,
): Stays["stays"] {
  const { scan, earlier } = message;
  const days = earlier?.plan.days ?? [];
  if (days.length === 0) return stays;
  const onRoute = ({ name }: { name: string }): boolean =>
    days.some(({ city }) => foldName(name.split(",")[0] ?? "") === foldName(city));
  const others = stops.filter((stop) => !onRoute(stop));
  if (others.length === 0) {
    const route = [...new Set(days.map(({ city }) => city))];
    const [only] = stops;
    const end =
      only && stops.length === 1 && route.length > 1
        ? (scan.after(only.end, lexicon({ first: "first", last: "last" })) ??
          scan.before(
            only.start,
            lexicon({ first: "start in|start with|begin in", last: "end in|finish in|end with" }),
          ))
        : undefined;
    if (only && end) {
      const rest = route.filter((city) => foldName(city) !== foldName(only.name));
      const order = end.value === "first" ? [only.name, ...rest] : [...rest, only.name];
      return order.map((name) => ({ name, days: days.filter(({ city }) => foldName(city) === foldName(name)).length }));
    }
    const reordered =
      stops.length > 1 &&
      stops.length === new Set(days.map(({ city }) => city)).size &&
      scan.has(pattern`(first|then|before|order|start in|start with|end in)`) !== undefined;
    return reordered || stays.some((stay) => stay.days) ? stays : [];
  }
  if (others.length < stops.length && stays.every((stay) => stay.days)) return stays;
  for (const stop of others) {
    const clause = message.clauseAt(stop.start);
    // "Jo's joining" is not of Jos.
    if (!clause || /['’]s$/.test(scan.text(stop))) continue;
    const length = used.find((each) => gap(each, stop) <= 2 && each.value.length > 1);
    const onADay = message.moments(clause).some(({ value }) => value.days ?? value.anyDay);
    const bare = scan
      .words({ start: 0, end: scan.tokens.length })
      .every(
        (word, at) => (at >= stop.start && at < stop.end) || /^(please|then|now|ok|actually|next|\W+)$/.test(word),
      );
    const given = others.length === 1 && !length && !dated && !onADay ? cityGivenUp(message, stop) : undefined;
    if (given) return staysOf(message).map((stay) => (stay.name === given ? { ...stay, name: stop.name } : stay));
    if (length && clause.has(phrases("add|then|also|after|plus|at the end|tack on"))) {
      used.splice(used.indexOf(length), 1);
      message.add(clause, { kind: "days", add: Math.min(length.value.length, 60), city: stop.name });
    } else if (
      !onADay &&
      !clause.has(outing) &&
      (length ||
        dated ||
        bare ||
        scan.has(elsewhere) !== undefined ||
        scan.before(stop.start, sameElsewhere) !== undefined ||
        (stop.city && clause.has(phrases("trip|weekend|week"))))
    ) {
      // "Make it Madrid instead" keeps the dates and the party.
      if (length || dated || !scan.all(phrases("instead|make it|switch|change|rather|same|forget|actually")).length)
        message.rest.new_trip = true;
      else
        return [...new Set(days.map(({ city }) => city))].length > 1 && stops.some(onRoute)
          ? [...new Set(days.map(({ city }) => (stops.some(({ name }) => name === city) ? stop.name : city)))].map(
              (name) => ({ name }),
            )
          : others.map(({ name }) => ({ name }));
    } else message.things.push({ start: stop.start, end: stop.end, name: scan.text(stop), sort: "town" });
  }
  message.stops = message.stops.filter(onRoute);
  return [];
}

/** A follow-up that moves one end of the trip ("we now leave on the 6th") keeps the other where it is. */
export function changeDates({ scan, earlier }: Message, dates: Dates): Dates {
  if (!earlier?.plan.days.length) return dates;
  const { start_date, end_date } = earlier.plan.request;
  const nearEnd = dates.end_weekday && onOrAfter(addDays(end_date, -3), dates.end_weekday);
  const end = dates.end_date ?? (nearEnd && nearEnd < start_date ? addDays(nearEnd, 7) : nearEnd);
  if (end && !dates.start_date) return { ...dates, start_date, end_date: end, end_weekday: null };
  const arrives =
    scan.has(
      phrases(
        "same end|still leaving|still ending|same return|arrive|arriving|land|landing|get there|get in|fly in|flying in",
      ),
    ) !== undefined;
  const near = dates.start_date && dates.start_date <= end_date && daysBetween(dates.start_date, start_date) < 7;
  return arrives && near && !end ? { ...dates, end_date } : dates;
}

/** "The last two days in Florence": those days go to another city. One day alone is a day out. */
export function readCityDays(message: Message, clause: Clause): void {
  const { scan } = message;
  const days = dayNumbers(message, message.peek(clause).days ?? [0]);
  const route = planDays(message).map(({ city }) => city);
  const [place] = clause
    .find(phrases("in|to"))
    .flatMap(({ end }) => knownAt(scan, end) ?? [])
    .filter(({ city, start }) => city && scan.isFree(start));
  const atAnEnd = days[0] === 1 || days.at(-1) === route.length;
  const isRun =
    days.length > 1 && days.length < route.length && (days.at(-1) ?? 0) - (days[0] ?? 0) === days.length - 1;
  if (!place || !isRun || !atAnEnd || days.every((day) => route[day - 1] === place.name)) return;
  const stays: { name: string; days: number }[] = [];
  for (const [at, city] of route.entries()) {
    const [name, last] = [days.includes(at + 1) ? place.name : city, stays.at(-1)];
    if (last?.name === name) last.days++;
    else stays.push({ name, days: 1 });
  }
  message.add(clause, { kind: "trip", stays, in_order: true });
  // The rest of the message may name the cities again, and means no more by it.
  for (const other of message.present) {
    const cities = scan.words(other).flatMap((_, at) => knownAt(scan, other.start + at) ?? []);
    if (
      other !== clause &&
      (message.thingsIn(other).length > 0 || !cities.some(({ name }) => stays.some((stay) => stay.name === name)))
    )
      continue;
    scan.claim(other);
    other.answered = true;
  }
}

/** "Do it the other way round", of a trip through several cities. */
export function readCityOrder(message: Message, clause: Clause): void {
  const route = planDays(message).map(({ city }) => city);
  const cities = [...new Set(route)];
  const reverses =
    clause.has(
      phrases(
        "other way round|other way around|in reverse|backwards|reverse the order|reverse the route|reverse it|flip the order|opposite|reversed|other order",
      ),
    ) ?? clause.has(pattern`(swap|switch|flip|reverse) [the] [two|order of the] cities`);
  if (
    cities.length < 2 ||
    !reverses ||
    message.things.some(({ sort }) => sort === "sight") ||
    clause.moments.length > 0
  )
    return;
  const stays = cities.toReversed().map((name) => ({ name, days: route.filter((city) => city === name).length }));
  message.add(clause, { kind: "trip", stays, in_order: true });
  for (const other of message.present.filter(
    ({ sentence, moments }) => sentence === clause.sentence && moments.length === 0,
  )) {
    message.scan.claim(other);
    other.answered = true;
  }
}

/** "Back to just Rome": the other cities go, with their days unless the whole time is to be spent there. */
export function readOneCity(message: Message, clause: Clause): void {
  const { scan } = message;
  const route = planDays(message).map(({ city }) => city);
  const named = new Set(scan.words(clause).flatMap((_, at) => knownAt(scan, clause.start + at)?.name ?? []));
  const [city = ""] = named;
  // "Florence only", with no other word in its clause.
  const isBare = citiesIn(message, clause).some(
    (span) =>
      scan.words(clause).filter((word) => /^(?!please$)\w/.test(word)).length === span.end - span.start + 1 &&
      clause.has(phrases("only|just")) &&
      clause.previous?.sentence !== clause.sentence,
  );
  const sameDates = scan.has(phrases("same dates|same days|same length|keep the dates"));
  const isAll =
    (isBare ? sameDates : undefined) ??
    clause.has(phrases("whole time|whole trip|entire time|entire trip|all the days|the lot")) ??
    clause.has(pattern`all ${count} (days|nights)`);
  const isOnly =
    (clause.has(phrases("hotel|museum|museums|walk|taxi|taxis")) ? undefined : isAll) ??
    clause.has(pattern`(back to|stick to|stick with|only do|just do|make it) [just|only]`) ??
    clause.has(pattern`(just|only) … (after all|then)`) ??
    // After "no museums" the same words would say where that holds.
    (isBare && latestWishes(message).every(({ kind }) => kind === "trip" || kind === "days"));
  if (
    new Set(route).size < 2 ||
    named.size !== 1 ||
    !route.includes(city) ||
    !isOnly ||
    clause.moments.some(({ value }) => !value.daily) ||
    message.thingsIn(clause).length > 0
  )
    return;
  const own = firstLength(message) ?? route.filter((each) => each === city).length;
  const figure = clause.has(count)?.value;
  if (figure && !isAll && !clause.has(phrases("just|only"))) return;
  for (const each of message.present.filter(
    (other) =>
      (other.start <= clause.start || (sameDates && other.holds(sameDates) && other.end - other.start <= 4)) &&
      message.thingsIn(other).length === 0,
  )) {
    scan.claim(each);
    each.answered = true;
  }
  const days = isAll ? route.length : figure ? figure + Number(Boolean(clause.has(phrases("nights")))) : own;
  message.add(clause, { kind: "trip", stays: [{ name: city, days }] });
}
