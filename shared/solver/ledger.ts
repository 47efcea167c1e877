// The sums that the trip's rules keep in a solution: a row for each day, and a last one with the trip's spending.
// A day's row is rewritten whenever the day is appraised, and the last row then holds the sums of TICKETS to FARES.

export const TICKETS = 0;
export const REQUIRED_TICKETS = 1;
export const FOOD = 2;
export const FARES = 3;
export const WALKING = 4;
/** Minutes of visits and held time. */
export const BEFORE_LUNCH = 5;
export const AFTER_LUNCH = 6;
export const AFTER_DINNER = 7;
export const IDLE_COST = 8;
/** Sights that are not required, and those of them that are in town. */
export const OPTIONAL = 9;
export const OPTIONAL_IN_TOWN = 10;
export const BRIEF = 11;
/** Held time fills a day, but is neither a stop nor an effort. */
export const HELD_STOPS = 12;
export const HELD_MINUTES = 13;
/** Minutes in museums and their like. */
export const DEMANDING_MINUTES = 14;
export const ROW = 15;
