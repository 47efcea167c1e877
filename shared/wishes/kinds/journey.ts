import * as z from "zod";
import { minutesOf } from "../../trip/clock.ts";
import { JOURNEY_MODES, type JourneyMode, WEEKDAYS } from "../../trip/vocabulary.ts";
import { ClockTime, DayRef, dayInWords } from "../../trip/when.ts";
import { namesAgree } from "../in-plan.ts";
import { type Kind, type Listed, phrases, setFields, type View } from "../kind.ts";
import { Common, Name, What } from "../parts.ts";
import type { JourneyTerms, Terms } from "../terms.ts";

export const JourneyWish = Common.extend({
  kind: z.literal("journey"),
  leg: z
    .enum(["in", "out", "both", "between"])
    .describe("`both` is there and back; `between` with no cities is every journey between them"),
  mode: z.enum(JOURNEY_MODES).optional(),
  terminal: What.optional().describe("The airport, station or pier at the trip's end of it; for `between`, its start"),
  end_terminal: What.optional().describe("Where a journey between cities ends"),
  from_city: Name.optional(),
  to_city: Name.optional(),
  day: DayRef.optional(),
  departs: ClockTime.optional(),
  arrives: ClockTime.optional(),
  arrival_day: z.iso.date().optional().describe("Of a booking that is not yet fitted to the trip"),
  minutes: z.int().positive().max(4320).optional().describe("How long it takes"),
  service: Name.optional().describe("'UA 110'"),
  booked: z.boolean().optional().describe("The tickets are held, so they cost nothing"),
}).describe("Getting there, away, or from city to city. A layover or a day in port is one `in` and one `out`");
export type JourneyWish = z.infer<typeof JourneyWish>;

const BY: Record<JourneyMode, string> = {
  flight: "by air",
  train: "by train",
  ship: "by ship",
  car: "by car",
  bus: "by bus",
};
const MODE_AT = { airport: "flight", station: "train", port: "ship" } as const;

/** Which of the trip's journeys it means: 0 is the way there, and the last the way home. */
function journeysMeant({ leg, from_city, to_city }: JourneyWish, { ground: { stays }, journeys }: Terms): number[] {
  const home = journeys.length - 1;
  if (leg !== "between") return { in: [0], out: [home], both: [0, home] }[leg];
  const is = (name: string | undefined, stay: number): boolean => {
    const { city, open } = stays[stay] ?? {};
    return !name || [open ?? city?.name ?? "", ...(city?.aliases ?? [])].some((known) => namesAgree(known, name));
  };
  return [...stays.keys()].filter((stay) => stay > 0 && is(from_city, stay - 1) && is(to_city, stay));
}

function terminalOf(what: What | undefined, wish: Listed<JourneyWish>, terms: Terms): JourneyTerms["terminal"] {
  if (!what) return undefined;
  const { terminal } = terms.lookup.meaning(what);
  if (!terminal && !what.location)
    terms.caveat(wish, `${what.name} is not in the data, so the way there is timed as to the city's main terminal.`);
  return terminal ?? what;
}

function lowerOne(wish: Listed<JourneyWish>, index: number, terms: Terms): void {
  const [isIn, isOut] = [index === 0, index === terms.journeys.length - 1];
  const days = wish.day === undefined || wish.leg === "both" ? [] : terms.daysOf(wish, { days: [wish.day] });
  const terminal = terminalOf(wish.terminal, wish, terms);
  const minutes = (time: string | undefined): number | undefined => (time ? minutesOf(time) : undefined);
  const stated: Partial<JourneyTerms> = {
    mode: wish.mode ?? (terminal && "kind" in terminal ? MODE_AT[terminal.kind] : undefined),
    terminal,
    endTerminal: terminalOf(wish.end_terminal, wish, terms),
    date: (isOut ? days.at(-1) : days[0])?.date,
    departs: isIn ? undefined : minutes(wish.departs),
    arrives: isOut ? undefined : minutes(wish.arrives),
    minutes: wish.minutes,
    service: wish.service,
    booked: wish.booked,
  };
  const journey = terms.journeys[index] as JourneyTerms;
  if (stated.mode && journey.mode && stated.mode !== journey.mode) journey.terminal = journey.endTerminal = undefined;
  Object.assign(journey, Object.fromEntries(Object.entries(stated).filter(([, value]) => value !== undefined)));
  journey.wishes.push(wish.id);
}

export const journey: Kind<JourneyWish> = {
  words({ leg, mode, terminal, from_city, to_city, day, departs, arrives, booked, service }): string {
    const way = { in: "arrive", out: "leave", both: "there and back", between: "travel" }[leg];
    const route = [way, mode && BY[mode], from_city && `from ${from_city}`, to_city && `to ${to_city}`];
    return phrases(
      [...route, leg === "between" && !from_city && !to_city && "between the cities"].filter(Boolean).join(" "),
      service,
      terminal?.name,
      day !== undefined && `on ${dayInWords(day)}`,
      departs && `departing at ${departs}`,
      arrives && `arriving at ${arrives}`,
      booked && "booked",
    );
  },

  view({ leg, mode, booked, day, arrives, departs, from_city }): View {
    const [isIn, isOut] = [leg === "in" || leg === "both", leg === "out" || leg === "both"];
    const date = typeof day === "string" && /^\d/.test(day) ? day : undefined;
    return {
      flights_booked: booked && leg !== "between" && (mode ?? "flight") === "flight" ? true : undefined,
      origin: isIn ? from_city : undefined,
      arrival_time: isIn ? arrives : undefined,
      departure_time: isOut ? departs : undefined,
      start_date: isIn ? date : undefined,
      end_date: leg === "out" ? date : undefined,
      end_weekday: leg === "out" ? WEEKDAYS.find((weekday) => weekday === day) : undefined,
    };
  },

  names: ({ terminal, end_terminal }) => [terminal, end_terminal],

  claims: (wish) =>
    (wish.leg === "both"
      ? ["in", "out"]
      : [wish.leg === "between" ? `${wish.from_city} ${wish.to_city}` : wish.leg]
    ).flatMap((leg) =>
      setFields(wish, ["mode", "terminal", "day", "departs", "arrives"]).map(
        (field) => `${leg} ${field === "terminal" ? "mode" : field}`,
      ),
    ),

  lower(wish, terms): void {
    const meant = journeysMeant(wish, terms);
    if (meant.length === 0) terms.obstacle(wish, "The trip has no such journey between two of its cities.");
    const timed = wish.leg === "between" && (wish.departs ?? wish.arrives ?? wish.day) !== undefined;
    const dates = wish.day === undefined ? [] : terms.daysOf(wish, { days: [wish.day] }).map(({ date }) => date);
    const onItsDay = meant.find((index) => dates.includes(terms.ground.stays[index]?.dates[0] ?? ""));
    for (const index of timed ? (onItsDay ? [onItsDay] : meant.slice(0, 1)) : meant) lowerOne(wish, index, terms);
  },
};
