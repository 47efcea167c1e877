import { venueOfEvent } from "../../trip/event.ts";
import type { SkipWish } from "../../wishes/kinds/skip.ts";
import type { WishRule } from "../evidence.ts";
import { askedFor, cameFor, datesMeant, eventsAhead, some } from "../stops.ts";

export const skip: WishRule<SkipWish> = ({ what, when }, plan, evidence) => {
  const { sights, tables, sort } = evidence.lookup.meaning(what);
  const [dates, ruledOut] = [datesMeant(when, plan), new Set([...sights, ...tables])];
  const found = eventsAhead(plan, evidence).flatMap((event) => {
    const venue = venueOfEvent(event);
    return venue && ruledOut.has(venue.id) && dates.includes(event.date) ? [{ ...venue, date: event.date }] : [];
  });
  if (found.length === 0) return { holds: "wholly", note: when?.days ? "None is on that day." : "Left out." };
  const asked = new Set([...askedFor(evidence), ...(what.name === "famous sights" ? cameFor(evidence) : [])]);
  const unasked = found.find(({ id }) => !asked.has(id));
  if (unasked)
    return { holds: "not", note: `${unasked.name} is in the plan.`, date: unasked.date, place_id: unasked.id };
  return {
    holds: sort === "place" ? "not" : "partly",
    evident: true,
    note: `The plan keeps ${some(found.map(({ name }) => name))}, which you asked for.`,
  };
};
