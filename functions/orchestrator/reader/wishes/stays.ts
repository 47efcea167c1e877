import type { Tier } from "../../../../shared/trip/vocabulary.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isAside } from "../clauses/leftovers.ts";
import { isRefused } from "../clauses/polarity.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap, type Span } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import type { Message } from "../message.ts";
import { allInclusive } from "./arrangements.ts";
import { addressIn, homeOf, hotelIn } from "./own-lodging.ts";
import {
  awayFrom,
  change,
  feature,
  hosts,
  level,
  lodging,
  noHotel,
  paidFor,
  preferring,
  reserved,
  type Stay,
  sleeping,
  stars,
  style,
  within,
} from "./stay-words.ts";
import { afterthoughts, isPassedOver } from "./wanted.ts";

const AWAY_FROM_DISTRICT: WishOf<"other"> = {
  kind: "other",
  meaning: "A district to stay away from",
  reply: "The planner cannot rule out a district. Name one that you would like, or ask for another hotel.",
};

function tierIn(clause: Clause): Found<Tier> | undefined {
  const { scan } = clause;
  const rated = clause.take(
    stars,
    ({ start, end }) =>
      !scan.after(end, phrases("restaurant|restaurants|dinner|reviews|meal")) &&
      !clause.has(phrases("michelin")) &&
      !scan.before(start, phrases("has")),
  )[0];
  const beds = scan.all(either<unknown>(lodging, phrases("stay|stays")), undefined, clause);
  const describes = (found: Span): boolean =>
    beds.some(
      (bed) =>
        gap(bed, found) <= (bed.start > found.start ? 3 : 4) &&
        !(scan.word(found.start) === "budget" && (found.start > bed.start || gap(bed, found) > 0)) &&
        !(
          /^(great|best|top|nice|simple)$/.test(scan.word(found.start)) &&
          ((found.start > bed.start && !scan.before(found.start, phrases("somewhere|:"))) || gap(bed, found) > 1)
        ),
    );
  const worded = clause.take(level, describes);
  return rated ?? worded.at(-1);
}

/** "The bride's family are at the Grand, but we need somewhere cheap". */
function isOfOthers({ scan }: Message, clause: Clause): boolean {
  return Boolean(
    clause.has(pattern`(is|are) [all] [staying] (at|in)`) &&
      !clause.has(phrases("we|i|us|our hotel|my hotel|our room|my room")) &&
      scan.after(clause.end, pattern`[,] but (we|i|we're|we'd|i'd|i'm)`),
  );
}

/** The "Rooms" of a sight's name, "the Egyptian rooms" and "resort buffets" are no beds. */
function bedsIn({ scan, things, earlier }: Message, clause: Clause): Span | undefined {
  const isBed = ({ start, end }: Span): boolean =>
    !things.some((thing) => thing.sort === "sight" && thing.start <= start && thing.end >= end) &&
    !(
      /^rooms?$/.test(scan.word(start)) &&
      start > clause.start &&
      scan.tokens.slice(start - 1, end).some(isCapitalised)
    ) &&
    !scan.before(end, phrases("standing room|no rental|dining room|tea room|tea rooms")) &&
    !scan.before(start, pattern`(tea|lunch|dinner|brunch|drinks|cocktail|cocktails|meeting) (at|in) (a|an) …`) &&
    !scan.after(end, phrases("buffet|buffets|people|car|cars|zone|routes"));
  return scan.all(lodging, (found) => Boolean(earlier) || isBed(found), clause)[0];
}

/** Where to sleep: their own hotel or a friend's sofa, a district, a class of hotel. */
export function readStay(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  if (
    !earlier &&
    (isAside(clause) ||
      (clause.story && !clause.has(phrases("hotel|airbnb|deal"))) ||
      (clause.previous?.past && clause.has(phrases("same|always"))))
  )
    return;
  if (!earlier && message.wishesOf(clause).some((wish) => wish.kind === "stay" && wish.what)) return;
  const hotel = hotelIn(message, clause);
  if (hotel && !earlier && (isPassedOver(clause, afterthoughts(message, clause)) || isOfOthers(message, clause)))
    return;
  const tier = tierIn(clause);
  const beds = bedsIn(message, clause);
  // "No hotel yet, we'd like the Latin Quarter".
  const { previous } = clause;
  const [area] = message.thingsIn(clause, "sight", "name");
  const stillOnBeds =
    previous?.sentence === clause.sentence &&
    previous.has(lodging) &&
    !previous.has(phrases("at the|to the|from the|near the|at our|back"));
  if (!beds && stillOnBeds && area && clause.moments.length === 0 && scan.before(area.start, preferring)) {
    for (const each of message.thingsIn(clause, "sight", "name")) each.used = true;
    message.add(clause, { kind: "stay", near: { name: scan.text(area) } });
    return;
  }
  const sleeps = beds ?? clause.has(sleeping) ?? hotel ?? clause.has(noHotel);
  if (!sleeps && !tier) return;
  const stay: Stay = {};
  // "The kids are staying with grandma" is not where the travelers sleep.
  if (
    clause.has(
      pattern`(kids|children|baby|dog|cat|son|daughter|she's|he's|they're|who's) {is|are|will|be} (staying|stay|stays) with`,
    )
  )
    return;
  // "$250 a day, without hotel" tells what the sum covers.
  if (clause.has(phrases("without")) && message.wishesOf(clause).some(({ kind }) => kind === "money")) return;
  const host = clause.has(hosts);
  const address = addressIn(clause);
  if (host || clause.has(noHotel)) {
    const typed = host && scan.text({ start: host.start + 2, end: host.end });
    if (!host && message.firstWith(hosts) !== undefined) clause.wishes++;
    else
      Object.assign(stay, {
        what: {
          name: typed ? homeOf(typed) : "Your own lodging",
        },
        paid: true,
      });
  } else if (hotel && isRefused(clause, hotel)) stay.not = [{ name: hotel.name }];
  else if (hotel) stay.what = { name: hotel.name };
  else if (clause.has(allInclusive) && !earlier) Object.assign(stay, { what: { name: "Your resort" }, paid: true });
  else if (!earlier && !address && clause.has(reserved))
    stay.what = {
      name: `Your ${scan.words(clause).find((word) => /^(ryokan|hostel|guesthouse|resort)$/.test(word)) ?? "hotel"}`,
    };
  else if (address) stay.what = { name: scan.text(address), address: scan.text(address) };
  else if (
    clause.has(
      pattern`(our|my|rented|booked|have|got|renting|staying in|staying at) [an|a|own] (airbnb|apartment|flat|villa|condo|vrbo)`,
    )
  )
    stay.what = { name: `Your ${scan.text(clause.has(phrases("airbnb|apartment|flat|villa|condo|vrbo")) ?? clause)}` };
  else if (
    clause.has(pattern`hotel (is|is right) (near|in|by|next to|close to)`) &&
    !clause.has(phrases("which|if|ideally|sure|as long as")) &&
    !earlier
  )
    stay.what = { name: "Your hotel" };
  if (address) for (const thing of message.thingsIn(address)) thing.used = true;

  const district = message.thingsIn(clause, "sight", "name", "town", "terminal").find(({ start }) => {
    const cue = scan.before(start, within);
    return (
      cue &&
      sleeps &&
      (cue.start >= sleeps.start || start <= sleeps.start) &&
      gap(cue, sleeps) <= 6 &&
      !clause.has(phrases("stay away|stay clear|stay longer|stay late"))
    );
  });
  if (district && !(earlier && !beds && !clause.has(phrases("staying|stay in|based")))) {
    district.used = true;
    for (const other of message.thingsIn(clause))
      if (other.start === district.end + 1 && scan.word(district.end) === "or") other.used = true;
    if (isRefused(clause, district) || scan.before(district.start, awayFrom)) message.add(clause, AWAY_FROM_DISTRICT);
    else stay.near = { name: scan.text(district) };
  }
  if (tier) stay[isRefused(clause, tier) ? "not_tier" : "tier"] = tier.value;
  const isHoused = !earlier && message.wishes.some((wish) => wish.kind === "stay" && wish.what && !wish.city);
  const [kind] =
    stay.what || !(beds ?? clause.has(sleeping)) || clause.has(phrases("back to|back at|at the|to the|from the"))
      ? []
      : clause.take(style);
  if (kind && !isRefused(clause, kind) && !isHoused) stay.style = kind.value;
  else if (kind?.value === "hostel" && !isHoused) stay.not_tier ??= "budget";
  else if (kind) clause.wishes++;
  if (clause.has(paidFor) && !clause.has(phrases("not|haven't|isn't")) && (beds ?? hotel)) stay.paid = true;
  const changed =
    earlier && beds && !stay.what && !stay.near && !stay.tier ? clause.take(change).at(-1)?.value : undefined;
  const features =
    (beds || hotel) && !clause.has(phrases("back at|back to"))
      ? scan.all(
          feature,
          (found) =>
            !isRefused(clause, found) && (scan.isFree(found.start) || message.thingsIn(found, "kind").length > 0),
          clause,
        )
      : [];
  for (const found of features) for (const thing of message.thingsIn(found)) thing.used = true;
  const central =
    sleeps &&
    clause.has(
      phrases("central|centrally|city centre|city center|downtown|the centre|the center|good location|well located"),
    );
  if (central && !stay.near && !stay.what)
    stay.near = { name: clause.has(phrases("downtown")) ? "downtown" : "the centre" };

  // "Hotel Artemide. It's all paid for."
  const next = message.after(clause);
  const settled =
    (stay.what ?? beds) && next?.has(paidFor) && !next.has(phrases("flights|flight|tickets|not|train|haven't|coach"))
      ? next
      : undefined;
  if (settled) stay.paid = true;
  const city = message.stops.find(
    (stop) =>
      clause.holds(stop) &&
      new Set([...message.stops.map(({ name }) => name), ...(earlier?.plan.days ?? []).map(({ city }) => city)]).size >
        1,
  )?.name;
  if (beds && Object.keys(stay).length > 0) scan.claim(beds);
  if (Object.keys(stay).length > 0 || changed)
    message.add(settled ? { start: clause.start, end: settled.end } : clause, {
      kind: "stay",
      ...stay,
      city,
      change: changed,
    });
  for (const found of stay.what ? [] : features) {
    scan.claim(found);
    message.add(clause, { kind: "stay", style: found.value, city }, found);
  }
}
