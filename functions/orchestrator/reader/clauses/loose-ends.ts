import { count } from "../grammar/numbers.ts";
import { either, optional, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { isEnglish } from "../lexicon/english.ts";
import { CHILDREN, COMPANIONS, GROWN_UPS, PEOPLE } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import { ADULT_AGE, age, anyAdjective } from "../trip/group-words.ts";
import type { Clause } from "./clause.ts";
import { subject } from "./split.ts";

// What a clause may still hold, though the trip's facts were read from it.

const joining = pattern`(coming|joining|tagging) [us|me|with us] (too|along|as well|also)`;

const described = optional(anyAdjective);

/** Someone who is on the trip, and whom the party may lack. */
export function isUncounted(message: Message, clause: Clause): boolean {
  const trip = message.wishes.filter((wish) => wish.kind === "trip");
  const young = clause.find(age, ({ value }) => value < ADULT_AGE).length > 0 && !trip.some(({ children }) => children);
  const counted = clause.find(
    pattern`${count} ${described} (${PEOPLE}|${GROWN_UPS}|${CHILDREN}|${COMPANIONS}|couples|families)`,
    ({ value: [size] }) => !trip.some(({ travelers = 0 }) => travelers >= size),
  );
  return (
    young || counted.length > 0 || (clause.wishes === 0 && clause.has(joining) !== undefined && !clause.has(subject))
  );
}

const ofTime = phrases("days|nights|day|night|weeks|years|year|months|hours|times|star|am|pm");
const ofCompany = phrases("taking|bringing|we are|family|children|kids|of us|party|group");

/** A figure beside the party, or a range where no dates were read, most likely says what is missing. */
export function holdsUnusedFigure(message: Message, clause: Clause): boolean {
  const { scan } = message;
  const isOutsideMoments = ({ start }: Span): boolean =>
    !clause.moments.some((each) => start >= each.start && start < each.end && !message.moments(clause).includes(each));
  const dated = message.wishes.some((wish) => wish.kind === "trip" && (wish.start_date ?? wish.end_date));
  const ranges = dated
    ? []
    : clause.find(
        pattern`${count} (-|to) ${count}`,
        ({ value: [from, to], end }) => from < to && to <= 31 && !isEnglish(scan.word(end)),
      );
  const heads = clause.has(ofCompany)
    ? clause.find(
        count,
        (found) =>
          found.value > 1 &&
          found.value < 13 &&
          isOutsideMoments(found) &&
          !scan.after(found.end, either<unknown>(ofTime, phrases("of"))) &&
          !scan.before(found.start, phrases("to|-|is|was|turns|turning|all|both|the other")),
      )
    : [];
  const party = message.wishes.flatMap((wish) => (wish.kind === "trip" && wish.travelers) || [])[0] ?? 0;
  return ranges.length > 0 || (clause.wishes === clause.facts && heads.some(({ value }) => value >= party));
}
