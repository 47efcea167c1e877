import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { citiesIn } from "./cities.ts";
import { planDays } from "./planned.ts";

export const bed = phrases(
  "hotel|hotel's|hotels|accommodation|lodging|room|rooms|stay somewhere|staying somewhere|to stay|to sleep|sleep somewhere|where we're staying|where we stay|digs",
);
const otherBed = lexicon({
  cheaper: `cheaper|less expensive|expensive|pricey|pricy|steep|dear|more affordable|downgrade|less on|too much|save on|economize|economise|less fancy|more basic|more modest|too fancy|too posh|
    eating the budget|eats the budget|out of our price range|can't afford|more than we|more than i`,
  nicer:
    "nicer|better|fancier|upgrade|more luxurious|more upscale|more upmarket|posher|swankier|classier|smarter|step up|too basic|more comfortable|treat ourselves|bit basic",
  another: `different|another|somewhere else|elsewhere|alternative|don't like|don't love|don't fancy|not keen|not feeling|not a fan|not sold|not happy|hate|sold out|fully booked|no rooms|no availability|
    bad reviews|terrible reviews|awful reviews|reviews are|dump|grim|dodgy|sketchy|bedbugs|bed bugs|awful|terrible|noisy`,
});
const leftAlone = pattern`(keep|keeping|leave|same|like|love|happy with|don't change|don't touch|stick with) [the|our|that|this] [same|current] (hotel|hotels)`;

const hosted = either<unknown>(
  pattern`(sleep|live|living|kipping|crashing|staying|stay|crash|kip|sleeping|bunking|dossing|put up|sofa surfing) (at|with|on|in) (my|our|a friend|a friend's|a mate|a mate's|a cousin|a colleague|a colleague's|a relative|his|her|friends|family|mates) …`,
  pattern`(putting|put|puts) (us|me) up`,
  pattern`(sorted|arranged|booked|found|sorting|arranging|booking) (our|my) own (accommodation|lodging|place)`,
  pattern`(lending|lend|lent|loaned|offered|offering|giving|given|letting) (us|me) … (flat|apartment|place|house|spare room|sofa|couch)`,
);
const noBed = either<unknown>(
  pattern`(no need|not need|shan't be needing|won't be needing) [of|for] [the|a] hotel`,
  pattern`(take|knock|cross|strike) the hotel (off|out)`,
  pattern`(drop|cancel|remove|scrap|ditch|lose|forget|bin|don't need|won't need|no need for|no longer need) (the|a|our) (hotel|accommodation)`,
);

/** They sleep at someone's, and the hotel goes. */
function readLodgedElsewhere(message: Message, clause: Clause): boolean {
  const [told, gone] = [hosted, noBed].map((rule) => message.firstWith(rule));
  const host = told ?? (gone?.has(phrases("need|needing")) ? gone : undefined);
  const wantsOne =
    message.scan.has(phrases("hostel|star|cheaper|nicer|another|different|airbnb|hotel instead")) !== undefined;
  const atHotel =
    host?.has(phrases("hotel|hostel|resort|budget|plan|itinerary|room|bed")) &&
    !host.has(noBed) &&
    !host.has(phrases("spare room"));
  if (
    !host ||
    atHotel ||
    host.has(pattern`(kids|children|baby|dog|he|she|they) (are|is|will be) staying`) ||
    wantsOne ||
    (clause !== host && clause !== gone) ||
    message.thingsIn(host, "hotel").length > 0
  )
    return false;
  const said = [host, gone ?? host].sort((a, b) => a.start - b.start);
  const [near] = message
    .thingsIn(host, "sight", "name")
    .filter(({ start }) => message.scan.before(start, pattern`(in|near|by) [the]`));
  if (near) near.used = true;
  message.add(
    { start: said[0]?.start ?? 0, end: said[1]?.end ?? 0 },
    { kind: "stay", what: { name: "Your own lodging" }, near: near && { name: near.name }, paid: true },
  );
  for (const each of said) {
    for (const thing of message.thingsIn(each)) thing.used = true;
    message.scan.claim(each);
    each.answered = true;
  }
  return true;
}

const humble = phrases(
  "backpackers|backpacker|youth hostel|cheapest|no frills|bare bones|slum it|rough it|only sleep there|just need a bed|only need a bed",
);
const grand = phrases(
  "posh|swanky|fancy|luxurious|lavish|plush|grand|palatial|top end|high end|upmarket|upscale|splurge|splash out|best you|the best|blow the budget|all out|boujee|bougie",
);

const middling = pattern`(something|somewhere|one|go|make it) {more|a bit} (mid range|midrange|mid priced|middle of the road)`;

/** "We're too old for cheap hotels. Something mid-range" names the bed in one clause and its class in the next. */
function readMiddlingBed(message: Message, clause: Clause): boolean {
  const next = message.present.find(({ previous }) => previous === clause);
  const said = next ? [clause, next] : [];
  if (!clause.has(bed) || !next?.has(middling) || next.has(phrases("not|don't"))) return false;
  if (said.some((each) => each.has(mealWord) ?? each.moments.length + message.thingsIn(each).length > 0)) return false;
  for (const each of said) {
    message.scan.claim(each);
    each.answered = true;
  }
  message.add({ start: clause.start, end: next.end }, { kind: "stay", tier: "mid" });
  return true;
}

/** Another hotel, in the many words that do not say "a cheaper hotel". Read before the hotels of any request. */
export function readHotelChange(message: Message, clause: Clause): void {
  const { scan } = message;
  if (readLodgedElsewhere(message, clause) || readMiddlingBed(message, clause)) return;
  const [beside] = message
    .thingsIn(clause, "sight", "name", "terminal")
    .filter(({ start }) =>
      scan.before(
        start,
        pattern`(be|something|somewhere|one|us|want|prefer) (near|nearer|closer|close|in|by|around) [to] [the]`,
      ),
    );
  if (beside && !clause.has(bed) && clause.previous?.has(bed) && clause.moments.length === 0) {
    beside.used = true;
    scan.claim(clause.previous);
    message.retract((wish) => wish.kind === "stay");
    message.add({ start: clause.previous.start, end: clause.end }, { kind: "stay", near: { name: beside.name } });
    return;
  }
  const central = message.firstWith(
    phrases(
      "more central|closer in|closer to the centre|closer to the center|nearer the centre|far out|too far from everything|miles from anything|miles from everything|miles out|middle of nowhere",
    ),
  );
  const [spot] = message
    .thingsIn(clause, "sight", "name", "kind")
    .filter(({ start }) =>
      scan.before(
        start,
        pattern`(stay|sleep|be based) [somewhere|right] (by|near|nearer|closer to|close to|next to|on) [the]`,
      ),
    );
  if (spot && clause.moments.length === 0) {
    spot.used = true;
    scan.claim(clause);
    message.add(clause, {
      kind: "stay",
      ...(spot.name === "beaches" ? { style: "beach" } : { near: { name: spot.name } }),
    });
    return;
  }
  if (central && clause.has(bed) && message.things.every(({ name }) => /^hotel/i.test(name))) {
    for (const each of message.sentenceOf(central)) scan.claim(each);
    const not = message.earlier?.plan.lodging.map(({ id, name }) => ({ id, name }));
    message.add(
      { start: Math.min(clause.start, central.start), end: Math.max(clause.end, central.end) },
      { kind: "stay", near: { name: "the centre" }, not },
    );
    clause.answered = central.answered = true;
    return;
  }
  const [spared] = clause.find(pattern`(without touching|without changing|but not|leaving aside) (the|our) hotel`);
  const kept =
    spared ??
    clause.find(
      leftAlone,
      (found) =>
        !scan.before(found.start, pattern`(don't|not) …`) &&
        !scan.after(found.end, phrases("at|by|before|until|after|later|earlier")),
    )[0];
  if (kept && (spared || !clause.has(otherBed)) && scan.word(kept.start) !== "leave") {
    scan.claim(kept);
    for (const thing of message.thingsIn(kept)) thing.used = true;
    for (const { id, name, city, synthetic } of message.earlier?.plan.lodging ?? [])
      if (synthetic) clause.wishes++;
      else message.add(clause, { kind: "stay", what: { id, name }, city });
    if (spared && clause.has(otherBed)?.value === "cheaper") message.add(clause, { kind: "money", change: "cheaper" });
    clause.answered = clause.moments.length === 0;
    return;
  }
  const figured = either<unknown>(
    phrases("star|stars|luxury|hostel|boutique|near|closer|central|night|nights|day|back|pool"),
    mealWord,
  );
  for (const thing of message.thingsIn(clause, "name")) thing.used = /^hotels?$/i.test(thing.name);
  for (const city of citiesIn(message, clause)) for (const thing of message.thingsIn(city)) thing.used = true;
  if (!clause.has(bed) || clause.has(figured) || message.thingsIn(clause).length > 0 || clause.wishes > 0) return;
  const about = message.present.filter(
    (other) =>
      other === clause ||
      (other.start > clause.start &&
        other.start - clause.end < 12 &&
        other.moments.length === 0 &&
        citiesIn(message, other).length === 0 &&
        !other.has(either<unknown>(mealWord, phrases("restaurant|restaurants|food|eat")))),
  );
  // What follows may say which: "the hotel is dull, find a five star in the Marais".
  if (
    about.some(
      (other) => other !== clause && (other.has(figured) || other.wishes > 0 || message.thingsIn(other).length > 0),
    )
  )
    return;
  const said = about.flatMap((each) => each.find(otherBed));
  const finest = about.find(
    (each) =>
      each.find(grand, (found) => !isRefused(each, found) && !scan.before(found.start, phrases("too|less|so|that")))
        .length > 0,
  );
  const plain = about.find((each) => each.find(humble, (found) => !isRefused(each, found)).length > 0);
  const change = said.findLast(({ value }) => value !== "another") ?? said[0];
  if (!change && !finest && !plain) return;
  const own = about.filter(
    (each) => each === clause || each === finest || each === plain || said.some((found) => each.holds(found)),
  );
  for (const each of own) {
    scan.claim(each);
    each.answered = true;
  }
  const cities = new Set(planDays(message).map(({ city }) => city));
  const city = cities.size > 1 ? own.flatMap((each) => citiesIn(message, each))[0]?.value : undefined;
  message.add(
    { start: clause.start, end: own.at(-1)?.end ?? clause.end },
    { kind: "stay", ...((finest ?? plain) ? { tier: plain ? "budget" : "luxury" } : { change: change?.value }), city },
  );
}
