import { defineConfig } from "vitest/config";
import { COMMON } from "../../vitest.config.ts";

export default defineConfig({
  test: {
    ...COMMON,
    include: ["test/deployed/*.deployed.ts"],
    globalSetup: "test/deployed/synthesize.ts",
    fileParallelism: false,
    hookTimeout: 600_000,
  },
});
