import * as z from "zod";
import type { Model } from "../../shared/model/call-model.ts";
import { prompt } from "../../shared/model/chat.ts";
import { isPlainName } from "../../shared/model/plain-name.ts";
import { askFor } from "../../shared/model/structured.ts";
import type { Candidate } from "../../shared/planning/days.ts";
import type { Stay } from "../../shared/trip/city.ts";
import { CATEGORIES, INTERESTS } from "../../shared/trip/vocabulary.ts";

const INSTRUCTIONS = `You rank a city's sights for one traveler. The candidates come in the order that rules gave them.
Give the ids of the best for this traveler, the best first, at most as many as "wanted". Move up what suits their own
words and what is remembered of them. A first visit still needs the great sights. Those that you do not list may still
fill a gap in a day, so put under "leave_out" each one that would not suit this traveler: it will not be in the plan.`;

const Ranking = z.object({
  ids: z.array(z.string()).describe("The best first"),
  leave_out: z.array(z.string()).default([]).describe("Ids of those that their words speak against"),
});

const MOST_SHOWN = 120;
const WANTED_A_DAY = 6;
/** However wrong or misled the model is, a sight's worth changes by no more than this factor. */
const MOST_CHANGE = 4;
/** Nor can it empty the days: if it leaves fewer sights than this for each, it leaves out none. */
const FEWEST_A_DAY = 2;

/** No guide's prose is shown, and kinds and tags only from the project's own vocabulary. */
function shown({ id, name, category, tags, estimated_visit_duration_minutes: minutes, access }: Candidate): object {
  return {
    id,
    name: isPlainName(name) ? name : undefined,
    category: CATEGORIES.find((each) => each === category),
    tags: INTERESTS.filter((interest) => tags.includes(interest)),
    minutes,
    day_trip: access?.day_trip || undefined,
  };
}

/**
 * The sights but for those that the model ranks out, with the model's opinion and the rules' counting alike: each is worth the geometric mean of its own
 * score and of the score that the rules gave to its new rank. What the traveler asked for is not up for ranking.
 */
export async function rankWithModel(
  model: Model,
  sights: Candidate[],
  { city, dates }: Stay,
  traveler: object,
): Promise<Candidate[]> {
  const open = sights.filter(({ required, wish }) => !required && !wish).slice(0, MOST_SHOWN);
  const data = {
    traveler,
    city: city.name,
    days: dates.length,
    wanted: Math.min(open.length, WANTED_A_DAY * (dates.length + 1)),
    candidates: open.map(shown),
  };
  const { ids, leave_out } = await askFor(model, "ranking", Ranking, prompt(INSTRUCTIONS, data));
  const chosen = ids.flatMap((id) => open.find((sight) => sight.id === id) ?? []);
  const suiting = sights.filter((sight) => !(open.includes(sight) && leave_out.includes(sight.id)));
  const ranked = [...new Set([...chosen, ...open])];
  const rescored = (suiting.length < FEWEST_A_DAY * dates.length ? sights : suiting).map((sight) => {
    const ofRank = (open[ranked.indexOf(sight)] ?? sight).priority_score;
    const change = Math.min(MOST_CHANGE, Math.max(1 / MOST_CHANGE, Math.sqrt(ofRank / sight.priority_score)));
    return { ...sight, priority_score: Math.round(sight.priority_score * change * 10) / 10 };
  });
  return rescored.sort((a, b) => b.priority_score - a.priority_score);
}
