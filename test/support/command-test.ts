import { test as plainTest } from "vitest";
import { builtEntry, commandLineAt } from "./command-line.ts";
import { removeHome, temporaryHome } from "./laptop.ts";

export const cli = commandLineAt(builtEntry());

/** Each test has a home of its own. They run side by side, since much of their time is spent waiting for a process. */
export const test = plainTest.extend({
  home: async ({ task: _ }, use) => {
    const home = temporaryHome();
    await use(home);
    await removeHome(home);
  },
  run: ({ home }, use) => use((...args: string[]) => cli.run(home, args)),
  stored: ({ run }, use) => use(async () => JSON.parse((await run("list", "--format", "json")).stdout)),
  serve: async ({ home }, use) => {
    const servers = [];
    await use(async () => {
      servers.push(await cli.serve(home));
      return servers.at(-1);
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
}).concurrent;
