import { INTERESTS } from "../../../../shared/trip/vocabulary.ts";
import { stems } from "../../../../shared/wishes/theme-words.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";

// A traveler's work, faith or ruling passion tells what the trip is for, though no sight is asked for.

const LIKES = {
  cook: ["food markets", "food tour"],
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
};
const calling = lexicon<keyof typeof LIKES>({
  cook: "chef|chefs|cooks|food writer|food writers|foodies",
  architect: "architect|architects|architecture student|architecture students",
  sailor: "navy veteran|navy vet|naval officer|ex navy",
  soldier: "veteran|army veteran|army vet",
  gardener: "gardener|gardeners|botanist",
  engineer: "engineer",
  pilot: "pilot",
  musician: "musician|musicians",
  pilgrim: "catholic|catholics|pilgrims",
  librarian: "librarian|librarians",
  designer: "designer|designers",
  diver: "diver|divers",
  surfer: "surfer|surfers",
  birder: "birder|birders|birdwatcher|birdwatchers",
  cyclist: "cyclist|cyclists",
});
const told = either<keyof typeof LIKES>(
  // "Architect, traveling alone".
  (tokens, at) => (at === 0 ? calling(tokens, at).filter(({ end }) => tokens[end]?.word === ",") : []),
  meaning(
    pattern`(i'm|am|we're|are|is|he's|she's|two|both|and) {a|an|both|certified|avid|retired|professional|keen|practising|practicing|devout|serious|big} ${calling}`,
    ([who]) => who,
  ),
  meaning(
    either<unknown>(
      pattern`(mainly|mostly|really|purely|basically|here|there|going|coming|all) (for eating|for the food|about the food|about food|to eat)`,
      phrases(
        "eat our way|eat my way|food trip|eating trip|food is the point|food is the whole point|food is the priority",
      ),
    ),
    () => "cook" as const,
  ),
);

export function readCallings(message: Message): void {
  const { scan, themes } = message;
  for (const found of scan.all(told, ({ start }) => !scan.before(start, pattern`(not|aren't|no) [really]`))) {
    const said = message.wishes.flatMap((wish) => (wish.kind === "taste" && wish.likes) || []);
    const isInTown = (like: string): boolean =>
      INTERESTS.some((each) => each === like) || themes.some((theme) => stems(theme).join() === stems(like).join());
    const likes = LIKES[found.value].filter((like) => !said.includes(like) && isInTown(like));
    if (likes.length === 0) continue;
    message.retract((wish) => wish.kind === "visit" && wish.what.name.toLowerCase() === scan.word(found.end - 1));
    scan.claim(found);
    message.add(found, { kind: "taste", likes });
  }
}
