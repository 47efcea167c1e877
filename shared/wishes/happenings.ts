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

interface Dated {
  happening: Happening;
  days: DayTerms[];
}

function happeningsCalled({ name }: What, days: DayTerms[], terms: Terms): Dated[] {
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
    .filter((found) => found.days.length > 0);
}

export const happeningCalled = (what: What, days: DayTerms[], terms: Terms): Dated | undefined =>
  happeningsCalled(what, days, terms)[0];

function holdHappening(dated: Dated, wish: Wished, terms: Terms): void {
  const { when = {} } = wish;
  const { name, venue, location, time, end_time, approximate } = dated.happening;
  const isVigil = time && end_time && end_time < time;
  const isEvent = isVigil || (time && end_time && (minutesWished({ start: time, end: end_time }) ?? 0) <= 6 * 60);
  const hours =
    when.start || when.part
      ? when
      : isEvent
        ? { start: time ?? undefined, end: end_time }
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
  const feeds = Boolean(isVigil && time <= "19:00");
  hold(
    { wish: wish.id, kind: "commitment", title, at: at ?? "centre", feeds, beThere: dated.happening.be_there },
    hours,
    dated.days,
    terms,
  );
  if (approximate) terms.caveat(wish, "Its dates move from year to year: check them.");
}

/** What is no sight may be an event of those days; failing that, the time that the traveler gave it is kept clear. */
export function lowerUnlisted(wish: Wished, days: DayTerms[], terms: Terms): void {
  const { what, when = {} } = wish;
  const held = { wish: wish.id, kind: "commitment", title: what.name } as const;
  const dated = happeningCalled(what, days, terms);
  if (dated) {
    holdHappening(dated, wish, terms);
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

/** A season's markets or revels are what the trip is for: each city's get a day apiece, or two if there is only one. */
export function lowerSeason(wish: Wished, days: DayTerms[], terms: Terms): void {
  const all = happeningsCalled(wish.what, days, terms);
  for (const city of new Set(all.map(({ happening }) => happening.city))) {
    const there = all.filter(({ happening }) => happening.city === city);
    const dates = [...new Set(there.flatMap((each) => each.days.map(({ date }) => date)))].sort();
    const turns = wish.when?.days ? 1 : Math.min(dates.length, Math.max(there.length, dates.length < 3 ? 1 : 2));
    for (let turn = 0; turn < turns; turn++) {
      const { happening, days: open } = there[turn % there.length] as Dated;
      const share = open.filter(({ date }) => Math.floor((dates.indexOf(date) * turns) / dates.length) === turn);
      if (share.length > 0 || turn === 0)
        holdHappening({ happening, days: share.length > 0 ? share : open }, wish, terms);
    }
  }
}
