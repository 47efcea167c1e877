import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import { readAddress } from "../../local/runtime/store-address.ts";
import { NODE_BUNDLE } from "../../scripts/node-bundle.ts";

/** Where a bundle finds the installed packages. */
const FOLDER = resolve("node_modules/.cache/trip-planner");
let bundled: Promise<string> | undefined;

async function bundle() {
  const { outputFiles } = await build({
    ...NODE_BUNDLE,
    entryPoints: ["local/runtime/store-server.ts"],
    external: ["dynalite"],
    splitting: false,
    write: false,
  });
  const [{ text }] = outputFiles;
  const path = `${FOLDER}/store-${createHash("sha1").update(text).digest("hex")}.mjs`;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
  return path;
}

/** Starts a home's store from a bundle, for a laptop to join. Left to itself, a laptop would compile the source anew. */
export async function startStoreOf(home: string) {
  bundled ??= bundle();
  const store = spawn(process.execPath, [await bundled, home], { detached: true, stdio: "ignore", env: {} });
  store.unref();
  while (store.exitCode === null && store.signalCode === null && !readAddress(home)?.running) await sleep(10);
}
