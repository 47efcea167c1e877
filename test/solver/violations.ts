// Judges an itinerary from the problem alone; it shares no code with the solver.

const inside = (windows, time) => (windows ?? []).some(([from, to]) => from <= time && time <= to);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

export function violations(problem, itinerary) {
  const found = [];
  const check = (holds, name) => holds || found.push(name);
  const sights = new Map(problem.sights.map((sight) => [sight.id, sight]));
  const tables = new Map(problem.tables.map((table) => [table.id, table]));
  const placeOf = (stop) => (stop.kind === "visit" ? sights : tables).get(stop.id);
  let [score, fares] = [0, 0];

  itinerary.days.forEach((stops, day) => {
    const frame = problem.days[day];
    let [point, time, walking, active] = [frame.startPoint, frame.start, 0, 0];
    let passFares = 0;
    const go = (to) => {
      const leg = problem.leg(point, to);
      fares += (leg.fare ?? 0) - (leg.passFare ?? 0);
      passFares += leg.passFare ?? 0;
      [point, time, walking, active] = [to, time + leg.minutes, walking + leg.walkingMinutes, active + leg.minutes];
    };
    for (const stop of stops) {
      const place = placeOf(stop);
      if (place) go(place.point);
      check(stop.start >= time, `${stop.id} starts before the traveler is there`);
      check(!place || inside(place.windows[day], stop.start), `${stop.id} is closed`);
      if (stop.kind === "visit") {
        time = stop.start + place.duration;
        active += place.duration;
        const isOff = place.bestHours && !inside(place.bestHours[day], stop.start);
        score += place.score * (place.dayFactors?.[day] ?? 1) * (isOff ? place.offHoursFactor : 1);
      } else {
        const meal = frame.meals.find(({ slot }) => slot === stop.slot);
        check(inside([meal.window], stop.start), `${stop.slot} is outside its window`);
        check(place?.slots?.includes(stop.slot) !== false, `${stop.id} serves no ${stop.slot}`);
        time = stop.start + meal.duration;
      }
    }
    go(frame.endPoint);
    fares += Math.min(passFares, frame.fareCap ?? Infinity);
    const places = stops.map(placeOf).filter(Boolean);
    const visits = stops.filter(({ kind }) => kind === "visit").map(placeOf);
    check(stops.length === 0 || time <= frame.end, `day ${day} ends late`);
    const optional = visits.filter(({ required }) => !required);
    if (optional.every(({ outing }) => outing)) active = sum(visits.map(({ duration }) => duration));
    check(optional.length === 0 || hasRoomFor(frame, visits), `day ${day} has too many stops`);
    check(optional.length === 0 || walking <= frame.maxWalkingMinutes, `day ${day} has too much walking`);
    check(optional.length === 0 || active <= frame.maxActiveMinutes, `day ${day} is too active`);
    for (const { sights: members, most } of frame.caps ?? []) {
      const counted = visits.filter(({ id }) => members.includes(id));
      check(counted.length <= most || counted.every(({ required }) => required), `day ${day} is over a cap`);
    }
    for (const { slot, window, duration } of frame.meals) {
      const count = stops.filter((stop) => stop.slot === slot).length;
      const start = Math.max(frame.start, window[0]);
      const fits =
        start <= window[1] && start + duration + problem.leg(frame.startPoint, frame.endPoint).minutes <= frame.end;
      check(
        count === 1 || (count === 0 && (!fits || visits.some(({ required }) => required))),
        `day ${day} has ${count} ${slot}`,
      );
    }
    const pieces = places.filter(({ outing }, index) => outing && outing !== places[index - 1]?.outing);
    check(pieces.length <= 1, `day ${day} leaves town twice`);
  });

  const all = itinerary.days.flatMap((stops, day) => stops.map((stop) => ({ ...stop, day, place: placeOf(stop) })));
  const visits = all.filter(({ kind }) => kind === "visit");
  const named = all.filter(({ id }) => id !== null);
  const listings = (id) => [...problem.sights, ...problem.tables].filter((place) => place.id === id).length;
  const uses = (id, day) => named.filter((stop) => stop.id === id && stop.day === (day ?? stop.day)).length;
  check(
    named.every(({ id, day }) => uses(id) <= listings(id) && uses(id, day) === 1),
    "a place comes twice",
  );
  for (const { first, second, ordered, sameDay } of problem.pairs ?? []) {
    const [one, other] = [first, second].map((id) => visits.findIndex((visit) => visit.id === id));
    check(
      one < 0 || other < 0 || ((!ordered || one < other) && (!sameDay || visits[one].day === visits[other].day)),
      `${first} and ${second} are out of order`,
    );
  }
  const outermost = ({ id, within }) => {
    const outer = within !== id && problem.sights.find((sight) => sight.id === within);
    return outer ? outermost(outer) : id;
  };
  visits.forEach(({ place, day }, index) => {
    const outer = visits.findIndex(({ id }) => id === place.within);
    check(outer >= 0 || !place.onlyWithin || place.required, `${place.id} lacks its ticket`);
    const areRequired = place.required && visits[outer]?.place.required;
    const between = visits.slice(Math.min(outer, index) + 1, Math.max(outer, index));
    const isTogether = between.every((other) => outermost(other.place) === outermost(place));
    check(outer < 0 || areRequired || (visits[outer].day === day && isTogether), `${place.id} is apart`);
    check(
      !place.outing || visits.every((other) => other.place.outing !== place.outing || other.day === day),
      `${place.outing} is split`,
    );
  });
  const hasOptionalTicket = visits.some(({ place }) => !place.required && place.cost > 0);
  check(
    !hasOptionalTicket || sum(visits.map(({ place }) => place.cost)) <= (problem.ticketBudget ?? Infinity),
    "tickets over budget",
  );
  const meals = all
    .filter(({ kind }) => kind === "meal")
    .map(({ place }) => place?.cost ?? problem.unnamedMealCost ?? 0);
  const hasDearTable = meals.some((cost) => cost > (problem.unnamedMealCost ?? 0));
  check(!hasDearTable || sum(meals) <= (problem.foodBudget ?? Infinity), "food over budget");
  const spent = sum(visits.map(({ place }) => place.cost)) + sum(meals) + fares;
  check(!(hasOptionalTicket || hasDearTable) || spent <= (problem.budget ?? Infinity) + 1e-6, "over budget");
  check(visits.length + itinerary.leftOut.length === problem.sights.length, "a sight is unaccounted for");
  check(Math.abs(score - itinerary.score) < 1e-6, `the score is ${score}, not ${itinerary.score}`);
  return found;
}

export function hasRoomFor({ maxStops, briefStops = 0 }, visits) {
  return visits.length <= maxStops + Math.min(briefStops, visits.filter(({ duration }) => duration <= 30).length);
}
