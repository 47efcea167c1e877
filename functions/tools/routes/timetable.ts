import { DateTime } from "luxon";
import type { Journey, Route } from "../../../shared/tools/route-tools.ts";
import type { Notices } from "../../../shared/trip/notice.ts";
import { estimateTravel } from "../../../shared/trip/travel-estimate.ts";
import type { ToolContext } from "../context.ts";
import { unlessDown } from "../fallback.ts";
import { type Connection, connections, MOTIS, type RideSearch } from "../providers/motis.ts";
import type { RouterLeg } from "./router.ts";

const MINUTE = 60_000;
/** A connection that leaves later than this is no answer to the time that was asked. */
const LONGEST_WAIT_MINUTES = { inTown: 60, betweenCities: 300 };
/** What one change is worth to a visitor with a map or a suitcase. */
const CHANGE_MINUTES = { inTown: 5, betweenCities: 20 };
/** Transitous is run by volunteers, who ask not to be used in volume. A day has fewer rides than this. */
const MOST_SEARCHES = 12;
const INSTEAD = "are estimates, with no timetable behind them.";
const FALLBACK = { code: "timetable_unavailable", instead: `Times by public transport ${INSTEAD}` };

/** Asks the timetable on behalf of one tool call, and says in `notices` what it could not answer. */
export class Timetable {
  private searches = 0;
  private readonly notices: Notices;
  private readonly context: ToolContext;

  constructor(notices: Notices, context: ToolContext) {
    this.notices = notices;
    this.context = context;
  }

  /** Its minutes count from `time`, so they hold the wait. */
  async route({ origin, destination }: RouterLeg, time: string): Promise<Route | undefined> {
    const best = await this.best({ origin, destination, time }, "inTown");
    if (!best) return undefined;
    return {
      mode: "transit",
      estimated_travel_time_minutes: Math.ceil((best.arrives - Date.parse(time)) / MINUTE),
      distance_km: estimateTravel(origin, destination, "transit").distance_km,
      source: MOTIS.name,
      line: best.line,
      departure: localTime(best.leaves, DateTime.fromISO(time, { setZone: true }).zoneName ?? "UTC"),
    };
  }

  /** The fare and the check-in stay those of `usual`, since few feeds give them. */
  async journey(usual: Journey, time: string, zone: string): Promise<Journey> {
    if (usual.mode !== "train" && usual.mode !== "ferry") return usual;
    const ends = { origin: usual.from.location, destination: usual.to.location };
    const best = await this.best({ ...ends, time, modes: usual.mode === "train" ? "RAIL" : "FERRY" }, "betweenCities");
    if (!best) return usual;
    const { from, to, line, leaves, alights } = best;
    const minutes = Math.max(1, Math.ceil((alights - leaves) / MINUTE));
    return { ...usual, from, to, line, minutes, departure: localTime(leaves, zone), source: MOTIS.name };
  }

  private async best(search: RideSearch, reach: "inTown" | "betweenCities"): Promise<Connection | undefined> {
    if (!this.context.online || this.searches++ >= MOST_SEARCHES) return undefined;
    const { warnings, sources } = this.notices;
    const found = await unlessDown(connections(search, this.context), warnings, FALLBACK);
    if (found === null) {
      const message = `The timetables do not reach these dates. ${FALLBACK.instead}`;
      warnings.push({ code: "beyond_timetable", message });
    }
    if (!found) {
      // The next search would fare no better.
      this.searches = MOST_SEARCHES;
      return undefined;
    }
    const asked = Date.parse(search.time);
    const felt = ({ arrives, changes }: Connection): number => arrives + changes * CHANGE_MINUTES[reach] * MINUTE;
    const [best] = found
      .filter(({ setsOut }) => setsOut >= asked && setsOut <= asked + LONGEST_WAIT_MINUTES[reach] * MINUTE)
      .sort((a, b) => felt(a) - felt(b));
    if (best) sources.push(MOTIS);
    else {
      const message = `The timetables show no ride for some journeys, whose times ${INSTEAD}`;
      warnings.push({ code: "no_connection_found", message });
    }
    return best;
  }
}

function localTime(moment: number, zone: string): string {
  return DateTime.fromMillis(moment, { zone }).toFormat("yyyy-MM-dd'T'HH:mm:ss", { locale: "en" });
}
