// Plans a list of requests with a model's stored readings and rankings, for a reader to judge. See docs/model.md.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startTestLaptop } from "../support/laptop.ts";
import { modelServer } from "../support/model-server.ts";
import { linesOf, storedReplies, writeMissing } from "./stored-replies.ts";

/** Gives the exit code: 2 while replies are missing. */
export async function replayPlans(folder: string, files: string[]) {
  mkdirSync(folder, { recursive: true });
  rmSync(join(folder, "asked.jsonl"), { force: true });
  const { read, ranking, missing } = storedReplies(folder);
  const model = await modelServer({ read, ranking });
  const laptop = await startTestLaptop({ env: { ...model.env, TRIP_LLM: "required" }, storeProcess: false });
  try {
    const plans = [];
    for (const message of files.flatMap(linesOf)) {
      const trip = await laptop.plan(message);
      const text = trip.plan ? await (await laptop.get(`/trips/${trip.id}?format=text`)).text() : trip.error?.message;
      plans.push(`# Plan ${plans.length + 1}\n\nClient: ${message}\n\n${text}\n`);
    }
    if (missing.size > 0) return writeMissing(folder, missing);
    writeFileSync(join(folder, "plans.md"), plans.join("\n"));
    console.log(`${plans.length} plans are in ${join(folder, "plans.md")}.`);
    return 0;
  } finally {
    await laptop.close();
    model.close();
  }
}
