import { either, lexicon, pattern, phrases, type Rule } from "../grammar/rules.ts";

/** Kinds of place, by the names that the planner knows them by. */
export const kindOfPlace = lexicon({
  museums: "museumed out|museum|museums|art museum|art museums|history museum|history museums",
  galleries: "gallery|galleries|art gallery|art galleries",
  churches: "churched out|church|churches|cathedral|cathedrals|basilicas|chapels",
  temples: "templed out|temple|temples|shrine|shrines|mosque|mosques|synagogue|synagogues",
  castles: "castle|castles|fort|forts|fortress",
  palaces: "palace|palaces",
  ruins: "ruins|ruin|mayan ruins|roman ruins|ancient ruins|archaeological site|archaeological sites|ancient sites",
  monuments: "monument|monuments|memorials|statues",
  parks: "park|parks|green space|green spaces",
  gardens: "garden|gardens|botanical garden|botanical gardens|botanic garden|botanic gardens",
  beaches: "beach|beaches|beach day|beach days|beach time",
  markets:
    "market|markets|bazaar|bazaars|local market|local markets|food market|food markets|street market|street markets",
  viewpoints:
    "viewpoint|viewpoints|lookout|lookouts|observation deck|observation decks|miradouro|miradouros|view point|panoramic view|city view",
  hikes: "hike|hikes|trek|trail",
  zoos: "zoo|zoos",
  aquariums: "aquarium|aquariums",
  "amusement parks": "theme park|theme parks|amusement park|amusement parks|water park|water parks",
  spas: "spa|spas|spa day",
  cemeteries: "cemetery|cemeteries|graveyard|graveyards",
  nightlife:
    "night out|nights out|club|clubs|nightclub|nightclubs|night club|night clubs|bars|go clubbing|go dancing|go out dancing",
  boats: "boats|ferries",
  "day trips": `day trip|day trips|daytrip|daytrips|excursion|excursions|side trip|side trips|out of town|leave the city|
    leaving the city|outside the city|out of the city`,
  "famous sights": `tourist traps|tourist trap|touristy stuff|touristy things|touristy places|tourist stuff|touristy|big sights|main sights|
    major sights|big ticket sights|usual sights|usual suspects|obvious stuff|famous sights|main attractions|major attractions|big attractions|
    tourist attractions|tourist spots|big stuff|big names|the classics|the highlights|the big ones`,
  outdoors:
    "outdoors|outdoor stuff|outdoor things|outdoor activities|outdoor sights|anything outdoors|anything outside",
  heights: "heights|towers|domes|high places|anything high up|anything high",
  "underground places":
    "underground stuff|underground sites|underground places|anything underground|caves|crypts|tunnels|enclosed spaces|confined spaces|tight spaces",
  indoors: "indoors|indoor stuff|indoor things|indoor activities|indoor sights|indoor options|indoor only|under cover",
  crowds: "crowds",
});

/** Narrower than any interest or kind of place, so the planner is given the traveler's own words. */
export const theme: Rule<unknown> = either<unknown>(
  pattern`(wine|cocktail|rooftop|whisky|whiskey|tapas|craft beer|sake|jazz|dive|hidden|gay|natural wine) (bar|bars)`,
  pattern`(old|historic|traditional|proper|cosy|cozy) (pub|pubs|cafes|taverns)`,
  pattern`(vintage|thrift|antique|record|second hand|secondhand|book|vinyl) (shop|shops|store|stores|shopping)`,
  pattern`(jewish|military|maritime|naval|natural|royal|black|colonial|ottoman|byzantine|communist|medieval|roman|ancient) (history|heritage)`,
  pattern`(modern|contemporary|islamic|pop|street|renaissance|impressionist) art`,
  pattern`(second war|second world war|cold war|wwii|ww 2|ww ii|world war 2|world war ii|world war two|holocaust) [sites|history|stuff|sights]`,
  pattern`(art nouveau|art deco|brutalist|modernist|baroque|gothic) [architecture|buildings]`,
  pattern`(small|smaller|lesser known) (museums|galleries)`,
  pattern`(autumn|fall) (leaves|foliage|color|colour|colors|colours)`,
  phrases(
    "black light theatre|black light theater|pubs|vintage|vintage clothes|vintage clothing|thrifting|beer gardens|beer halls|stationery|impressionists|impressionism|old masters|rooftop drinks|bookshops|bookstores|coffee houses|film locations|filming locations|stained glass",
  ),
);

/** The last word of something to do, which takes the words before it along: "pizza making class". */
export const experienceHead =
  phrases(`class|classes|lesson|lessons|workshop|course|school|tour|tours|tasting|tastings|show|shows|cruise|dinner cruises|ride|rides|
  crawl|ceremony|performance|concert|concerts|gig|game|match|festival|parade|experience|safari|session|demonstration|tournament|
  boat trip|catamaran trip|sailing trip|snorkeling trip|snorkel trip|fishing trip|photoshoot|photo shoot|night market|night markets|flea market|flea markets|christmas market|christmas markets|floating market|floating markets|
  fish market|farmers market|bar|baths|bath|jazz club|comedy club|exhibition|exhibit|factory|brewery|distillery|winery|vineyard|sanctuary`);

/** Things to do that need no other word. */
export const experienceWord =
  phrases(`dive day|dive days|king's day|design week|fashion week|pizza making|pasta making|sushi making|mask making|chocolate making|sunset sail|canal boat|techno night|club night|fado|flamenco|opera|ballet|jazz|live music|live bands|live gigs|something live|live jazz|musical|musicals|gondolas|cabaret|karaoke|kabuki|sumo|luau|hula|fireworks|
  picnic|gondola|hammam|hamam|onsen|sauna|massage|snorkeling|snorkelling|snorkel|scuba diving|diving|surfing|kayaking|paddleboarding|
  whale watching|hot air balloon|afternoon tea|high tea|aperitivo|cenote|cenotes|whirling dervishes|muay thai|cherry blossoms|cherry blossom|
  northern lights|ice skating|escape room|playground|playgrounds|hop on hop off|zip line|ziplining|horse riding|horseback riding|cable car|cable cars|
  tulips|tulip garden|tulip gardens|tulip fields|windmills|street art|theater|theatre|a play|stand up comedy|beer garden|beer hall|gelato|sailing|golf|bike rental|
  classical music|christmas lights|turtles|elephants|koalas|kangaroos|geisha|bullfight|bullfighting|catamaran`);
