const set = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Words that are never a part of a place's name, whatever their letter case. */
export const FUNCTION_WORDS =
  set(`i im id ill ive me my myself we were we'd well weve us our ours you your he she it its they
  their them her his this that these those there here a an and or but so if then than also too as at by for from in into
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
  fountain statue zoo aquarium hotel grand resort inn house hall street canyon abbey monastery opera airlines airways
  airline mansion disneyland studios eye dungeon wall center centre vatican colosseum pantheon louvre acropolis alhambra
  uffizi prado alcatraz sagrada`);

/** Words of travel that stand where a town could, and that some small town also bears as its name. */
export const TRIP_WORDS = set(`adventure break escape journey tour sunshine sun snow mind total advance style town city
  cities country time home work school comfort general particular between fact case order person peace paradise
  celebrate discover enjoy escape explore find book make take try eat meet attend surprise recharge remember airport
  hotel hotels coast sea ideas idea suggestions advice options warm warmer hot cold sunny love heat transit scratch`);

/** Small words inside a name: "Statue of Liberty", "Ciudad de la Costa". */
export const NAME_JOINTS = set(
  "of the de del della dei di da do dos das du des la le les el al am an der den upon sur en y",
);
