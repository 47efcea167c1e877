import type { PlanEvent } from "../../../shared/trip/event.ts";
import { formatMoney } from "../../../shared/trip/money.ts";
import type { Plan, PlanDay } from "../../../shared/trip/plan.ts";
import type { CostCategory } from "../../../shared/trip/vocabulary.ts";
import { capitalised, counted, listed } from "../../../shared/trip/wording.ts";
import {
  dayLabel,
  daysAsked,
  type Inquiry,
  mealNamed,
  mealsOn,
  money,
  type Reply,
  sentences,
  visitsOn,
} from "./inquiry.ts";
import type { Subject } from "./subjects.ts";

const OF_MONEY =
  /\b(how much(?! (time|walking|free|longer|earlier|later|to tip|should (we|i) tip))|costs?|costing|prices?d?|expensive|cheap(er)?|pricey|set (us|me) back|looking at|bill|spend(ing)?(?! (at|in|there))|budget|total|comes? to|add up|afford|pay(ing)?|fees?|damage|free (to enter|entry|admission))\b|@ free\b/;
const OF_THE_WHOLE =
  /\b(total|cheaper|looking at|set (us|me) back|bill|so far|now|roughly|all in|comes? to|add up|altogether|overall|in all|trip|holiday|vacation|plan|budget|everything|damage|breakdown|per person|each|spend\w*|afford|(it|this|that)( all)?( going to)? (cost|be)|is (it|this|that)( all)?$|the (cost|price)$)/;
const LINES: [RegExp, CostCategory][] = [
  [/\b(hotels?|lodging|accommodation|rooms?|(a|per) night)\b/, "lodging"],
  [/\b(food|meals|eating|restaurants|dining)\b/, "food"],
  [/\b(flights?|airfare|plane)\b/, "flights"],
  [/\b(transport\w*|getting around|fares|trains)\b/, "transport"],
  [/\b(tickets|entry|entrance|admissions?|sights|attractions|activities|museums)\b/, "tickets"],
];

const costOf = (events: PlanEvent[]): number => events.reduce((sum, { cost = 0 }) => sum + cost, 0);

function ofSubject({ name, sight, restaurant, hotel, stop }: Subject, plan: Plan): Reply {
  if (hotel) return `${name} comes to about ${money(hotel.total, plan)} for ${counted(hotel.nights, "night")}.`;
  const { travelers } = plan.request;
  const counts =
    stop?.event.cost !== undefined &&
    `The plan counts ${money(stop.event.cost, plan)} for ${counted(travelers, "person", "people")}.`;
  if (restaurant && counts) return sentences(`A meal at ${name} is estimated from its price level.`, counts);
  if (!sight?.price) return { unknown: sentences(`The price of ${name} is not known.`, counts) };
  const { price, child_price: child, within, unconfirmed } = sight;
  const ofChild = child
    ? `, and ${child.amount ? formatMoney(child.amount, child.currency) : "nothing"} for a child`
    : "";
  if (price.amount === 0) return within ? `${name} has no ticket of its own.` : `${name} is free.`;
  return sentences(
    `${name} costs ${formatMoney(price.amount, price.currency)} for an adult${ofChild}.`,
    counts,
    unconfirmed.includes("price") && "That price is not confirmed.",
  );
}

function ofDay(day: PlanDay, plan: Plan): string {
  const [tickets, meals] = [costOf(visitsOn(day)), costOf(mealsOn(day))];
  const all = costOf(day.events);
  const parts = [
    `tickets ${money(tickets, plan)}`,
    `meals ${money(meals, plan)}`,
    `transport ${money(Math.max(0, Math.round(all - tickets - meals)), plan)}`,
  ];
  return `${capitalised(dayLabel(day, plan))} comes to about ${money(all, plan)}: ${listed(parts)}.`;
}

function ofTrip(plan: Plan): string {
  const { total, limit, over_by, lines, advice } = plan.budget;
  const { travelers } = plan.request;
  const each = travelers > 1 ? ` for ${travelers} people, or ${money(total / travelers, plan)} each` : "";
  const parts = lines
    .filter(({ amount }) => amount > 0)
    .map(({ category, amount }) => `${category} ${money(amount, plan)}`);
  return sentences(
    `It comes to about ${money(total, plan)}${each}${parts.length > 0 ? `: ${listed(parts)}` : ""}.`,
    limit !== null &&
      (over_by > 0
        ? `That is ${money(over_by, plan)} over your limit of ${money(limit, plan)}.`
        : `That leaves ${money(limit - total, plan)} of your ${money(limit, plan)}.`),
    !lines.some(({ category, amount }) => category === "flights" && amount > 0) && "No flight is counted.",
    ...advice,
  );
}

export function costs(inquiry: Inquiry): Reply {
  const { text, plan, subjects, days, stranger, city } = inquiry;
  if (!OF_MONEY.test(text)) return undefined;
  if (subjects.length > 0) {
    const replies = subjects.map((subject) => ofSubject(subject, plan));
    return replies.length === 1
      ? replies[0]
      : sentences(...replies.map((each) => (typeof each === "object" ? each.unknown : each)));
  }
  if (stranger) return { unknown: `I do not know what ${stranger} costs: it is not among the places of ${city.name}.` };
  const slot = mealNamed(text);
  const meals = daysAsked(inquiry).flatMap((day) =>
    mealsOn(day)
      .filter(({ meal_slot }) => meal_slot === slot)
      .map(({ cost = 0 }) => `${money(cost, plan)} on ${dayLabel(day, plan)}`),
  );
  if (meals.length > 0) return `For ${slot} the plan estimates ${listed(meals)}, for the whole party.`;
  if (days.length > 0 || /\b((per|each|a|every|which) day|daily)\b/.test(text)) {
    return sentences(
      ...daysAsked(inquiry).map((day) => ofDay(day, plan)),
      plan.lodging.length > 0 && "The hotel comes on top.",
    );
  }
  if (/\b(taxis?|cabs?|metro|bus|subway|tram)\b/.test(text)) {
    const local = (amount: number): string => formatMoney(amount, city.costs.currency);
    return `In ${city.name} a ride on public transport is about ${local(city.costs.transit_ride)}, and a taxi about ${local(city.costs.taxi_km)} a kilometre.`;
  }
  const category = LINES.find(([words]) => words.test(text))?.[1];
  if (!category) return OF_THE_WHOLE.test(text) ? ofTrip(plan) : undefined;
  const lines = plan.budget.lines.filter((line) => line.category === category);
  const said = lines.map(
    ({ amount, basis }) => `The plan counts ${money(amount, plan)} for ${category} (${basis.replace(/\.$/, "")}).`,
  );
  return sentences(
    ...(said.length > 0 ? said : [`The plan counts nothing for ${category}.`]),
    `The total is about ${money(plan.budget.total, plan)}.`,
  );
}
