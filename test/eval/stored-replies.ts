// A model's replies, kept in a folder, and the calls that have none yet. See docs/model.md.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const linesOf = (file) =>
  readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim());

/** Names a call by what the traveler said, so that a stored reply outlives changes to the rules and the prompt. */
function keyOf({ data, body }) {
  const [first] = data.earlier_plan?.days ?? [];
  const about = data.traveler ? [data.traveler.message, data.city] : [data.message, first?.city, first?.date];
  const digest = createHash("sha1").update(JSON.stringify(about));
  const round = body.messages.filter(({ role }) => role === "assistant").length + 1;
  return `${digest.digest("hex").slice(0, 8)}-${round}`;
}

/** The parts of a model server's script that answer from the folder, and note in `missing` what they cannot. */
export function storedReplies(folder: string) {
  const files = readdirSync(folder).filter((name) => /^replies.*\.jsonl$/.test(name));
  const rows = files.sort().flatMap((name) => linesOf(join(folder, name)).map((line) => JSON.parse(line)));
  const replies = new Map(rows.map(({ key, ...reply }) => [key, reply]));
  const missing = new Map();
  const answering = (wrap) => (request) => {
    const reply = replies.get(keyOf(request));
    if (!reply) missing.set(keyOf(request), request.body);
    return reply ? wrap(reply) : { status: 503 };
  };
  return {
    read: answering((calls) => ({ calls })),
    ranking: answering(({ ranking }) => ({ answer: ranking })),
    missing,
  };
}

/** The calls of one task share their system message and tools, so those are written once. Gives the exit code. */
export function writeMissing(folder: string, missing) {
  const bodies = [...missing.values()].sort((a, b) => (b.tools?.length ?? 0) - (a.tools?.length ?? 0));
  const [reading, ranking] = [bodies.find(({ tools }) => tools), bodies.find(({ tools }) => !tools)];
  const write = (file, { messages }, schemas) =>
    writeFileSync(
      join(folder, file),
      `${messages[0].content}\n\n${schemas.map((each) => JSON.stringify(each)).join("\n")}\n`,
    );
  if (reading) write("system.txt", reading, reading.tools);
  if (ranking) write("ranking.txt", ranking, [ranking.response_format]);
  const rows = [...missing].map(([key, body]) => `${JSON.stringify({ key, messages: body.messages.slice(1) })}\n`);
  writeFileSync(join(folder, "asked.jsonl"), rows.join(""));
  console.log(`${missing.size} calls have no stored reply. They are in ${join(folder, "asked.jsonl")}.`);
  return 2;
}
