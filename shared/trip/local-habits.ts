import { type MealHours, mealHoursIn } from "./meal-hours.ts";

// Model-compiled, in the words of OpenStreetMap's `cuisine` tag.
const CUISINES = `AR argentinian, AT austrian, AU australian, BE belgian, BG bulgarian, BR brazilian, CH swiss, CN chinese,
CO colombian, CU cuban, CZ czech, DE german, DK danish, EE estonian, EG egyptian, ES spanish tapas, ET ethiopian,
FI finnish, FR french, GB british, GE georgian, GR greek, HK cantonese chinese, HR croatian, HU hungarian, ID indonesian,
IE irish, IL israeli, IN indian, IS icelandic, IT italian, JM jamaican, JP japanese, KH cambodian, KR korean, LB lebanese,
LK sri_lankan, LT lithuanian, LV latvian, MA moroccan, MT maltese, MX mexican, MY malaysian, NL dutch, NO norwegian,
NP nepalese, PE peruvian, PH filipino, PL polish, PT portuguese, RO romanian, RS serbian, SE swedish, SG singaporean,
SI slovenian, SK slovak, TH thai, TR turkish, TW taiwanese, US american, VN vietnamese`;

export interface LocalHabits {
  meal_hours: MealHours;
  cuisines: string[];
  terminals: never[];
  districts: never[];
}

/** What the country alone tells of a town that has no guide. */
export function localHabits(countryCode: string): LocalHabits {
  const row = CUISINES.split(/,\s+/).find((entry) => entry.startsWith(`${countryCode} `));
  const cuisines = [...(row?.split(" ").slice(1) ?? []), "regional", "local"];
  return { meal_hours: mealHoursIn(countryCode), cuisines, terminals: [], districts: [] };
}
