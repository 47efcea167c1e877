import { clockOf, DAY_MINUTES } from "../../../shared/trip/clock.ts";
import type { Span } from "../../../shared/trip/place.ts";
import { EVERY_DAY, type Token, tokensOf } from "./prose-tokens.ts";

export interface ReadHours {
  /** In OpenStreetMap's opening_hours syntax. */
  rule: string;
  lastAdmissionMinutes?: number;
}

interface Clause {
  days: number[];
  dates: string[];
  spans: Span[];
  until?: number;
  closed?: boolean;
}

/** For each season ("" is all year), the hours of each day. */
type Seasons = Map<string, Map<number, Span[]>>;

const DAY_CODES = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su", "PH"];
const LONGEST_TEXT = 400;
const LETTERS = { days: "D", dates: "S", times: "T", until: "U", closed: "X", comma: ",", stop: ";" };
const LAST_ADMISSION =
  /(?:with )?(?:(?:last|final) (?:admi\w+|entr\w+|tickets?|access|orders?)|(?:ticket (?:office|booth|desk|sales)|kitchen|entry|entrance|admission) (?:closes?|ends?|until|till))(?: is| at|:)* ?(?:(\d\d?)[:.](\d\d) ?([ap]m)?|(\d\d?) ?([ap]m)|(\d+|one|an|half an) ?(min|h)[a-z]*\.? (?:before|earlier|prior to)(?: clos\w+(?: time)?)?)(?: ?daily| ?every ?day)?/g;
const DAYLIGHT =
  /^(?:(?:open|daily|every day|from)[ ,:]+)*(dawn|sunrise) ?(?:-|to|till?|until) ?(dusk|sunset|sundown)(?:,? (?:daily|every day))?\.? ?$/;
/** A remark is dropped unless it might bear on when the place is open. */
const TELLING =
  /\d|clos|open|only|except|appointment|reserv|book|request|tour|season|summer|winter|holiday|daily|week|var[iy]|break|siesta|during|\b(m|tu|w|th|f|sa|su|mon|tue|wed|thu|fri|sat|sun)\b|day|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/;

function tidy(text: string): string {
  return text
    .toLowerCase()
    .replace(/&[nm]dash;|[‐-―−~]/g, "-")
    .replace(/ː/g, ":")
    .replace(/--/g, "-")
    .replace(/(\d:0)$/, (cut) => `${cut}0`)
    .replace(/’/g, "'")
    .replace(/([ap])\.m\.?/g, "$1m")
    .replace(/(?:12 )?(noon|midnight)/g, "$1")
    .replace(/(&nbsp;|\s)+/g, " ")
    .replace(/\b(\d\d) ?(-|,|and|&) ?(\d\d) (dec\w*)/g, "$4 $1 $2 $4 $3")
    .replace(/\b(dec\w*) (\d\d) ?(-|,|and|&) ?(\d\d)(?![\d:.]\d| [a-z]{3}(?<!and))/g, "$1 $2 $3 $1 $4")
    .replace(/\((?:as of |updated )?(?:[a-z]+ )?20\d\d\)/g, "");
}

function clauseOf(tokens: Token[]): Clause {
  const clause: Clause = { days: [], dates: [], spans: [] };
  for (const token of tokens) {
    if (token.kind === "days") clause.days.push(...token.days);
    if (token.kind === "dates") clause.dates.push(token.dates);
    if (token.kind === "times") clause.spans.push(token.span);
    if (token.kind === "until") clause.until = token.close;
    if (token.kind === "closed") clause.closed = true;
  }
  return clause;
}

/** Each token is a letter, so that the shapes of a clause can be written as patterns. */
function clausesOf(tokens: Token[]): Clause[] | undefined {
  const letters = tokens.map((token) => LETTERS[token.kind]).join("");
  const hoursFirst = /^((T[T,]*[DS][DS,]*;*)+|D[D,]*(T[T,]*S[S,]*;*)+)(X[DS,;]+)?$/.test(letters);
  const hours = hoursFirst ? "(?:^D[D,]*)?T[T,]*[DS][DS,]*" : "(?:[DS][DS,]*)?T(?:,?T)*";
  const closure = "X[DS][DS,]*(?=;|$|X)|X[DS]+(?=,)|[DS][DS,]*X(?![DS])";
  const shape = new RegExp(`[,;]+|${hours}|${closure}|D[D,]*U`, "y");
  const clauses: Clause[] = [];
  while (shape.lastIndex < letters.length) {
    const match = shape.exec(letters);
    if (!match) return undefined;
    if (/[A-Z]/.test(match[0])) clauses.push(clauseOf(tokens.slice(match.index, shape.lastIndex)));
  }
  // A season covers the clauses after it only in a text that begins with one: "Apr-Oct: Sa 10:00-17:00, Su ...".
  const seasonal = clauses.filter((clause) => !clause.closed).map((clause) => clause.dates.length > 0);
  const leaks = (hoursFirst || !seasonal[0]) && seasonal.some((is, at) => is && seasonal[at + 1] === false);
  return leaks ? undefined : clauses;
}

function overlap(a: Span, b: Span): boolean {
  return a[0] < b[1] && b[0] < a[1];
}

function seasonsOf(clauses: Clause[]): Seasons | undefined {
  const seasons: Seasons = new Map();
  let season = "";
  let days = EVERY_DAY;
  for (const { dates, spans, until, days: stated } of clauses) {
    if (spans.some((span, index) => spans.slice(index + 1).some((other) => overlap(span, other)))) return undefined;
    if (dates.length > 0) season = dates.join(",");
    if (stated.length > 0) days = stated;
    const week = seasons.get(season) ?? new Map<number, Span[]>();
    seasons.set(season, week);
    for (const day of new Set(days)) {
      const before = week.get(day) ?? [];
      if (until !== undefined) {
        const [open] = before.at(-1) ?? [];
        if (open === undefined) return undefined;
        week.set(day, [...before.slice(0, -1), [open, until <= open ? until + DAY_MINUTES : until]]);
        continue;
      }
      // "Tu-Su 10:00-17:00, Th 10:00-21:00" replaces Thursday's hours, and "..., Th 19:00-22:00" adds to them.
      const replaces = before.some((old) => spans.some((span) => overlap(old, span)));
      if (replaces && stated.length === 0) return undefined;
      week.set(day, replaces ? spans : [...before, ...spans].sort((a, b) => a[0] - b[0]));
    }
  }
  return seasons;
}

function daysText(days: number[]): string {
  const sorted = [...new Set(days)].sort();
  const follows = (day: number): boolean => day < 7 && sorted.includes(day) && sorted.includes(day - 1);
  return sorted
    .filter((day) => !(follows(day) && follows(day + 1)))
    .map((day) => `${follows(day) && follows(day - 1) ? "-" : ","}${DAY_CODES[day]}`)
    .join("")
    .slice(1);
}

function weekRules(season: string, week: Map<number, Span[]>): string[] {
  const daysByHours = new Map<string, number[]>();
  for (const [day, spans] of [...week].sort((a, b) => a[0] - b[0])) {
    const hours = spans.map(([open, close]) => `${clockOf(open)}-${close === DAY_MINUTES ? "24:00" : clockOf(close)}`);
    daysByHours.set(hours.join(","), [...(daysByHours.get(hours.join(",")) ?? []), day]);
  }
  return [...daysByHours].map(([hours, days]) => `${season} ${daysText(days)} ${hours}`.trim());
}

function closureRules({ days, dates }: Clause): string[] | undefined {
  // "Closed M Jan" may be Mondays in January, or Mondays and January; single days can only be a list.
  if (days.length > 0 && dates.some((date) => !/^(\w+ \d+|Dec \d+-\w+ \d+|easter.*)$/.test(date))) return undefined;
  return [daysText(days), ...dates].filter(Boolean).map((selector) => `${selector} off`);
}

function lastAdmission(text: string, seasons: Seasons): number | undefined {
  const [match] = text.matchAll(LAST_ADMISSION);
  if (!match) return undefined;
  const [, hour = match[4], minute = "0", half = match[5], , , count, unit] = match;
  if (count) return (count === "half an" ? 0.5 : Number(count) || 1) * (unit === "h" ? 60 : 1);
  const at = (half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour)) * 60 + Number(minute);
  const closings = [...seasons.values()].flatMap((week) => [...week.values()].flat().map(([, close]) => close));
  const before = Math.min(...closings.filter((close) => close >= at)) - at;
  return before <= 180 ? before : undefined;
}

/** Reads hours as editors type them: "Tu-Su 10AM-5PM (last admittance 16:00)". Whatever is in doubt is undefined. */
export function readHours(prose: string): ReadHours | undefined {
  if (prose.length > LONGEST_TEXT) return undefined;
  const text = tidy(prose);
  const daylight = DAYLIGHT.exec(text);
  if (daylight) return { rule: daylight[1] === "dawn" && daylight[2] === "dusk" ? "dawn-dusk" : "sunrise-sunset" };
  if (/\b(closed|off)\b[^;\d]*\bexcept\b/.test(text)) return undefined;
  const bare = text
    .replace(LAST_ADMISSION, "")
    .replace(/^(?:open )?(?:daily|every day),? \(?except ([a-z ]+?)\)?[,:]? ((?:from )?\d.*)/, "$2; closed $1")
    .replace(/,? (?:or later|otherwise closed)$/, "")
    .replace(/[;,] ([a-z' ]+)\.?$/, (whole, remark: string) =>
      TELLING.test(remark) || remark.split(" ").length < 4 ? whole : "",
    )
    .replace(/\(([^()]*)\)/g, (_, remark: string) => {
      if (!TELLING.test(remark)) return " ";
      return /^(closed|except) /.test(remark) ? `;${remark};` : ` ${remark},`;
    })
    .trim();
  const all = tokensOf(bare);
  // "Daily" goes without saying, and can stand anywhere, unless other days are named too.
  const onlyDaily = all?.every((token) => token.kind !== "days" || token.days.length === EVERY_DAY.length);
  const tokens =
    onlyDaily && !all?.some(({ kind }) => kind === "closed") ? all?.filter(({ kind }) => kind !== "days") : all;
  const clauses = tokens && clausesOf(tokens);
  if (!clauses) return undefined;
  const seasons = seasonsOf(clauses.filter((clause) => !clause.closed));
  if (!seasons || seasons.size === 0) return undefined;
  const closed = clauses.filter((clause) => clause.closed);
  // A closing day that is written among seasons may belong to one of them or to all.
  const openOn = (day: number): boolean => day < 7 && [...seasons.values()].some((week) => week.has(day));
  const statesDays = clauses.some((clause) => !clause.closed && clause.days.length > 0);
  if (seasons.size > 1 && statesDays && closed.some(({ days }) => days.some(openOn))) return undefined;
  if (closed.some(({ days }) => new Set(days).size >= EVERY_DAY.length)) return undefined;
  const closures = closed.map(closureRules);
  if (closures.includes(undefined)) return undefined;
  const open = [...seasons]
    .sort(([a], [b]) => Number(a !== "") - Number(b !== ""))
    .flatMap((each) => weekRules(...each));
  const rule = [...open, ...closures.flat()].join("; ").replace(/^Mo-Su 00:00-24:00$/, "24/7");
  return { rule, lastAdmissionMinutes: lastAdmission(text, seasons) };
}
