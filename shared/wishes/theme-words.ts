import { foldName } from "../gazetteer/names.ts";

const FILLER = new Set(
  `clothe clothing day game match a an the some any more of and in good great proper authentic real really traditional best nice old little local
  classic famous building house small live cellar site sight spot place scene stuff thing crawl hopping making experience session visit evening
  night counter meal dinner lunch dish`.split(/\s+/),
);

const SAME: Record<string, string> = {
  lesson: "class",
  course: "class",
  workshop: "class",
  cookery: "cooking",
  bookstore: "bookshop",
  book: "bookshop",
  thrift: "vintage",
  secondhand: "vintage",
  soccer: "football",
  whiskey: "whisky",
  drink: "bar",
  brewery: "beer",
  odd: "quirky",
  weird: "quirky",
  unusual: "quirky",
  offbeat: "quirky",
  store: "shop",
  shopping: "shop",
  foliage: "leaves",
  fall: "autumn",
  ww2: "wwii",
  graffiti: "mural",
  plane: "aviation",
  airplane: "aviation",
  aeroplane: "aviation",
  aircraft: "aviation",
  railway: "train",
  locomotive: "train",
  naval: "maritime",
  navy: "maritime",
  nautical: "maritime",
  warship: "maritime",
  swim: "swimming",
  snorkel: "snorkeling",
  color: "colour",
  harbor: "harbour",
  theater: "theatre",
  jewelry: "jewellery",
  hamam: "hammam",
  sento: "bathhouse",
  azulejo: "tile",
  textile: "fabric",
  spy: "espionage",
  streetcar: "tram",
  bicycle: "cycling",
  bike: "cycling",
  biking: "cycling",
  knive: "knife",
  jugendstil: "art nouveau",
  gay: "lgbtq",
  indigenous: "first nation",
  cruise: "boat",
  tomb: "grave",
  dusk: "sunset",
  dawn: "sunrise",
  handicraft: "craft",
  artisanal: "artisan",
  scuba: "diving",
  sakura: "cherry blossom",
  dino: "dinosaur",
  creepy: "macabre",
  spooky: "macabre",
  morbid: "macabre",
  rug: "carpet",
  dive: "diving",
  sail: "sailing",
  mechanical: "technology",
  machine: "technology",
  engine: "technology",
  kayak: "kayaking",
  ziplining: "zipline",
  movie: "film",
  heritage: "history",
  plant: "botanical garden",
  botany: "botanical garden",
  movy: "film",
  bone: "ossuary",
  fossil: "dinosaur",
  timepiece: "clock",
  horology: "clock",
  filming: "film",
  gaming: "video game",
  videogame: "video game",
  vinyl: "record",
  pottery: "ceramic",
  queer: "lgbtq",
  lgbt: "lgbtq",
  mayan: "maya",
  egyptian: "egypt",
  knight: "armour",
  armor: "armour",
  rocket: "space",
  thrifting: "vintage",
  antiquing: "antique",
  bird: "birdwatching",
  birding: "birdwatching",
};

/** What goes by several words. */
const SAME_PHRASES: [said: RegExp, meant: string][] = [
  [/second (world )?war|world war (2|two|ii)|ww (2|ii)/, "wwii"],
  [/(first world|great) war|world war (1|one|i)\b|\bww ?(1|i)\b/, "wwi"],
  [/cherry trees?|hanami/, "cherry blossom"],
  [/second hand|\bused\b(?= (book|record|cloth))|pre loved/, "secondhand"],
  [/(?<!water )\bcolou?r(ed|ful)\b/, "colourful"],
  [/(rock|zen|raked( gravel)?|gravel) garden|karesansui/, "dry garden"],
  [/(?<=autumn |fall )colou?r|momiji|koyo\b|maple leaves/, "leaves"],
  [/\b(dive) (bar)|\b(night) (market|view)|\b(live|house) (music)\b/, "$1$2$3$4$5$6"],
  [/port (house|lodge|cellar)s?/, "port wine"],
  [/coffeehouse/, "coffee house"],
  [/^(?:to )?(?:bake|cook|make|paint) (?:our own |my own |some )?(.+)/, "$1 class"],
  [/custard tarts?|pasteis de nata/, "pastel de nata"],
  [/hot spring/, "onsen"],
];

/** A phrase's words in the singular. */
export function plainWords(phrase: string): string[] {
  return SAME_PHRASES.reduce((text, [said, meant]) => text.replace(said, meant), foldName(phrase))
    .split(" ")
    .map((word) => word.replace(/(?<=\w{2})ies$/, "y").replace(/(?<=ss|ch|sh|sco)es$|(?<=\w{2}[^s])s$/, ""))
    .filter((word) => word !== "");
}

/** The words of a phrase that tell what is meant, in the forms that travelers and guides share. */
export function tellingWords(phrase: string): string[] {
  return plainWords(phrase)
    .filter((word) => !FILLER.has(word))
    .flatMap((word) => (Object.hasOwn(SAME, word) ? plainWords(SAME[word] as string) : word));
}

/** The telling words without their commonest endings. It is shy of merging, since the reader tries it on any word. */
export function stems(phrase: string): string[] {
  return tellingWords(phrase).map((word) => word.replace(/(?<=\w{4})(is[mt]|l?ing)$/, "").replace(/l$/, ""));
}
