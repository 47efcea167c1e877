import { divideBudget } from "../../functions/budget/divide-budget.ts";
import { builtInAdviser } from "../../functions/day-scheduler/food-adviser.ts";
import { scheduleDay } from "../../functions/day-scheduler/schedule-day.ts";
import { suggestDestinations } from "../../functions/destination-suggester/suggest.ts";
import { findEvents } from "../../functions/events/events.ts";
import { writeBriefing } from "../../functions/guide/briefing.ts";
import { logisticsFor } from "../../functions/logistics/logistics.ts";
import { understand } from "../../functions/orchestrator/understand.ts";
import { layOut } from "../../functions/place-clusterer/lay-out.ts";
import { recommendPlaces } from "../../functions/place-recommender/recommend.ts";
import { review } from "../../functions/reviewer/review.ts";
import { HANDLERS } from "../../functions/tools/served-tools.ts";
import { findWeather } from "../../functions/weather/weather.ts";
import { plannedStays } from "../../shared/planning/brief.ts";
import { TOOLS } from "../../shared/tools/catalog.ts";
import { StatedRequest } from "../../shared/trip/stated-request.ts";
import { Wish } from "../../shared/wishes/wish.ts";
import { freshContext } from "./tool-context.ts";

// A whole trip from the agents' plain functions, with no state machine, Lambda or HTTP. It has no repair round, so a
// test sees each fault that the workflow would have mended.

export const TODAY = "2027-01-11";

/** What crosses a step's boundary is stored as JSON. */
const stored = (value) => JSON.parse(JSON.stringify(value));
const answers = new Map();
const versions = new Map();
let toolContext;

/** The real tools, offline. Each answer is kept, since a test asks the same things again and again. */
export const tools = {
  async call(name, args) {
    toolContext ??= freshContext({ today: TODAY });
    const key = JSON.stringify([name, args]);
    const { input, output } = TOOLS[name];
    if (!answers.has(key))
      answers.set(
        key,
        toolContext.then(async (context) =>
          JSON.stringify(output.parse(await HANDLERS[name](input.parse(args), context))),
        ),
      );
    return JSON.parse(await answers.get(key));
  },
};

async function researchFor(brief, context) {
  const stays = plannedStays(brief.stays);
  const [facts, weather, guide, logistics, events] = await Promise.all([
    recommendPlaces(brief, context),
    findWeather(stays, tools),
    writeBriefing(stays, brief, context),
    logisticsFor(brief, tools),
    findEvents(stays, brief.request, tools),
  ]);
  return stored({ facts, weather, guide, logistics, events });
}

async function gather(brief, earlier, context) {
  const research = await researchFor(brief, context);
  const outlay = stored(await divideBudget(brief, research, tools, context.today));
  const { layout, assignments } = layOut(brief, research, outlay, context.today, earlier);
  const helpers = { tools, advise: builtInAdviser(context) };
  const schedules = await Promise.all(
    layout.days.map((_, index) =>
      assignments.has(index + 1) ? scheduleDay(stored(assignments.get(index + 1)), helpers) : undefined,
    ),
  );
  return { brief, research, outlay, layout: stored(layout), schedules, earlier };
}

/**
 * Plans a message, a list of typed wishes, or the fields of POST /trips, as a change to `earlier` if that is given.
 * The result has the `plan`, and what the reviewer `gathered` for it.
 */
export async function planInMemory(asked, earlier = undefined, today = TODAY) {
  const given = typeof asked === "string" ? { message: asked } : Array.isArray(asked) ? { wishes: asked } : asked;
  const input = {
    ...given,
    wishes: given.wishes?.map((wish) => Wish.parse(wish)),
    request: given.request && StatedRequest.parse(given.request),
  };
  const context = { tools, today, signal: new AbortController().signal };
  const understood = await understand(
    { input, memories: [], earlier, versionOf: async (id) => versions.get(id) },
    context,
  );
  const isOpen = !understood.plan && understood.brief.stays.length === 0;
  const brief = stored(
    isOpen ? (await suggestDestinations(stored(understood.brief), false, tools)).brief : understood.brief,
  );
  const before = brief.revision && versions.get(brief.revision.of).plan;
  const gathered = understood.plan ? undefined : await gather(brief, before, context);
  const plan = stored(understood.plan ?? review(gathered, [], today));
  const { wishes, stays, next_id, undo_to } = brief;
  const version = { id: `version-${versions.size}`, plan, brief, wishes, stays, next_id, undo_to, gathered };
  versions.set(version.id, version);
  return version;
}
