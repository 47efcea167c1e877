import { readFileSync } from "node:fs";
import { assetPath } from "../shared/settings/assets.ts";

const SOURCE = readFileSync(assetPath("statemachine/plan-trip.asl.json"), "utf8");

/** A Task's Resource is a folder under functions/, written as a placeholder. */
const functionOf = (resource: string): string => resource.slice(2, -1);

/** The ASL file as it is deployed. */
export function definitionWith(arnOf: (name: string) => string, mapConcurrency: number): string {
  return JSON.stringify(JSON.parse(SOURCE), (key, value) => {
    if (key === "Resource") return arnOf(functionOf(value));
    return key === "MaxConcurrency" ? mapConcurrency : value;
  });
}
