import { counted } from "../../trip/wording.ts";
import type { DaysWish } from "../../wishes/kinds/days.ts";
import type { Judgement, WishRule } from "../evidence.ts";
import { askedFor, datesMeant, eventsOf, holdsIf, some, together } from "../stops.ts";

export const days: WishRule<DaysWish> = ({ length, swapped = [] }, plan, evidence) => {
  const now = `The trip has ${counted(plan.days.length, "day")}.`;
  const moved = swapped.map(({ day, sights }): Judgement => {
    const [date] = datesMeant({ days: [day] }, plan);
    const stayed = eventsOf(plan, "visit").filter((visit) => visit.date === date && sights.includes(visit.place.id));
    if (stayed.length === 0) return { holds: "wholly", note: "" };
    const evident = stayed.every(({ place }) => askedFor(evidence).has(place.id));
    return {
      holds: "partly",
      evident,
      note: `${some(stayed.map(({ place }) => place.name))} stays, as you asked for it that day.`,
    };
  });
  const lasts = swapped.length > 0 && length === undefined ? [] : [holdsIf(length === plan.days.length, now)];
  return together([...lasts, ...moved], swapped.length > 0 ? "The days have changed places." : now);
};
