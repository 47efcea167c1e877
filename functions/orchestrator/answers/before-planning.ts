import { foldName } from "../../../shared/gazetteer/names.ts";
import type { Brief } from "../../../shared/planning/brief.ts";
import type { Tools } from "../../../shared/tools/catalog.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { QUESTION } from "../reader/clauses/questions.ts";
import { asksHours, hoursOn, stepFree } from "./about-places.ts";
import { anyPassage, commonMatter } from "./from-guide.ts";
import { daysNamed, type Reply } from "./inquiry.ts";
import { findSubjects, subjectsOf } from "./subjects.ts";

const MOST_SIGHTS = 300;

async function replyTo(asked: string, { stays }: Brief, tools: Tools, today: string): Promise<Reply> {
  const stay = stays.find(({ city }) => foldName(asked).includes(foldName(city.name))) ?? stays[0];
  if (!stay) return undefined;
  const { city, dates } = stay;
  const { places } = await tools.call("places_search", { city: city.id, dates, limit: MOST_SIGHTS });
  const sights = subjectsOf({ days: [], lodging: [] }, new Map([[city.name, places]]));
  const { text, subjects } = findSubjects(asked, sights, [city]);
  const [subject] = subjects;
  const days = dates.map((date) => ({ date }));
  const named = daysNamed(text, { days }, today);
  if (subject) return asksHours(text) ? hoursOn(subject, named.length > 0 ? named : days) : stepFree(subject, text);
  const inquiry = { asked, text, tools, city };
  return (await commonMatter(inquiry)) ?? anyPassage(inquiry);
}

/** Answers those of a first request's questions that need no plan. The others stay in the receipt. */
export async function withAnswers(brief: Brief, { tools, today }: { tools: Tools; today: string }): Promise<Brief> {
  const questions = brief.wishes.filter((wish) => wish.kind === "other" && wish.meaning === QUESTION.meaning);
  const replies = await Promise.all(
    questions.map(async ({ id, said }) => {
      const reply = await replyTo(said ?? "", brief, tools, today).catch((error) => {
        if (!(error instanceof TripError)) throw error;
      });
      return typeof reply === "string" ? { id, text: `${said}? ${reply}` } : [];
    }),
  );
  const answers = replies.flat();
  if (answers.length === 0) return brief;
  const isOpen = (id: string): boolean => answers.every((answer) => answer.id !== id);
  return {
    ...brief,
    wishes: brief.wishes.filter(({ id }) => isOpen(id)),
    fresh: brief.fresh.filter(isOpen),
    answer: answers.map(({ text }) => text).join("\n\n"),
  };
}
