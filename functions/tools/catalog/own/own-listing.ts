import type { OwnPlace } from "../../../../shared/places/own-places.ts";
import { CATEGORIES } from "../../../../shared/trip/vocabulary.ts";
import { type ReadHours, readHours } from "../../hours/prose-hours.ts";
import { OPENSTREETMAP } from "../../providers/overpass.ts";
import type { Listing, Tags } from "../listings/listing.ts";
import { readPrice } from "../listings/prose-price.ts";

export const OWN_SOURCE = "your places";

const RENOWN = { wish: 6, saved: 4 };
const DAY = "Mo|Tu|We|Th|Fr|Sa|Su|PH";
const RULE_WORDS = new RegExp(
  String.raw`(?<!\b(?:${DAY}) )(?:${DAY})|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?: \d\d\b(?!:))?|off|closed$|sunrise|sunset|easter|24/7|\d\d:\d\d|20\d\d|\[-?\d\]|[-,; ]`,
  "g",
);
const RESTAURANT =
  /\b(restaurants?|ristorante|restaurante|trattoria|osteria|pizzeria|bistro|brasserie|taverna?|izakaya|diner)\b/;

function hoursOf(text: string): ReadHours | undefined {
  return text.replace(RULE_WORDS, "") === "" ? { rule: text } : readHours(text);
}

function kindTags({ category = "", name }: OwnPlace): Tags {
  const said = category.trim().toLowerCase();
  const clue = said || name.toLowerCase();
  if (RESTAURANT.test(clue) || /\b(food|eat|lunch|dinner|caf[eé])(?![a-z])/.test(said))
    return { amenity: "restaurant" };
  if (/\bhostels?\b/.test(clue)) return { tourism: "hostel" };
  if (/\bhotels?\b(?! de)/.test(clue) || /^(lodging|accommodation|sleep|stay)$/.test(said)) return { tourism: "hotel" };
  if (/^(bar|pub|club)s?$/.test(said)) return { category: "nightlife" };
  const known = CATEGORIES.find((each) => each === said || `${each}s` === said);
  return known ? { category: known } : { tourism: "attraction" };
}

/** In words, for a warning; empty when all was read. */
export function unreadFacts({ hours, price }: OwnPlace): string {
  const unread = [hours && !hoursOf(hours) && "hours", price && !readPrice(String(price)) && "a price"];
  return unread.filter(Boolean).join(" and ");
}

export function ownListing(place: OwnPlace, index: number, wish: boolean): Listing | undefined {
  const { name, location, osm } = place;
  if (!location) return undefined;
  if (osm) return { id: osm.id, name, location, tags: osm.tags, source: OPENSTREETMAP.name };
  const hours = place.hours ? hoursOf(place.hours) : undefined;
  const facts = {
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
    tags: { ...kindTags(place), ...Object.fromEntries(stated) },
    source: OWN_SOURCE,
    standing: wish ? RENOWN.wish : RENOWN.saved,
    minutes: place.minutes,
    last_admission_minutes: hours?.lastAdmissionMinutes,
    wish: wish || undefined,
  };
}
