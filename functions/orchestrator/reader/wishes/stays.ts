import type { Tier } from "../../../../shared/trip/vocabulary.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isAside } from "../clauses/leftovers.ts";
import { isRefused } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap, type Span } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { COMPANION, COMPANIONS } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import { anyNameEnd } from "../places/names.ts";
import type { Thing } from "../things/thing.ts";
import { allInclusive } from "./arrangements.ts";
import { afterthoughts, isPassedOver } from "./wanted.ts";

type Stay = Omit<WishOf<"stay">, "kind">;

export const lodging =
  phrases(`hotel|hotels|resort|resorts|accommodation|accommodations|lodging|place to stay|somewhere to stay|room|rooms|hostel|hostels|airbnb|
  apartment|flat|b&b|guesthouse|ryokan|digs|villa|condo|vrbo|rental|all inclusive`);
const sleeping = phrases(
  "put me in|put us in|book me into|book us into|stay|stays|staying|based|base|sleep|sleeping|crashing|renting|rented|booked into|put up|putting me up|putting us up|check in|checking in",
);
const level = lexicon<Tier>({
  budget:
    "cheap|budget|affordable|basic|simple|modest|economic|economical|most economic|inexpensive|cheapest|low cost|no frills",
  mid: "mid range|midrange|decent|comfortable|moderate|mid priced|reasonably priced|mid level|mid tier|moderately priced",
  luxury:
    "nice|really nice|great|fancy|luxury|luxurious|upscale|high end|posh|top|splurge|treat ourselves|spoil ourselves|splurging|splashing out|splash out|swanky|best|top end|upmarket",
});
const stars = meaning(pattern`${count} [-|or|to|/] [3|4|5|four|five] (star|stars|★)`, ([many]): Tier | undefined =>
  many > 7 ? undefined : many <= 2 ? "budget" : many <= 4 ? "mid" : "luxury",
);
const style = lexicon({
  boutique: "boutique",
  hostel: "hostel|hostels|dorm|dorms",
  resort: "resort|resorts|all inclusive",
  apartment: "apartment|airbnb|self catering",
  guesthouse: "guesthouse|guest house|b&b|bed and breakfast",
  ryokan: "ryokan",
});
const feature = lexicon({
  pool: "pool|swimming pool|rooftop pool",
  spa: "spa",
  gym: "gym",
  beach: "beachfront|on the beach|oceanfront|beach front|near the beach|by the beach",
  view: "sea view|ocean view|a view|river view|canal view",
  kitchen: "kitchen|kitchenette",
  lift: "lift|elevator",
  parking: "parking",
  "air conditioning": "air conditioning|aircon|air con|a/c",
  balcony: "balcony|terrace",
  breakfast: "breakfast included|with breakfast|free breakfast|includes breakfast",
  quiet: "quiet",
  family: "family friendly|kid friendly|family room|connecting rooms",
  historic: "historic",
  "pets allowed": "pet friendly|dog friendly|allow pets|allows pets|allows dogs",
});
const change = lexicon<NonNullable<Stay["change"]>>({
  another:
    "different|another|other|change|swap|switch|replace|don't like|not keen|somewhere else|new|hate|sold out|fully booked|bad reviews",
  cheaper: "cheaper|less expensive|too expensive|too pricey|more affordable|downgrade|less on|too much",
  nicer: "nicer|better|fancier|upgrade|more luxurious|more upscale|posher",
});
export const paidFor = phrases(
  "paid|prepaid|pre paid|paying for|pays for|covered|covering|covers|provided|provides|providing|pays|picking up|expensed|reimbursed|on expenses|on the firm|on points|with points|for free|taken care of|on the company|comped",
);
const hosts = pattern`(staying|stay|crashing|sleeping|be|living) (with|at|in) [my|our|a|an|some|his|her] [old] (${COMPANION}|${COMPANIONS}|family|relatives|folks|parents|in laws|son|daughter|aunt's|uncle's|friend's|sister's|brother's|cousin's|mum's|mom's|son's|daughter's) ['|’] [flat|apartment|place|house|home]`;
const noHotel = either<unknown>(
  pattern`(staying|crashing) with (him|her|them)`,
  pattern`on … (sofa|couch|futon|air mattress)`,
  phrases("couchsurfing|couch surfing|house sitting|housesitting|house swap|home exchange"),
  pattern`(no|don't need|won't need|do not need|no need for|without) [a|an|any] (hotel|hotels|accommodation|lodging|room|bed|place to stay|anywhere to stay)`,
  pattern`(hotel|accommodation|lodging) [is] (not needed|not required|isn't needed)`,
);
const reserved = either<unknown>(
  pattern`(we've|we have|i've|i have) [already] booked (a|an|our|my) (hotel|ryokan|hostel|guesthouse|resort)`,
  pattern`(our|my) (hotel|ryokan|hostel) … is [already] booked`,
);
const stayingAt = either<unknown>(
  pattern`(put|book) (me|us) [up] (in|at|into) [the]`,
  pattern`(staying|stay|booked|room|rooms|sleeping|nights|based|me|us|up|we're|i'm|are|be|check in|checking in|reservation) [all inclusive|already] (at|into) [the]`,
  pattern`(hotel|hostel|resort|accommodation) (is|:|to|will be|called|is called|for) [the]`,
  pattern`(booked|reserved) [the]`,
);
const awayFrom = pattern`(not|don't|won't) [want|like|wish] [to] [stay|be|sleep] [anywhere] (in|near|around|by|close to|next to) [the]`;
const AWAY_FROM_DISTRICT: WishOf<"other"> = {
  kind: "other",
  meaning: "A district to stay away from",
  reply: "The planner cannot rule out a district. Name one that you would like, or ask for another hotel.",
};
const within = pattern`(in|near|around|by|close to|next to|off|on|distance of|distance to|distance from|closer to|nearer|nearer to|opposite|walk from|walk of|walk to) [the]`;
const preferring = pattern`(like|prefer|thinking|ideally|preferably|maybe|probably|leaning towards|somewhere|something) [of|in|near|around|close to] [the]`;
const BRAND =
  /\b(hotel|hostel|inn|resort|suites?|lodge|hilton|marriott|hyatt|sheraton|novotel|ibis|westin|radisson|ritz|intercontinental|mercure|sofitel|fairmont|four seasons|citizenm|travelodge|riu|iberostar|ryokan)\b/i;
const STREET = /^(via|viale|rue|calle|carrer|rua|avenida|avenue|boulevard|corso)$/;

function addressIn(clause: Clause): Span | undefined {
  const { scan } = clause;
  const [numbered] = scan.all(
    pattern`${count} [,] … (street|st|avenue|ave|road|rd|lane|boulevard|blvd|rue|via)`,
    ({ start }) => scan.before(start, phrases("at|on|is|:")) !== undefined,
    clause,
  );
  const first = scan
    .words(clause)
    .findIndex((word, at) => STREET.test(word) && scan.before(clause.start + at, phrases("at|on|in|is|:")));
  const start = numbered?.start ?? (first < 0 ? undefined : clause.start + first);
  if (start === undefined) return undefined;
  let end = numbered?.end ?? start + 1;
  while (
    end < clause.end &&
    (isCapitalised(scan.tokens[end]) || /^(de|del|dei|della|di|du|des|la|da|do|\d+)$/.test(scan.word(end)))
  )
    end++;
  return { start, end };
}

function hotelIn(message: Message, clause: Clause): Pick<Thing, "name" | "start" | "end" | "used"> | undefined {
  const { scan } = message;
  const sleeps = clause.has(either<unknown>(lodging, sleeping));
  const named = message.thingsIn(clause, "hotel", "name", "sight", "restaurant").find((thing) => {
    if (
      thing.sort === "hotel" ||
      (thing.sort === "name" && BRAND.test(thing.name) && !/^hotels?$|de ville/i.test(thing.name))
    )
      return true;
    const cue = scan.before(thing.start, stayingAt);
    return cue && sleeps && (thing.sort === "name" || /^(stay|put|book$)/.test(scan.word(cue.start)));
  });
  if (named) {
    // "Hilton Tokyo" and "the Artemide hotel" go on.
    const end =
      named.end + Number(scan.word(named.end) === "hotel" || message.stops.some(({ start }) => start === named.end));
    named.used = true;
    return {
      ...named,
      name: named.sort === "hotel" && end === named.end ? named.name : scan.text({ start: named.start, end }),
    };
  }
  const cue = clause.has(pattern`(staying|booked) (at|into) [the]`);
  const span = cue && { start: cue.end, end: anyNameEnd(scan, cue.end) };
  const described =
    span && scan.after(span.start, either<unknown>(level, style, phrases("home|same|airport|conference|venue")));
  return span && span.end > span.start && !described && !/^hotels?$/.test(scan.words(span).join(" "))
    ? { ...span, name: scan.text(span) }
    : undefined;
}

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

/** "my cousins" and "our daughter's flat", as the name of a place. */
function homeOf(hosts: string): string {
  const whose = hosts.replace(/^(my|our|an?|some|his|her) /i, "");
  if (/flat|apartment|place|house|home/.test(whose)) return `Your ${whose}`;
  return `Your ${/['’]s$/.test(whose) ? whose : whose.endsWith("s") ? `${whose}'` : `${whose}'s`} home`;
}

/** "The bride's family are at the Grand, but we need somewhere cheap". */
function isOfOthers({ scan }: Message, clause: Clause): boolean {
  return Boolean(
    clause.has(pattern`(is|are) [all] [staying] (at|in)`) &&
      !clause.has(phrases("we|i|us|our hotel|my hotel|our room|my room")) &&
      scan.after(clause.end, pattern`[,] but (we|i|we're|we'd|i'd|i'm)`),
  );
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
  const hotel = hotelIn(message, clause);
  if (hotel && !earlier && (isPassedOver(clause, afterthoughts(message, clause)) || isOfOthers(message, clause)))
    return;
  const tier = tierIn(clause);
  const beds = clause.has(lodging);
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
  const sleeps = beds ?? clause.has(sleeping) ?? hotel;
  if (
    !sleeps &&
    !tier &&
    !clause.has(phrases("couchsurfing|couch surfing|house sitting|housesitting|house swap|home exchange"))
  )
    return;
  const stay: Stay = {};
  // "The kids are staying with grandma" is not where the travelers sleep.
  if (
    clause.has(
      pattern`(kids|children|baby|dog|cat|son|daughter|she's|he's|they're|who's) {is|are|will|be} (staying|stay|stays) with`,
    )
  )
    return;
  const host = clause.has(hosts);
  const address = addressIn(clause);
  if (host || clause.has(noHotel)) {
    const typed = host && scan.text({ start: host.start + 2, end: host.end });
    if (!host && message.present.some((other) => other.has(hosts))) clause.wishes++;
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
  const [kind] = stay.what || clause.has(phrases("back to|back at|at the|to the|from the")) ? [] : clause.take(style);
  if (kind && !isRefused(clause, kind)) stay.style = kind.value;
  else if (kind?.value === "hostel") stay.not_tier ??= "budget";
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
  if (central && !stay.near && !stay.what) stay.near = { name: "the centre" };

  // "Hotel Artemide. It's all paid for."
  const next = message.present.find(({ previous }) => previous === clause);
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
