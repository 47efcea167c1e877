import { DAY_MINUTES } from "../trip/clock.ts";
import type { Happening } from "../trip/findings.ts";
import type { Span } from "../trip/place.ts";
import { spanOf } from "../trip/when.ts";
import type { DayTerms, Hold, Terms } from "./terms.ts";

// When the whole city turns out, the travelers are taken along unasked, unless it does not suit them.

const UNASKED = "";
const LONGEST_BY_DAY = 150;
const USUAL_HOURS: Span = [15 * 60, 17 * 60];
const CHILDRENS_BEDTIME = 21 * 60;
const LATE_ENOUGH_YEARS = 8;
const MARGIN_MINUTES = 45;

function hoursOf({ time, end_time }: Happening): Span {
  if (!time || !end_time) return USUAL_HOURS;
  const [from, until] = spanOf(time, end_time);
  // What ends after dark ends with its fireworks.
  return until > CHILDRENS_BEDTIME ? [from, until] : [from, Math.min(until, from + LONGEST_BY_DAY)];
}

/** Call it before places are lowered, so that a later wish can take its time, or take it out. */
export function joinFestivals(terms: Terms): void {
  const { ground, party, days } = terms;
  if (party.shunsCrowds) return;
  const isTooLate = (day: DayTerms, until: number): boolean =>
    until >
    (day.end ??
      (party.isFrail || ground.request.ages.some((age) => age < LATE_ENOUGH_YEARS) ? CHILDRENS_BEDTIME : Infinity));
  for (const happening of ground.happenings) {
    const { name, venue, location, citywide, date, end_date = date } = happening;
    const [from, until] = hoursOf(happening);
    const day = days.find(
      (each, index) =>
        each.city.name === happening.city &&
        date <= each.date &&
        each.date <= end_date &&
        days[index + 1]?.stay === each.stay &&
        (from >= 18 * 60 || days[index - 1]?.stay === each.stay) &&
        from >= (each.start ?? 0) &&
        !isTooLate(each, until),
    );
    if (!citywide || !location || !day) continue;
    const held: Hold = {
      wish: UNASKED,
      kind: "commitment",
      title: name,
      at: { name: venue ?? name, location },
      starts: { [day.date]: [from, from] },
      minutes: until - from,
      beThere: happening.be_there,
      feeds: from < day.city.meal_hours.dinner[0] + MARGIN_MINUTES && until > CHILDRENS_BEDTIME,
    };
    terms.holds.push(held);
    terms.afterwards.push(() => {
      if (terms.holds.includes(held) && givesWay(held, day, [from, until], terms))
        terms.holds.splice(terms.holds.indexOf(held), 1);
    });
  }
}

/** To whatever was wished for those hours, and to a wish for the festival itself. */
function givesWay(held: Hold, day: DayTerms, [from, until]: Span, terms: Terms): boolean {
  const clashes = (starts: Record<string, Span>, minutes: number): boolean => {
    const [first, last] = (Object.keys(starts).length === 1 && starts[day.date]) || [];
    if (first === undefined || last === undefined || last > DAY_MINUTES + 60) return false;
    return last < until + MARGIN_MINUTES && from - MARGIN_MINUTES < first + minutes;
  };
  const arrives = terms.journeys[day.stay]?.arrives;
  return (
    day.maxStops === 0 ||
    (terms.days.find(({ stay }) => stay === day.stay) === day && (arrives ?? 0) > from - 3 * 60) ||
    terms.holds.some(
      (other) => other !== held && (other.title.startsWith(held.title) || clashes(other.starts, other.minutes)),
    ) ||
    [...terms.sights].some(
      ([id, { starts }]) =>
        starts && clashes(starts, terms.lookup.sights.get(id)?.estimated_visit_duration_minutes ?? 0),
    ) ||
    terms.seatings.some(
      ({ dates, starts, slots }) =>
        dates.join() === day.date &&
        (starts ? clashes({ [day.date]: starts }, 90) : held.feeds && slots.includes("dinner")),
    )
  );
}
