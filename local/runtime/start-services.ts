import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { logger } from "../../shared/settings/logger.ts";
import { awsEndpoints } from "./aws-endpoints.ts";
import { Executions } from "./executions.ts";
import { type FunctionOptions, Functions } from "./functions.ts";
import { createInterpreter } from "./interpreter.ts";
import { wireEnvironment } from "./laptop-environment.ts";
import { listen, onlyWithKey, shutDown } from "./loopback.ts";
import { leaseStore, type StoreLease } from "./store-lease.ts";

const SWEEP_MS = 5_000;
const RESTART_MS = 1_000;

export interface ServiceOptions extends FunctionOptions {
  /**
   * This process stays, so it finishes the trips of any that died, and leaves its own to the next such process.
   * Otherwise they are failed.
   */
  resumeOrphans?: boolean;
  /** Past this many trips waiting or running, another is refused. */
  mostOpenTrips?: number;
  /** Multiplies the waits between retries. */
  retryScale?: number;
}

export interface Services {
  functions: Functions;
  executions: Executions;
  close(): Promise<void>;
}

/** Starts this process's stand-ins for Lambda and Step Functions, on a store that it has leased. */
export async function startServices(home: string, firstLease: StoreLease, options: ServiceOptions): Promise<Services> {
  let lease = firstLease;
  let closed = false;
  const { holder } = lease;
  // Each start of the store brings a new key, and the SDK's clients keep the one that they were made with.
  const accessKeys: string[] = [];
  const functions = new Functions(options);
  const executions = new Executions(createInterpreter(functions, options.retryScale), holder, options.mostOpenTrips);
  const server = createServer({ keepAliveTimeout: 0 }, onlyWithKey(accessKeys, awsEndpoints(functions, executions)));
  const endpointsUrl = await listen(server);

  /** Tries for as long as it takes, since a full disk is freed at its owner's leisure. */
  const leaseAgain = async (): Promise<void> => {
    for (let tries = 0; !closed; tries++) {
      try {
        lease = await leaseStore(home, holder);
        return;
      } catch (error) {
        if (tries === 0) logger.error("The store stopped, and cannot start again yet", { error });
        await sleep(RESTART_MS, undefined, { ref: false });
      }
    }
  };
  const keepStore = async (): Promise<void> => {
    while (!closed) {
      const { accessKey, url: storeUrl } = lease;
      accessKeys.push(accessKey);
      wireEnvironment({ home, accessKey, storeUrl, endpointsUrl, functionNames: functions.names });
      await lease.lost;
      await leaseAgain();
    }
    lease.release();
  };
  void keepStore();

  const sweep = (): Promise<void> =>
    executions
      .adoptOrphans(() => lease.holders(), options.resumeOrphans ?? false)
      .catch((error: unknown) => logger.error("Interrupted trips could not be taken over", { error }));
  await sweep();
  const sweeping = options.resumeOrphans ? setInterval(sweep, SWEEP_MS) : undefined;

  const close = async (): Promise<void> => {
    clearInterval(sweeping);
    await executions.close(options.resumeOrphans ?? false);
    closed = true;
    shutDown(server);
    lease.release();
  };
  return { functions, executions, close };
}
