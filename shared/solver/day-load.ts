import type { DayFrame } from "./itinerary.ts";
import { COMFORTABLE_SHARE, DEMANDING_MINUTES_A_DAY, POINTS } from "./objective.ts";

/** The minutes that a day has for sights, and what it costs to leave them unfilled or to fill them all. */
export class DayLoad {
  readonly hasLunch: boolean;
  private readonly morning: number;
  private readonly afternoon: number;
  private readonly comfortable: number;

  constructor({ start, end, meals, maxActiveMinutes }: DayFrame) {
    const lunch = meals.find(({ slot }) => slot === "lunch");
    const dinner = meals.find(({ slot }) => slot === "dinner");
    const evening = Math.min(end, dinner?.window[0] ?? end);
    const noon = lunch ? Math.min(lunch.window[0] + 30, lunch.window[1]) : start;
    const morning = Math.max(0, noon - start);
    const afternoon = Math.max(0, evening - Math.max(start, noon) - (lunch?.duration ?? 0));
    const share = Math.min(1, maxActiveMinutes / Math.max(1, morning + afternoon));
    this.hasLunch = lunch !== undefined;
    this.morning = morning * share;
    this.afternoon = afternoon * share;
    this.comfortable = COMFORTABLE_SHARE * maxActiveMinutes;
  }

  weariness(activeMinutes: number, demandingMinutes: number): number {
    return (
      POINTS.wearyMinute * Math.max(0, activeMinutes - this.comfortable) +
      POINTS.demandingMinute * Math.max(0, demandingMinutes - DEMANDING_MINUTES_A_DAY)
    );
  }

  /** Convex, so that a sight is worth most in the emptiest half of the emptiest day. */
  idleCost(beforeLunch: number, afterLunch: number, afterDinner: number): number {
    const halves = shortfall(this.morning, beforeLunch) + shortfall(this.afternoon, afterLunch);
    const whole = shortfall(this.morning + this.afternoon, beforeLunch + afterLunch + afterDinner);
    return (POINTS.idleMinute / 2) * (halves + whole);
  }
}

/** Cubic: an empty half day is much worse than a half-filled one. */
function shortfall(room: number, used: number): number {
  if (used >= room) return 0;
  const idle = (room - used) / room;
  return room * idle * idle * idle;
}
