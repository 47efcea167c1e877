import * as z from "zod";
import type { Model } from "../../shared/model/call-model.ts";
import { prompt } from "../../shared/model/chat.ts";
import { isPlainName } from "../../shared/model/plain-name.ts";
import { askFor } from "../../shared/model/structured.ts";
import type { CityFacts } from "../../shared/trip/facts.ts";
import { GUIDE_SOURCE, type Place, type Restaurant } from "../../shared/trip/place.ts";
import { CATEGORIES, DIETS, INTERESTS } from "../../shared/trip/vocabulary.ts";

const INSTRUCTIONS = `You choose among a city's places for one traveler, as their travel agent would. Answer with ids alone.
A solver then builds the days; what the traveler named is already in them, and is listed under "already_in".
- "ids": the best candidates for this traveler, the best first, at most as many as "wanted". The candidates come in the
  order that rules gave them. A first visit still needs the great sights.
- "came_for": from the candidates and the niches, those that serve what they came for, the most apt first, at most two
  for each day. These go into the plan before the usual sights. Give none for a traveler who states no purpose.
- "tables": the restaurants that suit them best, about two for each day, in several parts of town.
- "leave_out": each candidate and restaurant that goes against their words, health, age, diet, faith or company, or that
  they would find a waste of their time. Any candidate that you do not leave out may fill a gap in a day, so for those
  who came for one thing or have been before, leave out the usual sights freely: a shorter day is better than a wrong one.`;

const ids = (what: string): z.ZodDefault<z.ZodArray<z.ZodString>> => z.array(z.string()).default([]).describe(what);
const Ranking = z.object({
  ids: z.array(z.string()).describe("The best first"),
  came_for: ids("Sights for the trip's own purpose, the most apt first"),
  tables: ids("Restaurants that suit them"),
  leave_out: ids("Sights and restaurants that would not suit them"),
});
type Ranking = z.infer<typeof Ranking>;

/** One city's places, as the rules scored them. */
export interface Choice {
  city: string;
  days: number;
  sights: Place[];
  /** Planned only on request, and meant by no wish. */
  niches: Place[];
  restaurants: Restaurant[];
  /** What the traveler asked for by name is not up for ranking. */
  named: Set<string>;
  /** The niches of the version before, which stay unless the model now speaks against them. */
  planned: string[];
}

const MOST_SHOWN = 120;
const WANTED_A_DAY = 6;
const PICKS_A_DAY = 2;
/** However wrong or misled the model is, its ranking changes a sight's worth by no more than this factor. */
const MOST_CHANGE = 4;
/** Nor can it empty the days: if it leaves fewer sights than this for each, it leaves out none. */
const FEWEST_A_DAY = 2;
/** On the scale of a restaurant's fit, where going without a named table costs 70. */
const APPEAL = { suits: 16, unsuited: -45 };

/** No guide's prose is shown, and kinds and tags only from the project's own vocabulary. */
function shownSight({ id, name, category, tags, estimated_visit_duration_minutes: minutes, access }: Place): object {
  return {
    id,
    name: isPlainName(name) ? name : undefined,
    category: CATEGORIES.find((each) => each === category),
    tags: INTERESTS.filter((interest) => tags.includes(interest)),
    minutes,
    day_trip: access?.day_trip || undefined,
  };
}

function shownRestaurant({ id, name, source, cuisines, diets, price_level, traits }: Restaurant): object {
  return {
    id,
    name: isPlainName(name) ? name : undefined,
    cuisines: source === GUIDE_SOURCE ? cuisines : undefined,
    diets: DIETS.filter((diet) => diets.includes(diet)),
    price_level,
    traits,
  };
}

/** The model and the rules count alike: a sight is worth the geometric mean of its own score and that of its new rank. */
function rescored(sights: Place[], open: Place[], { ids }: Ranking): Place[] {
  const chosen = ids.flatMap((id) => open.find((sight) => sight.id === id) ?? []);
  const ranked = [...new Set([...chosen, ...open])];
  return sights
    .map((sight) => {
      const ofRank = (open[ranked.indexOf(sight)] ?? sight).priority_score;
      const change = Math.min(MOST_CHANGE, Math.max(1 / MOST_CHANGE, Math.sqrt(ofRank / sight.priority_score)));
      return { ...sight, priority_score: Math.round(sight.priority_score * change * 10) / 10 };
    })
    .sort((a, b) => b.priority_score - a.priority_score);
}

function withAppeal(restaurant: Restaurant, { tables, leave_out }: Ranking): Restaurant {
  if (leave_out.includes(restaurant.id)) return { ...restaurant, appeal: APPEAL.unsuited };
  return tables.includes(restaurant.id) ? { ...restaurant, appeal: APPEAL.suits } : restaurant;
}

/** The city's places with the model's opinion of them. An id that it was not shown counts for nothing. */
export async function rankWithModel(model: Model, choice: Choice, traveler: object): Promise<CityFacts> {
  const { city, days, sights, restaurants, named, planned } = choice;
  const open = sights.filter(({ id, wish }) => !named.has(id) && !wish).slice(0, MOST_SHOWN);
  const niches = choice.niches.slice(0, MOST_SHOWN);
  const data = {
    traveler,
    city,
    days,
    wanted: Math.min(open.length, WANTED_A_DAY * (days + 1)),
    already_in: sights.flatMap(({ id, name }) => (named.has(id) && isPlainName(name) ? name : [])),
    candidates: open.map(shownSight),
    niches: niches.map(({ id, name }) => ({ id, name: isPlainName(name) ? name : undefined })),
    restaurants: restaurants.slice(0, MOST_SHOWN).map(shownRestaurant),
  };
  const ranking = await askFor(model, "ranking", Ranking, prompt(INSTRUCTIONS, data));

  const unsuited = open.filter(({ id }) => ranking.leave_out.includes(id));
  const out = sights.length - unsuited.length < FEWEST_A_DAY * days ? [] : unsuited;
  const canBePicked = new Set([...open, ...niches].map(({ id }) => id).filter((id) => !ranking.leave_out.includes(id)));
  const picks = [...new Set([...planned, ...ranking.came_for])]
    .filter((id) => canBePicked.has(id))
    .slice(0, PICKS_A_DAY * days);
  const suiting = [...sights.filter((sight) => !out.includes(sight)), ...niches.filter(({ id }) => picks.includes(id))];
  return {
    sights: [...rescored(suiting, open, ranking), ...out],
    restaurants: restaurants.map((restaurant) => withAppeal(restaurant, ranking)),
    ranked_out: out.map(({ id }) => id),
    picked: picks,
  };
}
