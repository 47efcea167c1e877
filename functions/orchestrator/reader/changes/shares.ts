import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import type { Found } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { dropping } from "./trip-ends.ts";

// Each mention of a tour's city has a role: it goes, gains, loses, or is given so many days. The others make up the rest.

export interface Stay {
  name: string;
  days: number;
}
type Role = "goes" | "gains" | "loses" | { days: number };

const length = meaning(
  pattern`${either(
    count,
    meaning(phrases("a|a single"), () => 1),
  )} [full|whole] (day|days|night|nights)`,
  ([days]) => days,
);
const roleBefore = either<Role>(
  meaning(
    either<unknown>(
      dropping,
      phrases("without|no|scratch|bin|leave out|cut out|skipping|not bother with|don't bother with"),
    ),
    () => "goes" as const,
  ),
  meaning(pattern`${length} [is enough|is plenty|will do|would do|max] (in|for|of)`, ([days]) => ({ days })),
  meaning(
    pattern`(longer|more time|more days|extra time|more nights|enough time|extend) [in|for|to]`,
    () => "gains" as const,
  ),
  meaning(
    pattern`(less time|fewer days|fewer nights|too long|too much time|too many days|shorter|shorten|expense of) [in|for]`,
    () => "loses" as const,
  ),
  meaning(
    pattern`(give|add|put|spend|use) (the|that|its|those|these|them|it) … (to|in|into|for|on)`,
    () => "gains" as const,
  ),
);
const roleAfter = either<Role>(
  meaning(pattern`[is|can|has to|will have to|must|should] (out|off|go|be cut)`, () => "goes" as const),
  meaning(
    pattern`{deserves|needs|gets|should get|should be|should have|to|down to|up to|for|only|just|at least} ${length}`,
    ([days]) => ({ days }),
  ),
  meaning(pattern`(deserves|needs|gets) (more|longer)`, () => "gains" as const),
  lexicon({ gains: "longer|is too short|feels rushed", loses: "shorter|is too long" }),
);
const sameLength = phrases(
  "same dates|keep the dates|dates stay|same length|share|split|spread|divide|redistribute|its days|those days|the days|the time|that time|all|whole time|instead|stay in",
);
const shorter = phrases("shorter|shorten|early|earlier|sooner|home|fewer days|less time off|cut the trip|short");
const longer = phrases("extend the trip|longer trip|add|adding|extra|another|more day|more night");

function roleOf({ scan }: Message, city: Found<string>, before: Role | undefined): Role | undefined {
  const after = scan.after(city.end, roleAfter);
  const isOnItsWay = after?.value === "goes" && scan.after(after.end, phrases("to|on|first|last|before|after|of"));
  const lead = scan.before(city.start, roleBefore);
  const isOfSomething = scan.after(city.end, phrases("hotel|dinner|lunch|day|museums|restaurant|restaurants"));
  const continues = before === "goes" && scan.before(city.start, phrases("and|or|+")) ? before : undefined;
  const role = (after && !isOnItsWay ? after.value : undefined) ?? lead?.value ?? continues;
  return role === "goes" && isOfSomething ? undefined : role;
}

/** Brings the stays to `total` days, by those that were given no figure: first from or to whichever has the role. */
function balanced(stays: Stay[], roles: Map<string, Role>, total: number): Stay[] {
  const loose = stays.filter(({ name }) => typeof roles.get(name) !== "object");
  const surplus = (): number => stays.reduce((sum, { days }) => sum + days, 0) - total;
  while (surplus() !== 0) {
    const step = -Math.sign(surplus());
    const [willing, unwilling] = step > 0 ? ["gains", "loses"] : ["loses", "gains"];
    const able = loose.filter(({ name, days }) => days + step > 0 && roles.get(name) !== unwilling);
    const [next] = able.sort(
      (a, b) =>
        Number(roles.get(b.name) === willing) - Number(roles.get(a.name) === willing) || step * (a.days - b.days),
    );
    if (!next) break;
    next.days += step;
  }
  return stays;
}

/** "Take Venice out and share its days", "only two nights in Venice", "longer in Florence". */
export function reshared(message: Message, stays: Stay[], cities: Found<string>[]): Stay[] | undefined {
  const { scan, earlier } = message;
  const roles = new Map<string, Role>();
  let role: Role | undefined;
  for (const city of cities) {
    role = roleOf(message, city, role);
    if (role && !(typeof role === "object" && (role.days < 1 || role.days > 30))) roles.set(city.value, role);
  }
  const left = stays.filter(({ name }) => roles.get(name) !== "goes");
  const says = (rule: Parameters<typeof scan.all>[0]): boolean => scan.has(rule) !== undefined;
  const counts = cities.some(({ start }) =>
    scan.before(
      start,
      pattern`(add|extra|another|more|drop|cut|lose|remove|less|fewer|take) … (day|days|night|nights) (in|to|from|for|of)`,
    ),
  );
  const hasFigure = [...roles.values()].some((each) => typeof each === "object");
  if (roles.size === 0 || left.length === 0 || (counts && hasFigure) || (says(longer) && left.length === stays.length))
    return undefined;
  // Dates that were given are taken to be booked, so a city's days go to the others.
  const isBooked = earlier?.wishes.some((wish) => wish.kind === "trip" && wish.end_date);
  const keepsLength =
    left.length === stays.length ||
    says(sameLength) ||
    (isBooked && !says(shorter)) ||
    left.some(({ name }) => roles.has(name));
  if (!keepsLength && left.length === stays.length - 1) return undefined;
  const wished = left.map(({ name, days }) => {
    const own = roles.get(name);
    const step =
      left.length < stays.length || hasFigure ? 0 : Number(own === "gains") - Number(own === "loses" && days > 1);
    const lastNight = Number(name === left.at(-1)?.name && says(phrases("night|nights")));
    return { name, days: typeof own === "object" ? own.days + lastNight : days + step };
  });
  return keepsLength
    ? balanced(
        wished,
        roles,
        stays.reduce((sum, { days }) => sum + days, 0),
      )
    : wished;
}
