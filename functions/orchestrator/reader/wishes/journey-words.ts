import type { DayPart } from "../../../../shared/trip/when.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap, type Span } from "../grammar/scan.ts";
import { month, weekday } from "../lexicon/calendar.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { samePlace } from "../trip/kept-stays.ts";
import type { Moment } from "../when/moments.ts";
import { plainTime, settle } from "../when/times.ts";

export type Journey = WishOf<"journey">;
export type Mode = NonNullable<Journey["mode"]>;
/** `leave` may be from home or from the trip's city, and `report` is when to be at the terminal. */
export type Cue = "in" | "out" | "leave" | "report" | "both";

export const layover = phrases("layover|stopover|between flights");
export const comingOff = pattern`off (a|an|the|our|my) [overnight|long|night|long haul]`;
export const disembarking = pattern`(get|getting|come|coming|step|stepping) off (a|an|the|our|my) … (cruise|ship)`;
export const VEHICLE = "flight|flights|plane|train|eurostar|bus|coach|ferry|ship|cruise|boat";
/** "Land Friday, board Sunday", "in at 10 and home 6pm Sunday". */
const lastWord = either<unknown>(
  pattern`board [on] ${weekday}`,
  pattern`home ${plainTime} [on] ${weekday}`,
  pattern`home [on] ${weekday} [at] ${plainTime}`,
  pattern`home : from`,
  pattern`out [on] ${weekday} (lunchtime|afternoon|teatime)`,
);
export const boarding = phrases("board|boards|boarding|embark|embarking|embarkation");
/** These leave time or set out for the day, and end no trip. */
export const notLeaving = either<unknown>(
  pattern`leave (me|us|them|him|her|it|time|room|space|one|some)`,
  pattern`(please|you) leave`,
  pattern`head out (before|until|after|early|for)`,
  pattern`(mind|watch|remember|miss) the last train`,
  pattern`on (our|my|the) way home from`,
);
export const airportTaxi = pattern`airport (taxi|transfer|shuttle|pickup|car) [comes|is|collects us|picks us up]`;
export const cue = either<Cue>(
  (tokens, at) =>
    /^(and|[,.;])$/.test(tokens[at - 1]?.word ?? "") && lastWord(tokens, at).length > 0
      ? [{ value: "out", end: at + 1 }]
      : [],
  lexicon<Cue>({
    in: `coming down|coming up|coming over|land|lands|landing|landed|arrive|arrives|arriving|arrival|arr|get in|gets in|getting in|get into|gets into|getting into|touch down|touches down|
      get there|fly in|flying in|fly into|flying into|flight in|inbound|dock|docks|docked|docking|disembark|disembarking|come in|comes in|coming in|pull in|pulls in|in port|cruise ends|cruise finishes|reaches|airplane comes|plane comes|flight comes|eurostar in|train in at|train into|eurostar into|off the ferry|everybody's in by|everyone's in by|we're all in by|ship's in|ship is in|
      get off the ship|off the ship|reach|due in|due into|due at|get us in|get us into|get us to|get me into|gets us in|gets me in|gets us into|gets me into|gets us to|gets me to|gets to|puts us in|drops us|eta|wheels down|roll in|rolling in|should be there|we'll be there by|should get there|get to town|hit town|ashore|get off the eurostar|get off the bus|get off the ferry|get off the plane|get off the train|getting off the train|off the train|off the plane|off the boat|step off|in from|dropping the rental car|dropping the car|dropping off the car|won't get to the hotel|won't be at the hotel|won't get there|won't be there|won't be in town|won't reach`,
    out: `flight home|flight back|fly home|flying home|fly back|flying back|head home|heading home|go home|going home|drive home|driving home|return|returning|returns|home from|
      back from|back on it|back on the train|back on the bus|last train|we move on|i move on|moving on at|moving on on|we're off again|goes back|go back on|flies back|flies home|the one home|the one back|the return|way home|way back|journey home|back home|set off home|onward flight|next flight|connecting flight|connection|sail|sails|sailing from|embark|embarking|embarkation|we board|boards at|boarding`,
    leave: `leave|leaves|leaving|depart|departs|departing|departure|dep|fly out|flying out|flies out|take off|takes off|wheels up|head off|be on our way|be on my way|hit the road|on the road by|set off for|outbound|and out of|, out of|head out`,
    report: `need to reach|have to reach|must reach|due back on|back on by|back aboard|be aboard|aboard by|all aboard|back on board|back onboard|back on the ship|back on ship|back at the ship|back to the ship|on board by`,
    both: "flying in and out of|fly in and out of|flying into and out of|fly into and out of|arriving and leaving|arriving and departing|in and out of|into and out of|in/out of|to and from|both ways|round trip|there and back|return tickets",
  }),
  meaning(airportTaxi, () => "leave"),
  (tokens, at) =>
    pattern`(be|get|back|need to be) [back] (at|to) [the] (airport|station|pier|port|terminal|cruise terminal|cruise port|ship)`(
      tokens,
      at,
    ).map(({ end }) => ({ value: "report", end })),
);
export const modeWord = lexicon<Mode>({
  flight:
    "flight|flights|fly|flying|flies|plane|land|lands|landing|airport|layover|stopover|between flights|red eye|redeye|by air|touch down|airfare|airfares|plane tickets",
  train:
    "train|trains|rail|eurostar|ave between|the ave|shinkansen|bullet train|tgv|amtrak|frecciarossa|italo|railjet|station|interrail|sleeper",
  ship: "ship|ship's|cruise|ferry|ashore|dock|docks|docked|docking|pier|port|aboard|on board|onboard|sail|sails|embark|disembark|embarkation",
  car: "drive|driving|by car|own car|our car|road trip|roadtrip",
  bus: "coach|bus|flixbus|greyhound|megabus",
});
export const aboutTown =
  phrases(`get around|getting around|get about|getting about|around town|around the city|hop on|everywhere|public|metro|subway|tram|trams|
  taxi|taxis|walk|walking|local|day trip|loves|love|into trains|obsessed|ride|pass`);
export const travelsBy = either<unknown>(
  pattern`(by|via|take|taking|get|getting|catch|catching|on|use|using|prefer) [the|a] [high speed|overnight|night|fast|bullet] (train|trains|rail|eurostar|shinkansen|tgv|amtrak|car|coach|ferry|air|plane)`,
  phrases(
    "overnight bus|night bus|driving from|drive from|driving in|driving up|driving down|driving there|drive there|we're driving|we are driving|i'm driving|we'll drive|we'll be driving|own car|in between|between|coach from|bus from|train from|ferry from",
  ),
);
export const held = either<unknown>(
  pattern`(booked|sorted|paid|bought|covered|arranged|taken care of|purchased|prepaid|ticketed)`,
  pattern`(have|got|we've|i've) {already|our|my|the|own} (flights|plane tickets|train tickets)`,
  phrases("no flights needed|don't need flights|don't need a flight|no need for flights"),
);
export const notYet = phrases("haven't|not|yet to|nothing|need to|to be|isn't|aren't");
export const notAJourney = either<unknown>(
  mealWord,
  pattern`(leave|leaving|return|returning|arrive|back) [to|at|from] [the|our|my] (hotel|room|apartment|house|airbnb)`,
  notBefore(phrases("free"), phrases("from")),
  phrases("leave out|open|blank|clear|empty|alone|room for|time for|sunset|river cruise|dinner cruise"),
);

/** What a part of the day is taken to mean, with caution: late for arriving, and early for leaving. */
const HOURS: Record<DayPart, [arrives: string, departs: string]> = {
  first_thing: ["08:00", "08:00"],
  morning: ["10:00", "10:00"],
  midday: ["12:00", "12:00"],
  afternoon: ["15:00", "15:00"],
  sunset: ["19:00", "18:00"],
  evening: ["19:00", "19:00"],
  after_dark: ["21:30", "21:00"],
};
export const STATION =
  /\b(station|airport|gare|terminal|pier|hbf|centraal|centrale|termini|king.?s cross|pancras|euston|paddington)\b|bahnhof/i;

export function terminalIn(message: Message, clause: Clause, near: Span): string | undefined {
  const { scan } = message;
  const numbered = clause.has(pattern`pier ${count}`);
  const [named] = message
    .thingsIn(clause, "terminal", "name", "town", "sight")
    .filter(
      (thing) =>
        thing.sort === "terminal" ||
        STATION.test(scan.text(thing)) ||
        scan.after(thing.end, phrases("airport|station|cruise terminal")) ||
        ((thing.sort === "name" || thing.sort === "sight" || (thing.sort === "town" && !message.earlier)) &&
          (scan.before(thing.start, pattern`${cue} [at|in|from|of]`) ??
            scan.before(thing.start, phrases("fly from|flying from")))),
    )
    .toSorted((a, b) => gap(a, near) - gap(b, near));
  if (named) named.used = true;
  return numbered ? scan.text(numbered) : named && (named.sort === "terminal" ? named.name : scan.text(named));
}

const EUROSTAR = new Map([
  ["Paris", "Gare du Nord"],
  ["London", "St Pancras"],
]);

export function eurostarStation({ stops }: Message, clause: Clause): string | undefined {
  const [city, other] = new Set(stops.map(({ name }) => name));
  return city && !other && clause.has(phrases("eurostar")) ? EUROSTAR.get(city) : undefined;
}

const lateOrEarly = notBefore(lexicon({ late: "late", early: "early" }), month);

/** The hour of a journey's end, in figures or as a part of the day. */
export function hourOf(
  message: Message,
  clause: Clause,
  moments: Found<Moment>[],
  arrives: boolean,
  earliestLeaving = 6,
): string | undefined {
  const { at, from, until, part } = message.peek(clause, moments);
  const time = arrives ? (at ?? until ?? from) : (at ?? from ?? until);
  // Whoever goes home "at 6" does so in the evening, or would have said that it is early.
  const isEarly = part === "morning" || part === "first_thing" || clause.has(phrases("in the night"));
  const earliest = arrives || clause.has(phrases("early")) ? 6 : earliestLeaving;
  if (time) return settle(time, isEarly ? 0 : part ? 12 : earliest);
  const vague = message.scan.all(lateOrEarly, undefined, clause)[0]?.value;
  const meant =
    vague === "late" && (!part || part === "evening")
      ? "after_dark"
      : vague === "early" && (!part || part === "morning")
        ? "first_thing"
        : (part ?? (clause.has(pattern`last (train|eurostar|flight|bus)`) && "evening"));
  const hour = meant && HOURS[meant][arrives ? 0 : 1];
  if (hour)
    message.rest.notes.push(
      `No hour was given for ${arrives ? "arriving" : "leaving"}, so it was taken to be ${hour}.`,
    );
  return hour;
}

/** A journey from one of the trip's cities to the next. */
export function between(
  message: Message,
  clause: Clause,
  route: string[],
): Pick<Journey, "from_city" | "to_city"> | undefined {
  const { scan, stops } = message;
  const here = stops.filter((stop) => clause.holds(stop));
  const [first] = stops;
  const to = here.find(
    (stop) =>
      scan.before(stop.start, phrases("to|→|-|for")) &&
      (message.earlier ? stop.name !== route[0] : first && !samePlace(stop, first)),
  );
  const from = here.find((stop) => stop !== to && stop.start < (to?.start ?? 0));
  return route.length > 1 && to ? { from_city: from?.name, to_city: to.name } : undefined;
}
