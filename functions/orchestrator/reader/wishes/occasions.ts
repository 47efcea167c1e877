import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import { overlap } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { appointment, mealWord, resting } from "../lexicon/occasions.ts";
import { NAME_JOINTS } from "../lexicon/ordinary-words.ts";
import { CHILD, COMPANION, COMPANIONS } from "../lexicon/people.ts";
import { experienceHead, experienceWord } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { PLACES, TO_DO } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { type Timing, whenOf } from "../when/resolve.ts";
import { isOtherSense, type Sort, titleAround, unnamedDuty } from "./duties.ts";

export const leftEmpty = either<unknown>(
  pattern`(need|have|has|must|want|got) [to] be (free|clear)`,
  pattern`(keep|keeping|leave|leaving|block|block out|block off|hold|want|need|like|make|have) … … (free|open|blank|empty|clear|unplanned|unscheduled|off|to ourselves|to myself)`,
  pattern`(free|empty|unplanned|unscheduled|rest|pool|lazy|nothing|zero|down) (day|morning|afternoon|evening|night|time)`,
  pattern`(nothing|anything) (planned|scheduled|booked|on|at all|for|in|between|from)`,
  pattern`(should be|to be|must be|stays|stay|remain|remains) [completely|totally|left|kept] (free|open|clear|empty|unplanned)`,
  pattern`(no|don't) (plans|sightseeing|activities|plan|schedule|sights|touring)`,
  phrases(
    "write off|writeoff|just for travel|only for travel|travel day|is out|are out|is gone|is taken|is booked up|is blocked|at leisure|no agenda|unstructured|day off|afternoon off|morning off|evening off|night off|do nothing|doing nothing|plan nothing|block out|block off|by the pool|at the pool|for the pool|left free|kept free|set aside|off limits",
  ),
);
/** "If there is anything on" hopes for a performance, and keeps no time clear. */
const ifThereIs = pattern`(if|whether|provided|assuming) (there is|there's|they have|they've got)`;
/** "I'm only free in the evenings" says when to plan, not when to keep clear. */
export const atLiberty = pattern`(i'm|am|we're|are|be|only|get) [only|then|totally|completely] (free|available)`;
const people = `${COMPANION}|${COMPANIONS}|${CHILD}|family|relatives|parents|in laws|client|clients|team|boss|grandparents`;
const company = either<unknown>(
  pattern`(meet|meeting|seeing|see|visit|visiting|catch up with|catching up with|meet up with|meeting up with|spending … with) [my|our|a|an|some|his|her] [old|local|uni|school|college] (${people})`,
  pattern`(dinner|lunch|brunch|breakfast|drinks|coffee|day|afternoon|evening|morning) … (with|at) [my|our|a|an|some|the] [old|local] (${COMPANIONS}|friend|colleague|cousin|aunt|uncle|family|relatives|in laws|client|clients|team|boss|sister|brother|hers|his|theirs|friend's|sister's|aunt's|cousin's)`,
  pattern`(work|business|team|client|family|company|conference|rehearsal|wedding|welcome|gala) (dinner|lunch|breakfast|drinks|brunch)`,
);
export const ticketHeld =
  phrases(`tickets|ticket|booked|reserved|reservation|booking|slot|seats|prebooked|pre booked|bought|signed up|timed entry|
  entry time|confirmed|we have a|i have a|we've got a|i've got a`);
const notHeld = phrases(
  "haven't|not|no|don't|need|needs|yet|should|how|where|want|like|hope|hoping|try|trying|if|get us",
);
export const isBooked = (clause: Clause): boolean =>
  clause.chain().some((each) => each.has(ticketHeld) && !each.has(notHeld));

const takesAllDay = phrases(
  "wedding|conference|congress|convention|summit|seminar|symposium|trade show|trade fair|expo|training|work|working|office|offsite|meetings|classes|workshops|hackathon|conf|sessions|booth",
);
const feeds = phrases(
  "wedding|functions|festivities|sangeet|reception|gala|cooking|cookery|food tour|banquet|making|brunch|luau",
);
const worship = lexicon({
  prayers: "friday prayers|friday prayer|jumuah|jummah",
  mass: "mass|church service",
  papal: "papal mass|easter mass|mass at st peter's",
});
const WORSHIP = {
  prayers: { start: "12:30", end: "14:15" },
  mass: { start: "10:00", end: "11:30" },
  papal: { start: "08:00", end: "12:45" },
  none: undefined,
};
const versus = phrases("v|vs|versus");
const SPORT = /\b(game|match|tournament)\b/i;
/** Whenever lunch ends. */
const AFTER_LUNCH = { part: "afternoon", minutes: 90 } as const;
/** A nap with no hour. */
const SIESTA = { start: "13:30", end: "15:30" };

/** The "Versailles" of "at Porte de Versailles". */
export const isEndOfVenue = ({ scan, things }: Message, at: number): boolean =>
  NAME_JOINTS.has(scan.word(at - 1)) && things.some(({ end }) => end === at - 1);

export function sortOf(message: Message, clause: Clause, timing: Timing): Sort | undefined {
  const { scan } = message;
  const timed = hasClock(timing);
  const placed =
    timed ||
    clause.has(phrases("rest day|free day|day off|down day|pool day")) !== undefined ||
    Boolean(timing.days ?? timing.part ?? timing.daily ?? timing.anyDay);
  const sights = message
    .thingsIn(clause, ...TO_DO, "restaurant")
    .filter(
      ({ start }) =>
        !scan.before(start, pattern`(at|in|near|by) [the|a]`) &&
        !(scan.before(start, phrases("on the")) && clause.has(appointment)) &&
        !isEndOfVenue(message, start),
    );
  const meal = clause.find(
    mealWord,
    ({ start }) =>
      !scan.before(start, phrases("before|after|includes|including")) &&
      !scan.after(start + 1, pattern`[is] (included|provided)`),
  )[0]?.value;

  const [social] = clause.find(company);
  if (social && placed) {
    const hours =
      meal === "dinner"
        ? { part: "evening" as const }
        : meal === "lunch"
          ? { start: "12:30", end: "14:30" }
          : undefined;
    return {
      title: scan.text(social),
      meal: meal !== undefined || undefined,
      hours,
      earliestHour: meal === "dinner" ? 13 : 9,
    };
  }
  // A meal that has its own day and hours has been arranged by others: "investor lunch on Wednesday 12-2:30".
  const [arranged] =
    meal && timing.days && timing.from && timing.until && !message.earlier ? clause.find(mealWord) : [];
  if (
    arranged &&
    sights.length === 0 &&
    !clause.has(phrases("between|around|ideally|like|prefer")) &&
    message.thingsIn(clause).length === 0
  )
    return {
      title: scan.text(titleAround(message, clause, arranged)),
      meal: true,
      earliestHour: meal === "dinner" ? 13 : 7,
    };
  const [rest] = clause.find(
    resting,
    (found) =>
      !isRefused(clause, found) &&
      !scan.after(found.end, phrases("of|is|stop|stops|day")) &&
      !scan.before(found.start, phrases("the|city|spring|short|night|day|weekend|winter|summer|school|lunch|term")),
  );
  const hotelOnly = rest && /^(hotel|room|apartment|flat|down|asleep|sleeps)$/.test(scan.word(rest.end - 1));
  const midday =
    (timing.from && timing.until) ||
    timing.part === "afternoon" ||
    timing.part === "midday" ||
    timing.minutes ||
    (timing.at && /^1[1-5]/.test(whenOf(timing, 9).start ?? "") && !clause.has(phrases("hotel")));
  if (
    rest &&
    !meal &&
    (timed || sights.length === 0 || scan.word(rest.start) !== "recover") &&
    (hotelOnly
      ? midday
      : placed ||
        timing.minutes ||
        /^(nap|siesta)/.test(scan.word(rest.start)) ||
        /^(afternoon|midday)$/.test(scan.word(rest.start - 1)))
  ) {
    scan.claim(rest);
    for (const thing of message.thingsIn(clause, "kind")) thing.used ||= thing.name === "indoors";
    return {
      title: /^(nap|goes|go|down|sleeps|asleep|snooze)/.test(scan.word(rest.start))
        ? "nap"
        : scan.word(rest.start) === "siesta"
          ? "siesta"
          : "rest",
      nature: "rest",
      hours: clause.has(phrases("after lunch")) ? AFTER_LUNCH : SIESTA,
      earliestHour: 9,
    };
  }
  const empty =
    scan.all(leftEmpty, ({ start }) => !scan.before(start, ifThereIs), clause)[0] ??
    (clause.has(phrases("free|open|blank")) && !clause.has(phrases("is|are|i'm|we're")) && clause.end - clause.start < 7
      ? clause
      : undefined);
  const limitsHours =
    ((timing.until && !timing.from) || (timing.from && !timing.until)) &&
    !(
      timing.days &&
      clause.has(pattern`(keep|leave|block|need to be|have to be|must be) … … (free|clear|open|blank|empty)`)
    );
  if (
    empty &&
    placed &&
    !limitsHours &&
    !message.stops.some((stop) => clause.holds(stop) && scan.before(stop.start, phrases("free day in"))) &&
    sights.every(({ start }) => scan.before(start, pattern`for (a|an|my|our)`)) &&
    (!clause.has(atLiberty) || clause.has(phrases("to be free|must be free"))) &&
    !clause.has(phrases("only|gluten|dairy|nut|step|much|too much|a lot|big|major|heavy|strenuous|ambitious"))
  ) {
    const purpose = clause.has(
      pattern`(for|to|by|at) [the|some|go] (shopping|shop|pool|beach|wander|wandering|relax|relaxing|packing|laundry|exploring|spa)`,
    );
    if (purpose) scan.claim(purpose);
    const [event] = sights;
    if (event) {
      event.used = true;
      return { title: event.name };
    }
    // "Keep Tuesday morning clear, I have an interview".
    for (const other of message.present.filter((each) => each.sentence === clause.sentence && each !== clause)) {
      const [reason] = other.find(appointment, (found) => !isOtherSense(other, found));
      if (!reason || other.moments.some(({ value }) => hasClock(value) || value.days || value.part)) continue;
      const words = titleAround(message, other, reason);
      scan.claim(words);
      message.use(other);
      other.wishes++;
      return { title: scan.text(words) };
    }
    return {
      title:
        purpose && /ing$|pool|beach|spa/.test(scan.word(purpose.end - 1)) ? scan.word(purpose.end - 1) : "free time",
      nature: "free",
    };
  }
  const [duty] = clause.find(appointment, (found) => !isRefused(clause, found) && !isOtherSense(clause, found));
  // "Back by 4 to get ready for the wedding" ends the day.
  if (timing.until && !timing.from && !timing.at && clause.has(phrases("back|done|finished|home"))) return undefined;
  // A lesson or a show with its own hours is theirs, whichever school or stage the data knows.
  const [lesson] = message
    .thingsIn(clause, "sight")
    .filter(
      ({ start, end }) =>
        scan.before(end, experienceHead) ?? (scan.after(start, experienceWord)?.end === end || undefined),
    );
  if (lesson && timing.from && timing.until) {
    lesson.used = true;
    return {
      title: scan.text(lesson),
      meal: clause.has(feeds) ? true : undefined,
      earliestHour: clause.has(phrases("show|concert|night")) ? 12 : 7,
    };
  }
  const [course] = sights.filter(({ sort }) => sort === "experience");
  if (
    course &&
    placed &&
    !timed &&
    (timing.allDay || clause.has(phrases("presenting|teaching|attending|speaking|giving|running|leading")))
  ) {
    course.used = true;
    return { title: course.name };
  }
  // "Nothing before 2, I have an appointment" has said its hours already.
  const { previous } = clause;
  if (
    duty &&
    clause.moments.length === 0 &&
    previous?.sentence === clause.sentence &&
    previous.has(phrases("nothing|free|back|done|finished")) &&
    previous.moments.some(({ value }) => hasClock(value))
  ) {
    scan.claim(clause);
    return undefined;
  }
  if (duty && placed && sights.every(({ sort, end }) => sort === "name" || end === duty.start)) {
    const words = titleAround(message, clause, {
      ...duty,
      start: sights.find(({ end }) => end === duty.start)?.start ?? duty.start,
    });
    for (const thing of sights) thing.used = true;
    for (const kind of message.thingsIn(clause, "kind")) kind.used = true;
    scan.claim(words);
    const office =
      clause.has(takesAllDay) && !clause.has(phrases("wedding")) ? { start: "09:00", end: "17:00" } : undefined;
    return {
      title: scan.foreign ? scan.words(words).join(" ") : scan.text(words),
      meal: clause.has(feeds) || meal ? true : undefined,
      hours: office ?? (timing.part ? undefined : WORSHIP[clause.has(worship)?.value ?? "none"]),
      earliestHour: clause.has(phrases("party|gala|reception")) ? 12 : 7,
    };
  }
  const [tie] = scan.all(
    versus,
    ({ start, end }) => isCapitalised(scan.tokens[start - 1]) && isCapitalised(scan.tokens[end]),
    clause,
  );
  if (tie && (timing.at ?? timing.days)) {
    const teams = { start: tie.start - 1, end: tie.end + 1 };
    for (const team of message.things.filter((thing) => overlap(thing, teams))) team.used = true;
    return { title: `${scan.text(teams)} match`, earliestHour: 11, hours: { part: "afternoon" } };
  }
  const [fixture] = timing.at
    ? clause.find(
        phrases("match|game|concert|gig|show|performance|kick off|kickoff"),
        ({ start }) => !scan.before(start, phrases("before the|after the")),
      )
    : [];
  if (fixture) {
    const [team] = sights.filter(({ end }) => end === fixture.start);
    if (team) team.used = true;
    return { title: scan.text({ start: team?.start ?? fixture.start, end: fixture.end }), earliestHour: 11 };
  }
  const [due] =
    timing.until || timing.at
      ? message
          .thingsIn(clause, ...PLACES)
          .filter(({ start }) => scan.before(start, pattern`(need|needs|have|has|must|got) [to] be (at|in) [the]`))
      : [];
  if (due) return { title: `Be at ${due.name}`, hours: { minutes: 60 }, by: true };
  // A ticket to something that the city's data lacks still holds its time: "Wicked tickets Saturday at 2pm".
  const events = message
    .thingsIn(clause, "experience", "name", "town")
    .filter(
      ({ sort, start }) => sort !== "town" || scan.before(start, phrases("tickets for|seats for|seeing|have|got")),
    );
  const [event] = events;
  const isEvent =
    events.some(({ sort }) => sort === "experience") ||
    clause.has(phrases("tickets|seats|see|seeing|watch|watching|we have|i have|we've got|i've got|matinee|curtain"));
  const sightseeing =
    message.thingsIn(clause, "sight").some(({ start }) => !scan.before(start, pattern`(at|in|on) [the]`)) ||
    (event?.sort === "name" && /museum|gallery|tower|palace|castle|house/i.test(event.name));
  if (
    event &&
    isEvent &&
    !sightseeing &&
    !meal &&
    (timing.at ?? (timing.from && timing.until) ?? (isBooked(clause) && timing.days && timing.part)) &&
    message.polarity(clause, event) !== "refused"
  ) {
    const titled = events.filter(({ start }) => start === event.start || !scan.before(start, pattern`(at|in) [the]`));
    for (const each of titled) each.used = true;
    const title = titled.map(({ name }) => name).join(" ");
    return {
      title,
      meal: clause.has(feeds) ? true : undefined,
      earliestHour: SPORT.test(title) || !/class|tour|lesson|workshop|school|course/i.test(title) ? 11 : 8,
    };
  }
  const booking =
    message.thingsIn(clause, "restaurant").length > 0 ||
    (clause.has(either<unknown>(ticketHeld, phrases("places at|arranged"))) &&
      message.thingsIn(clause, "sight", "name").length > 0);
  return sights.length === 0 && !meal && !booking ? unnamedDuty(message, clause, timing) : undefined;
}
