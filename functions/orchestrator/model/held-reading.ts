import type { Reading, Situation } from "../../../shared/wishes/reading.ts";
import { statedOf } from "../../../shared/wishes/request-view.ts";
import type { Wish } from "../../../shared/wishes/wish.ts";
import type { Held } from "./hold-wish.ts";
import { covered, locate, overlap, type Stretch } from "./quotes.ts";
import type { Submission } from "./submission.ts";

export interface Asked {
  message: string;
  byRules: Reading;
  situation: Situation;
}

const UNUSED =
  "The model read something here that these words do not bear out, so it was not used. Say it another way.";
const UNQUOTED = "The model gave a wish that is not in your message. It was not used.";

function datesAndPlaces(wishes: Wish[]): string {
  const { start_date, end_date, month, days, destinations } = statedOf(wishes);
  return JSON.stringify([start_date, end_date, month, days, destinations]);
}

/** Of a trip's facts, the rules keep those that the model fails on, and not those that it corrects. */
function withoutCorrected(wish: Wish, held: Held[]): Wish[] {
  if (wish.kind !== "trip") return [wish];
  const given = held.flatMap((each) => (each.wish?.kind === "trip" ? Object.keys(each.wish) : []));
  const facts = Object.entries(wish).filter(([field]) => !given.includes(field) && !/^(kind|said|doubt)$/.test(field));
  return facts.length > 0 ? [{ kind: "trip", said: wish.said, ...Object.fromEntries(facts) }] : [];
}

/**
 * The model's reading, as far as the message supports it. The rules' wishes stand for the words that the model passes over or
 * fails on, so it removes one only by reading its words otherwise, and a careless model loses nothing in silence.
 */
export function heldReading(submission: Submission, held: Held[], { message, byRules, situation }: Asked): Reading {
  const { earlier } = situation;
  const located = (quotes: string[]): Stretch[] => quotes.map((quote) => locate(message, quote)).filter((at) => !!at);
  const questions = earlier ? located(submission.questions) : [];
  const background = located(submission.background);
  const drop = submission.drop.filter((id) => earlier?.wishes.some((wish) => wish.id === id));
  const undo = earlier !== undefined && submission.undo;
  const failed = held.filter(({ faults }) => faults.length > 0);
  const sound = held.filter(({ wish }) => wish);
  const read = [...sound.flatMap(({ at }) => (at ? [at] : [])), ...questions];

  const notes = failed.some(({ at }) => !at) ? [UNQUOTED] : [];
  const ofRules = byRules.wishes.flatMap((wish) => {
    const own = locate(message, wish.said ?? "");
    const meets = ({ kind, at }: Held): boolean => kind === wish.kind && !!at && (!own || overlap(own, at));
    if (failed.some(meets)) return withoutCorrected(wish, sound);
    if (sound.some(meets) || (own && covered(own, read))) return [];
    if (wish.kind === "other" && !wish.meaning && (drop.length > 0 || undo)) return [];
    if (!own || !covered(own, [...read, ...background])) return withoutCorrected(wish, sound);
    if (wish.kind !== "other" && drop.length === 0) notes.push(`The model took "${wish.said}" to ask for nothing.`);
    return [];
  });
  const unused = [...new Set(failed.flatMap(({ at }) => (at ? message.slice(...at) : [])))];
  const all = [
    ...ofRules.filter(({ kind, said }) => kind !== "other" || !unused.includes(said ?? "")),
    ...sound.flatMap(({ wish }) => wish ?? []),
    ...unused.map((said): Wish => ({ kind: "other", said, reply: UNUSED })),
  ];
  // A later wish overrides an earlier one, so the order is the message's.
  const position = ({ said }: Wish): number => locate(message, said ?? "")?.[0] ?? 0;
  const wishes = held.length > 0 ? all.toSorted((a, b) => position(a) - position(b)) : all;

  const isSilent = read.length + background.length + drop.length === 0 && !undo;
  const unasked = byRules.questions.filter(
    (each) => !located([each]).some((at) => covered(at, [...read, ...background])),
  );
  return {
    wishes,
    drop: isSilent ? byRules.drop : drop,
    questions: [...questions.map((at) => message.slice(...at)), ...unasked],
    undo: isSilent ? byRules.undo : undo,
    undo_steps: byRules.undo_steps,
    new_trip: isSilent ? byRules.new_trip : earlier !== undefined && submission.new_trip,
    notes: [...(datesAndPlaces(wishes) === datesAndPlaces(byRules.wishes) ? byRules.notes : []), ...notes],
    // A date that cannot be is still refused, unless the model found the real one.
    problems: sound.some(({ wish }) => wish?.kind === "trip" && wish.start_date) ? [] : byRules.problems,
  };
}
