import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { replay } from "../eval/replay.ts";
import { temporaryHome } from "../support/laptop.ts";
import { lacks, referencePath } from "../support/reference-data.ts";

const folder = temporaryHome();
afterAll(() => rmSync(folder, { recursive: true }));

test.skipIf(lacks("../wishes/judge"))(
  "a replay writes out what it lacks, and then scores the stored reply",
  async () => {
    const cases = join(folder, "one.cases");
    const run = () => replay(folder, [cases], referencePath("../wishes/judge"), { score: true });
    writeFileSync(cases, "> Milan on 10 March only, met z'n vijven\n  vijven :: party == 5\n");
    expect(await run()).toBe(2);
    const { key, messages } = JSON.parse(readFileSync(join(folder, "asked.jsonl"), "utf8"));
    expect(JSON.parse(messages[0].content).message).toContain("vijven");

    const wishes = [{ kind: "trip", said: "met z'n vijven", travelers: 5 }];
    writeFileSync(join(folder, "replies.jsonl"), JSON.stringify({ key, submit_request: { wishes } }));
    expect(await run()).toBe(0);
  },
);
