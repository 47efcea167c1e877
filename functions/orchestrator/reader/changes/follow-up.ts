import type { KnownName } from "../../../../shared/wishes/reading.ts";
import type { Clause } from "../clauses/clause.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { readAgain, readCorrection } from "./again.ts";
import { readAmendment, readOtherFood, readOtherWayRound } from "./amendments.ts";
import { dropDescriptions, forgetPresentFigures } from "./as-it-stands.ts";
import { dropAsides } from "./asides.ts";
import { dropInferences } from "./background.ts";
import { readBySlots } from "./by-slots.ts";
import { readCities, readFurtherCity, resolveCityDays } from "./cities.ts";
import { readCommitmentNews, readFreedDay } from "./commitment-news.ts";
import { readDayChanges } from "./day-shape.ts";
import { readWholeDays } from "./days.ts";
import { keepFigures } from "./figures.ts";
import { readEmptying } from "./free-time.ts";
import { guessBudget, guessHours, guessRemovals, guessWalk } from "./guesses.ts";
import { readHotelChange } from "./hotel.ts";
import { resolveIdioms } from "./idioms.ts";
import { readNotThatOne, readNotThen, readOnceMore, readOnlyMeant, readOtherSight } from "./last-change.ts";
import { readDinnerFirst, readMealChange, readTableChange } from "./meals.ts";
import { readFirstDates, readNewDates } from "./new-dates.ts";
import { readNow, settleToday } from "./now.ts";
import { readObjections } from "./objections.ts";
import { readOddments } from "./oddments.ts";
import { keepOneLength } from "./one-length.ts";
import { holdUnexplainedHours, type Link, widenCommitment } from "./orphans.ts";
import { readCityUntil, readOtherCity } from "./other-city.ts";
import { resolvePronouns } from "./pronouns.ts";
import { readQuestions } from "./questions.ts";
import { accountForSilence, doubtIdleVisits, dropUnreadReasons, readLeftAlone } from "./reasons.ts";
import { resolveKnownBy, resolveReferences } from "./references.ts";
import { readCityDays, readCityOrder, readOneCity } from "./route.ts";
import { thinkAgain } from "./second-thoughts.ts";
import { resolveHastyNames } from "./short-names.ts";
import { giveSpareMoments, restoreMoments, useSpareWords } from "./spare-words.ts";
import { readCheaper, readDifference } from "./spending.ts";
import { settleStances } from "./stance.ts";
import { readStopChanges } from "./stops.ts";
import { readTogether } from "./together.ts";
import { carryDays } from "./topic.ts";
import { readUndo } from "./undo.ts";
import { ownUpToUnused } from "./unused.ts";
import { readWithdrawals } from "./withdrawals.ts";

/** Each reader goes through the whole message, and passes over the clauses that another has settled. */
function inTurn(message: Message, ...readers: ((message: Message, clause: Clause) => void)[]): void {
  for (const read of readers) for (const clause of message.present) if (!clause.answered) read(message, clause);
}

/** What a follow-up has beyond a first request, by the point in that reading at which it comes in. */
export const FOLLOW_UP = {
  /** Here goes whatever would else be taken for the trip's dates, length or budget. */
  beforeFacts(message: Message, links: Link[], names: KnownName[]): void {
    resolveIdioms(message);
    inTurn(message, forgetPresentFigures);
    message.settleMoments();
    inTurn(message, readOtherCity, readCityUntil);
    readQuestions(message);
    inTurn(message, readLeftAlone, readFirstDates, readUndo);
    inTurn(message, resolveCityDays);
    resolveReferences(message, names);
    message.settleMoments();
    settleToday(message);
    for (const link of links) {
      const [host, orphan] = link.map((at) => message.clauses[at]);
      if (host && orphan) message.attach(host, orphan);
    }
    message.settleMoments();
    readCities(message);
    inTurn(
      message,
      readNewDates,
      readFurtherCity,
      readCommitmentNews,
      readFreedDay,
      readWithdrawals,
      readCityOrder,
      readCityDays,
      readOneCity,
      readWholeDays,
      readDifference,
    );
  },

  beforeWishes(message: Message, names: KnownName[]): void {
    // In capitals throughout, "SUPPER" looks like a name.
    for (const thing of message.things.filter(
      ({ sort, start, end }) => sort === "name" && message.scan.after(start, mealWord)?.end === end,
    )) {
      message.things.splice(message.things.indexOf(thing), 1);
      message.scan.release(thing);
    }
    resolveHastyNames(message, names);
    readNow(message);
    resolveKnownBy(message, names);
    resolvePronouns(
      message,
      names.filter(({ kind }) => kind === "sight" || kind === "area").map(({ name }) => name),
    );
    carryDays(message);
    inTurn(message, readHotelChange, readMealChange, readTableChange, readEmptying, readObjections);
  },

  beforeVisits(message: Message, clause: Clause): void {
    if (clause.answered || readOddments(message, clause)) return;
    readDayChanges(message, clause);
    readStopChanges(message, clause);
  },

  beforeTastes: readCheaper,

  beforeRest(message: Message): void {
    inTurn(message, (_, clause) => clause.wishes === 0 && readAgain(message, clause));
    dropAsides(message);
  },

  /** After the second reading, if there was one. */
  last(message: Message): void {
    if (readAmendment(message)) return;
    restoreMoments(message);
    guessRemovals(message);
    for (const clause of message.present) {
      const unread = message.wishesOf(clause);
      if (unread.some((wish) => wish.kind !== "other" || wish.meaning)) continue;
      const told = clause.wishes;
      clause.wishes = 0;
      holdUnexplainedHours(message, clause);
      for (const guess of [readDinnerFirst, guessHours, guessWalk, guessBudget])
        if (clause.wishes === 0) guess(message, clause);
      if (clause.wishes > 0) message.retract((wish) => unread.includes(wish));
      else if (unread.length === 0) clause.wishes = told;
    }
    readOtherFood(message);
    readOtherWayRound(message);
    readNotThen(message);
    readCorrection(message);
    readOnlyMeant(message);
    readOtherSight(message);
    readNotThatOne(message);
    readOnceMore(message);
    readBySlots(message);
    useSpareWords(message);
    keepOneLength(message);
    widenCommitment(message);
    settleStances(message);
    giveSpareMoments(message);
    thinkAgain(message);
    keepFigures(message);
    readTogether(message);
    dropInferences(message);
    dropDescriptions(message);
    doubtIdleVisits(message);
    dropUnreadReasons(message);
    ownUpToUnused(message);
    accountForSilence(message);
  },
};
