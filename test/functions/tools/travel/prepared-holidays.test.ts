import { expect, test } from "vitest";
import { computeHolidays } from "../../../../functions/tools/travel/compute-holidays.ts";
import { holidaysIn } from "../../../../functions/tools/travel/holidays.ts";
import prepared from "../../../../functions/tools/travel/prepared-holidays.json" with { type: "json" };

test("the prepared holidays are the package's; if not, run scripts/build-holidays.ts", async () => {
  for (const [country, year] of Object.keys(prepared).map((key) => key.split(" "))) {
    expect(await holidaysIn(country, Number(year))).toEqual(await computeHolidays(country, Number(year)));
  }
});
