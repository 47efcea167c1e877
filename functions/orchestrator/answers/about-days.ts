import { dateInWords } from "../../../shared/trip/clock.ts";
import type { PlanEvent } from "../../../shared/trip/event.ts";
import { distanceKm } from "../../../shared/trip/geo.ts";
import type { PlanDay } from "../../../shared/trip/plan.ts";
import { CATEGORIES } from "../../../shared/trip/vocabulary.ts";
import { capitalised, counted, listed } from "../../../shared/trip/wording.ts";
import {
  dayLabel,
  daysAsked,
  endOf,
  type Inquiry,
  mealNamed,
  mealsOn,
  money,
  type Reply,
  sentences,
  startOf,
  visitsOn,
} from "./inquiry.ts";

/** A sentence for each day asked about. */
function dayByDay(inquiry: Inquiry, describe: (day: PlanDay) => string): string {
  return sentences(
    ...daysAsked(inquiry).map((day) => `${capitalised(dayLabel(day, inquiry.plan))}: ${describe(day)}.`),
  );
}

function stopInWords(event: PlanEvent): string[] {
  if (event.event_type === "travel" || (event.event_type === "pause" && event.kind === "free_time")) return [];
  if (event.event_type === "meal")
    return [`${event.meal_slot}${event.restaurant ? ` at ${event.restaurant.name}` : ""} (${startOf(event)})`];
  return [
    `${event.event_type === "visit" ? event.place.name : event.description.replace(/\.$/, "")} (${startOf(event)})`,
  ];
}

export function weather(inquiry: Inquiry): Reply {
  if (
    !/\b(weather|rain\w*|temperatures?|forecast|hot|cold|warm|sunny|snow\w*|umbrella|coat|jacket|pack)\b/.test(
      inquiry.text,
    )
  )
    return undefined;
  const known = daysAsked(inquiry).filter((day) => day.weather);
  if (known.length === 0) return { unknown: "The plan has no weather for those days." };
  const lines = known.flatMap((day) => {
    if (!day.weather) return [];
    const { kind, low_c, high_c, rain_chance } = day.weather;
    const figures = `${Math.round(low_c)} to ${Math.round(high_c)} °C, with a ${Math.round(rain_chance * 100)}% chance of rain`;
    return kind === "forecast"
      ? `The forecast for ${dayLabel(day, inquiry.plan)} is ${figures}.`
      : `A usual day in ${day.city} at that time is ${figures}.`;
  });
  return sentences(
    ...new Set(lines),
    known.some((day) => day.weather?.kind === "normals") && "Those are averages, not a forecast.",
  );
}

export function hotel(inquiry: Inquiry): Reply {
  const { text, plan, subjects, cities } = inquiry;
  if (
    !/\b(hotels?|accommodation|staying|sleep\w*|(we|i) stay|rooms?|check (in|out))\b/.test(text) &&
    !subjects.some((each) => each.hotel)
  )
    return undefined;
  if (/\b(what time|when)\b/.test(text) && !/\bcheck\b/.test(text)) return undefined;
  if (plan.lodging.length === 0) return "The plan has no hotel.";
  const stays = plan.lodging.map((stay) => {
    const centre = cities.find(({ name }) => name === stay.city)?.location;
    const away = centre ? `, ${distanceKm(centre, stay.location).toFixed(1)} km from the centre` : "";
    const nights = `${counted(stay.rooms, "room")} from ${dateInWords(stay.check_in)} to ${dateInWords(stay.check_out)}`;
    return sentences(
      `In ${stay.city} you stay at ${stay.name}${away}: ${nights}, counted at ${money(stay.total, plan)}.`,
      stay.summary,
      stay.reason,
    );
  });
  const feature =
    /\b(breakfast|pool|wi ?fi|parking|gym|spa|lift|elevator|air con\w*|cots?|crib|luggage|bags|pets?|dogs?|cancel\w*|what time)\b/.exec(
      text,
    )?.[0];
  const unknown =
    feature &&
    `The plan does not know the hotel's ${feature === "what time" ? "hours" : `terms on ${feature}`}, so ask there.`;
  return unknown ? { unknown: sentences(unknown, ...stays) } : sentences(...stays);
}

export function meals(inquiry: Inquiry): Reply {
  const slot = mealNamed(inquiry.text);
  if (!slot && !/\b(eat|eating|restaurants?|meals?|dining)\b/.test(inquiry.text)) return undefined;
  return dayByDay(inquiry, (day) => {
    const asked = mealsOn(day).filter(({ meal_slot }) => !slot || meal_slot === slot);
    return listed(asked.flatMap(stopInWords)) || `no ${slot ?? "meal"} is planned`;
  });
}

export function hoursOfDay(inquiry: Inquiry): Reply {
  const { text } = inquiry;
  if (/\b(free|spare|down) ?(time|afternoon|evening|morning)\b/.test(text)) {
    return dayByDay(inquiry, ({ events }) => {
      const free = events.filter((event) => event.event_type === "pause" && event.kind === "free_time");
      const spans = free.map((event) => `from ${startOf(event)} to ${endOf(event)}`);
      const last = events.at(-1);
      return last ? `free ${listed([...spans, `after ${endOf(last)}`])}` : "free all day";
    });
  }
  if (
    !/\b(earliest|latest) (start|finish|night|morning)\b|\b(what time|when|how (early|late))\b.*\b(start|starts|begin|begins|leave|leaving|set (out|off)|head(ing)? out|up|out|finish\w*|ends?|back|done|home|wrap)\b/.test(
      text,
    )
  )
    return undefined;
  return dayByDay(inquiry, ({ events }) => {
    const [first, last] = [events[0], events.at(-1)];
    return first && last ? `it starts at ${startOf(first)} and ends at ${endOf(last)}` : "nothing is planned";
  });
}

export function happenings({ text, plan }: Inquiry): Reply {
  if (
    !/\b(festivals?|events|concerts?|(public|bank|national|any) holidays?|anything (special|going on|happening))\b/.test(
      text,
    )
  )
    return undefined;
  const known = [...plan.happenings, ...(plan.briefing?.holidays ?? [])].map(
    ({ name, date }) => `${name} (${dateInWords(date)})`,
  );
  return known.length > 0
    ? `During your trip: ${listed(known)}.`
    : "The plan knows of no festival or public holiday on your dates. There may be events that it does not know.";
}

export function localFacts({ text, city, plan }: Inquiry): Reply {
  if (/\b(currency|exchange rate)\b/.test(text))
    return `${city.name} uses ${city.currency}. The plan's amounts are in ${plan.budget.currency}.`;
  return /\btime ?zone\b/.test(text)
    ? `${city.name} is in the time zone ${city.time_zone}, and the plan's times are local.`
    : undefined;
}

export function kindOfSight(inquiry: Inquiry): Reply {
  const kind = CATEGORIES.find(
    (each) => each !== "other" && new RegExp(`\\b${each.replace(/y$/, "")}(y|ies|s|es)?\\b`).test(inquiry.text),
  );
  if (
    !kind ||
    !/\b(which|what|how many|any|no|are there|is there)\b/.test(inquiry.text) ||
    /\b(best|free|open|close[sd]?|pass)\b/.test(inquiry.text)
  )
    return undefined;
  const found = daysAsked(inquiry).flatMap((day) =>
    visitsOn(day)
      .filter(({ place }) => place.category === kind || (kind === "museum" && place.category === "gallery"))
      .map(({ place }) => `${place.name} on ${dayLabel(day, inquiry.plan)}`),
  );
  return found.length > 0
    ? `The plan has ${listed(found)}.`
    : `The plan has no ${kind}${inquiry.days.length > 0 ? " then" : ""}. Ask for one to add it.`;
}

const PARTS: [string, string, string][] = [
  ["morning", "00:00", "12:00"],
  ["afternoon", "12:00", "18:00"],
  ["evening|night", "18:00", "24:00"],
];

export function whatIsOn(inquiry: Inquiry): Reply {
  const { text, days, plan } = inquiry;
  if (
    /\b(busiest|fullest|heaviest|longest day|lightest|quietest|easiest|most (packed|relaxed)|how (busy|many (stops|sights|things|places)))\b/.test(
      text,
    )
  ) {
    return dayByDay(inquiry, (day) => counted(visitsOn(day).length, "sight"));
  }
  if (/\b(how many (days|nights)|how long is the trip|(what|which) (are the )?dates)\b/.test(text)) {
    return `The trip has ${counted(plan.days.length, "day")}, from ${dateInWords(plan.request.start_date)} to ${dateInWords(plan.request.end_date)}${plan.lodging.length > 0 ? `, with ${listed(plan.lodging.map(({ nights, city }) => `${counted(nights, "night")} in ${city}`))}` : ""}.`;
  }
  const ofPlan =
    /\b(doing|planned|plan|schedule|itinerary|happen\w*|look like|(what|whats)( s| is)? on|(we|i) (do|see|go|have)|seeing|going|visiting|so (busy|full|empty|short|light))\b/;
  if (
    !ofPlan.test(text) ||
    (days.length === 0 && !/\b(what|whats|summar\w+|overview)\b.*\b(plan|itinerary|doing|seeing|visiting)\b/.test(text))
  )
    return undefined;
  const [, from = "00:00", until = "24:00"] = PARTS.find(([part]) => new RegExp(part).test(text)) ?? [];
  return dayByDay(inquiry, (day) => {
    const events = (days.length > 0 ? day.events : visitsOn(day)).filter(
      (event) => startOf(event) >= from && startOf(event) < until,
    );
    return listed(events.flatMap(stopInWords)) || "nothing is planned";
  });
}
