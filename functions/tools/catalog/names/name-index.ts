import { distance } from "fastest-levenshtein";
import type { City } from "../../../../shared/trip/city.ts";
import type { Access } from "../../../../shared/trip/place.ts";
import { INTERESTS } from "../../../../shared/trip/vocabulary.ts";
import { isKindWord, type Named, namesOf, wordsOf } from "./name-words.ts";

interface Findable extends Named {
  renown?: number;
  category?: string;
  access?: Access;
}

type CityNames = Pick<City, "name" | "aliases">;

/** What a traveler may call a place of each category, though its name does not say so. */
const ALSO_CALLED: Record<string, string[]> = {
  museum: ["gallery"],
  gallery: ["museum"],
  church: ["cathedral"],
  palace: ["castle", "museum"],
  castle: ["palace"],
  park: ["garden"],
  garden: ["park"],
  landmark: ["tower", "bridge", "fountain"],
  viewpoint: ["tower"],
};
const IDLE_WORDS = new Set(["visit", "tour", "trip", "famous", "island", "painting", "hotel", "restaurant"]);
/** By themselves these tell of a taste or a pastime. They find a place only if they are all of its name. */
const VAGUE_WORDS = new Set([
  ...INTERESTS,
  ..."national royal modern old new town city street river night sunset show class lesson cooking making walking boat concert breakfast lunch dinner pizza sushi tea coffee chocolate".split(
    " ",
  ),
]);
/** Candidates are in order of renown, so a word that thousands share needs only its first few hundred. */
const MOST_CANDIDATES = 300;

const indexes = new WeakMap<Findable[], Map<string, Findable[]>>();

function indexOf<T extends Findable>(places: T[]): Map<string, T[]> {
  let index = indexes.get(places);
  if (!index) {
    index = new Map();
    for (const place of places) {
      for (const word of new Set([...namesOf(place).flat(), ...(place.access ? wordsOf(place.access.name) : [])])) {
        const holders = index.get(word);
        if (holders) holders.push(place);
        else index.set(word, [place]);
      }
    }
    indexes.set(places, index);
  }
  return index as Map<string, T[]>;
}

export function isTypo(typed: string, word: string): boolean {
  if (typed.length < 5 || word.length < 4 || Math.abs(typed.length - word.length) > 2 || /\d/.test(typed)) return false;
  if (typed[0] !== word[0]) return false;
  const edits = distance(typed, word);
  const swapped = (): boolean => [...typed].sort().join("") === [...word].sort().join("");
  return edits <= 1 || (edits === 2 && (Math.min(typed.length, word.length) >= 8 || swapped()));
}

/** Every typed word must be accounted for: that is what keeps an invented place from matching a real one. */
function likeness(typed: string[], name: string[], place: Findable, spare: Set<string>, typos: boolean): number {
  let [matched, slips, telling] = [0, 0, 0];
  for (const word of typed) {
    const exact = name.includes(word);
    if (exact || (typos && name.some((other) => isTypo(word, other)))) {
      matched += 1;
      if (!exact) slips += 1;
      if (!isKindWord(word) && !spare.has(word)) telling += 1;
    } else if (!spare.has(word) && word !== place.category && !ALSO_CALLED[place.category ?? ""]?.includes(word)) {
      return 0;
    }
  }
  const whole = matched >= name.length;
  if ((!whole || slips > 0) && typed.every((word) => VAGUE_WORDS.has(word))) return 0;
  const onlyKinds = typed.every((word) => isKindWord(word) || spare.has(word));
  if (!whole && telling === 0 && !(onlyKinds && typed.some((word) => isKindWord(word) && name.includes(word))))
    return 0;
  const left = name.filter((word) => !typed.includes(word) && !isKindWord(word) && !spare.has(word)).length - slips;
  return (whole ? 10 : left <= 0 ? 8 : 6 + matched / name.length) - 2.5 * slips - 0.5 * (typed.length - matched);
}

function bestMatch<T extends Findable>(places: T[], typed: string[], city: CityNames, typos: boolean): T | undefined {
  const index = indexOf(places);

  const spare = new Set([...IDLE_WORDS, ...[city.name, ...city.aliases].flatMap(wordsOf)]);
  const slips = typos ? [...index.keys()].filter((word) => typed.some((own) => isTypo(own, word))) : [];
  const telling = typed.filter((word) => !isKindWord(word) && !spare.has(word));
  const rarest = (telling.length > 0 ? telling : typed)
    .map((word) => index.get(word) ?? [])
    .sort((a, b) => a.length - b.length)
    .slice(0, typos ? undefined : 1);
  const candidates = [...rarest, ...slips.map((word) => index.get(word) ?? [])];
  let best: { place?: T; score: number } = { score: 0 };
  for (const place of new Set(candidates.flatMap((holders) => holders.slice(0, MOST_CANDIDATES)))) {
    const area = place.access ? wordsOf(place.access.name) : [];
    const around = area.length > 0 ? new Set([...spare, ...area]) : spare;
    const own = namesOf(place).map((words) =>
      Math.max(likeness(typed, words, place, spare, typos), likeness(typed, words, place, around, typos) - 1),
    );
    const like = Math.max(
      ...own,
      area.length > 0 ? Math.min(8.5, likeness(typed, area, { name: "" }, spare, typos)) : 0,
    );
    const score = like + (place.renown ?? 0) / 2;
    if (like > 0 && score > best.score) best = { place, score };
  }
  return best.place;
}

/** The place that a traveler means by a name. The name of an area ("Sintra") means its leading sight. */
export function findByName<T extends Findable>(
  places: T[],
  name: string,
  city: CityNames,
  typos = true,
): T | undefined {
  const text = name.slice(0, 200);
  const typed = wordsOf(text);
  // "sky tree" for Skytree, and "Leonardo da Vinci's Last Supper" for the Last Supper.
  const joined = typed.slice(1).map((word, at) => typed.toSpliced(at, 2, typed[at] + word));
  const unattributed = wordsOf(text.replace(/^.*?['’]s | by .*$/i, ""));
  // "Kinkakuji" for Kinkaku-ji.
  const index = indexOf(places);
  const parted = typed.flatMap((word) => {
    const cut = [...word].findIndex((_, at) => at > 1 && index.has(word.slice(0, at)) && index.has(word.slice(at)));
    return index.has(word) || cut < 0 ? word : [word.slice(0, cut), word.slice(cut)];
  });
  const readings = typos
    ? [...(parted.length > typed.length ? [parted] : []), ...joined, ...(unattributed.length > 1 ? [unattributed] : [])]
    : [];
  return readings.reduce(
    (found, words) => found ?? bestMatch(places, words, city, false),
    bestMatch(places, typed, city, typos),
  );
}

export function findByIdOrName<T extends Findable & { id: string }>(
  places: T[],
  name: string,
  city: CityNames & Pick<City, "id">,
): T | undefined {
  const exact = places.find(({ id }) => id === name);
  // The words of an id that is gone must not find another place.
  return exact ?? (name.startsWith(`${city.id}:`) ? undefined : findByName(places, name, city));
}
