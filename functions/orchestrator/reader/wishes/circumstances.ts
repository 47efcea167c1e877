import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, only, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";

// What travelers tell of themselves, and an agent would act on unasked. Each is a wish of its own, which can be dropped.

const OLD = 70;
const VERY_OLD = 80;
const greatAge = meaning(count, (years) => (years >= OLD && years < 105 ? years : undefined));
const decade = meaning(lexicon({ 70: "seventies|70 s|70s", 80: "eighties|80 s|80s", 90: "nineties|90 s|90s" }), Number);
const elderly = either<number>(
  only(
    pattern`(am|is|are|who's|i'm|we're|he's|she's|they're|aged|both|turning|turns|past|over|be) [both] ${greatAge} (and|,|.|⟩|years|but|so|this|in|with|on|next)`,
  ),
  only(
    pattern`(mum|mom|mother|dad|father|parents|grandma|grandmother|grandpa|grandfather|nan|gran|granny|wife|husband|aunt|uncle) (,|⟨) ${greatAge}`,
  ),
  only(
    pattern`(eldest|oldest|grandparents|parents|in laws|mostly|all) [is|are|being] [around|about|over|nearly|both] ${greatAge} (,|.|and|⟩)`,
  ),
  only(pattern`${greatAge} (year old|years old|yo)`),
  only(pattern`in (my|our|his|her|their) [early|mid|late] ${decade}`),
  only(pattern`(both|all|,) (early|mid|late) ${decade}`),
  meaning(notBefore(phrases("elderly"), phrases("dog|cat|beagle|spaniel|labrador|terrier")), () => OLD),
  meaning(
    pattern`(mom's|mum's|dad's|mother's|father's|grandma's|grandpa's) ${lexicon({ 70: "70th|75th", 80: "80th|85th|90th" })}`,
    ([years]) => Number(years),
  ),
  meaning(pattern`(aged|ages|are) ${count} (to|-|and) ${greatAge}`, ([, years]) => years),
);
const seniors = either<unknown>(
  pattern`(our|my|his|her|their|early|mid|late|both|all) (sixties|60 s|60s)`,
  pattern`(am|is|are|i'm|we're|both|aged) [both] ${meaning(count, (years) => (years >= 64 && years < OLD) || undefined)} (and|,|.|years|but|so)`,
  phrases("mostly over 60|all over 60|over sixty|mostly older|retired|retirees|pensioners|seniors"),
);
const SENIOR_STOPS = 5;
const spry = phrases("walk a lot|good walkers|keen walkers|fit|active|spry|sprightly|energetic|hikers|long days");
const regular = either<unknown>(
  pattern`(third|fourth|fifth|sixth|tenth|3rd|4th|5th|umpteenth) (visit|time there|time here|trip there)`,
  pattern`(third|fourth|fifth|sixth|tenth|3rd|4th|5th|umpteenth) (time|trip) (in|to)`,
  pattern`(been|visited) … … … (twice|a dozen times|dozens of times|three times|four times|five times|several times|many times|a few times|lots of times|loads of times)`,
  phrases("used to live there|know the city well|done the tourist stuff|done the sights|done the basics"),
);
const newcomer = phrases("first time|first visit|first trip|never been|hasn't been|has never|first timer|first timers");
const birthday = pattern`(for|celebrate|celebrating) (my|her|his|our) [parents|wife's|husband's|mum's|mom's|dad's|mother's|father's|partner's] (birthday|10th|20th|21st|25th|35th|45th|30th|40th|50th|60th|65th|70th|75th|80th)`;
const abstains = either<unknown>(
  pattern`(don't|do not|doesn't|neither of us) (drink|drinks) (,|.|but|and|so|alcohol|at all)`,
  pattern`(don't|do not|neither of us|none of us) (drink|drinks) (or|nor) (eat|eats|smoke|smokes)`,
  pattern`(years|months|year) sober`,
  phrases("teetotal|teetotalers|teetotallers|non drinkers|non drinker|i'm sober|we're sober|both sober"),
);

export function readCircumstances(message: Message): void {
  const { scan, wishes } = message;

  const [age] = scan
    .all(elderly, ({ start }) => message.clauseAt(start)?.past === false)
    .sort((a, b) => b.value - a.value);
  const needs = wishes.flatMap((wish) => (wish.kind === "need" && wish.mobility) || []);
  const isFrail = age && (age.value >= VERY_OLD || (age.value >= OLD + 5 && needs.includes("slow")));
  if (isFrail && scan.has(spry) === undefined && !needs.includes("frail") && !needs.includes("wheelchair"))
    message.add(message.clauseAt(age.start) ?? age, { kind: "need", mobility: "frail" }, age);
  if (age && scan.has(spry) === undefined && !wishes.some((wish) => wish.kind === "limit" && wish.pace))
    message.add(message.clauseAt(age.start) ?? age, { kind: "limit", pace: "relaxed" }, age);
  const likesHikes = scan.has(phrases("hike|hikes|hiking|trail|trails")) !== undefined;
  if (
    age &&
    scan.has(spry) === undefined &&
    !likesHikes &&
    !isFrail &&
    needs.length === 0 &&
    message.themes.some((theme) => /hike|walk$|waterfall/.test(theme))
  )
    message.add(message.clauseAt(age.start) ?? age, { kind: "skip", what: { name: "hikes" } }, age);

  const [often] = scan.all(regular, ({ start }) => {
    const clause = message.clauseAt(start);
    const isOfSight = message.things.some((thing) => clause?.holds(thing) && thing.start < start + 6);
    return clause !== undefined && !isOfSight;
  });
  const isSaid = wishes.some((wish) => wish.kind === "taste" && wish.lesser_known !== undefined);
  const isOfAnotherCity = often && scan.word(often.start + 1) === "to" && !namesStop(message, often.start + 2);
  if (often && !isSaid && !isOfAnotherCity && scan.has(newcomer) === undefined)
    message.add(often, { kind: "taste", lesser_known: true });

  const [feast] = scan.all(birthday, ({ start }) => message.clauseAt(start)?.past === false);
  const isSettled = wishes.some(
    (wish) =>
      wish.kind === "money" ||
      (wish.kind === "table" && (wish.level ?? wish.what)) ||
      (wish.kind === "trip" && wish.children),
  );
  if (feast && !isSettled) message.add(feast, { kind: "table", meal: "dinner", level: "special" });

  const hasBaby = wishes.some((wish) => wish.kind === "trip" && wish.ages?.includes(0));
  const [baby] = hasBaby ? scan.all(phrases("month old|months old|newborn|infant")) : [];
  if (baby && !message.wishes.some((wish) => wish.kind === "limit" && wish.pace))
    message.add(baby, { kind: "limit", pace: "relaxed" });

  const [honeymoon] = scan.all(
    phrases("honeymoon|honeymooning|babymoon|minimoon"),
    ({ start }) => message.clauseAt(start)?.past === false,
  );
  if (
    honeymoon &&
    scan.has(spry) === undefined &&
    !message.wishes.some((wish) => wish.kind === "limit" && (wish.pace ?? wish.min_stops))
  )
    message.add(honeymoon, { kind: "limit", pace: "relaxed" });

  const [senior] = scan.all(seniors, ({ start }) => message.clauseAt(start)?.past === false);
  const isPaced = message.wishes.some(
    (wish) => wish.kind === "limit" && !wish.when?.days && !wish.of && (wish.pace ?? wish.max_stops ?? wish.min_stops),
  );
  if (senior && !isPaced && needs.length === 0 && scan.has(spry) === undefined)
    message.add(senior, { kind: "limit", max_stops: SENIOR_STOPS });

  const [blind] = scan.all(
    pattern`(i'm|am|is) (blind|visually impaired|partially sighted|registered blind|legally blind|losing my sight|losing his sight|losing her sight)`,
  );
  for (const name of blind ? ["views", "galleries", "zoos", "street art"] : [])
    if (blind && !wishes.some((wish) => wish.kind === "skip" && wish.what.name.startsWith(name.slice(0, -1))))
      message.add(blind, { kind: "skip", what: { name } });

  const [faith] = scan.all(pattern`(we're|we are|i'm|i am) [a|an] [observant|practising|practicing] (muslim|muslims)`);
  if (faith && !wishes.some((wish) => wish.kind === "need" && wish.diet))
    message.add(faith, { kind: "need", diet: "halal" });

  const [dry] = scan.all(abstains, ({ start }) => scan.isFree(start) && message.clauseAt(start)?.who === "writer");
  if (dry) message.add(message.clauseAt(dry.start) ?? dry, { kind: "skip", what: { name: "alcohol" } }, dry);
}

function namesStop({ scan, stops }: Message, at: number): boolean {
  return stops.some(({ name }) => name.toLowerCase().startsWith(scan.word(at)));
}
