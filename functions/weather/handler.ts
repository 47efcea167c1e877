import { agent } from "../../shared/agent/handler.ts";
import { SPECIALISTS, staysOf } from "../../shared/agent/specialist-schemas.ts";
import { plannedStays } from "../../shared/planning/brief.ts";
import { BRIEF } from "../../shared/store/request-parts.ts";
import { WEATHER } from "../../shared/store/research-parts.ts";
import { findWeather, weatherSummary } from "./weather.ts";

export const handler = agent("weather", {
  reads: () => [BRIEF],
  steps: {
    async Weather({ parts, tools }) {
      const report = await findWeather(plannedStays((await parts.get(BRIEF)).stays), tools);
      await parts.put(WEATHER, report);
      return { summary: weatherSummary(report.days) };
    },
  },
  alone: {
    input: SPECIALISTS.weather.input,
    run: async (input, context) => findWeather(await staysOf(input, context), context.tools),
  },
});
