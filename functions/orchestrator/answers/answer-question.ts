import type { AgentContext } from "../../../shared/agent/context.ts";
import type { Plan } from "../../../shared/trip/plan.ts";

export interface Answer {
  text: string;
  answered: boolean;
}

/** One answer for each question, from the cited guide. */
export function answerQuestions(questions: string[], plan: Plan, { tools }: AgentContext): Promise<Answer[]> {
  return Promise.all(
    questions.map(async (query) => {
      const { passages } = await tools.call("kb_search", { query, city: plan.days[0]?.city, limit: 1 });
      const [best] = passages;
      return best
        ? { text: `${best.text} (${best.source})`, answered: true }
        : { text: "Neither the plan nor the guide answers that.", answered: false };
    }),
  );
}
