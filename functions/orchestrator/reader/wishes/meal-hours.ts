import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import type { MealSlot } from "../../../../shared/trip/vocabulary.ts";
import type { When } from "../../../../shared/trip/when.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { type Timing, whenOf } from "../when/resolve.ts";
import { settle } from "../when/times.ts";

const cannotWait = pattern`(can't|cannot|won't|don't want to|neither of us can|nobody can|not) (wait|waiting|last|hold out)`;
const cannotFace = pattern`(can't|cannot|won't|no way|not going to|couldn't|don't|no) [really] (do|doing|manage|face|handle|last|cope|make it|stay up|survive|want)`;
const LATEST_OF_EARLY = 20 * 60;
const afterSunset = phrases("iftar|after sunset|after sundown|break our fast|break the fast");
const SOONER_MINUTES = 120;
const EARLIEST_HOUR = { breakfast: 5, lunch: 11, dinner: 13 };

export function mealHours(timing: Timing, meal: MealSlot | undefined, negative: boolean): When {
  // "Not at 6, nine at the earliest".
  if (negative && timing.at && timing.from) return mealHours({ ...timing, at: undefined }, meal, false);
  const when = whenOf(timing, meal ? EARLIEST_HOUR[meal] : 11);
  // "By 6:30" is kept by sitting down a little before.
  const latest = negative ? timing.from && !timing.until && when.start : !when.start && when.end;
  const start = latest ? clockOf(minutesOf(latest) - 30) : (when.start ?? when.end);
  return {
    days: when.days,
    daily: when.daily,
    start,
    part: when.part === "sunset" && meal !== "lunch" ? when.part : undefined,
  };
}

/** When a clause wants its meal, which is sooner than an hour that it refuses. `word` names the meal. */
export function hoursIn(clause: Clause, timing: Timing, meal: MealSlot | undefined, word?: Span): When {
  const when = mealHours(
    timing,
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
  if (
    timing.at &&
    !timing.from &&
    when.start &&
    when.start >= "21:00" &&
    word &&
    (isRefused(clause, word) || clause.has(cannotFace))
  )
    when.start = clockOf(Math.min(LATEST_OF_EARLY, minutesOf(when.start) - SOONER_MINUTES));
  if (meal === "dinner" && !when.start && clause.has(afterSunset)) when.part = "after_dark";
  return when;
}
