import * as z from "zod";
import { environment, Switch } from "../../shared/settings/environment.ts";
import { callTool } from "../../shared/tools/client.ts";
import { SERVICES_CHECK } from "../../shared/tools/services-check.ts";
import { ErrorCode } from "../../shared/trip/errors.ts";

export const PATIENCE_MS = 60_000;

export const Examination = z.object({
  online: z.boolean().describe("When false, no travel service was called"),
  findings: z.array(
    z.object({
      label: z.string(),
      state: z.enum(["ok", "failed", "skipped"]),
      detail: z.string(),
      code: ErrorCode.optional(),
    }),
  ),
});
export type Examination = z.infer<typeof Examination>;

async function examineServices(signal: AbortSignal): Promise<Examination["findings"]> {
  return SERVICES_CHECK.output.parse(await callTool("services_check", {}, {}, signal)).findings;
}

/** A model is tried whenever it has a key, online or not. */
export async function examine(): Promise<Examination> {
  const { TRIP_ONLINE: online } = environment(z.object({ TRIP_ONLINE: Switch }));
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const { examineModels } = await import("../../shared/model/probe.ts");
  const findings = await Promise.all([examineModels({ signal }), online ? examineServices(signal) : []]);
  return { online, findings: findings.flat() };
}
