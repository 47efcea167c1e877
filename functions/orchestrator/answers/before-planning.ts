import type { Brief } from "../../../shared/planning/brief.ts";
import type { Tools } from "../../../shared/tools/catalog.ts";
import { TripError } from "../../../shared/trip/errors.ts";

/** Answers those of a first request's questions that need no plan. The others stay in the receipt. */
export async function withAnswers(brief: Brief, { tools, today }: { tools: Tools; today: string }): Promise<Brief> {
  if (brief.wishes.every(({ kind }) => kind !== "other")) return brief;
  const [{ QUESTION }, { earlyReply }] = await Promise.all([
    import("../reader/clauses/questions.ts"),
    import("./early-reply.ts"),
  ]);
  const questions = brief.wishes.filter((wish) => wish.kind === "other" && wish.meaning === QUESTION.meaning);
  const replies = await Promise.all(
    questions.map(async ({ id, said }) => {
      const reply = await earlyReply(said ?? "", brief, tools, today).catch((error) => {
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
