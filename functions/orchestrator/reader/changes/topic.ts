import { type Clause, wanting } from "../clauses/clause.ts";
import { either, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { dayChange } from "./day-shape.ts";
import { daysOfWish, latestWishes } from "./planned.ts";
import { wet } from "./weather.ts";

export const ofTheWholeTrip = phrases(
  `every|each|all days|all the days|always|in general|generally|overall|whole trip|the trip|throughout|across the board|at all|other days|rest of the trip|from now on|
  dinners|lunches|mornings|evenings|afternoons|nights|days|a day|per day|separately|unrelated|by the way|btw|ps`,
);
const shapesDay = either<unknown>(
  dayChange,
  mealWord,
  phrases(
    `start|starting|begin|finish|end|done|back|home|out the door|leave the hotel|sleep|lie in|nothing|stops|things|sights|walking|restaurant|eat|indoors|indoor|inside|
    outdoors|outdoor|outside|free|blank|empty|clear|easy|slow|relaxed|gentle|light|chill|later|earlier|taxis|taxi|nap|wander|wing it|by ear`,
  ),
);
const hasRoom = either<unknown>(
  wet,
  phrases("empty|light|thin|sparse|free|room|space|gap|nothing|birthday|anniversary|quiet|sunny"),
);
const goesOn = phrases("still|even|again|now|bit more|little more|not enough|further");

/**
 * A follow-up names its day once: "Day 2 is a lot. Start later, and finish by 6." A clause about the shape of a day
 * takes that of the clause before, or of the one after if they share it, or else that of the change that it goes on with.
 */
export function carryDays(message: Message): void {
  const { present } = message;
  const names = (clause: Clause): boolean =>
    message.things.some((thing) => clause.holds(thing) && PLACES.includes(thing.sort));
  const ownDays = (clause: Clause): ReturnType<Message["peek"]>["days"] =>
    clause.moments.some(({ value }) => value.days) ? message.peek(clause).days : undefined;
  let topic: Clause | undefined;
  for (const [at, clause] of present.entries()) {
    // An item of a list stands alone.
    if (message.scan.word(clause.start - 1) === "⟩" && clause.joint === "") topic = undefined;
    if (clause.has(ofTheWholeTrip) && !ownDays(clause)) topic = undefined;
    // "Wednesday is a lot, given the outing the next day" is still about Wednesday.
    else if (topic && ownDays(clause) && clause.has(phrases("given|because|since|considering"))) continue;
    else if (ownDays(clause)) topic = clause.wishes > 0 ? undefined : clause;
    else if (!clause.moments.some(({ value }) => value.days ?? value.daily ?? value.anyDay)) {
      const things = message.thingsIn(clause);
      const wanted = things.every((thing) => thing.sort === "kind" || message.polarity(clause, thing) !== "refused");
      const isShape = !names(clause) && (clause.has(shapesDay) !== undefined || clause.moments.length > 0);
      const pointsBack = clause.has(phrases("then|there")) && clause.joint !== "then" && clause.has(wanting);
      const next = present[at + 1];
      const follows =
        topic &&
        (isShape || message.scan.word(clause.start) !== "also") &&
        clause.sentence - topic.sentence <= 2 &&
        (isShape
          ? !names(topic) || clause.moments.length > 0 || clause.joint === "so"
          : things.length > 0 && wanted && !names(topic) && (topic.has(hasRoom) ?? pointsBack));
      const shares =
        isShape &&
        next?.joint === "and" &&
        !names(next) &&
        !clause.has(mealWord) === !next.has(mealWord) &&
        next.has(shapesDay) &&
        next.moments.at(-1)?.end === next.end &&
        clause.end - clause.start <= 4;
      const before =
        isShape && clause.has(goesOn)
          ? latestWishes(message)
              .filter(({ kind }) => kind === "limit" || kind === "table")
              .flatMap((wish) => daysOfWish(message, wish))
          : [];
      const days =
        follows && topic
          ? ownDays(topic)
          : shares && next
            ? ownDays(next)
            : before.length > 0
              ? [...new Set(before)]
              : undefined;
      if (days) message.scope(clause, days);
    }
  }
}
