import { foldName } from "../../shared/gazetteer/names.ts";

// Matches a traveler's words for an interest ("old pubs", "a pizza-making lesson") to what the data says a place is for.

const FILLER = new Set(
  `a an the some any more of and in good great proper authentic real really traditional best nice old little local
  classic famous building house small live cellar site sight spot place scene stuff thing crawl hopping making experience session visit evening
  night counter meal dinner lunch dish`.split(/\s+/),
);

const SAME: Record<string, string> = {
  lesson: "class",
  course: "class",
  workshop: "class",
  cookery: "cooking",
  bookstore: "bookshop",
  book: "bookshop",
  thrift: "vintage",
  secondhand: "vintage",
  soccer: "football",
  whiskey: "whisky",
  drink: "bar",
  brewery: "beer",
  odd: "quirky",
  weird: "quirky",
  unusual: "quirky",
  offbeat: "quirky",
  store: "shop",
  shopping: "shop",
  foliage: "leaves",
  fall: "autumn",
  ww2: "wwii",
  graffiti: "mural",
};

/** What a phrase may do without, if nothing has all its words: "vintage shops" are found under "vintage". */
const LOOSE = new Set(["shop", "tour", "museum", "history", "bar", "tasting", "show", "watch", "restaurant", "food"]);
const FOODS = /pizza|pasta|paella|sushi|tapas|bak|pastry|croissant|gelato|curry|ramen|thai/;

function stems(phrase: string): string[] {
  return foldName(phrase)
    .split(" ")
    .map((word) => word.replace(/(?<=\w{2})ies$/, "y").replace(/(?<=ss|ch|sh|sco)es$|(?<=\w{2}[^s])s$/, ""))
    .filter((word) => word !== "" && !FILLER.has(word))
    .map((word) => (Object.hasOwn(SAME, word) ? (SAME[word] as string) : word))
    .map((word) => word.replace(/(?<=\w{4})(is[mt]|l?ing)$/, "").replace(/l$/, ""));
}

/** The places with a theme, or a lower-case alias, that has all the phrase's telling words. */
export function withTheme<Venue extends { themes?: string[]; aliases?: string[] }>(
  venues: Venue[],
  phrase: string,
): Venue[] {
  const words = stems(phrase);
  const themed = venues.map((venue) => {
    const kinds = venue.aliases?.filter((alias) => alias === alias.toLowerCase()) ?? [];
    return { venue, themes: [...(venue.themes ?? []), ...kinds].map(stems) };
  });
  const having = (wanted: string[], isWhole: boolean): Venue[] =>
    themed
      .filter(({ themes }) =>
        themes.some(
          (theme) => wanted.every((word) => theme.includes(word)) && (!isWhole || theme.length === wanted.length),
        ),
      )
      .map(({ venue }) => venue);
  const isCookingClass = words.includes("class") && FOODS.test(words.join(" "));
  const readings: [wanted: string[], isWhole: boolean][] = [
    [words, true],
    [words, false],
    [words.filter((word) => !LOOSE.has(word)), true],
    [isCookingClass ? stems("cooking class") : [], true],
  ];
  return (
    readings.map((reading) => (reading[0].length > 0 ? having(...reading) : [])).find(({ length }) => length > 0) ?? []
  );
}
