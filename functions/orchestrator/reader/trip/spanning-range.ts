import { resolveDate, resolveEitherOrder } from "../dates/resolve.ts";
import type { WrittenDate } from "../dates/written.ts";
import { phrases } from "../grammar/rules.ts";
import type { Found } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import type { Moment } from "../when/moments.ts";

interface Dated {
  moment: Found<Moment>;
  date: WrittenDate;
  through?: WrittenDate;
}

const MOST_DATES = 12;
/** After these a date is an end of the trip, though it lies inside a wider range. */
const narrowing = phrases(
  "between|sometime|flexible|window|make that|actually|instead|sorry|no wait|please plan|only plan|just plan|free from|the week of|arrive on|arriving on|land on",
);

/** The one range of dates that holds every other date is the trip's, whatever stands beside it. */
export function spanningRange({
  present,
  calendar: { today },
  scan,
}: Message): { range: Found<Moment>; within: Found<Moment>[] } | undefined {
  const dated = present
    .flatMap(({ moments }) => moments)
    .flatMap((moment): Dated[] => {
      const [day] = moment.value.days ?? [];
      return typeof day === "object" && "date" in day ? [{ moment, ...day }] : [];
    });
  // "9 and 11 February" are two days, and lend their month to "the 8th to the 12th".
  const isPair = ({ moment }: Dated): boolean => scan.words(moment).includes("and");
  const ranges = dated.filter((each) => each.through && (dated.length === 1 || !isPair(each)));
  const month = dated.flatMap(({ date, through }) => date.month ?? through?.month ?? [])[0];
  const [range, another] = month ? ranges : [];
  if (!range?.through || another || dated.length > MOST_DATES || scan.has(narrowing)) return undefined;
  const { start, end } = resolveEitherOrder(
    (range.date.month ?? range.through.month) ? range.date : { ...range.date, month: month ?? null },
    range.through,
    today,
    false,
  );
  if (!start || !end || range.date.swappable) return undefined;
  const others = dated.filter((each) => each !== range);
  const isWithin = ({ date, through = date }: Dated): boolean =>
    [date, through].every((each) => (resolveDate(each, start) ?? "9") <= end);
  return others.every(isWithin) ? { range: range.moment, within: others.map(({ moment }) => moment) } : undefined;
}
