import type { Guide, Section } from "./guide-file.ts";

const FILLER = new Set(
  "the of and a al alla alle all ai d da das de dei del dell della delle degli der des di do dos du e el en et i il l la las le les lo los o s y".split(
    " ",
  ),
);

/** Words that say what a place is rather than which one. */
const KINDS = {
  restaurants: "restaurant ristorante restaurante trattoria osteria hostaria pizzeria brasserie cafe caffe bar",
  hotels: "hotel hostel albergo resort",
  station: "station stazione estacao estacion gare bahnhof",
  church: "church chiesa igreja iglesia eglise basilica basilique kirche",
  cathedral: "cathedral cattedrale catedral cathedrale",
  museum: "museum museo museu musee muzesi",
  palace: "palace palazzo palacio palais palau",
  castle: "castle castello castelo castillo chateau",
  park: "park parco parque parc garden gardens giardino giardini jardim jardin jardins",
  square: "square piazza praca plaza placa",
  market: "market mercato mercado mercat marche",
  temple: "temple shrine",
  beach: "beach praia playa platja",
};
const KIND_OF = new Map(
  Object.entries(KINDS).flatMap(([kind, words]) => words.split(" ").map((word) => [word, kind] as const)),
);

/** These borrow the names of the sights around them: Hotel Duomo is not the Duomo. */
const NAMESAKES = ["restaurants", "hotels", "station"];

export type Name = { whole: string; words: string[]; kinds: string[] };

/** The city's own names tell nothing in a longer name: "Civic Aquarium of Milan" is the Civic Aquarium. */
export function readName(text: string, cityNames: string[] = []): Name {
  const tokens = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\u02bb]/g, "")
    .replaceAll("ı", "i")
    .replace(/\bst\b/g, "saint")
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((word) => word !== "" && !FILLER.has(word));
  const words = [...new Set(tokens.filter((word) => !KIND_OF.has(word)))];
  const telling = words.filter((word) => !cityNames.includes(word));
  return {
    whole: tokens.join(""),
    words: telling.length > 0 ? telling : words,
    kinds: tokens.flatMap((word) => KIND_OF.get(word) ?? []),
  };
}

export function namesOfCity({ city }: Guide): string[] {
  return [city.name, ...city.aliases].map((name) => readName(name).whole);
}

function kindsFit(ours: Name, theirs: Name, section: Section): boolean {
  const kinds = section === "sights" ? ours.kinds : [...ours.kinds, section];
  if (theirs.kinds.some((kind) => NAMESAKES.includes(kind) && !kinds.includes(kind))) return false;
  return kinds.length === 0 || theirs.kinds.length === 0 || kinds.some((kind) => theirs.kinds.includes(kind));
}

/** The same telling words in any order; a name of four or more may have one that the other lacks. */
export function namesMatch(ours: Name, theirs: Name, section: Section): boolean {
  if (ours.whole === theirs.whole) return ours.whole !== "";
  if (Math.abs(ours.words.length - theirs.words.length) > 1) return false;
  let shared = 0;
  for (const word of ours.words) if (theirs.words.includes(word)) shared++;
  const unshared = ours.words.length + theirs.words.length - 2 * shared;
  return shared > 0 && unshared <= (shared >= 3 ? 1 : 0) && kindsFit(ours, theirs, section);
}
