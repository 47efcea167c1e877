import fc from "fast-check";
import { expect, it } from "vitest";
import { Plan } from "../../shared/trip/plan.ts";
import { soundPlan } from "../support/plans.ts";
import { randomRequest } from "../support/random-requests.ts";
import { EXHAUSTIVE } from "../support/sampled.ts";

it("plans random typed requests with no checker violation", async () => {
  const property = fc.asyncProperty(randomRequest, async (request) => {
    expect(Plan.parse(await soundPlan({ request })).days).toHaveLength(request.days);
  });
  await fc.assert(property, { seed: 2027, numRuns: EXHAUSTIVE ? 15 : 5, endOnFailure: true });
});
