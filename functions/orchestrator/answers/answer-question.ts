import type { AgentContext } from "../../../shared/agent/context.ts";
import { foldName } from "../../../shared/gazetteer/names.ts";
import type { City } from "../../../shared/trip/city.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import { happenings, hotel, hoursOfDay, kindOfSight, localFacts, meals, weather, whatIsOn } from "./about-days.ts";
import { aboutPlace, toBook, why } from "./about-places.ts";
import {
  dearest,
  diets,
  neighbours,
  party,
  shelter,
  whatChanged,
  whatIsKnown,
  whatIsLeftOut,
} from "./about-the-plan.ts";
import { costs } from "./costs.ts";
import { anyPassage, commonMatter, guideOn } from "./from-guide.ts";
import { airport, betweenCities, fromAToB, walking } from "./getting-about.ts";
import { daysNamed, type Inquiry, type Reply, type Responder } from "./inquiry.ts";
import { findSubjects, type Subject, strangerIn, subjectsOf } from "./subjects.ts";

export interface Answer {
  text: string;
  /** False when the text says that it is not known. */
  answered: boolean;
}

type Context = Pick<AgentContext, "tools" | "today">;

/** A question about a place that nothing knows must not get the answer to a more general one. */
const strange: Responder = async (inquiry) => {
  const { stranger, subjects, city } = inquiry;
  if (!stranger || subjects.length > 0) return undefined;
  const mentions = new RegExp(stranger.replace(/[^\p{L} ]/gu, "."), "iu");
  const unknown = `I do not know: ${stranger} is not in the plan, nor among the places known for ${city.name}.`;
  return (await guideOn(inquiry, stranger, mentions)) ?? { unknown };
};

/** The first that takes a question answers it, so the more particular come first. */
const RESPONDERS: Responder[] = [
  whatChanged,
  whatIsLeftOut,
  dearest,
  party,
  diets,
  shelter,
  neighbours,
  airport,
  betweenCities,
  fromAToB,
  costs,
  toBook,
  why,
  localFacts,
  aboutPlace,
  commonMatter,
  strange,
  weather,
  walking,
  hotel,
  meals,
  hoursOfDay,
  happenings,
  kindOfSight,
  whatIsOn,
  whatIsKnown,
  anyPassage,
];
const MOST_SIGHTS = 300;

async function lookUp(plan: Plan, { tools }: Context): Promise<{ cities: City[]; all: Subject[] }> {
  const found = await Promise.all(
    [...new Set(plan.days.map(({ city }) => city))].map(async (name) => {
      const dates = plan.days.filter(({ city }) => city === name).map(({ date }) => date);
      // The traveler's own words carry any qualifier: "Paris, Texas".
      const asked = plan.request.destinations.find((each) => foldName(each).startsWith(foldName(name))) ?? name;
      const { city } = await tools.call("city_resolve", { name: asked });
      const { places } = await tools.call("places_search", { city: city.id, dates, limit: MOST_SIGHTS });
      return { city: { ...city, name }, places };
    }),
  );
  const sights = new Map(found.map(({ city, places }) => [city.name, places]));
  return { cities: found.map(({ city }) => city), all: subjectsOf(plan, sights) };
}

async function replyTo(
  asked: string,
  plan: Plan,
  context: Context,
  { cities, all }: Awaited<ReturnType<typeof lookUp>>,
): Promise<Reply> {
  const { text, subjects } = findSubjects(asked, all, cities);
  const days = daysNamed(text, plan, context.today);
  const city =
    cities.find(({ name }) => text.includes(foldName(name))) ??
    cities.find(({ name }) => name === (subjects[0] ?? days[0])?.city) ??
    cities[0];
  if (!city) return { unknown: "There is no itinerary yet to answer from. Choose one of the ideas first." };
  const missing = days.length === 0 && /\bday \d+/.exec(text);
  if (missing) return { unknown: `The trip has no ${missing[0]}.` };
  const inquiry: Inquiry = {
    asked,
    text,
    plan,
    tools: context.tools,
    city,
    cities,
    subjects,
    days,
    stranger: strangerIn(asked, text, cities),
  };
  for (const respond of RESPONDERS) {
    const reply = await respond(inquiry);
    if (reply) return reply;
  }
  return undefined;
}

/** One answer for each question, by rules, from the plan, the tools and the cited guide. Nothing is changed. */
export async function answerQuestions(questions: string[], plan: Plan, context: Context): Promise<Answer[]> {
  if (questions.length === 0) return [];
  const known = lookUp(plan, context);
  return Promise.all(
    questions.map(async (asked) => {
      const reply = await known
        .then((found) => replyTo(asked, plan, context, found))
        .catch((error) => {
          if (!(error instanceof TripError)) throw error;
          return { unknown: `That could not be looked up. ${error.message}` };
        });
      return typeof reply === "string"
        ? { text: reply, answered: true }
        : { text: reply?.unknown ?? "I do not know.", answered: false };
    }),
  );
}
