import type { When } from "../../../../shared/trip/when.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { overlap, type Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { PLACES, singular, type Thing } from "../things/thing.ts";

const inTurn = phrases(
  "then|followed by|afterwards|after that|later on|later|next|finally|lastly|finish at|finish with|end at|end with|ending at",
);
const together = phrases(
  "same day|together|combine|combined|one go|in one day|on the one day|in the one day|in a single day|back to back|same morning|same afternoon",
);
const apart = phrases(
  "separate days|different days|different day|not on the same day|not the same day|separately|separate day|different mornings|another day|some other day|the other day|not both in one day|not in one day|not all in one day|spread out|spaced out",
);
const otherDay = phrases("another day|other day|different day");
const BEFORE = /^before( we| i)?( seeing| visiting| doing| do| see| visit| go to| going to| tackle)?$/;
const both = phrases("them|those|these|both|the two");

/** "Don't put them on the same day" refuses no place. */
export const keepsApart = (clause: Clause): boolean =>
  clause.has(either<unknown>(apart, together)) !== undefined && !clause.has(phrases("skip|drop|remove"));

/** "First the fountain, then the Forum", "the Louvre before the Orsay", "both on the same day". */
export function readOrders(message: Message): void {
  const { scan } = message;
  const wishes = message.wishes;
  const visits = new Map(
    wishes.toReversed().flatMap((wish) => (wish.kind === "visit" ? [[wish.what.name, wish.when ?? {}]] : [])),
  );
  const visitOf = (thing: Thing): When | undefined => visits.get(singular(thing));
  for (const [sentence, clause] of new Map(message.present.map((each) => [each.sentence, each]))) {
    const clauses = message.sentenceOf(clause);
    const words = { start: clauses[0]?.start ?? 0, end: clauses.at(-1)?.end ?? 0 };
    const says = (rule: typeof inTurn, within: Span = words): Span | undefined => scan.all(rule, undefined, within)[0];
    const visitsIn = (wanted: number): Thing[] =>
      message.things.filter(
        (thing) =>
          (PLACES.includes(thing.sort) || (thing.sort === "kind" && !thing.plural && says(inTurn))) &&
          message.clauseAt(thing.start)?.sentence === wanted &&
          visitOf(thing),
      );
    // "Put them on separate days" speaks of the sentence before.
    const refersBack = visitsIn(sentence).length === 0 && says(both) && (says(apart) ?? says(together));
    const things = visitsIn(refersBack ? sentence - 1 : sentence);
    // "Disneyland on Tuesday. The Eiffel Tower some other day."
    const [only, second] = things;
    const dated =
      only &&
      message.things.findLast(
        (thing) => thing.end <= only.start && PLACES.includes(thing.sort) && visitOf(thing)?.days,
      );
    if (only && !second && dated && !message.earlier && !visitOf(only)?.days && says(otherDay)) things.unshift(dated);
    if (new Set(things.map(({ name }) => name)).size < 2) continue;
    const pairs = things.slice(1).map((thing, at) => ({ start: things[at]?.end ?? 0, end: thing.start }));
    const days = new Set(things.map((thing) => String(visitOf(thing)?.days ?? "")));
    const joined = pairs.map((between) =>
      scan
        .words(between)
        .filter((word) => word !== "the")
        .join(" "),
    );
    const reversed =
      things.length === 2 &&
      /^(right |straight |just )?after( (we|i|weve|ive))?( seeing| visiting| doing| do| see| done| seen| visit)?$/.test(
        joined[0] ?? "",
      );
    const ordered =
      reversed ||
      (says(phrases("that order|this order|in order")) && !says(pattern`order of (importance|priority|preference)`)) ||
      pairs.every(
        (between, at) =>
          says(inTurn, between) ||
          BEFORE.test((joined[at] ?? "").replace(/^.* before/, "before")) ||
          Boolean(joined[at]?.includes("→")),
      ) ||
      scan.after(things.at(-1)?.end ?? 0, either<unknown>(inTurn, pattern`(after|second) (.|,|!|please)`));
    if (says(phrases("top of my list|top of our list|top of the list|priority|priorities|favorite|most important")))
      continue;
    const same = says(together);
    const sameClause = same && message.clauseAt(same.start);
    const separate =
      says(apart) ?? (sameClause && isNegative(sameClause) && !sameClause.has(phrases("and both")) ? same : undefined);
    if (separate) {
      const clause = message.clauseAt(separate.start);
      const own = things.filter((thing) => clause?.holds(thing));
      // "The harbor and the ship on Tuesday, and the cemetery on another day" parts only the last from the others.
      const isLastAlone = things.length > 2 && own.length < 2 && visitOf(things[0] as Thing)?.days;
      if (isLastAlone) things.splice(1, things.length - 2);
      scan.claim(separate);
      if (clause)
        message.use(
          clause,
          clause.moments.filter((moment) => overlap(moment, separate)),
        );
      message.add(
        words,
        { kind: "apart", places: (own.length > 1 ? own : things).map((thing) => ({ name: singular(thing) })) },
        separate,
      );
      continue;
    }
    // In a longer list, "before" orders only the two that it stands between.
    const link = same || ordered ? -1 : joined.findIndex((between) => BEFORE.test(between));
    if (link >= 0)
      message.add(words, {
        kind: "order",
        places: things.slice(link, link + 2).map((thing) => ({ name: singular(thing) })),
      });
    if (!same && (!ordered || days.size - Number(days.has("")) > 1)) continue;
    const own = same && things.filter((thing) => message.clauseAt(thing.start)?.holds(same));
    const places = (own && own.length > 1 ? own : reversed ? things.toReversed() : things).map((thing) => ({
      name: singular(thing),
    }));
    if (same) for (const clause of clauses) if (clause.holds(same)) message.use(clause);
    message.add(words, {
      kind: "order",
      places,
      same_day: same ? true : undefined,
      any_order: same && !ordered ? true : undefined,
    });
  }
}
