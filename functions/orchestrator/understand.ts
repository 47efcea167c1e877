import type { AgentContext } from "../../shared/agent/context.ts";
import type { Memory } from "../../shared/memory/memory.ts";
import { type Caller, withModel } from "../../shared/model/with-model.ts";
import type { Brief } from "../../shared/planning/brief.ts";
import type { TripInput } from "../../shared/store/request-parts.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { mergeNotices, type Notices } from "../../shared/trip/notice.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import { listed } from "../../shared/trip/wording.ts";
import { wishesOfRequest } from "../../shared/wishes/of-request.ts";
import { NOTHING_READ, type Reading, type Situation } from "../../shared/wishes/reading.ts";
import { Wish } from "../../shared/wishes/wish.ts";
import { withAnswers } from "./answers/before-planning.ts";
import { firstBrief, revisedBrief, type WishList } from "./brief.ts";
import type { Earlier } from "./earlier.ts";
import { knownNames } from "./known-names.ts";
import { applyMemory } from "./memory/memory-wishes.ts";
import { readByRules } from "./read-by-rules.ts";
import { unchanged, undone, versionBack } from "./same-days.ts";
import { Specialists } from "./specialists.ts";
import { listWishes, numbered, refused } from "./wish-list.ts";

export interface Asked {
  input: Pick<TripInput, "message" | "request" | "wishes" | "drop_wishes"> & Partial<TripInput>;
  memories: Memory[];
  earlier?: Earlier;
  /** For "undo". */
  versionOf(id: string): Promise<Earlier | undefined>;
}

export interface Understood {
  brief: Brief;
  specialists: Specialists;
  /** The finished plan, where no day has to be planned: after a question, an undo or a wish that cannot be tried. */
  plan?: Plan;
  /** A follow-up that asks for another trip altogether. */
  isNewTrip: boolean;
}

type Context = AgentContext & Caller;

const NOTHING_UNDERSTOOD = `Nothing in that was understood as a trip. Try "3 days in Milan in May for two, €900, we love art".`;
/** A question that could not be answered is on the receipt of its own version only. */
const UNANSWERED = "An answer to this question";
const OUTLINING: Wish["kind"][] = ["trip", "days", "journey"];

const isRefusal = (error: unknown): error is TripError =>
  error instanceof TripError && ["invalid_request", "limit_exceeded", "unknown_destination"].includes(error.code);

/** The model's choice, but a revision needs all that its days were built on, and some wishes need their specialist. */
function specialistsFor({ wishes, request, revision }: Brief, chosen?: Specialists): Specialists {
  if (!chosen || revision) return Specialists.parse({});
  const has = (kind: Wish["kind"]): boolean => wishes.some((wish) => wish.kind === kind);
  return {
    ...chosen,
    logistics: chosen.logistics || request.origin !== null || has("stay"),
    events: chosen.events || has("visit"),
  };
}

/** A change to the outline that cannot be made is answered, and costs the trip nothing. */
async function revisedOrAnswered(
  list: WishList,
  earlier: Earlier,
  { today, tools }: Pick<Context, "today" | "tools">,
): Promise<Brief> {
  try {
    return await revisedBrief(structuredClone(list), earlier, today, tools);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const isSuspect = (wish: Wish): boolean => list.fresh.includes(wish.id ?? "") && OUTLINING.includes(wish.kind);
    const suspects = list.wishes.filter(isSuspect);
    if (suspects.length === 0) throw error;
    const failsAlone = async (suspect: Wish): Promise<boolean> => {
      const wishes = list.wishes.filter((wish) => wish === suspect || !isSuspect(wish));
      return revisedBrief(structuredClone({ ...list, wishes }), earlier, today, tools).then(() => false, isRefusal);
    };
    const alone = suspects.length > 1 ? await Promise.all(suspects.map(failsAlone)) : [true];
    const culprits = alone.some(Boolean) ? suspects.filter((_, index) => alone[index]) : suspects;
    const wishes = list.wishes.map((wish) =>
      culprits.includes(wish) ? { ...refused(wish, error.message), id: wish.id } : wish,
    );
    return revisedOrAnswered({ ...list, wishes }, earlier, { today, tools });
  }
}

/** A reading that is no valid wish, such as a name past its limit, is answered and costs the trip nothing. */
function wellFormed(wish: Wish): Wish {
  return Wish.safeParse(wish).success ? wish : { kind: "other", said: wish.said?.slice(0, 160) };
}

async function addedBy(
  reading: Reading,
  { input }: Asked,
  earlier: Earlier | undefined,
  today: string,
): Promise<Wish[]> {
  const { request, wishes = [] } = input;
  const added = [...reading.wishes.map(wellFormed), ...(request ? wishesOfRequest(request) : []), ...wishes];
  if (!added.some(({ from }) => from === "booking" || from === "file")) return added;
  const { fitBookings } = await import("../../shared/files/bookings/fit-bookings.ts");
  return fitBookings(added, { today, earlier: earlier?.plan });
}

async function briefFrom(
  reading: Reading,
  note_ids: string[],
  asked: Asked,
  context: Context,
): Promise<Omit<Understood, "specialists">> {
  const { input, memories } = asked;
  const { today, tools } = context;
  const { message = "", drop_wishes = [] } = input;
  const present = reading.new_trip ? undefined : asked.earlier;
  const isNewTrip = asked.earlier !== undefined && !present?.plan.days.length;
  const steps = reading.undo_steps ?? 1;
  const undoes = present !== undefined && !isNewTrip && reading.undo;
  const before = undoes ? await versionBack(present, steps, asked.versionOf) : undefined;
  if (undoes && reading.wishes.every(({ kind }) => kind === "other"))
    return { ...(await undone(present, before, { said: message, isRedo: steps < 0 }, context)), isNewTrip };
  // "Undo that and make day 3 lighter" changes the version before.
  const earlier = before && present ? { ...before, next_id: present.next_id } : present;
  const revised = earlier?.plan.days.length ? earlier : undefined;
  const undoing = before ? ["The last change was undone first, and what changed is counted from there."] : [];
  const added = await addedBy(reading, asked, earlier, today);
  if (!revised && reading.problems.length > 0) throw new TripError("invalid_request", reading.problems.join(" "));
  const isUnread = (wish: Wish): boolean => wish.kind === "other";
  if (!earlier && added.every(isUnread) && (added.length > 0 || !input.ideas_only) && !input.has_places)
    throw new TripError("invalid_request", NOTHING_UNDERSTOOD);
  const said = message.length <= 160 ? message : null;
  added.push(...reading.problems.map((reply): Wish => ({ kind: "other", said, meaning: "A change of dates", reply })));

  const answers =
    revised && reading.questions.length > 0
      ? await (await import("./answers/answer-question.ts")).answerQuestions(reading.questions, revised.plan, context)
      : [];
  const answer = answers.map(({ text }) => text).join("\n\n") || null;
  for (const [at, { answered }] of answers.entries())
    if (!answered)
      added.push({
        kind: "other",
        said: reading.questions[at]?.slice(-160),
        meaning: UNANSWERED,
        reply: "Neither the plan nor the guide knows.",
      });
  const stale =
    earlier?.wishes.flatMap((wish) => (wish.kind === "other" && wish.meaning === UNANSWERED ? wish.id : [])) ?? [];
  const withdrawn = reading.drop.filter((id) => !before || before.wishes.some((wish) => wish.id === id));
  const all = listWishes(added, [...withdrawn, ...stale, ...drop_wishes], earlier, today);
  const named = context.userId !== undefined;
  // Only the traveler's own call can tell which of their memories are erased.
  const { wishes, remembered, notes } =
    earlier && !named
      ? {
          wishes: all,
          remembered: earlier.plan.remembered.filter(({ id }) => all.some(({ memory_id }) => memory_id === id)),
          notes: [],
        }
      : await applyMemory({ message, today, wishes: all, memories, note_ids, named, revising: earlier !== undefined });
  const list = numbered(wishes, earlier);
  const outlined = revised
    ? await revisedOrAnswered(list, revised, context)
    : await withAnswers(await firstBrief(list, today, tools, earlier), context);
  const brief: Brief = {
    ...outlined,
    ...mergeNotices({ assumptions: [...undoing, ...reading.notes, ...notes] }, outlined),
    remembered,
    answer: answer ?? outlined.answer,
  };
  const changesNothing =
    revised?.brief &&
    list.dropped.every(isUnread) &&
    brief.wishes.every((wish) => !list.fresh.includes(wish.id) || isUnread(wish)) &&
    (message !== "" || list.fresh.length + list.dropped.length > 0);
  return changesNothing ? { ...unchanged(brief, revised, notes), isNewTrip } : { brief, isNewTrip };
}

/** Reads what was asked into the trip's list of wishes, and outlines the trip from the whole list. */
export async function understand(asked: Asked, context: Context): Promise<Understood> {
  const { input, memories, earlier } = asked;
  const { message = "" } = input;
  const situation: Situation = { today: context.today, earlier, ...knownNames(context.tools, input.has_places) };
  const byRules = message ? await readByRules(message, situation) : NOTHING_READ;
  const { value: byModel, warnings } = await withModel(context, "read the request", async (model) => {
    if (!message) return undefined;
    // Writing out the wishes' schema for a model is slow, so it loads only when there is one.
    const { readWithModel } = await import("./model/read-with-model.ts");
    return readWithModel(model, { message, byRules, situation, memories }, context);
  });
  const understood = await briefFrom(byModel?.reading ?? byRules, byModel?.note_ids ?? [], asked, context).catch(
    (error) => {
      // A model's misreading must not cost a trip that the rules can plan.
      if (byModel && isRefusal(error)) return briefFrom(byRules, [], asked, context);
      throw error;
    },
  );
  // A fault must meet the specialist that it is injected into.
  const specialists = specialistsFor(understood.brief, input.fault ? undefined : byModel?.specialists);
  const skipped = Object.entries(specialists).flatMap(([name, wanted]) => (wanted ? [] : name));
  const notices: Partial<Notices> = {
    warnings,
    assumptions: skipped.length > 0 ? [`The plan leaves out ${listed(skipped)}, as not wanted.`] : [],
  };
  return { ...understood, specialists, brief: { ...understood.brief, ...mergeNotices(understood.brief, notices) } };
}
