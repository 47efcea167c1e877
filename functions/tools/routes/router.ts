import type { LatLng } from "../../../shared/trip/geo.ts";
import type { Source } from "../../../shared/trip/notice.ts";
import type { StreetMode } from "../../../shared/trip/vocabulary.ts";
import type { ToolContext } from "../context.ts";
import type { ServiceName } from "../http/services.ts";

export interface RouterLeg {
  origin: LatLng;
  destination: LatLng;
}

export interface Journeys {
  legs: RouterLeg[];
  mode: StreetMode;
  departure?: string;
}

export interface Timing {
  seconds: number;
  metres?: number;
}

export interface Router {
  service: ServiceName;
  source: Source;
  modes: readonly StreetMode[];
  /** In the order of the legs; null where there is no route. */
  time(journeys: Journeys, context: ToolContext): Promise<(Timing | null)[]>;
}
