import { openStarts } from "../itinerary/windows.ts";
import { clockOf, minutesOf } from "../trip/clock.ts";
import type { Waypoint } from "../trip/day-setting.ts";
import type { Happening } from "../trip/findings.ts";
import { distanceKm } from "../trip/geo.ts";
import type { Place } from "../trip/place.ts";
import type { When } from "../trip/when.ts";
import type { DayTerms, Terms } from "./terms.ts";

// What an agent knows of an occasion from its name alone: where it is, how long it takes, and what it asks of its day.

type Wished = { id: string; title: string; when: When };

/** What an occasion adds to what the traveler said of it. */
export interface Custom {
  at?: Waypoint;
  when?: When;
  feeds?: boolean;
  /** The most sights beside it. */
  stops?: number;
  /** One dresses for it. */
  formal?: boolean;
  /** Much hangs on it, so no sight comes shortly before, and one is there well ahead. */
  weighty?: boolean;
}

const LAST_DANCE = "23:30";
const RACE = { start: 8 * 60, early: 60, minutes: 7 * 60 };
const BEFORE_SUNSET = 45;
const LATEST_BEFORE_DINNER = 20.25 * 60;
const NEAR_KM = 5;

const isOn = ({ date, end_date = date, city }: Happening, day: DayTerms): boolean =>
  city === day.city.name && date <= day.date && day.date <= end_date;
const venueOf = (happening: Happening | undefined): Waypoint | undefined =>
  happening?.location && { name: happening.venue ?? happening.name, location: happening.location };
const isUntimed = ({ start, end, minutes }: When): boolean => !start && !end && !minutes;

function feast({ when }: Wished): Custom {
  const lasts = when.end ?? when.minutes;
  const start =
    when.start ??
    (when.part === "afternoon" ? "14:00" : when.part === "evening" ? "18:30" : when.part ? undefined : "10:00");
  const isAllEvening = !lasts && start && (when.days?.length ?? 0) > 0 && (!when.start || when.start >= "11:00");
  return {
    when: isAllEvening ? { days: when.days, start, end: LAST_DANCE } : when,
    feeds: true,
    stops: 2,
    formal: true,
    weighty: true,
  };
}

/** An afternoon with the family runs on into the evening. */
const atHome = ({ when }: Wished): Custom =>
  when.start && when.start >= "14:00" && !when.end && !when.minutes
    ? { when: { ...when, end: when.start < "19:00" ? "22:00" : LAST_DANCE } }
    : {};

function race(wish: Wished, [day]: DayTerms[], terms: Terms): Custom {
  const listed = terms.ground.happenings.find(
    (each) => day && isOn(each, day) && /marathon|triathlon/i.test(each.name) && !/expo/i.test(each.name),
  );
  const { when } = wish;
  const start = Math.max(0, listed?.time ? minutesOf(listed.time) - RACE.early : RACE.start);
  if (listed) terms.aside(wish, listed.summary);
  if (isUntimed(when) && !when.part)
    terms.aside(wish, "The time begins an hour before the usual start: check your own wave.");
  const hours = when.start
    ? { minutes: when.end ? undefined : RACE.minutes - RACE.early, ...when }
    : { ...when, start: clockOf(start), minutes: RACE.minutes };
  return { at: venueOf(listed), when: when.part || (when.end && !when.start) ? when : hours };
}

function expo(wish: Wished, days: DayTerms[], terms: Terms): Custom {
  const listed = terms.ground.happenings.find(
    ({ name, city }) => /marathon.*expo/i.test(name) && city === days[0]?.city.name,
  );
  terms.aside(wish, "Check the hall and its hours with the organisers, and take your passport.");
  const { when } = wish;
  return { at: venueOf(listed), when: when.start || when.part ? when : { ...when, part: "afternoon" } };
}

function isFree(place: Place, day: DayTerms, terms: Terms): boolean {
  const isBarred = terms.bars.some(({ sights }) => sights?.has(place.id));
  return !isBarred && !place.access && terms.daysNear(place, [day]).length > 0;
}

/** Somewhere out of doors that is romantic, quiet and open as the sun goes down. */
function proposal(wish: Wished, [day]: DayTerms[], terms: Terms): Custom {
  const { when } = wish;
  const sunset = day && terms.sunset(day);
  if (!day || !sunset) return {};
  const minutes = when.minutes ?? 60;
  const isAtSunset = !when.start && (when.part ?? "sunset") === "sunset";
  const start = isAtSunset
    ? Math.min(LATEST_BEFORE_DINNER, 5 * Math.round((sunset - BEFORE_SUNSET) / 5))
    : minutesOf(when.start ?? "11:00");
  const merit = ({ traits = [], themes = [], setting, location, category, renown = 0 }: Place): number =>
    8 * Number(traits.includes("romantic")) +
    4 * Number(traits.includes("quiet")) -
    6 * Number(traits.includes("crowded") || traits.includes("noisy")) +
    4 * Number(themes.some((theme) => /propos/.test(theme))) +
    2 * Number(themes.some((theme) => /sunset/.test(theme)) || category === "viewpoint") +
    4 * Number(setting === "outdoor") -
    distanceKm(location, day.city.location) / NEAR_KM +
    renown / 10;
  const [spot] = [...terms.lookup.sights.values()]
    .filter(
      (place) =>
        place.setting !== "indoor" &&
        !["other", "nightlife", "cemetery", "market"].includes(place.category) &&
        isFree(place, day, terms),
    )
    .filter((place) => openStarts(place, day.date, minutes).some(([first, last]) => first <= start && start <= last))
    .sort((a, b) => merit(b) - merit(a));
  if (isAtSunset && start === LATEST_BEFORE_DINNER)
    terms.aside(
      wish,
      `The sun sets only at ${clockOf(sunset)}, so it is in the golden light before, which leaves time for dinner.`,
    );
  const dinner = Math.max(day.city.meal_hours.dinner[0], start + minutes + 15);
  if (isAtSunset && !day.meals.dinner) day.meals.dinner = { wishes: [], starts: [dinner, dinner + 20] };
  return {
    at: spot,
    when: isAtSunset ? { days: when.days, start: clockOf(start), minutes } : when,
    stops: 3,
    formal: isAtSunset,
  };
}

/** Elsewhere a cathedral may as well be Anglican, Lutheran or Orthodox. */
const CATHOLIC_LANDS = new Set(["IT", "ES", "PT", "FR", "AT", "CZ", "PL", "BE", "MX", "PR"]);
const isMosque = ({ name }: Place): boolean => /mosque|masjid|camii/i.test(name);
const isCatholic = ({ name, themes = [], summary = "" }: Place, { city }: DayTerms): boolean =>
  CATHOLIC_LANDS.has(city.country_code)
    ? /cathedral|basilica|duomo/i.test(name)
    : /catholic/i.test([...themes, summary].join());

/** With no place named, it is at the city's best-known house of that faith. */
const worship =
  (isTheirs: (place: Place, day: DayTerms) => boolean) =>
  (_: Wished, [day]: DayTerms[], terms: Terms): Custom => ({
    at: [...terms.lookup.sights.values()].find(
      (place) =>
        day &&
        ["church", "temple"].includes(place.category) &&
        place.estimated_cost === 0 &&
        isTheirs(place, day) &&
        isFree(place, day, terms),
    ),
  });

const CUSTOMS: [title: RegExp, custom: (wish: Wished, days: DayTerms[], terms: Terms) => Custom][] = [
  [/race number|\bbib\b/i, expo],
  [/marathon|triathlon|ironman/i, race],
  [/^(the |my |marriage )?proposal$/i, proposal],
  [
    /getting married|elop/i,
    ({ when }) => ({ when: { minutes: when.end ? undefined : 90, ...when }, stops: 0, formal: true, weighty: true }),
  ],
  [/singing|performing/i, () => ({ stops: 3, formal: true, weighty: true })],
  [/audition|interview|exam|viva|defen[cs]e|hearing|keynote/i, () => ({ weighty: true })],
  [/(wedding|married|sangeet|nikah|gala|\bball|mitzvah|banquet)$/i, feast],
  [
    /graduat|convocation|commencement|ceremony|award/i,
    ({ when }) => ({ when: when.start && !when.end ? { minutes: 180, ...when } : when, stops: 2, weighty: true }),
  ],
  [
    /dent(al|ist)|surgery|procedure|treatment|dialysis|funeral|ashes|memorial service/i,
    () => ({ stops: 2, weighty: true }),
  ],
  [/\b(relatives|family|cousins|in.laws)\b/i, atHome],
  [/^golf$/i, (_, __, { lookup }) => ({ at: lookup.sightsCalled({ name: "golf" })[0] })],
  [/^prayers?$/i, ({ when }) => ({ when: when.start && !when.end ? { minutes: 30, ...when } : when })],
  [/friday prayer/i, worship(isMosque)],
  [/\bmass$/i, worship(isCatholic)],
];

export function customOf(wish: Wished, days: DayTerms[], terms: Terms): Custom {
  return CUSTOMS.find(([title]) => title.test(wish.title))?.[1](wish, days, terms) ?? {};
}
