import { defineConfig } from "vitest/config";
import { COMMON } from "../../vitest.config.ts";

export default defineConfig({
  test: {
    globalSetup: ["test/support/run-folder.ts", "test/deployed/synthesize.ts"],
    fileParallelism: false,
    // A project of its own, since only Vite's loader can read the global setup.
    projects: [
      {
        test: {
          ...COMMON,
          name: "deployed",
          include: ["test/deployed/*.deployed.ts"],
          isolate: false,
          hookTimeout: 600_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
