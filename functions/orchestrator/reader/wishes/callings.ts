import { INTERESTS } from "../../../../shared/trip/vocabulary.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import { endsSentence } from "../grammar/tokens.ts";
import type { Message } from "../message.ts";

// A traveler's work, faith or ruling passion tells what the trip is for, though no sight is asked for.

const LIKES = {
  cook: ["food markets", "food tour"],
  eater: ["food", "food markets", "food tour"],
  architect: ["architecture", "modern architecture"],
  sailor: ["naval history"],
  soldier: ["military history"],
  gardener: ["botanical gardens", "parks"],
  engineer: ["engineering"],
  pilot: ["aviation"],
  musician: ["music"],
  pilgrim: ["pilgrimage", "religion"],
  librarian: ["libraries"],
  designer: ["design"],
  diver: ["scuba diving"],
  surfer: ["surfing"],
  birder: ["birdwatching"],
  cyclist: ["cycling"],
  potter: ["ceramics", "tiles"],
  weaver: ["textiles"],
  baker: ["pastries"],
  painter: ["art"],
  photographer: ["photography"],
};
const calling = lexicon<keyof typeof LIKES>({
  cook: "chef|chefs|cooks|line cook|food writer|food writers|foodies",
  architect: "architect|architects|architecture student|architecture students",
  sailor: "navy veteran|navy vet|naval officer|ex navy",
  soldier: "veteran|army veteran|army vet",
  gardener: "gardener|gardeners|botanist|landscape gardener",
  engineer: "engineer",
  pilot: "pilot|aircraft mechanic|aircraft engineer",
  musician: "musician|musicians|cellist|violinist|pianist",
  pilgrim: "catholic|catholics|pilgrims",
  librarian: "librarian|librarians",
  designer: "designer|designers",
  diver: "diver|divers",
  surfer: "surfer|surfers",
  birder: "birder|birders|birdwatcher|birdwatchers|ornithologist|ornithologists",
  cyclist: "cyclist|cyclists",
  potter: "potter|potters|ceramicist|ceramicists|ceramist",
  weaver: "weaver|weavers|quilter|quilters|dressmaker",
  baker: "baker|bakers|pastry chef|pastry cook",
  painter: "painter|painters|artist|artists",
  photographer: "photographer|photographers",
});
const told = either<keyof typeof LIKES>(
  // "Architect, traveling alone".
  (tokens, at) =>
    endsSentence(tokens[at - 1]) || tokens[at - 1]?.word === "retired"
      ? calling(tokens, at).filter(({ end }) => /^(,|here|from)$/.test(tokens[end]?.word ?? ""))
      : [],
  meaning(
    pattern`(i'm|am|we're|are|is|he's|she's|two|both|and|all|to be) {a|an|both|mad|amateur|certified|avid|retired|professional|keen|practising|practicing|devout|serious|big} ${calling}`,
    ([who]) => who,
  ),
  meaning(
    either<unknown>(
      pattern`(mainly|mostly|really|purely|basically|here|there|going|coming|all) (for eating|for the food|about the food|about food|to eat)`,
      phrases(
        "mostly want to eat|mainly want to eat|eat our way|eat my way|food trip|eating trip|food is the point|food is the whole point|food is the priority",
      ),
    ),
    () => "eater" as const,
  ),
);

export function readCallings(message: Message): void {
  const { scan, cityWords } = message;
  for (const found of scan.all(told, ({ start }) => !scan.before(start, pattern`(not|aren't|no) [really]`))) {
    const said = message.wishes.flatMap((wish) => (wish.kind === "taste" && wish.likes) || []);
    const isInTown = (like: string): boolean => INTERESTS.some((each) => each === like) || cityWords.isTheme(like);
    const likes = LIKES[found.value].filter((like) => !said.includes(like) && isInTown(like));
    if (likes.length === 0) continue;
    message.retract((wish) => wish.kind === "visit" && scan.words(found).includes(wish.what.name.toLowerCase()));
    scan.claim(found);
    message.add(found, { kind: "taste", likes, above_all: found.value === "eater" || undefined });
  }
}
