import { referenceJson, referenceText } from "./reference-data.ts";

export const recorded =
  (path, status = 200) =>
  () => ({ status, body: referenceText(`replies/${path}`) });

/** Wikivoyage with the given pages; every other title is missing. */
export const wikivoyageOf =
  (pages, nearby = []) =>
  ({ url }) => {
    const query = Object.fromEntries(url.searchParams);
    if (query.list === "geosearch") return { body: { query: { geosearch: nearby.map((title) => ({ title })) } } };
    if (query.action === "parse") {
      const wikitext = pages[query.page];
      return wikitext
        ? { body: { parse: { title: query.page, wikitext } } }
        : { body: { error: { code: "missingtitle" } } };
    }
    const pageOf = (title) =>
      pages[title] ? { title, revisions: [{ slots: { main: { content: pages[title] } } }] } : { title, missing: true };
    return { body: { query: { pages: query.titles.split("|").map(pageOf) } } };
  };

export const ujiArticle = () => referenceJson("replies/wikivoyage/parse-uji.json").parse.wikitext;

/** Wikidata, in which each item has the given number of sitelinks, or two, and perhaps a position. */
export const wikidataOf =
  (counts = {}, positions = {}) =>
  ({ url }) => {
    const links = (id) => Object.fromEntries(Array.from({ length: counts[id] ?? 2 }, (_, at) => [`wiki${at}`, {}]));
    const ids = url.searchParams.get("ids").split("|");
    const claimsOf = (id) => (positions[id] ? { P625: [{ mainsnak: { datavalue: { value: positions[id] } } }] } : []);
    const withClaims = url.searchParams.get("props").includes("claims");
    const entityOf = (id) => ({ id, sitelinks: links(id), claims: withClaims ? claimsOf(id) : undefined });
    return { body: { entities: Object.fromEntries(ids.map((id) => [id, entityOf(id)])) } };
  };

export const googlePlace = (id, name, location, rest = {}) => ({
  id,
  displayName: { text: name },
  location,
  types: ["restaurant"],
  ...rest,
});
