import type { Clause } from "../clauses/clause.ts";
import { isAside } from "../clauses/leftovers.ts";
import { isRefused } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, only, pattern, phrases } from "../grammar/rules.ts";
import type { Scan, Span } from "../grammar/scan.ts";
import { climate, interest } from "../lexicon/tastes.ts";
import { kindOfPlace } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { ownLikes } from "./own-likes.ts";

export const liking = either<unknown>(
  phrases(`love|loves|adore|adores|enjoy|enjoys|likes|into|interested in|interests|interest|fan|fans|lover|lovers|buff|buffs|mad|obsessed|crazy about|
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
  gaudí: "gaudi",
  "food markets": "food markets",
});
/** Nightlife is also bars and shows, so those who want to dance are taken at their word too. */
export function likesOf(scan: Scan, words: Span, liked: string): string[] {
  if (liked === "nightlife" && scan.all(clubbing, undefined, words).length > 0) return [liked, "clubbing"];
  return [liked, ...scan.all(particular, undefined, words).map(({ value }) => value)];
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

export function readTastes(message: Message, clause: Clause): void {
  const { scan } = message;
  if (!message.earlier && !clause.inherits(liking) && (clause.story || (isAside(clause) && message.stops.length > 0)))
    return;
  const [hidden] = clause.take(lesserKnown);
  if (hidden) message.add(clause, { kind: "taste", lesser_known: true }, hidden);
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
    const narrower = /^(modern art|contemporary art|street art|football|hiking|wine|swimming)$/.test(
      scan.words(each).join(" "),
    );
    message.add(
      clause,
      {
        kind: "skip",
        what: {
          name:
            scan.after(each.start, kindOfPlace)?.value ??
            (narrower ? scan.words(each).join(" ") : /^cultur/.test(scan.word(each.start)) ? "museums" : each.value),
        },
        when: { days },
      },
      each,
    );
  }
  const open = !message.stops.some(({ city }) => city);
  const likes = [
    ...new Set(
      found
        .filter((each) => !refused.includes(each))
        .flatMap((each) => likesOf(scan, each, (open && scan.after(each.start, pursuit)?.value) || each.value)),
    ),
    ...ownLikes(message, clause),
  ];
  if (likes.length === 0) return;
  const timing = message.peek(clause);
  const [activity] = likes;
  // "Shopping on Saturday afternoon" is something to do, and not only a taste.
  if (
    activity &&
    likes.length === 1 &&
    (timing.days ?? timing.part ?? timing.anyDay) &&
    message.moments(clause).length > 0 &&
    !["family", "romance", "food"].includes(activity) &&
    (message.stops.length > 0 || message.earlier)
  ) {
    const { days, part, daily } = message.use(clause);
    message.add(clause, { kind: "visit", what: { name: activity }, when: { days, part, daily } });
  } else message.add(clause, { kind: "taste", likes });
}
