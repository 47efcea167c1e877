import { describe, expect, test, vi } from "vitest";
import { Wish } from "../../shared/wishes/wish.ts";
import { useModelLaptop } from "../support/model-laptop.ts";
import { MODEL_KEY, PROSE, USAGE } from "../support/model-server.ts";
import { sightsOf, sound, visitTo, warningCodes } from "../support/plans.ts";

const { laptop, model } = useModelLaptop();
const DAY = "Milan on 10 March 2027 only";

describe("an ordinary plan", () => {
  test("takes three calls in sequence, records their tokens, and keeps the key to itself", async () => {
    const trip = await laptop.plan(DAY);
    expect(sound(trip).narrative).toBe(PROSE);
    const tasks = model.requests.map(({ task }) => task);
    expect([tasks[0], tasks.slice(1, 3).sort(), ...tasks.slice(3)]).toEqual([
      "read",
      ["passages", "ranking"],
      "narrate",
    ]);
    expect(trip.usage).toEqual({
      model_calls: 4,
      input_tokens: 4 * USAGE.prompt_tokens,
      output_tokens: 4 * USAGE.completion_tokens,
    });
    expect(model.requests[0].headers.authorization).toBe(`Bearer ${MODEL_KEY}`);
    expect(JSON.stringify([trip, await laptop.events(trip.id)])).not.toContain(MODEL_KEY);
  });

  test("ranks the sights and chooses the briefing side by side", async () => {
    const meeting = async () => {
      await vi.waitUntil(() => model.requests.length === 3, { timeout: 20_000 });
      return { answer: { ids: [] } };
    };
    model.reset({ ranking: meeting, passages: meeting });
    expect(warningCodes(sound(await laptop.plan(DAY)))).not.toContain("model_unavailable");
  });

  test("is readable, and its first sentence shown, while the model is still writing", async () => {
    let finish;
    const held = new Promise((resolve) => {
      finish = resolve;
    });
    model.reset({ narrate: () => ({ prose: ["A fine day awaits. It", held, " ends well."] }) });
    const { id } = await (await laptop.post("/trips", { message: DAY })).json();
    await vi.waitUntil(async () => (await laptop.events(id)).some(({ type }) => type === "text"), { timeout: 60_000 });
    const early = await (await laptop.get(`/trips/${id}`)).json();
    expect([early.status, early.plan.narrative, early.plan.days.length]).toEqual(["running", null, 1]);
    finish();
    const stream = await (await laptop.get(`/trips/${id}/events`)).text();
    expect(stream).toMatch(/"delta":"A fine day awaits. ".*"delta":"It ends well."/s);
  });

  test("is the rules' own plan when the model agrees with them, and TRIP_LLM=off asks no model", async () => {
    const helped = await laptop.plan(DAY);
    model.reset();
    vi.stubEnv("TRIP_LLM", "off");
    const alone = await laptop.plan(DAY);
    expect([model.requests, alone.usage]).toEqual([[], undefined]);
    expect(sound(helped).days).toEqual(sound(alone).days);
  });
});

describe("the orchestrator", () => {
  test("lets the model lead, with the schema and the city's places, and correct the rules", async () => {
    const wishes = [
      { kind: "trip", said: "Milan", stays: [{ name: "Milan" }] },
      { kind: "trip", said: "twee dagen in juni", days: 2, month: "2027-06" },
      { kind: "need", said: "zonder vlees", diet: "vegetarian" },
      { kind: "other", said: "een stoel bij het raam", meaning: "A window seat" },
    ];
    model.reset({ read: () => ({ answer: { wishes } }) });
    const plan = sound(await laptop.plan("Milan, twee dagen in juni, zonder vlees, een stoel bij het raam"));
    expect(plan.request).toMatchObject({
      days: 2,
      diets: ["vegetarian"],
      start_date: expect.stringMatching(/^2027-06/),
    });
    expect(plan.wishes.filter(({ status }) => /^not_/.test(status))).toMatchObject([
      { said: "een stoel bij het raam", status: "not_possible" },
    ]);
    const [{ data, body }, ...more] = model.asked("read");
    expect([data.place_names.Milan.sight, more]).toEqual([expect.arrayContaining(["Sforza Castle"]), []]);
    const offered = body.tools.at(-1).function.parameters.properties.wishes.items.anyOf;
    expect(offered.map(({ properties }) => properties.kind.const)).toEqual(
      Wish.options.map(({ shape }) => shape.kind.value),
    );
  });

  test("sends a value that the message does not give back once, and takes its repair", async () => {
    const limit = (amount) => ({
      answer: { wishes: [{ kind: "money", said: "zeshonderd (600) euro", amount, currency: "EUR" }] },
    });
    model.reset({ read: ({ body }) => limit(body.messages.length > 2 ? 600 : 6000) });
    const plan = sound(await laptop.plan(`${DAY}, zeshonderd (600) euro`));
    expect(model.asked("read")[1].body.messages.at(-1).content).toContain("do not give 6000");
    expect([plan.budget.limit, plan.wishes.filter(({ status }) => status !== "kept")]).toEqual([600, []]);
  });

  test("runs the model's tools, and the workflow leaves out the specialists that it declines", async () => {
    await laptop.post("/memories", { user_id: "ada", messages: "I am vegan." });
    model.reset({
      read: ({ body }) =>
        body.messages.length === 2
          ? { calls: { resolve_place: { name: "Milano" }, recall_memory: { query: "diet" }, book_hotel: {} } }
          : { answer: { specialists: { weather: false, guide: false } } },
    });
    const trip = await laptop.plan(DAY, { user_id: "ada" });
    const [first, second] = model.asked("read");
    expect(first.data).toMatchObject({ memories: [{ text: "Is vegan" }] });
    expect(second.body.messages.slice(3).map(({ content }) => JSON.parse(content))).toMatchObject([
      { city: "Milan", country: "Italy" },
      [{ text: "Is vegan" }],
      { error: "There is no such tool." },
    ]);
    expect(sound(trip)).toMatchObject({ briefing: null, partial: false, days: [{ weather: null }] });
    expect((await laptop.events(trip.id)).map(({ step }) => step)).not.toContain("Weather");
  });

  test("cannot decline the specialist that a fault is injected into", async () => {
    model.reset({ read: () => ({ answer: { specialists: { weather: false } } }) });
    const { errors } = sound(await laptop.plan(DAY, { fault: { weather: { type: "error" } } }));
    expect(errors).toMatchObject([{ agent: "weather" }]);
  });

  test("applies a follow-up that only the model understands, and leaves the other day alone", async () => {
    const first = await laptop.plan("2 days in Milan from 10 March 2027");
    const lighter = { kind: "limit", said: "dag twee is te vol", change: "lighter", when: { days: [2] } };
    model.reset({
      read: () => ({ answer: { wishes: [lighter] } }),
      ranking: ({ data }) => ({ answer: { ids: data.candidates.map(({ id }) => id).reverse() } }),
    });
    const { days } = sound(await laptop.plan(lighter.said, { revises: first.id }));
    expect(days[0]).toEqual(first.plan.days[0]);
    expect(sightsOf({ days: [days[1]] }).length).toBeLessThan(sightsOf({ days: [first.plan.days[1]] }).length);
  });
});

describe("the specialists", () => {
  test("a sight that the model ranks first enters a plan that the rules left it out of", async () => {
    const message = "2 days in Milan from 10 March 2027, I'm writing a book about Leonardo";
    const before = sightsOf(sound(await laptop.plan(message)));
    const { data } = model.asked("ranking")[0];
    const favourite = data.candidates.find(
      ({ name, category }) => !before.includes(name) && /museum|gallery/.test(category),
    );
    expect(data.traveler.message).toBe(message);
    model.reset({ ranking: () => ({ answer: { ids: [favourite.id] } }) });
    const plan = sound(await laptop.plan(message));
    expect(sightsOf(plan)).toContain(favourite.name);
    expect(visitTo(plan, /Duomo|Cathedral/)).toBeDefined();
  });

  test("a niche that the model picks for the trip's purpose is planned, and stays through a change", async () => {
    const pick = ({ data }) => data.niches.filter(({ name }) => /Bagatti|Verdi|Alfa Romeo/.test(name)).slice(0, 1);
    model.reset({ ranking: (asked) => ({ answer: { ids: [], came_for: ["milan:invented", pick(asked)[0].id] } }) });
    const first = await laptop.plan(DAY);
    const [{ name }] = pick(model.asked("ranking")[0]);
    expect(sightsOf(sound(first))).toContain(name);
    model.reset();
    expect(sightsOf(sound(await laptop.plan("add a day", { revises: first.id })))).toContain(name);
  });

  test("a restaurant that the model finds unsuited gives way to another", async () => {
    const tablesOf = ({ days }) => days[0].events.flatMap(({ restaurant }) => restaurant?.id ?? []);
    const before = tablesOf(sound(await laptop.plan(DAY)));
    model.reset({ ranking: () => ({ answer: { ids: [], leave_out: before } }) });
    const after = tablesOf(sound(await laptop.plan(DAY)));
    expect(after).toHaveLength(before.length);
    expect(after.filter((id) => before.includes(id))).toEqual([]);
  });

  test("a sight that the model ranks out stays out, also after a change, unless it ranks out all", async () => {
    const ranksOut =
      (names) =>
      ({ data }) => ({
        answer: { ids: [], leave_out: data.candidates.filter(({ name }) => names.test(name)).map(({ id }) => id) },
      });
    model.reset({ ranking: ranksOut(/./) });
    expect(visitTo(sound(await laptop.plan(DAY)), /Duomo|Cathedral/)).toBeDefined();
    model.reset({ ranking: ranksOut(/Duomo|Cathedral/) });
    const first = await laptop.plan(DAY);
    expect(visitTo(sound(first), /Duomo|Cathedral/)).toBeUndefined();
    model.reset();
    expect(visitTo(sound(await laptop.plan("add a day", { revises: first.id })), /Duomo|Cathedral/)).toBeUndefined();
  });

  test("the guide puts the model's passages first, in their own words, and keeps every topic", async () => {
    const question = { destination: "Lisbon" };
    const before = (await laptop.ask("guide", question)).briefing.statements;
    const extra = model.requests[0].data.passages.find(({ text }) => !before.some((each) => each.text === text));
    model.reset({ passages: () => ({ answer: { ids: ["lisbon:invented", extra.id] } }) });
    const { statements } = (await laptop.ask("guide", question)).briefing;
    expect(statements.find(({ topic }) => topic === extra.topic)).toMatchObject({
      text: extra.text,
      citation: { passage_id: extra.id },
    });
    expect(new Set(statements.map(({ topic }) => topic))).toEqual(new Set(before.map(({ topic }) => topic)));
  });
});

describe("kb_search", () => {
  const search = (query) => laptop.tools.call("kb_search", { query, city: "Lisbon" });

  test("finds by meaning a passage that shares no word with the query, and embeds a passage once", async () => {
    const embed = ({ body }) => ({
      answer: body.input.map((text) => (/thie|pickpocket/.test(text) ? [0, 1] : [1, 0])),
    });
    model.reset({ embed });
    vi.stubEnv("TRIP_EMBEDDING_MODEL", "small");
    expect((await search("thieves")).passages.map(({ topic }) => topic)).toEqual(["safety"]);
    await search("thievery");
    expect(model.requests[1].body).toMatchObject({ model: "small", input: ["thievery"] });
  });

  test("goes by words where the provider lacks the usual embedding model, but not where a named one is wrong", async () => {
    model.reset({ embed: () => ({ status: 404 }) });
    const found = await search("pickpockets");
    expect([found.passages[0].topic, warningCodes(found)]).toEqual(["safety", ["model_unavailable"]]);
    vi.stubEnv("TRIP_EMBEDDING_MODEL", "retired");
    await expect(search("pickpockets")).rejects.toMatchObject({ code: "configuration" });
  });
});
