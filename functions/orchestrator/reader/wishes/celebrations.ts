import { weekdayOf } from "../../../../shared/trip/clock.ts";
import type { DayRef } from "../../../../shared/trip/when.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, notBefore, pattern, phrases } from "../grammar/rules.ts";
import { overlap } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { isTripsOwn } from "../when/moments.ts";
import { merged, whenOf } from "../when/resolve.ts";
import { datesOfTrip } from "./limits.ts";

// "I propose to visit Paris" is no offer of marriage.
const proposing = notBefore(
  phrases(
    "to propose|i'm proposing|i am proposing|be proposing|proposing|the proposal|proposal trip|marriage proposal|my proposal|pop the question|popping the question|ask her to marry|ask him to marry|will propose|i'll propose",
  ),
  phrases("a|an|that|the following|to visit|to spend|to stay|to travel|to go|to see|meeting|deadline|some"),
);
const valentines = phrases("valentine's|valentine");
const occasion = either<unknown>(
  proposing,
  valentines,
  phrases(
    "we're getting married|golden wedding|silver wedding|ruby wedding|diamond wedding|anniversary|birthday|the big day|the day itself|the actual day",
  ),
  pattern`(turn|turns|turning) ${count}`,
  pattern`(my|her|his|wife's|husband's|mum's|mom's|dad's|partner's|sister's) (18th|21st|30th|40th|50th|60th|65th|70th|75th|80th|90th) (on|is|falls)`,
);
const OLD_ENOUGH_TO_DINE = 13;

function dayOf(message: Message, clause: Clause): DayRef | undefined {
  const { start, end } = message.calendar;
  const feast = `${start?.slice(0, 4)}-02-14`;
  if (clause.has(valentines)) return start && end && start <= feast && feast <= end ? feast : undefined;
  const word = clause.has(occasion);
  const dusk =
    clause.has(proposing) &&
    message.present.find(({ moments }) => moments.some(({ value }) => value.part === "sunset"));
  const evening =
    dusk && !clause.moments.some(({ value }) => value.days)
      ? dusk.moments.flatMap((moment) => message.timing(moment).days ?? [])
      : [];
  if (evening.length === 1) return evening[0];
  const named = clause.moments.filter(
    (moment) =>
      word &&
      moment.value.days?.length === 1 &&
      !isTripsOwn(moment.value) &&
      (message.scan.before(moment.start + 1, pattern`(on|is|is on|falls on|being) …`) ??
        message.scan.after(moment.end, phrases("is"))) &&
      !message.scan.before(moment.start, phrases("from|starting|arrive|arriving|leave|leaving|to|until")),
  );
  return named.flatMap((moment) => message.timing(moment).days ?? [])[0];
}

/** The word is no taste, though a guide has it as a theme. */
export function claimProposal({ scan, things }: Message, clause: Clause): void {
  for (const found of scan.all(proposing, undefined, clause)) {
    scan.claim(found);
    for (const thing of things) thing.used ||= overlap(thing, found);
  }
}

const setting = phrases("somewhere|a quiet|spot|viewpoint|do it|the question|the moment|i'm thinking|place");

/** What is said of the spot, "somewhere quiet with a view", is the proposal's, and a place that is named for it is where. */
function holdProposal(message: Message, clause: Clause, days: DayRef[]): void {
  const about = message.present.filter(
    (each) =>
      each === clause ||
      (Math.abs(each.sentence - clause.sentence) <= 2 &&
        (each.has(setting) ?? each.moments.some(({ value }) => value.part === "sunset"))),
  );
  const visits = about.flatMap((each) => message.wishesOf(each)).filter((wish) => wish.kind === "visit");
  const isNamed = ({ what }: WishOf<"visit">): boolean => /^\p{Lu}/u.test(what.name);
  const spot = visits.find(
    (wish) =>
      isNamed(wish) &&
      about.some(
        (each) =>
          each.has(pattern`(propose|proposing|do it|question|proposal|marry me) … (at|on|in|by)`) &&
          message.wishesOf(each).includes(wish),
      ),
  );
  const vague = visits.filter(({ what }) => /^(sunset|views?|viewpoints?|parks?|gardens?|quiet.*)$/.test(what.name));
  const { start, part } = whenOf(merged(clause.moments.map((moment) => message.timing(moment))), 9);
  message.retract((wish) => wish === spot || vague.some((each) => each === wish));
  const hours =
    start && !clause.has(phrases("dinner|arrive|land"))
      ? { start }
      : { part: part && part !== "evening" ? part : ("sunset" as const) };
  message.add(clause, {
    kind: "commitment",
    title: "the proposal",
    what: spot?.what,
    when: { days, ...hours, minutes: 60 },
  });
  for (const each of about.filter((other) => other.wishes === 0 || other.has(setting))) {
    if (message.thingsIn(each, ...PLACES).length > 0) continue;
    message.use(each);
    message.scan.claim(each);
    each.wishes++;
  }
}

/** The day that they name for it near by, or else the first whole one, which leaves the rest to celebrate in. */
function dayOfProposal(message: Message, clause: Clause): DayRef | undefined {
  const named = message.present
    .filter((each) => Math.abs(each.sentence - clause.sentence) <= 2 && (each.has(setting) ?? each.has(proposing)))
    .flatMap(({ moments }) => moments.filter(({ value }) => value.days?.length === 1 && !isTripsOwn(value)))
    .filter(
      ({ start }) =>
        !message.scan.before(start + 1, pattern`(arrive|arriving|leave|leaving|from|to|until|land) [on] …`),
    );
  const dates = datesOfTrip(message);
  return (
    named.flatMap((moment) => message.timing(moment).days ?? [])[0] ?? (dates.length > 1 ? dates[1] : (dates[0] ?? 2))
  );
}

/** The day of an anniversary, a birthday or a proposal gets the trip's fine dinner, and a proposal a sunset too. */
export function readCelebration(message: Message): void {
  const [found] = message.present.flatMap((clause) => {
    const day =
      clause.has(occasion) && (dayOf(message, clause) ?? (clause.has(proposing) && dayOfProposal(message, clause)));
    return day ? [{ clause, days: [day] }] : [];
  });
  if (!found) return;
  const { clause, days } = found;
  const { wishes } = message;
  const isHeld = message.wishesOf(clause).some(({ kind }) => kind === "commitment");
  const tables = wishes
    .filter((wish) => wish.kind === "table")
    .filter(({ level, what }) => level === "special" || what);
  const [dinner] = tables.filter(({ when, what }) => !when?.days && !when?.daily && !what);
  const hasSmallChildren = wishes.some(
    (wish) => wish.kind === "trip" && wish.children && (wish.ages ?? [0]).some((age) => age < OLD_ENOUGH_TO_DINE),
  );
  const isThrifty = wishes.some((wish) => wish.kind === "money" && (wish.amount || wish.level === "budget"));
  message.use(clause);
  if (dinner) {
    dinner.when = { ...dinner.when, days };
    clause.wishes++;
  } else if (tables.length === 0 && !isHeld && !hasSmallChildren && (!isThrifty || clause.has(proposing)))
    message.add(clause, { kind: "table", meal: "dinner", level: "special", when: { days } });
  if (clause.has(proposing) && !isHeld) holdProposal(message, clause, days);
}

/** A graduation ends in a dinner, and a round that is booked is the golf that they came for. */
export function followOccasions(message: Message): void {
  const { wishes } = message;
  const held = wishes.filter((wish) => wish.kind === "commitment");
  if (held.some(({ title }) => title === "golf"))
    message.retract((wish) => wish.kind === "visit" && /^golf/i.test(wish.what.name) && !wish.when);
  // A reception is the rest of its wedding.
  const wedding = held.find(({ title, when }) => /wedding$/i.test(title) && when.start && !when.end);
  const reception = held.find(
    ({ title, when }) => /reception$/i.test(title) && `${when.days}` === `${wedding?.when.days}`,
  );
  if (wedding && reception) message.fold(reception, wedding);
  const clause = message.firstWith(phrases("graduation|graduates|convocation|commencement"));
  const days = held.find(({ title }) => /graduat|convocation|commencement|ceremony/i.test(title))?.when.days;
  if (!clause || days?.length !== 1) return;
  const special = wishes.filter((wish) => wish.kind === "table").find(({ level }) => level === "special");
  if (special) special.when = { days, ...special.when };
  else if (!wishes.some(({ kind }) => kind === "money" || kind === "table"))
    message.add(clause, { kind: "table", meal: "dinner", level: "special", when: { days } });
}

const party = pattern`(hen|stag|bachelorette|bachelor|bucks|hens) (do|party|weekend|night|trip|in|for)`;

/** A hen or stag party has one night that runs late, unless they do not drink or have said how their nights go. */
export function readHenOrStag(message: Message): void {
  const { scan, wishes } = message;
  const [found] = scan.all(party, (each) => {
    const clause = message.clauseAt(each.start);
    return clause !== undefined && !clause.past && !isNegative(clause) && !clause.has(phrases("avoid|avoiding"));
  });
  const isSettled = wishes.some(
    (wish) =>
      (wish.kind === "limit" && wish.end) ||
      ((wish.kind === "visit" || wish.kind === "skip") && /club|alcohol/.test(wish.what.name)),
  );
  if (!found || isSettled || scan.has(phrases("doesn't drink|don't drink|sober|no alcohol|low key|nothing wild")))
    return;
  const night = wishes
    .filter((wish) => wish.kind === "visit")
    .find(
      ({ what, when }) =>
        /night ?(life|out)/.test(what.name) || (when?.part === "evening" && /big|huge|massive/.test(what.name)),
    );
  const saturday = datesOfTrip(message)
    .slice(0, -1)
    .filter((date) => weekdayOf(date) === "saturday")
    .slice(0, 1);
  const days = night?.when?.days ?? (saturday.length > 0 ? saturday : undefined);
  message.add(found, { kind: "visit", what: { name: "club" }, when: { days } });
}
