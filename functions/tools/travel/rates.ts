import approximate from "../../../data/exchange-rates.json" with { type: "json" };
import { TripError } from "../../../shared/trip/errors.ts";
import type { ExchangeRate } from "../../../shared/trip/money.ts";
import { mergeNotices, type Source } from "../../../shared/trip/notice.ts";
import type { Handler } from "../context.ts";
import { unlessDown } from "../fallback.ts";
import { frankfurterRates, type RateTable } from "../providers/frankfurter.ts";

const APPROXIMATE: RateTable = {
  source: {
    name: "approximate table",
    attribution: `Approximate, model-compiled exchange rates of ${approximate.date}`,
  },
  quotes: Object.fromEntries(
    Object.entries(approximate.rates).map(([currency, rate]) => [currency, { rate, date: approximate.date }]),
  ),
};

function crossRate(from: string, to: string, tables: RateTable[]): { rate: ExchangeRate; source: Source } {
  for (const { quotes, source } of tables) {
    const [sold, bought] = [quotes[from], quotes[to]];
    if (!sold || !bought) continue;
    const rate = Number((bought.rate / sold.rate).toPrecision(6));
    const date = [sold.date, bought.date].sort()[0] as string;
    return { rate: { from, to, rate, date, source: source.name }, source };
  }
  throw new TripError("invalid_request", `No exchange rate from ${from} to ${to} is known. Use another currency.`);
}

export const exchangeRates: Handler<"exchange_rates"> = async ({ from, to }, context) => {
  const foreign = [...new Set(from)].filter((currency) => currency !== to);
  const notices = mergeNotices();
  const fallback = { code: "rates_unavailable", instead: "Approximate exchange rates are used instead." };
  const live =
    context.online && foreign.length > 0 && (await unlessDown(frankfurterRates(context), notices.warnings, fallback));
  const found = foreign.map((currency) => crossRate(currency, to, live ? [live, APPROXIMATE] : [APPROXIMATE]));
  return {
    ...mergeNotices(notices, { sources: found.map(({ source }) => source) }),
    rates: found.map(({ rate }) => rate),
  };
};
