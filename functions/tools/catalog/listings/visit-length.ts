import { foldName } from "../../../../shared/gazetteer/names.ts";
import type { Category } from "../../../../shared/trip/vocabulary.ts";

/** Minutes for a minor one, a usual one, one of a town's leading sights, and the one that it is known for. */
type Lengths = [minor: number, usual: number, leading: number, greatest: number];

/** The renown at which each of those lengths holds. Between two, the length rises evenly. */
const RENOWNS: Lengths = [4, 6.3, 7.7, 9];

const BY_CATEGORY: Record<Category, Lengths> = {
  museum: [40, 60, 90, 120],
  gallery: [35, 60, 90, 120],
  church: [15, 25, 30, 45],
  temple: [15, 25, 60, 75],
  palace: [30, 50, 90, 120],
  castle: [30, 60, 90, 120],
  ruins: [20, 60, 90, 120],
  landmark: [15, 20, 30, 45],
  monument: [10, 15, 15, 20],
  square: [15, 20, 30, 45],
  neighbourhood: [25, 30, 40, 75],
  park: [25, 30, 40, 60],
  garden: [30, 45, 75, 90],
  hike: [75, 105, 120, 180],
  beach: [60, 90, 105, 120],
  market: [25, 30, 40, 60],
  viewpoint: [20, 25, 40, 60],
  theatre: [15, 20, 30, 45],
  zoo: [75, 120, 120, 150],
  amusement: [120, 150, 210, 300],
  spa: [75, 90, 90, 120],
  stadium: [30, 40, 45, 60],
  cemetery: [25, 45, 60, 60],
  nightlife: [60, 60, 75, 75],
  other: [30, 45, 60, 60],
};
/** Kinds that take longer than the rest of their category. */
const BY_NAME: [RegExp, Lengths][] = [
  [/\bnational park\b/, [120, 180, 180, 210]],
  [/\b(cable ?car|cableway|funicular|ropeway|gondola|teleferi\w+)\b/, [60, 90, 150, 150]],
  [/\b(cat+h?edra+le?|duomo|dom|minster)\b|kathedraal/, [25, 35, 60, 75]],
];
/** Behind a ticket there is an inside to see, whatever the place is called. */
const TICKETED: Lengths = [25, 45, 75, 90];
/** And behind opening hours, if less of one. */
const WITH_A_DOOR: Lengths = [15, 25, 45, 60];
/** Size tells where there are rooms or grounds to walk through. */
const SIZED: Category[] = ["museum", "gallery", "palace", "castle", "ruins", "garden", "temple", "neighbourhood"];
const BY_SIZE = { small: 0.67, large: 1.34 };
/** The whole of a great site: more than its kind, and no more than a morning. */
const GREAT_SITE = { categories: ["palace", "castle", "ruins"], renown: 9.4, minutes: 180 };
const PART_MINUTES = 20;

export interface Visit {
  category: Category;
  /** Words in which a finer kind than its category may show. */
  names: string;
  renown: number;
  /** Its ticket over the town's usual one; 0 when it is free or unknown. */
  tickets: number;
  hasHours: boolean;
  size?: keyof typeof BY_SIZE;
  /** What a source says to allow. */
  advised?: number;
  /** It is seen on the ticket of the place around it. */
  isPart: boolean;
}

function atRenown(lengths: Lengths, renown: number): number {
  let minutes = lengths[0];
  for (const step of [1, 2, 3]) {
    const [from = 0, to = 0] = RENOWNS.slice(step - 1);
    const [shorter = 0, longer = 0] = lengths.slice(step - 1);
    minutes += (longer - shorter) * Math.max(0, Math.min(1, (renown - from) / (to - from)));
  }
  return minutes;
}

/** The length of a visit, from what the place is and how much it matters. */
export function visitMinutes({ category, names, renown, tickets, hasHours, size, advised = 0, isPart }: Visit): number {
  // A part that is a leading sight in its own right takes its own time.
  if (isPart && renown < RENOWNS[2]) return Math.max(advised, Math.min(PART_MINUTES, BY_CATEGORY[category][0]));
  if (size === "large" && renown >= GREAT_SITE.renown && GREAT_SITE.categories.includes(category))
    return Math.max(advised, GREAT_SITE.minutes);
  const folded = foldName(names);
  const fitting = [
    BY_CATEGORY[category],
    ...BY_NAME.filter(([pattern]) => pattern.test(folded) && category !== "square").map(([, lengths]) => lengths),
    ...(tickets >= 0.5 ? [TICKETED] : []),
    ...(hasHours && category === "landmark" ? [WITH_A_DOOR] : []),
  ];
  const usual = Math.max(...fitting.map((lengths) => atRenown(lengths, renown)));
  const isSized = SIZED.includes(category) || (category === "landmark" && tickets >= 0.5);
  const sized = size && isSized ? usual * BY_SIZE[size] : usual;
  // People say "an hour and a half", and not "eighty-five minutes".
  const step = sized > 50 ? 15 : 5;
  return Math.max(advised, step * Math.round(sized / step));
}
