import { stems } from "../../shared/wishes/theme-words.ts";

// Matches a traveler's words for an interest ("old pubs", "a pizza-making lesson") to what the data says a place is for.

/** What a phrase may do without, if nothing has all its words: "vintage shops" are found under "vintage". */
const LOOSE = new Set(["shop", "tour", "museum", "history", "bar", "tasting", "show", "watch", "restaurant", "food"]);
const FOODS = /pizza|pasta|paella|sushi|tapas|bak|pastry|croissant|gelato|curry|ramen|thai/;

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
  const isCookingClass = (words.includes("class") || /making/i.test(phrase)) && FOODS.test(words.join(" "));
  const readings: [wanted: string[], isWhole: boolean][] = [
    [words, true],
    [words, false],
    [words.filter((word) => !LOOSE.has(word)), true],
    [isCookingClass ? stems("cooking class") : [], true],
  ];
  // "Maritime" is all of "maritime history" too.
  const isSubject = (theme: string[]): boolean => theme.join(" ") === [...words, "history"].join(" ");
  const ofSubject = themed.filter(({ themes }) => themes.some(isSubject)).map(({ venue }) => venue);
  if (ofSubject.length > 0) return having(words, false);
  return (
    readings.map((reading) => (reading[0].length > 0 ? having(...reading) : [])).find(({ length }) => length > 0) ?? []
  );
}
