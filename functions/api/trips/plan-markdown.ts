import type { Plan } from "../../../shared/trip/plan.ts";

/** The plan in Markdown. The exporter loads only when one is asked for. */
export async function planMarkdown(plan: Plan): Promise<string> {
  const { markdownOf } = await import("../../../shared/export/markdown.ts");
  return markdownOf(plan);
}
