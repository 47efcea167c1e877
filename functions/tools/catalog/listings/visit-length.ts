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
  neighbourhood: [25, 30, 40, 60],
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
const CATHEDRAL = /\b(cat+h?edra+le?|duomo|dom|minster)\b|kathedraal/;
/** Kinds that take longer than the rest of their category. */
const BY_NAME: [RegExp, Lengths][] = [
  [/\bnational park\b/, [120, 180, 180, 210]],
  [/\b(cable ?car|cableway|funicular|ropeway|gondola|teleferi\w+)\b/, [60, 75, 90, 120]],
  [/\b(cable ?car|cableway|ropeway|gondola)\b.*\b(mount(ain)?|peak|volcano)\b/, [60, 90, 150, 150]],
  [CATHEDRAL, [25, 35, 60, 60]],
];
/** Behind a ticket there is an inside to see, whatever the place is called. */
const TICKETED: Lengths = [25, 45, 75, 90];
/** One nave, and perhaps a tower. */
const TICKETED_CHURCH: Lengths = [25, 35, 45, 60];
/** A ticket that costs well over the town's usual one buys more time. */
const DEAR: Lengths = [60, 90, 120, 120];
/** Against the town's usual ticket. Less than a real one is a token fee. */
const TICKETS = { real: 0.3, dear: 1.5 };
/** Nobody rides out of town for a quarter of an hour. */
const AN_OUTING: Lengths = [30, 60, 90, 120];
const OUTING_KM = 6;
/** And behind opening hours, if less of one. */
const WITH_A_DOOR: Lengths = [15, 25, 45, 60];
const PASSED_BY: Category[] = ["square", "monument", "church", "theatre", "stadium", "market"];
/** Size tells where there are rooms or grounds to walk through. */
const SIZED: Category[] = ["museum", "gallery", "palace", "castle", "ruins", "garden", "temple"];
const HAS_ROOMS: Category[] = ["palace", "castle", "ruins"];
/** Added to renown. A rank is often some places out, and a hurried palace is a worse fault than a slow one. */
const LIFTS = { large: 1.5, rooms: 0.6, none: 0, small: 0 };
const SMALL_SHARE = 0.6;
/** The whole of a large place that a town is known for: more than its kind, and no more than a morning. */
const GREAT_SITES: Partial<Record<Category, number>> = {
  palace: 180,
  castle: 180,
  ruins: 180,
  museum: 150,
  gallery: 150,
};
const GREAT_RENOWN = 9;
const PART_MINUTES = 20;

export interface Visit {
  category: Category;
  /** Words in which a finer kind than its category may show. */
  names: string;
  renown: number;
  /** Its ticket over the town's usual one; 0 when it is free or unknown. */
  tickets: number;
  hasHours: boolean;
  /** From the middle of its town. */
  km: number;
  size?: "small" | "large";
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
export function visitMinutes(visit: Visit): number {
  const { category, names, renown, tickets, hasHours, km, size, advised = 0, isPart } = visit;
  // A part that is a leading sight in its own right takes its own time.
  if (isPart && renown < RENOWNS[2]) return Math.max(advised, Math.min(PART_MINUTES, BY_CATEGORY[category][0]));
  const greatest = size === "large" && renown >= GREAT_RENOWN ? GREAT_SITES[category] : undefined;
  if (greatest) return Math.max(advised, greatest);

  const folded = foldName(names);
  const isPassedBy = PASSED_BY.includes(category);
  const isOneNave = category === "church" && size !== "large" && !CATHEDRAL.test(folded);
  const fitting = [
    BY_CATEGORY[category],
    ...BY_NAME.filter(([pattern]) => pattern.test(folded) && category !== "square").map(([, lengths]) => lengths),
    ...(tickets >= TICKETS.real && category !== "monument" ? [isOneNave ? TICKETED_CHURCH : TICKETED] : []),
    ...(tickets >= TICKETS.dear && !isPassedBy ? [DEAR] : []),
    ...(km >= OUTING_KM && !isPassedBy ? [AN_OUTING] : []),
    ...((hasHours || tickets > 0) && /landmark|monument/.test(category) ? [WITH_A_DOOR] : []),
  ];
  const isSized = SIZED.includes(category) || (category === "landmark" && tickets >= TICKETS.real);
  const lift = isSized ? LIFTS[size ?? (HAS_ROOMS.includes(category) ? "rooms" : "none")] : 0;
  const usual = Math.max(...fitting.map((lengths) => atRenown(lengths, renown + lift)));
  const least = tickets >= TICKETS.dear && !isPassedBy ? DEAR[0] : 0;
  const minutes = size === "small" && (isSized || category === "zoo") ? Math.max(least, usual * SMALL_SHARE) : usual;
  // People say "an hour and a half", and not "eighty-five minutes".
  const step = minutes > 50 ? 15 : 5;
  return Math.max(advised, step * Math.round(minutes / step));
}
