import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { StatedRequest } from "../../../../shared/trip/stated-request.ts";
import { scoreReader } from "../../../eval/reader.ts";
import { readRequest } from "../../../support/read-request.ts";
import { lacks } from "../../../support/reference-data.ts";
import { runs, sampled } from "../../../support/sampled.ts";
import { factsOf, LABELLED, TODAY } from "./labelled.ts";

const read = (text) => readRequest(text, TODAY);

describe("model-labelled requests", () => {
  it.each(LABELLED)("reads what is stated, and no more, in: $text", async ({ text, facts }) => {
    expect(factsOf(await read(text), Object.keys(facts))).toEqual(facts);
  });
});

describe("dates", () => {
  afterEach(() => vi.unstubAllEnvs());

  it.each([
    "3-5 March",
    "March 3–5",
    "3rd to 5th of March",
    "Mar. 3 - Mar. 5, 2027",
    "03/03/2027 - 05/03/2027",
    "2027-03-03 until 2027-03-05",
    "3.3.27-5.3.27",
    "3-Mar-2027 to 5-Mar-2027",
  ])("reads the same range from %s", async (range) => {
    expect(await read(`Rome ${range}`)).toMatchObject({ start_date: "2027-03-03", end_date: "2027-03-05", days: 3 });
  });

  it.each([
    ["Rome on 30 February", /30 February.*does not exist/],
    ["Rome 31/04/2027", /does not exist/],
    ["Rome from 10 May to 3 May", /before it starts/],
    ["Rome 2027-05-10 to 2027-05-03", /before it starts/],
  ])("reports what cannot be true in %s", async (text, problem) => {
    expect(await read(text)).toMatchObject({ start_date: null, problems: [expect.stringMatching(problem)] });
  });

  it.each([
    ["Rome 03/04", /3 April/],
    ["Rome next weekend", /23 January/],
    ["Rome for $900", /US dollars/],
    ["3 days in Lisbn", /Lisbon/],
  ])("says how it settled %s", async (text, note) => {
    expect((await read(text)).notes).toEqual([expect.stringMatching(note)]);
  });

  it("leaves a past date for the planner to judge", async () => {
    expect(await read("Rome on 3 May 2020")).toMatchObject({ start_date: "2020-05-03", problems: [] });
  });

  it("gives the same dates in every time zone", async () => {
    const readAll = () =>
      Promise.all(["Rome next weekend", "Oslo tomorrow", "Rome in spring", "Rome 1-3 March"].map(read));
    vi.stubEnv("TZ", "Pacific/Kiritimati");
    const east = await readAll();
    vi.stubEnv("TZ", "America/Los_Angeles");
    expect(await readAll()).toEqual(east);
  });
});

it("does not take 'I' for a stated party of one", async () => {
  expect(await read("I want 3 days in Rome")).toMatchObject({ travelers: null, first_person_singular: true });
  expect(await read("I want 3 days in Rome with my kids")).toMatchObject({
    travelers: null,
    first_person_singular: false,
  });
});

it("gives a valid reading of any text", async () => {
  const word = fc.constantFrom(...new Set(LABELLED.flatMap(({ text }) => text.split(" "))));
  const figure = fc
    .oneof(fc.nat(40), fc.nat(), fc.constantFrom("0", "99:99", "0/0", "9".repeat(400), "constructor"))
    .map(String);
  const salad = fc.array(fc.oneof(word, word, figure), { maxLength: 30, size: "max" }).map((words) => words.join(" "));
  await fc.assert(
    fc.asyncProperty(fc.oneof(salad, salad, fc.string({ unit: "binary" })), async (text) => {
      expect(StatedRequest.safeParse(await read(text)).error).toBeUndefined();
    }),
    { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? runs(150)) },
  );
});

it.skipIf(lacks("requests"))(
  "reads 97% of each field of the public requests, and invents nothing",
  { timeout: 120_000 },
  async () => {
    for (const { file, fields, invented } of await scoreReader((rows) => sampled(rows, 16))) {
      expect(invented).toEqual([]);
      for (const [field, { right, total }] of Object.entries(fields)) {
        expect(right / total, `${field} in ${file}`).toBeGreaterThanOrEqual(0.97);
      }
    }
  },
);
