// Writes the public holidays of the starter guides' countries, which spares most plans from loading `date-holidays`.
import { writeFileSync } from "node:fs";
import { guideCities } from "../functions/tools/guides/guides.ts";
import { computeHolidays } from "../functions/tools/travel/compute-holidays.ts";

const YEARS = 5;
const thisYear = new Date().getFullYear();

const prepared: Record<string, string> = {};
for (const country of new Set(
  guideCities()
    .map((city) => city.country_code)
    .sort(),
)) {
  for (let year = thisYear; year < thisYear + YEARS; year++) {
    const holidays = await computeHolidays(country, year);
    // A row holds only its own year, so one with a feast that runs over New Year is left to the package.
    if (holidays.length === 0 || holidays.some(({ date }) => !date.startsWith(String(year)))) continue;
    prepared[`${country} ${year}`] = holidays.map(({ date, name }) => `${date.slice(5)} ${name}`).join("|");
  }
}
writeFileSync("functions/tools/travel/prepared-holidays.json", `${JSON.stringify(prepared, null, 2)}\n`);
