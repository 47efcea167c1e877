import { foldName } from "../../../shared/gazetteer/names.ts";
import { clockOf, DAY_MINUTES, dateInWords } from "../../../shared/trip/clock.ts";
import { distanceKm } from "../../../shared/trip/geo.ts";
import { openSpans } from "../../../shared/trip/opening.ts";
import type { Plan, PlanDay } from "../../../shared/trip/plan.ts";
import { capitalised, durationInWords, listed } from "../../../shared/trip/wording.ts";
import {
  dayLabel,
  daysAsked,
  endOf,
  type Inquiry,
  minutesIn,
  type Reply,
  sentences,
  startOf,
  visitsOn,
} from "./inquiry.ts";
import type { Subject } from "./subjects.ts";

const OF_WHY = /\b(why|how come|what happened to|what about)\b/;
const OF_ABSENCE =
  /\b(no|not|\w+n t|isnt|arent|didnt|dont|missing|left|leave|skip\w*|drop\w*|remove\w*|happened|out)\b/;
const WORDS_OF_ABSENCE =
  /\b(why|how come|what happened to|what about|is|are|was|were|did|do|does|have|has|\w+n['’]?t|no|not|there|we|i|you|it|the|an?|any|in|on|to|of|from|at all|going|go|see(ing)?|visit(ing)?|includ\w+|missing|left|leave|out|skip\w*|drop\w*|remove\w*|plan|planned|itinerary|trip|list|schedule|my|our|here)\b|[?.!]/gi;
const NEARBY_KM = 1.5;

const isClosed = ({ sight }: Subject, { date }: PlanDay): boolean =>
  sight !== undefined && openSpans(sight, date)?.length === 0;

function whenIs({ name, stop }: Subject, plan: Plan): string {
  if (!stop) return `${name} is not in the plan.`;
  const { day, event } = stop;
  return `${name} is on ${dayLabel(day, plan)}, from ${startOf(event)} to ${endOf(event)} (${durationInWords(minutesIn(event))}).`;
}

/** What the receipt says of the wishes that name it. */
function verdictsOn(name: string, id: string | undefined, { wishes }: Plan): Plan["wishes"] {
  const names = (text: string | null): boolean => foldName(text ?? "").includes(foldName(name));
  return wishes.filter(
    (each) => !each.replaced_by && ((id && each.place_id === id) || names(each.summary) || names(each.said)),
  );
}

function whyNotIn(subject: Subject, plan: Plan): string {
  const { name, sight, city } = subject;
  const [verdict] = verdictsOn(name, sight?.id, plan);
  const days = plan.days.filter((day) => day.city === city);
  const reason = plan.unscheduled_places.find((each) => each.name === name)?.reason;
  const length = durationInWords(Math.round(sight?.estimated_visit_duration_minutes ?? 0));
  if (verdict)
    return sentences(`${name} is not in the plan. You asked: ${verdict.said ?? verdict.summary}.`, verdict.note);
  if (reason) return `${name} is not in the plan. ${reason}`;
  if (days.every((day) => isClosed(subject, day))) return `${name} is closed on each of your days in ${city}.`;
  const skipped = plan.request.avoid.find((kind) => sight && foldName(kind).startsWith(sight.category));
  if (skipped) return `${name} is not in the plan, since you asked to leave out ${skipped}.`;
  const cost = sight?.access?.day_trip
    ? `It is a day trip, ${durationInWords(sight.access.minutes)} each way, and the plan gave that time to other sights.`
    : `It takes about ${length}, and the plan gave that time to sights that ranked higher or lay closer together.`;
  return `${name} is not in the plan. ${cost} Say "add ${name}" to put it in.`;
}

function whyThen(subject: Subject, { plan, days }: Inquiry): string {
  const { name, sight, stop, location, city } = subject;
  const [verdict] = verdictsOn(name, sight?.id, plan);
  const closed = plan.days.filter((day) => day.city === city && isClosed(subject, day));
  const neighbours = (stop ? visitsOn(stop.day) : [])
    .filter(({ place }) => place.name !== name && distanceKm(place.location, location) < NEARBY_KM)
    .map(({ place }) => place.name);
  return sentences(
    whenIs(subject, plan),
    verdict && `You asked: ${verdict.said ?? verdict.summary}.`,
    closed.length > 0 && `It is closed on ${listed(closed.map(({ date }) => dateInWords(date)))}.`,
    neighbours.length > 0 && `It lies near ${listed(neighbours.slice(0, 3))}, on the same day.`,
    sight?.best_time && `It is best in the ${sight.best_time}.`,
    days.length === 0 && (sight ?? subject.restaurant)?.summary,
    "You can ask for another day or time, or to leave it out.",
  );
}

export function why(inquiry: Inquiry): Reply {
  const { text, asked, subjects, plan, city, stranger, days } = inquiry;
  if (!OF_WHY.test(text) || subjects.some(({ hotel }) => hotel)) return undefined;
  if (subjects.length > 0)
    return sentences(...subjects.map((each) => (each.stop ? whyThen(each, inquiry) : whyNotIn(each, plan))));
  const name = stranger ?? asked.replace(WORDS_OF_ABSENCE, " ").replace(/\s+/g, " ").trim();
  if (!name || !OF_ABSENCE.test(text) || (days.length > 0 && !stranger)) return undefined;
  const [verdict] = verdictsOn(name, undefined, plan);
  if (verdict) return sentences(`You asked: ${verdict.said ?? verdict.summary}.`, verdict.note);
  if (!stranger && /\b(hotel|flights?|lunch|dinner|breakfast|more|\w+s)$/.test(name)) return undefined;
  return `${capitalised(name)} is not among the places known for ${city.name}, so it was not considered. You can add it as a place of your own, or keep time for it on a day.`;
}

export const asksHours = (text: string): boolean =>
  /\b(open|opens|opening|close[sd]?|closing|hours|shut|last entry)\b/.test(text) && !/many hours/.test(text);

export function hoursOn({ name, sight, restaurant }: Subject, days: { date: string }[]): Reply {
  const venue = sight ?? restaurant;
  const hours = days.flatMap(({ date }) => {
    const spans = venue && openSpans(venue, date);
    const open = spans?.map(([from, to]) =>
      to - from >= DAY_MINUTES ? "all day" : `${clockOf(from)} to ${clockOf(to)}`,
    );
    return open ? `${open.length > 0 ? `open ${listed(open)}` : "closed"} on ${dateInWords(date)}` : [];
  });
  if (hours.length === 0)
    return { unknown: sentences(`The hours of ${name} are not known.`, venue?.website && `See ${venue.website}`) };
  return sentences(
    `${name} is ${hours.join("; ")}.`,
    hours.some((each) => each.startsWith("open")) &&
      sight?.last_admission_minutes &&
      `Last entry is ${durationInWords(sight.last_admission_minutes)} before closing.`,
    venue?.unconfirmed.includes("hours") && "These hours are not confirmed, so check before you go.",
  );
}

function whereIs({ name, location, city }: Subject, plan: Plan): string {
  const hotel = plan.lodging.find((each) => each.city === city);
  const away = hotel
    ? `, ${distanceKm(hotel.location, location).toFixed(1)} km from your hotel in a straight line`
    : "";
  return `${name} lies at ${location.latitude.toFixed(4)}, ${location.longitude.toFixed(4)}${away}.`;
}

const STEP_FREE = { yes: "is step-free", limited: "is only partly step-free", no: "is not step-free" };

export function stepFree({ name, sight, restaurant }: Subject, text: string): Reply {
  if (!/\b(wheelchair|accessible|step free|stairs|stroller)\b/.test(text)) return undefined;
  const listing = (sight ?? restaurant)?.wheelchair;
  return listing
    ? `${name} ${STEP_FREE[listing]}, by its listing.`
    : { unknown: `Whether ${name} is step-free is not known. Ask before you go.` };
}

function aboutOne(subject: Subject, inquiry: Inquiry): Reply {
  const { text, plan } = inquiry;
  const { name, sight, restaurant, stop } = subject;
  const venue = sight ?? restaurant;
  // A plan's own copy of the hours is that of the event's date alone.
  const days = stop && !venue?.calendar ? [stop.day] : daysAsked(inquiry).filter((day) => day.city === subject.city);
  if (asksHours(text)) return hoursOn(subject, days);
  const access = stepFree(subject, text);
  if (access) return access;
  if (restaurant && /\b(vegetarian|vegan|halal|kosher|gluten|dairy|serve|food|cuisine|kind of)\b/.test(text)) {
    const diets = restaurant.diets.map((diet) => diet.replace("_", "-"));
    return sentences(
      `${name}: ${restaurant.summary || `${listed(restaurant.cuisines)}.`}`,
      diets.length > 0 ? `It is listed as suiting ${listed(diets)} diets.` : "No diet is listed for it, so ask.",
    );
  }
  if (/\b(kids?|children|family|toddler)\b/.test(text) && sight) {
    return sight.tags.includes("family")
      ? `The guide lists ${name} as good for families. ${sight.summary}`
      : { unknown: `The guide does not say whether ${name} suits children. ${sight.summary}` };
  }
  if (/\bwhere\b/.test(text)) return sentences(whereIs(subject, plan), whenIs(subject, plan));
  if (
    /\b(when|what time|(which|what) day|before|after|still|right|dropped|how long|(much|enough) time|many hours|included|in the (plan|itinerary)|(we|i) (get to )?(see|visit|go|do)\w*|@ (in|on))\b/.test(
      text,
    )
  ) {
    return stop || !sight ? whenIs(subject, plan) : whyNotIn(subject, plan);
  }
  if (venue?.summary && /\b(what (is|s|are)|whats|tell|worth|about|to see|like)\b/.test(text))
    return sentences(`${name}: ${venue.summary}`, whenIs(subject, plan));
  return undefined;
}

export function aboutPlace(inquiry: Inquiry): Reply {
  const replies = inquiry.subjects.filter(({ hotel }) => !hotel).map((subject) => aboutOne(subject, inquiry));
  const texts = replies.map((reply) => (typeof reply === "object" ? reply.unknown : reply));
  return replies.length === 1 ? replies[0] : sentences(...texts) || undefined;
}

export function toBook({ text, subjects, plan }: Inquiry): Reply {
  if (
    !/\b(book|booking|booked|prebook|reserve|reservations?|in advance|ahead|sell out|need (a )?tickets?)\b/.test(text)
  )
    return undefined;
  const ids = subjects.map(({ sight, restaurant }) => (sight ?? restaurant)?.id);
  const items = plan.checklist.filter(({ place_id }) => subjects.length === 0 || (place_id && ids.includes(place_id)));
  const lines = items.map(({ what, for_date, book_by, late }) => {
    const by = late ? "at once, since it may have sold out" : `by ${dateInWords(book_by)}`;
    return `${what.replace(/\.$/, "")} for ${dateInWords(for_date)}, ${by}`;
  });
  if (lines.length > 0) return `To book: ${lines.join("; ")}. The planner itself books nothing.`;
  const [subject] = subjects;
  const ahead = subject?.sight?.book_days_ahead;
  if (subject && ahead) return `${subject.name} is best booked ${ahead} days ahead.`;
  return `Nothing known says that ${subject?.name ?? "any of the plan's sights"} must be booked ahead. The planner itself books nothing.`;
}
