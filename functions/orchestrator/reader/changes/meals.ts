import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import { mealsOn } from "../../../../shared/wishes/in-plan.ts";
import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import { cuisine, diet, dish } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import type { Timing } from "../when/resolve.ts";
import { settle } from "../when/times.ts";
import { bed } from "./hotel.ts";
import { dayNumbers, latestWishes, planDays } from "./planned.ts";

const foodstuff = phrases(
  "fish|lobster|crab|prawns|mussels|chicken|lamb|duck|roast|ribs|noodle|dumpling|sandwich|sandwiches|soup|salad|eel|wagyu|bakery|vermouth|sardines|cod|octopus|sausage|sausages",
);
const treat = pattern`(somewhere|something|some place|a place) {really|very|properly|extra|a bit|more} (special|nice|fancy|romantic|posh|smart|swanky|nicer|fancier|memorable|upmarket|upscale)`;

/** A meal that is not called one ("Italian on Friday night"), and one that moves by so much or to another day. */
export function readMealChange(message: Message, clause: Clause): void {
  const { scan } = message;
  // "One night" may have been taken for a length.
  const timing = message.peek(clause, clause.moments.some(({ value }) => value.anyDay) ? clause.moments : undefined);
  const meal = clause.has(mealWord)?.value;
  if (message.thingsIn(clause).length > 0 || clause.has(bed)) return;
  const done = (): void => {
    message.use(clause);
    scan.claim(clause);
    clause.answered = true;
  };
  const present = (days: number[]): { day: number; start: number; what?: { id: string; name: string } }[] =>
    days.flatMap((day) =>
      planDays(message)
        .slice(day - 1, day)
        .flatMap(mealsOn)
        .filter(({ meal_slot }) => meal_slot === (meal ?? "dinner"))
        .map(({ start_time, restaurant }) => ({
          day,
          start: minutesOf(start_time.slice(11, 16)),
          what: restaurant ? { id: restaurant.id, name: restaurant.name } : undefined,
        })),
    );
  const [served] = clause.find(foodstuff, (found) => !isRefused(clause, found));
  const way = clause.has(lexicon({ 1: "later|back", "-1": "earlier|forward|sooner" }));
  const [from, to] = clause.moments
    .filter(({ value }) => value.days)
    .map((moment) => dayNumbers(message, message.timing(moment).days));
  const occasion = clause.previous?.has(phrases("birthday|anniversary")) && message.peek(clause.previous);
  const tea =
    !meal &&
    clause.has(phrases("tea|teatime|feed them|feed the kids")) &&
    !clause.has(phrases("afternoon|high|with|ceremony|meeting"))
      ? (timing.at ?? timing.until)
      : undefined;
  if (tea && settle(tea, 13) >= "17:00") {
    const start = clockOf(minutesOf(settle(tea, 13)) - (timing.at ? 0 : 30));
    message.add(clause, { kind: "table", meal: "dinner", when: { days: timing.days, start } });
    done();
  } else if (meal && way && timing.minutes && !hasClock(timing)) {
    for (const { day, start } of present(dayNumbers(message, timing.days))) {
      const time = Math.min(1425, start + Number(way.value) * timing.minutes);
      message.add(clause, { kind: "table", meal, when: { days: [day], start: clockOf(Math.max(0, time)) } });
    }
    done();
  } else if (
    from?.length === 1 &&
    to?.length === 1 &&
    !hasClock(timing) &&
    (meal ?? clause.has(phrases("restaurant|restaurants"))) &&
    clause.has(phrases("move|swap|switch|shift|flip"))
  ) {
    const moves = clause.has(phrases("move|shift"))
      ? [[from, to]]
      : [
          [from, to],
          [to, from],
        ];
    const before = latestWishes(message).findLast(
      (wish) => wish.kind === "table" && String(dayNumbers(message, wish.when?.days)) === String(from),
    );
    if (before?.id) message.rest.drop.push(before.id);
    for (const [was = [], days] of moves)
      for (const { what } of present(was))
        if (what) message.add(clause, { kind: "table", meal: meal ?? "dinner", what, when: { days } });
    done();
  } else if (meal && timing.days && served && !clause.has(either<unknown>(cuisine, dish, diet))) {
    const name = scan.word(served.start);
    message.add(clause, {
      kind: "table",
      meal,
      when: { days: timing.days },
      cuisine: name === "fish" ? "seafood" : name,
    });
    done();
  } else if (!meal && !timing.days && occasion?.days && clause.has(treat)) {
    message.add(clause, { kind: "table", meal: "dinner", when: { days: occasion.days }, level: "special" });
    done();
  } else if (
    !meal &&
    (timing.days ?? timing.anyDay) &&
    !hasClock(timing) &&
    !clause.has(phrases("food|eat|restaurant|meal"))
  ) {
    const slot = timing.part === "midday" ? "lunch" : "dinner";
    const [food] = timing.part
      ? clause.find(
          cuisine,
          (found) =>
            !isRefused(clause, found) &&
            (found.end === clause.end ||
              clause.moments.some(({ start }) => start === found.end) ||
              scan.after(found.end, phrases("place|for|instead|please")) !== undefined),
        )
      : [];
    const special =
      clause.has(treat) &&
      (timing.part === "evening" ||
        clause.has(phrases("book|table|reserve")) ||
        scan.has(phrases("anniversary|birthday")));
    if (!food && !special) return;
    message.add(clause, {
      kind: "table",
      meal: slot,
      when: { days: timing.days },
      cuisine: food?.value,
      level: special ? "special" : undefined,
    });
    done();
  }
}

const otherTable = lexicon({
  cheaper:
    "cheaper|pricey|pricy|expensive|steep|more casual|casual|simpler|stuffy|formal|less fancy|too fancy|too posh|low key|down to earth|relaxed",
  nicer:
    "nicer|fancier|posher|smarter|more special|upgrade|step up|too basic|splash out|push the boat out|count|one to remember|bit of a treat",
  another: `different|another|somewhere else|something else|anywhere else|elsewhere|alternative|alternatives|don't like|don't love|don't fancy|not keen|not feeling|not sold|not a fan|hate|rubbish|awful|terrible|dire|grim|
    meh|reviews|tourist trap|touristy|closed|shut|fully booked|booked out|no tables|can't get a table|ate at|ate there|eaten there|been there|been to|swap|change|replace|food poisoning`,
});
const eatingPlace = either<unknown>(mealWord, phrases("restaurant|restaurant's|dinner's|lunch's|where we're eating"));

/** "That dinner" is the one that was last changed. */
function daysOfThatMeal(message: Message, clause: Clause): Timing["days"] {
  const [meal] = clause.has(pattern`that ${mealWord}`)?.value ?? [];
  const last = meal && latestWishes(message).findLast((wish) => wish.kind === "table" && wish.meal === meal);
  return last?.kind === "table" ? last.when?.days : undefined;
}

/** "Friday's dinner looks stuffy. Something more casual?" says in one clause which meal, and in another what of it. */
export function readTableChange(message: Message, clause: Clause): void {
  const { scan } = message;
  const timing = { ...message.peek(clause) };
  timing.days ??= daysOfThatMeal(message, clause);
  const atNoon = clause.has(phrases("midday|noon")) && !clause.has(pattern`(at|to|for|by) (midday|noon)`);
  if (!timing.days || !clause.has(eatingPlace) || (hasClock(timing) && !atNoon) || clause.wishes > 0) return;
  const about = [clause];
  for (const next of message.present.filter(({ start }) => start > clause.start).slice(0, 3)) {
    if (next.moments.length > 0 || next.has(either<unknown>(bed, mealWord))) break;
    about.push(next);
  }
  const isParticular = (each: Clause): boolean =>
    message.thingsIn(each).length > 0 ||
    each.has(
      either<unknown>(
        cuisine,
        dish,
        diet,
        foodstuff,
        phrases("earlier|later|early|late|special|romantic|near|friends|time"),
      ),
    ) !== undefined;
  const said = about.flatMap((each) => each.find(otherTable));
  const change = said.findLast(({ value }) => value !== "another") ?? said[0];
  if (!change || about.some(isParticular)) return;
  const own = about.filter((each) => each === clause || said.some((found) => each.holds(found)));
  // "Another place, and make it 21:00".
  const timed = message.present.find(
    ({ previous, moments }) => previous === about.at(-1) && moments.every(({ value }) => value.at),
  );
  const hour =
    timed && message.thingsIn(timed).length === 0 && !timed.has(mealWord) ? message.peek(timed).at : undefined;
  if (timed && hour) own.push(timed);
  const meal =
    clause.has(mealWord)?.value ??
    (atNoon || timing.part === "midday" || clause.has(phrases("lunch's")) ? "lunch" : "dinner");
  message.add(
    { start: clause.start, end: own.at(-1)?.end ?? clause.end },
    {
      kind: "table",
      meal,
      when: { days: timing.days, start: hour && settle(hour, meal === "dinner" ? 13 : 11) },
      change: change.value,
    },
  );
  for (const moment of atNoon ? clause.moments.filter(({ value }) => value.at) : []) message.forget(clause, moment);
  for (const each of own) {
    scan.claim(each);
    each.answered = true;
  }
}

const eatsFirst = either<unknown>(
  pattern`(eat|eaten|dinner|supper|food|fed|meal|bite) … (before|beforehand|first|ahead of)`,
  phrases("pre theatre|pre theater|pre show|early dinner"),
);
const BEFORE_THE_SHOW = 120;

/** "We'd need to have eaten beforehand" puts dinner ahead of the evening's commitment. */
export function readDinnerFirst(message: Message, clause: Clause): void {
  if (
    !clause.has(eatsFirst) ||
    clause.moments.some(({ value }) => hasClock(value)) ||
    clause.has(phrases("lunch|breakfast"))
  )
    return;
  const show = [...(message.earlier?.wishes ?? []), ...message.wishes].findLast(
    (wish) =>
      (wish.kind === "commitment" || wish.kind === "visit") && wish.when?.days && (wish.when.start ?? "") >= "18:00",
  );
  const when = show && "when" in show ? show.when : undefined;
  const named = message.peek(clause).days;
  if (!when?.start || (named && String(dayNumbers(message, named)) !== String(dayNumbers(message, when.days)))) return;
  message.use(clause);
  message.scan.claim(clause);
  clause.answered = true;
  message.add(clause, {
    kind: "table",
    meal: "dinner",
    when: { days: when.days, start: clockOf(minutesOf(when.start) - BEFORE_THE_SHOW) },
  });
}
