import zoneAt from "@photostructure/tz-lookup";
import { DateTime } from "luxon";
import { findCity } from "../../gazetteer/cities.ts";
import { addDays, dateInWords, daysBetween } from "../../trip/clock.ts";
import type { Plan } from "../../trip/plan.ts";
import { counted, listed } from "../../trip/wording.ts";
import type { Wish, WishOf } from "../../wishes/wish.ts";
import { type Asked, askedOf, isRegion, placeAmong } from "./asked.ts";
import { bookingInWords, datesOfBooking, standing } from "./booking-list.ts";
import { citiesOf, cityOf, connected, isRide, legOf, REACH_KM, type Ride, staysOf } from "./route.ts";
import { firstDate, isLeg, lastDate, type Span, spanOf, USUAL_DAYS } from "./span.ts";

/** A whole calendar may be handed in, and most of it is then about other weeks. */
const MOST_NAMED = 10;

type Refuse = (wish: Wish, reply: string) => void;

function isLoose(wish: Wish): boolean {
  return wish.from === "booking" && (wish.kind === "journey" ? isRide(wish) : datesOfBooking(wish) !== undefined);
}

/** An appointment that a calendar gave in UTC, on the clocks of the city. */
async function onLocalClocks(wish: Wish, place: string | undefined): Promise<Wish> {
  if (wish.kind !== "commitment" || !wish.time_zone) return wish;
  const { time_zone, when, ...rest } = wish;
  const city = place ? await findCity(place) : null;
  if (!city) return { ...rest, when, doubt: `Its time is in ${time_zone}, and the city's own zone is unknown.` };
  const local = (day: unknown, time: string | undefined): string =>
    DateTime.fromISO(`${day}T${time}`, { zone: time_zone })
      .setZone(zoneAt(city.location.latitude, city.location.longitude))
      .toISO() ?? `${day}T${time}`;
  const clock = (time: string | undefined): string | undefined => time && local(when.days?.[0], time).slice(11, 16);
  const days = when.days?.map((day) => local(day, when.start).slice(0, 10));
  return { ...rest, when: { ...when, days, start: clock(when.start), end: clock(when.end) } };
}

/** Only the first way in and the way out that follows it belong to this trip, with the journeys between them. */
async function legsOf(rides: Ride[], others: Wish[], places: string[], refuse: Refuse): Promise<Ride[]> {
  const legs: Ride[] = [];
  const found = [];
  for (const journey of connected(rides, [...places, ...others.flatMap((wish) => cityOf(wish) ?? [])])) {
    found.push({ journey, leg: await legOf(journey, places) });
  }
  for (const [index, { journey, leg }] of found.entries()) {
    const next = found[index + 1]?.leg;
    const outing = leg?.leg === "out" && next?.leg === "in" && daysBetween(leg.day, next.day) < 7;
    const over =
      legs.some(isLeg("out")) || (leg?.leg === "in" && (legs.length > 0 || found[index - 1]?.leg?.leg === "out"));
    if (leg && !outing && !over) legs.push(leg);
    else
      for (const ride of journey.rides)
        refuse(ride, `It is no part of a trip to ${listed(places)}. Name its cities in the request.`);
  }
  return legs;
}

/** What the bookings say of the whole trip and the traveler has not. */
function tripOf(fitted: Wish[], places: string[], { start, end }: Span, asked: Asked): WishOf<"trip"> {
  const route = staysOf(fitted, { start, end });
  const inOrder = route.length > 1 && places.every((place) => route.some(({ name }) => name === place));
  const open = asked.places.length === 0;
  const routed = (open && inOrder) || (route.length > 1 && asked.places.every(isRegion));
  const days = start && end ? daysBetween(start, end) + 1 : undefined;
  const whole = route.reduce((sum, stay) => sum + (stay.days ?? 0), 0) === days;
  const stays = routed
    ? route.map(({ name, days }) => ({ name, days: whole ? days : undefined }))
    : open
      ? places.map((name) => ({ name }))
      : [];
  return {
    kind: "trip",
    stays: stays.length > 0 ? stays : undefined,
    in_order: routed || undefined,
    start_date: asked.start ? undefined : start,
    days: asked.end || days === asked.days ? undefined : days,
  };
}

/** A sheet's length, dates and cities stand only where nothing else gives them. */
function unasked({ stays, in_order, start_date, days, ...wish }: WishOf<"trip">, asked: Asked): WishOf<"trip"> {
  const named = asked.places.length > 0;
  const otherLength = Boolean(asked.days ?? asked.end) && asked.days !== days;
  return {
    ...wish,
    stays: named ? undefined : otherLength ? stays?.map(({ name }) => ({ name })) : stays,
    in_order: named ? undefined : in_order,
    start_date: (asked.start ?? asked.month) ? undefined : start_date,
    days: (asked.days ?? asked.end) ? undefined : days,
  };
}

const saysAnything = ({ stays, start_date, days }: WishOf<"trip">): boolean => Boolean(stays ?? start_date ?? days);

function answered(outside: { wish: Wish; reply: string }[]): Wish[] {
  // The journeys and hotels matter most, so they are the ones named.
  const all = outside.toSorted((a, b) => Number(a.wish.kind === "commitment") - Number(b.wish.kind === "commitment"));
  const lines = all
    .slice(0, MOST_NAMED)
    .map(({ wish, reply }) => ({ meaning: bookingInWords(wish).slice(0, 500), reply }));
  const rest = { meaning: counted(all.length - MOST_NAMED, "more booking"), reply: "They lie outside the trip too." };
  return [...lines, ...(all.length > MOST_NAMED ? [rest] : [])].map((line) => ({
    kind: "other",
    said: null,
    from: "booking",
    ...line,
  }));
}

async function fitted(loose: Wish[], asked: Asked, today: string): Promise<Wish[]> {
  const outside: { wish: Wish; reply: string }[] = [];
  const refuse: Refuse = (wish, reply) => outside.push({ wish, reply });
  const keep = (wishes: Wish[], objection: (wish: Wish) => string | false | undefined): Wish[] =>
    wishes.filter((wish) => {
      const reply = objection(wish);
      if (reply) refuse(wish, reply);
      return !reply;
    });

  // A night's slack, since a flight may leave the day before the trip and a calendar's UTC may be a day out.
  const current = keep(standing(loose, []), (wish) => {
    if (lastDate(wish) < today) return "It is in the past.";
    const early = asked.start && lastDate(wish) < addDays(asked.start, -1);
    const late = asked.end && firstDate(wish) > addDays(asked.end, 1);
    const elsewhen = !asked.start && asked.month && lastDate(wish) < `${asked.month}-01`;
    return (early || late || elsewhen) && "It lies outside the dates of the request. Leave them out to plan around it.";
  });
  const [rides, others] = [current.filter(isRide), current.filter((wish) => !isRide(wish))];
  const stopovers = others.flatMap((wish) => cityOf(wish) ?? []);
  const places = asked.places.length > 0 ? asked.places : await citiesOf(connected(rides, stopovers), others);
  const legs = await legsOf(rides, others, places, refuse);

  const placed: Wish[] = [];
  for (const wish of others) {
    const city = cityOf(wish);
    const place = await placeAmong(places, city, wish.kind === "stay" ? REACH_KM.ground : REACH_KM.outing);
    const there = legs.findLast(({ leg, day }) => leg !== "out" && day <= firstDate(wish))?.to_city;
    if (city && !place && places.length > 0 && (await findCity(city)))
      refuse(wish, `${city} is not on this trip. Name it in the request.`);
    else placed.push(await onLocalClocks("city" in wish ? { ...wish, city: place } : wish, there ?? places[0]));
  }

  const span = spanOf([...legs, ...placed], asked, places.length);
  const { start = "", end = start && addDays(start, USUAL_DAYS - 1) } = span;
  const kept = keep([...legs, ...placed], (wish) => {
    const inside = lastDate(wish) >= start && firstDate(wish) <= end;
    return !inside && `It lies outside the trip, which is from ${dateInWords(start)} to ${dateInWords(end)}.`;
  });
  const trip = { ...tripOf(kept, places, span, asked), said: null, from: "booking" as const };
  return [...(kept.length > 0 && saysAnything(trip) ? [trip] : []), ...kept, ...answered(outside)];
}

/**
 * A file cannot tell whether a flight is the way there or the way home; the request can. This joins connections, gives
 * each journey its leg, supplies the cities and dates that the request lacks, and answers what is no part of the trip.
 */
export async function fitBookings(
  added: Wish[],
  { today, earlier }: { today: string; earlier?: Plan },
): Promise<Wish[]> {
  const sheets = added.filter((wish): wish is WishOf<"trip"> => wish.kind === "trip" && wish.from === "file");
  const loose = added.filter(isLoose);
  const stated = added.filter((wish) => !loose.includes(wish) && !(sheets as Wish[]).includes(wish));
  const all = [...stated, ...(await fitted(loose, askedOf(stated, earlier), today))];
  return [...sheets.map((sheet) => unasked(sheet, askedOf(all, earlier))).filter(saysAnything), ...all];
}
