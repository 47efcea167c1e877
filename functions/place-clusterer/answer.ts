import type { ClusterAnswer, ClusterQuestion } from "../../shared/agent/planner-schemas.ts";
import { effortOf, USUAL_HOURS } from "../../shared/itinerary/effort.ts";
import { bareSetting, givenSights } from "../../shared/itinerary/given-places.ts";
import { tastesOf } from "../../shared/itinerary/restaurant-fit.ts";
import { datesFrom } from "../../shared/trip/clock.ts";
import { cluster } from "./cluster.ts";

/** The place clusterer called alone, with places that its caller chose. */
export function answerClusters(question: ClusterQuestion): ClusterAnswer {
  const { start_date, days, places, lodging, pace, acceptable_transport_modes } = question;
  const home = lodging ? { name: "the lodging", location: lodging } : null;
  const toPlan = datesFrom(start_date, days).map((date) => {
    const bare = bareSetting(date, USUAL_HOURS[pace], acceptable_transport_modes);
    return {
      stay: 0,
      before: [],
      after: [],
      setting: { ...bare, ...effortOf(pace, bare.mobility), from: home, to: home },
    };
  });
  const offers = [{ sights: givenSights(places), restaurants: [] }];
  const { assignments, leftOut } = cluster({ days: toPlan, offers, pairs: [], tastes: tastesOf([]), allowance: {} });
  return {
    days: [...assignments.values()].map(({ setting, stops = [] }) => ({
      date: setting.date,
      places: stops.flatMap((stop) => places.filter(({ id }) => stop.kind === "visit" && id === stop.id)),
    })),
    unscheduled_places: leftOut.map(({ sight: { id, name }, reason }) => ({ id, name, reason })),
  };
}
