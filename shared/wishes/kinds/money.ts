import * as z from "zod";
import { CurrencyCode, convert, formatMoney } from "../../trip/money.ts";
import { timesPer } from "../../trip/trip-request.ts";
import { COST_CATEGORIES, TIERS } from "../../trip/vocabulary.ts";
import { listed } from "../../trip/wording.ts";
import { lowerFineDining } from "../dining.ts";
import { type Kind, phrases, type View } from "../kind.ts";
import { Common, few } from "../parts.ts";

const Categories = few(z.enum(COST_CATEGORIES));

export const MoneyWish = Common.extend({
  kind: z.literal("money"),
  amount: z.number().nonnegative().nullish().describe("A limit; null takes an earlier one away"),
  currency: CurrencyCode.optional().describe("Alone: show the plan in it"),
  per: z.enum(["trip", "person", "day", "person_day", "night"]).optional().describe("`night` limits one room"),
  only: z.enum(COST_CATEGORIES).optional().describe("The amount limits just this: '£400 on accommodation'"),
  excludes: Categories.optional().describe(
    "Paid already, or outside the budget: they count 0. A sum a day seldom covers flights, or a bed that they have",
  ),
  fares_apart: z.boolean().optional().describe("The fares between the trip's cities are outside the budget"),
  level: z.enum(TIERS).optional().describe("'Cheap', 'splurge': a level with no figure"),
  daily_below: z
    .number()
    .optional()
    .describe("The planner notes here what a cheaper plan must beat, per person and day"),
  change: z.literal("cheaper").optional().describe("In a follow-up: than the present plan"),
}).describe("A limit, what it covers, and what is paid");
export type MoneyWish = z.infer<typeof MoneyWish>;

const CHEAPER = 0.8;
const PER = { trip: "", person: " each", day: " a day", person_day: " each a day", night: " a night" };
const LEVELS = { budget: "keep costs low", mid: "moderate spending", luxury: "spare no expense" };

export const money: Kind<MoneyWish> = {
  words({ amount, currency, per = "trip", only, excludes = [], fares_apart, level, daily_below }): string {
    const apart = [...excludes, ...(fares_apart ? ["the fares between cities"] : [])];
    const sum = typeof amount === "number" && (currency ? formatMoney(amount, currency) : String(amount));
    return (
      phrases(
        sum && `at most ${sum}${PER[per]}${only ? ` for ${only}` : ""}`,
        amount === null && "no budget",
        !sum && daily_below === undefined && currency && `prices in ${currency}`,
        apart.length && `not counting ${listed(apart)}`,
        level && LEVELS[level],
        daily_below !== undefined && "a cheaper trip",
      ) || "The budget"
    );
  },

  view({ amount, currency, per = "trip", only, level }): View {
    const limit = typeof amount === "number" ? { amount, currency: currency ?? null } : amount;
    const isWhole = per !== "night" && !only;
    return {
      spending: level,
      currency,
      nightly_cap: per === "night" ? limit : undefined,
      budget: isWhole ? limit && { ...limit, per } : undefined,
    };
  },

  settle: ({ change, ...wish }, { budget, request }) =>
    change
      ? { ...wish, daily_below: budget.total / request.days / request.travelers, currency: budget.currency }
      : wish,

  claims: ({ amount, currency, per, only, level, daily_below }) => [
    ...(amount !== undefined || daily_below !== undefined ? [`limit ${per === "night" ? per : (only ?? "all")}`] : []),
    ...(level ? ["spending"] : []),
    ...(currency && amount === undefined ? ["currency"] : []),
  ],

  lower(wish, terms): void {
    const { amount, per = "trip", only, excludes = [], level, daily_below } = wish;
    const { request, facts } = terms.ground;
    const ours = (sum: number): number =>
      convert({ amount: sum, currency: wish.currency ?? request.currency }, request.currency, facts.rates);
    const { money } = terms;
    for (const category of excludes) money.excluded.add(category);
    if (wish.fares_apart) for (const journey of terms.journeys.slice(1, -1)) journey.booked = true;
    if (daily_below !== undefined) money.target = ours(daily_below * CHEAPER * timesPer("person_day", request));
    if (amount !== undefined) {
      const limit = amount === null ? undefined : ours(amount * timesPer(per, request));
      if (per === "night") money.nightly = limit;
      else if (only) money.only[only] = limit;
      else Object.assign(money, { limit: limit ?? null, target: undefined });
    }
    if (level === "luxury") terms.afterwards.push(() => lowerFineDining(wish.id, terms));
    if (level || amount !== undefined || excludes.length > 0) terms.reopen(wish);
  },
};
