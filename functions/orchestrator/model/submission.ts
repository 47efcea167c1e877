import * as z from "zod";
import { jsonSchemaOf } from "../../../shared/model/structured.ts";
import { Wish } from "../../../shared/wishes/wish.ts";
import { Specialists } from "../specialists.ts";

/** Only the planner and its tools fill these fields, at any depth. A model is not shown them, nor heard on them. */
const NOT_THE_MODELS =
  `id location from memory_id reply not_on swapped length daily_below nightly_below sequence prefer_date
  time_zone arrival_day`.split(/\s+/);
/** Zod checks these bounds, and they would double the schema's length. */
const BOUNDS = ["additionalProperties", "minLength", "maxLength", "maxItems", "exclusiveMinimum"];

function without(json: unknown, leftOut: (key: string, value: unknown) => boolean): unknown {
  return JSON.parse(JSON.stringify(json), (key, value) => (key !== "" && leftOut(key, value) ? undefined : value));
}

/** What is left of a proposed wish without the planner's fields, and without the nulls that stand for "not said". */
export function proposedPart(wish: object): unknown {
  return without(wish, (key, value) => NOT_THE_MODELS.includes(key) || (value === null && key !== "amount"));
}

const kinds = Wish.options.map((kind) =>
  without(jsonSchemaOf(kind, "input"), (key) => NOT_THE_MODELS.includes(key) || BOUNDS.includes(key)),
);
const quotes = (what: string): z.ZodDefault<z.ZodArray<z.ZodString>> => z.array(z.string()).default([]).describe(what);

/** How the model ends its reading. Wishes are checked one by one afterwards, so that a bad one costs only itself. */
export const Submission = z.object({
  wishes: z
    .array(z.looseObject({}).meta({ anyOf: kinds }))
    .default([])
    .describe("All that the message asks, in its order"),
  background: quotes("Words that the rules took for a wish, or did not understand, and that ask nothing"),
  questions: quotes("In a follow-up: clauses that ask about the plan or the place, and change nothing"),
  drop: quotes("In a follow-up: the ids of earlier wishes that the message takes back"),
  undo: z.boolean().default(false).describe("In a follow-up: go back to the version before"),
  new_trip: z.boolean().default(false).describe("In a follow-up: another trip altogether is asked for"),
  note_ids: quotes("Memories of the kind `note` that bear on this trip"),
  specialists: Specialists.prefault({}),
});
export type Submission = z.infer<typeof Submission>;
