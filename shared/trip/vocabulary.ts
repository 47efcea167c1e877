/** What a traveler can be interested in. Requests are read into these words, and places are tagged with them. */
export const INTERESTS = [
  "art",
  "history",
  "architecture",
  "museums",
  "religion",
  "science",
  "design",
  "fashion",
  "literature",
  "music",
  "nature",
  "parks",
  "hiking",
  "beach",
  "animals",
  "boats",
  "views",
  "photography",
  "food",
  "wine",
  "markets",
  "shopping",
  "nightlife",
  "sport",
  "wellness",
  "romance",
  "family",
] as const;
export type Interest = (typeof INTERESTS)[number];

/** `temple` is any place of worship that is not a church. */
export const CATEGORIES = [
  "museum",
  "gallery",
  "church",
  "temple",
  "palace",
  "castle",
  "ruins",
  "landmark",
  "monument",
  "square",
  "neighbourhood",
  "park",
  "garden",
  "hike",
  "beach",
  "market",
  "viewpoint",
  "theatre",
  "zoo",
  "amusement",
  "spa",
  "stadium",
  "cemetery",
  "nightlife",
  "other",
] as const;
export type Category = (typeof CATEGORIES)[number];

/** What a place is like, where that decides whom it suits. An absent trait is unknown, and not denied. */
export const TRAITS = [
  "crowded",
  "quiet",
  "noisy",
  "queue",
  "heights",
  "tiring",
  "seated",
  "standing",
  "tiny",
  "drinking",
  "dry",
  "adults",
  "spicy",
  "plain",
  "romantic",
  "touristy",
] as const;

export const DIETS = [
  "vegetarian",
  "vegan",
  "pescatarian",
  "halal",
  "kosher",
  "jain",
  "gluten_free",
  "dairy_free",
] as const;
export type Diet = (typeof DIETS)[number];

export const TIERS = ["budget", "mid", "luxury"] as const;
export type Tier = (typeof TIERS)[number];

export const PACES = ["relaxed", "moderate", "packed"] as const;
export type Pace = (typeof PACES)[number];

/** The modes that a traveler chooses among inside a city. */
export const STREET_MODES = ["walking", "bicycling", "transit", "driving"] as const;
export type StreetMode = (typeof STREET_MODES)[number];

export const TRANSPORT_MODES = [...STREET_MODES, "ferry", "train", "flight"] as const;
export type TransportMode = (typeof TRANSPORT_MODES)[number];

export const JOURNEY_MODES = ["flight", "train", "ship", "car", "bus"] as const;
export type JourneyMode = (typeof JOURNEY_MODES)[number];

export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export const MEAL_SLOTS = ["lunch", "dinner", "breakfast"] as const;
export type MealSlot = (typeof MEAL_SLOTS)[number];

export const COST_CATEGORIES = ["tickets", "food", "lodging", "transport", "flights"] as const;
export type CostCategory = (typeof COST_CATEGORIES)[number];
