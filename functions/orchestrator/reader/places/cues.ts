import { either, lexicon, meaning, only, pattern, type Rule } from "../grammar/rules.ts";

/**
 * What the words around a name make of it. `visit` may introduce a city or a sight. `here` is where the writer is and
 * `passing` a place spoken of in passing: either is the destination only if there is no other. `aside` never is.
 */
export type Role = "origin" | "destination" | "visit" | "sight" | "avoid" | "here" | "passing" | "aside";

export const isBound = (role: Role | undefined): boolean => !role || role === "destination" || role === "visit";

const as = (role: Role, rule: Rule<unknown>): Rule<Role> => meaning(rule, () => role);

const cue: Rule<Role> = either(
  lexicon<Role>({
    origin: `from|out of|outta|dep|ex|leaving|leave|leaves|departing|depart|departs|origin|home|home airport|home city|
      live in|lives in|living in|based out of|live near|home is|home airport is|home base is|departure|departure city|
      departure airport|starting point|starting point is|origin is|origin city|departing in|current location|source|
      nearest airport is|closest airport is|live outside|hours of|drive of|flight of|start city|starting city`,
    destination: `home from|to|in|into|→|>|for|at|around|across|through|of|destination|destinations|destination is|where|city|
      cities|location|place|towards|then|explore|exploring|tour|touring|covering|cover|do|doing|plan|about|reach|hit|
      hitting|considering|thinking|on|between|never been to`,
    visit: "visit|visiting|see|seeing|check out|go to|experience",
    sight: `must see|must sees|must visit|must do|must dos|must include|have to see|need to see|got to see|gotta see|
      miss|include|includes|including|incl|bucket list|day trip to|day trips to|daytrip to|side trip to|excursion to|
      tickets for|dying to see|definitely see|especially|highlights|don't skip|add`,

    here: "i am in|i'm in|we are in|we're in|currently in|based in|am located in|i'm located in|we're located in|we're near|i'm near",
    passing: `we're returning to|we are returning to|i'm returning to|we're going back to|recommended|suggested|like to return to|love to return to|want to return to|like to go back to|want to go back to|on the way to|on our way to|on my way to|en route to|conference in|meeting in|
      staying in|stay in|hotel in|layover in|stopover in|near|close to|studying in|studying abroad in|abroad in|working in|lives near|thought about|considered|loved|liked|enjoyed`,
    aside: `carrying on to|carry on to|onward flight to|connecting flight to|next flight to|connection to|connecting to|onward to|via|connecting in|back to|home to|return to|returning to|similar to|somewhere like|something like|than|
      narrowed it down from|narrowed down from|born in|i'm originally from|grew up in|originally from`,
  }),
  as(
    "aside",
    pattern`after [about|nearly] (a|two|three|four|five|six|ten|2|3|4|5|6|10|a few|several) (week|weeks|fortnight|month|months) in`,
  ),
  as(
    "aside",
    pattern`(coming from|coming off|fresh from|straight from) … (days|nights|week|weeks|fortnight|month|months) in`,
  ),
  as(
    "origin",
    pattern`(start|starts|starting|begin|begins|beginning|commencing|commences|originating|originates|kicking off)
      [out|off|our trip|the trip|our journey|the journey|my trip|my journey] (in|at)`,
  ),
);

export const roleCue: Rule<Role> = only(
  pattern`${cue} {:|-|=|¶|"|the|both|beautiful|sunny|snowy|rainy|chilly|cold|grey|gray|frozen|freezing|wet|soggy|windy|rural|upstate|downtown|central|the city of|the state of}`,
);

export const roleAfter: Rule<Role> = lexicon<Role>({
  sight: "is a must|are a must|a must|is essential|is a priority",
  origin: "based|is home",
});
