import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import type { Message } from "../message.ts";
import { anyNameEnd } from "../places/names.ts";
import type { Thing } from "../things/thing.ts";
import { level, lodging, sleeping, style } from "./stay-words.ts";

const stayingAt = either<unknown>(
  pattern`(put|book) (me|us) [up] (in|at|into) [the]`,
  pattern`(staying|stay|booked|room|rooms|sleeping|nights|based|me|us|up|we're|i'm|are|be|check in|checking in|reservation) [all inclusive|already] (at|into) [the]`,
  pattern`(hotel|hostel|resort|accommodation) (is|:|to|will be|called|is called|for) [the]`,
  pattern`(booked|reserved) [the]`,
  pattern`been put [up] (in|at) [the]`,
);
const BRAND =
  /\b(hotel|hostel|inn|resort|suites?|lodge|hilton|marriott|hyatt|sheraton|novotel|ibis|westin|radisson|ritz|intercontinental|mercure|sofitel|fairmont|four seasons|citizenm|travelodge|riu|iberostar|ryokan)\b/i;
const STREET = /^(via|viale|rue|calle|carrer|rua|avenida|avenue|boulevard|corso)$/;

export function addressIn(clause: Clause): Span | undefined {
  const { scan } = clause;
  const [numbered] = scan.all(
    pattern`${count} [,] … (street|st|avenue|ave|road|rd|lane|boulevard|blvd|rue|via)`,
    ({ start }) => scan.before(start, phrases("at|on|is|:")) !== undefined,
    clause,
  );
  const first = scan
    .words(clause)
    .findIndex((word, at) => STREET.test(word) && scan.before(clause.start + at, phrases("at|on|in|is|:")));
  const start = numbered?.start ?? (first < 0 ? undefined : clause.start + first);
  if (start === undefined) return undefined;
  let end = numbered?.end ?? start + 1;
  while (
    end < clause.end &&
    (isCapitalised(scan.tokens[end]) || /^(de|del|dei|della|di|du|des|la|da|do|\d+)$/.test(scan.word(end)))
  )
    end++;
  return { start, end };
}

/** "The Hotel des Grands Boulevards" is a hotel, though a sight lends it its name. */
function titledHotel(message: Message, clause: Clause): (Span & { name: string }) | undefined {
  const { scan } = message;
  const [title] = clause.find(phrases("hotel"), ({ start }) => scan.before(start, stayingAt) !== undefined);
  if (!title || !isCapitalised(scan.tokens[title.start])) return undefined;
  const sight = message.thingsIn(clause, "sight").find(({ start }) => start >= title.end && start - title.end <= 1);
  if (!sight) return undefined;
  sight.used = true;
  return { start: title.start, end: sight.end, name: scan.text({ start: title.start, end: sight.end }) };
}

export function hotelIn(message: Message, clause: Clause): Pick<Thing, "name" | "start" | "end" | "used"> | undefined {
  const { scan } = message;
  const sleeps = clause.has(either<unknown>(lodging, sleeping));
  const titled = titledHotel(message, clause);
  if (titled) return titled;
  const named = message.thingsIn(clause, "hotel", "name", "sight", "restaurant").find((thing) => {
    if (thing.sort === "hotel" || (thing.sort === "name" && BRAND.test(thing.name))) {
      // "They speak Mandarin" and "dinner at Lincoln's Inn" name no bed.
      const isSaid = sleeps ?? (BRAND.test(scan.text(thing)) || scan.before(thing.start, pattern`(at|:) [the]`));
      const isMeal = !sleeps && scan.before(thing.start, pattern`(dinner|lunch|tea|drinks|cocktails) at [the]`);
      return !/^hotels?$|de ville/i.test(thing.name) && (message.earlier !== undefined || (isSaid && !isMeal));
    }
    const cue = scan.before(thing.start, stayingAt);
    return cue && sleeps && (thing.sort === "name" || /^(stay|put|room|book$)/.test(scan.word(cue.start)));
  });
  if (named) {
    // "Hilton Tokyo" and "the Artemide hotel" go on.
    const end =
      named.end + Number(scan.word(named.end) === "hotel" || message.stops.some(({ start }) => start === named.end));
    named.used = true;
    return {
      ...named,
      name: named.sort === "hotel" && end === named.end ? named.name : scan.text({ start: named.start, end }),
    };
  }
  const cue = clause.has(pattern`(staying|booked) (at|into) [the]`);
  const span = cue && { start: cue.end, end: anyNameEnd(scan, cue.end) };
  const described =
    span && scan.after(span.start, either<unknown>(level, style, phrases("home|same|airport|conference|venue")));
  return span && span.end > span.start && !described && !/^hotels?$/.test(scan.words(span).join(" "))
    ? { ...span, name: scan.text(span) }
    : undefined;
}

/** "my cousins" and "our daughter's flat", as the name of a place. */
export function homeOf(hosts: string): string {
  const whose = hosts.replace(/^(my|our|an?|some|his|her) /i, "");
  if (/flat|apartment|place|house|home/.test(whose)) return `Your ${whose}`;
  return `Your ${/['’]s$/.test(whose) ? whose : whose.endsWith("s") ? `${whose}'` : `${whose}'s`} home`;
}
