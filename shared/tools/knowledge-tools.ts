import * as z from "zod";
import { LIMITS } from "../trip/limits.ts";
import { Notices } from "../trip/notice.ts";
import { CityName, NextCursor, paging, tool } from "./contract.ts";

export const Passage = z.object({
  id: z.string(),
  text: z.string(),
  source: z.string(),
  url: z.string().optional(),
  topic: z.string().optional().describe("`notes` for what was ingested"),
  heading: z.string().optional(),
  tags: z.array(z.string()).default([]),
  score: z.number(),
});
export type Passage = z.infer<typeof Passage>;

export const NOTES_TOPIC = "notes";
/** How the id of a passage begins that comes from a note which was not shared. */
export const PRIVATE_NOTE = "note:";

const UserId = z.string().min(1).max(128).optional().describe("Whose notes: by default the caller's own");

export const KNOWLEDGE_TOOLS = {
  kb_search: tool({
    description: "Searches the guides' text, a traveler's notes and the shared ones.",
    input: z.object({
      query: z.string().min(1).max(LIMITS.requestCharacters),
      city: CityName.optional(),
      per_topic: z.int().positive().optional().describe("At most this many passages on any one topic"),
      words_only: z.boolean().default(false).describe("Asks no embedding model, even if one is configured"),
      user_id: UserId,
      shared_only: z.boolean().optional().describe("Leaves out all notes but the shared ones"),
      ...paging(5, 50),
    }),
    output: Notices.extend({ passages: z.array(Passage), next_cursor: NextCursor }),
  }),
  kb_ingest: tool({
    description: "Splits a text into passages for kb_search, replacing those that the same source had.",
    input: z.object({
      source: z.string().min(1).max(200),
      content: z.string().max(LIMITS.bodyBytes).describe("Plain text or Markdown; empty forgets the source"),
      city: CityName.optional(),
      user_id: UserId,
      shared: z.boolean().optional().describe("For every traveler's plans. Only the operator may"),
      path: z.string().max(4_096).optional().describe("Keeps files of one name apart. It is not stored or shown"),
    }),
    output: z.object({ source: z.string(), passages: z.int(), replaced: z.boolean() }),
    writes: "replaces",
  }),
};
