// Whether a typed wish is true of a plan, read from the plan's JSON with none of the product's code.

const time = (timestamp) => timestamp.slice(11, 16);
const minutes = (event) => (Date.parse(event.end_time) - Date.parse(event.start_time)) / 60_000;
const PARTS = { morning: ["07:00", "11:30"], afternoon: ["13:00", "17:00"], evening: ["18:00", "23:00"] };
const KINDS = {
  museums: ({ category }) => category === "museum" || category === "gallery",
  churches: ({ category }) => category === "church",
  outdoors: ({ setting }) => setting === "outdoor",
};

const daysOf = ({ days }, when) =>
  when?.days ? when.days.flatMap((day) => (day === 0 ? [] : (days.at(day > 0 ? day - 1 : day) ?? []))) : days;
const eventsOf = (days, type) => days.flatMap(({ events }) => events).filter(({ event_type }) => event_type === type);
const isIt = (venue, what) =>
  venue && (what.id ? venue.id === what.id : (KINDS[what.name]?.(venue) ?? venue.name === what.name));
const stopsOf = ({ events }) => events.filter((event) => event.place || event.meal_slot || event.wish_id);
const line = ({ budget }, name) => budget.lines.find(({ category }) => category === name)?.amount ?? 0;

const CHECKS = {
  trip: ({ days, start_date }, plan) =>
    plan.days.length === (days ?? plan.days.length) && plan.days[0].date === (start_date ?? plan.days[0].date),
  visit: ({ what, when }, plan) =>
    eventsOf(daysOf(plan, when), "visit").some(({ place, start_time }) => {
      const [from, to] = PARTS[when?.part] ?? [when?.start ?? "00:00", when?.start ?? "24:00"];
      return isIt(place, what) && from <= time(start_time) && time(start_time) <= to;
    }),
  skip: ({ what, when }, plan) => !eventsOf(daysOf(plan, when), "visit").some(({ place }) => isIt(place, what)),
  order({ places, when }, plan) {
    const ranks = places.map((what) =>
      eventsOf(daysOf(plan, when), "visit").findIndex(({ place }) => isIt(place, what)),
    );
    return ranks.every((rank, index) => rank > (ranks[index - 1] ?? -1));
  },
  apart: ({ places }, { days }) =>
    new Set(
      places
        .map((what) => days.findIndex((day) => eventsOf([day], "visit").some(({ place }) => isIt(place, what))))
        .filter((day) => day >= 0),
    ).size === places.length,
  commitment({ title, when }, plan) {
    const has = (day) =>
      eventsOf([day], "pause").some(
        (pause) =>
          pause.description === title && time(pause.start_time) === when.start && minutes(pause) === when.minutes,
      );
    const days = daysOf(plan, when);
    return days.length > 0 && (when.days || when.daily ? days.every(has) : days.some(has));
  },
  table({ what, when, meal, none, level, not = [] }, plan) {
    const meals = eventsOf(daysOf(plan, when), "meal").filter(({ meal_slot }) => meal_slot === (meal ?? meal_slot));
    const late = ({ start_time }) =>
      (Date.parse(start_time) - Date.parse(start_time.replace(/T\d\d:\d\d/, `T${when.start}`))) / 60_000;
    const onTime = (each) => !when?.start || (late(each) >= 0 && late(each) <= 15);
    if (none) return meals.length === 0;
    if (what || level)
      return meals.some(
        (each) => onTime(each) && (what ? isIt(each.restaurant, what) : each.restaurant?.price_level >= 3),
      );
    return (
      meals.length > 0 && meals.every((each) => onTime(each) && !not.some((other) => isIt(each.restaurant, other)))
    );
  },
  limit: ({ when, max_stops = 99, min_stops = 0, of, start = "00:00", end }, plan) =>
    daysOf(plan, when).every((day) => {
      const count = eventsOf([day], "visit").filter(({ place }) => !of || KINDS[of](place)).length;
      const inHours = (event) =>
        time(event.start_time) >= start && (!end || event.end_time.slice(0, 16) <= `${day.date}T${end}`);
      return min_stops <= count && count <= max_stops && stopsOf(day).every(inHours);
    }),
  need: ({ diet, mobility, sensitive_to, longest_walk_minutes = 999 }, plan) =>
    (!diet ||
      eventsOf(plan.days, "meal").every(({ restaurant }) =>
        [...(restaurant?.diets ?? []), ...(restaurant?.cuisines ?? [])].some(
          (each) => each === diet || (diet === "vegetarian" && each === "vegan"),
        ),
      )) &&
    (!/wheelchair|no_stairs/.test(mobility) ||
      eventsOf(plan.days, "visit").every(({ place }) => place.wheelchair === "yes")) &&
    (sensitive_to !== "overload" ||
      eventsOf(plan.days, "visit").every(({ place }) => !place.traits?.includes("crowded"))) &&
    eventsOf(plan.days, "travel").every(
      (leg) => leg.transport_mode !== "walking" || minutes(leg) <= longest_walk_minutes,
    ),
  money: ({ amount, excludes = [] }, plan) =>
    plan.budget.total <= amount + 0.01 && excludes.every((name) => line(plan, name) === 0),
  stay: ({ what, tier, paid }, { lodging }) =>
    lodging.length > 0 &&
    lodging.every(
      (hotel) =>
        (!what || hotel.name === what.name) && hotel.tier === (tier ?? hotel.tier) && (!paid || hotel.total === 0),
    ),
  journey({ leg, mode, arrives, departs }, plan) {
    const events = plan.days.flatMap((day) => day.events);
    const kind = { flight: "airport", train: "station", ship: "port" }[mode];
    if (leg === "out") return events.at(-1).kind === kind && time(events.at(-1).end_time) === departs;
    return kind
      ? events[0].kind === kind && time(events[0].start_time) === arrives
      : events[0].start_time >= `${plan.days[0].date}T${arrives}`;
  },
  taste: ({ likes, lesser_known }, plan, wishes) => {
    const places = eventsOf(plan.days, "visit").map(({ place }) => place);
    const isAsked = (place) =>
      JSON.stringify(wishes).includes(place.id) || places.some((other) => other.within === place.id);
    return (
      likes.every((like) =>
        places.some(
          ({ tags, category }) =>
            tags.includes(like) || (like === "parks" ? /park|garden/.test(category) : category === like),
        ),
      ) &&
      (!lesser_known || places.every((place) => place.renown < 8 || isAsked(place)))
    );
  },
  other: () => false,
};

export const isTrue = (wish, plan, wishes) => CHECKS[wish.kind](wish, plan, wishes);

/** A day's sights, tables and held time, with their times. */
export const lineUp = (day) =>
  stopsOf(day).map(
    (event) => `${time(event.start_time)} ${(event.place ?? event.restaurant)?.id ?? event.description}`,
  );

const isOnePlace = (one, other) => one.what?.id !== undefined && one.what.id === other.what?.id;
const takesTime = ({ kind, when, what, min_stops }) =>
  kind === "commitment" || kind === "visit" || (kind === "table" && Boolean(when.start ?? what)) || min_stops > 0;

/** Whether two wishes of `changeTo` may be impossible together. Any other two must both hold. */
export function mayClash(one, other) {
  if (
    isOnePlace(one, other) ||
    [one, other].some(({ not }, at) => not?.some(({ id }) => id === [other, one][at].what?.id))
  )
    return true;
  const [day, otherDay] = [one, other].map(({ when }) => when?.days[0]);
  if (day === undefined || otherDay === undefined) return [one, other].some(({ min_stops }) => min_stops > 0);
  if (day !== otherDay) return false;
  if (one.kind === "table" && other.kind === "table") return one.meal === other.meal;
  const sameLimit =
    one.kind === "limit" && ["start", "end", "max_stops"].some((field) => field in one && field in other);
  const [a, b] = [one, other].map(takesTime);
  const narrows = ({ kind }) => kind === "limit" || kind === "skip";
  const losesMeal = [one, other].some(({ end }) => end) && [one, other].some(({ kind }) => kind === "table");
  const displacesMeal =
    [one, other]
      .map(({ kind }) => kind)
      .sort()
      .join() === "commitment,table";
  return sameLimit || losesMeal || displacesMeal || (a && b) || (a && narrows(other)) || (b && narrows(one));
}
