import type { Sight } from "./itinerary.ts";

/** What a good day is worth, in points on the sights' scale: 1 for a filler, 100 for a city's first sight. */
export const POINTS = {
  /** Above anything that the optional sights of a trip can add up to. */
  required: 100_000,
  /** For eating at all: only what is required or wanted is worth more. */
  meal: 5_000,
  /** For exceeding the budget at all: more than the sights that the last ride could add, less than a meal. */
  overBudget: 4_000,
  /** For a table at a meal that wants one: more than a day's optional sights, with the budget exceeded or not. */
  wantedTable: 20_000,
  /** What the price of a simple meal is worth when money is short. */
  simpleMeal: 30,
  /** For eating at a real place: more than a ride there and back, less than a leading sight. */
  namedTable: 70,
  travelMinute: 0.4,
  /** On the way to an outing and back, the traveler sits and rests. */
  outingTravelMinute: 0.15,
  /** For each leg that is not a walk, so that a day stays in one or two districts. */
  ride: 4,
  /** For each brief visit past the day's number of stops: only one that is renowned, or fills a gap, is worth it. */
  extraStop: 12,
  /** Between two stops, or before a late first one; free time before dinner costs nothing. */
  waitingMinute: 0.1,
  /** For each minute of a long wait that cannot be spent at the hotel. */
  strandedMinute: 0.3,
  /** For each minute of a day that is wholly empty. It falls fast as the day and its halves fill. */
  idleMinute: 0.11,
  /** Shares of the lesser score: for two of a kind in a row, and for each of a kind past the second, times its rank. */
  sameKindInARow: 0.2,
  sameKindInADay: 0.15,
  /** A share of the lesser score, for seeing a sight together with the one that it lies in. */
  together: 0.25,
  mealInsideFamily: 6,
  /** A share of the score for each day of the first week that a sight is put off. */
  putOff: 0.015,
  /** For each minute of sights in town on the day of a long outing. */
  townMinuteOnOuting: 0.2,
  /** The same on the day of a day trip, and on top for each minute at a sight or a table before setting out. */
  minuteInTownOnDayTrip: 0.4,
  minuteBeforeDayTrip: 1.5,
  /** For each minute by which the sights out there are too few to be worth the journey. */
  minuteShortOnDayTrip: 0.4,
  /** For each minute past a comfortable day, so that only a sight of some note fills it to its limit. */
  wearyMinute: 0.2,
  /** For each minute in museums past DEMANDING_MINUTES_A_DAY. */
  demandingMinute: 0.5,
  /** On top, for each minute past CROSSING_MINUTES of a leg between two stops in town. */
  crossingMinute: 0.6,
  /** For each minute, or each stop, by which required sights exceed the day's limits. */
  excessMinute: 0.5,
  excessStop: 1_000,
};

/** Held time is worth so many required sights. */
export const HELD_RANK = 3;

export const BRIEF_MINUTES = 30;
export const CROSSING_MINUTES = 25;
/** A coffee fills this long. A longer wait is spent at the hotel, if that is worth the way. */
export const LONGEST_WAIT = 65;
const SHORTEST_REST = 35;
const FIRST_REST_ENDS = 14 * 60;
export const DEMANDING_MINUTES_A_DAY = 240;
/** The share of a day's most active minutes that is comfortable. */
export const COMFORTABLE_SHARE = 0.82;

/** With `scoreFirst`, comfort only breaks ties. */
export const TIE_BREAK = 1e-5;

/** Nobody goes back to rest in the morning, or for less time than the detour takes. */
export function isWorthResting(wait: number, detour: number, until: number): boolean {
  return until > FIRST_REST_ENDS && wait - detour >= Math.max(SHORTEST_REST, detour);
}

const LEADING_SIGHTS = 12;
const LEAST_LEADING_SCORE = 40;

/** Where nothing is known to be famous, all scores are low. They are raised, or no sight would be worth its ride. */
export function scaleOf(sights: Sight[]): number {
  const leading = sights
    .filter(({ held }) => !held)
    .map(({ score }) => score)
    .sort((a, b) => b - a)
    .slice(0, LEADING_SIGHTS);
  const sum = leading.reduce((total, score) => total + score, 0);
  return sum > 0 ? Math.max(1, (LEAST_LEADING_SCORE * leading.length) / sum) : 1;
}
