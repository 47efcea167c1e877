import * as z from "zod";

export const CurrencyCode = z.string().regex(/^[A-Z]{3}$/, "must be an ISO 4217 code, such as EUR");

export const Money = z.object({ amount: z.number().nonnegative(), currency: CurrencyCode });
export type Money = z.infer<typeof Money>;

/** One unit of `from` buys `rate` units of `to`. */
export const ExchangeRate = z.object({
  from: CurrencyCode,
  to: CurrencyCode,
  rate: z.number().positive(),
  date: z.iso.date(),
  source: z.string(),
});
export type ExchangeRate = z.infer<typeof ExchangeRate>;

const scales = new Map<string, number>();

/** Minor units in one unit: 100 for euros, 1 for yen. */
function scale(currency: string): number {
  let known = scales.get(currency);
  if (known === undefined) {
    const format = new Intl.NumberFormat("en", { style: "currency", currency });
    known = 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2);
    scales.set(currency, known);
  }
  return known;
}

export function roundMoney(amount: number, currency: string): number {
  return Math.round(amount * scale(currency)) / scale(currency);
}

/** Adds in minor units, so that a total is exactly the sum of its lines. */
export function sumMoney(amounts: number[], currency: string): number {
  return amounts.reduce((minor, amount) => minor + Math.round(amount * scale(currency)), 0) / scale(currency);
}

export function convert(money: Money, to: string, rates: ExchangeRate[]): number {
  if (money.currency === to) return roundMoney(money.amount, to);
  const known = rates.find((rate) => rate.from === money.currency && rate.to === to);
  if (!known) throw new RangeError(`No exchange rate from ${money.currency} to ${to}`);
  return roundMoney(money.amount * known.rate, to);
}

/** Making a format takes far longer than using it. */
const formats = new Map<string, Intl.NumberFormat>();

export function formatMoney(amount: number, currency: string): string {
  const isWhole = Number.isInteger(amount);
  const key = `${currency} ${isWhole}`;
  const digits = isWhole ? { maximumFractionDigits: 0 } : {};
  const format = formats.get(key) ?? new Intl.NumberFormat("en", { style: "currency", currency, ...digits });
  formats.set(key, format);
  return format.format(amount);
}
