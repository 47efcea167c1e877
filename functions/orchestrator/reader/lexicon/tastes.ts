import type { Diet, Interest, Pace, Tier, TransportMode } from "../../../../shared/trip/vocabulary.ts";
import { either, lexicon } from "../grammar/rules.ts";
import { kindOfPlace } from "./things.ts";

export const interest = lexicon<Interest>({
  art: "art|arts|gallery|galleries|art galleries|paintings|painting|sculpture|street art|artsy|renaissance|impressionists|impressionism|modern art|contemporary art",
  history: `history|historic|historical|ancient|ruins|archaeology|heritage|castles|palaces|medieval|culture|cultural|
    monuments|ww2|wwii|cold war|world war|old town|old towns`,
  architecture:
    "architecture|architectural|buildings|skyscrapers|art nouveau|art deco|baroque|gothic|modernism|modernisme|gaudi",
  museums: "museum|museums|exhibitions|art museums",
  religion: "church|churches|cathedrals|temple|temples|shrines|mosques|religious|spiritual|pilgrimage|monasteries",
  science: "science|technology|tech|planetarium|engineering",
  design:
    "design museums|modern design|interior design|and design|design and|love design|like design|into design|, design",
  fashion: "fashion",
  literature: "literature|literary|books|bookshops|bookstores|libraries",
  music: "music|concert|concerts|opera|jazz|gigs|fado|flamenco|theatre|theater|musicals",
  nature:
    "nature|outdoors|outdoor|outdoorsy|mountains|mountain|lakes|waterfalls|scenery|countryside|forests|desert|fall foliage|fall colors|autumn colours|autumn colors|national parks",
  parks: "park|parks|garden|gardens|green spaces|picnics|cherry blossoms|cherry blossom",
  hiking: "hiking|hike|hikes|hikers|trek|treks|trekking|trails|hill walking",
  beach: "beach|beaches|beachy|seaside|swimming|snorkeling|snorkelling|surfing|surf|sunbathing|diving|tropical",
  animals: "animals|wildlife|zoo|zoos|aquarium|aquariums|safari|whale watching|birdwatching",
  boats: "boats|boat|sailing|cruise|cruises|kayaking",
  views: "views|viewpoints|sunsets|sunset|panoramas|skyline|rooftops|scenic",
  photography: "photography|photos|photo spots|photographer|instagram|instagrammable",
  food: `food|foodie|foodies|eating|eats|culinary|gastronomy|gastronomic|restaurants|street food|local cuisine|cooking|
    fine dining|tapas|cafes|coffee|pastries|bakeries|love to eat|eat well`,
  wine: "wine|wines|winery|wineries|vineyards|wine bars|natural wine",
  markets: "market|markets",
  shopping: "shopping|shops|shop|boutiques|malls|souvenirs",
  nightlife:
    "nightlife|night life|bars|clubs|clubbing|partying|pubs|cocktails|nightclubs|stag|stag do|hen do|hen party|techno|dancing|bar hopping|to party|bachelor party|bachelorette",
  sport: "sport|sports|football|soccer|baseball|basketball|golf|tennis|skiing|ski|snowboarding",
  wellness: "wellness|spa|spas|yoga|massage|massages|onsen|hot springs|thermal baths|sauna",
  romance: "romance|romantic|honeymoon|anniversary|couples trip",
  family: `family friendly|kid friendly|child friendly|kids|children|family|playgrounds|theme parks|amusement parks|
    toddler|toddlers`,
});

export const diet = lexicon<Diet>({
  vegetarian:
    "vegetarian|vegetarians|veggie|veggies|veg|pure veg|no meat|don't eat meat|doesn't eat meat|do not eat meat|meat free",
  vegan: "vegan|vegans|plant based",
  pescatarian: "fish but no meat|vegetarians who eat fish|fish but not meat|pescatarian|pescatarians|pescetarian",
  halal: "halal",
  jain: "jain|jains",
  kosher: "kosher",
  gluten_free:
    "gluten free|off gluten|gluten sensitive|gluten sensitivity|no gluten|celiac|coeliac|celiacs|coeliacs|gluten intolerance|gluten intolerant|gluten allergy|allergic to gluten|eat gluten|eating gluten|can't have gluten|cannot have gluten|can't do gluten|avoids gluten|avoid gluten",
  dairy_free:
    "dairy free|no dairy|off dairy|lactose intolerant|lactose intolerance|lactose free|dairy intolerant|dairy intolerance|no lactose|dairy allergy|allergic to dairy|eat dairy|can't have dairy|cannot have dairy|can't do dairy|avoids dairy|avoid dairy",
});

const selfNamed = (words: string): Record<string, string> =>
  Object.fromEntries(words.split(/,\s+/).map((word) => [word, word]));

export const cuisine = lexicon({
  ...selfNamed(`american, chinese, french, greek, indian, italian, japanese, korean, lebanese, mediterranean, mexican,
    middle eastern, peruvian, portuguese, spanish, thai, turkish, vietnamese, indonesian, malaysian, german, austrian, czech,
    british, dutch, catalan, basque, tuscan, roman, venetian, sicilian, hawaiian, puerto rican, cuban, caribbean, ethiopian, moroccan,
    persian, pakistani, cantonese, asian, jewish, brazilian, argentinian, filipino, viennese, milanese, gujarati, south indian, punjabi`),
  indian: "indian|south asian|desi",
});
export const dish = lexicon({
  ...selfNamed(`sushi, ramen, pasta, tapas, dim sum, paella, tempura, udon, soba, tonkatsu, yakitori, kaiseki, izakaya, okonomiyaki,
    cicchetti, currywurst, falafel, dumplings, noodles, curry, poke, oysters, pancakes, fish and chips, meze, bagels,
    schnitzel, rijsttafel, pho, fondue, brunch, bistro, brasserie, diner, deli, omakase, carbonara, risotto, goulash, mofongo, pad thai, sunday roast,
    offal, tripe, lampredotto, kokorec, meyhane, lechon, suckling pig, cochinillo, cocido, ossobuco, cotoletta, salmon, sardines, lobster,
    bacalhau, francesinha, bifana, petiscos, pintxos, tafelspitz, wagyu, sukiyaki, yakiniku, unagi, gyoza, thali, dosa, biryani, chaat,
    vada pav, ceviche, clam chowder, cioppino, pastrami, soul food, cacio e pepe, steak frites, couscous, lahmacun, hot pot`),
  "chanko nabe": "chanko|chankonabe|chanko nabe",
  "shojin ryori":
    "shojin|shojin ryori|temple food|temple lunch|temple meal|zen cuisine|temple cooking|temple cuisine|temple vegetarian|buddhist vegetarian",
  "plate lunch": "plate lunch|plate lunches",
  "street food": "street food|street stalls|food stalls|street eats|hawker food|food trucks",
  seafood: "seafood|fish|sea food|fresh fish|fish restaurant",
  crepes: "crepe|crepes|creperie|galettes",
  pizza: "pizza|pizzas|pizzeria",
  steak: "steak|steaks|steakhouse|steak house|bistecca",
  barbecue: "barbecue|bbq",
  burritos: "burrito|burritos",
  tacos: "taco|tacos|taqueria",
  burgers: "burger|burgers",
  kebab: "kebab|kebabs|doner",
  pub: "pub lunch|pub meal|pub dinner|pub food|pub grub|gastropub",
});

export const pace = lexicon<Pace>({
  relaxed: `quiet few days|quiet trip|quiet week|quiet break|plenty of time at each|lots of time at each|recovery day|short days|easy afternoons|relaxed|relaxing|relax|relaxation|slow|slower|slowly|leisurely|laid back|chill|chilled|easy going|easygoing|
    take it easy|easy pace|unhurried|gently|go easy|gentle|lazy|downtime|low key|unwind|no rush|restful|light|be easy|it easy|easy day|easy days|take things slowly|take our time|take my time|not too much|breathing room|slow paced|not overdo|mellow|unrushed|nothing too strenuous|nothing strenuous|not too ambitious|
    don't plan much|not plan much|nothing big|nothing major|nothing heavy|nothing ambitious|just a stroll|ease in|ease into|easy one|quiet day|quieter|low energy|less is more|
    quality over quantity|time to wander|time to breathe|room to breathe|go with the flow|not a checklist|no marathons|loose|sedate|steady|pottering|nothing demanding|rather than tick off|rather than ticking off|not ticking off`,
  moderate: "moderate pace|moderately paced|balanced|medium pace|normal pace|steady pace|pace: moderate|pace: medium",
  packed: `pack the days|pack our days|pack my days|fill every hour|packed|fast paced|fast pace|busy|intense|intensive|whirlwind|as much as possible|as much as we can|
    as much as i can|see everything|full days|rushed|rush|rushing|hectic|cram|crammed|cramming|jam packed|pack in|pack it in|pack a lot|fit in as much|see as much|do as much|go go go|non stop sightseeing|high energy|ambitious|overscheduled|overschedule|over schedule|over scheduled|overplan|over plan|overpacked|running around|racing around`,
});

export const mode = lexicon<TransportMode>({
  walking: "walk|walking|on foot|walks",
  bicycling: "bike|bikes|biking|bicycle|bicycles|cycling|cycle",
  transit:
    "transit|public transport|public transportation|public transit|underground|u bahn|metro|subway|tube|tram|trams|bus|buses",
  driving: "car|cars|drive|driving|road trip|roadtrip|taxi|taxis|uber|ubers|cab|cabs|rideshare",
  ferry: "ferry|ferries",
  train: "train|trains|rail|interrail",
  flight: "fly|flying|flight|flights|plane|planes|air travel|airplane|airplanes|by air",
});

export const tier = lexicon<Tier>({
  budget: `don't want to spend much|don't want to spend a lot|not spend much|modest budget|modest means|shoe string|cheap|cheaply|cheapest|affordable|inexpensive|low cost|low budget|tight budget|small budget|shoestring|
    backpacking|backpacker|budget friendly|budget travel|budget trip|budget conscious|frugal|economical|i'm broke|we're broke|pretty broke|so broke|broke student|and broke|flat broke|all broke|, broke|on pensions|
    not expensive|not too expensive|money is tight|keep costs down|keep the cost down|keep costs low|limited budget|on the cheap|watching our pennies|budget is tight|budget: low|
    free things|free stuff|free activities|free attractions|free sights|student budget|skint|broke students|save money|on a tight|not much money`,
  mid: "mid range|midrange|moderate budget|medium budget|mid budget|reasonably priced|moderately priced|budget: moderate",
  luxury: `money isn't a great concern|money is not a great concern|money isn't a big concern|money isn't really the issue|money isn't the issue|money isn't really an issue|money is not the issue|generous budget|budget is generous|no real budget|happy to spend|cost is not a concern|cost is no concern|cost isn't a concern|cost isn't a big concern|expense is secondary|no ceiling on cost|money isn't a concern|money isn't a problem|luxury|luxurious|luxe|high end|upscale|splurge|lavish|money is no object|money no object|money is for once no object|money is really no object|money really is no object|budget is no object|budget no object|money isn't an issue|money is not an issue|money is no issue|budget is no issue|budget isn't an issue|no expense spared|go all out|going all out|push the boat out|pushing the boat out|spare no expense|splash out|budget isn't a concern|budget is not a concern|cost isn't an issue|cost is no object|price is no object|
    deluxe|anything fancy|fancy stuff`,
});

/** Any word of taste, which is therefore no name. */
export const topic = either<unknown>(interest, kindOfPlace, diet, dish, cuisine, mode, pace, tier);

export const climate = lexicon({
  warm: `warm|warmer|warmth|sunny|sunshine|sun|tropical|somewhere hot|hot weather|too hot|the heat|escape the cold|
    escape the winter`,
  cool: "somewhere cool|cooler|cool weather|cold|snow|snowy|escape the heat|beat the heat",
});
