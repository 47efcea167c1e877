import { convert, formatMoney } from "../../trip/money.ts";
import { timesPer } from "../../trip/trip-request.ts";
import { listed } from "../../trip/wording.ts";
import type { MoneyWish } from "../../wishes/kinds/money.ts";
import type { Judgement, WishRule } from "../evidence.ts";
import { holdsIf, together } from "../stops.ts";

export const money: WishRule<MoneyWish> = (wish, { budget, request, lodging }, { rates, hotels }) => {
  const { amount, per = "trip", only, excludes = [], level, daily_below, currency = budget.currency } = wish;
  const ours = (sum: number): number => convert({ amount: sum, currency }, budget.currency, rates);
  const said = (sum: number): string => formatMoney(Math.round(sum), budget.currency);
  const line = (name: string): number => budget.lines.find(({ category }) => category === name)?.amount ?? 0;
  const parts: Judgement[] = [];
  if (typeof amount === "number") {
    const nightly = Math.max(
      0,
      ...lodging.map((stay) => stay.total && convert((hotels.get(stay.id) ?? stay).nightly, budget.currency, rates)),
    );
    const [what, spent] =
      per === "night"
        ? ["A room costs", nightly]
        : only
          ? [`The ${only} line is`, line(only)]
          : ["The plan comes to", budget.total];
    const holds = spent <= ours(amount * timesPer(per, request)) + 0.01;
    const advice = holds || per === "night" || only ? [] : budget.advice;
    parts.push({
      holds: holds ? "wholly" : "not",
      evident: true,
      note: [`${what} about ${said(spent)}.`, ...advice].join(" "),
    });
  }
  if (amount === null)
    parts.push(holdsIf(only !== undefined || per === "night" || budget.limit === null, "A limit still applies."));
  if (amount === undefined && wish.currency)
    parts.push(holdsIf(budget.currency === currency, `Prices are in ${budget.currency}.`, true));
  if (excludes.length > 0)
    parts.push(
      holdsIf(
        excludes.every((name) => line(name) === 0),
        `The total still counts ${listed(excludes)}.`,
      ),
    );
  if (daily_below !== undefined) {
    const before = ours(daily_below * timesPer("person_day", request));
    const holds = budget.total < before - 1;
    const note = holds
      ? `It comes to about ${said(budget.total)}, down from ${said(before)}.`
      : "Nothing cheaper keeps your other wishes.";
    parts.push({ holds: holds ? "wholly" : "not", evident: true, note });
  }
  const odd = lodging.find(({ tier, total }) => total > 0 && level !== undefined && level !== "mid" && tier !== level);
  if (odd)
    parts.push({
      holds: "partly",
      evident: true,
      note: `${odd.name} is a ${odd.tier} hotel, to keep your other wishes.`,
    });
  return together(parts);
};
