import { either, lexicon, type Rule, single } from "../grammar/rules.ts";

const CODES = new Set(Intl.supportedValuesOf("currency"));
/** Codes that are also words, or airports, unless typed in capitals beside a number. */
const WORDS = new Set("all try top cup mad pen bob gel sos mop rub ron ang bam cop nok dem lak ars pab".split(" "));

export const currency: Rule<string> = either(
  lexicon({
    USD: "$|dollar|dollars|bucks|us$|us dollars|usd$|$us|american dollars",
    EUR: "€|euro|euros|eur|eurs",
    GBP: "£|pound|pounds|quid|pounds sterling|british pounds",
    JPY: "¥|yen|円|japanese yen",
    CNY: "yuan|rmb|元|cn¥",
    INR: "₹|rs|rupees|rupee|indian rupees",
    KRW: "₩|won|korean won",
    THB: "฿|baht|thai baht",
    CAD: "c$|ca$|cad$|canadian dollars",
    AUD: "au$|aud$|australian dollars|aussie dollars",
    NZD: "nz$|new zealand dollars",
    SGD: "s$|sg$|singapore dollars",
    HKD: "hk$",
    BRL: "r$|reais",
    MXN: "mx$|pesos|mexican pesos",
    CHF: "francs|swiss francs",
    TRY: "₺|lira|liras|turkish lira|tl",
    PLN: "zł|zloty",
    CZK: "kč|koruna|korunas|korun|czech crowns|czech koruna|crowns",
    ZAR: "rand|r",
    AED: "dirhams",
    SEK: "kronor|swedish crowns",
    DKK: "danish kroner|danish crowns",
    NOK: "norwegian kroner|norwegian crowns",
    HUF: "forint|forints",
    ILS: "₪|shekels",
    MYR: "ringgit",
    IDR: "rupiah",
    NGN: "₦|naira",
  }),
  // "a $500 budget" is not in Australian dollars.
  (tokens, at) =>
    tokens[at]?.text === "A" && tokens[at + 1]?.word === "$" && tokens[at + 1]?.start === tokens[at]?.end
      ? [{ value: "AUD", end: at + 2 }]
      : [],
  single(({ word, text }) => {
    const code = word.toUpperCase();
    return CODES.has(code) && (text === code || !WORDS.has(word)) ? code : undefined;
  }),
);
