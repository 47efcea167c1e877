import { phrases } from "../grammar/rules.ts";

// What tells the words of a noun phrase from those around it, with no tagger of parts of speech.

const set = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Praise, size and quantity, which are no part of what is to be done. */
export const PRAISE = set(
  `idea good great nice fun proper real authentic traditional decent short quick little big free small private few couple one two three
  lovely cool local typical best first cheap long another lots least different serious excellent wonderful beautiful pretty stylish classic famous
  huge tiny enormous giant major main top grand fancy quiet calm easy gentle lazy leisurely unhurried relaxing stunning gorgeous charming cosy cozy
  memorable outrageous ridiculous blowout standout superb fabulous splendid magnificent interesting fascinating genuine actual ordinary everyday plain
  old odd silly various several certain nearby neighborhood neighbourhood professional independent hands modest pleasant
  fashioned single jolly mad daft crazy obsessed iconic legendary obligatory awesome epic brilliant cracking sweet cute dramatic spectacular delicious tasty fresh finest greatest oldest`,
);

const VERBS = `see visit watch buy try eat hear catch join attend browse wander explore roam stroll mooch poke rummage look find take get give make learn
  sit spend use book include add skip avoid miss hate dislike loathe adore enjoy fancy favour favor appeal matter interest suit bore mean feel think
  seem sound pay meet collect grow own run teach study play sing work live sell offer check sample photograph experience admire hunt seek reach
  cross go come keep put leave bring show tell want need love like prefer hope wish dream plan expect require insist remember promise ask say know
  hire rent start finish end allow suggest recommend arrange organise squeeze fit sneak treat combine cover follow read write worship support
  deserve tire cope handle manage stand wait queue serve touch smell taste listen drink pick choose swap drop cancel move remove replace
  reserve bake rush hold exclude omit refuse forgo scare terrify rank spare cuddle pet feed devote care`;
const inflected = (verb: string): string[] => [
  verb,
  `${verb.replace(/(ch|sh|ss)$/, "$1e").replace(/([^aeo])y$/, "$1ie")}s`,
  `${verb.replace(/([^e])e$/, "$1")}ing`,
  `${verb.replace(/e$/, "")}ed`,
];
/** These lead to a noun phrase, or follow it. */
export const VERB_FORMS = set(
  `${VERBS.split(/\s+/).flatMap(inflected).join(" ")} seen saw got made taken took bought kept thought grown grew done gone went sitting running`,
);

export const LINKS = set(
  `nor no not never none nothing beyond across below above behind inside outside beside along towards toward against among amongst despite except
  apart besides vs versus rather such whatever wherever whichever every own same less fewer most least half whole beforehand afterwards meanwhile
  together alone abroad somewhere here there weather permitting especially particularly specially notably namely respectively regardless meaning
  him himself herself themselves ones foot feet hour hours minutes spot life aim essential indispensable compulsory four five six seven eight nine ten
  elders relief bonus treat pleasure witnesses guests separate style worst broke list feature minimum maximum inner outing outings clear routes traffic training anything everything else provided unless whether once twice`,
);

/** Words of planning that are nouns too. */
export const ALSO_NOUNS = set("food tour tours design craft town");

/** A phrase that ends in one of these is about what stands before it: "knife shops" are no taste for shopping. */
export const trade = phrases("shop|shops|store|stores|shopping|boutique|boutiques|showrooms|stalls|studio|studios");

/** The last word of something to see or do, beside the kinds of place and the interests. */
export const head = phrases(
  `house|houses|apartment|birthplace|grave|graves|tomb|tombs|walk|walks|trip|ferry|tram|cafe|cafes|tavern|taverns|pub|pubs|hall|halls|pool|pools|
  gym|farm|lodge|lodges|locations|sites|spots|stadium|ground|library|play|dive|sail|snorkel|illuminations|lights|recital|auction|village|quarter|town|
  bathhouse|arcades|cinema|cinemas|station|stations|tower|chapel|prison|shelter|bunker|bunkers|view|windows|tree|trees|masks|hire|rental|ladder|fight|fights|altarpieces|cannery`,
);

/** These name a subject, and no single place. */
export const mass = phrases(
  "art|history|heritage|music|food|architecture|shopping|culture|design|fashion|photography|painting|sculpture|wine|nightlife|dancing|literature",
);
