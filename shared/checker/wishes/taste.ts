import { venueOfEvent } from "../../trip/event.ts";
import { FAMOUS_RENOWN } from "../../trip/place.ts";
import { capitalised } from "../../trip/wording.ts";
import type { TasteWish } from "../../wishes/kinds/taste.ts";
import type { Judgement, WishRule } from "../evidence.ts";
import { askedFor, cameFor, eventsAhead, eventsOf, some, together } from "../stops.ts";

export const taste: WishRule<TasteWish> = ({ likes = [], cuisines = [], lesser_known }, plan, evidence) => {
  const { lookup } = evidence;
  const venues = eventsOf(plan).flatMap((event) => venueOfEvent(event) ?? []);
  const parts = [...likes, ...cuisines].map((name): Judgement => {
    const { sights, tables } = lookup.meaning({ name });
    const ids = cuisines.includes(name) ? tables : [...sights, ...tables];
    const found = ids.flatMap((id) => venues.find((venue) => venue.id === id)?.name ?? []);
    if (found.length > 0) return { holds: "wholly", note: `${capitalised(name)}: ${some(found)}.` };
    const note =
      ids.length > 0
        ? `No place for ${name} fits the days. Ask for one by name to have it put in.`
        : `The data has no place here for ${name}.`;
    return { holds: "not", evident: true, note };
  });
  // A famous sight that is there only for the ticket to another is excused only if that one is visited.
  const asked = askedFor(evidence, (id) => venues.some((venue) => venue.id === id));
  const sought = cameFor(evidence);
  const famous = eventsAhead(plan, evidence, "visit").find(
    ({ place: { id } }) => (lookup.sights.get(id)?.renown ?? 0) >= FAMOUS_RENOWN && !asked.has(id) && !sought.has(id),
  );
  if (lesser_known)
    parts.push(
      famous
        ? {
            holds: "not",
            evident: askedFor(evidence).has(famous.place.id),
            note: `${famous.place.name} is in the plan.`,
            date: famous.date,
            place_id: famous.place.id,
          }
        : { holds: "wholly", note: "The famous sights are left out, unless you name them or come for what they hold." },
    );
  return together(parts);
};
