import { tellsOfLife } from "../clauses/background.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { MAY_BE_WANTED } from "../clauses/doubts.ts";
import { leansAgainst } from "../clauses/misgivings.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import { gap, type Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { hasLandmarkWord } from "../places/names.ts";
import { PLACES, singular, type Thing, TO_DO } from "../things/thing.ts";
import { isTripsOwn } from "../when/moments.ts";
import { isPlaceToGo } from "./places-to-go.ts";
import { addWanted } from "./taste-or-visit.ts";
import { afterthoughts, dismissalOf, isUnwanted, renewalOf } from "./wanted.ts";

function addSkip(message: Message, clause: Clause, thing: Thing, words: Span): void {
  const { days } = clause.past
    ? { days: undefined }
    : message.peek(
        clause,
        clause.moments.filter(({ value }) => !isTripsOwn(value) && !message.stops.some((stop) => clause.holds(stop))),
      );
  if (!clause.past) message.use(clause);
  const kind = thing.sort === "kind";
  if (
    !message.earlier &&
    !days &&
    (kind || clause.has(phrases("actually|second thought|second thoughts|scratch|edit")))
  )
    message.retract((wish) => wish.kind === "visit" && [thing.name, singular(thing)].includes(wish.what.name));
  // "Not the Louvre on day 1" moves it, where "no museums on day 1" leaves them out.
  if (thing.name === "crowds") message.add(words, { kind: "taste", lesser_known: true }, thing);
  else
    message.add(
      words,
      {
        kind: "skip",
        what: { name: thing.name },
        when: { days: kind || !message.earlier || !clause.has(phrases("from|off")) ? days : undefined },
        seen: clause.past || undefined,
        doubt:
          !message.earlier && !clause.past && clause.moments.some(({ value }) => value.part)
            ? "It is left out at every hour, not only at that time of day."
            : undefined,
      },
      thing,
    );
}

const isMannerOfVisit = ({ sort, name }: Thing): boolean =>
  sort === "experience" && /^(guided )?(day )?tours?$|^(exhibit|exhibition|hike)$/i.test(name);

const isOnlyShortened = ({ scan, moments }: Clause, { start, end }: Thing): boolean =>
  scan.before(start, phrases("long|lengthy")) !== undefined ||
  (scan.after(end, phrases("over|longer than|for more than|more than")) !== undefined &&
    moments.some(({ value }) => value.minutes));

const whenBusy = pattern`(at|in|during|when) [the|its|it is] (busiest|peak|daytime|crowded|busy|rush|midday)`;

/** What to see and do, and what to leave out. */
export function readVisits(message: Message, clause: Clause): void {
  const { scan } = message;
  // A station that no journey has used may be a sight: "the tiles at São Bento".
  const sightseeing =
    !message.earlier &&
    !clause.past &&
    clause.inherits(wanting) &&
    clause.moments.length === 0 &&
    !clause.has(phrases("not|airport|flight|fly|train|arrive|leave|from|near|stay|hotel"));
  for (const station of sightseeing ? message.thingsIn(clause, "terminal") : []) station.sort = "name";
  const things = message.thingsIn(clause, ...TO_DO, ...(clause.past ? [] : (["restaurant"] as const)));
  const later = things.length > 0 ? afterthoughts(message, clause) : [];
  const dismissed = dismissalOf(message, clause, later);
  const again = renewalOf(clause, later);
  // Lessons at home tell of a taste for their subject.
  for (const thing of !message.earlier && things.length > 0 && tellsOfLife(clause) ? things : [])
    thing.name = thing.name.replace(/( evening)? (lessons?|class(es)?)$/, "");
  const places = things.some(({ sort }) => PLACES.includes(sort));
  for (const thing of things) {
    if (
      clause.past &&
      ((!PLACES.includes(thing.sort) && thing.name !== "famous sights") ||
        (thing.sort === "name" && !hasLandmarkWord(scan, thing) && scan.word(thing.start - 1) !== "the"))
    )
      continue;
    // "Flamenco that isn't a tourist trap" is about the flamenco.
    if (
      thing.name === "famous sights" &&
      (scan.before(thing.start, pattern`(isn't|not|is not|aren't) a`) ??
        scan.before(thing.start, pattern`(that|that's|which|but) [is|are] (isn't|aren't|not) [too|so]`))
    ) {
      thing.used = true;
      continue;
    }
    // "Museums only if it rains" is neither a taste for them nor a ban.
    if (thing.sort === "kind" && !message.earlier && scan.after(thing.end, pattern`only (if|when)`)) continue;
    // "Galileo, his museum and his tomb" names no other museum.
    if (
      /^(memorial|museum|tomb|grave|house|gardens?)$/.test(scan.words(thing).join(" ")) &&
      !message.earlier &&
      scan.before(thing.start, phrases("his|her|its|their"))
    ) {
      thing.used = true;
      clause.wishes++;
      continue;
    }
    const refused = isUnwanted(message, clause, thing, { later, dismissed, again, places });
    // In "a day trip to Sintra" and "a tour of the Vatican" the place is the wish.
    const generic =
      thing.sort === "kind"
        ? thing.name === "day trips" ||
          thing.name === "crowds" ||
          thing.name === "famous sights" ||
          (!refused &&
            things.some(
              (other) =>
                PLACES.includes(other.sort) &&
                gap(other, thing) <= 2 &&
                !(other.area && thing.plural) &&
                !scan
                  .words({ start: Math.min(other.end, thing.end), end: Math.max(other.start, thing.start) })
                  .some((word) => word === "and" || word === "or"),
            ))
        : isMannerOfVisit(thing);
    const listsPlaces = message.clauses.some(
      (next) => next.previous === clause && next.joint === ":" && message.thingsIn(next, ...PLACES).length > 0,
    );
    if (
      (generic &&
        (places || listsPlaces || (scan.word(clause.start) === "just" && clause.previous?.wishes)) &&
        !(refused && thing.name === "famous sights")) ||
      (thing.name === "crowds" &&
        (!refused || (clause.previous?.sentence === clause.sentence && clause.has(phrases("to avoid|to beat")))))
    )
      continue;
    if (!isPlaceToGo(message, clause, thing) && !clause.past) continue;
    // "No museum over an hour" and "not too long outdoors" ask for shorter visits, and not for none.
    if (refused && !message.earlier && thing.sort === "kind" && isOnlyShortened(clause, thing)) continue;
    // "He tires of temples, so two a day at most" asks for fewer, and not for none.
    if (
      refused &&
      !message.earlier &&
      message.wishes.some((wish) => wish.kind === "limit" && wish.of === thing.name && wish.max_stops)
    ) {
      thing.used = true;
      clause.wishes++;
      continue;
    }
    if (/ed out$/.test(scan.text(thing)) && clause.has(phrases("getting|get|before"))) continue;
    for (const next of later)
      if (
        !refused &&
        next.has(phrases("don't drop it|don't skip it|don't miss it|don't move it|keep it|non negotiable"))
      )
        next.wishes++;
    const words = dismissed ? { start: clause.start, end: dismissed.end } : clause;
    // Of "the opera or a concert" one is enough.
    const isAlternative =
      (scan.word(thing.start - 1) === "or" && later[0]?.has(phrases("not both")) !== undefined) ||
      (!message.earlier &&
        thing.sort === "sight" &&
        !thing.subject &&
        clause.moments.every(({ value }) => !value.daily) &&
        things.some(
          (other) => other.sort === "sight" && other.end === scan.before(thing.start, pattern`or [the]`)?.start,
        )) ||
      (thing.name === "picnic" && things.some(({ sort }) => sort === "sight")) ||
      (thing.sort === "experience" &&
        !thing.subject &&
        things.some(
          (other) =>
            other.used &&
            other.end === scan.before(thing.start, pattern`or [a|an]`)?.start &&
            (other.sort === "experience" || scan.word(thing.start - 1) !== "or"),
        ));
    const isUnsaid = !refused && !message.earlier && !clause.past && message.polarity(clause, thing) === "unsaid";
    // "Skip the bazaar. Everybody says the bazaar is all fakes" does not ask for it after all.
    const isRuledOut =
      isUnsaid &&
      !clause.inherits(wanting) &&
      clause.moments.length === 0 &&
      thing.sort === "sight" &&
      message.wishes.some((wish) => wish.kind === "skip" && wish.what.name === thing.name && !wish.when && !wish.seen);
    const isRepeat =
      !message.earlier &&
      clause.moments.length === 0 &&
      message.wishes.some((wish) => wish.kind === "visit" && wish.what.name === thing.name && thing.sort === "sight");
    if (isRepeat) clause.wishes++;
    // "Keep us away from St Mark's at the busiest times" says when to go.
    if (refused && thing.sort === "sight" && !message.earlier && scan.after(thing.end, whenBusy)) {
      message.use(clause);
      scan.claim(scan.after(thing.end, whenBusy) ?? thing);
      message.add(clause, { kind: "visit", what: { name: thing.name }, when: { part: "first_thing" } }, thing);
    } else if (refused) addSkip(message, clause, thing, words);
    else if (isRuledOut) clause.wishes++;
    else if (isUnsaid && !again && thing.sort !== "kind" && leansAgainst(clause, thing))
      message.add(
        clause,
        {
          kind: "skip",
          what: { name: thing.name },
          doubt: MAY_BE_WANTED,
        },
        thing,
      );
    else if (isAlternative || isRepeat) thing.used = true;
    else if (thing.sort === "restaurant") continue;
    else
      addWanted(
        message,
        clause,
        thing,
        things.filter((other) => other === thing || !places || !isMannerOfVisit(other)),
        later,
      );
    thing.used = true;
    if (again && !refused) again.wishes++;
  }
}
