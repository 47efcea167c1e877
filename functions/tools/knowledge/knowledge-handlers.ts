import { storeNote } from "../../../shared/store/notes.ts";
import type { KNOWLEDGE_TOOLS, Passage } from "../../../shared/tools/knowledge-tools.ts";
import { mergeNotices } from "../../../shared/trip/notice.ts";
import { loadPassages, resolveCity } from "../catalog/catalog.ts";
import type { Handlers } from "../context.ts";
import { guideCities } from "../guides/guides.ts";
import { page } from "../paging.ts";
import { mentions, notePassages } from "./notes.ts";
import { rankPassages } from "./ranking.ts";
import { splitPassages } from "./split.ts";

function firstOfEachTopic(passages: Passage[], most: number): Passage[] {
  const counts = new Map<string | undefined, number>();
  return passages.filter(({ topic }) => {
    const count = (counts.get(topic) ?? 0) + 1;
    counts.set(topic, count);
    return count <= most;
  });
}

export const KNOWLEDGE_HANDLERS: Handlers<keyof typeof KNOWLEDGE_TOOLS> = {
  kb_search: async (input, context) => {
    const asked = input.city ? await resolveCity(input.city, context) : undefined;
    const cities = asked ? [asked.city] : guideCities().filter((city) => mentions(input.query, city));
    // A search of every guide must not set off a download of each.
    const reach = { ...context, hasPlaces: false, online: context.online && asked !== undefined };
    const shelves = [...(input.shared_only ? [] : [{ user_id: input.user_id }]), { shared: true }];
    const [catalogs, notes] = await Promise.all([
      Promise.all((cities.length > 0 ? cities : guideCities()).map((city) => loadPassages(city, reach))),
      Promise.all(shelves.map((shelf) => notePassages(context.table, shelf, asked ? cities : []))),
    ]);
    const passages = [...catalogs.flatMap((catalog) => catalog.passages), ...notes.flat()];
    const { found: ranked, warnings } = await rankPassages(
      passages,
      input.query,
      input.words_only ? undefined : context,
    );
    const { items, next_cursor } = page(firstOfEachTopic(ranked, input.per_topic ?? ranked.length), input);
    const sources = catalogs.flatMap(({ notices }) => notices.sources);
    return { ...mergeNotices({ assumptions: asked?.assumptions, sources, warnings }), passages: items, next_cursor };
  },

  kb_ingest: async ({ source, content, city, user_id, shared, path }, context) => {
    const filed = city ? await resolveCity(city, context) : undefined;
    const note = { source, city: filed?.city.id, pieces: splitPassages(content) };
    const replaced = await storeNote(context.table, { user_id, shared }, note, path);
    return { source, passages: note.pieces.length, replaced };
  },
};
