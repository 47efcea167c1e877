import fc from "fast-check";
import { expect, test } from "vitest";
import { KNOWLEDGE_HANDLERS } from "../../../../functions/tools/knowledge/knowledge-handlers.ts";
import { splitPassages } from "../../../../functions/tools/knowledge/split.ts";
import { freshContext } from "../../../support/tool-context.ts";

const { kb_ingest, kb_search } = KNOWLEDGE_HANDLERS;
const texts = async (context, query, city?) =>
  (await kb_search({ query, city, limit: 50 }, context)).passages.map(({ text }) => text);

test("ingesting twice stores once, new text replaces the old, and no text forgets it", async () => {
  const context = await freshContext();
  const note = { source: "notes.md", content: "Zia Pina sells quince." };
  await kb_ingest(note, context);
  expect(await kb_ingest(note, context)).toEqual({ source: "notes.md", passages: 1, replaced: true });
  expect(await texts(context, "pina")).toEqual([note.content]);
  await kb_ingest({ ...note, content: "Zia Pina has retired." }, context);
  expect(await texts(context, "pina")).toEqual(["Zia Pina has retired."]);
  await kb_ingest({ ...note, content: "" }, context);
  expect(await texts(context, "pina")).toEqual([]);
});

test("a note reaches only the city that it is filed under or mentions", async () => {
  const context = await freshContext();
  await kb_ingest({ source: "a", city: "Milano", content: "Quince at the corner shop." }, context);
  await kb_ingest({ source: "b", content: "# Roma\nQuince in Monti.\n# Lisbon\nQuince in Graça." }, context);
  expect(await texts(context, "quince", "Milan")).toEqual(["Quince at the corner shop."]);
  expect(await texts(context, "quinces", "Rome")).toEqual(["Quince in Monti."]);
  expect(await texts(context, "graca")).toContain("Quince in Graça.");
});

test("a guide's own text answers on the first run, with its source and a falling score", async () => {
  const { passages } = await kb_search({ query: "pickpockets on the Milan metro", limit: 5 }, await freshContext());
  expect(passages[0]).toMatchObject({ topic: "safety", source: expect.stringMatching(/guide/i) });
  expect(passages.map(({ score }) => score)).toEqual(passages.map(({ score }) => score).sort((a, b) => b - a));
});

test("pages hold each passage once", async () => {
  const context = await freshContext();
  const search = { query: "metro museums tickets dinner", city: "Milan" };
  const paged = [];
  let cursor: string | undefined;
  do {
    const page = await kb_search({ ...search, limit: 2, cursor }, context);
    paged.push(...page.passages);
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  expect(paged.length).toBeGreaterThan(2);
  expect(paged).toEqual((await kb_search({ ...search, limit: 50 }, context)).passages);
});

test("splitting loses no letter and makes no passage over 900 characters", () => {
  const piece = fc.constantFrom("word ", "End. ", "\n", "\r\n\r\n", "語。", "x".repeat(400));
  const letters = (text) => text.replace(/[^\p{L}]/gu, "");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 300, size: "max" }), (parts) => {
      const pieces = splitPassages(parts.join("")).map(({ text }) => text);
      expect(letters(pieces.join(""))).toBe(letters(parts.join("")));
      expect(pieces.filter((text) => text.length > 900)).toEqual([]);
    }),
    { seed: 1, numRuns: 50 },
  );
});
