import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { TODAY } from "./laptop.ts";
import { bundleFolder } from "./run-folder.ts";

const buildInto = (dist: string) => execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts", dist]);

/** Builds the product afresh, where it can find the installed packages, and runs it as a user would. */
export function buildCommandLine(env: Record<string, string> = {}) {
  const folder = bundleFolder();
  buildInto(join(folder, "dist"));
  return { ...commandLineAt(join(folder, "dist/cli.js"), env), remove: () => rmSync(folder, { recursive: true }) };
}

/** The entry of the one build that a test run shares. */
export function builtEntry() {
  const dist = join(process.env.TEST_RUN_FOLDER, "dist");
  if (!existsSync(dist)) {
    const own = `${dist}-${process.pid}`;
    buildInto(own);
    // Another worker may have finished first.
    if (!existsSync(dist)) renameSync(own, dist);
  }
  return join(dist, "cli.js");
}

export function commandLineAt(entry: string, env: Record<string, string> = {}) {
  const start = (home: string, args: string[]) =>
    spawn(process.execPath, [entry, ...args], {
      cwd: home,
      env: { PATH: process.env.PATH, TRIP_HOME: home, TRIP_TODAY: TODAY, AWS_EC2_METADATA_DISABLED: "true", ...env },
    });

  return {
    start,
    async run(home: string, args: string[], input = "") {
      const child = start(home, args);
      child.stdin.end(input);
      const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
      return { stdout, stderr, code };
    },
    async serve(home: string) {
      const child = start(home, ["serve", "--port", "0"]);
      const exited = once(child, "exit");
      child.stderr.resume();
      const [line] = await Promise.race([once(child.stdout, "data"), exited]);
      const url = /http\S+/.exec(String(line))?.[0];
      if (!url) throw new Error(`The server exited with ${line}.`);
      return {
        url,
        child,
        post: (body: object, headers = {}) =>
          fetch(`${url}/trips`, {
            method: "POST",
            headers: { "content-type": "application/json", ...headers },
            body: JSON.stringify(body),
          }),
        stop: (signal: NodeJS.Signals = "SIGTERM") => child.kill(signal) && exited,
      };
    },
  };
}
