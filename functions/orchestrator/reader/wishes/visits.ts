import { clockOf, datesFrom, daysBetween, minutesOf } from "../../../../shared/trip/clock.ts";
import { datesOf, type When } from "../../../../shared/trip/when.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { isAside, unread } from "../clauses/leftovers.ts";
import { dismisses, isNegative, isRefused, refusesThat, soundsAverse, wantsAgain } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, only, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap, type Span } from "../grammar/scan.ts";
import { COMPANION } from "../lexicon/people.ts";
import { interest, topic } from "../lexicon/tastes.ts";
import { theme } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { hasLandmarkWord } from "../places/names.ts";
import { PLACES, type Thing, TO_DO } from "../things/thing.ts";
import { hasClock, isTripsOwn, type Moment } from "../when/moments.ts";
import { type Timing, whenOf } from "../when/resolve.ts";
import { settle } from "../when/times.ts";
import { isBooked } from "./commitments.ts";
import { keepsApart } from "./orders.ts";
import { likesOf, liking, pursuit } from "./tastes.ts";

const goingToSee =
  phrases(`see|seeing|visit|visiting|go to|going to|get to|do|doing|check out|hit|tour|explore|climb|hike|walk|trip to|tickets|worth|
  catch|watch|stop at|day at|day in|fit in|squeeze in|list|must see|sights|highlights|about|stroll|wander|go up|inside|covered|yes`);
const whereItIs = pattern`(near|close to|next to|opposite|from|view of|views of|overlooking|via|teach|work at|work for|conference at|congress at|convention at|fair at|meetings at|office at) [the|a]`;
const besideAName = pattern`(called|named|than|as|on|airline|flying|fly|with|by|seats) [the|a]`;
const leadsToIt = pattern`(keen on|set on|as well as|same day as|start with|along with|finish with|end with|planning on|focus on|day on|combined with|together with|sunset from|view from|views from|ferry from|apart from|aside from) [the|a]`;
const praise = phrases(
  "must|priority|reason|draw|highlight|main|top|dream|favorite|nice|lovely|great|good|amazing|perfect|wonderful|fun|ideal|list|given|point|thing|plan|non negotiable|essential|interesting|appeals|beautiful",
);
const WHOLE_DAY_MINUTES = 300;
const USUAL_DAYS = 3;
const MOST_REPEATS = 5;
const timesOver = either(
  meaning(lexicon({ 2: "twice|at least twice|a couple of times", 3: "a few times" }), Number),
  only(pattern`[at least] ${count} (times|beach days)`),
);

/** The clauses that say more of what this one names, and name nothing themselves: "so skip it", "no need to go". */
export function afterthoughts(message: Message, clause: Clause): Clause[] {
  const all: Clause[] = [];
  for (const next of message.clauses.slice(message.clauses.indexOf(clause) + 1).slice(0, 6)) {
    const names = message.things.some((thing) => next.holds(thing));
    const listed = next.chain().includes(clause) && all.length === 0;
    if (next.sentence > clause.sentence + 1 || next.line > clause.line || (names && !listed) || all.length >= 3) break;
    if (!names) all.push(next);
  }
  return all;
}

/** A proper name that the data lacks is a place to go only where the clause speaks of going. */
function isPlaceToGo(message: Message, clause: Clause, thing: Thing): boolean {
  const { scan } = message;
  const inPassing = clause.story || (isAside(clause) && thing.sort === "kind");
  if (inPassing && thing.sort !== "sight" && !message.earlier && message.polarity(clause, thing) !== "refused")
    return false;
  // "Jean has arranged tickets".
  if (
    thing.sort === "name" &&
    !hasLandmarkWord(scan, thing) &&
    scan.after(thing.end, phrases("has|wants|won't|loves|hates|likes|needs|says|can't|doesn't|thinks|will|year"))
  )
    return false;
  const bearing = thing.sort === "name" ? either<unknown>(whereItIs, besideAName) : whereItIs;
  if (
    scan.before(thing.start, bearing) &&
    message.polarity(clause, thing) !== "refused" &&
    !scan.before(thing.start, leadsToIt)
  )
    return false;
  if (scan.before(thing.start, pattern`(after|before|following) … (week|weeks|fortnight|nights|days) (in|at|on) [the]`))
    return false;
  if (thing.sort !== "name" && (thing.sort !== "town" || message.earlier || scan.word(thing.start - 1) !== "in"))
    return true;
  const company = clause
    .chain()
    .some((each) => message.things.some((other) => other !== thing && each.holds(other) && other.sort === "sight"));
  const bare =
    clause.end - clause.start - (thing.end - thing.start) <=
    2 + clause.moments.reduce((sum, { start, end }) => sum + end - start, 0);
  const signsOff =
    bare &&
    clause === message.clauses.at(-1) &&
    clause.previous?.has(phrases("thanks|thank you|regards|cheers|best|sincerely"));
  if (signsOff || clause.has(phrases("my name|call me"))) return false;
  return Boolean(
    hasLandmarkWord(scan, thing) ||
      company ||
      clause.inherits(goingToSee) ||
      clause.inherits(wanting) ||
      clause.inherits(liking) ||
      (bare && (message.stops.length > 0 || message.earlier)) ||
      clause.moments.length > 0 ||
      message.polarity(clause, thing) === "refused",
  );
}

/** "Before 9" is kept by going first thing, or in the morning. */
function visitingHours(timing: Timing, early: boolean): When {
  const when = whenOf(timing, 8);
  const by = timing.until && !timing.from && !timing.at && settle(timing.until, 5);
  // An hour before the day's usual start is kept only by starting there.
  if (by && by <= "09:00") return { ...when, end: undefined, part: undefined, start: clockOf(minutesOf(by) - 15) };
  if (by)
    return {
      ...when,
      end: undefined,
      part: (when.end ?? "") <= "11:00" ? "first_thing" : (when.part ?? "morning"),
    };
  return { ...when, part: early && !when.start && (when.part ?? "morning") === "morning" ? "first_thing" : when.part };
}

function datesNamed({ calendar: { start, end } }: Message, days: Timing["days"]): string[] | undefined {
  return start && end && days && daysBetween(start, end) < 60
    ? datesOf({ days }, datesFrom(start, daysBetween(start, end) + 1))
    : undefined;
}

const singular = ({ sort, name }: Thing): string =>
  sort === "kind" && name !== "nightlife" && name !== "ruins"
    ? name.replace(/ies$/, "y").replace(/(ch)es$|s$/, "$1")
    : name;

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
      },
      thing,
    );
}

/** A place that is only mentioned, among words of dislike that no wish accounts for, may have been meant to stay out. */
function doubtOf(message: Message, clause: Clause, thing: Thing, later: Clause[]): string | undefined {
  const asked =
    message.polarity(clause, thing) === "wanted" ||
    later.some((next) => next.has(wantsAgain) ?? next.has(phrases("just see|must|miss"))) ||
    (clause.inherits(wanting) && !soundsAverse(clause)) ||
    clause.moments.length > 0 ||
    isBooked(clause);
  const around = [
    clause,
    ...later.filter(
      (next) => next.sentence === clause.sentence && next.wishes === 0 && next.moments.length === 0 && !next.has(topic),
    ),
  ];
  // A place that is only the subject of some remark was not plainly asked for either.
  const remarked =
    PLACES.includes(thing.sort) &&
    !clause.inherits(goingToSee) &&
    !clause.inherits(liking) &&
    !clause.has(praise) &&
    thing.start <= clause.start + 1 &&
    unread(clause).length > 0 &&
    clause.has(phrases("is|are|can|was|has|sounds|seems|looks|makes|gives|would"));
  return !asked && !message.earlier && (remarked || around.some(soundsAverse))
    ? "It was taken as a place to go. Drop this wish if you meant to leave it out."
    : undefined;
}

/**
 * A time before a list is for all of it, and one after an item is that item's. Only a day after the last sight reaches
 * back over the others: "the Forum and the Colosseum on Tuesday", but "rum tasting and salsa one night".
 */
function reaches({ scan }: Message, moment: Found<Moment>, thing: Thing, things: Thing[]): boolean {
  const before = things.findLast(({ end }) => end <= moment.start);
  // "The Wednesday audience and the catacombs".
  const described = scan.word(moment.start) === "the" && things.find(({ start }) => start === moment.end);
  if (described) return described === thing;
  if (!before || moment.value.daily) return true;
  // "The ferry and a meyhane evening".
  const gapWords = scan.words({ start: before.end, end: moment.start });
  if (
    !hasClock(moment.value) &&
    /\band an?\b/.test(gapWords.join(" ")) &&
    (!moment.value.days || (gapWords.at(-1) !== "on" && scan.word(moment.start) !== "on"))
  )
    return thing.start > moment.start;
  if (before === thing) return true;
  const between =
    before.start < thing.start ? { start: moment.end, end: thing.start } : { start: thing.end, end: before.start };
  if (!scan.words(between).some((word) => /^(and|,|plus|\+)$/.test(word))) return true;
  if (scan.all(phrases("both|all|together|same"), undefined, { start: thing.end, end: moment.end }).length > 0)
    return true;
  const ofOneSort = PLACES.includes(before.sort) === PLACES.includes(thing.sort);
  return (
    thing.start < before.start && Boolean(moment.value.days ?? (moment.value.anyDay && !moment.value.part)) && ofOneSort
  );
}

function addVisit(message: Message, clause: Clause, thing: Thing, things: Thing[], later: Clause[]): void {
  const { scan } = message;
  // An hour belongs to the nearest thing, and a day to them all.
  const mine = clause.moments.filter(
    (moment) =>
      (scan.isFree(moment.start) ||
        // With its hour, a day that also framed the trip is this visit's.
        (moment.value.days &&
          !isTripsOwn(moment.value) &&
          hasClock(message.peek(clause)) &&
          !message.peek(clause).days &&
          !message.stops.some((stop) => clause.holds(stop))) ||
        (things.some(({ used }) => used) &&
          !hasClock(moment.value) &&
          clause.wishes > 0 &&
          !isTripsOwn(moment.value))) &&
      reaches(message, moment, thing, things) &&
      (!hasClock(moment.value) || things.every((other) => gap(other, moment) >= gap(thing, moment))),
  );
  const excepted = mine.filter(
    (moment) =>
      moment.value.days &&
      scan.before(
        moment.start,
        pattern`(not|except|avoid|closed|closes|shut|shuts|off|out of|not open|isn't open|packed|mobbed|crowded|busy|busiest) [on|at]`,
      ),
  );
  const elsewhere = later.find(
    (next) =>
      next.sentence === clause.sentence &&
      message.moments(next).some((moment) => moment.value.days && isRefused(next, moment)) &&
      !next.has(phrases("nothing|anything|restaurant|dinner|lunch")),
  );
  const notOn = elsewhere
    ? message.use(elsewhere).days
    : excepted.length > 0
      ? message.use(clause, excepted).days
      : undefined;
  // "We have Uffizi tickets, they are for Tuesday at 10".
  const own = mine.filter((moment) => !excepted.includes(moment));
  const said = !own.some(({ value }) => hasClock(value))
    ? later
        .slice(0, 1)
        .find(
          (next) =>
            next !== elsewhere &&
            next.wishes === 0 &&
            message.moments(next).some(({ value }) => own.length === 0 || (hasClock(value) && !value.days)) &&
            (next.has(
              phrases("it|it's|they|they're|that|which|tickets|ticket|slot|entry|booked|ideally|preferably|there"),
            ) ??
              (clause.end === thing.end &&
                clause.moments.length === 0 &&
                next.sentence === clause.sentence &&
                next.has(phrases("see|visit|do|go")) &&
                unread(next).length === 0)),
        )
    : undefined;
  const timing = message.use(said && own.length === 0 ? said : clause, [
    ...(said ? message.moments(said) : []),
    ...own,
  ]);
  // "We must be there by 8" is when it starts.
  if (said?.has(phrases("be there|get there|arrive")) && timing.until)
    Object.assign(timing, { at: timing.until, until: undefined });
  const twice =
    new Set(own.flatMap(({ value }) => value.part ?? [])).size > 1 && clause.has(phrases("again|both|also|and|then"));
  const listed =
    clause.lead && !timing.days
      ? clause
          .chain()
          .slice(1)
          .flatMap((lead) =>
            lead.moments.filter(
              ({ value, start }) =>
                value.days &&
                !isTripsOwn(value) &&
                scan.word(start) !== "the" &&
                message.things.some((other) => lead.holds(other) && other.start > start) &&
                !message.stops.some((stop) => lead.holds(stop)),
            ),
          )
      : [];
  const when = visitingHours(
    { ...timing, days: timing.days ?? message.peek(clause, listed).days },
    clause.has(phrases("early")) !== undefined,
  );
  const [forMeal] = clause.take(
    lexicon({ midday: "for lunch", evening: "for dinner", morning: "for breakfast" }),
    ({ start }) => start === thing.end,
  );
  if (!when.start) when.part ??= forMeal?.value;
  if (timing.allDay) when.minutes ??= WHOLE_DAY_MINUTES;
  // Of "a beach or a park every day" the first stands for both.
  if (when.daily && things.length > 1 && scan.before(thing.start, pattern`or [a|an]`)) return;
  if (when.daily && thing.sort === "kind" && message.earlier) {
    message.add(clause, { kind: "limit", min_stops: 1, of: thing.name }, thing);
    return;
  }
  if (when.daily && thing.sort === "kind") {
    const days = message.wishes.flatMap((wish) => (wish.kind === "trip" && wish.days) || [])[0] ?? USUAL_DAYS;
    for (let day = 1; day <= Math.min(days, MOST_REPEATS); day++)
      message.add(
        clause,
        { kind: "visit", what: { name: singular(thing) }, when: { ...when, daily: undefined, days: [day] } },
        thing,
      );
    return;
  }
  const [times] = clause.take(timesOver);
  const town = message.stops.find(({ start }) => start === thing.end + 1 && scan.word(thing.end) === "in");
  const kind = thing.sort === "kind";
  const name = singular(thing);
  const words = { start: clause.start, end: (elsewhere ?? said ?? clause).end };
  const notOnDates = datesNamed(message, notOn);
  const booked = isBooked(clause) || (said && isBooked(said)) || undefined;
  message.add(
    words,
    {
      kind: "visit",
      what: { name },
      when,
      booked: kind ? undefined : booked,
      not_on: notOnDates,
      city: town?.name,
      doubt: twice ? "It is planned once, at the first of the times named." : doubtOf(message, clause, thing, later),
    },
    thing,
  );
  if (notOn && !notOnDates) message.add(words, { kind: "skip", what: { name }, when: { days: notOn } }, thing);
  for (let again = 1; again < Math.min(times?.value ?? 1, 5); again++)
    message.add(clause, { kind: "visit", what: { name } }, thing);
}

const advising = pattern`(everyone|everybody|people|friends|they|guidebooks|blogs|who|${COMPANION}) [all|keeps|keep|always] (says|say|said|raves|rave|raved|swears|swear|recommends|recommend|recommended|tells|telling|told|insists|suggested)`;

/** "Friends raved about it, but horses make me sneeze": what others advise is not wanted once a "but" follows. */
function isOthersAdvice(clause: Clause, [next]: Clause[]): boolean {
  if (next?.joint !== "but" || !clause.has(advising) || isNegative(clause) || next.asks) return false;
  return (
    !next.has(
      phrases("i've read|i've heard|i hear|i read|not sure|wonder|wondering|when|which|how|day|book|tickets"),
    ) &&
    (isNegative(next) || !next.has(wanting))
  );
}

/** In "The Louvre, Orsay and Versailles don't interest us" the list's last clause speaks for all of it. */
function isRefusedWithList(message: Message, clause: Clause): boolean {
  const { scan } = message;
  const isBare = (each: Clause): boolean =>
    scan
      .words(each)
      .every(
        (word, at) =>
          /^(the|and|or|\W+)$/.test(word) ||
          message.things.some(({ start, end }) => each.start + at >= start && each.start + at < end),
      );
  if (clause.lead && !isBare(clause.chain().at(-1) ?? clause)) return false;
  const rest = message.clauses.filter(({ sentence, start }) => sentence === clause.sentence && start >= clause.start);
  const last = rest.find((each) => !isBare(each));
  const [first] = last && last !== clause ? message.things.filter((thing) => last.holds(thing)) : [];
  if (!last || !first || first.start > last.start + 1 || scan.after(last.start, phrases("no|not|skip|avoid")))
    return false;
  return (
    last.joint === "," &&
    rest.indexOf(last) + message.things.filter((thing) => last.holds(thing)).length > 2 &&
    (last.past || message.polarity(last, first) === "refused")
  );
}

/** What to see and do, and what to leave out. */
export function readVisits(message: Message, clause: Clause): void {
  const { scan } = message;
  const things = message.thingsIn(clause, ...TO_DO, ...(clause.past ? [] : (["restaurant"] as const)));
  const later = things.length > 0 ? afterthoughts(message, clause) : [];
  const dismissed = later.find(
    (next, at) =>
      dismisses(next) &&
      // "Chihuly yes, the Space Needle meh, skip it" is of the last alone.
      !(
        next.has(phrases("it|that one")) &&
        !next.has(phrases("been there")) &&
        message.things.some(({ start }) => start >= clause.end && start < next.start)
      ) &&
      (at === 0 || next.sentence === clause.sentence) &&
      (next.sentence === clause.sentence || next.end - next.start < 10) &&
      !next.has(phrases("hotel|flights|car|breakfast|dinner|lunch|rush|early|book")),
  );
  const again =
    later.find((next) => next.has(wantsAgain) && !next.has(refusesThat) && !next.has(phrases("no|not|don't|never"))) ??
    (clause.has(wantsAgain) && !isNegative(clause) && clause);
  const places = things.some(({ sort }) => PLACES.includes(sort));
  for (const thing of things) {
    if (
      clause.past &&
      ((!PLACES.includes(thing.sort) && thing.name !== "famous sights") ||
        (thing.sort === "name" && !hasLandmarkWord(scan, thing) && scan.word(thing.start - 1) !== "the"))
    )
      continue;
    // "We needn't go up the tower, just see it".
    const fromOutside = later[0]?.has(
      pattern`(just|only|happy to) (see it|see them|look|from outside|from the outside|walk past|walk by)`,
    );
    const refused = clause.past
      ? !again && !scan.before(thing.start, pattern`(except|but not|apart from|other than) [for] [the]`)
      : !fromOutside &&
        !(again && again !== clause && again.joint === "but") &&
        !(places && keepsApart(clause)) &&
        (Boolean(dismissed) ||
          isOthersAdvice(clause, later) ||
          isRefusedWithList(message, clause) ||
          (thing.sort === "kind" &&
            message.wishes.some((wish) => wish.kind === "skip" && wish.what.name === thing.name && !wish.when) &&
            !clause.has(wanting) &&
            !message.earlier) ||
          (/^(heights|underground places)$/.test(thing.name) &&
            !clause.inherits(wanting) &&
            !clause.inherits(liking) &&
            !clause.has(goingToSee)) ||
          (/ed out$/.test(scan.text(thing)) && !clause.has(phrases("getting|get|before"))) ||
          message.polarity(clause, thing) === "refused");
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
                !scan
                  .words({ start: Math.min(other.end, thing.end), end: Math.max(other.start, thing.start) })
                  .some((word) => word === "and" || word === "or"),
            ))
        : thing.sort === "experience" && /^(guided )?(day )?tours?$|^(exhibit|exhibition|hike)$/i.test(thing.name);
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
    if (/ed out$/.test(scan.text(thing)) && clause.has(phrases("getting|get|before"))) continue;
    for (const next of later)
      if (
        !refused &&
        next.has(phrases("don't drop it|don't skip it|don't miss it|don't move it|keep it|non negotiable"))
      )
        next.wishes++;
    const words = dismissed ? { start: clause.start, end: dismissed.end } : clause;
    const enjoyed =
      clause.inherits(liking) && !clause.inherits(wanting) && !scan.before(thing.start, phrases("a|an|one"));
    if (refused) addSkip(message, clause, thing, words);
    else if (thing.sort === "restaurant") continue;
    else if (thing.name === "famous sights") message.add(clause, { kind: "taste", lesser_known: false }, thing);
    else if (
      scan.after(thing.start, theme)?.end === thing.end &&
      message.stops.length > 0 &&
      clause.moments.length === 0 &&
      !scan.before(thing.start, phrases("a|an|one"))
    )
      message.add(clause, { kind: "taste", likes: [thing.name] }, thing);
    else if (thing.name === "outdoors") message.add(clause, { kind: "taste", likes: ["nature"] }, thing);
    else {
      const taste =
        thing.sort === "kind" || thing.sort === "experience"
          ? ((message.stops.length === 0 && !message.earlier ? scan.after(thing.start, pursuit)?.value : undefined) ??
            scan.all(interest, undefined, thing).at(-1)?.value)
          : undefined;
      const timed = Boolean(message.peek(clause).days ?? message.peek(clause).part ?? message.peek(clause).daily);
      const general =
        thing.sort === "kind" &&
        !timed &&
        (thing.plural
          ? enjoyed || !clause.inherits(goingToSee)
          : scan.after(thing.end, liking) !== undefined ||
            (!scan.before(thing.start, pattern`(a|an|the|one|some) …`) && !clause.inherits(wanting)));
      const asTaste = taste && (general || enjoyed || (message.stops.length === 0 && !message.earlier));
      if (asTaste || (taste && thing.plural && thing.sort === "kind"))
        message.add(clause, { kind: "taste", likes: likesOf(scan, thing, taste) }, thing);
      if (!asTaste || (!general && (message.stops.length > 0 || message.earlier)))
        addVisit(message, clause, thing, things, later);
    }
    thing.used = true;
    if (again && !refused) again.wishes++;
  }
}
