import { count, ordinal } from "../grammar/numbers.ts";
import {
  either,
  lexicon,
  meaning,
  notBefore,
  only,
  optional,
  pattern,
  phrases,
  type Rule,
  single,
} from "../grammar/rules.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { FUNCTION_WORDS } from "../lexicon/ordinary-words.ts";
import { CHILD, CHILDREN, COMPANION, COMPANIONS, DESCRIBED, GROWN_UPS, PARTNER } from "../lexicon/people.ts";
import { introduced, peopleByTrade } from "./introductions.ts";

export interface Group {
  size: number;
  /** Companions come on top of the writer; adults include the writer. */
  kind: "adults" | "companions" | "children";
  ages?: number[];
}

export const ADULT_AGE = 18;
const OWNER = "my|our|a|an|his|her|their|with|and|+|w/|,|:|⟨|plus|one|the|taking|bringing";
export const age: Rule<number> = either(
  only(pattern`${count} (year old|years old|yo|y/o|y o|yr old|year olds|y)`),
  meaning(pattern`${count} (month old|months old|mo|month olds|mo old)`, ([months]) => Math.round(months / 1.2) / 10),
);
export const bareAge = either(
  age,
  meaning(pattern`${count} months`, ([months]) => Math.round(months / 1.2) / 10),
  only(
    pattern`[almost|nearly|just] ${notBefore(count, phrases("days|day|nights|night|weeks|adults|grownups|grown ups|parents|people|rooms|-|star|kids|of|am|pm|hours|minutes|months"))} [years]`,
  ),
);
const another = optional(only(pattern`(,|and|, and|/|+) [a|an] ${bareAge}`));
const ageList: Rule<number[]> = meaning(pattern`${bareAge} ${another} ${another} ${another} ${another}`, (ages) => {
  const known = ages.filter((each) => each !== null);
  return known.every((each) => each < 100) ? known : undefined;
});
export const aged = only(
  pattern`{⟨|,|:|-|he's|she's|they're|aged|ages|age|are|is|of|turns|turning|who turns|just turned|who are|who is|who's|will be|all|both|boys|girls} ${ageList}`,
);
/** The "tired" of "2 tired parents". */
export const anyAdjective = single(
  ({ text, word }) =>
    (/^[a-z]{2,}[^s]$/.test(text) && !FUNCTION_WORDS.has(word) && !/^(star|year|hour|month)$/.test(word)) || undefined,
);
const capitalised = single(
  (token) => (isCapitalised(token) && !FUNCTION_WORDS.has(token.word) && token.word !== "i") || undefined,
);
const described = pattern`{${DESCRIBED}} ${optional(age)} {${DESCRIBED}}`;

export const counted = (kind: Group["kind"], rule: Rule<[number, ...unknown[]]>): Rule<Group> =>
  meaning(rule, ([size]) => ({ size, kind }));
const sized = (kind: Group["kind"], size: number, rule: Rule<unknown>): Rule<Group> =>
  meaning(rule, () => ({ size, kind }));
export const children = (size: number, ages?: number[] | null): Group | undefined =>
  ages && ages.length > size ? undefined : { size, kind: "children", ages: ages ?? undefined };
const howMany = either(count, meaning(lexicon({ 2: "both|a couple of" }), Number));

const PARENT = "mother|mum|mom|father|dad|grandmother|grandfather|grandma|grandpa";
const ownAge = optional(pattern`(⟨|,) ${count} (⟩|,)`);
/** "Father and two sons", "grandfather, 71, and grandson": the writer is one of them. */
const parentAndChild: Rule<Group> = (tokens, at) => {
  const start = at + Number(/^[,:]$/.test(tokens[at]?.word ?? ""));
  if (!/^(|[.,:;!¶]|a)$/.test(tokens[start - 1]?.word ?? "")) return [];
  return pattern`(${PARENT}) ${ownAge}`(tokens, start)
    .filter(({ end }) => pattern`and ${optional(count)} (${CHILD}|${CHILDREN})`(tokens, end).length > 0)
    .map(({ end }) => ({ value: { size: 1, kind: "adults" }, end }));
};

export const group: Rule<Group> = either(
  parentAndChild,
  meaning(introduced, (size): Group => ({ size, kind: "adults" })),
  counted("adults", pattern`${count} (college|uni|university) kids ${optional(aged)}`),
  counted("adults", pattern`${count} [x] ${described} (${GROWN_UPS})`),
  counted("adults", pattern`${count} [very] ${anyAdjective} (adults|parents|grown ups)`),
  meaning(
    pattern`[my|our] ${count} [very] ${anyAdjective} (kids|children|teens|teenagers|toddlers) ${optional(aged)}`,
    ([size, , ages]) => children(size, ages),
  ),
  meaning(pattern`(a|an|one|our|my) [very|rather] ${anyAdjective} ${optional(anyAdjective)} ${age}`, ([, , years]) =>
    years < ADULT_AGE ? children(1, [years]) : undefined,
  ),
  counted("adults", pattern`${count} ${described} ${peopleByTrade}`),
  (tokens, at) =>
    pattern`(a|one) [single] (mum|mom|mother|dad|father)`(tokens, at)
      .filter(
        ({ end }) =>
          /^(and|with)$/.test(tokens[end]?.word ?? "") &&
          /^(|[.,:;!¶]|are|were|for|just)$/.test(tokens[at - 1]?.word ?? ""),
      )
      .map(({ end }) => ({ value: { size: 1, kind: "adults" as const }, end })),
  counted("adults", pattern`(adults|adult) (:|=|x) ${count}`),
  // "2A1C".
  (tokens, at) =>
    tokens[at + 1]?.start === tokens[at]?.end &&
    /^[AC]$/.test(tokens[at + 1]?.text ?? "") &&
    /^[AC]$/.test(tokens[at + (tokens[at + 1]?.text === "A" ? 3 : -1)]?.text ?? "")
      ? counted(tokens[at + 1]?.text === "A" ? "adults" : "children", pattern`${count} (a|c)`)(tokens, at)
      : [],
  meaning(
    only(pattern`${count} {${DESCRIBED}|married|elderly|middle aged} couples`),
    (couples): Group => ({ size: couples * 2, kind: "adults" }),
  ),
  meaning(pattern`${count} (other|more) couples`, ([couples]): Group => ({ size: couples * 2, kind: "companions" })),
  meaning(
    pattern`[my|our] ${count} [x|twin] ${described} (${CHILDREN}|${CHILD}) ${optional(aged)}`,
    ([size, [one], ages]) => children(size, ages ?? (one === null ? null : [one])),
  ),
  meaning(pattern`[my|our] ${count} ${described} girls ${aged}`, ([size, , ages]) =>
    ages.every((each) => each < ADULT_AGE) ? children(size, ages) : undefined,
  ),
  counted("children", pattern`our ${count} {${DESCRIBED}} girls`),
  counted("children", pattern`(children|kids) (:|=|x) ${notBefore(count, pattern`(and|,) ${count}`)}`),
  meaning(pattern`(${OWNER}) ${described} (${CHILD}) ${optional(aged)}`, ([[one], ages]) =>
    children(1, ages ?? (one === null ? null : [one])),
  ),
  meaning(pattern`(${OWNER}) {${DESCRIBED}} ${age}`, ([years]) =>
    years < ADULT_AGE ? children(1, [years]) : undefined,
  ),
  meaning(pattern`(${OWNER}) ${count} ${optional(only(pattern`, ${count}`))} and [a] ${age} [${CHILDREN}]`, (all) => {
    const ages = all.filter((each) => each !== null);
    return ages.every((each) => each < ADULT_AGE) ? children(ages.length, ages) : undefined;
  }),
  meaning(pattern`${age} (twins|twin boys|twin girls)`, ([years]) => children(2, [years, years])),
  sized("adults", 2, notBefore(pattern`(:|⟨) (mum|mom) (,|and|+) dad`, pattern`… [,|+] (me|i|myself)`)),
  meaning(pattern`[${OWNER}] twin ${age} [${CHILDREN}|girls]`, ([years]) => children(2, [years, years])),
  meaning(pattern`(${OWNER}) ${described} twin (${CHILDREN}|girls) ${optional(aged)}`, ([[one], ages]) =>
    children(2, [one ?? ages?.[0] ?? []].flatMap((each) => [each, each]).flat()),
  ),
  (tokens, at) =>
    /^(|[.:;!¶])$/.test(tokens[at - 1]?.word ?? "")
      ? sized("adults", 2, notBefore(pattern`(mum|mom) (,|and|+) dad`, pattern`(,|and|+) (me|i|myself)`))(tokens, at)
      : [],
  // "Dad, me and my husband".
  (tokens, at) =>
    /^(mom|mum|dad|grandma|grandpa|nan|gran|him|her)$/.test(tokens[at]?.word ?? "") &&
    pattern`(,|and|+) (me|myself|i|grandpa|grandma|dad|mum|mom)`(tokens, at + 1).length > 0
      ? [{ value: { size: 1, kind: "companions" }, end: at + 1 }]
      : [],
  sized(
    "companions",
    2,
    pattern`(my|our) {${DESCRIBED}} (${COMPANIONS}|neighbours|neighbors) ${capitalised} and ${capitalised}`,
  ),
  sized("companions", 1, pattern`(${OWNER}) twin (sister|brother)`),
  sized("adults", 2, pattern`(plus|and|with|+) both parents`),
  meaning(pattern`(${OWNER}) ${described} twins ${optional(aged)}`, ([[one], ages]) =>
    children(2, [one ?? ages?.[0] ?? []].flatMap((each) => [each, each]).flat()),
  ),
  meaning(pattern`[my|our|the] {${DESCRIBED}} (${CHILDREN}|girls) ${aged}`, ([ages]) =>
    ages.length > 1 ? children(ages.length, ages) : undefined,
  ),
  meaning(
    pattern`(my|our|his|her|their) ${described} (brother|sister|cousin|brother's|sister's) {⟨|,|who|he's|she's|is|aged|age|who's} ${notBefore(bareAge, phrases("months|weeks"))}`,
    ([, years]) => (years < ADULT_AGE && years >= 1 ? children(1, [years]) : undefined),
  ),
  meaning(pattern`(my|our) ${count} , ${ageList}`, ([size, ages]) =>
    ages.length === size && size > 1 && ages.every((each) => each < ADULT_AGE) ? children(size, ages) : undefined,
  ),
  meaning(pattern`(my|our) (${CHILDREN}|girls) (⟨|,) both ${bareAge}`, ([years]) => children(2, [years, years])),
  sized(
    "companions",
    1,
    pattern`(grandad's|grandpa's|grandma's|nan's|gran's|mum's|mom's|dad's) coming (too|along|as well)`,
  ),
  // "A mum of two (4 and 9)".
  meaning(pattern`of ${count} ⟨ ${ageList} ⟩`, ([size, ages]) =>
    ages.length === size && ages.every((each) => each < ADULT_AGE) ? children(size, ages) : undefined,
  ),
  meaning(pattern`(ours|mine) (are|is) ${ageList}`, ([ages]) =>
    ages.every((each) => each < ADULT_AGE) ? children(ages.length, ages) : undefined,
  ),
  // "The two ankle biters (4 and 7)": whatever they are called, as many young ages make them children.
  meaning(pattern`(my|our|the) ${count} … ⟨ [aged|ages] ${ageList} ⟩`, ([size, ages]) =>
    size > 1 && ages.length === size && ages.every((each) => each < ADULT_AGE) ? children(size, ages) : undefined,
  ),
  meaning(pattern`(kids|children) (have|has) ${ageList}`, ([ages]) =>
    ages.length > 1 ? children(ages.length, ages) : undefined,
  ),
  // The tokeniser takes the "4,7" of "2 kids (4,7)" for a decimal.
  meaning(
    pattern`(2|two) (${CHILDREN}) ⟨ ${single(({ word }) => /^(\d\d?),(\d\d?)$/.exec(word) ?? undefined)} ⟩`,
    ([[, ...ages]]) => children(2, ages.map(Number)),
  ),
  counted("children", pattern`${count} under ${count} s`),
  counted(
    "companions",
    pattern`[my|our] ${howMany} [of my|of our|my] ${described} (${COMPANIONS}|${COMPANION}|in laws)`,
  ),
  sized("companions", 1, pattern`(${OWNER}) ${described} (${COMPANION})`),
  sized("companions", 1, pattern`(with|taking|bringing) my [very] ${anyAdjective} (${COMPANION})`),
  sized("companions", 1, pattern`and (my|our) (mom's|mum's|dad's|mother's|father's) ${ordinal}`),
  counted("companions", pattern`with ${count} of my {${DESCRIBED}} (crew|team|gang|squad)`),
  sized(
    "companions",
    1,
    pattern`(taking|bringing|treating) (mom|mum|dad|mother|father|grandma|grandpa|nan|gran|granny)`,
  ),
  sized("companions", 1, phrases(`${PARTNER}|wife's|husband's|partner's|girlfriend's|boyfriend's`)),
  sized(
    "companions",
    2,
    pattern`(${OWNER}|both) [both] [my|our|his|her] ${described} (parents|in laws|grandparents|another couple|folks)`,
  ),
);
