const set = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Words that are never a part of a place's name, whatever their letter case. */
export const FUNCTION_WORDS =
  set(`i im id ill ive me my myself we were we'd well weve us our ours you your he she it its they hed shed hes shes theyre theyd theyve lets thats theres whats itll itd thatll theyll youll youd youre youve wont doesnt didnt isnt arent wasnt havent hasnt couldnt wouldnt heres whos their them her his this that these those there here a an and or but so if then than also too as at by for from in into
  on onto to with without via about around near over under during after before between through until per is are am was be
  been being have has had do does did dont not no can cant could would should will must may might want wants wanted wanna
  need needs like love loves prefer please pls plz thanks thank hi hello hey help plan plans planning trip trips itinerary
  travel traveling vacation holiday holidays getaway visit visiting see go going get fly flying flight flights leave
  leaving stay staying spend budget what where when which who how why any some somewhere anywhere something anything
  everything all just only maybe perhaps possible possibly definitely really very next last sometime soon while because
  since though either both each other more most plus including include instead again ideally preferably starting
  departing returning arriving looking hoping thinking day days night nights week weeks weekend people adults kids total
  dates date destination origin travelers interests duration ok okay yes tbd asap etc`);

/** Places whose names are everyday words. Each counts only where a place is expected. */
export const ALSO_WORDS = set(`nice split bath reading mobile cork tours male bled turkey china chad jordan georgia
  phoenix buffalo aurora victoria charlotte us la ny sf sd dc kl hk nz rom sale york lima kos goa fez palma como salem
  irving eugene gilbert chandler orange independence garland surprise hollywood providence concord america
  mediterranean jersey guinea reunion wellington darwin santiago salvador madison lincoln van hue rio vegas cabo nola`);

export const LANDMARK_WORDS = set(`museum museums musee museo museu gallery galleria tower torre palace palazzo castle
  cathedral duomo basilica church chapel temple shrine mosque park garden gardens market bridge square piazza plaza
  fountain statue zoo aquarium hotel resort inn house hall street canyon abbey monastery opera airlines airways
  airline mansion disneyland studios eye dungeon wall center centre grand vatican colosseum pantheon louvre acropolis alhambra uffizi prado alcatraz
  casa palau puerta praca museu sagrada palais palacio schloss castello castel castillo chateau parc parque jardin mercado
  mercato basilique catedral chiesa ponte pont quarter district island beach hill lake mount fort memorial stadium observatory library
  supper caves falls bazaar cemetery crypt catacombs arch gate steps forum villa theatre theater pier wharf harbor harbour valley mountains`);

/** Words of travel that stand where a town could, and that some small town also bears as its name. */
export const TRIP_WORDS = set(`adventure break escape journey tour sunshine sun snow mind total advance style town city
  cities country time home work school comfort general particular between fact case order person peace paradise
  celebrate discover enjoy escape explore find book make take try eat meet attend surprise recharge remember airport
  hotel hotels coast sea ideas idea suggestions advice options warm warmer hot cold sunny love heat transit scratch`);

/** Words with a capital that name no place to go. */
export const NOT_NAMES =
  set(`english american americans british brits canadian canadians australian australians aussie aussies kiwi kiwis
  irish scottish european europeans french german italian italians spanish portuguese dutch japanese chinese korean indian mexican thai turkish greek
  roman mayan asian jewish muslim muslims catholic christian hindu jain buddhist christmas xmas easter thanksgiving halloween ramadan shabbat
  valentines nye new year years eve airbnb vrbo uber lyft google tripadvisor reddit youtube instagram tiktok facebook netflix expedia booking
  michelin unesco eurostar shinkansen amtrak tgv ave frecciarossa ryanair easyjet delta united lufthansa emirates qantas jetblue klm ba wifi covid
  sir madam mr mrs dear regards cheers edit update tldr tl dr ps fyi tia btw usd eur gbp cad aud ac mum mom dad grandma grandpa nan hubby
  navy break sirs agent nonna nonno abuela oma opa baba lola gcse aircon doable babymoon minimoon staycation ola hallo kia ora salaam shalom salut hej moin gday aloha howdy hola bonjour hiya greetings namaste ta thx ciao xx xoxo phd mba ok pm gf dh dw asap diy tbd tbc am id wwii ww art deco nouveau renaissance baroque gothic zoom teams rick steves lonely planet`);

/** Small words inside a name: "Statue of Liberty", "Ciudad de la Costa". */
export const NAME_JOINTS = set(
  "of the de del della dei di da do dos das du des la le les el al am an der den upon sur en y",
);
