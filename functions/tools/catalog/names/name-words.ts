import { foldName } from "../../../../shared/gazetteer/names.ts";

const SMALL_WORDS = new Set(
  "the a an of and at in on s d l de del della delle dei degli di da do dos das du des la le les el il lo los las al alla der die von am y e et".split(
    " ",
  ),
);

/** Words for a kind of place, by the one word that stands for them all. */
const KIND_WORDS: Record<string, string> = {
  museum: "museum museums museo musei musee museu museen muzeum muzesi",
  gallery: "gallery galleries galleria galerie galeria pinacoteca",
  church: "church chiesa eglise iglesia igreja kirche kerk basilica basilique",
  cathedral: "cathedral cattedrale cathedrale catedral duomo",
  temple: "temple tempio templo shrine",
  palace: "palace palazzo palais palacio palau",
  castle: "castle castello castel castillo castelo castell chateau schloss",
  square: "square piazza plaza placa praca platz",
  park: "park parco parc parque",
  garden: "garden gardens giardino giardini jardin jardins jardines jardim",
  market: "market mercato marche mercado mercat markt",
  tower: "tower torre",
  bridge: "bridge ponte pont puente",
  fountain: "fountain fontana fontaine fuente",
  theatre: "theatre theater teatro",
  beach: "beach playa praia platja plage spiaggia",
  neighbourhood: "neighbourhood neighborhood district quarter area",
  hotel: "hotel albergo",
  restaurant: "restaurant ristorante restaurante",
};
const SAME_WORDS = new Map([
  ...Object.entries(KIND_WORDS).flatMap(([kind, words]) => words.split(" ").map((word) => [word, kind] as const)),
  ..."st ste san sant santa santo sao sainte".split(" ").map((word) => [word, "saint"] as const),
  ["mt", "mount"],
]);

export interface Named {
  name: string;
  local_name?: string | null;
  aliases?: string[];
}

export function isKindWord(word: string): boolean {
  return Object.hasOwn(KIND_WORDS, word);
}

/** The words that matter in a text, in their order, spelled one way. */
export function wordSequence(text: string): string[] {
  const all = foldName(text.replace(/['’]s\b/gi, "s").replace(/['’]/g, " "))
    .split(/[^\p{L}\p{N}\p{M}]+/u)
    .filter(Boolean);
  const telling = all.filter((word) => !SMALL_WORDS.has(word));
  return (telling.length > 0 ? telling : all).map((word) => SAME_WORDS.get(word) ?? word);
}

/** The words that matter in a name: "Musée d'Orsay" and "the Orsay museum" have the same. */
export function wordsOf(name: string): string[] {
  return [...new Set(wordSequence(name))];
}

const known = new WeakMap<Named, string[][]>();

/** The words of each name that a place goes by. */
export function namesOf(place: Named): string[][] {
  let names = known.get(place);
  if (!names) {
    const spellings = new Set([
      place.name,
      place.name.replace(/ ?\([^()]*\)/, ""),
      place.local_name,
      ...(place.aliases ?? []),
    ]);
    names = [...spellings].map((name) => (name ? wordsOf(name) : [])).filter((words) => words.length > 0);
    known.set(place, names);
  }
  return names;
}
