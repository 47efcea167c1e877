import { foldName } from "../../../../shared/gazetteer/names.ts";
import type { Category } from "../../../../shared/trip/vocabulary.ts";

/** Minutes for a minor one, a usual one, and one that a town is visited for. */
type Lengths = [minor: number, usual: number, leading: number];

const BY_CATEGORY: Record<Category, Lengths> = {
  museum: [45, 75, 120],
  gallery: [40, 60, 105],
  church: [20, 25, 40],
  temple: [20, 30, 60],
  palace: [40, 60, 120],
  castle: [45, 75, 120],
  ruins: [25, 45, 120],
  landmark: [15, 25, 35],
  monument: [10, 15, 20],
  square: [15, 20, 30],
  neighbourhood: [30, 40, 60],
  park: [30, 40, 60],
  garden: [35, 60, 90],
  hike: [90, 120, 150],
  beach: [75, 100, 120],
  market: [30, 40, 50],
  viewpoint: [20, 30, 45],
  theatre: [20, 25, 40],
  zoo: [90, 120, 150],
  amusement: [150, 210, 390],
  spa: [90, 105, 120],
  stadium: [30, 45, 60],
  cemetery: [30, 45, 60],
  nightlife: [60, 60, 75],
  other: [30, 45, 60],
};
/** Kinds that take longer than the rest of their category. */
const BY_NAME: [RegExp, Lengths][] = [
  [/\bnational park\b/, [120, 180, 210]],
  [/\b(cable ?car|cableway|funicular|ropeway|gondola|teleferi\w+)\b/, [60, 90, 150]],
  [/\b(cat+h?edra+le?|duomo|dom|minster)\b|kathedraal/, [25, 40, 75]],
];
/** Behind a ticket there is an inside to see, whatever the place is called. */
const TICKETED: Lengths = [30, 50, 75];
const RENOWN = { minor: 4, usual: 6, leading: 8 };
const PART_MINUTES = 20;

export interface Visit {
  category: Category;
  names: string;
  renown: number;
  /** Its ticket over the town's usual one; 0 when it is free or unknown. */
  tickets: number;
  /** What a source says to allow. */
  advised?: number;
  /** It is seen on the ticket of the place around it. */
  isPart: boolean;
}

function atRenown([minor, usual, leading]: Lengths, renown: number): number {
  const share = (from: number, to: number): number => Math.max(0, Math.min(1, (renown - from) / (to - from)));
  return (
    minor +
    (usual - minor) * share(RENOWN.minor, RENOWN.usual) +
    (leading - usual) * share(RENOWN.usual, RENOWN.leading)
  );
}

/** The length of a visit, from what the place is and how much it matters. */
export function visitMinutes({ category, names, renown, tickets, advised = 0, isPart }: Visit): number {
  if (isPart) return Math.max(advised, Math.min(PART_MINUTES, BY_CATEGORY[category][0]));
  const folded = foldName(names);
  const fitting = [
    BY_CATEGORY[category],
    ...BY_NAME.filter(([pattern]) => pattern.test(folded) && category !== "square").map(([, lengths]) => lengths),
    ...(tickets >= 0.5 ? [TICKETED] : []),
  ];
  return 5 * Math.round(Math.max(advised, ...fitting.map((lengths) => atRenown(lengths, renown))) / 5);
}
