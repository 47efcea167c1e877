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
  colour: "leaves",
  color: "leaves",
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

/** The telling words of a phrase, in the one form that travelers and guides share. */
export function stems(phrase: string): string[] {
  return foldName(phrase)
    .replace(/second (world )?war|world war (2|two)|ww (2|ii)/, "wwii")
    .split(" ")
    .map((word) => word.replace(/(?<=\w{2})ies$/, "y").replace(/(?<=ss|ch|sh|sco)es$|(?<=\w{2}[^s])s$/, ""))
    .filter((word) => word !== "" && !FILLER.has(word))
    .flatMap((word) => (Object.hasOwn(SAME, word) ? (SAME[word] as string).split(" ") : word))
    .map((word) => word.replace(/(?<=\w{4})(is[mt]|l?ing)$/, "").replace(/l$/, ""));
}
