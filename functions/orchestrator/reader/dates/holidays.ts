import { addDays } from "../../../../shared/trip/clock.ts";
import { lexicon, meaning, type Rule } from "../grammar/rules.ts";
import { onOrAfter, type RelativeDate } from "./relative.ts";

/** The Sunday after the Paschal full moon, by the 19-year cycle that holds from 1900 to 2199. */
function easterSunday(year: number): string {
  const cycle = year % 19;
  const moon = (19 * cycle + 24) % 30;
  const corrected = moon === 29 || (moon === 28 && cycle > 10) ? moon - 1 : moon;
  return onOrAfter(addDays(`${year}-03-21`, corrected + 1), "sunday");
}

const fixed =
  (day: string) =>
  (year: number): string =>
    `${year}-${day}`;

const FIRST_DAY_OFF = {
  easter: (year: number) => addDays(easterSunday(year), -2),
  easter_sunday: easterSunday,
  easter_monday: (year: number) => addDays(easterSunday(year), 1),
  memorial: (year: number) => addDays(onOrAfter(`${year}-05-25`, "monday"), -2),
  labor: (year: number) => addDays(onOrAfter(`${year}-09-01`, "monday"), -2),
  presidents: (year: number) => addDays(onOrAfter(`${year}-02-15`, "monday"), -2),
  thanksgiving: (year: number) => onOrAfter(`${year}-11-22`, "thursday"),
  christmas: fixed("12-24"),
  new_year: fixed("12-30"),
};

/** Holidays, read as the first day off. */
export const holiday: Rule<RelativeDate> = meaning(
  lexicon({
    easter: "easter|good friday",
    easter_sunday: "easter sunday",
    easter_monday: "easter monday",
    memorial: "memorial day",
    labor: "labor day|labour day",
    presidents: "presidents day",
    thanksgiving: "thanksgiving",
    christmas:
      "over christmas|for christmas|at christmas|spend christmas|spending christmas|christmas in|over xmas|for xmas",
    new_year: "over new year|for new year|over new year's|for new year's|new year in|new year's in",
  }),
  (name) => ({
    ambiguous: true,
    from: (today: string): string => {
      const year = Number(today.slice(0, 4));
      const thisYear = FIRST_DAY_OFF[name](year);
      return thisYear >= today ? thisYear : FIRST_DAY_OFF[name](year + 1);
    },
  }),
);
