import { either, pattern, phrases, type Rule } from "../grammar/rules.ts";

// The words by which something is refused, and those that only seem to refuse it.

/** These refuse whatever follows them in the clause. */
export const refusal = either<unknown>(
  pattern`(neither of us|none of us|nobody|no one) {really|actually|even|much|can|will|is|are} (touches|touch|eats|eat|likes|like|wants|want|cares|stand|fancies|fussed|bothered|keen|into|enjoys|drinks)`,
  phrases(`zero appetite for|draw the line at|draws the line at|forgo|forego|forgoing|refuses|aversion to|averse to|count us out of|count me out of|save us from|save me from|give two hoots|give a fig|neither of us gives a fig|give a damn|give a toss|not wanted:|not needed:|object to|objects to|none of us goes to|you can keep your|keep us off|keep me off|uncomfortable with|uneasy about|forbidden|forbids|forbid|rules out|we refuse is|given up on|giving up on|said no to|said no|sorry to say no|against|banned|bans|ban on|warned off|steering clear|swerve|couldn't drag|could not drag|couldn't pay|couldn't get tickets|can't get tickets|couldn't get into|no tickets left|
    avoid|avoiding|avoids|skip|skipping|hate|hates|dislike|dislikes|detest|loathe|can't stand|cannot stand|sick of|tired of|tires of|tire of|
    bored of|bored by|bored in|fed up with|uninterested|disinterested|no interest|zero interest|little interest|not interested|
    couldn't care less|could care less|not bothered|not fussed|not keen|no desire|no need|pass on|leave out|leave off|leaving out|
    stay away|steer clear|keep us away|keep me away|keep away|keep us off|keep me off|keep off|stay off|too young for|too old for|too scary|scared of|afraid of|terrified of|spare us|spare me|
    do without|live without|rule out|ruled out|ruling out|exclude|remove|drop|delete|cancel|scrap|ditch|forget|forget about|take out|cut out|cut|
    get rid of|lose|axe|nix|scratch|bin|had enough of|had our fill of|enough of|done with|anything but|anywhere but|everything but|
    rather than|instead of|in place of|no use for|no thanks to|no to|nah to|nope to|decided against|allergic to|too much|no more|
    no time for|no point in|don't bother with|not bothering with|not worried about|not a priority:|not for us:|can't face|put off by|spare the|written off|crossed off|vetoed|veto|refuses to|refuse to|
    fear of|frightened of|nervous of|nervous about|phobia of|bad with|no good with|terrible head for|no head for|bad head for|poor head for|over it with|burnt out on|burned out on|give a miss to|sit out|omit|
    bypass|not sold on|if you send me|if you send us|if you put|if you suggest|if you make me|if you make us|sees another|sees one more|has to see another|face another|not another|if i see another|if i have to see|if i see one more|don't you dare|don't even think|i'm off|am off|we're off all|gone off|staying off|i'm over|we're over|so over|dropped|scrapped|ditched|axed|binned|nixed|keep us out of|keep me out of|keep me away|stay out of|keep out of|nowhere near|anything other than|had enough|mortified by|horrified by|appalled by|offended by|upset by|embarrassed by|scandalised by|creeped out by|freaked out by|unimpressed by|not mad about|not too many|not many|go easy on|not crazy about|not big on|not one for|not ones for|can't abide|can't bear|despise|despises|loathes|detests|nothing involving|no appetite for`),
  pattern`(sooner|rather) … … than`,
  pattern`(doubt|don't think|don't suppose) (we'll|i'll|we will|we) (have time for|get to|make it to|bother with|need|want)`,
  pattern`(isn't|not) necessary`,
  pattern`(can't|cannot) be (bothered|arsed)`,
  pattern`last thing (we|i) (want|need) is`,
  pattern`(steer|steering|stay|staying|keep|keeping) [us|me] [right|far] (clear|away)`,
  pattern`(not|aren't|isn't|never been) {really|much|very|that|big|huge|a|an|the|of|biggest|particularly|too|super} (fan|fans|into|keen|interested|bothered|fussed)`,
);
/** These reach only over the small words of `CARRIES`: "we don't want to queue at the Louvre" refuses no Louvre. */
export const negation =
  phrases(`no|not|non|never|nobody|no one|without|except|excluding|dont|doesnt|wont|cant|cannot|wouldnt|isnt|arent|neither|nor|
  none|zero|minus|nothing|other than|apart from|away from|less|w/o|needn't|shouldn't|unable`);
/** These only look like refusals. */
export const emphasis = either<unknown>(
  pattern`(and|to) (miss|miss out on) [the]`,
  pattern`(don't|do not|never) let (us|me|him|her|them) (miss|skip|forget)`,
  pattern`(gutted|sad|sorry|disappointed|devastated|heartbroken|upset) not to`,
  pattern`(complete|the same|right) without`,
  pattern`(how did|how could|can't believe|why did|think how|know how) (i|we) [not] (forget|forgot|leave out|left out|miss|missed|skip|think of|include|mention)`,
  pattern`(mad|crazy|silly|stupid|daft|crime|criminal|shame|rude|sin|insane|fools|foolish|nuts|wrong|madness|pity|mistake|can't|cannot) not [to]`,
  pattern`(not|don't|can't|cannot|won't|wouldn't|mustn't|never|hate|shouldn't) {to|want|be|like|really|possibly} (miss|missed|skip|drop|forget|remove|cut|lose|wait|mind|decide|touch|move|change)`,
  pattern`(can't|cannot|won't|not|don't want to|couldn't|wouldn't|mustn't|hate to|refuse to|never) [possibly] (leave|leaving|go|go home|come|visit|be) … without`,
  pattern`(never|not|haven't|hasn't) [yet|actually|have|once|quite] (been|seen|got to|gotten to|managed|visited|done|tried|had|made it)`,
  phrases(`never stopped|not averse|won't stop|can't stop|never stops|doesn't stop|hasn't stopped|without a doubt|not that we don't like|not that i don't like|not both|not only|not just|can't get enough|no more than|not sure|don't know|no idea|why not|non negotiable|not negotiable|skip the line|
    skip the queue|skip the lines|avoid the crowds|avoid crowds|avoid the queues|avoid the lines|avoid the heat|no matter|if not|or not|no trip|drop off|drop by|drop in|
    drop our|didn't get to|didn't see|didn't make it|nothing but|no problem|not a problem|not to mention|
    apart from that|apart from this|other than that|other than this|except that|never get to|never get round to|never get around to|wouldn't say no to|won't say no to|no objection to|not opposed to|not averse to|nothing against|not against|up against|can't go wrong|never say no to|no visit|not complete without|wouldn't be complete without`),
);
/** After these the clause wants again. */
export const turn = phrases(
  `so much as|just|only|prefer|instead|rather see|rather do|in favor of|in favour of|by going|to see|go to|keep|add`,
);
export const CARRIES = new Set(
  `a an the any to too be of in into on for at by with or nor and / : so very really much many more big huge all that those
  want wanna wants need needs like likes love enjoy care do doing go going visit visiting see seeing eat eats use using take taking have
  having interested interest keen fan fans about stand rent renting hire include including consider considering require even
  planning plan prefer wish us we i am are is get travel traveling involve rely relying intend looking opt self bother bothering
  our own ourselves mode kind form type spend time long crowded touristy boring please stay staying lot lots anything something
  particularly especially super overly put send suggest recommend book schedule inside up back near feel fancy another other
  typical usual obvious main major famous modern old large fussed drink thing things dragged drag around through set foot waste day
  whole there it make me able handle manage climb group party family whatsoever ever my any more single real actually honestly
  can stomach bear abide face tolerate setting ordering order touch look looking stare staring trek traipse trudge schlep hear stuck stand standing shuffle herded rental hired bored another old bunch pile piles
  huge massive crazy wild mad fond care taken setting near inclined desire urge point hours traipsing trudging endless`.split(
    /\s+/,
  ),
);

export const refusedAfter = either<unknown>(
  pattern`{is|are|was|that's|it's|they're|really|just|definitely|also|:|-|⟨|for us|for me|to us|to me|honestly|frankly} (not|isn't|aren't|no) {really|a|an|at all|high|so|very|that|exactly|quite} (interesting|appealing|my bag|our bag|my jam|our jam|my vibe|our vibe|for him|for her|for the kids|his thing|her thing|happening|on the cards|on the agenda|my idea of|our idea of|my favorite|a draw|needed|required|wanted|necessary|our thing|my thing|for us|for me|option|priority|must|interested|of interest|our scene|my scene|our cup of tea|my cup of tea|important|worth it|essential|on our list|on my list|this time|so much|our style|my style)`,
  pattern`(doesn't|don't|does not|do not) [really] (interest|appeal|do much|do anything|matter)`,
  pattern`(we|i) {can|could|will|would|really|happily|rather} (skip|do without|pass on|live without|leave out|don't need|don't want|don't care|hate)`,
  pattern`(is|are|sounds|seems|looks|would be|will be) {a|bit|way|so|just|totally|probably|all} (hard pass|sold out|out|overrated|boring|no go|off the table|off the list|too far|too touristy|too expensive|too crowded|too much|closed|hard no|no|dull|tedious|nightmare|waste|rip off|tourist trap|pass|skip|out of the question|definite no|big no|non starter|skippable|done|too big|too long|too hard|too steep|too scary|too busy|too pricey|too dear|too tiring|too hectic|too morbid|too creepy|too cheesy|too tacky|too commercial|too intense|too heavy|too grim|dead to me|dead to us|off limits|banned|forbidden|vetoed|cut|scrapped|unnecessary|not on)`,
  pattern`[would|will|just|really] (bore|bores|terrify|terrifies|scare|scares|depress|depresses|upset|upsets|freak|freaks|creep|creeps)`,
  pattern`(is|are|sounds|seems|looks) (a bit|a little|a tad|a touch) … for (us|me|the kids|our taste|my taste|our tastes|my liking)`,
  pattern`{tickets|i know|we know|i gather|sadly|probably|just|really} (is|are|seems|would be) {probably|just|sadly|simply} (impossible|unrealistic|not realistic|not feasible|not possible|not doable|beyond us)`,
  pattern`{probably|just|really} (isn't|aren't|won't be) [going to be] (realistic|feasible|possible|doable)`,
  pattern`(neither of us|none of us|nobody) (needs|wants|fancies|cares about)`,
  pattern`(we're|i'm|we are|i am) (leaving out|skipping|giving a miss)`,
  pattern`(is|are|was) (not worth|sold out|fully booked)`,
  phrases(`can be left to|won't be necessary|won't be needed|puts us off|puts me off|put us off|put me off|queue puts us off|queue puts me off|a miss|a wide berth|a swerve|isn't worth|aren't worth|can go|can be left out|can be left off|can be missed|can be omitted|can stay off|should be left out|can be skipped|can be dropped|has to go|holds no|no thanks|no thank you|
    leave me cold|leaves me cold|leave us cold|leaves us cold|
    is for another time|is for another trip|is for next time|is one for next time|for another time|for next time|for another trip|for another visit|for a future trip|for a future visit|for the next trip|will have to wait|can get in the sea|can get lost|can jog on|can do one|can take a hike|can get stuffed|can go to hell|can bite me|can stay where it is|
    do nothing for|does nothing for|can wait|make me sick|make her sick|make him sick|are wasted on|are rather wasted on|are a bit wasted on|is wasted on|would be wasted on|are lost on|out of the plan|off the list|out please`),
);
/** A clause that names nothing, and refuses what the one before named: "so skip it", "once was plenty". */
const dismissal = either<unknown>(
  pattern`(skip|drop|avoid|remove|cut|forget|ditch|scrap|exclude|hate|hated|don't include|don't add|don't want|not doing|do without|pass on|get rid of) (it|that|those|them|these|both|that one)`,
  pattern`(leave|take|keep|count) (it|that|those|them|these|both|us) (out|off)`,
  pattern`(don't|do not|no) [really] (want|need|wish|desire) to (go|see it|visit|repeat|return|do it|do that|do them)`,
  phrases(`no need|not interested|no interest|not for us|not for me|not our thing|not my thing|no thanks|no thank you|once was enough|once was plenty|
    we'll pass|i'll pass|not this time|not keen|not bothered|not fussed|rather not|doesn't appeal|couldn't care less|never again|can skip|not again|
    don't bother|give it a miss|give them a miss|give that a miss|really don't want to|don't care|no way|won't bother|won't be going|hard pass|no repeats|
    been there|done that|done them|done those|seen them|seen those|not worth it|not doing it again|can do without|can live without|no desire|doesn't interest|don't interest|not a fan|not fans|we're good|over it|will have to wait|can wait|said no|given up|leaning no|that's off|that's out|that's a no|it's a no|that's a pass|that's a hard no|it's out`),
);
export const refusesThat: Rule<unknown> = (tokens, at) =>
  /^(dont|not|never|cant|havent|hasnt)$/.test(tokens[at - 1]?.word ?? "") ? [] : dismissal(tokens, at);
export const wantsAgain = either<unknown>(
  pattern`if (we|i) (skipped|missed|skip|miss) (it|that|them)`,
  pattern`(love|like|want|happy|keen|wants|have|must|need|hoping) [to] (go back|return|revisit|repeat|go again)`,
  pattern`(see|do|visit) (it|them|that|both) again`,
  pattern`(happily|gladly|definitely|would|we'd|i'd) (go again|go back|return|revisit)`,
  pattern`(see|do|visit|go|include|keep) [it|them|that] (anyway|regardless|all the same)`,
  pattern`(still|so|please) (want to|want it|include it|include them|keep it|put it in|add it)`,
  phrases(
    "put it in anyway|another go|another look|another try|second chance|top of the list|top of my list|top of our list|this time we will",
  ),
);

export const CLOSING_NO =
  /^((thing|stuff|one|etc) )?([:-] )?((is|are|a|absolutely|definitely|certainly|probably|hell|hard|firm|big|emphatically|maybe) )*(no|not|nope|nah|out|off|skip|never|pass)( thanks| please| way| again)?$/;
export const dislike =
  phrases(`tourist trap|tourist traps|overrated|overpriced|overhyped|boring|dull|awful|dreadful|horrible|horrid|hell|hellish|nightmare|waste|rip off|ripoff|tacky|naff|
  cheesy|grim|miserable|torture|meh|underwhelming|unappealing|pointless|gimmicky|gimmick|a zoo|a circus|a scrum|cruel|unethical|depressing|exhausting|a bore|a chore|such a drag|is a drag|a letdown`);
export const judging = phrases(
  "is|are|sounds|sound|seems|seem|looks|look|strikes|strike|would be|was|feels|find|finds|found|think|thinks",
);

/** After "but", these say that a sight of an earlier trip is still new to someone. */
export const stillUnseen = either<unknown>(
  pattern`(haven't|hasn't|have not|has not|never have|never has) [been|yet] (.|,|!|so|and)`,
  pattern`(never|didn't|did not|not) (got|went|get|go|made it|make it) (in|inside|up)`,
  phrases("from the outside|from outside"),
);

const REGRET = `forgive|gutted|crime|criminal|shame|regret|kill me|disappointed|devastated|heartbroken|mutiny|riot|tears|cry|upset|sad|kick myself|kick ourselves|
  disown|divorce|mad|crazy|silly|daft|sin|rude|unthinkable|mistake|meltdown|hear the end|foolish|fools|sacrilege|trouble|wasted|sorry|pity|wrong|furious|crushed`;
export const regret = phrases(REGRET);
/** With a word of regret in the sentence, these suppose a refusal and make none. */
export const supposing = either<unknown>(
  pattern`if (i|we|he|she|they|you) {do|did|were to|have to|had to|end up} (don't|not|didn't|can't|couldn't|never|skip|skipped|drop|dropped|leave out|left out|cut)`,
  pattern`(${REGRET}) [for us|of us] to (skip|leave out|drop|not|pass on|bypass)`,
);
/** A refusal that follows one of these is itself refused. */
export const unthinkable = either<unknown>(
  pattern`(can't|cannot|couldn't) (imagine|bear|picture) (not|skipping|leaving out)`,
  pattern`(no way|no chance) [are|am|will|would|can|could] (i|we|i'm|we're) [be] (skipping|skip|leaving out|not|dropping|cutting)`,
  pattern`(can't|cannot|hardly|couldn't|won't|not|don't|never|who|how could|how can) … (leave|leaving|go|goes|going|come|visit|visits|be) … … (without|and not|and skip)`,
);
