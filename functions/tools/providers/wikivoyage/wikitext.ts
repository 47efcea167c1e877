import wtf from "wtf_wikipedia";

export type Fields = Partial<Record<string, string>>;

export interface Template {
  name: string;
  fields: Fields;
  start: number;
  end: number;
}

export interface Section {
  /** Its top-level heading; empty for the lead. */
  chapter: string;
  /** The headings below the chapter, the outermost first. */
  headings: string[];
  body: string;
}

const LISTING_START = /\{\{\s*(see|do|eat|drink|buy|sleep|go|listing|marker)\s*\|/gi;
const LONGEST_TEMPLATE = 10_000;

/** wtf_wikipedia drops Wikivoyage's own templates, and with them prices, distances and the names of markers. */
function expanded(wikitext: string): string {
  return wikitext
    .replace(/\{\{\s*(?:currency\s*\|\s*)?([A-Z]{3})\s*\|\s*(\d[\d.,-]*)[^{}]*\}\}/g, "$1 $2")
    .replace(/\{\{\s*(km|mi)\s*\|\s*([\d.]+)[^{}]*\}\}/g, "$2 $1")
    .replace(/\{\{\s*marker\s*\|(?:[^{}]*?\|)?\s*name\s*=\s*(\[\[[^\]]*\]\]|[^|{}]*)[^{}]*\}\}/gi, "$1");
}

export function plain(wikitext = ""): string {
  return (/[[{<&]|''/.test(wikitext) ? wtf(expanded(wikitext)).text() : wikitext).replace(/\s+/g, " ").trim();
}

/** wtf_wikipedia knows no Wikivoyage listing, and mangles an unknown template's nested ones. */
function fieldsAt(text: string, start: number): { fields: Fields; end: number } {
  const parts: string[] = [];
  const window = text.slice(start, start + LONGEST_TEMPLATE);
  let [depth, from] = [1, 0];
  for (const { 0: mark, index } of window.matchAll(/\{\{|\[\[|\}\}|\]\]|\|/g)) {
    if (mark !== "|") depth += /[{[]/.test(mark) ? 1 : -1;
    if (depth === 0 || (depth === 1 && mark === "|")) {
      parts.push(window.slice(from, index));
      from = index + mark.length;
    }
    if (depth === 0) break;
  }
  const pairs = parts.map((part) => /^\s*(\w+)\s*=(.*)$/s.exec(part) ?? []);
  const fields = pairs.map(([, key = "", value = ""]) => [key.toLowerCase(), value.trim() || undefined]);
  return { fields: Object.fromEntries(fields), end: start + from };
}

/** Listings and markers in the order written, those inside another's text included. */
export function listingTemplates(text: string): Template[] {
  return [...text.matchAll(LISTING_START)].map(({ 0: opening, 1: name = "", index }) => ({
    name: name.toLowerCase(),
    start: index,
    ...fieldsAt(text, index + opening.length),
  }));
}

export function sectionsOf(wikitext: string): Section[] {
  const path: string[] = [];
  return wikitext.split(/^(?===)/m).map((text) => {
    const [line = "", level = "", heading = ""] = /^(=+)([^=\n]*)=*/.exec(text) ?? [];
    if (level) path.splice(level.length - 2, path.length, heading.replace(/[[\]']{2,}/g, "").trim());
    return { chapter: path[0] ?? "", headings: path.slice(1), body: text.slice(line.length) };
  });
}

/** The articles that a text links to, without files and other wikis. */
export function linksIn(wikitext = ""): string[] {
  const links = wikitext.matchAll(/\[\[([^|\]#[\n]+)|\{\{\s*(?:main|see ?also)\s*\|([^|}#\n]+)/gi);
  const titles = [...links].map(([, linked, named]) => (linked ?? named ?? "").replaceAll("_", " ").trim());
  return [...new Set(titles.filter((title) => title !== "" && !title.includes(":")))];
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<!\b(?:St|Mt|Dr|No|c|ca))(?<=[\p{Ll}\d)]{2})[.!] +(?=[\p{Lu}\p{Sc}\d])/u);
}
