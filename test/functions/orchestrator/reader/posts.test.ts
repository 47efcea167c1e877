import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { statedOf } from "../../../../shared/wishes/request-view.ts";
import { read } from "./in-rome.ts";

const POSTS = readFileSync(new URL("posts.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.split(" => "));

it.each(POSTS)("gives the cities, days and party of: %s", async (text, facts) => {
  const { destinations, days, travelers } = statedOf(await read(text));
  expect([destinations.join("+"), days, travelers ?? 1].join("; ")).toBe(facts);
});
