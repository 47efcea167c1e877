import { foldName } from "../../../shared/gazetteer/names.ts";
import { addDays, daysBetween } from "../../../shared/trip/clock.ts";
import { holds, inAnotherScript, wordsOf } from "./quotes.ts";

// Whether words can mean a figure that a model read in them. This is looser than reading: it only has to refuse a
// figure that the traveler did not give.

/** A number in a text, and what the words beside it say that it counts. */
interface Figure {
  value: number;
  unit?: "days" | "weeks" | "money" | "people";
}

const NUMBER_WORDS = [
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
  "una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince",
  "une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze",
  "eins zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn",
  "uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici",
  "uma dois tres quatro cinco seis sete oito nove dez onze doze",
  "een twee drie vier vijf zes zeven acht negen tien elf twaalf",
  "一 二 三 四 五 六 七 八 九 十",
].flatMap((row) => row.split(" ").map((word, at): [string, number] => [word, at + 1]));
const TENS = "thirty forty fifty sixty seventy eighty ninety".split(" ");
const VALUES = new Map([...NUMBER_WORDS, ...TENS.map((word, at): [string, number] => [word, 30 + at * 10])]);
const SCALES: [RegExp, number][] = [
  [/^(hundred|cents?|cien|ci?entos?|hundert)$/, 100],
  [/^(k|grand|thousand|mil|mille|mila|tausend|千)$/, 1000],
  [/^(万|만)/, 10_000],
  [/^lakhs?$/, 100_000],
];
const UNITS: [RegExp, Figure["unit"]][] = [
  [/^(days?|nights?|nts?|dias?|noches?|noites?|jours?|nuits?|tagen?|nachten?|giorn[oi]|nott[ei]|dagen)$/, "days"],
  [/^(weeks?|wks?|semanas?|semaines?|wochen?|settiman[ae])$/, "weeks"],
  [/^(\p{Sc}|euros?|eur|dollars?|usd|pounds?|gbp|yen|bucks|quid)$/u, "money"],
  [/^(people|persons?|adults?|kids|children|personas|personnes|personen|persone)$/, "people"],
];
/** Hundreds that are written as one word: "achthundert", "ottocento", "ochocientos", "duemila". */
const COMPOUND = /^(\p{L}+?)(hundert|tausend|cento|mila|cientos|centos)$/u;
const IRREGULAR = new Map(Object.entries({ quinientos: "500", setecientos: "700", novecientos: "900" }));
const TOKEN =
  /\d{1,3}(?:[.,' \u202f\u00a0]\d{3})+(?:[.,]\d\d)?(?!\d)|\d+(?:[.,]\d\d?(?!\d))?|\p{Script=Han}|\p{L}+|\p{Sc}/gu;

function figuresIn(text: string): Figure[] {
  const tokens = (text.match(TOKEN) ?? []).flatMap((token) => {
    const word = /\p{L}/u.test(token) ? foldName(token) : token;
    const parts = IRREGULAR.has(word) ? [word] : (COMPOUND.exec(word)?.slice(1) ?? [word]);
    return parts.map((part) => IRREGULAR.get(part) ?? part);
  });
  const scaleAt = (at: number): number | undefined => SCALES.find(([word]) => word.test(tokens[at] ?? ""))?.[1];
  const figures: Figure[] = [];
  let sum = 0;
  for (const [at, token] of tokens.entries()) {
    const plain = /^\d/.test(token) ? Number(token.replace(/\D(?=\d{3})/g, "").replace(",", ".")) : VALUES.get(token);
    const scale = scaleAt(at + 1);
    if (plain === undefined && !(scale && /^(a|of)$/.test(token))) {
      if (scaleAt(at) && sum === 0) figures.push({ value: scaleAt(at) as number });
      if (!scaleAt(at) && token !== "and") sum = 0;
      continue;
    }
    const value = (plain ?? 1) * (scale ?? 1);
    const next = tokens[at + (scale ? 2 : 1)] ?? "";
    const unit = /\p{Sc}$/u.test(tokens[at - 1] ?? "") ? "money" : UNITS.find(([word]) => word.test(next))?.[1];
    // "Two thousand five hundred" adds up, and "17,18" or "9.30" may be two numbers.
    const others = /^\d/.test(token)
      ? token.split(/\D/).map(Number)
      : sum
        ? [sum + value, (sum + (plain ?? 1)) * (scale ?? 1)]
        : [];
    figures.push(...[...new Set([value, ...others])].map((each) => ({ value: each, unit })));
    sum = /^\d/.test(token) ? 0 : sum + value;
  }
  return figures;
}

const valuesIn = (text: string, ...units: Figure["unit"][]): number[] =>
  figuresIn(text).flatMap(({ value, unit }) => (unit === undefined || units.includes(unit) ? value : []));
const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

const HALVES = /\b(and a half|y medio|et demi|e mezzo)\b|einhalb/i;

export function givesAmount(text: string, amount: number): boolean {
  const values = valuesIn(text, "money");
  const halved = HALVES.test(text)
    ? values.flatMap((value) => [value * 1.5, value * 1000 + 500, value * 100 + 50])
    : [];
  if (halved.includes(amount)) return true;
  // "2-3k" scales both of its ends.
  return values.includes(amount) || (/\d\s?k\b/i.test(text) && values.includes(amount / 1000));
}

export function givesNumber(text: string, number: number): boolean {
  return number <= 1 || figuresIn(text).some(({ value }) => value === number) || (number <= 3 && !/\d/.test(text));
}

const NOON = /\b(noon|mid ?day|midnight|mediodia|medianoche|midi|minuit|mittag|mitternacht|mezzogiorno|mezzanotte)/;
const PART_OF_HOUR = /\b(half|quarter|media|cuarto|demie?|quart|halb|viertel|mezz[ao]|quarto|meia)\b|半/;

export function givesTime(text: string, time: string): boolean {
  const [hour = 0, minute = 0] = time.split(":").map(Number);
  const values = [...valuesIn(text), ...(NOON.test(foldName(text)) ? [12] : [])];
  const hasHour = (wanted: number): boolean => values.some((value) => value <= 24 && value % 12 === wanted % 12);
  if (values.some((value) => value >= 100 && value % 1200 === (hour % 12) * 100 + minute)) return true;
  if (minute % 15 === 0 && minute > 0 && PART_OF_HOUR.test(foldName(text))) return hasHour(hour) || hasHour(hour + 1);
  return hasHour(hour) && (minute === 0 || values.includes(minute));
}

const OF_HOURS = /\b(hours?|hrs?|horas?|heures?|stunden?|or[ae])\b|\dh/;
/** At a walk, in minutes: a kilometre and a mile, slowly and briskly. */
const PACES = [12, 30];

/** A length of time in minutes or hours, or a distance that takes so long to walk. */
export function givesMinutes(text: string, minutes: number): boolean {
  const values = valuesIn(text);
  const folded = foldName(text);
  if (values.includes(minutes) || values.includes(minutes / 60)) return true;
  if (/(km|miles?|kilomet\w+|metres|meters|yards|blocks|steps)\b|\d ?m\b/.test(folded)) {
    const [least = 0, most = 0] = PACES;
    const lengths = values.flatMap((value) => [value, value / 1000, value / 10]);
    return lengths.some((length) => minutes >= Math.floor(length * least * 0.7) && minutes <= length * most);
  }
  const inWords = minutes % 15 === 0 && (minutes <= 180 || values.includes(Math.floor(minutes / 60)));
  return inWords && (OF_HOURS.test(folded) || inAnotherScript(text));
}

/** People may be listed rather than counted, so a party is at most its figures and one for each word. */
export function givesParty(text: string, people: number): boolean {
  const listed = inAnotherScript(text) ? text.length : wordsOf(text).filter((word) => !VALUES.has(word)).length;
  return listed + valuesIn(text, "people").length > 0 && people <= total(valuesIn(text, "people")) + listed + 1;
}

const OF_WEEKS = /\b(week\b|fortnight|semana|semaine|woche|settimana|quinzaine|month|mes\b|mois|monat|mese)|[週周]/;

export function givesDays(text: string, days: number): boolean {
  const figures = figuresIn(text).filter(({ unit }) => unit !== "money" && unit !== "people");
  const lengths = figures.map(({ value, unit }) => (unit === "weeks" ? value * 7 : value));
  const counted = figures.flatMap(({ value, unit }) => (unit === "days" ? value : unit === "weeks" ? value * 7 : []));
  const spans = lengths.flatMap((from) => lengths.flatMap((to) => [to - from, to + 30 - from, to + 31 - from]));
  const each = /\b(each|cada|chaque|chacune|jeweils|je|ciascuna)\b/.test(foldName(text));
  const possible = [...lengths, total(counted), ...(counted.length === 0 ? spans : [])];
  if (possible.some((length) => length > 0 && (days === length || days === length + 1))) return true;
  if (each && counted.some((length) => days % length <= 1)) return true;
  // "A long weekend", "Friday to Tuesday", "a week and a half".
  return OF_WEEKS.test(foldName(text)) || (counted.length === 0 && days <= 8 && text.trim() !== "");
}

/** Whether so many days are left when one figure is taken from another. */
export function givesRest(text: string, days: number): boolean {
  const values = valuesIn(text, "days");
  return values.some((whole) => values.includes(whole - days));
}

const LANGUAGES = ["en", "es", "fr", "de", "it", "pt", "nl", "sv", "da", "pl", "cs", "tr", "ru", "el", "ja", "ko"];
const nameIn = (date: string, options: Intl.DateTimeFormatOptions): string[] =>
  LANGUAGES.map((language) => new Date(date).toLocaleDateString(language, { ...options, timeZone: "UTC" }));

let monthNames: string[][] | undefined;

/** Counted from 1. */
function monthsIn(text: string): number[] {
  monthNames ??= Array.from({ length: 12 }, (_, at) => {
    const date = `2001-${String(at + 1).padStart(2, "0")}-15`;
    const inDate = nameIn(date, { month: "long", day: "numeric" }).map((name) => name.replace(/15\S?| de /g, ""));
    const english = nameIn(date, { month: "long" })[0] ?? "";
    return [...nameIn(date, { month: "long" }), ...inDate, english.slice(0, 3), english.slice(0, 4)].map(foldName);
  });
  const words = wordsOf(text.replace(/(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/gi, " "));
  const has = (name: string): boolean =>
    /^\d/.test(name)
      ? new RegExp(`(?<!\\d)${name}`).test(text)
      : words.some((word) => word === name || (name.length > 6 && word.slice(0, -1) === name.slice(0, -1)));
  return monthNames.flatMap((names, at) => (names.some(has) ? at + 1 : []));
}

const OF_A_SEASON =
  /\b(spring|summer|autumn|fall|winter|christmas|xmas|easter|thanksgiving|halloween|new year|nye|valentine|holiday|half term|break|blossom|carnival|labou?r day|memorial|navidad|pascua|santa|verano|noel|paques|ete\b|weihnacht|ostern|pfingst|silvester|sommer|herbst|natale|pasqua|capodanno|ferragosto|estate|primavera)/;
const FROM_TODAY =
  /\b(today|tonight|tomorrow|next|this|week|month|in \w+ days|hoy|manana|proxim|semana|demain|prochain|semaine|heute|morgen|nachste|woche|oggi|domani|prossim|settimana)/;

const FROM_ANOTHER_DATE =
  /\b(before|after|afterwards|prior|earlier|later|ahead of|eve|lead(ing)? up|following|either side|(last|final) (day|night)|end(s|ing)?|antes|despues|avant|apres|veille|vorher|danach|davor|prima|dopo)\b/;
const MOST_DAYS_OFF = 14;

/** "The day before" and "four days leading up to that" count from a day that the message gives elsewhere. */
export function givesDateNearby(said: string, message: string, date: string, today: string): boolean {
  if (date.length < 10 || !FROM_ANOTHER_DATE.test(foldName(said))) return false;
  const [months, days] = [monthsIn(message), valuesIn(message)];
  return Array.from({ length: 2 * MOST_DAYS_OFF + 1 }, (_, at) => addDays(date, at - MOST_DAYS_OFF)).some(
    (other) =>
      months.includes(Number(other.slice(5, 7))) &&
      days.includes(Number(other.slice(8))) &&
      givesDate(message, other, today),
  );
}

/** `date` may be a month, as YYYY-MM. */
export function givesDate(text: string, date: string, today: string): boolean {
  const [year = 0, month = 0, day] = date.split("-").map(Number);
  const values = valuesIn(text);
  const ahead = daysBetween(today, day ? date : `${date}-28`);
  if (ahead > 366 && !values.includes(year) && !/next year/i.test(text)) return false;
  const months = monthsIn(text);
  const days = values.filter((value) => value <= 31);
  const folded = foldName(text);
  if (day && days.includes(day)) return months.includes(month) || values.includes(month) || months.length === 0;
  const onWeekday =
    day !== undefined &&
    nameIn(date, { weekday: "long" }).some((name) => holds(text, name) || holds(text, name.slice(0, 3)));
  // "From Wednesday 12 May until Sunday".
  if (onWeekday && months.includes(month) && days.some((other) => Math.abs(other - (day ?? 0)) < 7)) return true;
  // "Mid June" and "the first weekend of June" give no day, and "5 June" gives no other.
  if (months.includes(month)) return !day || days.length === 0 || /\bweek/.test(folded);
  if (months.length > 0) return false;
  if (OF_A_SEASON.test(folded) || (!day && values.includes(month))) return true;
  return ahead <= 190 && (onWeekday || FROM_TODAY.test(folded) || inAnotherScript(text));
}
