import type { Situation } from "../../../../shared/wishes/reading.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { Scan } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { month } from "../lexicon/calendar.ts";
import type { Message } from "../message.ts";
import { airportAt, knownAt, type Place } from "../places/known.ts";
import type { Mention } from "../places/mentions.ts";
import { takeKnownThings } from "../things/known.ts";

/** Each may cost a download. */
const MOST_RIVALS = 4;
const seeksIdeas = phrases(
  "somewhere|anywhere|where next|where should|where to go|where else|elsewhere|similar|somewhere new|destination ideas",
);
const lengthBefore = pattern`(day|days|night|nights|week|weeks|weekend|trip|holiday|vacation) (in|to)`;
const lengthAfter = pattern`[for|from|,|:] ${either<unknown>(count, month)}`;

async function citiesNamed(scan: Scan): Promise<Place[]> {
  const byName = new Map<string, Place>();
  for (const [at, token] of scan.tokens.entries()) {
    const place = isCapitalised(token) ? (knownAt(scan, at) ?? (await airportAt(scan, at, "destination"))) : undefined;
    if (place?.city && !byName.has(place.name)) byName.set(place.name, place);
  }
  return [...byName.values()];
}

/**
 * Where the route is in doubt, the sights tell: "My father served in Berlin in 1961. I'm finally going, and want to see
 * Checkpoint Charlie". Gives the city that is named anywhere in the text and has the most of them, if it is off the route.
 */
export async function cityBySights(
  text: string,
  message: Message,
  { places }: Situation,
): Promise<Mention | undefined> {
  const scan = new Scan(text);
  const route = message.stops.filter(({ city }) => city);
  const firm = route.some(({ start, end }) => scan.before(start, lengthBefore) ?? scan.after(end, lengthAfter));
  if (!places || firm || (route.length === 0 && scan.all(seeksIdeas).length > 0)) return undefined;
  const sightsOf = async ({ name }: Place): Promise<number> =>
    takeKnownThings(new Scan(text), await places(name)).filter(
      ({ sort, start }) => sort === "sight" && !message.clauseAt(start)?.past,
    ).length;
  const namesMore = message.clauses.some(({ start, end }) =>
    scan.tokens
      .slice(start + 1, end)
      .some(
        (token, at) =>
          isCapitalised(token) &&
          token.word.length > 3 &&
          !knownAt(scan, start + 1 + at) &&
          !scan.after(start + 1 + at, month),
      ),
  );
  if (!namesMore || (await Promise.all(route.map(sightsOf))).some((sights) => sights > 0)) return undefined;
  const rivals = (await citiesNamed(scan))
    .filter(({ name }) => !route.some(({ city }) => city?.name === name) && name !== message.origin?.name)
    .slice(0, MOST_RIVALS);
  const counts = await Promise.all(rivals.map(sightsOf));
  const best = rivals[counts.indexOf(Math.max(route.length > 0 ? 2 : 1, ...counts))];
  return best && { ...best, role: "destination", listed: false };
}
