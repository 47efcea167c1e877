import { describe, expect, test, vi } from "vitest";
import { modelServer } from "../support/model-server.ts";
import { eventsOf, sound, useLaptop, visitsOf } from "../support/plans.ts";

const laptop = useLaptop();
const LISBON = "2 days in Lisbon from 10 March 2027";

const list = async (user) =>
  (await (await laptop.get(`/memories?user_id=${encodeURIComponent(user)}`)).json()).memories;
const texts = async (user) => (await list(user)).map(({ text }) => text);
const tell = (user_id, messages) => laptop.post("/memories", { user_id, messages });
const search = async (user_id, query) => (await laptop.post("/memories/search", { user_id, query })).json();
const hikes = (plan) => visitsOf(plan).filter(({ place }) => place.tags.includes("hiking")).length;

describe("a trip", () => {
  test("that says 'I'm vegetarian and love hiking' shapes that traveler's next trip, and nobody else's", async () => {
    sound(
      await laptop.plan("1 day in Milan on 3 March 2027, €300. I'm vegetarian and love hiking", { user_id: "ana" }),
    );
    expect(await texts("ana")).toEqual(["Is vegetarian", "Loves hiking"]);

    const hers = sound(await laptop.plan(LISBON, { user_id: "ana" }));
    expect(hers.request).toMatchObject({ diets: ["vegetarian"], interests: ["hiking"], budget: null });
    expect(hers.remembered.map(({ text }) => text)).toEqual(["Is vegetarian", "Loves hiking"]);
    expect(hers.wishes.filter(({ from }) => from === "memory").map(({ kind }) => kind)).toEqual(["need", "taste"]);
    const tables = eventsOf(hers, "meal").flatMap(({ restaurant }) => restaurant ?? []);
    expect(tables.length).toBeGreaterThan(0);
    for (const { diets } of tables) expect(diets.join()).toMatch(/vegetarian|vegan/);

    const his = sound(await laptop.plan(LISBON, { user_id: "an" }));
    expect(his).toMatchObject({ request: { diets: [], interests: [] }, remembered: [] });
    expect(hikes(hers)).toBeGreaterThan(hikes(his));
  });

  test("says what it newly remembers, and its next revision is not shaped by a memory that was erased", async () => {
    await tell("al", "I'm vegan");
    const first = await laptop.plan("1 day in Milan. I love wine", { user_id: "al" });
    expect(sound(first).assumptions).toContain("Newly remembered for your later trips: loves wine.");
    expect(first.plan.request.diets).toEqual(["vegan"]);
    await laptop.get(`/memories/${first.plan.remembered[0].id}`, { method: "DELETE" });
    const next = sound(await laptop.plan("for two people", { user_id: "al", revises: first.id }));
    expect(next).toMatchObject({ request: { diets: [], interests: ["wine"] }, remembered: [] });
  });

  test("overrides what is remembered, without erasing it", async () => {
    await tell("bo", "I love museums. My home airport is SFO. I'm vegetarian.");
    const plan = sound(
      await laptop.plan("1 day in Milan from London, no museums, I eat meat this time", { user_id: "bo" }),
    );
    expect(plan).toMatchObject({ request: { origin: "London", interests: [], diets: [] }, remembered: [] });
    expect(await texts("bo")).toEqual(["Loves museums", "Travels from SFO", "Is vegetarian"]);
  });

  test("with no user_id keeps nothing, and neither does one that fails", async () => {
    const { id } = await laptop.plan("1 day in Milan, I'm vegan");
    expect((await laptop.events(id)).map(({ step }) => step)).not.toContain("Remember");
    expect(sound(await laptop.plan("1 day in Milan")).request.diets).toEqual([]);
    expect((await laptop.plan("368 days in Rome, I'm vegan", { user_id: "cy" })).status).toBe("failed");
    expect(await list("cy")).toEqual([]);
  });
});

describe("/memories", () => {
  test("a newer fact replaces one that it contradicts, and a repeated one is kept once", async () => {
    await tell("di", "I'm vegetarian. I love museums. I live in Berlin. I love wine.");
    await tell("di", "I'm vegan now. I hate museums. My home airport is JFK. I love wine.");
    expect(await texts("di")).toEqual(["Is vegan", "Avoids museums", "Travels from JFK", "Loves wine"]);
    await tell("di", "I'm not vegan any more.");
    expect(await texts("di")).not.toContain("Is vegan");
  });

  test("facts told at the same moment are all kept", async () => {
    await Promise.all(["art", "wine", "hiking", "music"].map((taste) => tell("ed", `I love ${taste}`)));
    expect(await list("ed")).toHaveLength(4);
  });

  test("keeps the traveler's own words alone, finds them, and erases one by its id", async () => {
    const user = "fé/1#x";
    await tell(user, [
      { role: "user", content: "I'm vegetarian. I get seasick easily." },
      { role: "assistant", content: "I love nightlife." },
    ]);
    const [diet, note] = await list(user);
    expect(await texts(user)).toEqual(["Is vegetarian", "I get seasick easily."]);
    expect((await search(user, "what do they eat?")).memories).toMatchObject([diet]);
    expect((await search("stranger", "vegetarian")).memories).toEqual([]);
    const erase = async (id) => (await laptop.get(`/memories/${id}`, { method: "DELETE" })).status;
    expect([await erase(diet.id), await erase(diet.id), await erase("nonsense")]).toEqual([204, 404, 404]);
    expect(await list(user)).toEqual([note]);
  });

  test("searches by meaning when a model is configured", async () => {
    await tell("gus", "I get seasick easily. I love wine.");
    expect((await search("gus", "ferries")).memories).toEqual([]);
    const model = await modelServer({
      embed: ({ body }) => ({ answer: body.input.map((text) => (/seasick|ferries/.test(text) ? [0, 1] : [1, 0])) }),
    });
    for (const [name, value] of Object.entries(model.env)) vi.stubEnv(name, value);
    const { memories } = await search("gus", "ferries").finally(() => vi.unstubAllEnvs());
    model.close();
    expect(memories).toMatchObject([{ text: "I get seasick easily." }]);
  });

  test("a call with no user_id, or with too much text, is refused and names the field", async () => {
    for (const [response, field] of [
      [await laptop.get("/memories"), "user_id"],
      [await tell(undefined, "I'm vegan"), "user_id"],
      [await tell("hal", "x".repeat(8001)), "messages"],
    ]) {
      expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(field)]);
    }
  });
});
