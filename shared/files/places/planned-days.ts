import { foldName } from "../../gazetteer/names.ts";
import { addDays, daysBetween } from "../../trip/clock.ts";
import { LIMITS } from "../../trip/limits.ts";
import { MEAL_SLOTS, WEEKDAYS } from "../../trip/vocabulary.ts";
import type { DayPart, DayRef, When } from "../../trip/when.ts";
import type { Wish } from "../../wishes/wish.ts";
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

/** What the sheet implies of the whole trip. It stands only where the request says nothing. */
function tripOf(days: DayRef[], cities: string[]): Wish[] {
  const dates = days.filter((day): day is string => typeof day === "string" && /^\d/.test(day)).sort();
  const length = dates.length > 0 ? spanOf(dates) + 1 : Math.max(0, ...days.filter((day) => typeof day === "number"));
  const stays = cities
    .filter((city, index) => cities.findIndex((other) => foldName(other) === foldName(city)) === index)
    .slice(0, LIMITS.cities)
    .map((name) => ({ name }));
  if (length === 0 && stays.length === 0) return [];
  return [
    { kind: "trip", stays: stays.length > 0 ? stays : undefined, start_date: dates[0], days: length || undefined },
  ];
}

/** A day or a time that cannot be read is noted in `skipped`, and the row is wished without it. */
export function wishesOfRows(rows: Listed[], skipped: string[], today: string): Wish[] {
  const dateOf = dateReader(
    rows.map(({ planned }) => planned?.day ?? ""),
    today,
  );
  const days: DayRef[] = [];
  const wishes = rows.map((row) => {
    const { day: written = "", time = "" } = row.planned ?? {};
    const day = dateOf(written) ?? dayOf(written);
    const [start, end] = timesIn(time.replace(/^\d{4}-\d\d-\d\d/, "") || (/ \d\d:\d\d$/.exec(written)?.[0] ?? ""));
    const part = start ? undefined : partOf(time);
    if (day) days.push(day);
    else skipped.push(`${row.origin}: "${written}" names no one day, so any was taken. Write 2, or 2027-05-11.`);
    if (time && !start && !part && !/day|any|tb[cd]|breakfast/i.test(time)) {
      skipped.push(`${row.origin}: "${time}" is no time of day, so any was taken. Write 14:30, or 2:30 pm.`);
    }
    return wishOf(row, { days: day ? [day] : undefined, start, end, part, minutes: end ? undefined : row.minutes });
  });
  const cities = rows.flatMap(({ planned }) => planned?.city?.slice(0, LIMITS.nameCharacters) ?? []);
  return [...tripOf(days, cities), ...wishes].map((wish) => ({ ...wish, said: null, from: "file" }));
}
