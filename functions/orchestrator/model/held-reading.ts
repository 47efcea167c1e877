import type { Reading, Situation } from "../../../shared/wishes/reading.ts";
import { statedOf } from "../../../shared/wishes/request-view.ts";
import type { Wish } from "../../../shared/wishes/wish.ts";
import type { Held } from "./hold-wish.ts";
import { locate, overlap, type Stretch } from "./quotes.ts";
import type { Submission } from "./submission.ts";

export interface Asked {
  message: string;
  byRules: Reading;
  situation: Situation;
}

const UNUSED =
  "The model read something here that these words do not bear out, so it was not used. Say it another way.";

function datesAndPlaces(wishes: Wish[]): string {
  const { start_date, end_date, month, days, destinations } = statedOf(wishes);
  return JSON.stringify([start_date, end_date, month, days, destinations]);
}

/**
 * The model's reading, as far as it is borne out. The rules' wishes stand for the words that the model passes over or
 * fails on, so it removes one only by reading its words otherwise, and a careless model loses nothing in silence.
 */
export function heldReading(submission: Submission, held: Held[], { message, byRules, situation }: Asked): Reading {
  const { earlier } = situation;
  const located = (quotes: string[]): Stretch[] => quotes.map((quote) => locate(message, quote)).filter((at) => !!at);
  const questions = earlier ? located(submission.questions) : [];
  const drop = submission.drop.filter((id) => earlier?.wishes.some((wish) => wish.id === id));
  const read = [...held.flatMap(({ at, wish }) => (wish && at ? [at] : [])), ...located(submission.background)];
  const isRead = (quote: string): boolean =>
    located([quote]).some((at) => [...read, ...questions].some((other) => overlap(at, other)));
  const failed = held.filter(({ faults }) => faults.length > 0);
  const standsIn = (wish: Wish, { kind, at }: Held): boolean =>
    wish.kind === kind && located([wish.said ?? ""]).some((own) => !at || overlap(own, at));

  const ofRules = byRules.wishes.filter((wish) => {
    if (failed.some((each) => each.at && standsIn(wish, each))) return true;
    if (wish.kind === "other" && (drop.length > 0 || submission.undo) && !wish.meaning) return false;
    return wish.said ? !isRead(wish.said) : !held.some((each) => each.wish?.kind === wish.kind);
  });
  const unused = failed.flatMap(({ at }): Wish[] =>
    at ? [{ kind: "other", said: message.slice(...at), reply: UNUSED }] : [],
  );
  const shown = (wish: Wish): boolean => wish.kind !== "other" || !unused.some(({ said }) => said === wish.said);
  const wishes = [...ofRules.filter(shown), ...held.flatMap(({ wish }) => wish ?? []), ...unused];
  const isSilent = read.length + questions.length + drop.length === 0 && !submission.undo;
  const notes = datesAndPlaces(wishes) === datesAndPlaces(byRules.wishes) ? byRules.notes : [];
  return {
    wishes,
    drop: isSilent ? byRules.drop : drop,
    questions: [...questions.map((at) => message.slice(...at)), ...byRules.questions.filter((each) => !isRead(each))],
    undo: isSilent ? byRules.undo : earlier !== undefined && submission.undo,
    new_trip: isSilent ? byRules.new_trip : earlier !== undefined && submission.new_trip,
    notes: failed.some(({ at }) => !at)
      ? [...notes, "The model gave a wish that is not in your message. It was not used."]
      : notes,
    // A date that cannot be is still refused, unless the model found the real one.
    problems: held.some(({ wish }) => wish?.kind === "trip" && wish.start_date) ? [] : byRules.problems,
  };
}
