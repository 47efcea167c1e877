import type { DateTime } from "luxon";
import type { PauseEvent, PlanEvent, TravelEvent } from "../../../shared/trip/event.ts";
import { type NamedPoint, samePoint } from "../../../shared/trip/geo.ts";
import { stamp } from "../../../shared/trip/timestamp.ts";

/** A piece of a fixed journey, not yet given its time. */
export type Stage = { minutes: number; cost?: number } & (
  | { pause: PauseEvent["kind"]; at: NamedPoint; description: string; journey_minutes?: number }
  | {
      mode: TravelEvent["transport_mode"];
      from: NamedPoint;
      to: NamedPoint;
      description: string;
      zone?: string;
      source?: string;
      between?: boolean;
    }
);

function real(stages: Stage[]): Stage[] {
  return stages.filter((stage) => "pause" in stage || !samePoint(stage.from.location, stage.to.location));
}

/** Lays stages end to end. They run on elapsed time, so a change of zone or of the clocks keeps their lengths. */
export function startingAt(start: DateTime, stages: Stage[]): { events: PlanEvent[]; end: DateTime } {
  let now = start;
  const events = real(stages).map((stage): PlanEvent => {
    const start_time = stamp(now);
    now = now.plus({ minutes: stage.minutes });
    if ("pause" in stage) {
      const { pause: kind, description, at, journey_minutes } = stage;
      return {
        event_type: "pause",
        start_time,
        end_time: stamp(now),
        kind,
        description,
        location: at.location,
        place_name: at.name,
        journey_minutes,
      };
    }
    if (stage.zone) now = now.setZone(stage.zone);
    return {
      event_type: "travel",
      start_time,
      end_time: stamp(now),
      origin: stage.from.location,
      destination: stage.to.location,
      origin_name: stage.from.name,
      destination_name: stage.to.name,
      between: stage.between,
      transport_mode: stage.mode,
      transport_description: stage.description,
      estimated_travel_time_minutes: stage.minutes,
      source: stage.source ?? "estimate",
      cost: stage.cost ?? 0,
    };
  });
  return { events, end: now };
}

export const minutesOfStages = (stages: Stage[]): number => real(stages).reduce((sum, { minutes }) => sum + minutes, 0);

export function endingAt(end: DateTime, stages: Stage[]): { events: PlanEvent[]; start: DateTime } {
  const start = end.minus({ minutes: minutesOfStages(stages) });
  return { events: startingAt(start, stages).events, start };
}
