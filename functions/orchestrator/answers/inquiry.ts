import { foldName } from "../../../shared/gazetteer/names.ts";
import type { Tools } from "../../../shared/tools/catalog.ts";
import type { City } from "../../../shared/trip/city.ts";
import { addDays, dateInWords, weekdayOf } from "../../../shared/trip/clock.ts";
import type { MealEvent, PlanEvent, VisitEvent } from "../../../shared/trip/event.ts";
import { formatMoney } from "../../../shared/trip/money.ts";
import type { Plan, PlanDay } from "../../../shared/trip/plan.ts";
import { MEAL_SLOTS, type MealSlot } from "../../../shared/trip/vocabulary.ts";
import type { Subject } from "./subjects.ts";

/** A question, with what it names looked up. */
export interface Inquiry {
  asked: string;
  /** Folded, with "@" in the place of each subject. */
  text: string;
  plan: Plan;
  tools: Tools;
  /** The city that it names, or else that of its subject or day, or else the first. */
  city: City;
  cities: City[];
  /** In the order of mention. */
  subjects: Subject[];
  /** A name in it that is none of the plan's or the guide's. */
  stranger?: string;
  days: PlanDay[];
}

/** Answers one kind of question, and gives undefined for any other. */
export type Responder = (inquiry: Inquiry) => Reply | Promise<Reply>;
export type Reply = string | { unknown: string } | undefined;

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const CARDINALS = "one two three four five six seven eight nine ten".split(" ");
const PART = "(day|night|morning|afternoon|evening)";

export function daysNamed<Day extends { date: string }>(text: string, { days }: { days: Day[] }, today: string): Day[] {
  return days.filter(({ date }, at) => {
    const [, day, month = ""] = foldName(dateInWords(date)).split(" ");
    const ways = [
      `days? (\\d+ (and |or )?)*(${at + 1}|${CARDINALS[at]})`,
      `(${ORDINALS[at]}|${at + 1}(st|nd|rd|th)) ${PART}`,
      `${weekdayOf(date)}s?`,
      `${day}(st|nd|rd|th)? (of )?${month.slice(0, 3)}\\w*|${month.slice(0, 3)}\\w* ${day}(st|nd|rd|th)?`,
      `the ${day}(st|nd|rd|th)(?! ${PART})`,
      at === days.length - 1 && `(last|final) ${PART}`,
      date === today && "today|tonight",
      date === addDays(today, 1) && "tomorrow",
    ];
    return new RegExp(`\\b(${ways.filter(Boolean).join("|")})\\b`).test(text);
  });
}

export const mealNamed = (text: string): MealSlot | undefined =>
  MEAL_SLOTS.find((slot) => text.includes(slot)) ??
  (/\b(eat\w*|restaurant|table)\b.*\b(night|evening|tonight)\b|\bsupper\b/.test(text) ? "dinner" : undefined);
export const daysAsked = ({ days, plan }: Inquiry): PlanDay[] => (days.length > 0 ? days : plan.days);

export const visitsOn = ({ events }: PlanDay): VisitEvent[] => events.filter((event) => event.event_type === "visit");
export const mealsOn = ({ events }: PlanDay): MealEvent[] => events.filter((event) => event.event_type === "meal");

export const startOf = ({ start_time }: PlanEvent): string => start_time.slice(11, 16);
export const endOf = ({ end_time }: PlanEvent): string => end_time.slice(11, 16);
export const minutesIn = ({ start_time, end_time }: PlanEvent): number =>
  Math.round((Date.parse(end_time) - Date.parse(start_time)) / 60_000);

/** "day 2 (Thursday 4 March)" */
export const dayLabel = ({ date }: PlanDay, { days }: Plan): string =>
  `day ${days.findIndex((day) => day.date === date) + 1} (${dateInWords(date)})`;

export const money = (amount: number, { budget }: Plan): string =>
  formatMoney(amount < 20 ? amount : Math.round(amount), budget.currency);

export const sentences = (...parts: (string | false | null | undefined | 0)[]): string =>
  parts.filter(Boolean).join(" ");
