import { defineConfig } from "vitest/config";
import { COMMON } from "../../vitest.config.ts";

export default defineConfig({
  test: {
    ...COMMON,
    include: ["test/browser/*.browser.ts"],
    testTimeout: 600_000,
    hookTimeout: 300_000,
    fileParallelism: false,
    isolate: false,
    expect: { poll: { timeout: 120_000, interval: 150 } },
  },
});
