import type { Tier } from "../../../../shared/trip/vocabulary.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import { COMPANION, COMPANIONS } from "../lexicon/people.ts";

export type Stay = Omit<WishOf<"stay">, "kind">;

export const lodging =
  phrases(`hotel|hotels|resort|resorts|accommodation|accommodations|lodging|place to stay|somewhere to stay|room|rooms|hostel|hostels|airbnb|
  apartment|flat|b&b|guesthouse|ryokan|digs|villa|condo|vrbo|rental|all inclusive`);
export const sleeping = phrases(
  "put me in|put us in|book me into|book us into|stay|stays|staying|based|base|sleep|sleeping|crashing|renting|rented|booked into|been put|hosted|put up|putting me up|putting us up|check in|checking in",
);
export const level = lexicon<Tier>({
  budget:
    "cheap|budget|affordable|basic|simple|modest|economic|economical|most economic|inexpensive|cheapest|low cost|no frills",
  mid: "mid range|midrange|decent|comfortable|moderate|mid priced|reasonably priced|mid level|mid tier|moderately priced",
  luxury:
    "nice|really nice|great|fancy|luxury|luxurious|upscale|high end|posh|top|splurge|treat ourselves|spoil ourselves|splurging|splashing out|splash out|swanky|best|top end|upmarket",
});
export const stars = meaning(
  pattern`${count} [-|or|to|/] [3|4|5|four|five] (star|stars|★)`,
  ([many]): Tier | undefined => (many > 7 ? undefined : many <= 2 ? "budget" : many <= 4 ? "mid" : "luxury"),
);
export const style = lexicon({
  boutique: "boutique",
  hostel: "hostel|hostels|dorm|dorms",
  resort: "resort|resorts|all inclusive",
  apartment: "apartment|airbnb|self catering",
  guesthouse: "guesthouse|guest house|b&b|bed and breakfast",
  ryokan: "ryokan",
});
export const feature = lexicon({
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
export const change = lexicon<NonNullable<Stay["change"]>>({
  another:
    "different|another|other|change|swap|switch|replace|don't like|not keen|somewhere else|new|hate|sold out|fully booked|bad reviews",
  cheaper: "cheaper|less expensive|too expensive|too pricey|more affordable|downgrade|less on|too much",
  nicer: "nicer|better|fancier|upgrade|more luxurious|more upscale|posher",
});
export const paidFor = phrases(
  "paid|prepaid|pre paid|paying for|pays for|covered|covering|covers|provided|provides|providing|pays|picking up|expensed|reimbursed|on expenses|on the firm|on points|with points|for free|taken care of|on the company|comped",
);
export const hosts = pattern`(staying|stay|crashing|sleeping|be|living|hosted) (with|at|in|by) [my|our|a|an|some|his|her] [old|college|uni|best|school] (${COMPANION}|${COMPANIONS}|family|relatives|folks|parents|in laws|son|daughter|aunt's|uncle's|friend's|sister's|brother's|cousin's|mum's|mom's|son's|daughter's) ['|’] [flat|apartment|place|house|home]`;
export const noHotel = either<unknown>(
  pattern`(staying|crashing) with (him|her|them)`,
  pattern`on … (sofa|couch|futon|air mattress)`,
  phrases("couchsurfing|couch surfing|house sitting|housesitting|house swap|home exchange"),
  pattern`(no|don't need|won't need|do not need|no need for|without) [a|an|any] (hotel|hotels|accommodation|lodging|room|bed|place to stay|anywhere to stay)`,
  pattern`(hotel|accommodation|lodging) [is] (not needed|not required|isn't needed)`,
);
export const reserved = either<unknown>(
  pattern`(we've|we have|i've|i have) [already] booked (a|an|our|my) (hotel|ryokan|hostel|guesthouse|resort)`,
  pattern`(our|my) (hotel|ryokan|hostel) … is [already] booked`,
);
export const awayFrom = pattern`(not|don't|won't) [want|like|wish] [to] [stay|be|sleep] [anywhere] (in|near|around|by|close to|next to) [the]`;
export const within = pattern`(in|near|around|by|close to|next to|off|on|distance of|distance to|distance from|closer to|nearer|nearer to|opposite|walk from|walk of|walk to) [the]`;
export const preferring = pattern`(like|prefer|thinking|ideally|preferably|maybe|probably|leaning towards|somewhere|something) [of|in|near|around|close to] [the]`;
