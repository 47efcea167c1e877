import type { AgentContext } from "../../shared/agent/context.ts";
import { PlacesAnswer, type PlacesQuestion, requestOf } from "../../shared/agent/planner-schemas.ts";
import { staysOf } from "../../shared/agent/specialist-schemas.ts";
import { termsOf } from "../../shared/planning/research.ts";
import type { Stay } from "../../shared/trip/city.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import { wishesOfRequest } from "../../shared/wishes/of-request.ts";
import { recommendPlaces } from "./recommend.ts";

/** The place recommender called alone. */
export async function answerPlaces(question: PlacesQuestion, context: AgentContext): Promise<PlacesAnswer> {
  const stays = await staysOf(question, context);
  const request = requestOf(question, stays[0] as Stay);
  const wishes = wishesOfRequest(request).map((wish, index) => ({ ...wish, id: String(index) }));
  const facts = await recommendPlaces({ wishes, request, stays }, context);
  const { lookup, bars, sights, remarks } = termsOf({ wishes, request, stays }, { facts });
  const isWanted = ({ id }: { id: string }): boolean => Boolean(sights.get(id)?.wishes.length);
  const isAllowed = ({ id }: { id: string }): boolean =>
    !bars.some((bar) => bar.sights?.has(id) || bar.tables?.has(id));
  const all = [...lookup.sights.values()];
  return PlacesAnswer.parse({
    ...mergeNotices(facts),
    currency: request.currency,
    places: [...all.filter(isWanted), ...all.filter((place) => !isWanted(place) && isAllowed(place))].slice(
      0,
      question.limit,
    ),
    restaurants: [...lookup.restaurants.values()].filter(isAllowed).slice(0, question.limit),
    unscheduled_places: wishes.flatMap((wish) => {
      const obstacle = remarks.find((remark) => remark.wish === wish.id && remark.weight === "obstacle");
      return wish.kind === "visit" && obstacle ? [{ name: wish.what.name, reason: obstacle.text }] : [];
    }),
  });
}
