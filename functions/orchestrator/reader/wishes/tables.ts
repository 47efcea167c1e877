import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { soundsAverse } from "../clauses/misgivings.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap } from "../grammar/scan.ts";
import { eating, mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { PLACES, type Thing } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { settle } from "../when/times.ts";
import {
  BEFORE_DUSK,
  byDaylight,
  cannotWait,
  change,
  cuisinesIn,
  DINNER_AND_WAY_HOME,
  eatenElsewhere,
  HABITS,
  isLocalCustom,
  level,
  mealHours,
  mealOf,
  restaurantsIn,
  SOONER_MINUTES,
  type TableWish,
} from "./table-words.ts";
import { liking } from "./tastes.ts";
import { isBooked } from "./ticketed-events.ts";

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
  const foods = cuisinesIn(clause);
  const [word] = clause.find(
    mealWord,
    ({ start }) =>
      !scan.before(start, phrases("before|after|bed and|including")) &&
      !scan.after(start + 1, pattern`[and dinner] [is|are] (included|cruise|cruises)`) &&
      !clause.moments.some((each) => start >= each.start && start < each.end),
  );
  // "It's her birthday, so somewhere nice that evening".
  const outing =
    clause.moments.some(({ value }) => value.part === "evening") && !clause.has(phrases("stay|hotel|drinks|walk|view"));
  const eats =
    word ??
    clause.find(eating)[0] ??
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
  const moments = message.moments(clause).filter((moment) => nearest(about, moment) <= nearest(sights, moment));
  const timing = message.peek(clause, moments);
  const meal = word?.value ?? mealOf(clause, timing);
  const days =
    timing.days ??
    message.peek(clause).days ??
    (clause.joint === "so" ||
    clause.has(phrases("beforehand|afterwards|before the show|after the show")) ||
    clause.previous?.has(phrases("birthday|anniversary"))
      ? message.daysBefore(clause)
      : undefined);
  const when = mealHours(
    { ...timing, days },
    meal,
    (isNegative(clause) ||
      (clause.has(phrases("if|when")) !== undefined &&
        clause.has(phrases("later than|after|past")) !== undefined &&
        !clause.has(wanting))) &&
      !clause.has(phrases("no later than|not later than|no earlier than|not earlier than")),
  );
  // "We can't wait until 10 for dinner".
  if (timing.until && when.start && clause.has(cannotWait))
    when.start = clockOf(minutesOf(settle(timing.until, 13)) - SOONER_MINUTES);
  // "I can't face dinner at ten".
  if (timing.at && !timing.from && when.start && when.start >= "21:00" && word && isRefused(clause, word))
    when.start = clockOf(minutesOf(when.start) - SOONER_MINUTES);
  if (meal === "dinner" && !when.start && clause.has(byDaylight)) {
    Object.assign(when, { start: BEFORE_DUSK, part: undefined });
    clause.take(byDaylight);
  }
  const valentines = `${message.calendar.start?.slice(0, 4)}-02-14`;
  if (clause.has(phrases("valentine's|valentine")) && message.calendar.start) when.days ??= [valentines];
  const add = (table: Omit<TableWish, "kind">, focus: { start: number; end: number } = clause): void => {
    message.use(clause, sights.length > 0 ? moments.filter(({ value }) => !value.days) : moments);
    if (eats) scan.claim(eats);
    message.add(clause, { kind: "table", meal, when, ...table }, focus);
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
  if (landmark && (word || when.days) && wanted.length === 0) {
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

  const [fine] = clause.find(
    level,
    (found) =>
      (gap(found, eats ?? found) <= 3 ||
        !/^(nice|lovely|wonderful|light|quick|simple|amazing|budget|cheap)$/.test(scan.word(found.start))) &&
      !scan.after(found.end, phrases("hotel|hotels|trip|to")),
  );
  const tone =
    fine &&
    (isRefused(clause, fine)
      ? fine.value === "special" && clause.has(phrases("no|nothing|not into|avoid"))
        ? "simple"
        : undefined
      : fine.value);
  const every = eats && /s$|food|eating|^eat$/.test(scan.word(eats.end - 1)) && !when.days && !timing.anyDay;
  const oneMeal =
    Boolean(meal ?? when.days ?? timing.anyDay ?? earlier) ||
    (wanted.length < 3 &&
      !clause.inherits(phrases("eats|picky|fussy|lives on|live on")) &&
      !(clause.inherits(liking) && !clause.inherits(wanting)) &&
      message.stops.length > 0 &&
      !clause.has(phrases("cuisines|lots of|plenty of|mostly")));
  if (wanted.length > 0 && !oneMeal)
    message.add(clause, {
      kind: "taste",
      cuisines: wanted.map(({ value }) => value),
      likes: clause.has(phrases("street food")) ? ["food"] : undefined,
    });
  else if (wanted.length > 0) {
    const each = clause.has(phrases("or")) ? wanted.slice(0, 1) : wanted;
    for (const food of each)
      add(
        {
          cuisine: food.value,
          doubt:
            !earlier && soundsAverse(clause) && foods.length === wanted.length && !hasClock(timing)
              ? "It was taken as something to eat. Drop this wish if you meant to avoid it."
              : undefined,
          level: tone === "special" ? tone : undefined,
          when: { ...when, daily: when.daily ?? (word && every ? true : undefined) },
        },
        food,
      );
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
      (isRefused(clause, word) && !hasClock(timing) && !fine && !clause.has(phrases("late|early")))) &&
    !clause.has(phrases("included|with breakfast"))
  )
    add({ none: true });
  else if (scan.word(eats.start) === "restaurant" && isRefused(clause, eats) && meal && when.days) add({ none: true });
  else if (tone && (tone === "simple" || !every || word || clause.has(phrases("michelin|fine dining")))) {
    scan.claim(fine);
    add({
      level: tone,
      meal: meal ?? (tone === "special" ? "dinner" : undefined),
      when: { ...when, daily: when.daily ?? (every && tone === "simple" ? true : undefined) },
      min_price_level: clause.has(phrases("michelin|tasting menu")) && tone === "special" ? 4 : undefined,
    });
  } else if (when.start && timing.until && meal === "dinner" && clause.has(phrases("over|done|finished|eaten"))) {
    const end = settle(timing.until, 13);
    add({ when: { ...when, start: clockOf(minutesOf(end) - DINNER_AND_WAY_HOME) } });
    message.add(clause, { kind: "limit", end, when: { days: when.days } });
  } else if (when.start && meal) add({});
  else {
    const [habit] = clause.find(
      lexicon({ early: "early|beforehand|before the show", late: "late" }),
      (found) => gap(found, eats) <= 2,
    );
    const slot = meal ?? "dinner";
    const usual =
      habit &&
      (isRefused(clause, habit)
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
