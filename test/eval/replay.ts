// Scores the model's path with stored replies, and no key. See docs/model.md.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { startTestLaptop } from "../support/laptop.ts";
import { modelServer } from "../support/model-server.ts";
import { linesOf, storedReplies, writeMissing } from "./stored-replies.ts";

function conversationsIn(files: string[]) {
  const steps = files.flatMap(linesOf).filter((line) => /^[>?+] /.test(line));
  const conversations = [];
  for (const line of steps) {
    if (line[0] !== "+") conversations.push([]);
    conversations.at(-1).push({ message: line.slice(2), ideas_only: line[0] === "?" });
  }
  return conversations;
}

/** A follow-up's prompt holds the plan before it, so a conversation goes only as far as its replies do. */
async function findMissing(laptop, files: string[], missing) {
  for (const steps of conversationsIn(files)) {
    const before = missing.size;
    let revises;
    for (const { message, ideas_only } of steps) {
      const trip = await laptop.plan(message, { revises, ideas_only });
      if (missing.size > before) break;
      if (trip.plan) revises = trip.id;
    }
  }
}

/** Gives the exit code: the judge's, or 2 while replies are missing. */
export async function replay(folder: string, files: string[], judge: string, { score = false } = {}) {
  mkdirSync(folder, { recursive: true });
  rmSync(join(folder, "asked.jsonl"), { force: true });
  const { read, missing } = storedReplies(folder);
  const model = await modelServer({ read });
  // With the model required, the rules cannot score in its place.
  const laptop = await startTestLaptop({ env: { ...model.env, TRIP_LLM: "required" } });
  try {
    if (!score) await findMissing(laptop, files, missing);
    const judged = missing.size === 0 && spawn("python3", [judge, "--url", laptop.url, ...files], { stdio: "inherit" });
    const [code] = judged ? await once(judged, "exit") : [];
    return missing.size === 0 ? code : writeMissing(folder, missing);
  } finally {
    await laptop.close();
    model.close();
  }
}
