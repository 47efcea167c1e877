import { isDevotedTo, matchTheme, withTheme } from "../../shared/search/by-theme.ts";
import { isALesson } from "../../shared/search/heads.ts";
import type { City } from "../../shared/trip/city.ts";
import type { Meaning } from "../../shared/trip/facts.ts";
import type { Place } from "../../shared/trip/place.ts";
import { isAnOuting } from "../../shared/wishes/outings.ts";
import { plainWords } from "../../shared/wishes/theme-words.ts";

const TIMES = { devoted: 3, goingByIt: 20, inTheirWords: 3, outing: 5, lesson: 0.2, overrun: 0.03 };

/** The sights for a phrase, the most apt first. One city's exact answer does not hide another's. */
export function sightsFor(
  phrase: string,
  cities: { city: City; sights: Place[] }[],
): Required<Pick<Meaning, "sights" | "devoted" | "near">> {
  const matches = cities
    .map(({ city, sights }) => matchTheme(sights, phrase, city.name))
    .filter(({ venues }) => venues.length > 0);
  const near = matches.length > 0 && matches.every((match) => match.near);
  const found = matches.flatMap((match) => (match.near === near ? match.venues : []));
  const devoted = found.filter((place) => isDevotedTo(place, phrase));
  // Jazz is something to go and hear, and a district that is known for it will not do.
  const isPastime = 2 * found.filter(isAnOuting).length >= found.length;
  const isThePhrase = (text: string): boolean => plainWords(text).join() === plainWords(phrase).join();
  const aptness = (place: Place): number =>
    place.priority_score *
    (devoted.includes(place) ? TIMES.devoted : 1) *
    (place.aliases?.some(isThePhrase) ? TIMES.goingByIt : 1) *
    (place.themes?.some(isThePhrase) ? TIMES.inTheirWords : 1) *
    (isPastime && isAnOuting(place) ? TIMES.outing : 1) *
    (isAnOuting(place) && place.traits?.some((trait) => /touristy|queue/.test(trait)) ? TIMES.overrun : 1) *
    (isALesson(place) ? TIMES.lesson : 1);
  const sights = found.toSorted((a, b) => aptness(b) - aptness(a)).map(({ id }) => id);
  return { sights, devoted: devoted.map(({ id }) => id), near };
}

const BARE = /^(class|lesson|workshop|performance|show|tour)$/i;

/** A bare "class" beside "flamenco" is a flamenco class, if the city has one. */
export function inContext(meanings: Meaning[], sights: Place[]): Meaning[] {
  const subjects = meanings.filter(({ key, by_theme }) => by_theme && !BARE.test(key)).map(({ key }) => key);
  return meanings.map((meaning) => {
    const apt = BARE.test(meaning.key)
      ? subjects.flatMap((subject) => withTheme(sights, `${subject} ${meaning.key}`))
      : [];
    const ids = [...new Set(apt.map(({ id }) => id))];
    // "Flamenco" is a performance already, and is not to be had twice.
    const same = ids.filter((id) => meanings.some((other) => subjects.includes(other.key) && other.sights[0] === id));
    return ids.length > 0 ? { ...meaning, sights: same.length > 0 ? same : ids } : meaning;
  });
}
