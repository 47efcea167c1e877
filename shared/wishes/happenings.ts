import { foldName } from "../gazetteer/names.ts";
import type { Happening } from "../trip/findings.ts";
import type { When } from "../trip/when.ts";
import { hold } from "./kinds/commitment.ts";
import type { What } from "./parts.ts";
import { minutesWished, notFound } from "./place-terms.ts";
import type { DayTerms, Terms } from "./terms.ts";

// A visit to what is no listed sight: a festival, a market of the season, or a name with only a time.

type Wished = { id: string; what: What; when?: When };

const FESTIVAL_MINUTES = 180;

export function happeningCalled(
  { name }: What,
  days: DayTerms[],
  terms: Terms,
): { happening: Happening; days: DayTerms[] } | undefined {
  const words = foldName(name).replace(/s\b/g, "").split(" ");
  return terms.ground.happenings
    .filter((each) => words.every((word) => foldName(`${each.name} ${each.summary}`).includes(word)))
    .map((happening) => ({
      happening,
      days: days.filter(
        ({ date, city }) =>
          city.name === happening.city && happening.date <= date && date <= (happening.end_date ?? happening.date),
      ),
    }))
    .find((found) => found.days.length > 0);
}

/** What is no sight may be an event of those days; failing that, the time that the traveler gave it is kept clear. */
export function lowerUnlisted(wish: Wished, days: DayTerms[], terms: Terms): void {
  const { what, when = {} } = wish;
  const held = { wish: wish.id, kind: "commitment", title: what.name } as const;
  const dated = happeningCalled(what, days, terms);
  if (dated) {
    const { name, venue, location, time, end_time, approximate } = dated.happening;
    const isEvent = time && end_time && (minutesWished({ start: time, end: end_time }) ?? 0) <= 6 * 60;
    const hours =
      when.start || when.part
        ? when
        : isEvent
          ? { start: time, end: end_time }
          : time && !end_time
            ? { start: time }
            : {
                minutes: time ? 90 : FESTIVAL_MINUTES,
                part: time && time >= "16:00" ? ("evening" as const) : ("afternoon" as const),
              };
    const sight = [...terms.lookup.sights.values()].find(
      (each) => venue?.includes(each.name) && terms.daysNear(each, dated.days).length > 0,
    );
    const at = location ? { name: venue ?? name, location } : sight && { name: sight.name, location: sight.location };
    const title = venue && !name.includes(at?.name ?? venue) ? `${name} (${at?.name ?? venue})` : name;
    hold({ ...held, title, at: at ?? "centre" }, hours, dated.days, terms);
    if (approximate) terms.caveat(wish, "Its dates move from year to year: check them.");
    return;
  }
  const point = terms.pointOf(what);
  if (point) {
    hold({ ...held, at: point }, { ...when, minutes: when.minutes ?? 90 }, days, terms);
    terms.aside(wish, "The data has only its position, so its hours and price are not checked.");
  } else if (when.start ?? when.part) {
    hold({ ...held, at: "centre" }, when, days, terms);
    terms.caveat(
      wish,
      `The time is kept free, but "${what.name}" was not found: book it yourself, and allow for the way there.`,
    );
  } else terms.obstacle(wish, notFound(what, terms));
}

/** A season's markets or revels are what the trip is for, so they get a second day if there is one. */
export function returnTo(days: DayTerms[], wish: Wished, terms: Terms): void {
  const first = terms.holds.find((held) => held.wish === wish.id);
  if (!first || days.length < 3) return;
  const starts = Object.entries(first.starts);
  const half = Math.ceil(starts.length / 2);
  first.starts = Object.fromEntries(starts.slice(0, half));
  terms.holds.push({ ...first, starts: Object.fromEntries(starts.slice(half)) });
}
