import * as z from "zod";
import { CATEGORIES, INTERESTS } from "../../../shared/trip/vocabulary.ts";
import { capitalised } from "../../../shared/trip/wording.ts";
import type { KnownName } from "../../../shared/wishes/reading.ts";
import { Wish } from "../../../shared/wishes/wish.ts";
import {
  givesAmount,
  givesDate,
  givesDateNearby,
  givesDays,
  givesMinutes,
  givesNumber,
  givesParty,
  givesRest,
  givesTime,
} from "./figures.ts";
import { holds, inAnotherScript, locate, type Stretch, spells, wordsOf } from "./quotes.ts";
import { proposedPart } from "./submission.ts";

/** What a model's wishes are held to. */
export interface Evidence {
  message: string;
  today: string;
  byRules: Wish[];
  /** For each city that the model names and the tools know, all of its names. */
  cities: Map<string, string[]>;
  /** For each of them, its country and regions. */
  regions?: Map<string, string[]>;
  /** The cities and places of the plan that a follow-up changes. */
  planned: string[];
  /** The places that the tools know in the trip's cities. */
  places: KnownName[];
}

export interface Held {
  /** Absent if the message supports too little of it. */
  wish?: Wish;
  kind?: unknown;
  /** Where its quote is. */
  at?: Stretch;
  /** For the model, in the repair round. */
  faults: string[];
}

/** One value of a wish. */
interface Leaf {
  /** The wish's own field that holds it. */
  field: string;
  key: string;
  value: string | number;
}

/** What the planner takes "no early starts" and the like to mean. The model is told them, and may give no others. */
export const USUAL = {
  start: { "dawn starts": "06:00", "early starts": "08:00", "late starts": "10:30" },
  end: { "early nights": "20:30", "late nights": "23:30" },
  longest_walk_minutes: { "cannot walk far": 15 },
  max_walking_minutes: { "little walking": 60 },
};

/** The hour that a journey is taken to have, when its words give only a part of the day. */
export const JOURNEY_HOURS = { morning: "10:00", afternoon: "15:00", evening: "19:00", night: "21:00" };
const PART_WORDS: Record<keyof typeof JOURNEY_HOURS, RegExp> = {
  morning: /\b(morning|manana|matin|morgens?|vormittags?|mattin[ao]|manha)\b/,
  afternoon: /\b(afternoon|after lunch|tarde|apres midi|nachmittags?|pomeriggio)\b/,
  evening: /\b(evening|tarde|soir|soiree|abends?|sera)\b/,
  night: /\b(night|tonight|late|noche|nuit|nachts?|notte|noite)\b/,
};

function isHourOfPart(said: string, time: string): boolean {
  const words = wordsOf(said).join(" ");
  const part = (Object.keys(PART_WORDS) as (keyof typeof PART_WORDS)[]).find((each) => JOURNEY_HOURS[each] === time);
  return part !== undefined && PART_WORDS[part].test(words);
}

const KINDS = [...CATEGORIES, ...INTERESTS, "day trips", "outdoors", "famous sights", "galleries"];
/** It names no place, and only says that the traveler has one. */
const OWN_BED = /^Your (hotel|hostel|apartment|resort|own lodging)$/;
const WORDS_OF_A_KIND = 3;
const MOST_NAME = 120;

function leavesOf(value: unknown, key: string, field: string = key): Leaf[] {
  if (typeof value === "string" || typeof value === "number") return [{ field, key, value }];
  if (Array.isArray(value)) return value.flatMap((each) => leavesOf(each, key, field));
  return Object.entries(value ?? {}).flatMap(([inner, each]) => leavesOf(each, inner, field || inner));
}

/** A quote may leave out a figure that it shares with its neighbour: "lunch at 1, and the same on Sunday". */
function sentenceAt(message: string, [from, until]: Stretch): string {
  const ends = Array.from(message.matchAll(/(?<!\d|\b\w{1,3})\.\s|[!?\n]/g), ({ index }) => index + 1);
  return message.slice(
    ends.findLast((end) => end <= from) ?? 0,
    ends.find((end) => end >= until),
  );
}

/** The quote without the cities' names and the trip's length, which bear out nothing else. */
function restOf(said: string, { cities }: Evidence): string {
  const names = new Set([...cities.values()].flat().flatMap(wordsOf));
  const rest = wordsOf(said.replace(/\d+[ -](days?|nights?)/gi, ""));
  return rest.filter((word) => !names.has(word) && !/^(in|to|at|the|a|for|from)$/.test(word)).join(" ");
}

/** "Portugal: three days in the capital" names no city, and may still mean one. */
const isInRegionNamed = (city: string, { message, regions }: Evidence): boolean =>
  regions?.get(city)?.some((region) => holds(message, region)) === true;

function isCity(name: string, said: string, { message, cities, planned }: Evidence): boolean {
  const names = cities.get(name);
  if (planned.includes(name) || [name, ...(names ?? [])].some((each) => holds(message, each))) return true;
  return (
    spells(said, name) || (names !== undefined && (inAnotherScript(said) || spells(said, name.split(",")[0] ?? "")))
  );
}

/** "named" if the traveler wrote it; "meant" if it is a place of the tools' that other words may stand for. */
function placeIn(name: string, wish: Wish, evidence: Evidence): "named" | "meant" | undefined {
  const { message, planned, places } = evidence;
  const said = wish.said ?? "";
  if (holds(message, name) || spells(said, name) || planned.includes(name)) return "named";
  if (restOf(said, evidence) === "") return undefined;
  if (wish.kind === "stay" && OWN_BED.test(name)) return "named";
  const isKind = KINDS.some((kind) => [kind, `${kind}s`, `${kind}es`].includes(name.toLowerCase()));
  // To leave out a kind of thing, such as "raw fish", puts nothing into a plan.
  if (wish.kind === "skip" && name === name.toLowerCase() && isKindOfThing(name)) return "named";
  if (isKind && (wish.kind === "visit" || wish.kind === "skip")) return "named";
  if (evidence.cities.has(name) && isCity(name, said, evidence)) return "named";
  const known = places.find((place) => place.name === name);
  const aliases = places.filter((place) => (place.of ?? place.name) === (known?.of ?? name));
  return known && (aliases.some((alias) => spells(said, alias.name)) ? "named" : "meant");
}

/** A taste or an allergen may be translated, so it is held to its form: a few words, with no figure or sign. */
const isKindOfThing = (words: string): boolean =>
  /^[\p{L}\p{M} '_&-]+$/u.test(words) && wordsOf(words).length <= WORDS_OF_A_KIND;

function isSupported({ field, key, value }: Leaf, wish: Wish, at: Stretch, evidence: Evidence): boolean {
  const { message, today } = evidence;
  const said = wish.said ?? "";
  const sentence = sentenceAt(message, at);
  const [text, number] = [String(value), Number(value)];
  const usual = wish.kind === "limit" || wish.kind === "need" ? USUAL[field as keyof typeof USUAL] : undefined;
  if (Object.values(usual ?? {}).includes(value) && restOf(said, evidence) !== "") return true;
  if (/^(departs|arrives)$/.test(key) && isHourOfPart(said, text)) return true;
  if (/^(start|end|departs|arrives|time)$/.test(key)) return givesTime(sentence, text);
  if (/minutes$/.test(key)) return givesMinutes(sentence, number);
  if (/^(start_date|end_date|month|check_in|check_out)$/.test(key))
    return (
      givesDate(said, text, today) || givesDate(sentence, text, today) || givesDateNearby(said, message, text, today)
    );
  if (key === "amount") return givesAmount(sentence, number);
  // The last of several stays may be given only as the rest of the trip.
  const isTheRest = field === "stays" && wish.kind === "trip" && (wish.stays?.length ?? 0) > 1;
  if (key === "days" && wish.kind === "trip")
    return givesDays(sentence, number) || givesDays(said, number) || (isTheRest && givesRest(sentence, number));
  if (key === "add") return givesDays(said, Math.abs(number));
  if (/^(travelers|children|rooms)$/.test(key)) return number <= 1 || givesParty(restOf(sentence, evidence), number);
  if (/^(max_stops|city_count|max_flight_hours)$/.test(key)) return givesNumber(sentence, number);
  if (field === "stays" || /city$|^origin$/.test(key))
    return isCity(text, said, evidence) || isInRegionNamed(text, evidence);
  if (key === "name") return placeIn(text, wish, evidence) !== undefined;
  if (key === "address" || key === "service") return spells(message, text);
  if (/^(likes|cuisines?|style|diet|allergy|of)$/.test(key)) return isKindOfThing(text) || holds(message, text);
  if (/^(said|doubt|meaning|title)$/.test(key)) return true;
  // What is left is the schema's own word, a currency or a day of the trip. Free text of a new kind must be quoted.
  return typeof value === "number" || /^([a-z_]+|[A-Z]{3}|\d{4}-\d\d-\d\d)$/.test(text) || holds(message, text);
}

/** No sentence of a model's reaches a plan: the traveler's own words stand in for it. */
function inOwnWords(wish: Wish, evidence: Evidence): Wish {
  const said = wish.said ?? "";
  const isMeant = (name: string, field: string): boolean =>
    field === "stays"
      ? !isCity(name, said, evidence) && isInRegionNamed(name, evidence)
      : placeIn(name, wish, evidence) === "meant";
  const meant = leavesOf(wish, "").flatMap(({ key, field, value }) =>
    key === "name" && isMeant(String(value), field) ? value : [],
  );
  const doubt =
    meant.length > 0
      ? `Your words were taken to mean ${meant.join(" and ")}.`.slice(0, 500)
      : wish.doubt && "Your words may also be read otherwise.";
  const own = { ...wish, doubt: doubt || undefined };
  if (own.kind === "other" && own.meaning) own.meaning = capitalised(said.slice(0, 500));
  if (own.kind === "commitment" && !spells(evidence.message, own.title)) own.title = said.slice(0, MOST_NAME);
  return own;
}

/** Holds one of the model's wishes to the schema, the message and the tools. */
export function holdWish(proposed: Record<string, unknown>, evidence: Evidence): Held {
  const { message, byRules } = evidence;
  const { kind, said } = proposed;
  const at = typeof said === "string" ? locate(message, said) : undefined;
  if (!at) return { kind, faults: ["`said` must be words of the message, copied exactly, with nothing left out."] };
  const parsed = Wish.safeParse(proposedPart({ ...proposed, said: message.slice(...at) }));
  if (!parsed.success) return { kind, at, faults: [z.prettifyError(parsed.error)] };

  const wish = parsed.data;
  const agreed = byRules.filter((each) => each.kind === kind).flatMap((each) => leavesOf(each, ""));
  const failed = leavesOf(wish, "").filter(
    (leaf) =>
      !agreed.some(({ field, key, value }) => field === leaf.field && key === leaf.key && value === leaf.value) &&
      !isSupported(leaf, wish, at, evidence),
  );
  const faults = failed.map(({ field, value }) => `Its words do not give ${JSON.stringify(value)} (${field}).`);
  // The facts of a trip stand each by itself. Any other wish would change its meaning if it lost a part.
  if (failed.length > 0 && wish.kind !== "trip") return { kind, at, faults };
  const standing = Object.entries(wish).filter(([name]) => !failed.some(({ field }) => field === name));
  const isEmpty = failed.length > 0 && standing.every(([name]) => /^(kind|said|doubt)$/.test(name));
  return { kind, at, faults, wish: isEmpty ? undefined : inOwnWords(Object.fromEntries(standing) as Wish, evidence) };
}
