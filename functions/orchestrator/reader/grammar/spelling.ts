import { isSwap, isTypoOf } from "../../../../shared/gazetteer/names.ts";
import { MONTHS } from "../lexicon/calendar.ts";
import { isCommon, isEnglish } from "../lexicon/english.ts";
import { isCapitalised, type Token } from "./tokens.ts";

// No ordinary word lies one slip from these, other than their own inflections.
const LONG_WORDS = `january february august september october november december tuesday wednesday thursday saturday
  tomorrow weekend fortnight budget people adults children travelers travellers dollars vegetarian museums
  architecture wheelchair girlfriend boyfriend husband accommodation restaurant restaurants arriving
  anniversary conference breakfast afternoon itinerary daughter allergic definitely family students`.split(/\s+/);
// These have many neighbours ("might"), so only a swap of letters is mended.
const SHORT_WORDS = "days nights night week weeks from march april june july euros kids monday friday sunday".split(
  " ",
);
const SHORTHAND = new Map(
  Object.entries({
    ppl: "people",
    pple: "people",
    wk: "week",
    wks: "weeks",
    wknd: "weekend",
    nite: "night",
    nites: "nights",
    nts: "nights",
    adts: "adults",
    adt: "adult",
    chd: "child",
    dh: "husband",
    dw: "wife",
    wifey: "wife",
    nt: "night",
    dys: "days",
    frm: "from",
    nxt: "next",
    tmrw: "tomorrow",
    b4: "before",
    poss: "possible",
    weds: "wednesday",
    mtns: "mountains",
    mtn: "mountain",
    tmr: "tomorrow",
    tommorow: "tomorrow",
    thru: "through",
    til: "until",
    till: "until",
    untill: "until",
    travellers: "travelers",
    traveller: "traveler",
    travelling: "traveling",
    gf: "girlfriend",
    bf: "boyfriend",
    ds: "son",
    dd: "daughter",
    bday: "birthday",
    tix: "tickets",
    hrs: "hours",
    hr: "hour",
    mins: "minutes",
    yrs: "years",
    yr: "year",
    mths: "months",
    appt: "appointment",
    mtg: "meeting",
    conf: "conference",
    resto: "restaurant",
    apt: "apartment",
    accom: "accommodation",
    pls: "please",
    plz: "please",
    thx: "thanks",
    def: "definitely",
    defo: "definitely",
    obvs: "obviously",
    abt: "about",
    arriv: "arrive",
    frnds: "friends",
    frnd: "friend",
    frens: "friends",
    hubs: "husband",
    fam: "family",
    bro: "brother",
    sis: "sister",
    kiddo: "kid",
    bc: "because",
    cuz: "because",
    coz: "because",
    tho: "though",
    rly: "really",
    prob: "probably",
    prolly: "probably",
    mkt: "market",
    sq: "square",
    nbhd: "neighborhood",
    rez: "reservation",
    resy: "reservation",
    res: "reservation",
    anniv: "anniversary",
    bkfst: "breakfast",
    brekky: "breakfast",
    aft: "afternoon",
    morn: "morning",
    tonite: "tonight",
    ppls: "people",
    wkend: "weekend",
    wkd: "weekend",
    dinna: "dinner",
    vacay: "vacation",
    hols: "holiday",
    airbnbs: "airbnb",
    veggo: "vegetarian",
    vego: "vegetarian",
    favourite: "favorite",
    neighbourhood: "neighborhood",
    neighbourhoods: "neighborhoods",
    cancelled: "canceled",
  }),
);
/** As forums write them, in capitals. */
const FORUM_KIN = new Map(
  Object.entries({
    oh: "partner",
    dp: "partner",
    dc: "children",
    dcs: "children",
    dds: "daughters",
    dss: "sons",
    dgd: "granddaughter",
    dgs: "grandson",
    dm: "mother",
    lo: "toddler",
  }),
);
const SUBJECT =
  /^(we|they|you|there|kids|children|parents|friends|both|all|who|which|ones|flights|tickets|prices|hotels|trips)$/;
const ROMAN_MONTHS = "I II III IV V VI VII VIII IX X XI XII".split(" ");
const REAL_WORDS = new Set(["augusta", "auguste", "augusto", "budgie", "doblar", "travellers"]);

function meant(word: string): string {
  if (/^(churchs|beachs)$/.test(word)) return word.replace(/s$/, "es");
  if (REAL_WORDS.has(word) || isEnglish(word) || LONG_WORDS.includes(word)) return word;
  const inflects = (known: string): boolean => word === `${known}s` || known === `${word}s`;
  return (
    LONG_WORDS.find((known) => isTypoOf(word, known) && !inflects(known)) ??
    SHORT_WORDS.find((known) => isSwap(word, known)) ??
    word
  );
}

/** Spells out shorthand, and mends slips in the words that carry a request's facts. */
export function mendSpelling(token: Token, at: number, all: Token[]): Token {
  const [before = "", after = ""] = [all[at - 1]?.word, all[at + 1]?.word];
  // Without their apostrophes "we're" is "were" and "we'll" is "well", so the other words are told apart here.
  if (/^were$/i.test(token.text) && (SUBJECT.test(before) || (/^[a-z]+s$/.test(before) && isCapitalised(all[at + 1]))))
    return { ...token, word: "was" };
  if (token.text === "well" && /^(clear|away|before|after|over|under|within|worth|known|past)$/.test(after))
    return { ...token, word: "right" };
  if (/^(childs|childrens)$/.test(token.text)) return { ...token, word: "children" };
  // In Britain "tea by 6" is the evening meal.
  if (
    token.word === "tea" &&
    /^(need|needs|have|has|eat|their|our|kids)$/.test(before) &&
    /^(by|at|around)$/.test(after) &&
    /^[5-7]/.test(all[at + 2]?.word ?? "")
  )
    return { ...token, word: "dinner" };
  // "Nothin", "goin".
  if (/^[a-z]{2,}in$/.test(token.text) && !isEnglish(token.word) && isCommon(`${token.word}g`))
    return { ...token, word: `${token.word}g` };
  // "26-30 IV".
  const month = all[at - 1]?.kind === "number" && Number(before) <= 31 ? ROMAN_MONTHS.indexOf(token.text) : -1;
  if (month > 0 && token.text !== "X") return { ...token, word: MONTHS[month] as string };
  // "Now it's London's turn".
  if (/^\p{Lu}\p{L}+['’]s$/u.test(token.text) && /^(turn|next|booked)$/.test(after) && !isEnglish(token.word))
    return { ...token, word: token.word.slice(0, -1), text: token.text.slice(0, -2), end: token.end - 2 };
  const kin = /^[A-Z]{2,3}s?$/.test(token.text) ? FORUM_KIN.get(token.word) : undefined;
  const owned = /^(my|our|\d|two|three)$/.test(before) || (token.word !== "dc" && /^(and|\+|with|the)$/.test(before));
  if (kin && (owned || (after === "and" && /^(i|me)$/.test(all[at + 2]?.word ?? "")))) return { ...token, word: kin };
  const amongWords = all[at - 1]?.kind === "word" && all[at + 1]?.kind === "word" && all[at - 1]?.end !== token.start;
  if (amongWords && (token.text === "n" || token.text === "r"))
    return { ...token, word: token.text === "n" ? "and" : "are" };
  // "My gf" is a girlfriend, and "I'm GF" a diet.
  if (token.word === "gf" && !/^(my|and|n|with|w|the|\/|\+|his|her)$/.test(all[at - 1]?.word ?? "my"))
    return { ...token, word: "celiac" };
  if (token.kind !== "word") return token;
  const word = SHORTHAND.get(token.word) ?? meant(token.word);
  return { ...token, word: SHORTHAND.get(word) ?? word };
}
