/** The nightly job sets TEST_EXHAUSTIVE=1, to try every case of a loop that `npm test` only samples. */
export const EXHAUSTIVE = process.env.TEST_EXHAUSTIVE === "1";

/** Every `nth` case, or in an exhaustive run all of them. */
export const sampled = <T>(cases: readonly T[], nth: number, first = 0): T[] =>
  cases.filter((_, index) => EXHAUSTIVE || index % nth === first % nth);

/** How many cases a property tries: all in an exhaustive run, and otherwise a tenth of them. */
export const runs = (all: number): number => (EXHAUSTIVE ? all : Math.ceil(all / 10));
