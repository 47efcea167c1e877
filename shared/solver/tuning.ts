/** The settings of the search that differ with the kind of problem. */
export interface Tuning {
  /** The first and the last, in typical scores. */
  temperatures: [number, number];
  /** The shares of the search after which it goes on from the best solution so far. */
  returnsToBest: number[];
  /** From this share on it accepts hardly any loss. */
  quenchFrom: number;
  /** The bound on a removed string's length. Its fraction makes the last value rarer than the others. */
  usualLongestString: number;
  /** How many candidates are worth trying beside each one. */
  promising: number;
  /** The most that is added to each insertion's time, in typical stops. More favours high gains over quick ones. */
  mostTimeOffset: number;
  /** The least and the most that a minute of waiting counts in an insertion's time. */
  waitWeights: [number, number];
  chance: {
    /** That a step is about a visited candidate, and that it is forced in if it is not visited. */
    visitedSeed: number;
    forceSeed: number;
    exchangeRoutes: number;
    reverseString: number;
    relocateString: number;
    /** That a second string comes from the same route, and that a string spares some of its stops. */
    sameRoute: number;
    gappedString: number;
    /** That the legs which a step left alone are offered only what it removed, and that other routes are too. */
    offerOnlyRemoved: number;
    offerOtherRoutes: number;
    /** That a candidate is all but overlooked for one step. */
    blink: number;
  };
}

/** Long routes that only time bounds, and very many cheap steps. `npm run bench:toptw` measures it. */
export const WITHOUT_RULES: Tuning = {
  temperatures: [1, 0.14],
  returnsToBest: [],
  quenchFrom: 1,
  usualLongestString: 5.5,
  promising: 24,
  mostTimeOffset: 0.18,
  waitWeights: [0, 0.7],
  chance: {
    visitedSeed: 0.3,
    forceSeed: 0.45,
    exchangeRoutes: 0.06,
    reverseString: 0.05,
    relocateString: 0.08,
    sameRoute: 0.35,
    gappedString: 0.2,
    offerOnlyRemoved: 0.6,
    offerOtherRoutes: 0.7,
    blink: 0.02,
  },
};

/**
 * Days of a few stops, and a few hundred ruins for each, so a greedier search pays. Comforts are worth a small part of
 * a score, and only a cooler search can tell them apart. `npm run bench:gap` measures it.
 */
export const WITH_RULES: Tuning = {
  temperatures: [0.65, 0.09],
  returnsToBest: [0.6, 0.7, 0.8, 0.9],
  quenchFrom: 0.9,
  usualLongestString: 3.7,
  promising: 15,
  mostTimeOffset: 0.7,
  waitWeights: [0.3, 1.2],
  chance: {
    visitedSeed: 0.65,
    forceSeed: 0.2,
    exchangeRoutes: 0.03,
    reverseString: 0,
    relocateString: 0.03,
    sameRoute: 0.2,
    gappedString: 0.5,
    offerOnlyRemoved: 0.8,
    offerOtherRoutes: 0.35,
    blink: 0,
  },
};
