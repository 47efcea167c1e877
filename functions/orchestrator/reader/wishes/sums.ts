import type { StatedBudget } from "../../../../shared/trip/stated-request.ts";
import type { CostCategory } from "../../../../shared/trip/vocabulary.ts";
import { quantity } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, only, optional, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Scan, Span } from "../grammar/scan.ts";
import { month } from "../lexicon/calendar.ts";
import { currency } from "../lexicon/currencies.ts";

type Figure = Pick<StatedBudget, "amount" | "currency">;

const COUNTED = `day|days|night|nights|week|weeks|month|months|people|person|persons|adult|adults|kids|children|travelers|
  pax|of us|star|stars|cities|rooms|km|miles|steps|minutes|mins|hours|years|stops|meters|metres|m|feet|yards|photos|calories|k steps`;

// Of a range the upper end counts, since a budget is a limit.
const lowerEnd = either<unknown>(
  pattern`${optional(currency)} ${quantity} ${optional(currency)} (-|to|~)`,
  pattern`between ${optional(currency)} ${quantity} ${optional(currency)} and`,
);
const upperEnd = either<Figure>(
  meaning(pattern`${currency} ${quantity} ${optional(currency)}`, ([sign, amount, code]) => ({
    amount,
    currency: code ?? sign,
  })),
  meaning(
    pattern`$ ${quantity} ${lexicon({ CAD: "canadian", AUD: "australian|aussie", USD: "american" })}`,
    ([amount, code]) => ({ amount, currency: code }),
  ),
  meaning(pattern`${quantity} ${notBefore(currency, notBefore(quantity, phrases(COUNTED)))}`, ([amount, code]) => ({
    amount,
    currency: code,
  })),
  meaning(notBefore(quantity, phrases(COUNTED)), (amount) => ({ amount, currency: null })),
);
const range = meaning(pattern`${lowerEnd} ${upperEnd}`, ([lower, upper]) => {
  const [before, amount, after] = lower as [string | null, number, string | null];
  const plausible = amount < upper.amount && (amount * 10 >= upper.amount || upper.currency === null || amount < 10);
  return plausible ? { ...upper, currency: upper.currency ?? before ?? after } : undefined;
});

const BUDGET_WORD =
  "money|ceiling|per diem|allowance|kitty|budget|budgeted|budgeting|spend|spending|afford|cost|costs|limit|cap|funds|price|saved|saved up|exceed";
const LIMIT_WORD =
  "under|below|not over|not above|nothing over|max|maximum|up to|less than|no more than|at most|within|<";
const statedCurrency = only(pattern`[⟨|in] ${currency} [⟩]`);
const budgetCue = either<unknown>(
  pattern`(${BUDGET_WORD}) ${optional(statedCurrency)} {is|of|:|=|-|~|around|about|roughly|approx|approximately|say|have|has|set|at|to|be|will|should|total|for|the|this|trip|now|only|just|maybe|like|would|per person|per day|${LIMIT_WORD}}`,
  pattern`budget for … … (is|:|would be|will be) [about|around|roughly]`,
  phrases(LIMIT_WORD),
);
const budgetTail = phrases(
  "budget|total|max|tops|all in|in total|to spend|each|pp|per person|a day|per day|a night|per night",
);
const SMALLEST_BARE_SUM = 20;

function isMoney(scan: Scan, { value, start, end }: Found<Figure>): boolean {
  if (scan.word(start) === "won") return false;
  if (value.currency)
    return !(scan.before(start, month) && scan.tokens[start]?.kind === "number" && value.amount <= 31);
  if (value.amount < SMALLEST_BARE_SUM || scan.after(end, month)) return false;
  const couldBeYear = /^20[23]\d$/.test(scan.word(start));
  const limitOnly = scan.before(start, phrases(LIMIT_WORD)) && !scan.before(start, pattern`(${BUDGET_WORD}) … [:]`);
  if (limitOnly && value.amount < 100 && !scan.after(end, budgetTail)) return false;
  if (scan.before(start, budgetCue)) return true;
  if (scan.before(start, phrases("a|run|runs|running|jog|walk")) && /^(5|10|15|21)$/.test(scan.word(start)))
    return false;
  return /^(k|grand|lakhs?)$/.test(scan.word(end - 1)) || (!couldBeYear && scan.after(end, budgetTail) !== undefined);
}

const unit = lexicon({
  person: `per person|a person|/person|each|pp|p/p|/pp|p p|per head|a head|/head|apiece|per traveler|per adult|per pax|
    for each of us|for each person|for person|per student|per pupil|per child|a plate|each only`,
  day: "per day|a day|/day|/d|daily|each day|every day|for day|in day|in one day|the day",
  person_day: "pppd",
  night: "per night|a night|/night|/n|nightly|each night|pn|per room",
});
const unitsAfter = pattern`{max|maximum|budget|or less|or so|ish|tops|,|⟨} ${unit} [,|and] ${optional(unit)}`;
const unitBefore = pattern`${unit} {budget|spend|spending|limit|cap|rate|price|is|of|:|⟩|around|about|under|max|have|has|spend|can|got|like|roughly|only|maybe|brings|bring|of us}`;

function perOf(scan: Scan, sum: Span): StatedBudget["per"] {
  const after = scan.after(sum.end, unitsAfter);
  if (after) scan.claim(after);
  const units: (string | null)[] = after?.value ?? scan.before(sum.start, unitBefore)?.value ?? [];
  if (units.includes("night")) return "night";
  if (units.includes("person") && units.includes("day")) return "person_day";
  return (units[0] ?? "trip") as StatedBudget["per"];
}

export const costCategory = lexicon<CostCategory>({
  lodging:
    "hotel|hotels|hostel|hostels|room|rooms|bed|beds|accommodation|accommodations|lodging|airbnb|apartment|resort|place to stay|stay",
  flights:
    "flights|flight|airfare|airfares|air fare|air tickets|flight tickets|airline tickets|plane tickets|air|travel there|getting there|train fare|train fares|train tickets|the train|trains|eurostar|coach",
  food: "food|meals|eating|eating out|dining|restaurants|drinks",
  tickets:
    "tickets|activities|attractions|sights|museums|entry|fun|entertainment|outings|things to do|sightseeing|entry fees|entrance fees|admissions|entries|excursion|excursions|tours",
  transport: "transport|transportation|getting around|local transport|taxis",
});
const purposeBefore = either(
  only(
    pattern`${costCategory} {budget|cost|costs|should|must|stay|capped|be|is|are|of|:|-|at|around|about|for|ideally|preferably|to|can|limit|no more than|${LIMIT_WORD}}`,
  ),
  only(pattern`(for|on) [the|our] ${costCategory} {,|i|we|can|have|spend|is|:|around|about|${LIMIT_WORD}}`),
);
const wholeTrip = phrases("total|overall|all in|altogether|everything|whole trip|entire trip");

/** "Budget (EUR): 2000"; only rupees are counted in lakhs. */
function impliedCurrency(scan: Scan, { start, end }: Found<Figure>): string | null {
  if (/^la(c|khs?)$/.test(scan.word(end - 1))) return "INR";
  return scan.before(start, only(pattern`${statedCurrency} [:|=]`))?.value ?? null;
}

export interface Sum extends Span {
  amount: number;
  currency: string | undefined;
  per: StatedBudget["per"];
  /** The end of its units: "a day", "per person". */
  last: number;
  /** What the words before say that it is for. */
  purpose: CostCategory | undefined;
  /** It is called the whole trip's. */
  total: boolean;
  bareDollar: boolean;
}

/** Finds and claims every sum of money. */
export function takeSums(scan: Scan): Sum[] {
  return scan
    .take(either(upperEnd, range), (found) => isMoney(scan, found))
    .map((found) => {
      const { start, end, value } = found;
      const purpose = scan.before(start, purposeBefore);
      const excepted =
        purpose &&
        scan.before(
          purpose.start,
          pattern`(including|excluding|without|counting|and|with|incl|after|besides|from|week|night|nights|day|days|our|to|a|cheap|nice|star) [the]`,
        ) &&
        !scan.before(start, phrases(LIMIT_WORD));
      const text = scan.text(found);
      const last = scan.after(end, unitsAfter)?.end ?? end;
      const ofCouple = scan.after(last, phrases("per couple|a couple|each couple"));
      if (ofCouple) scan.claim(ofCouple);
      const per = perOf(scan, found);
      const isShared = ofCouple && per !== "night";
      return {
        start,
        end,
        amount: isShared ? value.amount / 2 : value.amount,
        currency: value.currency ?? impliedCurrency(scan, found) ?? undefined,
        last,
        per: isShared ? (per === "day" ? "person_day" : "person") : per,
        purpose: !purpose || excepted || scan.word(purpose.start) === "stay" ? undefined : purpose.value,
        total: scan.all(wholeTrip, undefined, { start: Math.max(0, start - 4), end: end + 3 }).length > 0,
        bareDollar: value.currency === "USD" && !/us|american/i.test(text) && /\$|dollar/i.test(text),
      };
    });
}
