import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, Validations } from "aws-cdk-lib";
import { Template } from "aws-cdk-lib/assertions";
import { AwsSolutionsChecks } from "cdk-nag";
import { FUNCTION_NAMES } from "../../infra/function-needs.ts";
import { readSettings } from "../../infra/settings.ts";
import { TripPlannerStack } from "../../infra/stack.ts";
import { deployment } from "./account/template.ts";

/** The stack with empty bundles. It throws on a dependency cycle, or on a finding of CDK's validator or of cdk-nag. */
export function smallStack(context = {}) {
  const folder = mkdtempSync(join(tmpdir(), "trip-planner-stack-"));
  try {
    for (const name of FUNCTION_NAMES) {
      mkdirSync(join(folder, name));
      writeFileSync(join(folder, name, `${name}.mjs`), "");
    }
    const app = new App({
      outdir: join(folder, "assembly"),
      stackTraces: false,
      context: {
        ...JSON.parse(readFileSync("cdk.json", "utf8")).context,
        "aws:cdk:enable-asset-metadata": true,
        ...context,
      },
    });
    const stack = new TripPlannerStack(app, readSettings(app.node.getAllContext()), folder);
    Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
    Template.fromStack(stack);
    return deployment(app.outdir, "https://tools.example/");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
