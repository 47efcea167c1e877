import { foldName } from "../../../shared/gazetteer/names.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import type { KnownName, Reading, Situation } from "../../../shared/wishes/reading.ts";
import { readFewer } from "./changes/fewer.ts";
import type { FOLLOW_UP } from "./changes/follow-up.ts";
import type { Link } from "./changes/orphans.ts";
import type { Clause } from "./clauses/clause.ts";
import { markDoubts } from "./clauses/doubts.ts";
import { accountForRest } from "./clauses/leftovers.ts";
import { intended } from "./clauses/past.ts";
import { setQuestionsAside } from "./clauses/questions.ts";
import { phrases } from "./grammar/rules.ts";
import { Scan } from "./grammar/scan.ts";
import { Message } from "./message.ts";
import { knownAt, type Place } from "./places/known.ts";
import type { Mention } from "./places/mentions.ts";
import { takeActivities } from "./things/activities.ts";
import { takeOtherThings } from "./things/others.ts";
import { joinPhrases } from "./things/whole-phrases.ts";
import { cityBySights } from "./trip/by-sights.ts";
import { readTrip } from "./trip/read-trip.ts";
import { readAboveAll } from "./wishes/above-all.ts";
import { readArrangements } from "./wishes/arrangements.ts";
import { readCallings } from "./wishes/callings.ts";
import { claimProposal, followOccasions, readCelebration, readHenOrStag } from "./wishes/celebrations.ts";
import { readCircumstances } from "./wishes/circumstances.ts";
import { readCommitments } from "./wishes/commitments.ts";
import { readAfterthought, readCorrection, readRetraction } from "./wishes/corrections.ts";
import { readDinnerInCurfew } from "./wishes/curfew-dinner.ts";
import { readCurfew, readDayHours, readHabits } from "./wishes/day-hours.ts";
import { readEnough } from "./wishes/enough.ts";
import { readJourneys } from "./wishes/journeys.ts";
import { readLeftWants } from "./wishes/left-wants.ts";
import { readLeisure } from "./wishes/leisure.ts";
import { readManner } from "./wishes/manner.ts";
import { readMealPrices } from "./wishes/meal-prices.ts";
import { readSums } from "./wishes/money.ts";
import { readNeeds } from "./wishes/needs.ts";
import { readOrders } from "./wishes/orders.ts";
import { dateByMainEvent, keepCalmBefore, placeCommitments } from "./wishes/particulars.ts";
import { readBib, spareRunner } from "./wishes/races.ts";
import { reconcile } from "./wishes/reconcile.ts";
import { readSabbath } from "./wishes/sabbath.ts";
import { readSettledBed } from "./wishes/settled-bed.ts";
import { readSpending } from "./wishes/spending-level.ts";
import { readStay } from "./wishes/stays.ts";
import { readStopCounts } from "./wishes/stop-counts.ts";
import { keepUncoveredMeals, readEatingHabits } from "./wishes/table-manner.ts";
import { readTables } from "./wishes/tables.ts";
import { readDestinationWishes, readTastes } from "./wishes/tastes.ts";
import { readTicket } from "./wishes/tickets.ts";
import { readVisits } from "./wishes/visits.ts";
import { readWorship } from "./wishes/worship.ts";

type Reader = (message: Message, clause: Clause) => void;
type FollowUp = typeof FOLLOW_UP;

function each(message: Message, ...readers: Reader[]): void {
  for (const clause of message.present) for (const read of readers) read(message, clause);
}

/** Limits that name a kind of place or an hour, and so are read before the places are. */
function readDayLimits(message: Message, clause: Clause): void {
  readStopCounts(message, clause);
  readHabits(message, clause);
  readDayHours(message, clause);
}

/** Of earlier trips only the places count: they need not be seen again. Gives the cities among them. */
function setPastAside(message: Message): (Place & { clause: Clause })[] {
  const { scan } = message;
  return message.clauses
    .filter(({ past }) => past)
    .flatMap((clause) => {
      const cities = scan.words(clause).flatMap((_, at) => {
        const place = /^\p{Lu}/u.test(scan.tokens[clause.start + at]?.text ?? "")
          ? knownAt(scan, clause.start + at)
          : undefined;
        if (place) scan.claim(place);
        return place ? [{ ...place, clause }] : [];
      });
      message.things.push(...takeOtherThings(clause));
      scan.claim(clause);
      return cities;
    });
}

const routeOf = (message: Message): string[] =>
  message.wishes.flatMap((wish) => (wish.kind === "trip" ? (wish.stays ?? []).map(({ name }) => name) : []));
/** Home, and the towns that have days of their own, are no day trips. */
const apartIn = ({ origin, wishes }: Message): string[] => [
  origin?.city?.name ?? "",
  ...wishes
    .flatMap((wish) => (wish.kind === "trip" && wish.stays) || [])
    .flatMap(({ name, days = 0 }) => (days > 1 ? name : [])),
];
const citiesOf = (plan: Plan): string[] => [...new Set(plan.days.map(({ city }) => city))];

/** The facts of the trip, which every other wish is read against. */
async function readFacts(
  unread: Scan,
  situation: Situation,
  names: KnownName[],
  { followUp, links = [], destination }: { followUp?: FollowUp; links?: Link[]; destination?: Mention } = {},
): Promise<Message> {
  const message = new Message(unread, situation, names, destination);
  const visited = setPastAside(message);
  followUp?.beforeFacts(message, links, names);
  readSums(message);
  const avoided = await readTrip(message);
  if (message.stops.length > 0 || message.earlier?.plan.days.length) return message;
  // "We were in Rome years ago and are going back in May" names its city only in the past.
  const seeksIdeas = message.scan.has(phrases("somewhere|where|else|ideas|new|different|similar")) !== undefined;
  const returns =
    message.scan.has(phrases("back|again|return|returning|rebooked|rescheduled|postponed|now|this time")) !== undefined;
  const [again] = seeksIdeas
    ? []
    : visited.filter(
        ({ clause }) =>
          returns ||
          clause.who === "other" ||
          clause.has(phrases("originally|initially")) ||
          (visited.length === 1 &&
            (clause.has(intended) ?? message.scan.has(phrases("see it|show it|show him|show her|show them|there")))),
      );
  if (again) {
    message.stops = [{ ...again, role: "destination", listed: false }];
    message.add(again, { kind: "trip", stays: [{ name: again.name }] });
  } else for (const { name, clause } of visited) message.add(clause, { kind: "skip", what: { name }, seen: true });
  for (const place of avoided)
    message.add(message.clauseAt(place.start) ?? place, { kind: "skip", what: { name: place.name } }, place);
  return message;
}

/** The order matters: each reader uses up the words that it understood, and the least ambiguous go first. */
function readWishes(message: Message, names: KnownName[], followUp?: FollowUp): void {
  const { earlier } = message;
  // Where the city is still open, it is the broad interests that choose it.
  const hasCity = message.stops.some(({ city }) => city);
  for (const clause of message.present) {
    takeActivities(message, clause, names);
    message.things.push(...takeOtherThings(clause, hasCity));
  }
  message.things.sort((a, b) => a.start - b.start);
  message.settleMoments();
  each(message, readDinnerInCurfew);
  followUp?.beforeWishes(message, names);
  if (!earlier && hasCity)
    each(message, readSettledBed, readBib, claimProposal, readCurfew, readSabbath, readLeisure, readArrangements);
  if (!earlier && routeOf(message).length === 1) readTicket(message);
  each(message, readDestinationWishes, readEatingHabits, readNeeds);
  const route = routeOf(message);
  readJourneys(message, route.length > 0 || !earlier ? route : citiesOf(earlier.plan));
  each(message, readWorship);
  each(message, readCommitments, readStay, readTables, ...(followUp ? [followUp.beforeVisits] : []), readDayLimits);
  if (!earlier) each(message, placeCommitments);
  readMealPrices(message);
  keepUncoveredMeals(message);
  each(message, readFewer);
  if (!earlier && hasCity) each(message, readEnough, joinPhrases);
  for (const clause of message.clauses) if (!clause.answered) readVisits(message, clause);
  readOrders(message);
  each(message, readManner, ...(followUp ? [followUp.beforeTastes] : []), readSpending, readTastes);
  followUp?.beforeRest(message);
  if (!earlier) each(message, readCorrection, readAfterthought, readRetraction);
  if (!earlier && hasCity) {
    readCelebration(message);
    readHenOrStag(message);
    followOccasions(message);
    readCircumstances(message);
    readCallings(message);
    each(message, readLeftWants);
    each(message, readAboveAll);
    reconcile(message);
    spareRunner(message);
    keepCalmBefore(message);
    dateByMainEvent(message);
  }
  if (!earlier) setQuestionsAside(message);
  accountForRest(message);
  if (!earlier) markDoubts(message);
}

function namesInPlan({ days, lodging }: Plan): KnownName[] {
  const venues = days.flatMap(({ events }) =>
    events.flatMap((event) =>
      event.event_type === "visit"
        ? { ...event.place, kind: "sight" as const }
        : event.event_type === "meal" && event.restaurant
          ? { ...event.restaurant, kind: "restaurant" as const }
          : [],
    ),
  );
  return [
    ...venues,
    ...lodging.filter(({ synthetic }) => !synthetic).map((hotel) => ({ ...hotel, kind: "hotel" as const })),
  ].flatMap(({ name: of, local_name, aliases = [], kind }) =>
    [of, ...aliases, ...(local_name ? [local_name] : [])].map((name) => ({ name, kind, of })),
  );
}

/** The names of the cities' own places. A city with places of its own is never another's: only Sintra is Lisbon's. */
async function namesIn(cities: string[], { places }: Situation, apart: string[] = []): Promise<KnownName[]> {
  const lists = await Promise.all(
    [...new Set(cities)].slice(0, 8).map(async (city) => ({ city, names: (await places?.(city)) ?? [] })),
  );
  const own = new Set(
    [...apart, ...lists.filter(({ names }, at) => names.length > 0 || at === 0).map(({ city }) => city)].map(foldName),
  );
  return lists
    .flatMap(({ city, names }) => names.map((name) => ({ ...name, town: city })))
    .filter(({ name }) => !own.has(foldName(name)));
}

const readingOf = (message: Message): Reading => ({
  ...message.rest,
  notes: [...new Set(message.rest.notes)],
  wishes: message.wishes,
});

/** A request that leaves everything open is still one. */
const leftToUs = phrases(
  `surprise me|surprise us|anywhere|somewhere|where should|where to go|where can|a trip|a holiday|a vacation|a getaway|get away|ideas|inspire me`,
);

async function readFirst(text: string, situation: Situation): Promise<Reading> {
  const unread = new Scan(text);
  // The destination is settled first, and other names are then matched against its places before the world's.
  let message = await readFacts(unread, situation, []);
  const city = await cityBySights(unread, message, situation);
  const [first] = message.stops;
  const names = await namesIn(city ? [city.name] : routeOf(message), situation, apartIn(message));
  if (names.length > 0) message = await readFacts(unread, situation, names, { destination: city });
  // An airport or a nickname that alone told the city is one of that city's own names the second time round.
  if (
    names.length > 0 &&
    first?.city &&
    !city &&
    !message.stops.some(({ name }) => name === first.name || name.startsWith(`${first.city?.name},`)) &&
    (first.airport || first.start === 0 || !message.stops.some(({ city }) => city))
  )
    message = await readFacts(unread, situation, names, { destination: { ...first, airport: undefined } });
  readWishes(message, names);
  const [open] = message.scan.all(leftToUs);
  if (open && message.wishes.every(({ kind }) => kind === "other")) message.add(open, { kind: "trip" });
  return readingOf(message);
}

/** What a message asks, by rules alone. Each clause ends as a wish, as background, or as not understood. */
export async function readMessage(text: string, situation: Situation): Promise<Reading> {
  const plan = situation.earlier?.plan;
  if (!plan) return readFirst(text, situation);
  // These are a third of the reader, which a first request need not load.
  const [{ FOLLOW_UP: followUp }, { linksIn }, { inPlainWords }] = await Promise.all([
    import("./changes/follow-up.ts"),
    import("./changes/orphans.ts"),
    import("./changes/plain-words.ts"),
  ]);
  const unread = new Scan(text, inPlainWords);
  const cities = citiesOf(plan);
  const names = [...namesInPlan(plan), ...(await namesIn(cities, situation))];
  let message = await readFacts(unread, situation, names, { followUp });
  if (message.rest.new_trip)
    return { ...(await readFirst(text, { ...situation, earlier: undefined })), new_trip: true };
  readWishes(message, names, followUp);
  const links = linksIn(message);
  if (links.length > 0) {
    message = await readFacts(unread, situation, names, { followUp, links });
    readWishes(message, names, followUp);
  }
  followUp.last(message);
  return readingOf(message);
}
