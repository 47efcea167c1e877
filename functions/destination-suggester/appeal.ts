import { monthName } from "../../shared/tools/climate.ts";
import type { City } from "../../shared/trip/city.ts";
import { addDays } from "../../shared/trip/clock.ts";
import type { Destination } from "../../shared/trip/destination.ts";
import { listed } from "../../shared/trip/wording.ts";
import type { Judgement, Search } from "./search.ts";
import { inWords, isActivity } from "./themes.ts";

const MOOD_POINTS = 4;
const PLEASANT_HIGHS = { any: [17, 29], warm: [25, 32], cool: [0, 21], beach: [27, 33], winter: [-10, 29] } as const;
/** A city either has these or has not. The other interests can be followed almost anywhere. */
const PARTICULAR = ["hiking", "nature", "wine", "animals"];
const OF_WINTER = ["skiing", "snow", "northern_lights", "christmas_markets"];
const DEGREES = { cold: 10, warm: 20, swimming: 23, cool: 24, hot: 34 };
/** A place that is out of season is a nearer miss than one that never has the thing. */
const MISS = { season: 1, lacking: 3 };

function middleOf({ request: { start_date, days } }: Search): string {
  return addDays(start_date, days >> 1);
}

const monthOf = (search: Search): number => Number(middleOf(search).slice(5, 7));

/** 1 for what the place is best known for, falling down its list. */
function strength(wanted: string, { themes }: Destination): number {
  const rank = themes.findIndex(({ theme }) => theme === wanted);
  return rank < 0 ? 0 : Math.max(0.4, 1 - rank * 0.08);
}

/** In order. A beach is in season only while it is warm enough to swim. */
function seasonOf(wanted: string, { themes, highs }: Destination): number[] {
  const months = themes.find(({ theme }) => theme === wanted)?.months ?? [];
  const open = months.filter((month) => wanted !== "beach" || (highs?.[month - 1] ?? 99) >= DEGREES.swimming);
  const first = open.findIndex((month) => !open.includes(month === 1 ? 12 : month - 1));
  return first > 0 ? [...open.slice(first), ...open.slice(0, first)] : open;
}

function seasonInWords(months: number[]): string {
  const ends = new Set([months[0], months.at(-1)]);
  return [...ends].map((month) => monthName(`2000-${String(month).padStart(2, "0")}-01`)).join(" to ");
}

function ofTheme(theme: string, place: Destination, search: Search): Judgement {
  const { name } = place.city;
  const essential = isActivity(theme);
  const season = seasonOf(theme, place);
  if (season.length === 0) {
    const matters = essential || (PARTICULAR.includes(theme) && place.themes.length > 0);
    const caveat = matters ? `${name} is not known for ${inWords(theme)}.` : undefined;
    return { points: 0, caveat, fails: theme, miss: essential ? MISS.lacking : 0 };
  }
  const points = MOOD_POINTS * strength(theme, place) * (essential ? 1.5 : 1 / Math.sqrt(search.themes.length));
  if (season.includes(monthOf(search))) return { points };
  const caveat = `The season for ${inWords(theme)} in ${name} is ${seasonInWords(season)}.`;
  return search.dated
    ? { points: points / 4, caveat, fails: theme, miss: essential ? MISS.season : 0 }
    : { points: points * 0.7, caveat };
}

function mood(place: Destination, search: Search): Judgement[] {
  const { themes, request } = search;
  const { name } = place.city;
  const each = themes.map((theme) => ofTheme(theme, place, search));
  const strong = themes.filter((_, index) => !each[index]?.fails).map(inWords);
  const suitsChildren = !themes.includes("family") && seasonOf("family", place).includes(monthOf(search));
  const forChildren = request.children > 0 && suitsChildren ? strength("family", place) : 0;
  const unwanted = request.avoid.flatMap((word) => (word === "museums" ? ["museums", "art"] : word));
  return [
    ...each,
    { points: 0, reason: strong.length > 0 ? `${name} is known for ${listed(strong)}.` : undefined },
    { points: 1.5 * forChildren, reason: forChildren > 0 ? `${name} has plenty for children.` : undefined },
    { points: -0.5 * unwanted.reduce((sum, word) => sum + strength(word, place) ** 3, 0) },
  ];
}

function climate({ city, highs, wet_months }: Destination, search: Search): Judgement {
  const { request, themes } = search;
  const month = monthOf(search);
  const high = highs?.[month - 1];
  if (high === undefined) {
    const caveat = `The climate of ${city.name} is not known.`;
    return request.climate ? { points: 0, caveat, fails: "climate", miss: MISS.season } : { points: 0 };
  }
  const wintry = themes.some((theme) => OF_WINTER.includes(theme));
  const [lowest, highest] =
    PLEASANT_HIGHS[themes.includes("beach") ? "beach" : wintry ? "winter" : (request.climate ?? "any")];
  const minds = (pattern: RegExp): number => (request.avoid.some((word) => pattern.test(word)) ? 4 : 1);
  const wet = wet_months.includes(month);
  const points =
    -0.12 * Math.max(0, lowest - high) * (request.climate === "warm" ? 4 : minds(/cold|snow/i)) -
    0.25 * Math.max(0, high - highest) * (request.climate === "cool" ? 2 : minds(/heat|hot/i)) -
    1.2 * Number(wet) * minds(/rain/i);
  const wrong = request.climate === "warm" ? high < DEGREES.warm : request.climate === "cool" && high > DEGREES.cool;
  const faults = [
    high < DEGREES.cold ? !wintry && "cold" : wrong && high < DEGREES.warm && "only mild",
    high >= DEGREES.hot ? "very hot" : wrong && high > DEGREES.cool && "warm",
    wet && "often wet",
  ].filter((fault) => fault !== false);
  const [when, figure] = [monthName(middleOf(search)), `highs near ${Math.round(high)} °C`];
  const said =
    faults.length > 0
      ? { caveat: `${city.name} is ${listed(faults)} in ${when}, with ${figure}.` }
      : { reason: `In ${when} ${city.name} has ${figure}.` };
  return { points, ...said, ...(wrong && { fails: "climate", miss: MISS.season }) };
}

function onFoot({ name, walkable }: City): Judgement {
  if (walkable) return { points: 0, reason: `${name} is easily seen on foot.` };
  const caveat = walkable === false ? `${name} is too spread out to see on foot.` : undefined;
  return { points: -3, caveat, fails: "walkable" };
}

/** How a city suits the traveler, leaving aside the cost and the journey. */
export function appealOf(city: City, search: Search): Judgement[] {
  const place = search.about(city);
  return [
    // A city with a guide is planned better, and one that fills more days is the greater sight.
    { points: 0.4 * (city.ideal_days ?? 0) },
    ...mood(place, search),
    climate(place, search),
    ...(search.request.walkable ? [onFoot(city)] : []),
  ];
}
