import { foldName } from "../gazetteer/names.ts";
import { FAMOUS_RENOWN, type Place, type Restaurant } from "../trip/place.ts";
import { isACafe } from "../trip/table-styles.ts";
import { CATEGORIES, INTERESTS } from "../trip/vocabulary.ts";

type Test = (place: Place) => boolean;

const ofCategory =
  (...categories: string[]): Test =>
  (place) =>
    categories.includes(place.category);
const named =
  (pattern: RegExp, test: Test = () => true): Test =>
  (place) =>
    test(place) && pattern.test(foldName(`${place.name} ${place.aliases?.join(" ") ?? ""}`));

const museum: Test = (place) =>
  ofCategory("museum", "gallery")(place) || /\bmuse(um|o|u|e)s?\b/.test(foldName(place.name));
const worship = ofCategory("church", "temple");
const artMuseum: Test = (place) =>
  place.category === "gallery" || (place.category === "museum" && place.tags[0] === "art");
const dayTrip: Test = (place) => place.access?.day_trip === true;
const outdoors: Test = (place) => place.setting === "outdoor";
const famous: Test = (place) => (place.renown ?? 0) >= FAMOUS_RENOWN + 1;
const boat: Test = (place) => place.tags.includes("boats") || place.access?.mode === "ferry";
const boatRide = named(/cruise|boat|gondola|ferry|sail|canal tour/, (place) => !museum(place));
const nightlife = ofCategory("nightlife");
const shopping: Test = (place) => place.tags[0] === "shopping" || place.tags[0] === "fashion";
const smallMuseum: Test = (place) =>
  museum(place) &&
  place.tags[0] !== "family" &&
  (place.renown ?? 0) < FAMOUS_RENOWN &&
  place.estimated_visit_duration_minutes <= 100;
const backStreets: Test = (place) =>
  place.category === "neighbourhood" && (place.renown ?? 0) < FAMOUS_RENOWN - 1 && !shopping(place);
/** A niche that anyone might enjoy: no show, class, bar or shop. */
const lesserKnown: Test = (place) =>
  place.on_request === true &&
  !ofCategory("other", "nightlife", "theatre", "spa", "stadium", "amusement", "zoo")(place) &&
  !place.access?.day_trip &&
  !shopping(place) &&
  place.tags[0] !== "family";
const onStage: Test = (place) => place.category === "theatre" && place.on_request === true && !/tour/i.test(place.name);
const forDrinking: Test = ({ category, tags, themes = [] }) =>
  category === "nightlife" ||
  tags[0] === "wine" ||
  themes.some((theme) => /beer|brewery|distill|\brum\b|sake/.test(theme));
const heights = named(/wheel|tower|observat|dome|eye|needle|deck|terrace|cable car|skytree|top of/);

/** Kinds as travelers name them, in the singular. Every category is one too. */
const KINDS = new Map<string, Test>([
  ...CATEGORIES.map((category): [string, Test] => [category, ofCategory(category)]),
  ...(
    [
      [["museum"], museum],
      [["small museum", "smaller museum", "lesser known museum", "small gallery", "smaller gallery"], smallMuseum],
      [["neighborhood", "neighborhood walk", "neighbourhood walk", "residential area"], backStreets],
      [["lesser known sight"], lesserKnown],
      [["show", "live show", "theatre show", "performance", "theatre", "theater"], onStage],
      [["sea", "seaside", "ocean", "coast"], (place) => place.category === "beach" || place.tags.includes("beach")],
      [["literary history", "literary sight", "literary site"], (place) => place.tags.includes("literature")],
      [["alcohol"], forDrinking],
      [["indoor sight"], (place) => !outdoors(place)],
      [
        ["ferry ride"],
        (place) => place.access?.mode === "ferry" || named(/ferry/, (each) => each.tags.includes("boats"))(place),
      ],
      [
        ["paid sight"],
        (place) => place.estimated_cost > 0 || place.access !== undefined || place.category === "market",
      ],
      [["art museum", "art gallery", "gallery"], artMuseum],
      [["religion", "religious site", "place of worship"], worship],
      [["cathedral", "basilica"], ofCategory("church")],
      [["shrine", "mosque"], ofCategory("temple")],
      [["theme park", "amusement park"], ofCategory("amusement")],
      [["park"], ofCategory("park", "garden")],
      [["hiking", "trail"], ofCategory("hike")],
      [["ruin", "ancient site"], ofCategory("ruins")],
      [["day trip", "excursion"], dayTrip],
      [["outdoor", "outside"], outdoors],
      [["famous sight", "tourist trap", "crowd", "touristy place", "tourist spot"], famous],
      [["boat", "ferry"], boat],
      [["boat trip", "boat ride", "boat tour", "river cruise", "canal boat", "cruise"], boatRide],
      [["club", "nightclub", "clubbing", "bar", "nightlife", "night out"], nightlife],
      [["shopping", "mall", "shopping mall", "shopping centre", "shopping center", "shop"], shopping],
      [["view", "observation deck"], (place) => place.category === "viewpoint" || place.tags[0] === "views"],
      [["height", "tower"], heights],
      [["aquarium"], named(/aquari|oceanari|sea life/)],
      [["sight", "thing", "attraction", "activity", "stop"], () => true],
    ] as [string[], Test][]
  ).flatMap(([names, test]) => names.map((name): [string, Test] => [name, test])),
]);

const singulars = (folded: string): string[] => [
  folded,
  folded.replace(/ies$/, "y"),
  folded.replace(/es$/, ""),
  folded.replace(/s$/, ""),
];
const bare = (name: string): string => foldName(name).replace(/^((a|an|the|some|any|more|all) )+/, "");

/** What a word for a kind of place takes in; undefined if it is no such word. */
export function kindTest(name: string): Test | undefined {
  const forms = singulars(bare(name));
  const known = forms.find((form) => KINDS.has(form));
  if (known) return KINDS.get(known);
  const interest = INTERESTS.find((each) => forms.includes(each) || each === `${forms[0]}s`);
  return interest && ((place) => place.tags.slice(0, 2).includes(interest));
}

/** Whether the data uses all these words of a place: "beer", "Art Nouveau", "modern art". */
export function isDescribedAs(place: Place | Restaurant, name: string): boolean {
  const kinds = "cuisines" in place ? place.cuisines : [place.category, ...place.tags];
  const { aliases = [], themes = [] } = place;
  const text = ` ${foldName([place.name, ...aliases, ...themes, ...kinds, place.summary].join(" "))}`;
  return wordsFor(name).every((word) => text.includes(` ${word}`));
}

function wordsFor(name: string): string[] {
  const words = bare(name)
    .split(" ")
    .map((word) => word.replace(/(?<=\w{3})(ies|s)$/, ""));
  const telling = words.filter(
    (word) =>
      !/^(food|cuisine|restaurant|place|cooking|dishe?|good|great|proper|authentic|real|traditional|best)$/.test(word),
  );
  return telling.length > 0 ? telling : words;
}

const CUISINE_OF_DISH: [dish: RegExp, cuisine: string][] = [
  [/curr(y|ies)|biryani/, "indian"],
  [/rijsttafel/, "indonesian"],
  [/pasta|risotto|carbonara/, "italian"],
  [/\bfish\b|lobster|crab/, "seafood"],
  [/pad thai/, "thai"],
  [/\bpho\b/, "vietnamese"],
  [/bbq/, "barbecue"],
];

/** Restaurants by what they serve. The local cooking is whatever the city's guide says that it is. */
export function serving(restaurants: Restaurant[], name: string, local: string[]): Restaurant[] {
  const folded = bare(name);
  if (/^(local|traditional|regional|authentic|good)?\s?(food|cuisine|dishes|restaurants?|cooking)?$/.test(folded))
    return restaurants.filter(({ cuisines }) => local.length === 0 || cuisines.some((each) => local.includes(each)));
  if (/^(fine dining|michelin|tasting menu|fancy)/.test(folded))
    return restaurants.filter(({ price_level }) => (price_level ?? 2) >= 3);
  if (/^curr(y|ies)$/.test(folded))
    return restaurants.filter((each) =>
      ["curry", "indian", "pakistani", "bangladeshi"].some((word) => isDescribedAs(each, word)),
    );
  const isCafe = /^(coffee|caf|brunch|baker)/.test(folded);
  const byCuisine = restaurants.filter(
    (each) =>
      isDescribedAs({ ...each, summary: "" }, name) ||
      (isCafe && each.cuisines.some((cuisine) => /coffee|caf|baker/.test(cuisine))) ||
      (/^street food/.test(folded) && each.light === true && !isACafe(each)),
  );
  if (byCuisine.length > 0) return byCuisine;
  const cuisine = CUISINE_OF_DISH.find(([dish]) => dish.test(folded))?.[1] ?? "";
  return restaurants.filter((each) => isDescribedAs(each, name) || each.cuisines.includes(cuisine));
}
