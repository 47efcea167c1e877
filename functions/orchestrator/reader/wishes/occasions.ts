import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { appointment, mealWord } from "../lexicon/occasions.ts";
import { NAME_JOINTS } from "../lexicon/ordinary-words.ts";
import { CHILD, COMPANION, COMPANIONS } from "../lexicon/people.ts";
import { experienceHead, experienceWord } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { PLACES, TO_DO } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import type { Timing } from "../when/resolve.ts";
import { isOtherSense, type Occasion, type Sort, titleAround, unnamedDuty } from "./duties.ts";
import { eventIn, feeds, fixtureIn, ticketHeld } from "./ticketed-events.ts";
import { freeTimeIn, restIn } from "./time-off.ts";

const people = `${COMPANION}|${COMPANIONS}|${CHILD}|family|relatives|parents|in laws|client|clients|team|boss|grandparents`;
export const LUNCH = { start: "12:30", end: "14:30" };
const KIN = "family|relatives|in laws|cousins|friends|grandparents|aunt|uncle|aunts|uncles|hosts";
export const company = either<unknown>(
  pattern`(at|to) (a|my|our) (friend's|sister's|brother's|cousin's|colleague's) (birthday|30th|40th|50th|60th|70th|80th)`,
  pattern`(at|to) (my|our|his|her) (brother's|sister's|aunt's|uncle's|cousin's|friend's|daughter's|son's|parents'|mother's) for (lunch|dinner|tea|supper)`,
  pattern`(family|friends) (time|day|gathering|visit|get together|do|function|barbecue|bbq)`,
  pattern`(reserved|kept|saved|set aside|is|are|goes) (for|to|with) [the|my|our|his|her] (${KIN})`,
  pattern`(${KIN}|sister|brother|mother|parents|son|daughter) [are|is] (expect|expects|expecting|hosting|having|have invited|has invited) (us|me)`,
  pattern`(we're|we are|i'm|i am) (with|expected at|due at|invited to) [my|our|the] (${KIN}|aunt's|uncle's|cousin's|sister's|brother's|friend's)`,
  pattern`(meet|meeting|seeing|see|visit|visiting|catch up with|catching up with|meet up with|meeting up with|spending … with) [my|our|a|an|some|his|her] [old|local|uni|school|college] (${people})`,
  pattern`(dinner|lunch|brunch|breakfast|drinks|coffee|day|afternoon|evening|morning) … (with|at) [my|our|a|an|some|the] [old|local] (${COMPANIONS}|friend|colleague|cousin|aunt|uncle|family|relatives|in laws|client|clients|team|boss|sister|brother|hers|his|theirs|friend's|sister's|aunt's|cousin's)`,
  pattern`(work|business|team|client|family|company|conference|rehearsal|wedding|welcome|gala) (dinner|lunch|breakfast|drinks|brunch)`,
);

const leftAlone = phrases(
  "on my own|on our own|by myself|plus one|days are mine|tagging along|tag along|to myself|are ours|amuse myself|entertain myself",
);
const takesAllDay = phrases(
  "wedding|conference|congress|convention|summit|seminar|symposium|trade show|trade fair|expo|training|work|working|office|offsite|meetings|classes|workshops|hackathon|conf|sessions|booth",
);
/** The "Versailles" of "at Porte de Versailles". */
export const isEndOfVenue = ({ scan, things }: Message, at: number): boolean =>
  NAME_JOINTS.has(scan.word(at - 1)) && things.some(({ end }) => end === at - 1);

/** "Sunday afternoon is reserved for lunch with relatives" is "lunch with relatives". */
function socialTitle({ scan }: Message, words: Span, meal: string | undefined): string {
  const whom = scan.has(phrases(`${KIN}|sister|brother|mother|parents|son|daughter`), words);
  const isWordy = scan.has(phrases("reserved|kept|saved|aside|is|are|goes|us|me|we're|i'm|am"), words);
  return whom && isWordy ? `${meal ?? "time"} with ${scan.text(whom).toLowerCase()}` : scan.text(words);
}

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
        !(scan.before(start, pattern`(on|off) [the]`) && (clause.has(appointment) ?? (timing.from && timing.until))) &&
        !isEndOfVenue(message, start),
    );
  const meal = clause.find(
    mealWord,
    ({ start }) =>
      !scan.before(start, phrases("before|after|includes|including")) &&
      !scan.after(start + 1, pattern`[is] (included|provided)`),
  )[0]?.value;
  const occasion: Occasion = { timing, timed, placed, sights, meal };

  // "My husband is in meetings, so I'm on my own" leaves the writer's days free.
  if (clause.who === "other" && clause.has(takesAllDay) && scan.has(leftAlone) && !clause.has(phrases("wedding"))) {
    scan.claim(clause);
    message.use(clause);
    clause.wishes++;
    return undefined;
  }
  const [social] = clause.find(company);
  if (social && placed) {
    const isAtHome = scan.has(phrases(KIN), social) !== undefined;
    if (isAtHome) scan.claim(social);
    const hours = meal === "dinner" ? { part: "evening" as const } : meal === "lunch" ? LUNCH : undefined;
    return {
      title: socialTitle(message, social, meal),
      // Nobody leaves their family's house to eat elsewhere.
      meal: meal !== undefined || isAtHome || undefined,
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
  const timeOff = restIn(message, clause, occasion) ?? freeTimeIn(message, clause, occasion);
  if (timeOff) return timeOff;
  // "He plays a tournament every day from 3 to 7" is nothing to go and see.
  const [fixed] =
    timing.from && timing.until
      ? sights.filter((thing) => thing.sort !== "sight" && scan.before(thing.end, appointment))
      : [];
  if (fixed) {
    for (const thing of sights) thing.used ||= thing === fixed || /^plays?$/.test(scan.word(thing.start));
    return { title: fixed.name, earliestHour: 7 };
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
      hours: office,
      earliestHour: clause.has(phrases("party|gala|reception")) ? 12 : 7,
    };
  }
  const fixture = fixtureIn(message, clause, occasion);
  if (fixture) return fixture;
  const [due] =
    timing.until || timing.at
      ? message
          .thingsIn(clause, ...PLACES)
          .filter(({ start }) => scan.before(start, pattern`(need|needs|have|has|must|got) [to] be (at|in) [the]`))
      : [];
  if (due) return { title: `Be at ${due.name}`, hours: { minutes: 60 }, by: true };
  const event = eventIn(message, clause, occasion);
  if (event) return event;
  const booking =
    message.thingsIn(clause, "restaurant").length > 0 ||
    (clause.has(either<unknown>(ticketHeld, phrases("places at|arranged"))) &&
      message.thingsIn(clause, "sight", "name").length > 0);
  return sights.length === 0 && !meal && !booking ? unnamedDuty(message, clause, timing) : undefined;
}
