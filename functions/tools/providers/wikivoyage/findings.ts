import { distanceKm } from "../../../../shared/trip/geo.ts";
import type { Listing, Unplaced } from "../../catalog/listings/listing.ts";
import { wordsOf } from "../../catalog/names/name-words.ts";
import type { Findings } from "../../catalog/sources/place-source.ts";
import { LEADING } from "../../catalog/sources/unplaced.ts";
import { DAY_TRIP_KM } from "../../catalog/surroundings.ts";
import type { Article } from "./article.ts";
import { isBrieflyTold, needsBoat } from "./facts.ts";
import { hostsOf } from "./hosts.ts";
import { dishesOf, idOf, sightListing, tableOrBedListing } from "./listings.ts";
import { type Mentions, mentionsOf } from "./mentions.ts";
import { passagesOf } from "./passages.ts";
import { prominenceOf, signsOf } from "./prominence.ts";
import { isOfOneSite, type Sight, sightOf, sightOfSite } from "./sights.ts";
import { sightsOfHeadings, sightsOfProse } from "./unlisted.ts";

export interface TownPages {
  main: Article;
  districts: Article[];
  /** By the title that the town's article links to. */
  sites: Map<string, Article>;
}

/** A site that fills an article of its own takes half a day. */
const SITE_MINUTES = 180;
const PARTS_OF_A_LARGE_SITE = 4;
/** What lies further under Go next is a trip of its own. */
const OUTING_KM = 30;
/** The most that a part has of a site that is known by its parts: it is seen on the way through. */
const PART_PROMINENCE = 7;
/** A town's first three. They get their time however little is written of them. */
const FOREMOST = 8.8;

/** The listed sights, each with its own article if it has one, and then those that are only linked to or spoken of. */
function sightsOf({ main, districts, sites }: TownPages): Sight[] {
  const nearby = (site?: Article, km = DAY_TRIP_KM): Article | undefined =>
    site?.location && main.location && distanceKm(site.location, main.location) <= km ? site : undefined;
  const listed = [main, ...districts]
    .flatMap(({ entries }) => entries)
    .flatMap((entry) => sightOf(entry, nearby(sites.get(entry.link ?? entry.name))) ?? []);
  const taken = new Set(listed.map(({ site }) => site));
  // Any other link is as likely to lead to a neighbouring town.
  const linked = [...sites].filter(([title, site]) =>
    main.outings.includes(title)
      ? isOfOneSite(site) && nearby(site, OUTING_KM)
      : isOfOneSite(site) || main.mainTopics.includes(title),
  );
  const unlisted = new Set(linked.map(([, site]) => site).filter((site) => nearby(site) && !taken.has(site)));
  const known = withoutRepeats([...listed, ...[...unlisted].map((site) => sightOfSite(site, main.title))]);
  const headed = [main, ...districts].flatMap((article) => sightsOfHeadings(article, known));
  return [...known, ...headed, ...sightsOfProse(main, [...known, ...headed])];
}

/** A big city's page marks in its prose what its districts list in full. The fullest entry with a position stays. */
function withoutRepeats(sights: Sight[]): Sight[] {
  const worth = ({ location, isMarker }: Sight): number => 2 * Number(location !== undefined) + Number(!isMarker);
  const kept = new Map<string, Sight>();
  for (const [index, sight] of sights.entries()) {
    const twin = kept.get(sight.name);
    const apart = twin?.location && sight.location && distanceKm(twin.location, sight.location) > 1;
    if (apart) kept.set(`${index}`, sight);
    else if (!twin || worth(sight) > worth(twin)) kept.set(sight.name, sight);
  }
  const placed = [...kept.values()].flatMap(({ name, location }) => (location ? [wordsOf(name)] : []));
  // "Green Hill", with no way to place it, is seen from the "Cable car to Green Hill".
  const isCovered = ({ name, location, fields }: Sight): boolean =>
    !location && !fields.wikidata && placed.some((words) => wordsOf(name).every((word) => words.includes(word)));
  return [...kept.values()].filter((sight) => !isCovered(sight));
}

function readSights(pages: TownPages): { sights: Sight[]; articles: Article[]; mentions: Mentions } {
  const articles = [pages.main, ...pages.districts];
  const sights = sightsOf(pages);
  const texts = articles.flatMap(({ prose, entries }) => [...prose.values(), ...entries.map(({ content }) => content)]);
  return { sights, articles, mentions: mentionsOf(sights, pages.main.title.replace(/ \(.*/, ""), texts.join(" ")) };
}

export function findingsOf(pages: TownPages, today: string): Findings {
  const { sights, articles, mentions } = readSights(pages);
  const hosts = hostsOf(sights, mentions);
  const prominence = prominenceOf(signsOf(sights, articles, mentions), sights);
  const doorsAreTold = sights.filter(({ fields }) => fields.hours || fields.price).length >= sights.length / 4;
  const [listings, unplaced] = [[] as Listing[], [] as Unplaced[]];
  for (const [index, sight] of sights.entries()) {
    const host = hosts.get(sight);
    const { location, ...listing } = sightListing(sight, today);
    const ranked = { ...listing, prominence: prominence[index] ?? 0, within: host && idOf(host) };
    const guests = [...hosts.values()].filter((each) => each === sight);
    if (!sight.parts && guests.length >= PARTS_OF_A_LARGE_SITE) ranked.size = "large";
    if (host?.parts) ranked.prominence = Math.min(ranked.prominence, PART_PROMINENCE);
    if (doorsAreTold && ranked.prominence < FOREMOST && isBrieflyTold(sight)) ranked.size ??= "small";
    if (sight.site) ranked.advised_minutes ??= SITE_MINUTES;
    if (needsBoat(sight.name, sight.content)) unplaced.push({ ...ranked, offshore: true });
    else if (location) listings.push({ ...ranked, location });
    else unplaced.push(ranked);
  }
  const dishes = dishesOf(pages.main.prose);
  for (const entry of articles.flatMap(({ entries }) => entries)) {
    const listing = tableOrBedListing(entry, dishes, today);
    if (listing) listings.push(listing);
  }
  const warnings = listings.flatMap(({ name, tags, prominence = 0 }) => {
    const message = `Wikivoyage says that ${name} is closed, so it is not planned. It may have opened again since.`;
    return tags.opening_hours === "closed" && prominence >= LEADING ? { code: "sight_closed", message } : [];
  });
  return { listings, unplaced, passages: passagesOf(pages.main.title, pages.main.sections), warnings };
}
