import { expect, it } from "vitest";
import { knownNames } from "../../../../functions/orchestrator/known-names.ts";
import { readMessage } from "../../../../functions/orchestrator/reader/read-message.ts";
import { kindTest } from "../../../../shared/search/kinds-of-place.ts";
import { planInMemory, TODAY, tools } from "../../../support/in-memory.ts";
import { inRome, read } from "./in-rome.ts";

it.each([
  ["We like to be done for the day, dinner included, by 9pm", [{ kind: "limit", end: "21:00" }]],
  ["Back at the hotel with dinner over by 9:30", [{ kind: "limit", end: "21:30" }]],
  ["Dinner is included", [{ kind: "table", none: true }]],
  ["Start by 9", [{ kind: "limit", start: "08:30", out_early: [] }]],
  ["Don't start before 9", [{ kind: "limit", start: "09:00" }]],
  ["The Colosseum, starting at 10", [{ kind: "visit", when: { start: "10:00" } }]],
  ["Have the last night's dinner somewhere fancy", [{ kind: "table", level: "special", when: { days: [-1] } }]],
  ["Everyone says slow down but we like a packed day", [{ kind: "limit", pace: "packed" }]],
  ["Neither of us drinks or eats red meat", [{ kind: "skip", what: { name: "alcohol" } }, { kind: "need" }]],
])("reads %s", async (text, wishes) => {
  expect(await inRome(text)).toMatchObject(wishes);
});

it("keeps the city and the dates of a return to where they once were", async () => {
  const trips = (await read("Going back to Venice where we honeymooned, 11-14 May")).filter(
    ({ kind }) => kind === "trip",
  );
  expect(Object.assign({}, ...trips)).toMatchObject({ stays: [{ name: "Venice" }], start_date: "2027-05-11" });
});

it("knows shopping malls as a kind of place", () => {
  expect(["shopping", "art"].map((tag) => kindTest("shopping malls")({ tags: [tag] }))).toEqual([true, false]);
});

const tour = await planInMemory("Lisbon 2 days then Porto 1 day, from 7 September");
const changed = async (text, earlier = tour) => readMessage(text, { today: TODAY, earlier, ...knownNames(tools) });

it.each([
  [
    "A friend has talked me out of Porto. Madrid instead",
    {
      stays: [
        { name: "Lisbon", days: 2 },
        { name: "Madrid", days: 1 },
      ],
    },
  ],
  ["I don't want to change hotels after all. Lisbon only, same dates.", { stays: [{ name: "Lisbon", days: 3 }] }],
  ["we're too old for cheap hotels. something mid-range", { kind: "stay", tier: "mid" }],
])("reads the change %s", async (text, wish) => {
  expect((await changed(text)).wishes).toMatchObject([wish]);
});

it("takes 'that dinner' for the one last changed", async () => {
  const earlier = await planInMemory("Let's splash out on Wednesday's dinner", tour);
  const { wishes } = await changed("Somewhere cheaper for that dinner after all", earlier);
  expect(wishes).toMatchObject([{ kind: "table", change: "cheaper", when: { days: [2] } }]);
});

it("moves held time, and does not hold the day that is freed", async () => {
  const earlier = await planInMemory("Keep Tuesday from 2 to 6 free", tour);
  const { wishes, drop } = await changed(
    "Can we do Wednesday instead, same time. So Tuesday afternoon can have sightseeing again.",
    earlier,
  );
  expect(wishes).toMatchObject([{ kind: "commitment", when: { days: ["wednesday"], start: "14:00", end: "18:00" } }]);
  expect(drop).toHaveLength(1);
});

it("moves the whole trip for 'the same, but' another city", async () => {
  const { plan } = await planInMemory("Same thing but Vienna?", await planInMemory("Prague on 5 March for one day"));
  expect(plan.days).toMatchObject([{ city: "Vienna", date: "2027-03-05" }]);
});
