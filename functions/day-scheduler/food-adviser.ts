import type { AgentContext } from "../../shared/agent/context.ts";
import { logger } from "../../shared/settings/logger.ts";
import { type FaultedTrip, injectFault } from "../../shared/tools/inject-fault.ts";
import { MealResult } from "../../shared/trip/day.ts";
import type { Warning } from "../../shared/trip/notice.ts";
import type { FoodAdviser } from "./find-restaurants.ts";
import { outsideRestaurants } from "./outside-restaurants.ts";

const FOOD_UNAVAILABLE = "agent4_unavailable_using_synthetic_meal";

const UNAVAILABLE: Warning = {
  code: FOOD_UNAVAILABLE,
  message: "The food recommender failed, so some meals name no restaurant.",
};
const OUTSIDE_FAILED: Warning = {
  code: "food_agent_unavailable",
  message: "The outside food agent failed, so the planner chose some restaurants itself.",
};
const OUTSIDE_FOUND_NONE: Warning = {
  code: "food_agent_found_none",
  message: "The outside food agent found nothing suitable for some meals, so the planner chose those itself.",
};

/** A day's shortlist has been through the solver already, so the recommender is asked only to search, or to `vet`. */
export function builtInAdviser({ ask }: Pick<AgentContext, "ask">, trip: FaultedTrip = {}, vet = false): FoodAdviser {
  return async (request) => {
    try {
      await injectFault("food", trip);
      if (request.candidates && !vet) return { restaurants: request.candidates, warnings: [] };
      return { ...MealResult.parse(await ask("food-recommender", request)), warnings: [] };
    } catch {
      return { restaurants: [], warnings: [UNAVAILABLE] };
    }
  };
}

/** The agent at FOOD_AGENT_URL where there is one, with the built-in recommender behind it. */
export function foodAdviser(context: AgentContext, trip: FaultedTrip = {}): FoodAdviser {
  const builtIn = builtInAdviser(context, trip);
  const url = process.env.FOOD_AGENT_URL?.trim();
  if (!url) return builtIn;
  return async (request) => {
    const candidates = await outsideRestaurants(url, request, context.signal).catch((error: unknown) => {
      logger.warn("The outside food agent failed", { error });
    });
    // Its suggestions are held to the same rules as any others: near, open, affordable and fit for the diets.
    const vetted = candidates?.length
      ? await builtInAdviser(context, trip, true)({ ...request, candidates })
      : undefined;
    if (vetted?.restaurants.length || vetted?.warnings.length) return vetted;
    const { restaurants, warnings } = await builtIn(request);
    if (candidates) return { restaurants, warnings: [...warnings, OUTSIDE_FOUND_NONE] };
    return { restaurants, warnings: [...warnings, restaurants.length > 0 ? OUTSIDE_FAILED : UNAVAILABLE] };
  };
}
