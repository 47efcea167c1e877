import { CHILD_MEAL_SHARE, spentOn } from "../itinerary/prices.ts";
import type { Brief } from "../planning/brief.ts";
import type { Outlay } from "../planning/outlay.ts";
import type { PlanEvent } from "../trip/event.ts";
import { formatMoney, roundMoney, sumMoney } from "../trip/money.ts";
import type { Budget, BudgetLine, PlanDay } from "../trip/plan.ts";
import { type TripRequest, tripLimit } from "../trip/trip-request.ts";
import { counted } from "../trip/wording.ts";

const FARES = {
  estimate: "the middle of an estimated range",
  live: "the cheapest offer found",
  test: "a test fare, not a real one",
};

function linesOf(
  events: PlanEvent[],
  { flights, flights_cost, ...outlay }: Outlay,
  request: TripRequest,
): BudgetLine[] {
  const lodging = outlay.lodging.filter((stay) => stay !== null);
  const { currency, travelers, children, rooms } = request;
  const paid = (type: PlanEvent["event_type"]): number =>
    events.filter(({ event_type, cost }) => event_type === type && cost).length;
  const party = `for ${counted(travelers, "traveler")}`;
  const nights = lodging.reduce((sum, stay) => sum + stay.nights, 0);
  const rate = lodging.every((stay) => stay.rate === "live") ? "quoted" : "estimated";
  const offer = flights?.offers[0];
  const lines: BudgetLine[] = [
    {
      category: "tickets",
      amount: spentOn(events, currency, "visit"),
      basis: `${counted(paid("visit"), "paid sight")} ${party}, at listed or estimated prices`,
    },
    {
      category: "food",
      amount: spentOn(events, currency, "meal"),
      basis: `${counted(paid("meal"), "meal")} ${party}, estimated by price level${children > 0 ? `; a child at ${CHILD_MEAL_SHARE * 100}%` : ""}`,
    },
    {
      category: "lodging",
      amount: sumMoney(
        lodging.map(({ total }) => total),
        currency,
      ),
      basis:
        nights > 0
          ? `${counted(nights, "night")} in ${counted(rooms, "room")}, at ${rate} rates${lodging.some(({ tax }) => tax) ? ", with tourist tax" : ""}${lodging.some(({ total }) => total === 0) ? "; what is paid counts 0" : ""}`
          : "No night is spent away",
    },
    {
      category: "transport",
      amount: spentOn(events, currency, "travel"),
      basis: `${counted(paid("travel"), "ride")} ${party}, at estimated fares, with a day pass where it is cheaper`,
    },
  ];
  if (!flights) return lines;
  const basis = flights.booked
    ? "Already booked"
    : offer
      ? `There and back ${party}, at ${FARES[offer.fare]}`
      : "No flight is counted";
  return [...lines, { category: "flights", amount: flights_cost, basis }];
}

function adviceFor(
  lines: BudgetLine[],
  total: number,
  limit: number,
  { days, currency, hotel, must_see }: TripRequest,
): string[] {
  const amountOf = (category: BudgetLine["category"]): number =>
    lines.find((line) => line.category === category)?.amount ?? 0;
  const money = (amount: number): string => formatMoney(Math.ceil(amount), currency);
  const flights = amountOf("flights");
  const aNight = days > 1 ? amountOf("lodging") / (days - 1) : 0;
  const aDay = (total - flights - amountOf("lodging")) / days;
  const affordableDays = Math.floor((limit - flights + aNight) / (aDay + aNight));
  return [
    `Raise the budget to ${money(total)}.`,
    affordableDays >= 1 && affordableDays < days && `Shorten the trip to about ${counted(affordableDays, "day")}.`,
    flights >= total - limit && `Choose somewhere nearer: the flights take ${money(flights)}.`,
    hotel !== null && `Let the planner choose a cheaper hotel than ${hotel}.`,
    must_see.length > 0 &&
      amountOf("tickets") >= total - limit &&
      `Drop a must-see: their tickets take ${money(amountOf("tickets"))}.`,
  ].filter((advice) => advice !== false);
}

export function budgetOf(days: PlanDay[], outlay: Outlay, { request, wishes }: Brief): Budget {
  const { currency } = request;
  const excluded = wishes.flatMap((wish) => (wish.kind === "money" && wish.excludes) || []);
  const lines = linesOf(
    days.flatMap(({ events }) => events),
    outlay,
    request,
  ).map((line) =>
    excluded.includes(line.category) ? { ...line, amount: 0, basis: "Paid already, or outside the budget" } : line,
  );
  const total = sumMoney(
    lines.map(({ amount }) => amount),
    currency,
  );
  const asked = tripLimit(request);
  const limit = asked === null ? null : roundMoney(asked, currency);
  const over_by = limit === null ? 0 : Math.max(0, sumMoney([total, -limit], currency));
  const advice = limit !== null && over_by > 0 ? adviceFor(lines, total, limit, request) : [];
  return { currency, limit, total, within_limit: over_by === 0, over_by, advice, lines, rates: outlay.rates };
}
