import { either, lexicon, meaning, optional, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Scan } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { month } from "../lexicon/calendar.ts";
import { fullYear, partsOf } from "./written.ts";

const season = meaning(
  lexicon({
    1: "winter",
    3: "spring break",
    4: "spring|springtime",
    7: "summer",
    10: "autumn|the fall|this fall|next fall|halloween",

    12: "christmas|advent|xmas|new year|new year's",
  }),
  Number,
);
const year = optional(
  either<number | "next">(
    meaning(pattern`[,|of] ${fullYear}`, ([value]) => value),
    meaning(pattern`[of] next year`, () => "next" as const),
  ),
);
const introduced = phrases("in|of|early|mid|late|this|next|for|during|around|until|from|:|,|or|-|¶");
const asVerb = phrases("be|have|i|we|need|want|also|go|not|visit");

/** "may" and "mar" are months only where a month can stand. */
function isMonth(scan: Scan, { start }: Found<unknown>): boolean {
  if (!["may", "mar", "march", "jan"].includes(scan.word(start))) return true;
  if (scan.before(start, phrases("in|of|early|mid|late"))) return true;
  if (scan.after(start + 1, asVerb) || scan.before(start, phrases("i|we|you|it|that|del|which"))) return false;
  return (
    isCapitalised(scan.tokens[start]) ||
    scan.before(start, introduced) !== undefined ||
    !scan.isFree(start - 1) ||
    scan.tokens[start + 1]?.kind !== "word"
  );
}

const yearMonth = (months: number): string =>
  `${Math.floor(months / 12)}-${String((months % 12) + 1).padStart(2, "0")}`;

export function monthAfter(today: string, ahead: number): string {
  const now = partsOf(today);
  return yearMonth((now.year ?? 0) * 12 + (now.month ?? 1) - 1 + ahead);
}

/** A month or a season with no day, as YYYY-MM. */
export function readMonth(scan: Scan, today: string): { month: string | null; notes: string[]; day?: number } {
  const now = partsOf(today);
  const relative = scan.first(lexicon({ 0: "this month", 1: "next month" }));
  const [named] = scan.take(pattern`${month} ${year}`, (found) => isMonth(scan, found));
  const [seasonal] = named
    ? []
    : scan.take(
        pattern`${season} ${year}`,
        ({ end }) => !scan.after(end, phrases("palace|garden|rolls|market|markets|lights|eve|school")),
      );
  // "Autumn colours" are also what they come for.
  if (seasonal && scan.after(seasonal.end, phrases("leaves|foliage|color|colors|colour|colours")))
    scan.release(seasonal);
  const found = named ?? seasonal;
  if (!found) return { month: relative === null ? null : monthAfter(today, Number(relative)), notes: [] };

  const [wanted, inYear] = found.value;
  const statedYear =
    inYear === "next" || (inYear === null && scan.find(phrases("next year")).length > 0) ? (now.year ?? 0) + 1 : inYear;
  const ahead = (wanted - (now.month ?? 1) + 12) % 12 || (scan.word(found.start - 1) === "next" ? 12 : 0);
  const value = statedYear ? yearMonth(statedYear * 12 + wanted - 1) : monthAfter(today, ahead);
  const inWords = new Date(`${value}-01`).toLocaleDateString("en-GB", {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
  const part = scan.before(found.start, lexicon({ 12: "mid|middle of", 21: "late|end of|second half of" }));
  return {
    month: value,
    day: part && named && Number(part.value),
    notes: seasonal ? [`"${scan.text(seasonal)}" was read as ${inWords}.`] : [],
  };
}
