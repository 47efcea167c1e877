import { foldName } from "../../../shared/gazetteer/names.ts";
import type { TravelEvent } from "../../../shared/trip/event.ts";
import { distanceKm, type NamedPoint } from "../../../shared/trip/geo.ts";
import { formatMoney } from "../../../shared/trip/money.ts";
import type { PlanDay } from "../../../shared/trip/plan.ts";
import type { StreetMode } from "../../../shared/trip/vocabulary.ts";
import { capitalised, durationInWords, listed } from "../../../shared/trip/wording.ts";
import { guideOn } from "./from-guide.ts";
import { dayLabel, daysAsked, endOf, type Inquiry, money, type Reply, sentences, startOf } from "./inquiry.ts";

const OF_A_WAY =
  /\b(get(ting)? (to|from|there|back|between|into|in|out)|how (far|close)|(go|travel|walk|way|taxi|train|bus|metro|transfer|route|journey|ride|drive|is it|take) (to|from|between)|(we|i) reach|far (from|to|away)|(near|close to) (the |our )?(@|hotel)|walking distance|walkable|transfer|leave for)\b/;
const BY: Record<StreetMode, string> = {
  walking: "on foot",
  bicycling: "by bicycle",
  transit: "by public transport",
  driving: "by taxi",
};
const LONGEST_WALK_MINUTES = 60;
const SAME_SPOT_KM = 0.15;

const legsOn = ({ events }: PlanDay): TravelEvent[] => events.filter((event) => event.event_type === "travel");

function legInWords(leg: TravelEvent, day: PlanDay, { plan }: Inquiry): string {
  const length = durationInWords(Math.round(leg.estimated_travel_time_minutes));
  const cost = leg.cost ? `, about ${money(leg.cost, plan)} in all` : "";
  const what = leg.transport_description.replace(/\.$/, "");
  return `On ${dayLabel(day, plan)} the plan has, from ${startOf(leg)} to ${endOf(leg)}: ${what} (${length}${cost}).`;
}

function plannedLegs(inquiry: Inquiry, fits: (leg: TravelEvent) => boolean): string[] {
  return inquiry.plan.days.flatMap((day) =>
    legsOn(day)
      .filter(fits)
      .map((leg) => legInWords(leg, day, inquiry)),
  );
}

async function ways({ tools }: Inquiry, from: NamedPoint, to: NamedPoint): Promise<string> {
  const modes = ["walking", "transit", "driving"] as const;
  const legs = modes.map((mode) => ({ origin: from.location, destination: to.location, mode }));
  const { routes } = await tools.call("route_legs", { legs });
  const walk = routes[0]?.estimated_travel_time_minutes ?? 0;
  const worthwhile = routes.filter(({ mode, estimated_travel_time_minutes: minutes }) =>
    mode === "walking" ? minutes <= LONGEST_WALK_MINUTES : minutes < walk,
  );
  const times = worthwhile.map((route) => `${durationInWords(route.estimated_travel_time_minutes)} ${BY[route.mode]}`);
  const basis = routes.some(({ source }) => source === "estimate") ? ", estimated from the distance" : "";
  return `From ${from.name} to ${to.name} is about ${routes[0]?.distance_km.toFixed(1)} km: ${times.join(", or ")}${basis}.`;
}

export async function airport(inquiry: Inquiry): Promise<Reply> {
  const { text, plan, cities } = inquiry;
  const isCalled = ({ name, code }: { name: string; code: string }, city: string): boolean =>
    foldName(`${name} ${code}`)
      .split(" ")
      .some(
        (word) =>
          word.length > 2 &&
          !/airport|international/.test(word) &&
          !foldName(city).includes(word) &&
          text.split(" ").includes(word),
      );
  const named = cities.flatMap((city) => city.airports.filter((each) => isCalled(each, city.name)));
  if (!/\bairports?\b/.test(text) && named.length === 0) return undefined;

  const leaving = /\b(to|for) (the )?airport\b/.test(text) && inquiry.city === cities[0] && inquiry.days.length === 0;
  const city =
    cities.find((each) => each.airports.includes(named[0] as never)) ??
    (leaving ? cities.at(-1) : undefined) ??
    inquiry.city;
  const touches = (leg: TravelEvent, point: NamedPoint): boolean =>
    leg.transport_mode !== "flight" && [leg.origin, leg.destination].some((end) => distanceKm(end, point.location) < 1);
  const used = city.airports.filter((each) => plan.days.flatMap(legsOn).some((leg) => touches(leg, each)));
  const airports = [named, used, city.airports].find((list) => list.length > 0) ?? [];
  if (airports.length === 0) return { unknown: `No airport is known for ${city.name}.` };
  const usual = airports.map(
    ({ name, minutes, fare }) =>
      `${name} is about ${durationInWords(minutes)} from the centre by public transport, at about ${formatMoney(fare, city.costs.currency)} each.`,
  );
  return sentences(
    ...plannedLegs(inquiry, (leg) => airports.some((each) => touches(leg, each))),
    ...usual,
    await guideOn({ ...inquiry, city }, `airport ${airports.map(({ name }) => name).join(" ")}`, /airport|express/i),
  );
}

export function betweenCities(inquiry: Inquiry): Reply {
  const { text, cities, subjects, city } = inquiry;
  const named = cities.filter(({ name }) => text.includes(foldName(name)));
  const asked =
    (OF_A_WAY.test(text) || /\b(train|fly|flight|(move|go|head|travel) (on )?to|leave)\b/.test(text)) &&
    (named.length > 0 || /\b(cities|train)\b/.test(text));
  if (cities.length < 2 || subjects.length > 0 || !asked) return undefined;
  const isBetween = (leg: TravelEvent): boolean => {
    const [from, to] = [leg.origin, leg.destination].map(
      (end) => cities.toSorted((a, b) => distanceKm(a.location, end) - distanceKm(b.location, end))[0] ?? city,
    );
    return from !== to && named.every((each) => each === from || each === to);
  };
  return sentences(...plannedLegs(inquiry, isBetween)) || undefined;
}

export async function fromAToB(inquiry: Inquiry): Promise<Reply> {
  const { text, subjects, plan, city, stranger } = inquiry;
  if (!OF_A_WAY.test(text)) return undefined;
  if (stranger) return { unknown: `I do not know where ${stranger} is: it is not among the places of ${city.name}.` };
  const hotel = plan.lodging.find((each) => each.city === city.name);
  const centre = { name: `the centre of ${city.name}`, location: city.location };
  const rest = [...subjects];
  const points = Array.from(text.matchAll(/@|\b(hotel|station|cent(?:re|er)|downtown)\b/g)).flatMap(
    ([word]): NamedPoint | NamedPoint[] =>
      (word === "@"
        ? rest.shift()
        : word === "hotel"
          ? hotel
          : word === "station"
            ? city.terminals.find(({ kind }) => kind === "station")
            : centre) ?? [],
  );
  const [first, second = first === hotel ? centre : (hotel ?? centre)] = points;
  if (!first) return undefined;
  const [from, to] =
    /\b(from|between) (the |our |my )?(@|hotel|station)/.exec(text) && !/\b(to|is) (the )?@.* from\b/.test(text)
      ? [first, second]
      : [second, first];

  const near = (a: NamedPoint["location"], b: NamedPoint): boolean => distanceKm(a, b.location) < SAME_SPOT_KM;
  const access = subjects.find(({ sight }) => sight?.access)?.sight?.access;
  const planned = plannedLegs(
    inquiry,
    (leg) => near(leg.destination, to) && (points.length < 2 || near(leg.origin, from)),
  );
  const crossing =
    access &&
    `${access.name} is reached by this way: ${access.via}, from ${access.from.name} to ${access.to.name}, about ${durationInWords(access.minutes)} and ${formatMoney(access.fare.amount, access.fare.currency)} each way.`;
  return sentences(crossing ?? (await ways(inquiry, from, to)), planned[0]);
}

export function walking(inquiry: Inquiry): Reply {
  if (!/\b(walk|walking|on foot|steps)\b/.test(inquiry.text) || /\b(tours?|safe)\b/.test(inquiry.text))
    return undefined;
  const days = daysAsked(inquiry).map((day) => {
    const walks = legsOn(day).filter(({ transport_mode }) => transport_mode === "walking");
    const minutes = walks.map((leg) => Math.round(leg.estimated_travel_time_minutes));
    const km = walks.reduce((sum, leg) => sum + (leg.distance_km ?? 0), 0);
    const length = durationInWords(minutes.reduce((sum, each) => sum + each, 0));
    return {
      longest: Math.max(0, ...minutes),
      words: `${length} (${km.toFixed(1)} km) on ${dayLabel(day, inquiry.plan)}`,
    };
  });
  const longest = durationInWords(Math.max(...days.map((day) => day.longest)));
  return capitalised(
    `between stops you walk about ${listed(days.map(({ words }) => words))}. The longest single walk is ${longest}. Walking inside the sights comes on top.`,
  );
}
