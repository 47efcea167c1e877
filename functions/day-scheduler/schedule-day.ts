import { type MayRest, type TimedDay, timedDay } from "../../shared/itinerary/day-events.ts";
import { withFreeTime } from "../../shared/itinerary/free-time.ts";
import { reasonLeftOut } from "../../shared/itinerary/omissions.ts";
import { countedIn } from "../../shared/itinerary/prices.ts";
import { type Choices, problemOf } from "../../shared/itinerary/problem.ts";
import type { Assignment, ScheduledDay } from "../../shared/planning/days.ts";
import type { Itinerary, Stop } from "../../shared/solver/itinerary.ts";
import { solveItinerary } from "../../shared/solver/solve-itinerary.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import { dateInWords } from "../../shared/trip/clock.ts";
import type { DaySetting } from "../../shared/trip/day-setting.ts";
import type { PlanEvent } from "../../shared/trip/event.ts";
import { mergeNotices, type Warning } from "../../shared/trip/notice.ts";
import type { Remark } from "../../shared/wishes/terms.ts";
import { type FoodAdviser, findRestaurants } from "./find-restaurants.ts";
import { type RealLegs, realLegs } from "./real-legs.ts";

export interface Helpers {
  tools: Tools;
  advise: FoodAdviser;
}

/** Rounds in which real times may change the order; after them, stops are only re-timed or dropped. */
const REORDERING_ROUNDS = 2;
const MOST_ROUNDS = 5;
/** The clusterer has already searched this day along with all the others. */
const POLISHING_EFFORT = 0.3;

function solve(choices: Choices, legs: RealLegs, effort: number, stops?: Stop[]): Itinerary {
  return solveItinerary({ ...problemOf(choices, legs.router), initial: stops && [stops] }, { effort });
}

/** The day with a rest at the hotel in each long wait, as far as the money and the limit on walking allow. */
function rested({ days: [stops = []] }: Itinerary, choices: Choices, legs: RealLegs): TimedDay {
  const [setting] = choices.settings;
  const { total = Infinity } = choices.allowance;
  const walked = ({ legs: all }: TimedDay): number =>
    all.reduce((sum, { segment }) => sum + (segment.mode === "walking" ? segment.minutes : 0), 0);
  const onFoot: MayRest = (detour) => detour.every(({ mode }) => mode === "walking");
  for (const mayRest of [(): boolean => true, onFoot]) {
    const day = timedDay(stops, setting, choices, legs.router, mayRest);
    if (
      countedIn(day.events, setting.tariff) <= total &&
      (!setting.firm_walking || walked(day) <= setting.max_walking_minutes)
    )
      return day;
  }
  return timedDay(stops, setting, choices, legs.router);
}

async function onRealLegs(
  choices: Choices,
  legs: RealLegs,
  effort: number,
  stops: Stop[],
): Promise<{ itinerary: Itinerary; events: PlanEvent[] }> {
  let itinerary = solve(choices, legs, effort, stops);
  for (let round = 1; round <= MOST_ROUNDS && (await legs.fetch(rested(itinerary, choices, legs).legs)); round++) {
    const retimed = solve(choices, legs, 0, itinerary.days[0]);
    const lostSome = retimed.leftOut.length > itinerary.leftOut.length && round <= REORDERING_ROUNDS;
    itinerary =
      lostSome || effort > 0
        ? solve(choices, legs, round <= REORDERING_ROUNDS ? Math.max(effort, POLISHING_EFFORT) : 0, itinerary.days[0])
        : retimed;
  }
  return { itinerary, events: rested(itinerary, choices, legs).events };
}

function aboutMeals({ meals, date }: DaySetting, events: PlanEvent[]): { warnings: Warning[]; remarks: Remark[] } {
  const found = meals.flatMap(({ slot, wishes = [] }) => {
    const meal = events.find((event) => event.event_type === "meal" && event.meal_slot === slot);
    const when = `${slot} on ${dateInWords(date)}`;
    if (meal?.event_type !== "meal")
      return [{ wishes, code: "meal_not_inserted", message: `There is no time for ${when}; take something with you.` }];
    const message = `No known restaurant is near, open and suitable for ${when}; choose one on the spot.`;
    return meal.synthetic ? [{ wishes, code: "no_restaurant_candidate_found", message }] : [];
  });
  return {
    warnings: found.map(({ code, message }) => ({ code, date, message })),
    remarks: found.flatMap(({ wishes, message }) =>
      wishes.map((wish): Remark => ({ wish, weight: "obstacle", text: message })),
    ),
  };
}

/** Times one day: restaurants from the food recommender, legs from the route tool, and the order from the solver. */
export async function scheduleDay(assignment: Assignment, { tools, advise }: Helpers): Promise<ScheduledDay> {
  const { setting, sights, tastes, allowance, pairs, before, after } = assignment;
  const legs = realLegs(setting, tools);
  const withoutRestaurants: Choices = { settings: [setting], sights, restaurants: [], tastes, allowance, pairs };
  const draft = assignment.stops ?? solve(withoutRestaurants, legs, 1).days[0] ?? [];
  const { restaurants, warnings } = await findRestaurants(assignment, draft, advise);
  const choices = { ...withoutRestaurants, restaurants };
  const keepsTables = draft.every(
    ({ kind, id }) => kind === "visit" || id === null || restaurants.some((each) => each.id === id),
  );
  const outside_tables = restaurants.filter(({ id }) => !assignment.restaurants?.some((each) => each.id === id));
  const effort = !assignment.stops ? 1 : keepsTables && outside_tables.length === 0 ? 0 : POLISHING_EFFORT;
  const { itinerary, events } = await onRealLegs(choices, legs, effort, draft);

  const leftOut = itinerary.leftOut.flatMap(({ id, why }) => {
    const sight = sights.find((each) => each.id === id);
    return sight ? [{ sight, reason: reasonLeftOut(sight, why, [setting]) }] : [];
  });
  const meals = aboutMeals(setting, events);
  const whole = [...before, ...events, ...after];
  const start = setting.from ?? setting.to;
  return {
    ...mergeNotices(...legs.notices, { warnings: [...warnings, ...meals.warnings] }),
    events: start ? withFreeTime(whole, start, setting.hotel) : whole,
    unscheduled: leftOut.flatMap(({ sight: { id, name, held }, reason }) => (held ? [] : [{ id, name, reason }])),
    remarks: [
      ...meals.remarks,
      ...leftOut.flatMap(({ sight, reason }) =>
        sight.wishes.map((wish): Remark => ({ wish, weight: "obstacle", text: reason })),
      ),
    ],
    outside_tables,
  };
}
