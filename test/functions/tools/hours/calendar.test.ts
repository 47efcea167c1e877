import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { calendarsOf } from "../../../../functions/tools/hours/calendar.ts";
import { withHours } from "../../../../functions/tools/hours/with-hours.ts";
import { runs } from "../../../support/sampled.ts";

const calendarOf = async (rule, dates, locale) => (await calendarsOf([rule], dates, locale)).get(rule);

const locale = (country_code, time_zone, latitude, longitude) => ({
  country_code,
  time_zone,
  regions: [],
  location: { latitude, longitude },
});
const ROME = locale("IT", "Europe/Rome", 41.9, 12.5);
const SHOP = "Mo-Sa 08:00-20:00; Su,PH off";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Italy", ROME, "2027-06-02", "2027-06-03"],
  ["England", locale("GB", "Europe/London", 51.5, -0.1), "2027-05-03", "2027-06-02"],
  ["Türkiye, which the package lacks", locale("TR", "Europe/Istanbul", 41, 29), "2027-10-29", "2027-06-02"],
])(
  "a holiday rule closes on Sundays and the holidays of %s, and on no other day",
  async (_, where, holiday, workday) => {
    expect(await calendarOf(SHOP, [holiday, workday, "2027-06-06"], where)).toEqual({
      [holiday]: [],
      [workday]: [[480, 1200]],
      "2027-06-06": [],
    });
  },
  20_000,
);

test("a dated closure holds on its dates only", async () => {
  const rule = "Mo-Fr 09:00-20:00; 2027 Jan 07-2027 Feb 26 closed";
  expect(await calendarOf(rule, ["2027-01-22", "2027-03-01"], ROME)).toEqual({
    "2027-01-22": [],
    "2027-03-01": [[540, 1200]],
  });
});

test.each([
  ["10:00-13:00,16:00-19:00", "600-780 960-1140"],
  ["18:00-02:00", "1080-1560"],
  ["Su 18:00-02:00", ""],
  ["24/7", "0-1440"],
  ["Mo-Fr 09:00-17:00; SH off", "540-1020"],
  ["Mo 12:00-15:00, Mo 19:00-23:00", "720-900 1140-1380"],
])("%s gives a Monday the spans %s", async (rule, spans) => {
  const monday = (await calendarOf(rule, ["2027-03-15"], ROME))["2027-03-15"];
  expect(monday.map((span) => span.join("-")).join(" ")).toBe(spans);
});

test.each(['"by appointment"', "whenever we like", "", "x".repeat(5000)])(
  "hours that say nothing are unknown, not closed (%#)",
  async (rule) => {
    expect(await calendarOf(rule, ["2027-03-15"], ROME)).toEqual({});
  },
);

test.each([
  ["Pacific/Kiritimati", 1],
  ["America/Los_Angeles", 2],
  ["America/Havana", 3],
])("the machine's zone %s changes nothing, even as its clocks go forward", async (zone, unique) => {
  vi.stubEnv("TZ", zone);
  const tokyo = locale("JP", "Asia/Tokyo", 35.68, 139.76 + unique / 1e4);
  expect(await calendarOf("18:00-02:30", ["2027-03-13"], tokyo)).toEqual({ "2027-03-13": [[1080, 1590]] });
  const [[sunrise, sunset]] = (await calendarOf("sunrise-sunset", ["2027-03-14"], tokyo))["2027-03-14"];
  expect([Math.round(sunrise / 30), Math.round(sunset / 30)]).toEqual([12, 36]);
  expect(new Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(zone);
});

test("a holiday in the trip's week does not read as a weekly closing day", async () => {
  const [shop] = await withHours([{ hours_rule: SHOP, unconfirmed: [] }], ["2027-06-02"], ROME);
  expect(shop.calendar).toEqual({ "2027-06-02": [] });
  expect(shop.opening_hours.map((period) => period.day_of_week.slice(0, 2)).join()).toBe("mo,tu,we,th,fr,sa");
});

test("any jumble of the syntax gives ordered spans or none", async () => {
  const word = fc.constantFrom(
    ...'Mo Tu-Su PH SH off ; , - 24/7 09:00-17:00 22:00-03:00 18:00+ sunset Dec 25 [1] || open "x" week 2027'.split(
      " ",
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(word, { maxLength: 8 }), async (words) => {
      const edges = Object.values(await calendarOf(words.join(" "), ["2027-03-28"], ROME)).flat(2);
      expect(edges).toEqual(edges.filter((edge) => edge >= 0 && edge < 2880).sort((a, b) => a - b));
    }),
    { seed: 1, numRuns: runs(300) },
  );
});
