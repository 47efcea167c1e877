import type { AgentContext } from "../../shared/agent/context.ts";
import { describeTraveler, type Traveler } from "../../shared/model/choose.ts";
import { withModel } from "../../shared/model/with-model.ts";
import type { GuideReport } from "../../shared/planning/research.ts";
import { monthName } from "../../shared/tools/climate.ts";
import { datesOf } from "../../shared/tools/stay-dates.ts";
import type { Stay } from "../../shared/trip/city.ts";
import { dateInWords } from "../../shared/trip/clock.ts";
import type { Briefing, Holiday } from "../../shared/trip/findings.ts";
import { mergeNotices, type Warning } from "../../shared/trip/notice.ts";
import { counted } from "../../shared/trip/wording.ts";
import { choosePassages } from "./model-choice.ts";
import { chooseStatements, type Reader, TOPICS } from "./statements.ts";

type Wanted = Traveler & { request: Reader; warnings?: Warning[] };

function holidayWarning({ date, name }: Holiday, country: string): Warning {
  const message = `${dateInWords(date)} is a public holiday in ${country} (${name}): expect crowds and shorter hours.`;
  return { code: "public_holiday", message, date };
}

async function briefOn(stay: Stay, wanted: Wanted, context: AgentContext): Promise<GuideReport> {
  const { request: reader } = wanted;
  const { tools } = context;
  const { city } = stay;
  const dates = datesOf(stay);
  const query = [...Object.keys(TOPICS), monthName(dates.start_date), ...reader.interests].join(" ");
  // The query is a list of topics, and embedding it would put one more model call before the plan.
  const found = await tools.call("kb_search", { query, city: city.id, words_only: true, per_topic: 5, limit: 50 });
  const { holidays } = await tools.call("holidays_list", { country_code: city.country_code, ...dates });
  const { passages } = found;
  const preferred = await withModel({ ...context, warnings: wanted.warnings }, "choose the briefing", async (model) =>
    passages.length > 0 ? choosePassages(model, passages, city.name, describeTraveler(wanted)) : [],
  );
  const statements = chooseStatements(city.name, passages, reader, preferred.value);
  const warnings = holidays.map((holiday) => holidayWarning(holiday, city.country));
  if (statements.length === 0) {
    warnings.push({ code: "no_guide_text", message: `There is no guide text for ${city.name}, and so no briefing.` });
  }
  return { ...mergeNotices(found, preferred, { warnings }), briefing: { statements, holidays } };
}

export async function writeBriefing(stays: Stay[], wanted: Wanted, context: AgentContext): Promise<GuideReport> {
  const reports = await Promise.all(stays.map((stay) => briefOn(stay, wanted, context)));
  const statements = reports.flatMap(({ briefing }) => briefing.statements);
  const holidays = reports.flatMap(({ briefing }) => briefing.holidays);
  return { ...mergeNotices(...reports), briefing: { statements, holidays } };
}

export function briefingSummary({ statements, holidays }: Briefing): string {
  const days = holidays.length > 0 ? counted(holidays.length, "public holiday") : "no public holiday";
  return `${counted(statements.length, "cited statement")}, and ${days} during the trip.`;
}
