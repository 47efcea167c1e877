import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { resolve } from "node:path";

/** A new folder in which a bundle finds the installed packages. */
export function bundleFolder() {
  mkdirSync("node_modules/.cache", { recursive: true });
  return mkdtempSync(resolve("node_modules/.cache/trip-planner-"));
}

/** Vitest's global setup: one folder for what the workers of a run build, when first they need it. */
export default function runFolder() {
  const folder = bundleFolder();
  process.env.TEST_RUN_FOLDER = folder;
  return () => rmSync(folder, { recursive: true });
}
