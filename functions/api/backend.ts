import { SFNClient } from "@aws-sdk/client-sfn";
import type { Context } from "hono";
import * as z from "zod";
import { environment, Switch } from "../../shared/settings/environment.ts";
import { perEndpoint } from "../../shared/settings/per-endpoint.ts";
import { openTable } from "../../shared/store/open-table.ts";
import type { Table } from "../../shared/store/table.ts";
import { type Caller, OPERATOR } from "./access/caller.ts";
import type { ApiEnv } from "./api.ts";
import { Workflow } from "./workflow.ts";

const Environment = z.object({
  TRIP_STATE_MACHINE_ARN: z.string(),
  TRIP_DAILY_CAP: z.coerce.number().int().nonnegative().optional(),
  TRIP_FAULTS: Switch,
});

/** What every way of planning a trip works with, whichever protocol asked. */
export interface Backend {
  caller: Caller;
  table: Table;
  workflow: Workflow;
  dailyCap: number | undefined;
  acceptsFaults: boolean;
}

const stepFunctions = perEndpoint("AWS_ENDPOINT_URL_SFN", () => new SFNClient());

/** The command line is the operator's. A route uses `backendOf`. */
export function openBackend(caller = OPERATOR): Backend {
  const settings = environment(Environment);
  return {
    caller,
    table: openTable(),
    workflow: new Workflow(stepFunctions(), settings.TRIP_STATE_MACHINE_ARN),
    dailyCap: settings.TRIP_DAILY_CAP,
    acceptsFaults: settings.TRIP_FAULTS,
  };
}

export function backendOf(context: Context<ApiEnv>): Backend {
  const { caller } = context.var;
  if (!caller) throw new Error(`${context.req.path} is public, and may not reach what is stored.`);
  return openBackend(caller);
}
