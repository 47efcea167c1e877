import { foldName } from "../../../../shared/gazetteer/names.ts";
import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases, type Rule } from "../grammar/rules.ts";
import type { Found } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { knownAt } from "../places/known.ts";
import { planDays } from "./planned.ts";
import { reshared, type Stay } from "./shares.ts";

// Changes to a trip through several cities: their order, their shares of the days, and what holds in one of them.

export function staysOf(message: Message): Stay[] {
  const route = planDays(message).map(({ city }) => city);
  return [...new Set(route)].map((name) => ({ name, days: route.filter((city) => city === name).length }));
}

const cityNames = new WeakMap<Message, Rule<string>>();

/** The route's cities where the words name them, outside the name of any sight. */
export function citiesIn(message: Message, span: { start: number; end: number }): Found<string>[] {
  const names =
    cityNames.get(message) ??
    lexicon<string>(
      Object.fromEntries(staysOf(message).map(({ name }) => [name, `${foldName(name)}|${foldName(name)}s`])),
    );
  cityNames.set(message, names);
  return message.scan.all(
    names,
    ({ start }) => !message.things.some((thing) => thing.sort === "sight" && thing.start <= start && start < thing.end),
    span,
  );
}

/** "Our first night in Porto", "no museums in Porto": a city stands for its days. */
export function resolveCityDays(message: Message, clause: Clause): void {
  const { scan } = message;
  const [city, other] = citiesIn(message, clause);
  if (staysOf(message).length < 2 || !city || other || scan.word(city.start - 1) !== "in") return;
  const days = planDays(message).flatMap((day, at) => (day.city === city.value ? at + 1 : []));
  const moment = clause.moments.find(({ end }) => end === city.start - 1);
  const [nth] = moment?.value.days ?? [];
  const day =
    typeof nth === "number" && moment?.value.days?.length === 1 && scan.word(moment.end - 2) !== "day"
      ? days.at(nth > 0 ? nth - 1 : nth)
      : undefined;
  const isOfStay = phrases(
    "day|days|night|nights|hotel|stay|staying|room|start|begin|end|finish|arrive|land|time|longer|week|back to|stick to|whole",
  );
  if (moment && day) moment.value = { ...moment.value, days: [day] };
  else if (!clause.moments.some(({ value }) => value.days) && !clause.has(isOfStay)) message.scope(clause, days);
  else return;
  scan.claim({ start: city.start - 1, end: city.end });
}

const lengthWord = lexicon({ days: "day|days", nights: "night|nights" });

/** "2 days Lisbon, 3 Porto". */
function stated(message: Message, stays: Stay[], cities: Found<string>[]): Stay[] | undefined {
  const { scan } = message;
  const inNights = scan.all(lengthWord).some(({ value }) => value === "nights");
  const before = cities.flatMap((city) => {
    const found = scan.before(city.start, pattern`${count} [day|days|night|nights] [in|for]`);
    return found && scan.word(found.start - 1) !== "day" ? { name: city.value, days: found.value[0] } : [];
  });
  const after = cities.flatMap((city) => {
    const found = scan.after(city.end, pattern`[:|for|=] ${count}`);
    return found ? { name: city.value, days: found.value[0] } : [];
  });
  const all = [before, after].find(
    (each) => each.length === stays.length && new Set(each.map(({ name }) => name)).size === stays.length,
  );
  if (!all || all.some(({ days }) => days < 1 || days > 30)) return undefined;
  const ordered =
    scan.has(phrases("then|first")) !== undefined
      ? all
      : stays.flatMap(({ name }) => all.filter((each) => each.name === name));
  return ordered.map((stay, at) => ({ ...stay, days: stay.days + Number(inNights && at === all.length - 1) }));
}

/** "Give Porto a day from Lisbon", "go to Porto a day earlier". */
function shifted(message: Message, stays: Stay[], cities: Found<string>[]): Stay[] | undefined {
  const { scan } = message;
  const [moves] = scan.all(pattern`(a|one|1) (day|night) ${lexicon({ early: "earlier|early|sooner", late: "later" })}`);
  const [first] = cities;
  const at = stays.findIndex(({ name }) => name === first?.value);
  const goesTo = first && scan.word(first.start - 1) === "to";
  let [gains, loses]: (Stay | undefined)[] = [];
  if (moves && cities.length === 1 && (goesTo || scan.before(first?.start ?? 0, phrases("leave")))) {
    const pair = goesTo ? [stays[at], stays[at - 1]] : [stays[at + 1], stays[at]];
    [gains, loses] = moves.value[0] === "early" ? pair : pair.toReversed();
  } else {
    const giver = cities.find(({ start }) => scan.before(start, phrases("from|off|than|out of")));
    const taker = cities.find(({ value }) => value !== giver?.value);
    const isOfDays =
      scan.has(pattern`(a|one|1|extra|more) (day|night|time)`) !== undefined ||
      (taker && scan.word(taker.start - 1) === "more");
    if (isOfDays && scan.has(phrases("train|flight|drive|bus|trip")) === undefined)
      [gains, loses] = [taker, giver].map((city) => stays.find(({ name }) => name === city?.value));
  }
  if (!gains || !loses || loses.days < 2) return undefined;
  return stays.map((stay) => ({ ...stay, days: stay.days + Number(stay === gains) - Number(stay === loses) }));
}

/** "Start in Porto", "swap Porto for Madrid". */
function rerouted({ scan }: Message, stays: Stay[], cities: Found<string>[]): Stay[] | undefined {
  const [city, other] = cities;
  const own = stays.find(({ name }) => name === city?.value);
  const end = pattern`${lexicon({ "-1": "start|starting|begin|beginning", 1: "end|ending|finish|finishing" })} [up|off|the trip] (in|with)`;
  const rank = ({ name }: Stay): number =>
    Number(cities.flatMap(({ value, start }) => (value === name && scan.before(start, end)?.value) || [])[0] ?? 0);
  if (stays.some(rank) && cities.length <= 2) return stays.toSorted((a, b) => rank(a) - rank(b));
  if (!city || !own || other) return undefined;
  const newcomer =
    scan.before(city.start, phrases("swap|replace|switch|change|trade")) && /^(for|with|to)$/.test(scan.word(city.end))
      ? knownAt(scan, city.end + 1)
      : scan.before(city.start, phrases("instead of|rather than")) && knownAt(scan, city.start - 3);
  return newcomer?.city ? stays.map((stay) => (stay === own ? { ...stay, name: newcomer.name } : stay)) : undefined;
}

export function readCities(message: Message): void {
  const { scan } = message;
  const stays = staysOf(message);
  const clauses = message.present.filter(
    (clause) => citiesIn(message, clause).length > 0 && message.thingsIn(clause, "sight").length === 0,
  );
  const cities = clauses.flatMap((clause) => citiesIn(message, clause)).filter(({ start }) => scan.isFree(start));
  const isPlain = clauses.every(({ moments }) => !moments.some(({ value }) => value.days ?? value.at));
  if (stays.length < 2 || cities.length === 0 || !isPlain) return;
  const route =
    stated(message, stays, cities) ??
    shifted(message, stays, cities) ??
    rerouted(message, stays, cities) ??
    reshared(message, stays, cities);
  if (!route) return;
  for (const clause of clauses) {
    scan.claim(clause);
    clause.answered = true;
  }
  message.add(
    { start: clauses[0]?.start ?? 0, end: clauses.at(-1)?.end ?? 0 },
    { kind: "trip", stays: route, in_order: true },
  );
}

const few = either(
  count,
  meaning(phrases("a couple of"), () => 2),
);

/** "Finish with two nights in Madrid" adds a stay, and is no new trip. */
export function readFurtherCity(message: Message, clause: Clause): void {
  const cue = phrases(
    "finish with|end with|start with|begin with|carry on|go on|on to|onto|afterwards|after that|beforehand|on the way home|on the way back",
  );
  const [length] = clause.find(pattern`${few} [more|extra] ${lengthWord} [in]`);
  const added = clause.has(phrases("add|tack on|add on|tack|tag|tag on|tacking|tagging|adding"));
  const city = length && ((added && knownAt(message.scan, added.end)) || knownAt(message.scan, length.end));
  if (
    !length ||
    !city?.city ||
    !(clause.has(cue) ?? (length.value[0] > 1 ? added : undefined)) ||
    length.value[0] > 30 ||
    staysOf(message).some(({ name }) => name === city.name)
  )
    return;
  message.scan.claim(clause);
  clause.answered = true;
  const at_start = clause.has(phrases("start with|begin with|beforehand|at the start|at the beginning"))
    ? true
    : undefined;
  message.add(clause, { kind: "days", add: length.value[0], city: city.name, at_start });
}
