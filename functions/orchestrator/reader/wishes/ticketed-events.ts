import type { Clause } from "../clauses/clause.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import { overlap } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import type { Message } from "../message.ts";
import type { Occasion, Sort } from "./duties.ts";

export const ticketHeld =
  phrases(`tickets|ticket|booked|reserved|reservation|booking|slot|seats|prebooked|pre booked|bought|signed up|timed entry|
  entry time|confirmed|we have a|i have a|we've got a|i've got a`);
const notHeld = phrases(
  "haven't|not|no|don't|need|needs|yet|should|how|where|want|like|hope|hoping|try|trying|if|get us|in case",
);
export const isBooked = (clause: Clause): boolean =>
  clause
    .chain()
    .some(
      (each) =>
        each.has(ticketHeld) &&
        !each.has(notHeld) &&
        !each.has(phrases("with seats|reserved for relatives|reserved for family")),
    );
export const feeds = phrases(
  "wedding|functions|festivities|sangeet|reception|gala|cooking|cookery|food tour|banquet|making|brunch|luau",
);
const versus = phrases("v|vs|versus");
const SPORT = /\b(game|match|tournament)\b/i;

/** A match or a show with its own hour or day. */
export function fixtureIn(message: Message, clause: Clause, { timing, sights }: Occasion): Sort | undefined {
  const { scan } = message;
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
  // "We're seeing Coldplay at Wembley on Thursday night".
  const [act] = message
    .thingsIn(clause, "name")
    .filter(
      ({ start, end }) =>
        scan.before(start, phrases("seeing|watching|tickets for|tickets to|to see")) && scan.word(end) === "at",
    );
  if (act && timing.days && (timing.at ?? timing.part === "evening")) {
    act.used = true;
    return { title: act.name, earliestHour: 11 };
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
  return undefined;
}

/** A ticket to something that the city's data lacks still holds its time: "Wicked tickets Saturday at 2pm". */
export function eventIn(message: Message, clause: Clause, { timing, meal }: Occasion): Sort | undefined {
  const { scan } = message;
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
  return undefined;
}
