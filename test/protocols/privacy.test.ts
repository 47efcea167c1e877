import { describe, expect, test } from "vitest";
import * as z from "zod";
import { keepFacts } from "../../shared/memory/memories.ts";
import { withShortSleeps } from "../support/hurry.ts";
import { useLaptop } from "../support/plans.ts";
import { client, invited } from "./people.ts";
import { sseEvents } from "./wire.ts";

withShortSleeps();

const laptop = useLaptop();
const operator = client(laptop);
const message = "1 day in Milan";
const found = async (who, query) =>
  (await who.tool("kb_search", { query })).structuredContent.passages.map(({ text }) => text).sort();

test("a list holds the traveler's own trips, and for the operator's page also those with no owner", async () => {
  const [hers, his, nobodys] = await Promise.all(
    ["ada", "abe", undefined].map((user_id) => operator.plan({ message, user_id })),
  );
  expect((await operator.ids("user_id=ada&unowned=true")).sort()).toEqual([hers.id, nobodys.id].sort());
  expect(await operator.ids("user_id=newcomer&unowned=true")).toEqual([nobodys.id]);
  expect(await (await invited(laptop, "abe")).ids("unowned=true")).toEqual([his.id]);

  const taken = await operator.plan({ message: "make it 2 days", revises: nobodys.id, user_id: "abe" });
  expect(await operator.ids("user_id=newcomer&unowned=true")).toEqual([]);
  expect(await (await invited(laptop, "abe")).get(`/trips/${taken.id}/versions`)).toMatchObject({ undo: nobodys.id });
  const other = await operator.plan({ message: "start at 10", revises: nobodys.id, user_id: "ada", on_current: true });
  expect([other.first_version, other.plan.days.length]).toEqual([other.id, 1]);
});

test("a follow-up writes memory only for a traveler who is named, and only on their own trip", async () => {
  const { id } = await operator.plan({ message, user_id: "cy" });
  const { token } = await operator.post(`/trips/${id}/shares`, { role: "edit" });
  const change = { revises: id, message: "I'm vegan" };
  expect(await operator.plan(change)).toMatchObject({ status: "succeeded", user_id: "cy" });
  expect(await client(laptop, token).plan(change)).toMatchObject({ status: "succeeded" });
  expect(await operator.plan({ ...change, user_id: "di" })).toMatchObject({ status: 404 });
  expect([await operator.memories("user_id=cy"), await operator.memories("user_id=di")]).toEqual([[], []]);
  await operator.plan({ ...change, user_id: "cy" });
  expect(await operator.memories("user_id=cy")).toEqual(["Is vegan"]);
});

test("a trip's events hold only the memories that its plan used, and a share link shows none", async () => {
  const ed = await invited(laptop, "ed");
  await ed.post("/memories", { messages: "I'm vegetarian. I get seasick easily." });
  const { id } = await ed.plan({ message });
  const events = await (await ed.send("GET", `/trips/${id}/events`)).text();
  const profile = sseEvents(events)
    .flatMap(({ data }) => data.delta ?? [])
    .find(({ path }) => path === "/profile/memories");
  expect(profile.value).toMatchObject([{ text: "Is vegetarian" }]);
  expect(events).not.toContain("seasick");

  const viewer = client(laptop, (await ed.post(`/trips/${id}/shares`, { role: "view" })).token);
  const { plan, ...outline } = await viewer.get(`/trips/${id}`);
  const { days, lodging, briefing, ...rest } = plan;
  expect(days).toHaveLength(1);
  expect(JSON.stringify([outline, rest])).not.toMatch(/vegetarian|seasick|"ed"/i);
});

test("a share link shows what the wishes mean, a companion's own words, and nothing that the owner pasted", async () => {
  const eve = await invited(laptop, "eve");
  await eve.post("/memories", { messages: "I'm allergic to peanuts. I use a wheelchair." });
  const pasted = `${message}. We must see the Duomo. Booking reference: QX7K2M. Brandvold zorbles on deck 9.`;
  const first = await eve.plan({ message: pasted });
  expect(JSON.stringify(first)).not.toContain("QX7K2M");
  expect(first.plan.wishes.filter(({ from }) => from === "memory")).toHaveLength(2);
  const editor = client(laptop, (await eve.post(`/trips/${first.id}/shares`, { role: "edit" })).token);
  const skip = { kind: "skip", what: { name: "museums" }, said: "no museums" };
  const changed = await editor.plan({ revises: first.id, wishes: [skip] });
  expect(changed.plan.wishes.flatMap(({ said }) => said ?? [])).toEqual(["no museums"]);
  expect(changed.plan.wishes).toContainEqual(
    expect.objectContaining({ kind: "visit", summary: expect.stringContaining("Duomo") }),
  );
  for (const { days, lodging, briefing, ...rest } of [changed.plan, (await editor.get(`/trips/${first.id}`)).plan]) {
    expect(JSON.stringify(rest).match(/.{0,80}(peanut|wheelchair":true|step-free|Brandvold).{0,80}/gi)).toBeNull();
  }
  const { id: dropped } = changed.plan.wishes.find(({ kind }) => kind === "skip");
  const { plan } = await eve.plan({ revises: changed.id, drop_wishes: [dropped] });
  expect([plan.wishes.some(({ id }) => id === dropped), plan.remembered.length]).toEqual([false, 2]);
});

test("two travelers with one session_id, or one Idempotency-Key, do not meet", async () => {
  const [fay, gus] = await Promise.all([invited(laptop, "fay"), invited(laptop, "gus")]);
  const ask = (who) => who.plan({ message, session_id: "one" }, { "idempotency-key": "one" });
  const trips = [await ask(fay), await ask(gus), await ask(operator)];
  expect(trips.map(({ user_id, revises }) => [user_id, revises])).toEqual([
    ["fay", undefined],
    ["gus", undefined],
    [undefined, undefined],
  ]);
});

test("a full memory still keeps a need, and the plan says what it had no room for", async () => {
  const facts = Array.from({ length: 500 }, (_, index) => ({ kind: "note", value: `Note ${index}` }));
  await keepFacts(laptop.table, "hal", { facts, withdrawn: [] });
  const { id, plan } = await operator.plan({ message: `${message}. I'm vegan and love hiking`, user_id: "hal" });
  expect((await operator.memories("user_id=hal")).slice(499)).toEqual(["Note 499", "Is vegan"]);
  expect(plan.warnings).toContainEqual({ code: "limit_exceeded", message: expect.stringMatching(/full.*hiking/) });
  const { token } = await operator.post(`/trips/${id}/shares`, { role: "view" });
  expect(JSON.stringify(await client(laptop, token).get(`/trips/${id}`))).not.toContain("memory");
  expect(await operator.post("/memories", { user_id: "hal", messages: "I love wine" })).toMatchObject({
    code: "limit_exceeded",
  });
});

describe("notes", () => {
  const sources = ({ plan }) =>
    plan.briefing.statements.flatMap(({ topic, citation }) => (topic === "notes" ? citation.source : [])).sort();

  test("reach their owner's plans alone, unless the operator shares them", async () => {
    const [ivy, jon] = await Promise.all([invited(laptop, "ivy"), invited(laptop, "jon")]);
    const note = { content: "Quince at the corner shop.", city: "Rome" };
    await ivy.tool("kb_ingest", { ...note, source: "ivy's" });
    await operator.tool("kb_ingest", { ...note, source: "operator's" });
    await operator.tool("kb_ingest", { ...note, source: "everybody's", shared: true });
    const plans = await Promise.all([ivy, jon, operator].map((who) => who.plan({ message: "1 day in Rome" })));
    expect(plans.map(sources)).toEqual([["everybody's", "ivy's"], ["everybody's"], ["everybody's", "operator's"]]);
  });

  test("of one name stay apart by their paths, and one stored with no path is not replaced", async () => {
    const kit = await invited(laptop, "kit");
    const ingest = async (path, content) =>
      (await kit.tool("kb_ingest", { source: "notes.md", path, content })).structuredContent.replaced;
    const replaced = [
      await ingest(undefined, "Zither old"),
      await ingest("/a", "Zither a"),
      await ingest("/b", "Zither b"),
      await ingest("/a", "Zither A"),
    ];
    expect(replaced).toEqual([false, false, false, true]);
    expect(await found(kit, "zither")).toEqual(["Zither A", "Zither b", "Zither old"]);
    await ingest("/b", "");
    expect(await found(kit, "zither")).toEqual(["Zither A", "Zither old"]);
    expect([await ingest("/c", "Zither old"), await ingest("/c", "Zither c")]).toEqual([true, true]);
    expect(await found(kit, "zither")).toEqual(["Zither A", "Zither c"]);
    await ingest(undefined, "");
    expect(await found(kit, "zither")).toEqual([]);
  });

  test("are refused past the limit on their total, also when sent together, until some are forgotten", async () => {
    const lou = await invited(laptop, "lou");
    const ingest = (source, content = "word ".repeat(160_000)) => lou.tool("kb_ingest", { source, content });
    const results = await Promise.all(["a", "b", "c"].map((source) => ingest(source)));
    expect(results.filter(({ isError }) => isError)).toMatchObject([
      { content: [{ text: expect.stringMatching(/^limit_exceeded.*2 MiB/) }] },
    ]);
    await ingest(results.find(({ isError }) => !isError).structuredContent.source, "");
    expect((await ingest("d")).isError).toBeFalsy();
  });
});

describe("a traveler's token", () => {
  test("is in the link's fragment, and is stored only as a hash", async () => {
    const { token, url } = await operator.post("/travelers", { user_id: "max" });
    expect(url).toBe(`${laptop.url}/#/signin/${token}`);
    expect(await client(laptop, token).get("/me")).toEqual({ role: "traveler", user_id: "max" });
    const [{ value: hash }] = await laptop.table.query("invites#max", z.string());
    expect(JSON.stringify([hash, await laptop.table.query(`token#${hash}`, z.unknown())])).not.toContain(
      token.slice(3),
    );
    expect(await client(laptop, token.slice(0, -1)).get("/me")).toMatchObject({ status: 401, code: "unauthorized" });
  });

  test("goes with the traveler's trips, links, memories and notes", async () => {
    const nan = await invited(laptop, "nan");
    await nan.tool("kb_ingest", { source: "mine", content: "Zither lessons." });
    const first = await nan.plan({ message: `${message}, I'm vegan` });
    const second = await nan.plan({ message: "make it 2 days", revises: first.id });
    const viewer = client(laptop, (await nan.post(`/trips/${first.id}/shares`, { role: "view" })).token);
    expect(await operator.erase("/travelers/nan")).toBe(204);
    for (const who of [nan, viewer]) expect(await who.get("/me")).toMatchObject({ status: 401 });
    for (const { id } of [first, second]) expect(await operator.get(`/trips/${id}`)).toMatchObject({ status: 404 });
    const again = await invited(laptop, "nan");
    expect([await again.ids(), await again.memories(), await found(again, "zither")]).toEqual([[], [], []]);
  });
});
