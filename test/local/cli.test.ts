import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { Trip } from "../../shared/trip/trip.ts";
import { cli, test } from "../support/command-test.ts";

const MILAN = "1 day in Milan";

test("plan is the default, keeps progress off standard output, logs nothing, and its trip survives the process", async ({
  home,
  run,
  stored,
}) => {
  const planned = await run(...MILAN.split(" "));
  expect(planned).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Duomo"),
    stderr: expect.stringContaining("✓ Review"),
  });
  expect(planned.stdout + planned.stderr).not.toContain('"level"');
  const [{ id }] = await stored();
  expect((await run("show", id)).stdout).toBe(planned.stdout);
  await run("show", id, "--out", "trip.JSON");
  expect(Trip.parse(JSON.parse(readFileSync(join(home, "trip.JSON"), "utf8")))).toMatchObject({
    id,
    status: "succeeded",
  });
});

test("a wrong setting in .env exits 2 and is named", async ({ home, run }) => {
  writeFileSync(join(home, ".env"), "TRIP_DAILY_CAP=many\n");
  expect(await run(MILAN)).toMatchObject({ code: 2, stderr: expect.stringContaining("TRIP_DAILY_CAP") });
});

test("understand answers each line of standard input with one line", async ({ home }) => {
  const { stdout } = await cli.run(home, ["understand", "-"], "3 days in Rome\r\n\r\n2 days in Paris");
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).days),
  ).toEqual([3, null, 2]);
  expect(JSON.parse(stdout.split("\n")[0]).wishes).toContainEqual(expect.objectContaining({ kind: "trip" }));
});
