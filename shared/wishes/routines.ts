import { ANY_TIME } from "../itinerary/windows.ts";
import { dateInWords } from "../trip/clock.ts";
import { canVisit } from "./place-terms.ts";
import type { DayTerms, Terms } from "./terms.ts";

// Time that is kept clear every day, such as a nap, and how it bends to the rest of a day.

type Wished = { id: string };

const AFTER_LUNCH_MINUTES = 80;
/** For the way to an appointment, or back from it. */
const WAY_MINUTES = 45;

/** Nobody comes back from a day trip for a daily rest: the trip is given a day, and the rest is taken out there. */
export function restOnDayTrips(wish: Wished, terms: Terms): void {
  const rests = terms.holds.filter((held) => held.wish === wish.id);
  const dateOf = new Map<string, string>();
  for (const [id, sight] of terms.sights) {
    const place = terms.lookup.sights.get(id);
    if (!place?.access?.day_trip) continue;
    const isAtAnEnd = ({ date, stay }: DayTerms): number =>
      Number(date === terms.ground.stays[stay]?.dates[0]) * 2 + Number(date === terms.dates.at(-1));
    const date =
      dateOf.get(place.access.id) ??
      terms.days
        .filter((day) => (sight.starts ? sight.starts[day.date] : canVisit(place, {}, [day], terms)))
        .sort((a, b) => isAtAnEnd(a) - isAtAnEnd(b))
        .find((day) => rests.some(({ at, starts }) => at === "hotel" && starts[day.date]))?.date;
    const rest = rests.find(({ starts }) => date && starts[date]);
    if (!date || !rest) continue;
    dateOf.set(place.access.id, date);
    sight.starts = { [date]: sight.starts?.[date] ?? ANY_TIME };
    rest.at = { name: place.access.name, location: place.location, access: place.access };
    terms.aside(wish, `On the day in ${place.access.name} it is taken there.`);
  }
}

/** An afternoon's rest follows lunch, at the city's own hours. */
export function restAfterLunch(wish: Wished, { holds, days }: Terms): void {
  for (const { starts } of holds.filter((held) => held.wish === wish.id))
    for (const { date, city } of days.filter((day) => starts[day.date])) {
      const [first, last] = city.meal_hours.lunch;
      starts[date] = [
        first + AFTER_LUNCH_MINUTES,
        Math.max(last + AFTER_LUNCH_MINUTES / 2, first + 2 * AFTER_LUNCH_MINUTES),
      ];
    }
}

/** Nobody misses a wedding for a nap. It is taken earlier or later if its hours allow, and otherwise not that day. */
export function bendToAppointments(wish: Wished, terms: Terms): void {
  const appointments = terms.holds.filter(
    (each) => each.wish !== wish.id && each.wish && each.kind === "commitment" && !each.routine,
  );
  for (const held of terms.holds.filter((each) => each.wish === wish.id)) {
    const [[date, own] = []] = Object.entries(held.starts);
    if (!date || !own) continue;
    for (const { starts, minutes, title, at } of appointments) {
      const [from, last] = (Object.keys(starts).length === 1 && starts[date]) || [];
      if (from === undefined || from !== last) continue;
      const way = at === held.at ? 0 : WAY_MINUTES;
      if (own[0] + held.minutes + way <= from) own[1] = Math.min(own[1], from - way - held.minutes);
      else if (own[1] >= from + minutes + way) own[0] = Math.max(own[0], from + minutes + way);
      // They are left to meet at the door, if the hours that were given allow no more.
      else if (own[0] !== own[1] || (own[0] < from + minutes && from < own[0] + held.minutes)) {
        terms.obstacle(wish, `On ${dateInWords(date)} it gives way to "${title}".`);
        terms.holds.splice(terms.holds.indexOf(held), 1);
        break;
      }
    }
  }
}
