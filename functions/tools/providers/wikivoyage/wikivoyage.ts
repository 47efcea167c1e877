import * as z from "zod";
import { foldName } from "../../../../shared/gazetteer/names.ts";
import type { City } from "../../../../shared/trip/city.ts";
import { distanceKm } from "../../../../shared/trip/geo.ts";
import type { Warning } from "../../../../shared/trip/notice.ts";
import { type Findings, type PlaceSource, WEEK_SECONDS } from "../../catalog/sources/place-source.ts";
import type { ToolContext } from "../../context.ts";
import { unlessDown } from "../../fallback.ts";
import { askMediaWiki } from "../mediawiki.ts";
import type { Article, Page } from "./article.ts";

const Parsed = z.object({ parse: z.object({ title: z.string(), wikitext: z.string() }).optional() });
const Revision = z.object({ slots: z.object({ main: z.object({ content: z.string() }) }) });
const Queried = z.object({
  query: z
    .object({
      pages: z.array(z.object({ title: z.string(), revisions: z.array(Revision).optional() })).default([]),
      redirects: z.array(z.object({ from: z.string(), to: z.string() })).default([]),
      geosearch: z.array(z.object({ title: z.string() })).default([]),
    })
    .prefault({}),
});

/** Together, the 50 titles that MediaWiki takes in one call. */
const MOST = { districts: 40, sites: 10 };
const SAME_TOWN_KM = 30;

/** Each reply is cached by itself, so that a fetch which is cut short goes on from where it stopped. */
function ask<T>(query: Record<string, string>, schema: z.ZodType<T>, context: ToolContext): Promise<T> {
  return context.cached(`wikivoyage ${JSON.stringify(query)}`, WEEK_SECONDS, () =>
    askMediaWiki("wikivoyage", query, schema, context),
  );
}

export async function fetchPage(title: string, context: ToolContext): Promise<Page | undefined> {
  return (await ask({ action: "parse", page: title, prop: "wikitext|revid", redirects: "1" }, Parsed, context)).parse;
}

/** By the title that was asked for. */
async function fetchPages(titles: string[], context: ToolContext): Promise<Map<string, Page>> {
  if (titles.length === 0) return new Map();
  const content = { action: "query", prop: "revisions", rvslots: "main", rvprop: "ids|content", redirects: "1" };
  const { pages, redirects } = (await ask({ ...content, titles: titles.join("|") }, Queried, context)).query;
  const found = titles.flatMap((asked) => {
    const title = redirects.find(({ from }) => from === asked)?.to ?? asked;
    const wikitext = pages.find((page) => page.title === title)?.revisions?.[0]?.slots.main.content;
    return wikitext ? [[asked, { title, wikitext }] as const] : [];
  });
  return new Map(found);
}

/** For a town whose plain name is an island's or a namesake's article. */
async function titleNearby({ name, location }: City, context: ToolContext): Promise<string | undefined> {
  const gscoord = `${location.latitude}|${location.longitude}`;
  const query = { action: "query", list: "geosearch", gscoord, gsradius: "10000", gslimit: "20" };
  const { geosearch } = (await ask(query, Queried, context)).query;
  const titles = geosearch.map(({ title }) => title.split("/")[0] ?? title);
  const [ours, folded] = [foldName(name), titles.map(foldName)];
  const at = folded.findIndex((title) => title.startsWith(ours));
  // The gazetteer may have the longer name: "X de Y" for "X (city)".
  return titles[at] ?? titles.find((title) => ours.startsWith(`${foldName(title.replace(/ \(.*/, ""))} `));
}

/** One request for most towns, a second for districts and sites, and two more where the name is ambiguous. */
async function fetchCity(city: City, context: ToolContext): Promise<Findings> {
  const [{ readArticle }, { findingsOf }] = await Promise.all([import("./article.ts"), import("./findings.ts")]);
  async function articleOf(title: string | undefined): Promise<Article | undefined> {
    const page = title ? await fetchPage(title, context) : undefined;
    const article = page && readArticle(page);
    const here = article?.location && distanceKm(article.location, city.location) <= SAME_TOWN_KM;
    return here ? article : undefined;
  }
  const named = await articleOf(city.name);
  // An island or a province of the same name has a position and few listings.
  const main =
    named && named.kind !== "region" ? named : ((await articleOf(await titleNearby(city, context))) ?? named);
  if (!main) return { listings: [], passages: [] };

  const [districts, sites] = [main.districts.slice(0, MOST.districts), main.sites.slice(0, MOST.sites)];
  const warnings: Warning[] = [];
  const fallback = { code: "source_unavailable", instead: `Only the main article on ${city.name} was read.` };
  const pages = await unlessDown(fetchPages([...districts, ...sites], context), warnings, fallback);
  const read = (titles: string[]): [string, Article][] =>
    titles.flatMap((title) => {
      const page = pages?.get(title);
      return page && page.title !== main.title ? [[title, readArticle(page)]] : [];
    });
  const town = { main, districts: read(districts).map(([, article]) => article), sites: new Map(read(sites)) };
  const findings = findingsOf(town, context.today);
  return { ...findings, hasPage: true, warnings: [...warnings, ...(findings.warnings ?? [])] };
}

export const wikivoyage: PlaceSource = {
  credit: {
    name: "Wikivoyage",
    attribution: "Wikivoyage contributors, CC BY-SA 4.0",
    url: "https://en.wikivoyage.org",
  },
  find: fetchCity,
};
