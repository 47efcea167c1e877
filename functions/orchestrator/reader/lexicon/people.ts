// Lists of phrases, for splicing into patterns.

export const PEOPLE = `people|person|persons|travelers|traveler|pax|guests|guest|passengers|passenger|individuals|
  individual|members|family members|pers|heads|personen|personas|personnes|persone`;
export const CHILD = `kid|child|toddler|baby|infant|teen|teenager|son|daughter|boy|girl|newborn|niece|nephew|grandson|
  granddaughter|little one|grandchild|preschooler|tween|lad|lass|youngest|eldest|kiddo|bub|godson|goddaughter|stepson|stepdaughter`;
export const CHILDREN = `kids|children|toddlers|babies|infants|teens|teenagers|sons|daughters|boys|grandkids|
  grandchildren|little ones|kiddos|grandsons|granddaughters|nieces|nephews|tweens|sixth formers|schoolchildren|schoolkids|scouts|pupils|graders`;
export const PARTNER =
  "wife|husband|partner|girlfriend|boyfriend|fiance|fiancee|spouse|hubby|other half|significant other|missus";
export const COMPANION = `${PARTNER}|friend|mate|buddy|bestie|colleague|coworker|mom|mum|mother|dad|father|sister|
  brother|cousin|aunt|uncle|grandma|grandpa|grandmother|nan|gran|granny|sister in law|brother in law|son in law|daughter in law|grandfather|roommate|companion|mother in law|father in law|
  mil|fil|sil|bil|bff|nana|auntie|stepmom|stepdad|flatmate|housemate|priest|parish priest|neighbour|tutor|carer|caregiver|pa|aide|support worker|au pair|godmother|godfather|travel buddy|nanny|pal|boss|
  mam|mama|mamma|nonna|nonno|lola|abuela|abuelo|oma|opa|grandad|granddad|attendant|assistant`;
export const COMPANIONS = `friends|mates|buddies|colleagues|coworkers|sisters|brothers|siblings|cousins|girlfriends|
  aunts|aunties|uncles|companions|others|pals|besties|flatmates|roommates|classmates|teammates|workmates|bridesmaids`;
export const GROWN_UPS = `adults|adult|grown ups|grownups|staff|seniors|students|women|men|guys|girls|ladies|lads|retirees|
  backpackers|parents|grandparents|teachers|chaperones|employees`;
export const DESCRIBED = `young|little|small|teenage|elderly|older|younger|best|close|good|old|other|more|college|uni|university|school|high school|work|childhood|lifelong|oldest|youngest|eldest|big|visiting|autistic|disabled|energetic|lively|picky|fussy|vegan|vegetarian|widowed|pregnant|new|wonderful|beautiful|long suffering|
  adult|grown|grown up|teen|aged|lovely|dear|fit|active|female|male|baby|senior|single|retired|sixth|seventh|eighth`;
