// Scores the model's path with stored replies, and no key. See docs/model.md.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startTestLaptop } from "../support/laptop.ts";
import { modelServer } from "../support/model-server.ts";

const linesOf = (file) =>
  readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim());

/** Names a call by what the traveler said, so that a stored reply outlives changes to the rules and the prompt. */
function keyOf({ data, body }) {
  const [first] = data.earlier_plan?.days ?? [];
  const digest = createHash("sha1").update(JSON.stringify([data.message, first?.city, first?.date]));
  const round = body.messages.filter(({ role }) => role === "assistant").length + 1;
  return `${digest.digest("hex").slice(0, 8)}-${round}`;
}

/** The part of a model server's script that answers from the folder, and notes in `missing` what it cannot. */
export function storedReplies(folder: string) {
  const files = readdirSync(folder).filter((name) => /^replies.*\.jsonl$/.test(name));
  const rows = files.sort().flatMap((name) => linesOf(join(folder, name)).map((line) => JSON.parse(line)));
  const replies = new Map(rows.map(({ key, ...calls }) => [key, calls]));
  const missing = new Map();
  const read = (request) => {
    const calls = replies.get(keyOf(request));
    if (!calls) missing.set(keyOf(request), request.body);
    return calls ? { calls } : { status: 503 };
  };
  return { read, missing };
}

/** Every call shares its system message and tools, so those are written once. */
function writeMissing(folder: string, missing) {
  const [{ messages, tools }] = [...missing.values()].sort((a, b) => b.tools.length - a.tools.length);
  writeFileSync(
    join(folder, "system.txt"),
    `${messages[0].content}\n\nTools:\n${tools.map((tool) => JSON.stringify(tool)).join("\n")}\n`,
  );
  const rows = [...missing].map(([key, body]) => `${JSON.stringify({ key, messages: body.messages.slice(1) })}\n`);
  writeFileSync(join(folder, "asked.jsonl"), rows.join(""));
}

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
    if (missing.size === 0) return code;
    writeMissing(folder, missing);
    console.log(`${missing.size} calls have no stored reply. They are in ${join(folder, "asked.jsonl")}.`);
    return 2;
  } finally {
    await laptop.close();
    model.close();
  }
}
