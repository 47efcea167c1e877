import { stems } from "../../../../shared/wishes/theme-words.ts";
import { tellsOfLife } from "../clauses/background.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { isAside } from "../clauses/leftovers.ts";
import { isNominal, phraseStart } from "../clauses/nominals.ts";
import { isRefused } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, only, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Span } from "../grammar/scan.ts";
import { climate, interest } from "../lexicon/tastes.ts";
import { kindOfPlace } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { isTripsOwn } from "../when/moments.ts";
import { ownLikes } from "./own-likes.ts";
import { reaches } from "./own-times.ts";

export const liking = either<unknown>(
  phrases(`cares about|care about|devoted to|lives for|live for|obsession|passion|stop talking about|love|loves|adore|adores|enjoy|enjoys|likes|into|interested in|interests|interest|fan|fans|lover|lovers|buff|buffs|mad|obsessed|crazy about|
    passionate|nut|junkie|junkies|addict|addicts|enthusiast|enthusiasts|aficionado|aficionados|fanatic|fanatics|nerd|nerds|geek|geeks|big on|all about|mainly for|mostly for|here for|focus on|focused on`),
  pattern`(i|we|they|both|kids|and) [really|both|also|all|do] like`,
);
const lesserKnown =
  phrases(`lesser known|less known|little known|off the beaten|off beat|offbeat|hidden gems|hidden gem|less touristy|non touristy|not touristy|untouristy|
  like a local|like locals|local spots|local life|where locals|where the locals|under the radar|less crowded|less visited|less obvious|quieter places|quieter spots|unusual|quirky|
  beyond the obvious|something different|secret spots|away from the crowds|away from the tourists|off the tourist`);
/** What decides a destination keeps its own word, where its interest would be too wide: skiing is not any sport. */
export const pursuit = lexicon({
  skiing: "ski|skiing|snowboarding",
  diving: "diving|scuba|scuba diving|snorkeling|snorkelling|snorkel",
  surfing: "surf|surfing",
  golf: "golf",
  desert: "desert",
  "theme parks": "theme park|theme parks|amusement parks",
  "Christmas markets": "christmas market|christmas markets",
  "cherry blossom": "cherry blossom|cherry blossoms",
  "autumn colours": "autumn colours|autumn colors|fall foliage|fall colors",
});
const clubbing = phrases(
  "clubbing|clubs|club|nightclubs|night clubs|techno|raves|rave|dancing|house music|electronic music|djs|stag|hen do|hen party|bachelor party|bachelorette|partying|to party",
);
/** Each belongs to an interest that would not find it: who comes for coffee is not served by a food market. */
const particular = lexicon({
  coffee: "coffee|cafes",
  pastries: "pastries|bakeries",
  football: "football|soccer",
  ruins: "ancient",
  gaudí: "gaudi",
  "food markets": "food markets",
});
/** These say no more than their interest does. */
const PLAIN =
  /^(culture|cultural|scenic|outdoors?|shops?|boats?|cruises?|mountains?|sunsets?|photos|books|bars|clubs?)$/;
/** An interest, and the traveler's own word for it where the city has places for just that: "techno", "palaces". */
export function likesOf({ scan, cityWords }: Message, words: Span, liked: string): string[] {
  const own = scan.words(words).join(" ");
  const isNarrower =
    stems(own).join() !== stems(liked).join() &&
    !PLAIN.test(own) &&
    !/^(family|romance)$/.test(liked) &&
    !/^(stag|hen|bachelor)/.test(own) &&
    (cityWords.isTheme(own) || (cityWords.sights.length > 0 && /^(palaces|gardens|ruins|temples|churches)$/.test(own)));
  // Nightlife is also bars and shows, so those who want to dance are taken at their word too.
  const dances = liked === "nightlife" && scan.has(clubbing, words);
  const [particularly] = scan.all(particular, undefined, words);
  // A swimmer in Berlin has no use for beaches as such.
  if (isNarrower && /^(swimming|tapas|fado|flamenco|jazz|opera|theatre|theater|golf|tennis|yoga|massage)$/.test(own))
    return [own];
  return [liked, ...(dances ? ["clubbing"] : []), ...(particularly ? [particularly.value] : isNarrower ? [own] : [])];
}
const walkable = phrases("walkable|walkability|pedestrian friendly|easy to walk|explore on foot");
const flightHours = either(
  only(pattern`${count} [-] (hour|hours|h) [of|max] (flight|flights|flying|by plane|by air|on a plane|away|from)`),
  only(pattern`(flight|flights|flying|fly) … ${count} (hour|hours|h)`),
  meaning(phrases("short flight|short haul"), () => 4),
);

/** What is wanted of a destination that is left open. */
export function readDestinationWishes(message: Message, clause: Clause): void {
  const { scan } = message;
  if (clause.take(walkable).length > 0) message.add(clause, { kind: "trip", walkable: true });
  if (message.stops.some(({ city }) => city)) return;
  const [hours] = scan.all(flightHours, ({ value }) => value > 0, clause);
  if (hours) scan.claim(hours);
  if (hours) message.add(clause, { kind: "trip", max_flight_hours: hours.value }, hours);
  const [weather] = message.earlier?.plan.days.length
    ? []
    : clause.find(climate, ({ end }) => scan.word(end) !== "war");
  if (!weather) return;
  const opposite = ({ warm: "cool", cool: "warm" } as const)[weather.value];
  if (!scan.after(weather.start, interest)) scan.claim(weather);
  message.add(clause, { kind: "trip", climate: isRefused(clause, weather) ? opposite : weather.value }, weather);
}

const relished = pattern`(good|great|local|amazing|delicious|best|for|about|the|some|of|to|and|,|:|+|real|proper|nice|fine|authentic)`;
const ofOuting = phrases("trip|holiday|vacation|getaway|break|fun|activities|stuff|things|time|days");

/** "Plain food", "my shop" and "family in Bandra" tell of no taste. */
function hasOtherSense(clause: Clause, { value, start, end }: Found<string>): boolean {
  const { scan } = clause;
  const word = scan.words({ start, end }).join(" ");
  const isLiked = clause.inherits(liking) !== undefined;
  if (/^(food|restaurants|eating|eats|cooking)$/.test(word))
    return (
      word === "eats" ||
      (!isLiked &&
        ((start > clause.start && !scan.before(start, relished)) ||
          scan.after(end, phrases("that|with|should|must|only|alone|is|are|needed|:")) !== undefined) &&
        !scan.after(end, pattern`is (the|our|my|a)`))
    );
  if (
    value === "sport" &&
    scan.before(start, pattern`(for|week|fortnight|days) [of]`) &&
    !isLiked &&
    /^(sport|skiing)$/.test(word)
  )
    return true;
  if (
    value === "nature" &&
    /^outdoors?$/.test(word) &&
    !isLiked &&
    (scan.before(start, phrases("swim|be|eat|sit|the")) || isNominal(scan, end) || scan.word(end) === "tables")
  )
    return true;
  if (/^shop(ping)?$/.test(word) && scan.word(end) === "for" && isNominal(scan, end + 1)) return true;
  if (word === "family") return !scan.after(end, ofOuting) && !scan.before(start, pattern`with (the|my|our)`);
  if (value === "family") return scan.after(end, pattern`[all|have|are] (away|grown|left)`) !== undefined;
  if (value === "shopping" && (tellsOfLife(clause) || scan.before(start, phrases("my|our")))) return true;
  // "A beer league", "an arts council grant".
  return (
    !isLiked &&
    !clause.inherits(wanting) &&
    isNominal(scan, end) &&
    scan.isFree(end) &&
    !scan.after(end, interest) &&
    scan.before(phraseStart(clause, start), phrases("a|an")) !== undefined
  );
}

export function readTastes(message: Message, clause: Clause): void {
  const { scan } = message;
  if (!message.earlier && !clause.inherits(liking) && (clause.story || (isAside(clause) && message.stops.length > 0)))
    return;
  const [hidden] = clause.take(lesserKnown);
  // "Tacos where the locals eat" is said of the tacos.
  const isOfOneThing =
    hidden && !message.earlier && /^(where|not|non)$/.test(scan.word(hidden.start)) && clause.wishes > clause.facts;
  if (hidden && !isOfOneThing) message.add(clause, { kind: "taste", lesser_known: true }, hidden);
  const children = message.wishes.some((wish) => wish.kind === "trip" && wish.children);
  const costs =
    clause.has(phrases("budget|included|including|excluding|total|spend|cover|covers|costs")) &&
    !clause.inherits(liking);
  const found = clause.find(interest, ({ value, start, end }) => {
    // An occasion that a follow-up gives as its reason is no taste.
    if (
      message.earlier &&
      /^(anniversary|honeymoon|kids|children|family|toddlers?)$/.test(scan.word(start)) &&
      end === start + 1
    )
      return false;
    if (!message.earlier && message.stops.length > 0 && hasOtherSense(clause, { value, start, end })) return false;
    if (value === "family")
      return (
        !children &&
        !(scan.word(start) === "family" && scan.before(start, phrases("with|visiting|see|seeing"))) &&
        !scan.before(start, pattern`(not|aren't|won't be) (bringing|taking) (the|our|my)`) &&
        !scan.after(end, phrases("are staying|stay")) &&
        !scan.after(end, phrases("of|here|member|members|friend"))
      );
    if (value === "food")
      return (
        !costs &&
        !(
          clause.wishes > 0 &&
          !clause.inherits(liking) &&
          /^(food|restaurants|eating|eats)$/.test(scan.word(start)) &&
          message.wishes.some(({ kind, said }) => (kind === "need" || kind === "table") && said === clause.text)
        )
      );
    if (scan.before(start, phrases("counting|excluding")) || scan.after(start, pattern`park (the|our|it)`))
      return false;
    if (value === "boats")
      return (
        !scan.before(start, pattern`(our|my|the|before|after|end of|off a|on a|pre|post) …`) &&
        !scan.after(
          end,
          phrases(
            "ship|leaves|departs|docks|port|terminal|stop|stops|day|call|passengers|layover|stopover|arrives|ends|starts|excursion",
          ),
        )
      );
    return !scan.after(end, phrases("hotel|hotels|centre|center|district|up|pass|passes|card|cards"));
  });
  const isItem = (at: number): boolean =>
    [...found, ...message.things].some(({ start, end }) => at >= start && at < end);
  const refused = found.filter((each) => isRefused(clause, each, isItem));
  for (const each of found) scan.claim(each);
  for (const each of refused.filter(({ value }) => value !== "family" && value !== "food")) {
    const { days } = message.use(clause, clause.moments);
    const own = scan.words(each).join(" ");
    // "Not a stag do" and "no tiger photos" refuse no bar and no view.
    if (!message.earlier && /^(stag|hen|bachelor|photos)/.test(own)) {
      clause.wishes++;
      continue;
    }
    const narrower =
      /^(modern art|contemporary art|street art|football|hiking|wine|swimming)$/.test(own) ||
      likesOf(message, each, each.value).includes(own) ||
      own === "gaudi";
    message.add(
      clause,
      {
        kind: "skip",
        what: {
          name:
            scan.after(each.start, kindOfPlace)?.value ??
            (narrower ? own : /^cultur/.test(scan.word(each.start)) ? "museums" : each.value),
        },
        when: { days },
      },
      each,
    );
  }
  const open = !message.stops.some(({ city }) => city);
  const likesIn = (each: Found<string>): string[] =>
    likesOf(message, each, (open && scan.after(each.start, pursuit)?.value) || each.value);
  const wanted = found.filter((each) => !refused.includes(each));
  const timed = wanted.filter(
    (each) => (message.stops.length > 0 || message.earlier) && readOuting(message, clause, each),
  );
  const likes = [
    ...new Set(wanted.filter((each) => !timed.includes(each)).flatMap(likesIn)),
    ...ownLikes(message, clause),
  ];
  if (likes.length > 0) message.add(clause, { kind: "taste", likes });
}

/** "Shopping on Saturday afternoon" is something to do, and not only a taste. */
function readOuting(message: Message, clause: Clause, found: Found<string>): boolean {
  const moments = message
    .moments(clause)
    .filter(
      (moment) =>
        !isTripsOwn(moment.value) &&
        reaches(message, clause, moment, { ...found, name: found.value, sort: "experience" }),
    );
  const timing = message.peek(clause, moments);
  const [broad, ...narrower] = likesOf(message, found, found.value);
  const name = narrower.at(-1) ?? broad ?? "";
  if (
    moments.length === 0 ||
    !(timing.days ?? timing.part ?? timing.anyDay) ||
    /^(family|romance|food|photography)$/.test(name)
  )
    return false;
  const { days, part, daily, minutes } = message.use(clause, moments);
  message.add(clause, { kind: "visit", what: { name }, when: { days, part, daily, minutes } });
  return true;
}
