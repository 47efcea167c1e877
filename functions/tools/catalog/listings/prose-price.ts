/** What an adult pays. With no currency, it is the city's own. */
export interface ReadPrice {
  low: number;
  high: number;
  currency?: string;
  /** A sign that several currencies share, such as "$". */
  sign?: string;
  child?: number;
}

const SIGNS: Record<string, string> = {
  "€": "EUR",
  euro: "EUR",
  euros: "EUR",
  "£": "GBP",
  us$: "USD",
  u$: "USD",
  r$: "BRL",
  cop$: "COP",
  mx$: "MXN",
  a$: "AUD",
  au$: "AUD",
  c$: "CAD",
  nz$: "NZD",
  hk$: "HKD",
  s$: "SGD",
  nt$: "TWD",
  "₹": "INR",
  "₩": "KRW",
  "₺": "TRY",
  "₪": "ILS",
  "₱": "PHP",
  "฿": "THB",
  baht: "THB",
  yen: "JPY",
  円: "JPY",
  dong: "VND",
  kč: "CZK",
  zł: "PLN",
  ft: "HUF",
  tl: "TRY",
  rm: "MYR",
  rp: "IDR",
};
/** Shared by several currencies, so what they stand for depends on the place. */
const LOCAL_SIGNS = ["$", "¥", "kr", "lei", "dirham", "dirhams", "dh", "pesos", "rs", "fr", "yuan"];
const CODES = Intl.supportedValuesOf("currency")
  .map((code) => code.toLowerCase())
  .filter((code) => !["all", "top", "cup", "try", "mop", "pen"].includes(code));
const SIGN = [...Object.keys(SIGNS), ...LOCAL_SIGNS, ...CODES]
  .sort((a, b) => b.length - a.length)
  .map((sign) => sign.replace("$", "\\$").replace(/^[a-z]/, "(?<![a-z])$&"))
  .join("|");
const NUMBER = String.raw`\d{1,3}(?:[., ]\d{3})+(?:[.,]\d\d)?(?!\d)|\d+(?:[.,]\d\d?)?(?!\d)`;
const AMOUNT = new RegExp(
  `(${SIGN}) ?(${NUMBER})(?: ?(?:-|to) ?(?:${SIGN})?(${NUMBER}))?|(${NUMBER})(?: ?(?:-|to) ?(${NUMBER}))? ?(${SIGN})(?![a-z])`,
);
const ADULT = /\b(adults?|foreigners?)\b/;
const CHILD = /\b(child(ren)?|kids?)\b/;
/** Words that can stand beside a price and leave it the price of one ordinary visit or meal. */
const HARMLESS =
  /\b(adults?|foreigners?|admission|entry|entrance|access|fee|tickets?|price[sd]?|costs?|general|standard|regular|normal|full|museum|permanent|collections?|exhibitions?|about|around|approx(imately)?|circa|from|per|person|pp|each|for|an?|the|is|are|to|of|at|charge|enter|visit|mains?|courses?|dish(es)?|meals?|menus?|set|lunch|dinner|plates?|average|return|guided|tours?|pizzas?|buffet|fare|rate|single|day|fixed|total|available|(\d|two|three|four|five)(?=[- ]course)|starts?|starting)\b|[\s:.+~/!-]/g;

function numberOf(text: string): number {
  return Number(text.replace(/[., ](?=\d{3}(?!\d))/g, "").replace(",", "."));
}

function amountIn(clause: string): (ReadPrice & { rest: string }) | undefined {
  const match = AMOUNT.exec(clause);
  if (!match) return /\bfree\b/.test(clause) ? { low: 0, high: 0, rest: clause.replace("free", "") } : undefined;
  const sign = match[1] ?? match[6] ?? "";
  const low = numberOf(match[2] ?? match[4] ?? "");
  const high = numberOf(match[3] ?? match[5] ?? String(low));
  const currency = LOCAL_SIGNS.includes(sign) ? undefined : (SIGNS[sign] ?? sign.toUpperCase());
  const shared = currency ? undefined : sign;
  return high < low ? undefined : { low, high, currency, sign: shared, rest: clause.replace(match[0], " ") };
}

/** Reads a price as editors type it: "€8; concessions €5". Whatever is in doubt is undefined. */
export function readPrice(prose: string): ReadPrice | undefined {
  if (prose.length > 400) return undefined;
  const text = prose
    .toLowerCase()
    .replace(/&ndash;|[‐-―]/g, "-")
    .replace(/(&nbsp;|\s)+/g, " ")
    .trim();
  if (new RegExp(`^(${NUMBER})$`).test(text)) return { low: numberOf(text), high: numberOf(text) };
  // "Free (under 18)" and "€40 (per group)" are not what an adult pays.
  if (
    /^(free|[^\s(]+) \((for |per |only |on )?(under|child|kid|student|resident|member|group|car|boat|famil)[^\d€$£]*\d*\)/.test(
      text,
    ) &&
    !/free\)/.test(text)
  ) {
    return undefined;
  }
  const clauses = text
    .replace(/\((adults?|foreigners?)\)/g, " $1")
    .replace(/\([^()]*?([^\s(]+ (?:for )?foreigners)\)/g, "; $1")
    .replace(/\([^()]*\)/g, " ")
    .replace(/^adults?[,;] (?=\S*\d)/, "adult ")
    .split(/[;|]|,(?!\d)|\. |(?<=\d|free) ?\/ ?(?=\D?\d)|\s(?=(?:includ|incl\b|which|but\b))/);
  const foreign = clauses.find((clause) => /(?<!non-)\bforeigners?\b/.test(clause));
  const adult = clauses.slice(0, 3).find((clause) => ADULT.test(clause) && !/famil|with|\d adult|extra/.test(clause));
  const first = amountIn(clauses[0] ?? "");
  const plain = (price: typeof first): boolean => price !== undefined && price.rest.replace(HARMLESS, "") === "";
  const price = foreign ? amountIn(foreign) : plain(first) ? first : amountIn(adult ?? "");
  if (!price || !plain(price)) return undefined;
  const child = amountIn(clauses.find((clause) => CHILD.test(clause) && !/under|below|famil|adult/.test(clause)) ?? "");
  const sameMoney = child && child.high <= price.high && (child.high === 0 || child.currency === price.currency);
  const { low, high, currency, sign } = price;
  return { low, high, currency, sign, ...(sameMoney && { child: child.high }) };
}
