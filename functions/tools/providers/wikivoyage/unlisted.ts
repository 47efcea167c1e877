import { distanceKm } from "../../../../shared/trip/geo.ts";
import type { Category } from "../../../../shared/trip/vocabulary.ts";
import { kindInName, kindInProse } from "../../catalog/listings/kind-words.ts";
import { isKindWord, wordsOf } from "../../catalog/names/name-words.ts";
import { middleOf } from "../../catalog/surroundings.ts";
import type { Article } from "./article.ts";
import type { Sight } from "./sights.ts";
import { sentencesOf } from "./wikitext.ts";

// The sights that an article speaks of and gives no listing, often because they are too great for one.

const ENCLOSED: Category[] = ["palace", "castle", "ruins", "temple"];
const FEWEST_PARTS = 3;
/** From the middle of the listings under a heading. */
const REACH_KM = { site: 0.6, square: 0.25 };
const NAME = String.raw`\p{Lu}[\p{L}'’-]+(?: (?:(?:of|and|the|de|del|dei|di|du|la) )*\p{Lu}[\p{L}'’-]+)*`;
const PROPER_NAME = new RegExp(`^${NAME}$`, "u");
/** "Roman Temples" and "Squares" gather places of one kind. */
const OF_A_KIND = /(palace|castle|fort\w*|temple|shrine|mosque|pagoda|square|ruin|wall|rampart)s$/i;
const SUBJECT = new RegExp(String.raw`^(?:The )?(${NAME})(?: \(([^()]+)\))? is (?:an?|the|one|among)\b`, "u");
const RUINS_OF = new RegExp(String.raw`\b(?:ruins|archa?eological site) of (${NAME})`, "u");
const WORTH_A_VISIT = /\b(best|finest|prettiest|famous|icon(ic)?|must|unmissable|world heritage|most \w+)\b/i;

function isListed(name: string, sights: Sight[], town: string): boolean {
  const townWords = wordsOf(town);
  const words = wordsOf(name).filter((word) => !townWords.includes(word));
  const telling = words.filter((word) => !isKindWord(word));
  const wanted = telling.length > 0 ? telling : words;
  return sights.some((sight) => {
    const theirs = wordsOf([sight.name, ...sight.alts].join(" "));
    return wanted.every((word) => theirs.includes(word));
  });
}

function unlisted(name: string, category: Category, content: string, page: string): Sight {
  return {
    type: "see",
    name,
    category,
    content,
    alts: [],
    fields: {},
    isMarker: true,
    isUnlisted: true,
    page,
    chapter: "See",
    headings: [],
  };
}

function sentencesToSee({ prose }: Article): string[] {
  return [...prose].flatMap(([chapter, text]) => (/^See\b/.test(chapter) ? sentencesOf(text.trim()) : []));
}

/** A walled site whose parts are listed under its name, or a square with its buildings. It lies in their middle. */
function sightOfHeading(heading: string, article: Article, listed: Sight[]): Sight | undefined {
  const name = heading.replace(/^(Around|The) (the )?/, "");
  if (!PROPER_NAME.test(name) || isListed(name, listed, article.title)) return undefined;
  const content = sentencesToSee(article)
    .filter((sentence) => sentence.replace(/^The /, "").startsWith(name))
    .join(". ");
  const category = kindInName(name) ?? (/\bcomplex\b/.test(content) ? kindInProse(content, ENCLOSED) : undefined);
  const isSite = ENCLOSED.some((kind) => kind === category) && !heading.startsWith("Around");
  if (!category || !(isSite || category === "square") || OF_A_KIND.test(name)) return undefined;

  const under = listed.filter(({ page, headings }) => page === article.title && headings.at(-1) === heading);
  const points = under.flatMap(({ location }) => location ?? []);
  if (points.length < FEWEST_PARTS) return undefined;
  const location = middleOf(points);
  const reach = isSite ? REACH_KM.site : REACH_KM.square;
  const near = under.filter((sight) => sight.location && distanceKm(sight.location, location) <= reach);
  if (near.length < Math.max(FEWEST_PARTS, 0.7 * points.length)) return undefined;
  return { ...unlisted(name, category, content, article.title), location, ...(isSite && { parts: near }) };
}

export function sightsOfHeadings(article: Article, listed: Sight[]): Sight[] {
  const headings = article.sections.flatMap(({ chapter, headings }) => (/^See\b/.test(chapter) ? headings : []));
  return [...new Set(headings)].flatMap((heading) => sightOfHeading(heading, article, listed) ?? []);
}

/** They have no position. The map may know them, and otherwise a plan names the leading ones. */
export function sightsOfProse(article: Article, listed: Sight[]): Sight[] {
  const sentences = sentencesToSee(article);
  const praised = sentences.flatMap((sentence, at) => {
    const [, name, alt] = SUBJECT.exec(sentence) ?? [];
    const next = sentences[at + 1] ?? "";
    const content = /^It\b/.test(next) ? `${sentence}. ${next}` : sentence;
    if (!name?.includes(" ") || !WORTH_A_VISIT.test(content)) return [];
    const category = kindInName(name) ?? kindInProse(sentence) ?? "landmark";
    return { ...unlisted(name, category, content, article.title), alts: alt ? [alt] : [] };
  });
  const ruins = sentencesOf(article.prose.get("") ?? "").flatMap((sentence) => {
    const name = RUINS_OF.exec(sentence)?.[1];
    return name && WORTH_A_VISIT.test(sentence) ? unlisted(name, "ruins", sentence, article.title) : [];
  });
  return [...ruins, ...praised].filter(({ name }) => !isListed(name, listed, article.title));
}
