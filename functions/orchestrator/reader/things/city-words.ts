import { LRUCache } from "lru-cache";
import type { KnownName } from "../../../../shared/wishes/reading.ts";
import { stems } from "../../../../shared/wishes/theme-words.ts";

/** A city's names and themes are the same from one message to the next. */
const stemsOf = new LRUCache<string, string[]>({ max: 20_000, memoMethod: (phrase) => stems(phrase) });
/** A theme need not have these: "vintage shops" are found under "vintage". */
const GENERIC = new Set(stems("shop tour museum history bar tasting show watch food"));

interface Sight {
  name: string;
  /** The telling words of its name and its aliases. */
  called: Set<string>;
  themes: string[][];
}

const holds = (all: string[], some: string[]): boolean => some.every((word) => all.includes(word));

/** What the sights of the trip's cities are called and visited for: the best lexicon of what can be wanted there. */
export class CityWords {
  readonly #names: KnownName[];
  #sights?: Sight[];

  constructor(names: KnownName[]) {
    this.#names = names;
  }

  get sights(): Sight[] {
    if (this.#sights) return this.#sights;
    const byName = new Map<string, Sight>();
    for (const { name, of = name, kind, themes = [] } of this.#names) {
      if (kind !== "sight") continue;
      const sight = byName.get(of) ?? { name: of, called: new Set(), themes: [] };
      byName.set(of, sight);
      for (const word of stemsOf.memo(name)) sight.called.add(word);
      // An alias in lower case says what kind of thing it is.
      for (const theme of name === name.toLowerCase() ? [name] : themes) sight.themes.push(stemsOf.memo(theme));
    }
    this.#sights = [...byName.values()];
    return this.#sights;
  }

  /** Whether some sight is for just this. */
  isTheme(phrase: string): boolean {
    const words = stemsOf.memo(phrase);
    const core = words.filter((word) => !GENERIC.has(word));
    const isIt = (theme: string[]): boolean =>
      holds(theme, core) && theme.every((word) => words.includes(word) || GENERIC.has(word));
    return core.length > 0 && this.sights.some(({ themes }) => themes.some(isIt));
  }

  /** The same, or for something that has all its words: "kimono" is a part of "kimono rental". */
  knows(phrase: string): boolean {
    const words = stemsOf.memo(phrase);
    return (
      this.isTheme(phrase) ||
      (words.length > 0 && this.sights.some(({ themes }) => themes.some((theme) => holds(theme, words))))
    );
  }

  /** Whether some restaurant is known for it. */
  serves(phrase: string): boolean {
    const words = stemsOf.memo(phrase).join();
    return this.#names.some(
      ({ kind, themes }) => kind === "restaurant" && themes?.some((theme) => stemsOf.memo(theme).join() === words),
    );
  }

  /** The sight that answers to every word, and to most by its name: "the zoo at Schönbrunn". */
  sightFor(phrase: string): string | undefined {
    const words = stemsOf.memo(phrase).filter((word) => word !== "tour");
    const named = ({ called }: Sight): number => words.filter((word) => called.has(word)).length;
    return this.sights
      .filter(({ called, themes }) =>
        words.every((word) => called.has(word) || themes.some((theme) => theme.includes(word))),
      )
      .filter((sight) => words.length > 1 && named(sight) > 0)
      .toSorted((a, b) => named(b) - named(a))[0]?.name;
  }
}
