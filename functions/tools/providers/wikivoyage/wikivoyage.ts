import * as z from "zod";
import { foldName } from "../../../../shared/gazetteer/names.ts";
import type { City } from "../../../../shared/trip/city.ts";
import { distanceKm } from "../../../../shared/trip/geo.ts";
import { type Findings, type PlaceSource, WEEK_SECONDS } from "../../catalog/sources/place-source.ts";
import type { ToolContext } from "../../context.ts";
import { askMediaWiki } from "../mediawiki.ts";
import type { Article, Page } from "./article.ts";

const Parsed = z.object({ parse: z.object({ title: z.string(), wikitext: z.string() }).optional() });
const Revision = z.object({ slots: z.object({ main: z.object({ content: z.string() }) }) });
const Queried = z.object({
  query: z
    .object({
      pages: z.array(z.object({ title: z.string(), revisions: z.array(Revision).optional() })).default([]),
      geosearch: z.array(z.object({ title: z.string() })).default([]),
    })
    .prefault({}),
});

const MOST_DISTRICTS = 40;
/** Few enough that a reply stays under the size at which MediaWiki would continue it. */
const PAGES_PER_CALL = 10;
const SAME_TOWN_KM = 30;

export async function fetchPage(title: string, context: ToolContext): Promise<Page | undefined> {
  const query = { action: "parse", page: title, prop: "wikitext|revid", redirects: "1" };
  return (await askMediaWiki("wikivoyage", query, Parsed, context)).parse;
}

async function fetchPages(titles: string[], context: ToolContext): Promise<Page[]> {
  const pages: Page[] = [];
  for (let start = 0; start < titles.length; start += PAGES_PER_CALL) {
    const batch = titles.slice(start, start + PAGES_PER_CALL).join("|");
    const query = {
      action: "query",
      prop: "revisions",
      rvslots: "main",
      rvprop: "ids|content",
      redirects: "1",
      titles: batch,
    };
    for (const { title, revisions } of (await askMediaWiki("wikivoyage", query, Queried, context)).query.pages) {
      if (revisions?.[0]) pages.push({ title, wikitext: revisions[0].slots.main.content });
    }
  }
  return pages;
}

/** For "Rhodes (city)" or "Paris (Texas)", whose plain name is another article's. */
async function titleNearby({ name, location }: City, context: ToolContext): Promise<string | undefined> {
  const gscoord = `${location.latitude}|${location.longitude}`;
  const query = { action: "query", list: "geosearch", gscoord, gsradius: "10000", gslimit: "20" };
  const { geosearch } = (await askMediaWiki("wikivoyage", query, Queried, context)).query;
  const titles = geosearch.map(({ title }) => title.split("/")[0] ?? title);
  return titles.find((title) => foldName(title).startsWith(foldName(name)));
}

async function fetchCity(city: City, context: ToolContext): Promise<Findings> {
  const { readArticle } = await import("./article.ts");
  async function articleOf(title: string | undefined): Promise<Article | undefined> {
    const page = title ? await fetchPage(title, context) : undefined;
    const article = page && readArticle(page, context.today);
    const here = article?.location && distanceKm(article.location, city.location) <= SAME_TOWN_KM;
    return here ? article : undefined;
  }
  const named = await articleOf(city.name);
  // An island or a province of the same name has a position and few listings.
  const main = named?.isRegion === false ? named : ((await articleOf(await titleNearby(city, context))) ?? named);
  if (!main) return { listings: [], passages: [] };
  const districts = await fetchPages(main.districts.slice(0, MOST_DISTRICTS), context);
  const listings = [main, ...districts.map((page) => readArticle(page, context.today))].flatMap(
    (each) => each.listings,
  );
  // What the city's own page picks out from its districts is what a visitor comes for.
  const highlighted = (name: string): boolean =>
    districts.length > 0 && name.length > 5 && main.highlights.includes(name);
  return {
    listings: listings.map((each) => (highlighted(each.name) ? { ...each, standing: (each.standing ?? 0) + 2 } : each)),
    passages: main.passages,
  };
}

export const wikivoyage: PlaceSource = {
  credit: {
    name: "Wikivoyage",
    attribution: "Wikivoyage contributors, CC BY-SA 4.0",
    url: "https://en.wikivoyage.org",
  },
  find: (city, context) => context.cached(`wikivoyage ${city.id}`, WEEK_SECONDS, () => fetchCity(city, context)),
};
