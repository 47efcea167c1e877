import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases, type Rule } from "../grammar/rules.ts";
import { endsSentence } from "../grammar/tokens.ts";
import { weekday } from "../lexicon/calendar.ts";

// Courtesy wraps a request in questions and suppositions. Each such frame is put as "can you", "can we" or "please".

const as = (plain: string, ...frames: Rule<unknown>[]): Rule<string> => meaning(either(...frames), () => plain);
const HERE = "i|we|i'd|we'd";

const frames = either(
  as(
    "can you",
    pattern`(would|will) (it|that) be {a|an|too|much|great|terrible|awful|huge|big|of|very|at all} (bother|nuisance|trouble|pain|hassle|imposition|cheeky|much to ask) [for you] to`,
    pattern`(would|could|will) you be (so good as|so kind as|good enough|kind enough|able) to`,
    pattern`(might|may|could|can) (i|we) (ask|trouble|prevail upon|beg) you to`,
    pattern`(${HERE}) {would|should|was|am|are|just|did|rather} (wonder|wondered|wondering|hoping|hoped|hope) [if|whether|that] you (could|would|might|can)`,
    phrases("why don't you|would you mind|do you mind"),
  ),
  as(
    "please",
    pattern`(${HERE}) {would|should|shall|be|very|most|so|ever|much|really|greatly|therefore} (grateful|obliged|appreciate it|love it) if you (could|would|can)`,
  ),
  as("tell me", pattern`(might|may|can|could) (i|we) [just] (ask|enquire|inquire|check|know)`),
  as("can we", phrases("why don't we|might we|may we|mightn't we")),
  meaning(pattern`(would|does|could) ${weekday} (work|suit|do) for`, ([day]) => `on ${day} can we do`),
  // Not the city.
  as("separate them", phrases("split them|split them up")),
  as("please ,", phrases("no rush ,|no hurry ,")),
  as("should", phrases("had better|ought to")),
);

/** "The Louvre might go on the Friday" proposes a day, and no more. */
const proposal = as("can be on", pattern`(might|may|could) go on`);

const spokenTime = either(
  meaning(
    pattern`${lexicon({ "05": "five", 10: "ten", 20: "twenty", 25: "twenty five" })} past ${count}`,
    ([minutes, hour]) => (hour <= 12 ? `${hour}:${minutes}` : undefined),
  ),
  meaning(pattern`${lexicon({ 40: "twenty", 35: "twenty five" })} to ${count}`, ([minutes, hour]) =>
    hour > 1 && hour <= 12 ? `${hour - 1}:${minutes}` : undefined,
  ),
);
const tens = lexicon({ 2: "twenty", 3: "thirty", 4: "forty", 5: "fifty", 6: "sixty", 7: "seventy", 8: "eighty" });
/** "Thirty-four" is no four. */
const spokenNumber: Rule<string> = (tokens, at) =>
  tokens[at + 1]?.hyphenated && tokens[at + 2]?.word !== "past" && tokens[at + 2]?.word !== "to"
    ? meaning(pattern`${tens} ${count}`, ([ten, unit]) => (unit < 10 ? `${ten}${unit}` : undefined))(tokens, at)
    : [];
const degree = pattern`so (close|near|happy|pleased|glad|seldom|rarely|helpful|sorry|kind|keen|hot|crowded|expensive|full)`;

/** Words that would else cut a clause in two, or turn it round. */
const misleading: Rule<string> = (tokens, at) => {
  const [before, { word = "", text = "" } = {}, next] = [tokens[at - 1], tokens[at], tokens[at + 1]?.word ?? ""];
  const opens = endsSentence(before) || /^(,|hmm|um|oh|ok|wait|actually|nah)$/.test(before?.word ?? "");
  const plain =
    word === "so" && !opens && degree(tokens, at).length > 0
      ? "very"
      : text === "were" && /^(nothing|anything|dinner|lunch)$/.test(before?.word ?? "")
        ? "is"
        : word === "no" && opens && /^(i|im|id|we|we'd|lets)$/.test(next)
          ? "no ,"
          : word === "shift" && /^(everything|the|it|them|our|all|that)$/.test(next) && before?.word !== "a"
            ? "move"
            : undefined;
  return plain ? [{ value: plain, end: at + 1 }] : [];
};

export const withoutCourtesy: Rule<string> = either(frames, proposal, spokenTime, spokenNumber, misleading);
