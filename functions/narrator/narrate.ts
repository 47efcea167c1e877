import type { StepContext, StepSummary } from "../../shared/agent/context.ts";
import { ModelError } from "../../shared/model/call-model.ts";
import { type Helped, UNAVAILABLE, withModel } from "../../shared/model/with-model.ts";
import { PLAN } from "../../shared/store/request-parts.ts";
import { mergeNotices, type Warning } from "../../shared/trip/notice.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import { counted } from "../../shared/trip/wording.ts";
import { admission } from "./claims.ts";
import { streamProse } from "./model-prose.ts";
import { plainProse } from "./plain-prose.ts";

/** The number of sentences withheld. The plan is published by now, so no failure of the model may cost it. */
async function byModel(
  plan: Plan,
  context: StepContext,
  show: (text: string) => Promise<void>,
): Promise<Helped<number>> {
  // Ideas come with their reasons in words already.
  if (plan.days.length === 0) return { warnings: [] };
  const caller = { ...context, warnings: plan.warnings };
  return withModel(caller, "describe the plan", (model) => streamProse(model, plan, show)).catch((error) => {
    if (!(error instanceof ModelError)) throw error;
    return { warnings: [{ code: UNAVAILABLE, message: `${error.message} The rules described the plan.` }] };
  });
}

function withheldWarning(sentences: number): Warning {
  const what = `${counted(sentences, "sentence")} of the model's description`;
  return { code: "prose_withheld", message: `The plan does not bear out ${what}, which you are not shown.` };
}

export async function narrate(context: StepContext): Promise<StepSummary> {
  const { parts, say } = context;
  const plan = await parts.get(PLAN);
  let prose = "";
  const show = (text: string): Promise<void> => {
    prose += text;
    return say(text);
  };
  const { value: withheld, warnings } = await byModel(plan, context, show);
  const byRules = withheld === undefined || prose === "";
  if (byRules) await show((prose && "\n\n") + plainProse(plan));
  else if (admission(plan)) await show(`${/\s$/.test(prose) ? "" : " "}${admission(plan)}`);
  if (withheld) warnings.push(withheldWarning(withheld));
  await parts.put(PLAN, {
    ...plan,
    ...(warnings.length > 0 && mergeNotices(plan, { warnings })),
    narrative: prose.trim(),
  });
  return { summary: `Described the plan, by ${byRules ? "rules" : "the model"}.` };
}
