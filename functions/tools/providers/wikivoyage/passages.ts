import type { CityPassage } from "../../catalog/venues.ts";
import { listingTemplates, plain, type Section } from "./wikitext.ts";

const TOPICS: [RegExp, string][] = [
  [/climate|when to/, "when_to_go"],
  [/^get around/, "getting_around"],
  [/^(respect|talk)/, "customs"],
  [/^stay /, "safety"],
  [/^districts/, "neighbourhoods"],
  [/^(eat|drink)/, "dishes"],
  [/^buy/, "markets"],
  [/^(cope|see|do)\b/, "tips"],
];
const PASSAGE_LENGTH = { least: 80, most: 700 };

function paragraphsOf(wikitext: string): string[] {
  return wikitext
    .split(/\n\s*\n/)
    .filter((paragraph) => !/^\s*[*:|{]/m.test(paragraph) && listingTemplates(paragraph).length === 0)
    .map((paragraph) => plain(paragraph))
    .map((text) =>
      text.length <= PASSAGE_LENGTH.most ? text : text.slice(0, text.lastIndexOf(". ", PASSAGE_LENGTH.most) + 1),
    )
    .filter((text) => text.length >= PASSAGE_LENGTH.least);
}

/** An article's prose, a paragraph at a time, for the knowledge base. */
export function passagesOf(title: string, sections: Section[]): CityPassage[] {
  const url = `https://en.wikivoyage.org/wiki/${encodeURIComponent(title.replaceAll(" ", "_"))}`;
  const passages = sections.flatMap(({ chapter, headings, body }) => {
    const heading = [chapter, ...headings.slice(-1)].join(" > ");
    const topic = TOPICS.find(([pattern]) => pattern.test(heading.toLowerCase()))?.[1];
    return paragraphsOf(body).map((text) => ({ text, source: `Wikivoyage: ${title}`, url, topic, heading, tags: [] }));
  });
  return passages.map((passage, index) => ({ ...passage, id: `wikivoyage:${title}:${index + 1}` }));
}
