import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap } from "../grammar/scan.ts";
import { eating, mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { PLACES, type Thing } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import type { Timing } from "../when/resolve.ts";
import { settle } from "../when/times.ts";
import { cuisinesIn, onlyAllows, readDishes } from "./dishes.ts";
import { hoursIn, mealHours } from "./meal-hours.ts";
import { claimManner, mannerIn } from "./table-manner.ts";
import {
  change,
  DINNER_AND_WAY_HOME,
  eatenElsewhere,
  eveningTea,
  HABITS,
  isLocalCustom,
  level,
  mealOf,
  restaurantsIn,
  type TableWish,
  timesIn,
  toneOf,
} from "./table-words.ts";
import { isBooked } from "./ticketed-events.ts";

const anotherMatter = pattern`(and|because|so) … (back|home|bed|photographs|photos)`;

/** "A long lunch afterwards" follows the one engagement that has been told of. */
function dayOfOccasion({ wishes }: Message): Timing["days"] {
  const [only, other] = wishes.flatMap((wish) =>
    wish.kind === "commitment" && wish.when.days?.length === 1 ? [wish.when.days] : [],
  );
  return other ? undefined : only;
}

/** Where, when and how well to eat. */
export function readTables(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  if (isLocalCustom(message, clause)) {
    scan.claim(clause);
    return;
  }
  const restaurants = restaurantsIn(message, clause).filter(
    (thing) => earlier || message.polarity(clause, thing) !== "refused",
  );
  const foods = cuisinesIn(message, clause);
  const manner = mannerIn(clause);
  const [word = eveningTea(message, clause)] = clause.find(
    mealWord,
    ({ start }) =>
      !scan.before(start, phrases("before|after|bed and|including")) &&
      !scan.after(start + 1, pattern`[and dinner] [is|are] (included|cruise|cruises|theatre|theater|show|shows)`) &&
      !clause.moments.some((each) => start >= each.start && start < each.end),
  );
  // "It's her birthday, so somewhere nice that evening".
  const outing =
    clause.moments.some(({ value }) => value.part === "evening") && !clause.has(phrases("stay|hotel|drinks|walk|view"));
  const eats =
    word ??
    clause.find(eating)[0] ??
    (manner.style && clause.has(either<unknown>(mealWord, eating))) ??
    (outing
      ? clause.find(
          phrases("somewhere|someplace"),
          ({ end }) => scan.after(end, pattern`[really|a bit] ${level}`) !== undefined,
        )[0]
      : undefined);
  if (!eats && restaurants.length + foods.length === 0) return;
  const sights = message
    .thingsIn(clause, ...PLACES, "experience", "kind")
    .filter((thing) => !restaurants.includes(thing));
  const about = [...restaurants, ...foods, ...(eats ? [eats] : [])];
  const nearest = (spans: { start: number; end: number }[], moment: Found<unknown>): number =>
    Math.min(...spans.map((span) => gap(span, moment)));
  // "Picnic lunches and being back by eight" times the coming back.
  const turn = eats && scan.all(anotherMatter, undefined, { start: eats.end, end: clause.end })[0];
  const moments = message
    .moments(clause)
    .filter(
      (moment) =>
        nearest(about, moment) <= nearest(sights, moment) && !(turn && moment.start > turn.start && !moment.value.days),
    );
  const timing = message.peek(clause, moments);
  const meal = word?.value ?? mealOf(clause, timing);
  const days =
    timing.days ??
    message.peek(clause).days ??
    (clause.joint === "so" ||
    clause.has(phrases("beforehand|afterwards|before the show|after the show")) ||
    clause.previous?.has(phrases("birthday|anniversary"))
      ? (message.daysBefore(clause) ?? (clause.has(phrases("afterwards")) && dayOfOccasion(message)))
      : undefined);
  const when = hoursIn(clause, { ...timing, days }, meal, word);
  const byDark = meal === "dinner" && !when.start && clause.has(pattern`before (sunset|sundown|dark|dusk)`);
  if (byDark) {
    when.part = undefined;
    scan.claim(byDark);
  }
  const valentines = `${message.calendar.start?.slice(0, 4)}-02-14`;
  if (clause.has(phrases("valentine's|valentine")) && message.calendar.start) when.days ??= [valentines];
  const add = (table: Omit<TableWish, "kind">, focus: { start: number; end: number } = clause): void => {
    message.use(clause, sights.length > 0 ? moments.filter(({ value }) => !value.days) : moments);
    if (eats) scan.claim(eats);
    // "A table for six" is no hour.
    if (eats && !earlier) clause.take(count, ({ start }) => start === eats.end + 1 && scan.word(eats.end) === "for");
    const { level: _, ...how } = table.none ? {} : manner;
    if (manner.style ?? manner.each_city ?? manner.level) claimManner(message, clause);
    message.add(clause, { kind: "table", meal, when, ...how, ...table }, focus);
  };
  const changed =
    earlier &&
    (clause.take(change)[0]?.value ??
      (restaurants.some((thing) => message.polarity(clause, thing) === "refused") ? "another" : undefined));
  const planned = (thing: Thing): boolean =>
    earlier?.plan.days.some(({ events }) =>
      events.some(
        (event) =>
          event.event_type === "meal" &&
          event.restaurant &&
          [event.restaurant.name, ...(event.restaurant.aliases ?? [])].some((name) => name.includes(thing.name)),
      ),
    ) ?? false;

  for (const thing of restaurants) {
    thing.used = true;
    const replaced =
      message.polarity(clause, thing) === "refused" ||
      (changed && planned(thing) && !scan.before(thing.start, phrases("to|for|with|at")));
    if (replaced && restaurants.length + foods.length > 1)
      message.add(clause, { kind: "skip", what: { name: thing.name } }, thing);
    else
      add(
        {
          what: { name: thing.name },
          booked: isBooked(clause) || undefined,
          change: replaced ? changed || "another" : undefined,
        },
        thing,
      );
  }
  const isFood = (at: number): boolean => foods.some(({ start, end }) => at >= start && at < end);
  if (onlyAllows(clause, foods)) {
    clause.wishes++;
    return;
  }
  const wanted = foods.filter((food) => !isRefused(clause, food, isFood));
  for (const food of foods)
    if (!wanted.includes(food)) message.add(clause, { kind: "skip", what: { name: food.value } }, food);
  if (restaurants.length > 0) return;
  const [landmark] = eats
    ? sights.filter(
        ({ start, sort }) =>
          sort !== "kind" &&
          scan.before(start, pattern`(near|close to|by|around|in|next to) [the]`) &&
          start > eats.start &&
          start - eats.end <= 4,
      )
    : [];
  // "Eating my way through Jackson Heights" asks for the place, and for a meal there.
  const grazed = sights.find(({ start }) =>
    scan.before(start, pattern`(eat|eating|graze|grazing) [my way|our way] (through|around) [the]`),
  );
  if (grazed && wanted.length === 0) {
    message.add(clause, { kind: "table", what: { name: grazed.name }, when: { days } }, grazed);
    return;
  }
  if (landmark && !manner.style && (word || when.days) && wanted.length === 0) {
    landmark.used = true;
    add({ what: { name: landmark.name } });
    return;
  }
  // "Lunch is too early, we never eat before 1" gives its own hour.
  const next = message.after(clause);
  const [hour] =
    (changed === "earlier" || changed === "later") && !when.start && next
      ? message.moments(next).filter(({ value }) => hasClock(value))
      : [];
  if (next && hour) {
    next.take(either<unknown>(eating, mealWord));
    next.wishes++;
    add({ when: { ...when, start: mealHours(message.use(next, [hour]), meal, isNegative(next)).start } });
    return;
  }

  const { fine, tone = manner.level } = toneOf(clause, eats);
  const isGeneral = !when.days && !timing.anyDay;
  const every = isGeneral && eats !== undefined && /s$|food|eating|^eat$/.test(scan.word(eats.end - 1));
  if (wanted.length > 0) {
    const isPlaced = Boolean(meal ?? when.days ?? timing.anyDay ?? earlier);
    const mayDoubt = foods.length === wanted.length && !hasClock(timing);
    const occasion = { named: word?.value, meal, when, every, isPlaced, special: tone === "special", mayDoubt };
    readDishes(message, clause, wanted, occasion, add);
  } else if (
    changed &&
    !(when.start && changed !== "nicer" && changed !== "cheaper" && !clause.has(phrases("restaurant|place|somewhere")))
  )
    add({ change: changed });
  else if (!eats || foods.length > 0) return;
  else if (
    word &&
    (clause.has(eatenElsewhere) ||
      (next?.joint === "and" && scan.after(next.start, mealWord) && next.has(eatenElsewhere)) ||
      (isRefused(clause, word) && !manner.style && !hasClock(timing) && !fine && !clause.has(phrases("late|early")))) &&
    !clause.has(phrases("included|with breakfast|lunches out|dinners out|lunch out|dinner out")) &&
    !manner.level
  )
    add({ none: true });
  else if (clause.has(pattern`no (restaurants|meals) (needed|required|necessary)`)) add({ none: true });
  else if (scan.word(eats.start) === "restaurant" && isRefused(clause, eats) && meal && when.days) add({ none: true });
  else if (tone && (tone === "simple" || !every || word || clause.has(phrases("michelin|fine dining")))) {
    if (fine) scan.claim(fine);
    // "A light supper suits me" is a habit.
    const isHabit =
      every || (isGeneral && !earlier && !clause.has(phrases("one|once|before|after|afterwards|first|last")));
    const times = tone === "special" ? timesIn(clause) : undefined;
    add({
      times,
      level: tone,
      meal: (fine && scan.after(fine.end, mealWord)?.value) ?? meal ?? (tone === "special" ? "dinner" : undefined),
      when: { ...when, daily: when.daily ?? (isHabit && tone === "simple" ? true : undefined) },
      min_price_level: clause.has(phrases("michelin|tasting menu")) && tone === "special" ? 4 : undefined,
    });
  } else if (when.start && timing.until && meal === "dinner" && clause.has(phrases("over|done|finished|eaten"))) {
    const end = settle(timing.until, 13);
    add({ when: { ...when, start: clockOf(minutesOf(end) - DINNER_AND_WAY_HOME) } });
    message.add(clause, { kind: "limit", end, when: { days: when.days } });
  } else if (byDark) add({ by_dark: true });
  else if (when.start && meal) add({});
  else if (when.part && meal === "dinner" && word && !manner.style)
    add(when.part === "sunset" ? { style: "view" } : {});
  else if (manner.style)
    add({
      meal: meal ?? (when.days || !every ? "dinner" : undefined),
      when: { ...when, daily: when.daily ?? (every && word ? true : undefined) },
    });
  else {
    const [habit] = clause.find(
      lexicon({ early: "early|beforehand|before the show", late: "late" }),
      (found) => gap(found, eats) <= 2,
    );
    const slot = meal ?? "dinner";
    const usual =
      habit &&
      (isRefused(clause, habit) || clause.has(pattern`(not|aren't|isn't) (for us|for me|our thing|an option|possible)`)
        ? habit.value === "late"
          ? "19:00"
          : undefined
        : scan.word(habit.start) === "early" || habit.value === "late"
          ? HABITS[slot][habit.value]
          : "17:15");
    if (usual) add({ meal: slot, when: { ...when, start: usual } });
    else if (meal === "breakfast" && !clause.has(phrases("hotel|included|includes|free"))) add({});
  }
}
