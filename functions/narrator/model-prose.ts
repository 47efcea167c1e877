import type { Model } from "../../shared/model/call-model.ts";
import { prompt, streamChat } from "../../shared/model/chat.ts";
import { isPlainName } from "../../shared/model/plain-name.ts";
import { sentencesOf } from "../../shared/search/sentences.ts";
import { dateInWords } from "../../shared/trip/clock.ts";
import type { PlanEvent } from "../../shared/trip/event.ts";
import { formatMoney } from "../../shared/trip/money.ts";
import { GUIDE_SOURCE } from "../../shared/trip/place.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import type { Verdict } from "../../shared/trip/verdict.ts";
import { CATEGORIES, INTERESTS } from "../../shared/trip/vocabulary.ts";
import { claimFinder, unkept } from "./claims.ts";
import { faultFinder } from "./grounding.ts";
import { isCommitment } from "./plan-facts.ts";

const INSTRUCTIONS = `You introduce a finished itinerary to its traveler, in warm and plain English: a sentence or two on the
whole, then two or three on each day, or on each city of a long trip. Say why it suits them. No lists, headings, Markdown
or links.
- Name only the places given, exactly as given. A name such as [7] stands for a real one: copy it, with its brackets.
- The timetable is shown beside your text, so give no times, durations or prices, except the total as it is written.
- "wishes" are the traveler's own words. Say how the days serve those that are kept. Say nothing at all on those that are
  not, and never that everything is as they asked: they are told separately.
- Add no facts of your own. A sentence that the plan does not bear out is deleted.`;

const MOST_CHARACTERS = 12_000;
const HANDLE = /\[(\d+)\]/g;

type Namer = (venue: { name: string; source: string }) => string;

function stopOf(event: PlanEvent, nameOf: Namer): object[] {
  if (event.event_type === "meal" && event.restaurant) return [{ [event.meal_slot]: nameOf(event.restaurant) }];
  if (isCommitment(event)) return [{ time_kept_for: nameOf({ name: event.description, source: "request" }) }];
  if (event.event_type !== "visit") return [];
  const { category, tags, access } = event.place;
  const hour = Number(event.start_time.slice(11, 13));
  return [
    {
      visit: nameOf(event.place),
      when: hour < 12 ? "morning" : hour < 18 ? "afternoon" : "evening",
      kind: CATEGORIES.find((each) => each === category),
      good_for: INTERESTS.filter((each) => tags.includes(each)),
      day_trip: access?.day_trip || undefined,
    },
  ];
}

/** Not a summary, which may hold a name from an open map or a file, unless it is of the traveler's own memory. */
const inOwnWords = ({ said, summary, from }: Verdict): string[] => (from === "memory" ? [summary] : said ? [said] : []);

function outlineOf(plan: Plan, nameOf: Namer): object {
  const { request, days, lodging, budget, wishes } = plan;
  const { travelers, children, interests, diets, pace } = request;
  return {
    traveler: { travelers, children, interests, diets, pace },
    wishes: {
      kept: wishes.filter(({ status }) => status === "kept").flatMap(inOwnWords),
      not_kept: unkept(plan).flatMap(inOwnWords),
    },
    total: `about ${formatMoney(Math.round(budget.total), budget.currency)}`,
    within_budget: budget.limit === null ? undefined : budget.within_limit,
    hotels: lodging.filter(({ synthetic }) => !synthetic).map(nameOf),
    days: days.map(({ date, city, events }) => ({
      date: dateInWords(date),
      city,
      stops: events.flatMap((event) => stopOf(event, nameOf)),
    })),
  };
}

/**
 * Shows each sentence as soon as it is whole, if the plan bears it out, and gives the number withheld. The model reads
 * no guide's prose, and a name that is not the project's own only as a handle, so neither can tell it what to write.
 */
export async function streamProse(model: Model, plan: Plan, show: (text: string) => Promise<void>): Promise<number> {
  const hidden: string[] = [];
  const nameOf: Namer = ({ name, source }) =>
    source === GUIDE_SOURCE && isPlainName(name) ? name : `[${hidden.push(name)}]`;
  const faultIn = faultFinder(plan);
  const touchesUnkept = claimFinder(plan);
  let [pending, length, withheld, begun] = ["", 0, 0, false];

  const release = async (sentences: string[]): Promise<void> => {
    let text = "";
    for (const written of sentences) {
      const sentence = written.replaceAll("*", "").replace(HANDLE, (handle, number) => hidden[number - 1] ?? handle);
      if (faultIn(sentence) || touchesUnkept(sentence)) withheld++;
      else text += sentence;
    }
    if (!begun) text = text.trimStart();
    begun ||= text !== "";
    if (text) await show(text);
  };
  await streamChat(model, prompt(INSTRUCTIONS, outlineOf(plan, nameOf)), async (delta) => {
    length += delta.length;
    if (length > MOST_CHARACTERS) throw new Error("its text has no end");
    const sentences = sentencesOf(pending + delta);
    pending = sentences.pop() ?? "";
    await release(sentences);
  });
  await release([pending]);
  return withheld;
}
