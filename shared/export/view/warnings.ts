import { dateInWords } from "../../trip/clock.ts";
import type { Warning } from "../../trip/notice.ts";
import type { Plan } from "../../trip/plan.ts";
import { counted, listed } from "../../trip/wording.ts";
import { present } from "./phrases.ts";
import { venueOf } from "./places.ts";

/** Two warnings of a kind are each useful beside their stop. More are noise. */
const MOST_ALIKE = 2;

/** The warnings to show: none that the receipt gives, and one for the whole trip in place of many that are alike. */
export function warningsOf({ warnings, days, wishes = [] }: Plan): Warning[] {
  const venues = present(days.flatMap(({ events }) => events.map(venueOf)));
  const names = new Map(venues.map(({ id, name }) => [id, name]));
  const nameOf = ({ place_id = "" }: Warning): string | undefined => names.get(place_id);
  const inReceipt = new Set(wishes.map(({ note }) => note));

  const alike = new Map<string, Warning[]>();
  for (const warning of warnings.filter(({ message }) => !inReceipt.has(message))) {
    const pattern = present([warning.date && dateInWords(warning.date), nameOf(warning)])
      .reduce((text, part) => text.replaceAll(part, ""), warning.message)
      .replace(/\b(breakfast|lunch|dinner)\b/gi, "");
    alike.set(pattern, [...(alike.get(pattern) ?? []), warning]);
  }

  return [...alike.values()].flatMap((group): Warning[] => {
    const [first, ...others] = group;
    if (!first || others.length === 0) return group;
    const identical = others.every(({ message }) => message === first.message);
    if (!identical && group.length <= MOST_ALIKE) return group;
    const concerned = identical ? group : others;
    const places = [...new Set(present(concerned.map(nameOf)))];
    const numbers = days.flatMap(({ date }, index) => (concerned.some((each) => each.date === date) ? index + 1 : []));
    if (identical && numbers.length <= 1 && places.length <= 1) return [first];
    if (places.length + numbers.length === 0) return group;
    const onDays = `${numbers.length > 1 ? "days" : "day"} ${listed(numbers.map(String))}`;
    const where = places.length > 0 ? listed(places) : onDays;
    const times = places.length > 0 ? "for" : `${counted(others.length, "more time")}, on`;
    const rest = identical ? `This concerns ${where}.` : `The same holds ${times} ${where}.`;
    return [{ code: first.code, message: `${first.message} ${rest}` }];
  });
}
