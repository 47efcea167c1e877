import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, meaning, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";

export const wet = phrases(
  `rain|rains|raining|rainy|pour|pouring|storm|storms|stormy|thunder|thunderstorm|thunderstorms|wet|snow|snowing|sleet|hail|heatwave|heat wave|bad weather|downpour|showers|drizzle|drizzly|
  tip down|tipping down|lashing|lash down|hammering down|hammer down|soaked|drenched|cats and dogs|deluge|torrential|umbrella weather|chucking it down|chuck it down|bucketing|buckets down|bucket down|pours|chucks it down|tips it down|tipping it down|tip it down|pissing|washout|wash out|typhoon|monsoon|gale|gales|scorcher|scorching|sweltering|boiling|freezing`,
);
const extreme = either<unknown>(
  meaning(pattern`${count} (degrees|°|c|celsius|f)`, ([degrees]) =>
    (degrees >= 33 && degrees <= 50) || degrees >= 92 ? true : undefined,
  ),
  pattern`(nothing|no|not|avoid|don't want to be) [too|much|anything] (outside|outdoors|outdoor|in the open|open air)`,
);
const foul = pattern`(forecast|weather) … … (bad|awful|terrible|grim|filthy|horrible|dreadful|rubbish|miserable|foul|vile|nasty|atrocious|poor|crap|shocking|horrendous)`;
const sheltered = phrases(
  "indoors|indoor|inside|under cover|undercover|under a roof|with a roof|keep us dry|stay dry|air conditioned|out of the rain|out of the heat|out of the sun",
);

export function readWeather(message: Message, clause: Clause): boolean {
  const names = (each: Clause): boolean =>
    message.things.some((thing) => each.holds(thing) && PLACES.includes(thing.sort));
  const rain =
    clause.has(extreme) ??
    ((clause.has(wet) ?? clause.has(foul)) && !clause.has(phrases("not|no|won't|isn't|don't mind|if|in case|unless")));
  if (!rain && !(clause.has(sheltered) && !names(clause))) return false;
  if (clause.wishes > 0 || names(clause)) return !names(clause);
  const remedy = either<unknown>(
    sheltered,
    wet,
    phrases("outdoors|outdoor|outside|rework|adjust|replan|rearrange|accordingly|plan for that|plan b"),
  );
  const later = message.present.filter((other) => other.start > clause.start && other.start - clause.end < 14);
  const sentence = [clause, ...later.filter((other) => other.has(remedy) && !names(other))];
  // "Rain on Friday, so move the gardens to Saturday" has its own remedy.
  const moves =
    sentence.length === 1 && later.some((other) => names(other) && other.moments.some(({ value }) => value.days));
  const days = [...new Set(sentence.flatMap((each) => message.use(each).days ?? []))];
  const words = { start: clause.start, end: sentence.at(-1)?.end ?? clause.end };
  for (const thing of message.thingsIn(words, "kind")) thing.used = thing.name === "outdoors";
  for (const each of sentence) each.take(remedy);
  if (moves && !clause.has(sheltered)) clause.wishes++;
  else
    message.add(words, {
      kind: "skip",
      what: { name: "outdoors" },
      when: { days: days.length > 0 ? days : undefined },
    });
  return true;
}
