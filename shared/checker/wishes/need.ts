import { venueOfEvent } from "../../trip/event.ts";
import {
  cooksWithNotice,
  isBeyond,
  isImpossible,
  isTrying,
  type MobilityNeed,
  mayCookFor,
  offendsAllergy,
  offendsDiet,
  type Sensitivity,
  suitsDiets,
} from "../../trip/needs.ts";
import type { Restaurant } from "../../trip/place.ts";
import type { Plan } from "../../trip/plan.ts";
import { counted } from "../../trip/wording.ts";
import type { NeedWish } from "../../wishes/kinds/need.ts";
import type { Evidence, Judgement, WishRule } from "../evidence.ts";
import { askedFor, eventsAhead, some, together } from "../stops.ts";

const broken = (name: string, place_id: string | undefined, date: string): Judgement => ({
  holds: "not",
  note: `${name} does not meet it.`,
  place_id,
  date,
});

function eating({ diet, allergy }: NeedWish, plan: Plan, evidence: Evidence): Judgement {
  const meals = eventsAhead(plan, evidence, "meal");
  const asked = askedFor(evidence);
  const [unsure, unlisted]: [string[], string[]] = [[], []];
  for (const { restaurant, date } of meals) {
    if (!restaurant) continue;
    const known: Restaurant | undefined = evidence.lookup.restaurants.get(restaurant.id);
    const isChosen = known ? asked.has(known.id) : restaurant.id.startsWith("own:");
    const offends = known && ((allergy && offendsAllergy(known, allergy)) || (diet && offendsDiet(known, diet)));
    const isVouched = known && (!diet || suitsDiets(known, [diet]));
    const isLikely = known && diet && (mayCookFor(known, diet) || cooksWithNotice(known, diet));
    if (offends || (!isVouched && !isChosen && !isLikely)) return broken(restaurant.name, restaurant.id, date);
    if (!isVouched) (isChosen ? unsure : unlisted).push(restaurant.name);
  }
  const unnamed = diet ? meals.filter(({ restaurant }) => !restaurant).length : 0;
  const doubts = [
    unsure.length > 0 && `Ask at ${some(unsure)}, which you chose.`,
    unlisted.length > 0 && `Few restaurants are listed for it, so ask ahead at ${some(unlisted)}.`,
    unnamed > 0 && `No known restaurant fits ${counted(unnamed, "meal")}: choose on the spot.`,
  ].filter(Boolean);
  if (doubts.length > 0) return { holds: "partly", evident: true, note: doubts.join(" ") };
  return {
    holds: "wholly",
    note: diet ? "Every restaurant is listed as serving it." : `Kitchens that are built on ${allergy} are left out.`,
  };
}

function moving(mobility: MobilityNeed, plan: Plan, evidence: Evidence): Judgement {
  const asked = askedFor(evidence);
  const hard: string[] = [];
  const unsure: string[] = [];
  for (const event of eventsAhead(plan, evidence)) {
    const id = venueOfEvent(event)?.id ?? "";
    const known = evidence.lookup.sights.get(id) ?? evidence.lookup.restaurants.get(id);
    if (known && isBeyond(known, mobility) && !isImpossible(known, mobility) && asked.has(id)) {
      hard.push(known.name);
      continue;
    }
    if (known && isBeyond(known, mobility)) return broken(known.name, id, event.date);
    if (known && event.event_type === "visit" && known.wheelchair !== "yes") unsure.push(known.name);
  }
  if (hard.length > 0)
    return {
      holds: "partly",
      evident: true,
      note: `There are steps or a climb at ${some(hard)}, which you asked for: go as far as is easy.`,
    };
  const note = "Places known to be out of reach are left out, and rides replace longer walks.";
  if (unsure.length === 0 || mobility === "slow" || mobility === "frail" || mobility === "stroller")
    return { holds: "wholly", note };
  return {
    holds: "partly",
    evident: true,
    note: `${note} Ask ahead about steps at ${some(unsure)}, and at the hotel and restaurants.${mobility === "wheelchair" ? " Book taxis with a ramp, and check that each station has a lift." : ""}`,
  };
}

/** When a busy sight has filled, and when it has emptied. */
const BUSY = { from: 11 * 60, until: 18.5 * 60 };

function bearing(sensitivity: Sensitivity, plan: Plan, evidence: Evidence): Judgement {
  const isOfHours = sensitivity === "crowds" || sensitivity === "queues";
  const trying = eventsAhead(plan, evidence).flatMap((event) => {
    const id = venueOfEvent(event)?.id ?? "";
    const known = evidence.lookup.sights.get(id) ?? evidence.lookup.restaurants.get(id);
    const isOffPeak =
      isOfHours && event.event_type === "visit" && (event.end <= BUSY.from || event.start >= BUSY.until);
    return known && isTrying(known, sensitivity) && !isOffPeak ? [known.name] : [];
  });
  if (trying.length > 0 && sensitivity === "cold")
    return { holds: "partly", evident: true, note: `Warm up on the way at ${some(trying)}.` };
  if (sensitivity === "cold") return { holds: "wholly", note: "No sight keeps you out of doors for over an hour." };
  if (trying.length > 0)
    return {
      holds: "partly",
      evident: true,
      note: `Expect some at ${some(trying)}: book the quietest slot that there is.`,
    };
  return {
    holds: "wholly",
    note: `Places known for it are left out${isOfHours ? ", or seen before 11:00 or in the evening" : ""}.`,
  };
}

function walking(longest: number, plan: Plan, evidence: Evidence): Judgement {
  const walks = eventsAhead(plan, evidence, "travel").filter(({ transport_mode }) => transport_mode === "walking");
  const most = Math.max(0, ...walks.map(({ start, end }) => end - start));
  const date = walks.find(({ start, end }) => end - start === most)?.date;
  return {
    holds: most <= longest ? "wholly" : "not",
    note: `The longest walk between stops takes ${counted(most, "minute")}.`,
    ...(most > longest && { date }),
  };
}

export const need: WishRule<NeedWish> = (wish, plan, evidence) =>
  together([
    ...((wish.diet ?? wish.allergy) ? [eating(wish, plan, evidence)] : []),
    ...(wish.mobility ? [moving(wish.mobility, plan, evidence)] : []),
    ...(wish.sensitive_to ? [bearing(wish.sensitive_to, plan, evidence)] : []),
    ...(wish.longest_walk_minutes ? [walking(wish.longest_walk_minutes, plan, evidence)] : []),
  ]);
