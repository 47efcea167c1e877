import { foldName } from "../../gazetteer/names.ts";
import { addDays, daysBetween } from "../../trip/clock.ts";
import { LIMITS } from "../../trip/limits.ts";
import { MEAL_SLOTS, WEEKDAYS } from "../../trip/vocabulary.ts";
import type { DayPart, DayRef, When } from "../../trip/when.ts";
import type { Wish, WishOf } from "../../wishes/wish.ts";
import { datesIn, timesIn } from "../written-dates.ts";
import type { Listed } from "./fields.ts";

// The rows of an itinerary sheet, as wishes.

const PARTS: [RegExp, DayPart][] = [
  [/morning|^am$/i, "morning"],
  [/afternoon|^pm$/i, "afternoon"],
  [/noon|midday|lunch/i, "midday"],
  [/sunset/i, "sunset"],
  [/evening|dinner/i, "evening"],
  [/night/i, "after_dark"],
];
const MEAL = /^(breakfast|lunch|dinner)\b(?:(?: at | ?[:@–-] ?)(.+))?/i;
const HOTEL = /^(?:check[ -]?in(?:to| at| to|:)|stay at|sleep at) (?!(?:the |our )?(?:hotel|airbnb|airport)$)(.+)/i;
const FREE = /^(?:free (?:time|morning|afternoon|evening|day)|rest|nap|relax)$/i;
const VERB = /^(?:(?:visit|see|explore|tour of|tour|day trip to|go to|walk (?:to|around|through)) )?(?:the )?(?=\S)/i;

const spanOf = (dates: string[]): number => daysBetween(dates.toSorted()[0] ?? "", dates.toSorted().at(-1) ?? "");

/** 02/04 is read the one way that makes a single trip of all the sheet's dates, if there is just one such way. */
function dateReader(texts: string[], today: string): (text: string) => string | undefined {
  const readings = texts.map((text) => datesIn(text, today)).filter((dates) => dates.length > 0);
  const fitting = [0, -1].filter((at) => spanOf(readings.map((dates) => dates.at(at) ?? "")) < LIMITS.days);
  return (text) => {
    // A date in a cell that has lost its format: the days since the spreadsheets' epoch.
    if (/^[45]\d{4}$/.test(text)) return addDays("1899-12-30", Number(text));
    const dates = datesIn(text, today);
    return dates.length === 1 || fitting.length === 1 ? dates.at(fitting[0] ?? 0) : undefined;
  };
}

function dayOf(text: string): DayRef | undefined {
  const [, number] =
    /^(?:(?:day|d|tag|jour|giorno|d[ií]a) ?(?=\d\d?\b)|(?=\d\d?(?:\.0?|st|nd|rd|th)?$))(\d+)/i.exec(text) ?? [];
  if (Number(number) > 0) return Number(number);
  const word = /^([a-z]{3,9})\.?$/i.exec(text)?.[1]?.toLowerCase();
  return word ? WEEKDAYS.find((weekday) => weekday.startsWith(word)) : undefined;
}

function wishOf({ name, location, category = "", planned }: Listed, when: When): Wish {
  const what = (text: string): { name: string; location: typeof location } => ({
    name: text.slice(0, LIMITS.nameCharacters),
    location,
  });
  const [, slot, restaurant] = MEAL.exec(name) ?? [];
  const meal = MEAL_SLOTS.find((each) => each === (slot ?? planned?.time ?? category).toLowerCase());
  const hotel = HOTEL.exec(name)?.[1] ?? (/^(hotel|hostel|lodging|accommodation)$/i.test(category) ? name : undefined);
  const city = planned?.city?.slice(0, LIMITS.nameCharacters);
  if (hotel) return { kind: "stay", what: what(hotel), city };
  if (slot) return { kind: "table", meal, what: restaurant ? what(restaurant) : undefined, when };
  if (/^(restaurant|food|meal|lunch|dinner)$/i.test(category)) return { kind: "table", meal, what: what(name), when };
  if (!FREE.test(name)) return { kind: "visit", what: what(name.replace(VERB, "")), when, city };
  // With no hour it would hold the whole day.
  const part = when.start || when.part || /day/i.test(name) ? when.part : (partOf(name) ?? "afternoon");
  return { kind: "commitment", title: name, nature: /^free/i.test(name) ? "free" : "rest", when: { ...when, part } };
}

const partOf = (text: string): DayPart | undefined => PARTS.find(([words]) => words.test(text))?.[1];

interface Dated {
  day?: DayRef;
  city?: string;
}

type Stays = NonNullable<WishOf<"trip">["stays"]>;

/**
 * Each city from its first day to the next city's; a day in two belongs to the later, as a day of travel does. Undefined
 * unless every city has a day of its own. A city that is left and come back to is taken to be left for day trips.
 */
function timedStays(rows: Dated[], numberOf: (day?: DayRef) => number | undefined, length: number): Stays | undefined {
  const route = rows
    .flatMap(({ day, city }) => (city ? { name: city, first: numberOf(day) ?? Number.NaN } : []))
    .sort((a, b) => a.first - b.first)
    .filter(({ name }, index, all) => foldName(name) !== foldName(all[index - 1]?.name ?? ""));
  const stays = route.map(({ name, first }, index) => ({
    name,
    days: (route[index + 1]?.first ?? length + 1) - (index === 0 ? 1 : first),
  }));
  const once = new Set(stays.map(({ name }) => foldName(name))).size === stays.length;
  const fits = stays.length > 1 && stays.length <= LIMITS.cities;
  return once && fits && stays.every(({ days }) => days > 0) ? stays : undefined;
}

/** What the sheet implies of the whole trip. It stands only where the request says nothing. */
function tripOf(rows: Dated[]): Wish[] {
  const isDate = (day?: DayRef): day is string => typeof day === "string" && /^\d/.test(day);
  const [start_date] = rows
    .map(({ day }) => day)
    .filter(isDate)
    .sort();
  const numberOf = (day?: DayRef): number | undefined => {
    if (start_date) return isDate(day) ? daysBetween(start_date, day) + 1 : undefined;
    return typeof day === "number" ? day : undefined;
  };
  const length = Math.max(0, ...rows.map(({ day }) => numberOf(day) ?? 0));
  const timed = timedStays(rows, numberOf, length);
  const cities = rows.flatMap(({ city }) => city ?? []);
  const named = cities
    .filter((city, index) => cities.findIndex((other) => foldName(other) === foldName(city)) === index)
    .slice(0, LIMITS.cities)
    .map((name) => ({ name }));
  if (length === 0 && named.length === 0) return [];
  const stays = timed ?? (named.length > 0 ? named : undefined);
  return [{ kind: "trip", stays, in_order: timed && true, start_date, days: length || undefined }];
}

/** A day or a time that cannot be read is noted in `skipped`, and the row is wished without it. */
export function wishesOfRows(rows: Listed[], skipped: string[], today: string): Wish[] {
  const dateOf = dateReader(
    rows.map(({ planned }) => planned?.day ?? ""),
    today,
  );
  const dated: Dated[] = [];
  const wishes = rows.map((row) => {
    const { day: written = "", time = "" } = row.planned ?? {};
    const day = dateOf(written) ?? dayOf(written);
    const [start, end] = timesIn(time.replace(/^\d{4}-\d\d-\d\d/, "") || (/ \d\d:\d\d$/.exec(written)?.[0] ?? ""));
    const part = start ? undefined : partOf(time);
    dated.push({ day, city: row.planned?.city?.slice(0, LIMITS.nameCharacters) });
    if (!day) skipped.push(`${row.origin}: "${written}" names no one day, so any was taken. Write 2, or 2027-05-11.`);
    if (time && !start && !part && !/day|any|tb[cd]|breakfast/i.test(time)) {
      skipped.push(`${row.origin}: "${time}" is no time of day, so any was taken. Write 14:30, or 2:30 pm.`);
    }
    return wishOf(row, { days: day ? [day] : undefined, start, end, part, minutes: end ? undefined : row.minutes });
  });
  return [...tripOf(dated), ...wishes].map((wish) => ({ ...wish, said: null, from: "file" }));
}
