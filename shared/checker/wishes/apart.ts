import type { ApartWish } from "../../wishes/kinds/apart.ts";
import type { WishRule } from "../evidence.ts";
import { eventsOf } from "../stops.ts";

export const apart: WishRule<ApartWish> = ({ places }, plan, { lookup }) => {
  const visits = places.flatMap(
    (what) => eventsOf(plan, "visit").find(({ place }) => place.id === lookup.meaning(what).sights[0]) ?? [],
  );
  const days = new Set(visits.map(({ day }) => day));
  const note = `${visits.map(({ place, day }) => `${place.name} on day ${day}`).join("; ")}.`;
  if (visits.length === 0) return { holds: "not", note: "" };
  if (days.size === places.length) return { holds: "wholly", note };
  const share = visits.length === places.length;
  return {
    holds: "partly",
    evident: share,
    note: share ? `${note} The days that they are open and free allow no more.` : note,
  };
};
