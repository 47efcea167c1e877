import { agent } from "../../shared/agent/handler.ts";
import { SPECIALISTS, staysOf } from "../../shared/agent/specialist-schemas.ts";
import { plannedStays } from "../../shared/planning/brief.ts";
import { BRIEF } from "../../shared/store/request-parts.ts";
import { EVENTS } from "../../shared/store/research-parts.ts";
import { eventsSummary, findEvents } from "./events.ts";

export const handler = agent("events", {
  reads: () => [BRIEF],
  steps: {
    async Events({ parts, tools }) {
      const { stays, request } = await parts.get(BRIEF);
      const report = await findEvents(plannedStays(stays), request, tools);
      await parts.put(EVENTS, report);
      return { summary: eventsSummary(report.happenings) };
    },
  },
  alone: {
    input: SPECIALISTS.events.input,
    run: async (input, context) => findEvents(await staysOf(input, context), input, context.tools),
  },
});
