// Ways past the product's own waits, for tests that are not about how long they are.
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";
import { afterAll, beforeAll, onTestFinished, vi } from "vitest";

// Shorter polls would cost more in work than they save in waiting.
const SHORT_MS = 100;
const TIMES_FASTER = 100;

/**
 * Shortens, for a file or a suite, each `sleep` of up to a second: between two polls, in an injected fault, and before
 * an erased trip's second sweep. Longer ones are deadlines, which a busy machine must still meet.
 */
export function withShortSleeps() {
  const sleep = timers.setTimeout;
  const use = (setTimeout: typeof sleep) => {
    Object.assign(timers, { setTimeout });
    syncBuiltinESMExports();
  };
  beforeAll(() => use((ms = 1, ...rest) => sleep(ms <= 1_000 ? Math.min(ms, SHORT_MS) : ms, ...rest)));
  afterAll(() => use(sleep));
}

/** Makes `Date.now` run fast until the test ends. */
export function hurryClock() {
  const [now, began] = [Date.now, Date.now()];
  const clock = vi.spyOn(Date, "now").mockImplementation(() => began + (now() - began) * TIMES_FASTER);
  onTestFinished(() => clock.mockRestore());
}
