import * as z from "zod";
import { faultFinder } from "../../functions/narrator/grounding.ts";
import { prompt } from "../../shared/model/chat.ts";
import { askFor } from "../../shared/model/structured.ts";
import { withModel } from "../../shared/model/with-model.ts";
import { sentencesOf } from "../../shared/search/sentences.ts";

/** A claim, and whether it holds. */
export type Claim = [what: string, holds: boolean];

const proseOf = (plan) => sentencesOf(plan.narrative ?? "").flatMap((sentence) => sentence.trim() || []);

function venuesOf(plan) {
  const stops = plan.days.flatMap(({ events }) => events.flatMap((event) => event.place ?? event.restaurant ?? []));
  return [...stops, ...plan.lodging.filter(({ synthetic }) => !synthetic)];
}

async function venueClaim(venue, tools): Promise<Claim> {
  const { place } = await tools.call("place_details", { place_id: venue.id }).catch(() => ({}));
  const facts = ({ name, location, hours_rule }) => JSON.stringify([name, location, hours_rule]);
  // A plan has the price of its own season.
  const prices = [place, ...(place?.seasons ?? [])].map((each) => JSON.stringify(each?.price));
  return [
    venue.name,
    place !== undefined && facts(place) === facts(venue) && prices.includes(JSON.stringify(venue.price)),
  ];
}

async function statementClaim({ city, text, citation }, tools): Promise<Claim> {
  const { passages } = await tools.call("kb_search", { query: text, city, words_only: true, limit: 50 });
  return [text, passages.some((passage) => passage.id === citation.passage_id && passage.text.includes(text))];
}

/** Each place and each cited statement is fetched again from the tools, and each sentence of prose held against the plan. */
export async function claimsByCode(plan, tools): Promise<Claim[]> {
  const faultIn = faultFinder(plan);
  const claims = proseOf(plan).map((sentence): Claim => [sentence, !faultIn(sentence)]);
  for (const venue of venuesOf(plan)) claims.push(await venueClaim(venue, tools));
  for (const statement of plan.briefing?.statements ?? []) claims.push(await statementClaim(statement, tools));
  return claims;
}

const JUDGE = `You check the prose that introduces an itinerary against the itinerary itself. Give the numbers of the
sentences that state a fact which it does not support. Mere tone, such as "lovely", needs no support.`;
const Verdict = z.object({ unsupported: z.array(z.int()) });

/** None without TRIP_JUDGE_MODEL. A judge that fails gives a warning, and no claims. */
export async function claimsByJudge(plan): Promise<{ claims: Claim[]; warnings: string[] }> {
  const sentences = proseOf(plan);
  const { request, budget, lodging } = plan;
  const days = plan.days.map(({ date, city, events }) => ({
    date,
    city,
    stops: events.flatMap(({ place, restaurant, meal_slot, start_time, cost }) => {
      const { name, category, tags, summary, access } = place ?? restaurant ?? {};
      return name ? { name, category, meal_slot, tags, summary, area: access?.name, start_time, cost } : [];
    }),
  }));
  const data = {
    itinerary: { request, budget, hotels: lodging.map(({ name }) => name), days },
    sentences: sentences.map((text, number) => ({ number, text })),
  };
  const { value, warnings } = await withModel(
    { signal: new AbortController().signal },
    "judge the prose",
    (model) => askFor(model, "verdict", Verdict, prompt(JUDGE, data)),
    "judge",
  );
  const claims = value ? sentences.map((text, number): Claim => [text, !value.unsupported.includes(number)]) : [];
  return { claims, warnings: warnings.map(({ message }) => message) };
}
