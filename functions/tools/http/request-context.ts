import type { Table } from "../../../shared/store/table.ts";
import type { ServiceName } from "./services.ts";

/** What a request to an outside service needs of the tool call that makes it. */
export interface RequestContext {
  online: boolean;
  table: Table;
  signal: AbortSignal;
  /** For a check of the services: neither a kept reply nor a recent failure stands in for asking. */
  afresh?: boolean;
  /** Undefined when the service needs none, has none, or the planner is offline. */
  key(service: ServiceName): Promise<string | undefined>;
}
