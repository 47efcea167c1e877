import * as z from "zod";
import { tool } from "./contract.ts";

/** The operator's tool. It spends the keys, so it is not among TOOLS, which the API offers to every caller. */
export const SERVICES_CHECK = tool({
  description: "Makes one real search of each outside service, from where the tools run.",
  input: z.object({}),
  output: z.object({
    findings: z.array(
      z.object({
        service: z.string(),
        label: z.string(),
        state: z.enum(["ok", "failed", "skipped"]),
        detail: z.string(),
      }),
    ),
  }),
});
