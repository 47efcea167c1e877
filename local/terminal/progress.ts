import type { LogEvent } from "../../shared/store/event-log.ts";
import { printable } from "./failure.ts";

export interface Progress {
  show(event: LogEvent): void;
  stop(): void;
}

/** "RecommendPlaces" as "Recommend places". */
function label({ step }: { step: string }): string {
  return step.replace(/(?<=.)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).padEnd(20);
}

/** A line on standard error for each step as it ends and, at a terminal, a spinner that names those at work. */
export async function startProgress(): Promise<Progress> {
  // At a terminal that reports no width, as under `script` or `docker -t`, ora would clear lines for ever.
  const hasWidth = process.stderr.isTTY && process.stderr.columns > 0;
  const spinner = hasWidth
    ? (await import("ora")).default({ text: "Planning", discardStdin: false }).start()
    : undefined;
  const working: string[] = [];
  return {
    stop: () => void spinner?.stop(),
    show: (event) => {
      if (!("step" in event)) return;
      const name = label(event);
      if (event.type === "step_started") working.push(name);
      else {
        if (working.includes(name)) working.splice(working.indexOf(name), 1);
        const line = event.type === "step_finished" ? `✓ ${name} ${event.summary}` : `! ${name} failed`;
        spinner?.clear();
        console.error(printable(line));
      }
      if (spinner) spinner.text = [...new Set(working)].map((each) => each.trim()).join(", ") || "Planning";
    },
  };
}
