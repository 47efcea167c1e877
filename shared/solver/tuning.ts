/** The settings of the search that differ with the kind of problem. */
export interface Tuning {
  /** In typical scores. */
  startTemperature: number;
  /** The bound on a removed string's length. Its fraction makes the last value rarer than the others. */
  usualLongestString: number;
  /** How many candidates are worth trying beside each one. */
  promising: number;
  /** How often a candidate is all but overlooked for one step. */
  blinkChance: number;
  /** The most that is added to each insertion's time, in typical stops. More favours high gains over quick ones. */
  mostTimeOffset: number;
  /** How often the routes that a step left alone are offered what it removed. */
  offerOtherRoutesChance: number;
}

/** Long routes that only time bounds, and very many cheap steps. `npm run bench:toptw` measures it. */
export const WITHOUT_RULES: Tuning = {
  startTemperature: 1,
  usualLongestString: 5.5,
  promising: 24,
  blinkChance: 0.02,
  mostTimeOffset: 0.18,
  offerOtherRoutesChance: 0.7,
};

/**
 * Days of a few stops, and a few hundred steps for each, so a greedier search pays. Comforts are worth a small part of
 * a score, and only a cooler search can tell them apart. `npm run bench:gap` measures it.
 */
export const WITH_RULES: Tuning = {
  startTemperature: 0.5,
  usualLongestString: 4,
  promising: 16,
  blinkChance: 0,
  mostTimeOffset: 0.8,
  offerOtherRoutesChance: 0.35,
};
