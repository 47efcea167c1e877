import { EventsReport, GuideReport, LogisticsReport, type Research, WeatherReport } from "../planning/research.ts";
import { Facts } from "../trip/facts.ts";
import { type Part, passingPart, readOnly, type TripParts } from "./part.ts";

export const FACTS: Part<Facts> = { ...readOnly(passingPart("facts", Facts)), prepared: true };
export const WEATHER = readOnly(passingPart("weather", WeatherReport));
export const GUIDE = readOnly(passingPart("guide", GuideReport));
export const EVENTS = readOnly(passingPart("events", EventsReport));
export const LOGISTICS = readOnly(passingPart("logistics", LogisticsReport));

export const RESEARCH = [FACTS, WEATHER, LOGISTICS, EVENTS];

/** All but the briefing, which only the finished plan needs. */
export async function readResearch(parts: TripParts): Promise<Research> {
  const [facts, weather, logistics, events] = await Promise.all([
    parts.get(FACTS),
    parts.find(WEATHER),
    parts.find(LOGISTICS),
    parts.find(EVENTS),
  ]);
  return { facts, weather, logistics, events };
}
