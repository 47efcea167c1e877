import { defineConfig } from "vitest/config";

/** A worker ends before most inlining has paid for itself, and has memory to spare. These save a seventh of its time. */
const SHORT_LIVED = [
  "--no-turbo-inlining",
  "--no-flush-bytecode",
  "--min-semi-space-size=32",
  "--max-semi-space-size=64",
  "--initial-old-space-size=1024",
];

/** Node loads the modules itself. Vite's loader puts a getter before each import, which slows the solver. */
export const COMMON = {
  testTimeout: 300_000,
  hookTimeout: 120_000,
  env: {
    AWS_ACCESS_KEY_ID: "test",
    AWS_SECRET_ACCESS_KEY: "test",
    AWS_REGION: "us-east-1",
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
    AWS_EC2_METADATA_DISABLED: "true",
    // Work that outlives its laptop must find no real endpoint.
    AWS_ENDPOINT_URL: "http://127.0.0.1:9",
  },
  setupFiles: "test/support/each-file.ts",
  maxConcurrency: 2,
  execArgv: ["--import", "tsx", ...SHORT_LIVED],
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

/** It watches what a new process loads. */
const ALONE = ["test/**/light-reading.test.ts"];

export default defineConfig({
  test: {
    globalSetup: "test/support/run-folder.ts",
    maxWorkers: "100%",
    projects: [
      // One process runs file after file, so the agents, the guides and the gazetteer are loaded and compiled once.
      {
        test: {
          ...COMMON,
          name: "together",
          include: ["test/**/*.test.ts"],
          exclude: ALONE,
          isolate: false,
        },
      },
      { test: { ...COMMON, name: "alone", include: ALONE } },
    ],
  },
});
