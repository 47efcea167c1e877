import { Examination, examine, PATIENCE_MS } from "../../functions/api/examination.ts";
import { tripsClient } from "../../shared/remote/trips-client.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { counted } from "../../shared/trip/wording.ts";
import { withLaptop } from "../runtime/laptop.ts";
import { printable } from "../terminal/failure.ts";
import { readReply } from "../terminal/read-reply.ts";

/** A stack makes the calls itself, since a service may refuse its addresses and not this machine's. */
async function examineStack(url: string): Promise<Examination> {
  const signal = AbortSignal.timeout(2 * PATIENCE_MS);
  return readReply(Examination, await tripsClient(url).request("POST", "/doctor", { signal }));
}

export async function doctor({ url, ...options }: { online?: boolean; url?: string }): Promise<void> {
  const { online, findings } = await (url ? examineStack(url) : withLaptop(options, examine));
  for (const { state, label, detail } of findings) {
    console.log(printable(`${state.padEnd(8)} ${label.padEnd(21)} ${detail}`));
  }
  if (!online) {
    const advice = url ? "" : " To check them, add --online.";
    console.log(`For travel data the planner is offline, so no service was called.${advice}`);
  }
  const failed = findings.filter(({ state }) => state === "failed");
  const code = failed.some(({ code }) => code === "configuration") ? "configuration" : "upstream";
  if (failed.length > 0) throw new TripError(code, `${counted(failed.length, "service")} failed the check.`);
}
