import type { OwnPlace } from "../../../../shared/places/own-places.ts";
import { type ReadHours, readHours } from "../../hours/prose-hours.ts";
import { OPENSTREETMAP } from "../../providers/overpass.ts";
import type { Listing } from "../listings/listing.ts";
import { readPrice } from "../listings/prose-price.ts";
import type { Pin } from "./known-pins.ts";
import { ANY_SIGHT, kindTags } from "./own-kind.ts";

export const OWN_SOURCE = "your places";

/** Whatever a traveler has saved is worth a visit, if not before a city's leading sights. */
const RENOWN = 6;
const MINUTES = { unknownKind: 40, iceCream: 20 };
const DAY = "Mo|Tu|We|Th|Fr|Sa|Su|PH";
const RULE_WORDS = new RegExp(
  String.raw`(?<!\b(?:${DAY}) )(?:${DAY})|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?: \d\d\b(?!:))?|off|closed$|sunrise|sunset|dawn|dusk|easter|24/7|\d\d:\d\d|20\d\d|\[-?\d\]|[-,; ]`,
  "g",
);
const CLOSED =
  /^\W*((permanently|temporarily|now) )?(closed|shut|off)( (down|permanently|for good|for (renovation|restoration)s?|until further notice))?\W*$/i;

/** "Closed on Mondays" gives the days off and no hours. It is read with hours put in, which are then taken out. */
function closuresOf(text: string): ReadHours | undefined {
  const rule = readHours(`daily 09:00-10:00; ${text}`)?.rule;
  const closures = rule?.split("; ").slice(1) ?? [];
  return closures.length > 0 && closures.every((each) => each.endsWith(" off"))
    ? { rule: closures.join("; ") }
    : undefined;
}

function hoursOf(text: string): ReadHours | undefined {
  return text.replace(RULE_WORDS, "") === "" ? { rule: text } : (readHours(text) ?? closuresOf(text));
}

export function isClosed({ hours = "" }: OwnPlace): boolean {
  return CLOSED.test(hours);
}

/** In words, for a warning; empty when all was read. */
export function unreadFacts({ hours, price }: OwnPlace): string {
  const unread = [hours && !hoursOf(hours) && "hours", price && !readPrice(String(price)) && "a price"];
  return unread.filter(Boolean).join(" and ");
}

export function ownListing(place: Pin, index: number, wish: boolean): Listing | undefined {
  const { name, location, osm } = place;
  if (!location) return undefined;
  if (osm) return { id: osm.id, name, location, tags: osm.tags, source: OPENSTREETMAP.name };
  const hours = place.hours ? hoursOf(place.hours) : undefined;
  const kind = kindTags(place);
  const facts = {
    alt_name: place.called,
    opening_hours: hours?.rule,
    charge: place.price?.toString(),
    description: place.note,
    website: place.website,
    address: place.address,
  };
  const stated = Object.entries(facts).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return {
    id: `own-${index + 1}`,
    name,
    location,
    tags: { ...kind, ...Object.fromEntries(stated) },
    source: OWN_SOURCE,
    standing: RENOWN,
    minutes: place.minutes ?? (kind.amenity === "ice_cream" ? MINUTES.iceCream : undefined),
    advised_minutes: kind === ANY_SIGHT ? MINUTES.unknownKind : undefined,
    last_admission_minutes: hours?.lastAdmissionMinutes,
    wish: wish || undefined,
  };
}
