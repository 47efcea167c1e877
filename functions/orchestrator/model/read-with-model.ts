import * as z from "zod";
import type { AgentContext } from "../../../shared/agent/context.ts";
import type { Memory } from "../../../shared/memory/memory.ts";
import { type Model, ModelError } from "../../../shared/model/call-model.ts";
import { type Message, prompt } from "../../../shared/model/chat.ts";
import { isPlainName } from "../../../shared/model/plain-name.ts";
import { type ModelTool, toolLoop } from "../../../shared/model/tool-loop.ts";
import { openTable } from "../../../shared/store/open-table.ts";
import { weekdayOf } from "../../../shared/trip/clock.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import type { PlanEvent } from "../../../shared/trip/event.ts";
import { LIMITS } from "../../../shared/trip/limits.ts";
import type { Reading, Situation } from "../../../shared/wishes/reading.ts";
import type { Specialists } from "../specialists.ts";
import { type Asked, heldReading } from "./held-reading.ts";
import { type Evidence, type Held, holdWish } from "./hold-wish.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { Submission } from "./submission.ts";

export interface ModelReading {
  reading: Reading;
  specialists: Specialists;
  note_ids: string[];
}

const RECALLED = 8;
const MEMORIES_IN_PROMPT = 40;
const NAMES_OF_A_KIND = 200;
const MOST_LOOKUPS = 2 * LIMITS.cities;
const SUBMIT = { name: "submit_request", description: "Ends the reading, with all its wishes.", input: Submission };

const shown = ({ id, kind, text }: Memory): object => ({ id, kind, text });

function nameAt(event: PlanEvent): string | undefined {
  if (event.event_type === "pause") return event.wish_id && event.description;
  return event.event_type === "visit"
    ? event.place.name
    : event.event_type === "meal"
      ? event.restaurant?.name
      : undefined;
}

function plannedNames({ earlier }: Situation): string[] {
  const { days = [], lodging = [] } = earlier?.plan ?? {};
  const stops = days.flatMap(({ city, events }) => [city, ...events.flatMap((event) => nameAt(event) ?? [])]);
  return [...stops, ...lodging.map(({ name }) => name)];
}

const Cities = z.object({
  stays: z.array(z.object({ name: z.string() })).catch([]),
  ...Object.fromEntries(["city", "origin", "from_city", "to_city"].map((key) => [key, z.string().catch("")])),
});

/** Those that the trip stays in, and those that it only sets out from or passes. */
function citiesOf(wishes: unknown[], { earlier }: Situation): { stays: string[]; all: string[] } {
  const named = wishes.map((wish) => Cities.parse(wish));
  const stays = [
    ...(earlier?.plan.days ?? []).map(({ city }) => city),
    ...named.flatMap((each) => each.stays.map(({ name }) => name)),
  ];
  const others = named.flatMap((each) =>
    Object.values(each as object).filter((name) => name && typeof name === "string"),
  );
  return {
    stays: [...new Set(stays)].slice(0, LIMITS.cities),
    all: [...new Set([...stays, ...others])].slice(0, MOST_LOOKUPS),
  };
}

/** By kind, the best known first. A model needs no aliases. */
async function placeNames(city: string, situation: Situation, cities: number = 1): Promise<object> {
  const byKind: Record<string, string[]> = {};
  for (const { name, kind, of } of (await situation.places?.(city)) ?? []) {
    const names = byKind[kind] ?? [];
    if (!of && isPlainName(name) && names.length < NAMES_OF_A_KIND / cities) byKind[kind] = [...names, name];
  }
  return byKind;
}

function toolsOf(situation: Situation, context: AgentContext): ModelTool[] {
  const resolvePlace: ModelTool<{ name: string }> = {
    name: "resolve_place",
    description: "Tells which city a name means, if any can be planned, and gives the names of its places.",
    input: z.object({ name: z.string().min(1).max(200) }),
    run: (input) =>
      context.tools.call("city_resolve", input).then(
        async ({ city }) => ({
          city: city.name,
          country: city.country,
          place_names: await placeNames(input.name, situation),
        }),
        (error) => ({ error: error instanceof TripError ? error.message : "The place could not be looked up." }),
      ),
  };
  const recallMemory: ModelTool<{ query: string }> = {
    name: "recall_memory",
    description: "Searches what is remembered about this traveler.",
    input: z.object({ query: z.string().min(1).max(500) }),
    async run({ query }): Promise<object[]> {
      const { recall } = await import("../../../shared/memory/recall.ts");
      return (await recall(openTable(), query, context)).found.slice(0, RECALLED).map(shown);
    },
  };
  return [resolvePlace, recallMemory];
}

/** All that an ordinary message needs is in the first prompt, so it takes one round. */
async function opening({ message, byRules, situation }: Asked, memories: Memory[]): Promise<Message[]> {
  const { today, earlier } = situation;
  const { stays } = citiesOf(byRules.wishes, situation);
  const names = stays.map(async (city) => [city, await placeNames(city, situation, stays.length)]);
  const { wishes, questions, drop } = byRules;
  return prompt(INSTRUCTIONS, {
    message,
    today: `${weekdayOf(today)} ${today}`,
    read_by_rules: earlier ? { wishes, questions, drop } : { wishes },
    place_names: Object.fromEntries(await Promise.all(names)),
    memories: memories.slice(-MEMORIES_IN_PROMPT).map(shown),
    earlier_wishes: earlier?.wishes,
    earlier_plan: earlier && {
      hotels: earlier.plan.lodging.map(({ name }) => name),
      days: earlier.plan.days.map(({ date, city, events }, at) => ({
        day: at + 1,
        date: `${weekdayOf(date)} ${date}`,
        city,
        stops: events.flatMap((event) => {
          const what = [event.event_type === "meal" && event.meal_slot, nameAt(event)].filter(Boolean).join(": ");
          return what ? `${event.start_time.slice(11, 16)} ${what}` : [];
        }),
      })),
    },
  });
}

async function holdAll({ wishes }: Submission, asked: Asked, { tools }: AgentContext): Promise<Held[]> {
  const { message, byRules, situation } = asked;
  const { stays, all } = citiesOf(wishes, situation);
  const resolved = all.map((name) =>
    tools.call("city_resolve", { name }).then(
      ({ city }) => [{ name, city }],
      // A city that cannot be looked up must be in the message as the model writes it.
      () => [],
    ),
  );
  const known = (await Promise.all(resolved)).flat();
  const cities = new Set([...stays, ...citiesOf(byRules.wishes, situation).stays]);
  const evidence: Evidence = {
    message,
    today: situation.today,
    byRules: byRules.wishes,
    cities: new Map(
      known.map(({ name, city }) => [name, [city.name, ...city.aliases, ...city.airports.map(({ code }) => code)]]),
    ),
    regions: new Map(known.map(({ name, city }) => [name, [city.country, ...city.regions]])),
    planned: plannedNames(situation),
    places: (await Promise.all([...cities].map((city) => situation.places?.(city) ?? []))).flat(),
  };
  return wishes.slice(0, LIMITS.wishes).map((wish) => holdWish(wish, evidence));
}

/** The model leads, with the rules' reading as a hint. What the message does not bear out gets one round of repair. */
export async function readWithModel(
  model: Model,
  asked: Asked & { memories: Memory[] },
  context: AgentContext,
): Promise<ModelReading> {
  const messages = await opening(asked, asked.memories);
  let submission = await toolLoop(model, messages, toolsOf(asked.situation, context), SUBMIT);
  let held = await holdAll(submission, asked, context);

  const faults = held.flatMap(({ faults }, at) => faults.map((fault) => `wishes[${at}]: ${fault}`));
  if (faults.length > 0) {
    const repair = `The message does not bear out all of that.\n${faults.join("\n")}\nSubmit the whole reading again. Quote the words that give each value, or leave the value out.`;
    messages.push({ role: "assistant", content: JSON.stringify(submission) }, { role: "user", content: repair });
    try {
      submission = await toolLoop(model, messages, [], SUBMIT);
      held = await holdAll(submission, asked, context);
    } catch (error) {
      // What was sound in the first answer is still of use.
      if (!(error instanceof ModelError)) throw error;
    }
  }
  const { specialists, note_ids } = submission;
  return { reading: heldReading(submission, held, asked), specialists, note_ids };
}
