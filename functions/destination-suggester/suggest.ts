import type { StepContext, StepSummary } from "../../shared/agent/context.ts";
import type { Brief } from "../../shared/planning/brief.ts";
import { DRAFT } from "../../shared/store/planning-parts.ts";
import { BRIEF } from "../../shared/store/request-parts.ts";
import type { Idea } from "../../shared/trip/findings.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import type { StatedRequest } from "../../shared/trip/stated-request.ts";
import { tripTitle } from "../../shared/trip/stays.ts";
import type { TripRequest } from "../../shared/trip/trip-request.ts";
import { listed } from "../../shared/trip/wording.ts";
import { ideasPlan } from "./ideas-plan.ts";
import { rankDestinations, type Suggestion } from "./rank.ts";

function ideaOf({ stays, costing, reasons, caveats, travel }: Suggestion, request: TripRequest): Idea {
  const unpriced = !request.origin && !request.flights_booked;
  return {
    destination: listed(stays.map(({ city }) => city.name)),
    country: listed([...new Set(stays.map(({ city }) => city.country))]),
    reasoning: reasons.join(" "),
    estimated_total: { amount: costing.total, currency: request.currency },
    within_limit: costing.overBy === 0,
    budget: costing.lines.map(({ category, amount }) => ({ category, amount })),
    flights: travel.flights,
    lodging: costing.rooms[0]?.hotel ?? null,
    caveats: [...caveats, ...(unpriced ? ["Getting there is not counted, since you gave no starting point."] : [])],
  };
}

function isVague(stated: StatedRequest): boolean {
  const { destinations, interests, origin, budget, spending, month, start_date, walkable } = stated;
  const clues = [interests.length > 0, origin, budget ?? spending, month ?? start_date, walkable];
  return destinations.length === 0 && clues.filter(Boolean).length < 2;
}

function choiceInWords([first, ...others]: Idea[], { destinations }: TripRequest): string {
  const gap = destinations.length > 0 ? `No city in ${listed(destinations)} was named` : "No destination was named";
  const rivals = others.length > 0 ? `, ahead of ${others.map((idea) => idea.destination).join("; ")}` : "";
  return `${gap}, so the plan takes the best match for your wishes, the season and the cost: ${first?.destination}${rivals}.`;
}

export async function suggestDestinations({ parts, tools, input, setTitle }: StepContext): Promise<StepSummary> {
  const stored = await parts.get(BRIEF);
  // When this step runs again, the stays in the brief are its own earlier choice and not the traveler's.
  const brief = stored.ideas.length > 0 ? { ...stored, stays: [] } : stored;
  const { request } = brief;
  const suggestions = await rankDestinations(brief, tools);
  const best = suggestions[0] as Suggestion;
  const ideas = suggestions.map((suggestion) => ideaOf(suggestion, request));
  const vague = isVague(brief.stated);
  const message = "There was little to go on. Say what you enjoy, when you go and where from, for better ideas.";
  const warnings = vague ? [{ code: "vague_request", message }] : [];
  const assumptions = input.ideas_only ? [] : [choiceInWords(ideas, request)];
  const chosen: Brief = {
    ...brief,
    ...mergeNotices(brief, { assumptions, warnings }),
    stays: best.stays,
    ideas,
    vague,
  };
  const names = ideas.map(({ destination }) => destination).join("; ");
  await Promise.all([
    input.ideas_only ? parts.put(DRAFT, ideasPlan(chosen, best)) : parts.put(BRIEF, chosen),
    setTitle(input.ideas_only ? `Ideas: ${names}` : tripTitle(request.days, best.stays)),
  ]);
  return { summary: `The best matches: ${names}.`, ideas_only: input.ideas_only };
}
