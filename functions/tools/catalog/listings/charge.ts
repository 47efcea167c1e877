import approximate from "../../../../data/exchange-rates.json" with { type: "json" };
import type { City } from "../../../../shared/trip/city.ts";
import { type Money, roundMoney } from "../../../../shared/trip/money.ts";
import type { Tags } from "./listing.ts";
import { type ReadPrice, readPrice } from "./prose-price.ts";

export interface Charge {
  price: Money;
  child?: Money;
  /** The price in the currency of the city's costs, roughly. A plan converts `price` at the day's rate. */
  cost: number;
}

const RATES: Partial<Record<string, number>> = approximate.rates;

/** The currencies that each shared sign stands for at home. Anywhere else it is the first, if that is `abroad`. */
const SHARED_SIGNS: [signs: RegExp, currencies: string, abroad?: boolean][] = [
  [/^\$$/, "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU BSD BBD BZD BMD BND FJD GYD JMD KYD NAD SRD TTD XCD", true],
  [/^¥$/, "JPY CNY", true],
  [/^yuan$/, "CNY", true],
  [/^lei$/, "RON MDL", true],
  [/^kr$/, "SEK NOK DKK ISK"],
  [/^(dirhams?|dh)$/, "MAD AED"],
  [/^pesos$/, "MXN ARS CLP COP UYU CUP DOP PHP"],
  [/^rs$/, "INR NPR LKR PKR MUR SCR"],
  [/^fr$/, "CHF XOF XAF XPF RWF"],
];

function currencyOf({ currency, sign }: ReadPrice, city: City): string | undefined {
  if (currency || !sign) return currency ?? city.currency;
  const [, currencies = "", abroad] = SHARED_SIGNS.find(([signs]) => signs.test(sign)) ?? [];
  if (currencies.includes(city.currency)) return city.currency;
  return abroad ? currencies.slice(0, 3) : undefined;
}

/** Undefined for a price that cannot be read or converted: one listing's odd currency must not cost the trip. */
export function chargeOf(tags: Tags, city: City): Charge | undefined {
  const read =
    (tags.charge ? readPrice(tags.charge) : undefined) ?? (tags.fee === "no" ? { low: 0, high: 0 } : undefined);
  if (!read) return undefined;
  const usual = city.costs.currency;
  const currency = read.high === 0 && !RATES[city.currency] ? usual : currencyOf(read, city);
  const [from, to] = [RATES[currency ?? ""], RATES[usual]];
  if (!currency || !from || !to) return undefined;
  return {
    price: { amount: read.high, currency },
    child: read.child === undefined ? undefined : { amount: read.child, currency },
    cost: roundMoney((read.high * to) / from, usual),
  };
}
