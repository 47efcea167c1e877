import { EventsReport, GuideReport, LogisticsReport, type Research, WeatherReport } from "../planning/research.ts";
import { Facts } from "../trip/facts.ts";
import { type Part, passingPart, type TripParts } from "./part.ts";

export const FACTS: Part<Facts> = { ...passingPart("facts", Facts), readOnly: true };
export const WEATHER = passingPart("weather", WeatherReport);
export const GUIDE = passingPart("guide", GuideReport);
export const EVENTS = passingPart("events", EventsReport);
export const LOGISTICS = passingPart("logistics", LogisticsReport);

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
