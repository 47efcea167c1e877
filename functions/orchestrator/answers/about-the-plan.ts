import { distanceKm } from "../../../shared/trip/geo.ts";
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

export function whatChanged({ text, plan, subjects }: Inquiry): Reply {
  if (
    subjects.length > 0 ||
    !/\b(what|whats|anything)\b.*\b(changed?|different|moved|dropped|removed|lose|lost)\b/.test(text)
  )
    return undefined;
  return sentences(...plan.changes) || "The last message changed nothing.";
}

export function whatIsLeftOut({ text, plan, subjects }: Inquiry): Reply {
  if (
    subjects.length > 0 ||
    !/\b(what|whats|anything|which)\b.*\b(missing|miss|left out|leave out|didn ?t (fit|make))\b/.test(text)
  )
    return undefined;
  const names = plan.unscheduled_places.slice(0, 6).map(({ name }) => name);
  return names.length > 0
    ? `The plan leaves out ${listed(names)}. Ask for one to add it.`
    : "No leading sight is left out.";
}

export function dearest(inquiry: Inquiry): Reply {
  const { text, plan, subjects } = inquiry;
  if (
    subjects.length > 0 ||
    !/\b(most expensive|priciest|dearest|biggest (cost|expense)|costs? the most|money go\w*)\b/.test(text)
  )
    return undefined;
  const ofMeals = /restaurant|meal|dinner|lunch/.test(text);
  const [line] = plan.budget.lines.toSorted((a, b) => b.amount - a.amount);
  const [top] = daysAsked(inquiry)
    .flatMap((day) => (ofMeals ? mealsOn(day) : visitsOn(day)).map((event) => ({ day, event })))
    .sort((a, b) => (b.event.cost ?? 0) - (a.event.cost ?? 0));
  const name = top && (top.event.event_type === "visit" ? top.event.place.name : top.event.restaurant?.name);
  if (/\bday\b/.test(text) && inquiry.days.length === 0) return undefined;
  return sentences(
    line && !ofMeals && `The largest part is ${line.category}, at ${money(line.amount, plan)}.`,
    top &&
      name &&
      `The dearest ${ofMeals ? "meal" : "sight"} is ${name} on ${dayLabel(top.day, plan)}, at about ${money(top.event.cost ?? 0, plan)}.`,
  );
}

export function party({ text, plan }: Inquiry): Reply {
  if (
    !/\bhow many (people|of us|travell?ers|adults|rooms)\b|\b(is (this|it|that)|planned) for (\w+ )?(people|of us|adults)\b/.test(
      text,
    )
  )
    return undefined;
  const { travelers, children, rooms } = plan.request;
  return `The plan is for ${counted(travelers, "person", "people")}${children > 0 ? `, ${children} of them children` : ""}, in ${counted(rooms, "room")}.`;
}

/** "Will there be anything vegan?" is answered from the listings of the plan's own restaurants. */
export function diets(inquiry: Inquiry): Reply {
  const asked = /\b(vegetarian|veggie|vegan|halal|kosher|gluten|dairy|pescatarian)/.exec(inquiry.text)?.[1];
  if (!asked || inquiry.subjects.some(({ restaurant }) => restaurant)) return undefined;
  const diet = asked === "veggie" ? "vegetarian" : asked;
  const slot = mealNamed(inquiry.text);
  const tables = daysAsked(inquiry)
    .flatMap(mealsOn)
    .flatMap(({ restaurant, meal_slot }) => (restaurant && (!slot || slot === meal_slot) ? [restaurant] : []));
  const suits = tables.filter((table) =>
    table.diets.some((each) => each.startsWith(diet) || (diet === "vegetarian" && each === "vegan")),
  );
  const others = tables.filter((table) => !suits.includes(table));
  const label = /gluten|dairy/.test(diet) ? `${diet}-free` : diet;
  return sentences(
    suits.length > 0 && `Listed as serving ${label} food: ${listed(suits.map(({ name }) => name))}.`,
    others.length > 0 &&
      `No ${label} food is listed for ${listed(others.map(({ name }) => name))}. Say that you need it to have them replaced.`,
  );
}

export function shelter(inquiry: Inquiry): Reply {
  const { text, plan, subjects } = inquiry;
  if (!/\b(indoors?|outdoors?|if it rains|in the rain|rainy day)\b/.test(text)) return undefined;
  const told = (name: string, setting?: string | null): string =>
    `${name} is ${setting === "mixed" ? "partly indoors" : setting ? `${setting}s` : "not known to be indoors"}`;
  if (subjects.length > 0) return `${listed(subjects.map(({ name, sight }) => told(name, sight?.setting)))}.`;
  const days = daysAsked(inquiry).map((day) => {
    const inside = visitsOn(day).filter(({ place }) => place.setting === "indoor");
    return `${capitalised(dayLabel(day, plan))} has ${inside.length} of its ${counted(visitsOn(day).length, "sight")} indoors${inside.length > 0 ? `: ${listed(inside.map(({ place }) => place.name))}` : ""}.`;
  });
  return sentences(...days, 'Say "it will rain on day 2" to have a day planned indoors.');
}

/** "What comes after the Louvre?", "is there anything near it?" */
export function neighbours({ text, subjects: [subject], plan }: Inquiry): Reply {
  const way = /\b(what|whats|where|anything)\b.*\b(after|before|near|around|next to) (the )?@/.exec(text)?.[2];
  if (!way || !subject?.stop) return undefined;
  const { day, event } = subject.stop;
  const stops = [...visitsOn(day), ...mealsOn(day)].sort((a, b) => a.start_time.localeCompare(b.start_time));
  const meant = stops.filter((each) =>
    way === "after" || way === "before"
      ? each !== event && each.start_time > event.start_time === (way === "after")
      : each !== event && each.event_type === "visit" && distanceKm(each.place.location, subject.location) < 1.5,
  );
  const names = meant.map(
    (each) =>
      `${each.event_type === "visit" ? each.place.name : `${each.meal_slot}${each.restaurant ? ` at ${each.restaurant.name}` : ""}`} (${startOf(each)})`,
  );
  return `On ${dayLabel(day, plan)}, ${way} ${subject.name}, the plan has ${listed(names) || "nothing"}.`;
}

/** A question about a day or a stop that is of no known kind still gets what the plan has of it. */
export function whatIsKnown({ days, subjects, plan }: Inquiry): string | undefined {
  const stops = subjects.map(({ name, stop, sight, restaurant }) =>
    sentences(
      stop
        ? `${name} is on ${dayLabel(stop.day, plan)}, from ${startOf(stop.event)} to ${endOf(stop.event)}.`
        : sight && `${name} is not in the plan.`,
      (sight ?? restaurant)?.summary,
    ),
  );
  const whole = days.map((day) => {
    const [first, last] = [day.events[0], day.events.at(-1)];
    const hours = first && last ? `, from ${startOf(first)} to ${endOf(last)}` : "";
    const names = listed(visitsOn(day).map(({ place }) => place.name));
    return `${capitalised(dayLabel(day, plan))} has ${counted(visitsOn(day).length, "sight")}${hours}${names ? `: ${names}` : ""}.`;
  });
  return sentences(...(stops.length > 0 ? stops : whole)) || undefined;
}
