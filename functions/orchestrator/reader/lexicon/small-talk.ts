import { phrases } from "../grammar/rules.ts";

/** Courtesy, and the ways to ask for a plan as such. */
export const smallTalk =
  phrases(`long time lurker|long time reader|first time poster|new here|new to this|new to the forum|take or leave|take it or leave it|hive mind|sanity check|pick your brains|
  pick your brain|any and all|much obliged|over the moon|fingers crossed|on my phone|on mobile|not my first language|bit lost|where to start|where to begin|hope you are well|hope you're well|first post|first time posting|in advance|good morning|good afternoon|good evening|poor english|bad english|my english|
  long post|wall of text|put together|putting together|be gentle|would you mind|do you mind|long shot|recommended you|told me about you|heard about you|best known|well known|travel agent|fill in|fill in around|fill the rest|fill the gaps|make the most|look forward|looking forward|can't wait|so far|
  bucket list|first timers|first timer|of a lifetime|get the most|kind regards|best regards|warm regards|sir or madam|on the right track|bear with|what now|
  surprise me|surprise us|up to you|open to|by the way|as well|of course|for sure|no idea|not sure|on the ground|all in|point me|work out|come up with|map out|
  sort out|lay out|draw up|act as|day by day|get away|go over|head to|hit up|money to|to blow|set at|round trip|one way|never been|non negotiable|for obvious reasons|
  long story short|story short|set in stone|thanks a million|thanks a bunch|thanks a ton|go wild|go nuts|over to you|in your hands|finds you well|this message|this email|this finds you|
  do your thing|do your magic|work your magic|do your worst|hit me|fire away|all ears|no clue|no pressure|no worries|no rush on|here goes|here we go|bit of a|kind of|sort of|
  wish us luck|wish me luck|counting down|counting the days|beyond excited|pinch me|at last|once in a lifetime|dream come true|last minute|on a whim|spur of the moment|
  strong suit|believe it or not|to be honest|if that helps|if it helps|if that matters|if it matters|for what it's worth|for reference|for context|in case|just in case|makes sense|
  no wait|let me know|let us know|feel free|happy to answer|more details|god bless|take care|stay safe|all the best|best wishes|warm wishes|happy travels|safe travels|sent from my iphone|
  on the fence|up in the air|blank slate|clean slate|from scratch|game plan|plan of attack|rough idea|starting point|deal breaker|must see|must sees|must do|must dos|shouldn't miss|not to miss|
  worth it|worth doing|worth seeing|need a break|need this|need it|deserve it|well earned|well deserved|long overdue|much needed|treat ourselves|treating ourselves|easy going|easy to please|not fussy|not picky`);

/** Words that any request may hold without asking for anything in particular. */
export const PLANNING_WORDS = new Set(
  `the of up out off down back now yet still ever never even much many lot lots bit little few several couple one two three first second third
  time times timers year years month new good great best nice lovely wonderful amazing awesome fantastic perfect fine fun excited exciting happy glad
  grateful appreciate appreciated appreciation cheers regards sorry apologies kindly dear everyone everybody folks guys team morning greetings hiya yo lol haha
  advice tips tip pointers suggestions suggestion suggest ideas idea recommendations recommendation recommend thoughts input feedback insight opinions welcome welcomed
  question questions post forum reading read long short quick rough detailed full complete whole entire simple basic sample draft proposal package outline schedule
  agenda program programme route journey break stay visit visits tour touring vacations getaway adventure city cities town place places destinations area country
  things thing stuff sights sightseeing attractions highlights activities options option way ways else rest there theres heres thats whats lets its youd youre
  make making made create creating build design devise craft crafting prepare preparing organise organize arrange give show tell find put write provide share send draw
  assist assistance helping helps helpful planned plan need needed looking look looks sound sounds seem seems think know knowing wondering wonder hope hoping trying try
  like liked would wed id able got getting gets take taking takes come coming comes heading headed head doing done having spending spent exploring explore discover experience
  cover covers covering covered span spanning lasting lasts starting start starts begin beginning ending end ends depart departure return arrive arrival
  finally actually basically obviously honestly totally absolutely certainly probably hopefully currently recently roughly approximately approx exactly already super quite pretty
  enough too doable feasible realistic reasonable manageable possible sense right okay sure flexible open free decided decide chosen booked book booking rebooked
  transportation transport accommodation accommodations lodging hotel hotels dining meals meal restaurants eat food costs cost prices price money amount
  person people traveler travelers group family friends friend couple solo myself ourselves both everyone who whom whose someone anyone anybody nobody
  husband wife partner mom dad mother father sister brother son daughter kid children adult old older young aged age ages retired fit healthy active early late mid
  birthday celebrate celebrating celebration surprise treat dream dreaming gift occasion special visiting visitors tourist tourists traveled travels
  live living based home work business name called am pm max maximum under less least limit set new fact case point note important mind
  said say says told asked ask asking wanted wanting loved yes yeah yep wow oh well anyway hmm um ps edit update tia fyi btw tbh imo etc
  wanna gonna gotta smth ya ur hv cant dont doesnt isnt wont havent didnt nothing none without really real else next following
  critique review check rate roast advise guidance experts expert locals members community thread reply replies responses comments newbie newbies lurker ugh yay lucky
  overwhelmed overwhelming confused clueless thrilled stoked beyond nervous forward grateful thankful warmly sincerely evening afternoon anyways alright howdy aloha
  always forever ages anytime whatever whichever wherever somehow otherwise generally mostly mainly typical standard usual normal ordinary general decent solid proper
  konnichiwa buongiorno sawasdee merhaba smaller bigger ola hallo hola bonjour ciao namaste salaam gday once means reflection common priorities although whereas squeeze cram fill manage embarrassingly sadly luckily unfortunately frankly truthfully seriously literally admittedly apparently naturally item items vibe vibes gist fourth fifth sixth seventh eighth ninth tenth umpteenth cheerful recs rec prioritise prioritize prioritising prioritizing background context originally initially dealbreaker waste wasting musts sees crazy silly stupid dumb
  request requests overview particular requirements babymoon wisdom lurking posting posted posts searched searching researching research guidebook guidebooks blogs videos head spinning stuck struggling lost nutshell summary details info
  information suggested missing miss overlooked forgotten obvious tweak tweaks improve improvements changes sensible logical efficient efficiently best optimal order
  greatly hugely massively gratefully received truly incredibly appreciating thankyou ta kind happy promise report follow rambling ramble novel essay length typos
  same sketch interested include including keep keeping kept fits fit within across along towards upon overall altogether collective combined available daily either neither enjoy enjoying memorable`.split(
    /\s+/,
  ),
);
