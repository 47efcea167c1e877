import { foldName } from "../../../../shared/gazetteer/names.ts";
import type { Category } from "../../../../shared/trip/vocabulary.ts";

/**
 * The words that tell a place's kind, without accents; a leading * stands for the start of a compound. English ones
 * come first, and are all that prose is searched for. In a name, the first line that fits decides.
 */
const KINDS: [Category, english: string, other: string][] = [
  ["amusement", "themed? parks?|amusement parks?|water ?parks?|roller ?coasters?", "luna park"],
  ["gallery", "galler(y|ies)|art museums?|museums? of (\\w+ )?arts?", "pinacoteca|bellas artes|beaux arts|kunsthalle"],
  ["museum", "museums?|science cent(re|er)|planetarium", "*museum|muse[oiue]|musee|museet|muze\\w*"],
  [
    "zoo",
    "zoos?|aquarium|(wildlife|safari|bird|animal) (park|sanctuary|reserve|cent(re|er))|ecosanctuary|(elephant|animal) orphanage",
    "acquario|akvar\\w+|oceanari\\w+",
  ],
  ["viewpoint", "cable ?car|cableway|funicular|gondola|ropeway|chair ?lift", "teleferi\\w+"],
  ["square", "", "^(piazza|plaza(?! de toros)|praca|placa|place)"],
  [
    "church",
    "(church(es)?|cathedral|basilica|abbey|minster|chapel|monastery|convent)(?! (road|street|lane|square))",
    "chiesa|battistero|baptist[e]?ry|^santa maria|duomo|dom|iglesia|igreja|eglise|cat+h?edra+le?|capilla|cappella|convento|monasterio|abbaye|*kirche|*kerk|*kirken?|*kirkja|*kathedraal",
  ],
  [
    "temple",
    "temples?|shrines?|mosques?|synagogue|pagoda|stupa|madras+a|meders+a",
    "wat|jinja|jingu|mandir|masjid|mezquita|\\w+ (ji|dera)$",
  ],
  [
    "ruins",
    "ruins|archaeological (site|park|zone|area)|amphitheat(re|er)|(roman|ancient|greek) (baths?|theat(re|er)|forum|city|town|capital|settlement)|catacombs?|pyramids?",
    "acropolis|agora",
  ],
  [
    "palace",
    "palaces?",
    "palazzo|palais|palacio|palau|alcazar|residenz|schloss|paleis|palota|istana|ke?raton|saray\\w*",
  ],
  [
    "castle",
    "castles?|fort|fortress|citadel|fortifications|(city|town) walls?|ramparts",
    "castel+o|castillo|chateau|citadelle|fortaleza|fortezza|festung|alcazaba|kasbah|kremlin|kasteel|hrad|zamek|kalesi",
  ],
  ["market", "(markets?|bazaars?|sou[kq]s?)(?! (square|street))", "mercato|mercado|marche|bazar"],
  ["beach", "beach(es)?", "playa|praia|plage"],
  ["garden", "gardens?|arboretum", "giardin[oi]|jardi[nm]s?|*garten"],
  ["park", "parks?|nature reserve|lake|green space", "parco|parque|parc|*parken"],
  ["square", "squares?|piazza|plaza(?! de toros)", "crossing|*platz|markt|*plein|trg|zocalo"],
  ["viewpoint", "viewpoint|lookout|observatory|observation|belvedere", "mirador|miradouro"],
  ["hike", "trails?|hikes?|falls|waterfalls?|mount|mountain|volcano|gorge", "mt"],
  ["theatre", "theat(re|er)s?|opera|concert hall", "teatro"],
  ["stadium", "stadium", "estadio"],
  ["cemetery", "cemetery|necropolis", "cementerio|cimitero"],
  ["spa", "spa|onsen|hammam|hot springs?|bath ?houses?|(thermal|sul(ph|f)ur) baths", "therme"],
  [
    "monument",
    "monuments?|memorials?|statues?|fountains?|arch|gates?|bridges?|sculpture|obelisk|plaque",
    "fontan[ae]|arco|ponte|puente|puerta|port[ae]|bab",
  ],
  [
    "neighbourhood",
    "street(?! (school|station))|district|quarter|neighbou?rhood|old (town|city)|promenade|waterfront|boulevard|alleys?|lanes?",
    "medina|barrio|paseo|rambla|malecon|chinatown|*gasse|yokoch\\w+",
  ],
  ["viewpoint", "", "hill$"],
  ["landmark", "towers?|belfry|(town|city) hall|lighthouse|parliament|library|university", "torre"],
];

function wordsPattern(...lists: string[]): RegExp {
  const words = lists
    .filter(Boolean)
    .join("|")
    .replace(/(^|\|)\*/g, "$1\\w*");
  return new RegExp(words ? `\\b(?:${words})\\b` : "$^.");
}

const IN_NAME = KINDS.map(([category, english, other]) => [category, wordsPattern(english, other)] as const);
const IN_PROSE = KINDS.map(([category, english]) => [category, wordsPattern(english)] as const);
const IN_CHARACTERS: [Category, RegExp][] = [
  ["museum", /博物館|美術館|博物馆/],
  ["temple", /(寺|神社)$/],
];
/** What follows these words is some other place. */
const ELSEWHERE =
  /\b(near|next to|opposite|behind|beside|overlook\w*|views? (of|over)|(north|south|east|west) of|site of|end of|from|at the|in the|on the)\b[^.,;]*/gi;

export function kindInName(name: string): Category | undefined {
  const folded = foldName(name);
  const byWord = IN_NAME.find(([, pattern]) => pattern.test(folded));
  return (byWord ?? IN_CHARACTERS.find(([, pattern]) => pattern.test(name)))?.[0];
}

/** A description names its subject before it names anything else. */
export function kindInProse(text: string, among?: Category[]): Category | undefined {
  const folded = foldName(text.replace(ELSEWHERE, ""));
  const kinds = IN_PROSE.filter(([category]) => among?.includes(category) ?? true);
  const found = kinds.map(([category, pattern]) => ({ category, at: folded.search(pattern) }));
  return found.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.category;
}
