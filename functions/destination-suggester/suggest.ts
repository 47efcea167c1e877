import type { Brief } from "../../shared/planning/brief.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import { fetchTown } from "../../shared/tools/fetch-town.ts";
import type { Destination } from "../../shared/trip/destination.ts";
import { TripError } from "../../shared/trip/errors.ts";
import type { Idea } from "../../shared/trip/findings.ts";
import { mergeNotices, type Warning } from "../../shared/trip/notice.ts";
import { Hotel } from "../../shared/trip/place.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import type { StatedRequest } from "../../shared/trip/stated-request.ts";
import type { TripRequest } from "../../shared/trip/trip-request.ts";
import { listed } from "../../shared/trip/wording.ts";
import { regionsOf } from "./candidates.ts";
import { ideasPlan } from "./ideas-plan.ts";
import { rankDestinations, type Suggestion } from "./rank.ts";
import { type Search, searchOf } from "./search.ts";
import { isActivity } from "./themes.ts";
import { titleOf, verdictsOn } from "./verdicts.ts";

export interface Suggested {
  /** With the best idea's stays and hotels. */
  brief: Brief;
  /** Present when the trip ends with its ideas. */
  plan?: Plan;
}

const VAGUE: Warning = {
  code: "vague_request",
  message: "There was little to go on. Say what you enjoy, when you go and where from, for better ideas.",
};
const NOTHING_FITS: Warning = {
  code: "nothing_fits",
  message: "No known destination fits all that you asked. These come nearest, and each says where it falls short.",
};
const NEEDS_ONLINE: Warning = {
  code: "ideas_need_online",
  message: "No city with offline data fits, so here are ideas in place of a plan. Plan one of them with --online.",
};

function ideaOf(suggestion: Suggestion, { request, about }: Search): Idea {
  const { stays, costing, judgements, travel } = suggestion;
  const unpriced = !request.origin && !request.flights_booked;
  const unguided = stays.filter(({ city }) => !about(city).plannable).map(({ city }) => city.name);
  const [hotel] = costing.lodging;
  return {
    destination: titleOf(suggestion),
    country: listed([...new Set(stays.map(({ city }) => city.country))]),
    reasoning: judgements.flatMap(({ reason }) => reason ?? []).join(" "),
    estimated_total: { amount: costing.total, currency: request.currency },
    within_limit: costing.overBy === 0,
    budget: costing.lines.map(({ category, amount }) => ({ category, amount })),
    flights: travel.flights,
    lodging: hotel && !hotel.synthetic ? Hotel.parse(hotel) : null,
    caveats: [
      ...judgements.flatMap(({ caveat }) => caveat ?? []),
      ...(unpriced ? ["Getting there is not counted, since you gave no starting point."] : []),
      ...(unguided.length > 0
        ? [
            `There is no offline data for ${listed(unguided)}: the costs are the country's usual ones, and a plan needs --online.`,
          ]
        : []),
    ],
  };
}

function isVague(stated: StatedRequest, { themes }: Search): boolean {
  const { destinations, interests, origin, budget, spending, month, start_date, walkable } = stated;
  const clues = [interests.length > 0, origin, budget ?? spending, month ?? start_date, walkable];
  return destinations.length === 0 && !themes.some(isActivity) && clues.filter(Boolean).length < 2;
}

function choiceInWords([first, ...others]: Idea[], { destinations }: TripRequest): string {
  const gap = destinations.length > 0 ? `No city in ${listed(destinations)} was named` : "No destination was named";
  const rivals = others.length > 0 ? `, ahead of ${others.map((idea) => idea.destination).join("; ")}` : "";
  return `${gap}, so the plan takes the best match for your wishes, the season and the cost: ${first?.destination}${rivals}.`;
}

async function fetchFailures({ stays }: Suggestion, tools: Tools): Promise<Warning[]> {
  const errors = await Promise.all(stays.map(({ city }) => fetchTown(city, tools)));
  return errors.flatMap((error) => (error ? { code: "town_unavailable", message: error.message } : []));
}

/** Those that keep every limit and need no fetching. A region may have none. */
async function readyToPlan(asked: Brief, search: Search, known: Destination[], tools: Tools): Promise<Suggestion[]> {
  const isKept = ({ city }: Pick<Destination, "city">): boolean => city.data !== "online";
  const ranked = await rankDestinations(asked, search, { known, reach: isKept }, tools).catch((error) => {
    if (error instanceof TripError) return [];
    throw error;
  });
  return ranked.filter(({ miss, stays }) => miss === 0 && stays.every(isKept));
}

/** For a plan, only what can be planned is chosen from; if all of that breaks a limit that others keep, they are ideas. */
export async function suggestDestinations(asked: Brief, ideasOnly: boolean, tools: Tools): Promise<Suggested> {
  const { destinations: known, ...notices } = await tools.call("destinations_list", {});
  const search = searchOf(asked, known);
  const rank = (all: boolean): Promise<Suggestion[]> =>
    rankDestinations(asked, search, { known, reach: ({ plannable }) => all || plannable }, tools);
  const first = await rank(ideasOnly);
  const wider = !ideasOnly && first[0]?.miss && known.some(({ plannable }) => !plannable) ? await rank(true) : [];
  const needsOnline = wider[0]?.miss === 0;
  const unfetched = ideasOnly || needsOnline ? [] : await fetchFailures(first[0] as Suggestion, tools);
  const instead = unfetched.length > 0 ? await readyToPlan(asked, search, known, tools) : [];
  const suggestions = needsOnline ? wider : instead.length > 0 ? instead : first;
  const endsHere = ideasOnly || needsOnline || (unfetched.length > 0 && instead.length === 0);

  const best = suggestions[0] as Suggestion;
  const ideas = suggestions.map((suggestion) => ideaOf(suggestion, search));
  const vague = isVague(asked.stated, search);
  const warnings = [best.miss > 0 && NOTHING_FITS, needsOnline && NEEDS_ONLINE, vague && VAGUE].filter(
    (warning) => warning !== false,
  );
  const assumptions = endsHere ? [] : [choiceInWords(ideas, asked.request)];
  const brief: Brief = {
    ...asked,
    ...mergeNotices(asked, notices, { assumptions, warnings: [...warnings, ...unfetched] }),
    stays: best.stays.map((stay) => ({ ...stay, asked_as: regionsOf(stay.city, asked.request) })),
    hotel_ids: best.costing.lodging.map(({ id }) => id),
    ideas,
    vague,
  };
  return { brief, plan: endsHere ? ideasPlan(brief, best, verdictsOn(asked.wishes, suggestions, search)) : undefined };
}
