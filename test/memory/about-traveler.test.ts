import { describe, expect, test } from "vitest";
import { readAboutTraveler } from "../../functions/orchestrator/memory/about-traveler.ts";
import { applyMemory, withMemoryIds } from "../../functions/orchestrator/memory/memory-wishes.ts";
import { factInWords } from "../../shared/memory/memory.ts";

const today = "2027-01-11";

test.each([
  ["I'm vegetarian and love hiking", ["Is vegetarian", "Loves hiking"]],
  ["Plan 4 days in Lisbon in October, we love food and hiking", ["Loves food", "Loves hiking"]],
  ["3 days in Rome. We are foodies and I hate museums", ["Loves food", "Avoids museums"]],
  ["I love art, wine and hiking", ["Loves art", "Loves wine", "Loves hiking"]],
  ["My home airport is SFO", ["Travels from SFO"]],
  ["I live in Berlin and want 3 days in Rome", ["Travels from Berlin"]],
  ["I use a wheelchair. 2 days in Paris", ["Needs step-free access"]],
  ["We always prefer a relaxed pace", ["Prefers a relaxed pace"]],
  ["I don't eat meat any more", ["Is vegetarian"]],
  ["My wife and I are vegan", ["Is vegan"]],
  ["I've been vegan for ten years", ["Is vegan"]],
  ["I'm coeliac, my husband is not", ["Eats gluten-free"]],
  ["I have a shellfish allergy", ["Cannot eat shellfish"]],
  ["2 days in Rome. I’m allergic to peanuts!", [expect.stringMatching(/^Cannot eat peanut/)]],
  ["I can't do stairs", ["Cannot manage stairs"]],
])("what travelers say of themselves is kept: %s", async (text, kept) => {
  expect((await readAboutTraveler(text, today)).facts.map(factInWords)).toEqual(kept);
});

test.each([
  "A hiking weekend in Lisbon from JFK on 5 March, €900, no museums",
  "We'd love to see some art in Florence",
  "2 days in Milan, my friend is vegan",
  "my husband is not gluten-free",
  "My husband has a shellfish allergy",
  "2 days in Rome for my vegan niece",
  "I need a place for my vegan niece",
  "a vegetarian restaurant for dinner",
  "We are looking for a vegetarian restaurant",
  "I'd like to eat at a kosher place",
  "we have a vegan with us",
  "I'm travelling with a vegetarian",
  "one of us is vegan",
  "We have a vegetarian daughter",
  "I am meeting a vegan friend",
  "I need wheelchair access for grandma",
  "we are 2 adults and a vegan teenager",
  "I'm happy to eat vegetarian",
  "let's eat vegan",
  "The kids love animals",
  "Rome, vegetarian this time",
  "This time, I'm vegetarian",
  "I eat meat this time",
  "I broke my ankle, so I can't do stairs",
  "Are there vegan places?",
  "Last year we loved the museums",
])("nothing is kept or forgotten for: %s", async (text) => {
  expect(await readAboutTraveler(text, today)).toMatchObject({ facts: [], withdrawn: [] });
});

test.each([
  ["I'm not vegetarian", "Is vegetarian"],
  ["I'm not vegetarian any more", "Is vegetarian"],
  ["I'm no longer vegetarian", "Is vegetarian"],
  ["I used to be vegan", "Is vegan"],
  ["We eat meat now", "Is vegetarian"],
  ["Forget that I'm vegan", "Is vegan"],
  ["I don't need a wheelchair any more", "Needs step-free access"],
  ["I no longer use a wheelchair", "Needs step-free access"],
  ["I'm not allergic to shellfish any more", "Cannot eat shellfish"],
  ["I can eat gluten again", "Eats gluten-free"],
  ["I don't live in Berlin anymore", "Travels from Berlin"],
])("a fact can be taken back: %s", async (text, gone) => {
  const { facts, withdrawn } = await readAboutTraveler(text, today);
  expect([facts, withdrawn.map(factInWords)]).toEqual([[], expect.arrayContaining([gone])]);
});

describe("memories as wishes", () => {
  const memory = (kind, value) => ({ id: value, kind, value, text: factInWords({ kind, value }) });
  const memories = [memory("diets", "vegetarian"), memory("allergy", "nuts"), memory("interests", "museums")];
  const apply = (fields) =>
    applyMemory({ message: "", today, wishes: [], memories, note_ids: [], named: true, ...fields });
  const idsIn = async (fields) => (await apply(fields)).wishes.flatMap(({ memory_id }) => memory_id ?? []);
  const noMuseums = { kind: "skip", what: { name: "museums" } };

  test("come first, where the wishes are silent on their subject for the whole trip", async () => {
    const { wishes, remembered } = await apply({ wishes: [noMuseums] });
    expect(wishes).toMatchObject([{ diet: "vegetarian", from: "memory" }, { allergy: "nuts" }, noMuseums]);
    expect(remembered.map(({ text }) => text)).toEqual(["Is vegetarian", "Cannot eat nuts"]);
    expect(await idsIn({ wishes: [{ ...noMuseums, when: { days: [1] } }] })).toContain("museums");
  });

  test("are not weakened by a companion's milder diet", async () => {
    const wishes = [{ kind: "need", diet: "pescatarian", said: "my friend is pescatarian" }];
    expect(await idsIn({ wishes, message: "my friend is pescatarian" })).toContain("vegetarian");
  });

  test("leave a revision once erased or denied, and do not come back once dropped", async () => {
    const { wishes } = await apply({});
    expect(await idsIn({ wishes, revising: true, memories: memories.slice(1) })).toEqual(["nuts", "museums"]);
    expect(await idsIn({ wishes, revising: true, message: "I eat meat this time" })).toEqual(["nuts", "museums"]);
    expect(await idsIn({ wishes: wishes.slice(2), revising: true })).toEqual(["museums"]);
  });

  test("leave a trip that was stored as a typed request, too", async () => {
    const stored = [
      { kind: "need", diet: "vegetarian" },
      { kind: "taste", likes: ["museums", "wine"] },
    ];
    const { wishes } = await apply({ wishes: withMemoryIds(stored, memories), memories: [], revising: true });
    expect(wishes).toEqual([{ kind: "taste", likes: ["wine"] }]);
  });

  test("are said when they are new or go, and only to a named traveler", async () => {
    const message = "I'm vegan now. I love museums.";
    expect((await apply({ message })).notes).toEqual([
      "Newly remembered for your later trips: is vegan.",
      "No longer remembered about you: is vegetarian.",
    ]);
    expect((await apply({ message, named: false })).notes).toEqual([]);
  });
});
