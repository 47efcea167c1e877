import type { Situation } from "../../../../shared/wishes/reading.ts";
import { count } from "../grammar/numbers.ts";
import { either, notBefore, pattern, phrases } from "../grammar/rules.ts";
import { overlap, Scan } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { month } from "../lexicon/calendar.ts";
import { isEnglish } from "../lexicon/english.ts";
import type { Message } from "../message.ts";
import { airportAt, knownAt, type Place } from "../places/known.ts";
import type { Mention } from "../places/mentions.ts";
import { takeKnownThings } from "../things/known.ts";
import type { Thing } from "../things/thing.ts";
import { kmBetween } from "./kept-stays.ts";

/** Each may cost a download. */
const MOST_RIVALS = 4;
const VILLAGE = 100_000;
const SUBURB_KM = 25;
const seeksIdeas = either(
  notBefore(phrases("somewhere|anywhere"), pattern`to (run|eat|sit|swim|play|buy|hear|rest)`),
  phrases("where next|where should|where to go|where else|elsewhere|similar|somewhere new|destination ideas"),
);
const lengthBefore = pattern`(day|days|night|nights|week|weeks|weekend|trip|holiday|vacation) (in|to)`;
const lengthAfter = pattern`[for|from|,|:] ${either<unknown>(count, month)}`;

async function citiesNamed(scan: Scan): Promise<Place[]> {
  const byName = new Map<string, Place>();
  for (const [at, token] of scan.tokens.entries()) {
    const place = isCapitalised(token)
      ? (knownAt(scan, at) ?? (await airportAt(scan, at, "destination")))
      : isEnglish(token.word)
        ? undefined
        : knownAt(scan, at);
    if (place?.city && !byName.has(place.name)) byName.set(place.name, place);
  }
  return [...byName.values()];
}

/**
 * Where the route is in doubt, the sights tell: "My father served in Berlin in 1961. I'm finally going, and want to see
 * Checkpoint Charlie". Gives the city that is named anywhere in the text and has the most of them, if it is off the route.
 */
export async function cityBySights(
  unread: Scan,
  message: Message,
  { places }: Situation,
): Promise<Mention | undefined> {
  const scan = new Scan(unread);
  const route = message.stops.filter(({ city }) => city);
  const firm = route.some(
    ({ start, end }) =>
      (scan.before(start, phrases("and a day in|plus a day in")) ? undefined : scan.before(start, lengthBefore)) ??
      (scan.word(end) === "one" ? undefined : scan.after(end, lengthAfter)),
  );
  const isTour = route.length > 1 && route.some(({ listed }) => listed) && route.every(({ ties = 0 }) => ties >= 2);
  const inVillages = route.every(({ city }) => (city?.population ?? 0) < VILLAGE);
  if (!places || (firm && !inVillages) || isTour || (route.length === 0 && scan.has(seeksIdeas) !== undefined))
    return undefined;
  const sightsOf = async ({ name }: Place): Promise<Thing[]> =>
    takeKnownThings(new Scan(unread), await places(name)).filter(
      ({ sort, start }) => sort === "sight" && !message.clauseAt(start)?.past,
    );
  const rivals = (await citiesNamed(scan))
    .filter(
      ({ name }) =>
        !route.some(({ city }) => city?.name === name) &&
        (name !== message.origin?.name || route.length === 0 || scan.before(message.origin.start, phrases("based in"))),
    )
    .slice(0, MOST_RIVALS);
  if (
    rivals.length === 0 ||
    (!firm &&
      (await Promise.all(route.map(sightsOf))).flat().some((sight) => !route.some((stop) => overlap(stop, sight))))
  )
    return undefined;
  // A stop that is a day trip from the other city counts double.
  const counts = (await Promise.all(rivals.map(sightsOf))).map(
    (sights) =>
      sights.length + Number(route.length > 0 && route.every((stop) => sights.some((sight) => overlap(stop, sight)))),
  );
  const lodges = route.length === 0 && rivals.length === 1 && scan.has(pattern`, (based|staying) in`) !== undefined;
  // "Florian" is a café in Venice before it is a village in Colombia.
  const isMistaken = async (rival: Place): Promise<boolean> => {
    const own = takeKnownThings(new Scan(unread), await places(rival.name));
    const isItsOwn = (stop: Mention): boolean =>
      (stop.city?.population ?? 0) < VILLAGE &&
      own.length > 0 &&
      (own.some((thing) => overlap(stop, thing) && (!firm || rival.start === 0)) ||
        kmBetween(stop, { ...stop, ...rival }) < SUBURB_KM);
    return route.length > 0 && route.every(isItsOwn);
  };
  const mistaken = await Promise.all(rivals.map(isMistaken));
  if (firm && !mistaken.includes(true)) return undefined;
  const best =
    rivals[
      lodges
        ? 0
        : mistaken.includes(true)
          ? mistaken.indexOf(true)
          : counts.indexOf(Math.max(route.length > 0 ? 2 : 1, ...counts))
    ];
  return best && { ...best, role: "destination", listed: false };
}
