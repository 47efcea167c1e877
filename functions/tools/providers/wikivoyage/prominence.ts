import { foldName } from "../../../../shared/gazetteer/names.ts";
import { distanceKm } from "../../../../shared/trip/geo.ts";
import type { Category } from "../../../../shared/trip/vocabulary.ts";
import { medianOf, middleOf } from "../../catalog/surroundings.ts";
import type { Article, Entry } from "./article.ts";
import { isNationalMuseum, isOfOneSubject, isSeenFromOutside } from "./facts.ts";
import type { Mentions } from "./mentions.ts";
import type { Sight } from "./sights.ts";
import { plain } from "./wikitext.ts";

/** What each sign that an article gives is worth. They are set on the towns of `npm run bench:towns`. */
const WEIGHTS = {
  inLead: 1.1,
  inProse: 0.6,
  inOtherListings: 0.6,
  inFullInProse: 0.6,
  inFullInListings: 0.6,
  givesDirections: 0.5,
  pictured: 0.8,
  hasHeading: 0.6,
  early: 1.6,
  firstOfHeading: 1.1,
  unmissable: 1.4,
  unmatched: 0.9,
  praised: 1.2,
  longest: 0.7,
  dear: 0.6,
  timed: 1,
  ofOneSubject: -0.5,
  firstOfKind: 0.6,
  ofCommonKind: -0.4,
  belittled: -0.5,
  shut: -2,
  writtenUp: 1.1,
  linked: 0.7,
  ownArticle: 2.4,
  unlisted: 2,
  ofTheNation: 1.2,
  kind: 1.6,
  ticketed: 0.7,
  activity: -0.9,
  sideHeading: -0.8,
  mainHeading: 1.2,
  outlying: -0.3,
  misplaced: -3.5,
};
export type Signs = Record<keyof typeof WEIGHTS, number>;

const UNMISSABLE =
  /\b(must[- ](see|visit|do)|a must\b|unmissable|not (to )?be missed|(don.t|do not|can.t) miss|world heritage|unesco|iconic|world[- ](famous|renowned)|(symbol|emblem|icon) of|(the|a) highlight of|best[- ]known|most (famous|visited|popular|important|recogni[sz]able|photographed|iconic|sacred)|(main|top|star|major|prime|premier|biggest|number one) (tourist )?(attraction|sight|draw|square|landmark))/gi;
const UNMATCHED =
  /\b(\w{3,}est|best|most \w+|only)\b[^.;]{0,50}?\b(in|of) (the (world|country|americas)|europe|asia|africa|(north|south|latin) america)|\b(world|country|europe|asia|africa).s (\w+est|most)\b/gi;
const PRAISE =
  /\b(famous|world.class|well.known|renowned|celebrated|ornate\w*|richly|largest|biggest|oldest|finest|tallest|landmark|magnificent|spectacular|stunning|impressive|masterpiece|excellent|beautiful\w*|worth|popular|extensive|in the world|world.s|heart of|panoram\w+|huge|massive|vast|crowd\w*|queues?|tourists|in advance|dominat\w+)\b/gi;
const FAINT_PRAISE =
  /\b(small|tiny|little|modest|not much|nothing (much|special)|disappointing|if you(.re| are| have| like)|by appointment|not open|closed to|less(er)?[- ](known|visited|touristy)|locals|only if)\b/gi;
const SAID_TO_BE_FAR =
  /\b(\d ?(km|mi|miles|kilomet\w+)|outside|outskirts|drive|bus(es)?|train|taxi|trips?|further|afield|around|nearby)\b/i;
const FAR_KM = 15;
/** The sights that two days hold. Those after them step down, so that being near does not put them first. */
const FIRST_VISIT = 11;

/** How often a place of each kind is one that a town is visited for. */
const BY_KIND: Partial<Record<Category, number>> = {
  castle: 0.9,
  palace: 0.5,
  ruins: 0.5,
  square: 0.5,
  neighbourhood: 0.5,
  viewpoint: 0.5,
  amusement: 0.3,
  church: 0.2,
  temple: 0.2,
  garden: 0.3,
  zoo: 0.3,
  market: 0.3,
  park: -0.3,
  monument: -0.2,
  theatre: -0.3,
  stadium: -0.8,
  beach: -0.3,
  spa: -0.3,
};
const CHIEF_OF_ITS_KIND =
  /\b(cat+h?edra+le?|duomo|dom|minster|(great|grand) mosque|citadel\w*|belfry|old (town|city)|medina|(national|archaeological)( \w+)? museum|national park|(royal|grand|imperial|city) palace|cable ?car|funicular|teleferi\w+|mausoleum|genocide|holocaust)\b|kathedraal/;

/** Named after the town or its country, which the lead tells of, and not after railways or stamps. */
function isMuseumOfTheNation({ name }: Sight, { title, prose }: Article): boolean {
  const rest = name.replace(/ ?National Museum( of )?/, "");
  return rest !== name && `${title} ${prose.get("")}`.includes(rest);
}

function countIn(text: string, pattern: RegExp): number {
  return new Set(text.toLowerCase().match(pattern)).size;
}

/** How often each item occurs, on a scale on which the tenth time counts for less than the first. */
function tally<T>(items: T[]): (item: T) => number {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return (item) => Math.log2(1 + (counts.get(item) ?? 0));
}

/** Each sight's place among those of its group, from 0. */
function positions(sights: Sight[], groupOf: (sight: Sight) => string): number[] {
  const sizes = new Map<string, number>();
  return sights.map((sight) => {
    const position = sizes.get(groupOf(sight)) ?? 0;
    sizes.set(groupOf(sight), position + 1);
    return position;
  });
}

/** `articles` are the town's own, and then its districts'. */
export function signsOf(sights: Sight[], articles: Article[], mentions: Mentions): Signs[] {
  const [main] = articles as [Article];
  const chapters = articles.flatMap(({ prose }) => [...prose]);
  const inLead = tally(mentions(main.prose.get("") ?? ""));
  const inProse = tally(chapters.flatMap(([, text]) => mentions(text)));
  const inFullInProse = tally(chapters.flatMap(([, text]) => mentions(text, true)));
  const listings = articles.flatMap(({ entries }) => entries).filter(({ isMarker }) => !isMarker);
  const othersIn = ({ name, content, fields }: Entry, inFull: boolean): Sight[] =>
    [...new Set(mentions([name, fields.alt, fields.directions, content].join(". "), inFull))].filter(
      (sight) => sight.fields !== fields,
    );
  const inOtherListings = tally(listings.flatMap((entry) => othersIn(entry, false)));
  const inFullInListings = tally(listings.flatMap((entry) => othersIn(entry, true)));
  // A hotel or a restaurant says where it is by a sight that everybody knows.
  const businesses = listings.filter(({ type }) => /^(eat|drink|sleep|buy)$/.test(type));
  const givesDirections = tally(businesses.flatMap((entry) => othersIn(entry, true)));
  const pictured = tally(articles.flatMap(({ captions }) => [...new Set(mentions(captions))]));
  const headed = new Set(sights.flatMap(({ headings }) => headings).flatMap((heading) => mentions(heading)));
  const inChapter = positions(sights, ({ page, chapter }) => `${page} ${chapter}`);
  const inHeading = positions(sights, ({ page, chapter, headings }) => `${page} ${chapter} ${headings}`);
  const usualLength = medianOf(sights.map(({ content }) => content.length));
  const lengths = sights.map(({ content }) => content.length).sort((a, b) => b - a);
  const prices = sights.map(({ fields }) =>
    Number(/\d+/.exec(plain(fields.price).replace(/[,.](?=\d{3})/g, ""))?.[0] ?? 0),
  );
  const usualPrice = medianOf(prices.filter(Boolean));
  const inKind = positions(sights, ({ category }) => category);
  const ofItsKind = tally(sights.map(({ category }) => category));
  const ofTheNation = sights.find((sight) => isMuseumOfTheNation(sight, main));
  const centre = middleOf(sights.flatMap(({ location }) => location ?? []));

  return sights.map((sight, index) => {
    const { name, alts, content, fields, location, category } = sight;
    const names = foldName([name, ...alts].join(" "));
    const heading = sight.headings.join(" ");
    const km = location ? distanceKm(centre, location) : 0;
    const saidToBeFar = sight.link || sight.site || SAID_TO_BE_FAR.test(`${heading} ${fields.directions} ${content}`);
    return {
      inLead: Math.min(1, inLead(sight)),
      inProse: inProse(sight),
      inOtherListings: inOtherListings(sight),
      inFullInProse: inFullInProse(sight),
      inFullInListings: inFullInListings(sight),
      givesDirections: givesDirections(sight),
      pictured: pictured(sight),
      hasHeading: Number(headed.has(sight)),
      early: sight.type === "see" ? 1 / (1 + (inChapter[index] ?? 0) / 4) : 0,
      firstOfHeading: 1 / (1 + (inHeading[index] ?? 0)),
      unmissable: Math.sqrt(countIn(content, UNMISSABLE)),
      unmatched: Math.min(1, countIn(content, UNMATCHED)),
      longest: 1 / (1 + lengths.indexOf(content.length) / 3),
      dear: prices[index] ? Math.max(-1, Math.min(1.5, Math.log2((prices[index] ?? 0) / usualPrice))) : 0,
      timed: fields.hours ? Math.min(1.5, 0.6 + fields.hours.length / 80) : 0,
      ofOneSubject: Number(isOfOneSubject(sight)),
      firstOfKind: 1 / (1 + (inKind[index] ?? 0)),
      ofCommonKind: ofItsKind(category),
      praised: Math.sqrt(countIn(content, PRAISE)),
      belittled: Math.min(1, countIn(`${name} ${content.slice(0, 200)}`, FAINT_PRAISE)),
      shut: Number(isSeenFromOutside(content)),
      // An empty text is as often an oversight as a verdict.
      writtenUp: content ? Math.max(-1.5, Math.min(2, Math.log2((content.length + 60) / (usualLength + 60)))) : 0,
      linked: Number(Boolean(fields.wikidata ?? fields.wikipedia)),
      ownArticle: Number(Boolean(sight.link ?? sight.site)),
      ofTheNation: Number(sight === ofTheNation),
      unlisted: Number(Boolean(sight.isUnlisted && content)),
      kind: CHIEF_OF_ITS_KIND.test(names) || isNationalMuseum(content) ? 1.2 : (BY_KIND[category] ?? 0),
      ticketed: Number(/\d/.test(fields.price ?? "")),
      activity: Number(sight.type !== "see"),
      sideHeading: Number(/\b(other|further|outside|around|nearby|suburbs?|day trips?)\b/i.test(heading)),
      mainHeading: Number(/\b(major|main|top|highlights?|must)\b/i.test(heading)),
      outlying: Math.log2(1 + km / 2),
      misplaced: Number(km > FAR_KM && !saidToBeFar),
    };
  });
}

/**
 * Renown on the guides' scale, from a sight's rank in its town: 10 for the first, 8 for the sixth, 4 for the
 * twenty-second. Signs differ too much between articles for their sums to be compared, but their order holds.
 * One that may never be placed shares its rank with the next.
 */
export function prominenceOf(signs: Signs[], sights: Sight[]): number[] {
  const weights = Object.entries(WEIGHTS) as [keyof Signs, number][];
  const sums = signs.map((each, index) => ({
    index,
    sum: weights.reduce((sum, [sign, weight]) => sum + weight * each[sign], 0),
  }));
  const prominence: number[] = [];
  let rank = 0;
  for (const { index } of sums.sort((a, b) => b.sum - a.sum)) {
    prominence[index] = Math.max(2, 10 - 3 * Math.log(1 + rank / 5) - Math.min(1, Math.max(0, rank - FIRST_VISIT) / 4));
    if (sights[index]?.location ?? sights[index]?.fields.wikidata) rank++;
  }
  return prominence;
}
