import { USUAL_HOURS } from "../../shared/itinerary/effort.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import type { Journey } from "../../shared/tools/route-tools.ts";
import type { Stay } from "../../shared/trip/city.ts";
import { mergeNotices, type Notices } from "../../shared/trip/notice.ts";
import { timestampOf } from "../../shared/trip/timestamp.ts";
import type { JourneyMode } from "../../shared/trip/vocabulary.ts";
import type { JourneyTerms, Terms } from "../../shared/wishes/terms.ts";

const WAY_OF: Record<JourneyMode, Journey["mode"]> = {
  flight: "flight",
  train: "train",
  ship: "ferry",
  car: "driving",
  bus: "driving",
};
/** From waking to the platform. */
const SETTING_OUT_MINUTES = 75;

/** The cities that journey `index` joins. The ways in and out join two only where their terminal is another city's. */
function endsOf(index: number, { ground: { stays }, journeys }: Terms): [string, string] | undefined {
  const [from, to] = [stays[index - 1], stays[index]];
  const { terminal } = journeys[index] as JourneyTerms;
  const outer = terminal && "kind" in terminal ? terminal.city : undefined;
  const [start, end] = [from ? from.city.id : outer, to ? to.city.id : outer];
  return start && end && start !== end && !from?.open && !to?.open ? [start, end] : undefined;
}

function choose(journeys: Journey[], index: number, terms: Terms): Journey | null {
  const isBetween = index > 0 && index < terms.journeys.length - 1;
  const { mode, wishes } = terms.journeys[index] as JourneyTerms;
  const { modes = [], avoidModes = [], noCar } = terms.days.find(({ stay }) => stay === index) ?? {};
  const allowed = journeys.filter(
    (journey) => !avoidModes.includes(journey.mode) && !(noCar && journey.mode === "driving"),
  );
  const wished = isBetween && mode ? journeys.find((journey) => journey.mode === WAY_OF[mode]) : undefined;
  if (isBetween && mode && !wished)
    for (const id of wishes)
      terms.obstacle({ id }, "There is no such link between the two cities, so the plan takes the usual one.");
  const drives = terms.journeys[0]?.mode === "car" && allowed.find((journey) => journey.mode === "driving");
  // "We fly" is said of the way there and back, and a taxi in town is no hire car.
  return (
    wished ||
    drives ||
    allowed.find((journey) => journey.mode === "train" && modes.includes("train")) ||
    allowed[0] ||
    journeys[0] ||
    null
  );
}

/** For each of the trip's journeys that joins two cities: how it is made. */
export async function findWays(terms: Terms, tools: Tools): Promise<{ ways: (Journey | null)[] } & Notices> {
  const found = await Promise.all(
    terms.journeys.map(async ({ departs, mode }, index) => {
      const ends = endsOf(index, terms);
      if (!ends) return { way: null };
      const [left, day] = [
        terms.ground.stays[index - 1] as Stay | undefined,
        terms.days.find(({ stay }) => stay === index),
      ];
      const minutes = departs ?? (day?.start ?? USUAL_HOURS.moderate[0]) + SETTING_OUT_MINUTES;
      const departure_time = left && day ? timestampOf(day.date, minutes, left.city.time_zone) : undefined;
      const [from, to] = ends;
      // Only the first of the ways is looked up in a timetable, so a wished one is asked for by itself.
      const wished =
        left && day && mode
          ? await tools.call("journey_search", { from, to, departure_time, mode: WAY_OF[mode] })
          : undefined;
      const { journeys, ...notices } = wished?.journeys.length
        ? wished
        : await tools.call("journey_search", { from, to, departure_time });
      return { ...notices, way: choose(journeys, index, terms) };
    }),
  );
  return { ...mergeNotices(...found.map(({ way: _, ...notices }) => notices)), ways: found.map(({ way }) => way) };
}
