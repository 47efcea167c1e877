import { foldName } from "../../shared/gazetteer/names.ts";
import type { Wish } from "../../shared/wishes/wish.ts";

/** What a place either offers or does not, so that no other merit makes up for it; and how people ask for it. */
const ACTIVITIES: Record<string, { words: string; asked: RegExp }> = {
  skiing: {
    words: "skiing",
    asked: /\b(ski(s|ing|er|ers|fahren|urlaub)?|snowboard\w*|esqui\w*|sciare|winter sports?)\b/,
  },
  northern_lights: {
    words: "the northern lights",
    asked: /\b(northern lights?|auror[ae]s?|polarlicht\w*|nordlicht\w*)\b/,
  },
  snow: { words: "snow", asked: /\b(snow|snowy|sledding|huskies)\b/ },
  safari: { words: "a safari", asked: /\b(safaris?|big five|game drives?)\b/ },
  diving: { words: "diving and snorkelling", asked: /\b(diving|scuba|snorkel\w*|coral|reefs?)\b/ },
  surfing: { words: "surfing", asked: /\b(kite|wind)?surf(ing)?\b/ },
  beach: { words: "a beach holiday", asked: /\b(beach(es)?|sunbathing|seaside)\b/ },
  golf: { words: "golf", asked: /\bgolf(ing)?\b/ },
  desert: { words: "the desert", asked: /\b(deserts?|dunes|sahara)\b/ },
  theme_parks: { words: "theme parks", asked: /\b((theme|amusement) parks?|roller ?coasters?)\b/ },
  christmas_markets: { words: "Christmas markets", asked: /\b((christmas|xmas) markets?|weihnachtsmarkte?)\b/ },
  cherry_blossom: { words: "the cherry blossom", asked: /\b(cherry blossoms?|sakura|hanami)\b/ },
  autumn_colours: { words: "autumn colours", asked: /\b((autumn|fall) (colou?rs?|leaves)|foliage|leaf peeping)\b/ },
};
const INTEREST_WORDS: Record<string, string> = { family: "things to do with children", boats: "boat trips" };
const INTEREST_NAMES: [RegExp, string][] = [
  [/\b(mountains?|trek\w*)\b/, "hiking"],
  [/\b(wildlife|whales?)\b/, "animals"],
  [/\b(spas?|yoga|hot springs?)\b/, "wellness"],
];

export const isActivity = (theme: string): boolean => Object.hasOwn(ACTIVITIES, theme);

export function inWords(theme: string): string {
  if (isActivity(theme)) return ACTIVITIES[theme]?.words ?? theme;
  return Object.hasOwn(INTEREST_WORDS, theme) ? (INTEREST_WORDS[theme] as string) : theme;
}

export function activitiesIn(text: string): string[] {
  const folded = foldName(text);
  return Object.entries(ACTIVITIES).flatMap(([theme, { asked }]) => (asked.test(folded) ? theme : []));
}

function themesOfLike(like: string): string[] {
  const activities = activitiesIn(like);
  return activities.length > 0 ? activities : [INTEREST_NAMES.find(([named]) => named.test(like))?.[1] ?? like];
}

/** "See the northern lights" is read as a visit, but it is what the destination must be known for. */
export function themesOf(wish: Wish): string[] {
  if (wish.kind === "taste") return (wish.likes ?? []).flatMap((like) => themesOfLike(like.toLowerCase()));
  // A name with a capital after its first letter is one place: Bondi Beach.
  if (wish.kind === "visit")
    return activitiesIn(wish.what.name).filter((theme) => theme !== "beach" || !/.\p{Lu}/u.test(wish.what.name));
  return wish.kind === "other" && wish.meaning ? activitiesIn(wish.meaning) : [];
}
