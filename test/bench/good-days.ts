// Plans three days in each starter city, with no budget, and counts what a travel agent would frown at.
import { minutesBetween } from "../../shared/trip/timestamp.ts";
import { planInMemory, tools } from "../support/in-memory.ts";
import { STARTER_CITIES } from "../support/random-requests.ts";

const IDLE_MINUTES = 75;
const starts = process.argv.length > 2 ? process.argv.slice(2) : ["2027-03-05", "2027-06-15"];
const tally = { days: 0, idle: 0, dinners: 0, poor: 0, leading: 0, missed: 0, violations: 0 };

for (const city of STARTER_CITIES) {
  const { places } = await tools.call("places_search", { city, limit: 30 });
  const leading = places.filter(({ renown, access, on_request }) => renown >= 9 && !access?.day_trip && !on_request);
  for (const start_date of starts) {
    const { plan } = await planInMemory([{ kind: "trip", stays: [{ name: city }], start_date, days: 3 }]);
    const isIdle = ({ kind, start_time, end_time }) =>
      kind === "free_time" && minutesBetween(start_time, end_time) >= IDLE_MINUTES;
    const events = plan.days.flatMap((day) => day.events);
    const dinners = events.filter(({ meal_slot }) => meal_slot === "dinner");
    const idle = plan.days.filter((day) => day.events.some(isIdle)).map(({ date }) => date);
    const poor = dinners
      .filter(({ restaurant }) => !restaurant || restaurant.price_level === 1)
      .map(({ restaurant }) => restaurant?.name ?? "unnamed");
    const missed = leading.filter(({ id }) => !events.some(({ place }) => place?.id === id)).map(({ name }) => name);
    const counts = {
      days: 3,
      idle: idle.length,
      dinners: dinners.length,
      poor: poor.length,
      leading: leading.length,
      missed: missed.length,
      violations: plan.violations.length,
    };
    for (const [name, count] of Object.entries(counts)) tally[name] += count;
    if (idle.length + poor.length + missed.length > 0)
      console.log(city, start_date, JSON.stringify({ idle, poor, missed }));
  }
}
const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
console.log(`Days with ${IDLE_MINUTES} idle minutes in a block: ${share(tally.idle, tally.days)}`);
console.log(`Dinners unnamed or of the cheapest kind: ${share(tally.poor, tally.dinners)}`);
console.log(`Leading sights in town that are left out: ${share(tally.missed, tally.leading)}`);
console.log(`Checker violations: ${tally.violations}`);
process.exit(0);
