import { foldName } from "../../../shared/gazetteer/names.ts";
import type { Brief } from "../../../shared/planning/brief.ts";
import type { Tools } from "../../../shared/tools/catalog.ts";
import { asksHours, hoursOn, stepFree } from "./about-places.ts";
import { anyPassage, commonMatter } from "./from-guide.ts";
import { daysNamed, type Reply } from "./inquiry.ts";
import { findSubjects, subjectsOf } from "./subjects.ts";

const MOST_SIGHTS = 300;

/** What the places and the guide can tell with no plan. */
export async function earlyReply(asked: string, { stays }: Brief, tools: Tools, today: string): Promise<Reply> {
  const stay = stays.find(({ city }) => foldName(asked).includes(foldName(city.name))) ?? stays[0];
  if (!stay) return undefined;
  const { city, dates } = stay;
  const { places } = await tools.call("places_search", { city: city.id, dates, limit: MOST_SIGHTS });
  const sights = subjectsOf({ days: [], lodging: [] }, new Map([[city.name, places]]));
  const { text, subjects } = findSubjects(asked, sights, [city]);
  const [subject] = subjects;
  const days = dates.map((date) => ({ date }));
  const named = daysNamed(text, { days }, today);
  if (subject) return asksHours(text) ? hoursOn(subject, named.length > 0 ? named : days) : stepFree(subject, text);
  const inquiry = { asked, text, tools, city };
  return (await commonMatter(inquiry)) ?? anyPassage(inquiry);
}
