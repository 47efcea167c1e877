import type { AgentContext } from "../../shared/agent/context.ts";
import { type BudgetAnswer, type BudgetQuestion, requestOf } from "../../shared/agent/planner-schemas.ts";
import { staysOf } from "../../shared/agent/specialist-schemas.ts";
import { usualCosts } from "../../shared/costs/usual-costs.ts";
import { ratesInto } from "../../shared/tools/rates-into.ts";
import type { Stay } from "../../shared/trip/city.ts";
import { roundMoney, sumMoney } from "../../shared/trip/money.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import type { BudgetLine } from "../../shared/trip/plan.ts";
import { tripLimit } from "../../shared/trip/trip-request.ts";
import { counted } from "../../shared/trip/wording.ts";
import { wishesOfRequest } from "../../shared/wishes/of-request.ts";
import { divideBudget } from "./divide-budget.ts";

/** The budget agent called alone: how to divide the money for a stay whose days are not planned yet. */
export async function answerBudget(question: BudgetQuestion, context: AgentContext): Promise<BudgetAnswer> {
  const { tools } = context;
  const [stay] = (await staysOf(question, context)) as [Stay];
  const { city, nights } = stay;
  const request = requestOf(question, stay);
  const { currency } = request;
  const [found, { hotels }, { rates }] = await Promise.all([
    tools.call("places_search", { city: city.id, limit: 12 }),
    tools.call("hotels_search", { city: city.id, limit: 30 }),
    ratesInto(currency, [city.costs.currency], tools),
  ]);
  const wishes = wishesOfRequest(request).map((wish, index) => ({ ...wish, id: String(index) }));
  const facts = {
    ...mergeNotices(),
    cities: { [city.id]: { sights: found.places, restaurants: [], ranked_out: [] } },
    meanings: [],
    rates,
  };
  const logistics = { ...mergeNotices(), flights: null, hotels: [{ named: null, by_name: [], choices: hotels }] };
  const outlay = await divideBudget({ wishes, request, stays: [stay] }, { facts, logistics }, tools);

  const lodging = outlay.lodging.filter((each) => each !== null);
  const limit = tripLimit(request);
  const beds = lodging[0]?.total ?? 0;
  const [usual, plain] = [usualCosts(stay, "mid", request, rates), usualCosts(stay, "budget", request, rates)];
  const sum = (costs: typeof usual): number => costs.food + costs.tickets + costs.transport;
  const share = Math.max(0, Math.min(1, ((limit ?? Infinity) - beds - sum(plain) - 0.02) / (sum(usual) - sum(plain))));
  const line = (category: keyof typeof usual, basis: string): BudgetLine => ({
    category,
    amount: roundMoney(plain[category] + share * (usual[category] - plain[category]), currency),
    basis,
  });
  const lines: BudgetLine[] = [
    line("tickets", "The leading sights, as far as the budget goes"),
    line("food", "Lunch and dinner, estimated"),
    { category: "lodging", amount: beds, basis: `${counted(nights, "night")} in ${counted(request.rooms, "room")}` },
    line("transport", "A few rides a day, estimated"),
  ];
  const total = sumMoney(
    lines.map(({ amount }) => amount),
    currency,
  );
  return {
    ...mergeNotices(found, outlay),
    currency,
    limit,
    total,
    within_limit: total <= (limit ?? Infinity),
    lines,
    lodging,
  };
}
