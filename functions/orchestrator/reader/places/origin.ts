import { regionContains } from "../../../../shared/gazetteer/regions.ts";
import { isFavourite } from "../../../../shared/gazetteer/well-known.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Scan } from "../grammar/scan.ts";
import { isBound } from "./cues.ts";
import { isDistrictOf } from "./districts.ts";
import { isKnown } from "./known.ts";
import type { Mention } from "./mentions.ts";

const seeksIdeas = phrases("where should|where can|where to go|somewhere|anywhere|get away|getaway");
const leavingAgain = either<unknown>(
  phrases("and out of|home from|back from|out from|, out of"),
  pattern`(and|,|then) [we|i] (fly|flying|leave|leaving|depart|departing) (out of|from)`,
);
const startsIn = pattern`(start|starts|starting|begin|begins|beginning) … (in|at)`;

/** Some places that a trip goes "from" are its own stops. */
function isFirstOrLastStop(scan: Scan, mention: Mention, all: Mention[]): boolean {
  const { start, end, city } = mention;
  // "Fly into Venice and out of Rome".
  const flewIn = all.some(
    (other) =>
      other.start < start && scan.before(other.start, phrases("into|arrive in|arriving in|land in|landing in")),
  );
  if (flewIn && scan.before(start, leavingAgain)) return true;
  // "A road trip from Rome to Florence to Venice".
  const [, second, third] = all.slice(all.indexOf(mention));
  const chained =
    second?.start === end + 1 &&
    third?.start === second.end + 1 &&
    scan.word(end) === "to" &&
    scan.word(second.end) === "to";
  const tours = chained || (city && isFavourite(city) && scan.has(phrases("home|live|based")) === undefined);
  if (tours && scan.before(start, phrases("road trip from|rail trip from|train trip from"))) return true;
  if (!scan.before(start, startsIn)) return false;
  // "A week in Italy, starting in Rome". Americans name their home town so, too.
  const abroad = all.some(
    ({ region }) => region?.kind === "country" && city && city.country_code !== "US" && regionContains(region, city),
  );
  const otherOrigin = all.some((other) => other !== mention && other.role === "origin");
  const staysThere = scan.after(end, pattern`[on] … for ${count} (days|nights) [,] [and] then`) !== undefined;
  return abroad || otherOrigin || staysThere || scan.after(end, pattern`[,] [and] then`) !== undefined;
}

/** Decides among the roles that depend on what else was named, and gives the origin. */
export function settleOrigin(scan: Scan, mentions: Mention[]): Mention | undefined {
  for (const mention of mentions.filter(({ role }) => role === "origin").slice(0, 4)) {
    if (isFirstOrLastStop(scan, mention, mentions)) mention.role = "destination";
  }
  // "Anything from Gossip Girl" is no home town.
  for (const mention of mentions)
    if (
      mention.role === "origin" &&
      scan.before(mention.start, pattern`(anything|everything|places|spots|locations|scenes|sights) from`)
    ) {
      mention.role = "aside";
      scan.release(mention);
    }
  // "We stay in Amsterdam and after in Berlin" stops in both.
  for (const [at, mention] of mentions.entries()) {
    const next = mentions[at + 1];
    const joint = scan.after(mention.end, pattern`[,] [and] (after|then|afterwards|after that|later) [in|to]`);
    if (mention.role !== "passing" || !mention.city || !next?.city || joint?.end !== next.start) continue;
    if (!scan.before(mention.start, phrases("stay in|staying in"))) continue;
    mention.role = next.role = "destination";
    next.listed = true;
  }
  const stops = mentions.filter((mention) => isBound(mention.role) && isKnown(mention));
  const origins = mentions.filter(({ role }) => role === "origin");
  // "I'm from Chicago but live in Madrid": where someone hails from counts last.
  const stated = origins.find(({ start }) => !scan.before(start, pattern`(i'm|am|we're|we are) from`)) ?? origins[0];
  const here = mentions.find(({ role }) => role === "here");
  const livesHere =
    here &&
    !stated &&
    !scan.after(here.end, pattern`(today|tomorrow|tonight|this weekend|this week|next week|until|from|for)`) &&
    !stops.some(({ name }) => name === here.name) &&
    !stops.some((stop) => isDistrictOf(here, stop)) &&
    !scan.before(here.start, pattern`(while|when|whilst) … in`) &&
    !stops.some(
      ({ region }) =>
        region &&
        here.city &&
        regionContains(region, here.city) &&
        scan.before(here.start, phrases("based in")) &&
        mentions.indexOf(here) > 0,
    ) &&
    (stops.length > 0 || scan.find(seeksIdeas).length > 0 || scan.before(here.start, phrases("based in|located in")));
  if (here) here.role = livesHere ? "origin" : "destination";
  // "Italy, staying in Rome" stops in Rome; "Tokyo, staying in Shinjuku" has one stop.
  if (!stops.some(({ city }) => city)) {
    const passing = mentions.filter(({ role }) => role === "passing");
    const stayed = passing.filter(
      ({ start }) =>
        !scan.before(start, phrases("way to|route to|recommended|suggested|loved|liked|enjoyed|considered")),
    );
    for (const mention of stayed.length > 0 ? stayed : passing) mention.role = "destination";
  }
  if (stated || livesHere) return stated ?? here;

  // "Boston to Rome" and "JFK-LIS" start from the first.
  const [first, second] = mentions.filter(({ role }) => isBound(role));
  if (!first || !second || !isKnown(first)) return undefined;
  const routed =
    scan.after(first.end, phrases("to|→|>"))?.end === second.start && !scan.before(first.start, phrases("in|to|visit"));
  const coded = first.airport && second.start - first.end <= 1 && !scan.before(first.start, phrases("in|to|into"));
  // "Berlin > Prague > Vienna" is a route.
  const isRoute = scan.has(pattern`(day|days|night|nights) [in] each`) !== undefined;
  const tours = first.city?.country_code !== "US" && scan.before(first.start, phrases("road trip from|rail trip from"));
  const goesOn =
    isRoute || tours || (!first.airport && scan.word(first.end) !== "to" && scan.after(second.end, phrases("→|>")));
  if ((!routed && !coded) || goesOn) return undefined;
  first.role = "origin";
  return first;
}
