import { type LodgingQuestion, lodgingChoices, pickLodging } from "../../shared/costs/choose-lodging.ts";
import { forBeds, usualCostsOfStays } from "../../shared/costs/usual-costs.ts";
import { type Brief, plannedStays } from "../../shared/planning/brief.ts";
import type { Outlay } from "../../shared/planning/outlay.ts";
import { type Research, termsOf } from "../../shared/planning/research.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import { ratesInto } from "../../shared/tools/rates-into.ts";
import type { Stay } from "../../shared/trip/city.ts";
import type { Waypoint } from "../../shared/trip/day-setting.ts";
import { distanceKm, type NamedPoint } from "../../shared/trip/geo.ts";
import { convert, type ExchangeRate, formatMoney, roundMoney } from "../../shared/trip/money.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import type { Lodging } from "../../shared/trip/plan.ts";
import { payingParty } from "../../shared/trip/trip-request.ts";
import type { Tier } from "../../shared/trip/vocabulary.ts";
import type { LodgingTerms, Terms } from "../../shared/wishes/terms.ts";
import { findWays } from "./ways.ts";

type Wanted = Pick<Brief, "wishes" | "request" | "stays"> & Partial<Pick<Brief, "hotel_ids" | "fresh">>;

const THRIFT = 0.8;
const FAR_FROM_CENTRE_KM = 6;
const SAME_VENUE_KM = 2;
const MOST_APPOINTMENTS = 3;

/** A wedding or a conference far from the centre, on half of the days or more, is where to sleep. */
function venueOf({ city, dates }: Stay, { holds }: Terms): NamedPoint | undefined {
  const far = holds.flatMap(({ at, starts }) =>
    typeof at === "object" && !at.access && distanceKm(at.location, city.location) > FAR_FROM_CENTRE_KM
      ? [{ at, days: dates.filter((date) => starts[date]) }]
      : [],
  );
  // A hold that may fall on any of several days takes only one of them.
  const fixed = far.filter(({ days }) => days.length === 1);
  const venue = fixed.find(({ at }) => {
    const there = fixed.filter((other) => distanceKm(other.at.location, at.location) < SAME_VENUE_KM);
    return new Set(there.flatMap(({ days }) => days)).size >= Math.max(2, (dates.length - 1) / 2);
  });
  return venue && { name: venue.at.name, location: venue.at.location };
}

/** Where they must be on the stay's days. A day's appointment counts as two sights for the hotel's position. */
function appointmentsOf({ dates }: Stay, { holds }: Terms): Waypoint[] {
  return holds
    .flatMap(({ at, starts }) => (typeof at === "object" && dates.some((date) => starts[date]) ? [at, at] : []))
    .slice(0, MOST_APPOINTMENTS * 2);
}

function questionsOf(terms: Terms, keep: string[], today?: string): (LodgingQuestion & { index: number })[] {
  const { stays, hotels, facts } = terms.ground;
  return stays.flatMap((stay, index) => {
    if (stay.nights === 0 || stay.open) return [];
    const choices = hotels[index]?.choices ?? [];
    const wished = terms.lodging[index] as LodgingTerms;
    // Nobody changes hotel after checking in, unless they name another.
    const hasBegun = (stay.dates[0] as string) < (today ?? "") || (stay.dates[0] as string) <= (terms.now?.date ?? "");
    const present = hasBegun ? choices.find(({ id }) => keep.includes(id) && !wished.not.has(id)) : undefined;
    const sights = (facts.cities[stay.city.id]?.sights ?? []).filter(
      ({ id }) => !terms.bars.some((bar) => bar.sights?.has(id)),
    );
    const own = choices.find((hotel) => hotel.wish && !wished.not.has(hotel.id));
    return [
      {
        index,
        stay,
        hotels: present ? [present] : choices,
        sights: [...appointmentsOf(stay, terms), ...sights],
        terms: {
          ...wished,
          hotel: wished.hotel ?? own,
          near: wished.near ?? (present ? undefined : venueOf(stay, terms)),
        },
        keep,
        stepFree: terms.party.stepFree,
      },
    ];
  });
}

/** What the days and the ways between them take from the budget at a level of spending. */
function costOfDays(tier: Tier, terms: Terms, ways: Outlay["ways"], rates: ExchangeRate[], isFlown: boolean): number {
  const { request, stays } = terms.ground;
  const { adults, children } = payingParty(request);
  const fares = ways.reduce(
    (sum, way, index) =>
      sum +
      (way && !terms.journeys[index]?.booked
        ? convert(way.fare, request.currency, rates) * (way.mode === "driving" ? 1 : adults + children)
        : 0),
    0,
  );
  const costs = [{ transport: fares }, ...usualCostsOfStays(plannedStays(stays), tier, request, rates, isFlown)];
  const counted = costs.flatMap(Object.entries).filter(([category]) => !terms.money.excluded.has(category as "food"));
  const tickets = [...terms.sights].reduce(
    (sum, [id, { booked }]) => sum + (booked ? 0 : (terms.lookup.sights.get(id)?.estimated_cost ?? 0)),
    0,
  );
  const wanted = terms.money.excluded.has("tickets") ? 0 : (tickets * (adults + children)) / 2;
  return counted.reduce((sum, [, amount]) => sum + amount, wanted);
}

/** Tells each wish about the hotel what stood in the way of the one that suited it best. */
function explain(picked: Lodging, [best]: Lodging[], { wishes, hotel }: LodgingTerms, terms: Terms): void {
  const nightly = best && formatMoney(Math.round(best.total / best.nights / best.rooms), terms.ground.request.currency);
  const text = hotel
    ? `You named ${hotel.name}.`
    : best === picked
      ? `No known hotel in ${picked.city} fits all that you asked of it.`
      : `${best?.name}, at about ${nightly} a night, does not fit the budget.`;
  for (const id of wishes) terms.obstacle({ id }, text);
}

/** Settles the flights, the ways between cities and the hotels. What they leave is the days' to spend. */
export async function divideBudget(wanted: Wanted, research: Research, tools: Tools, today?: string): Promise<Outlay> {
  const { request, wishes, hotel_ids = [], fresh = [] } = wanted;
  const { currency, travelers } = request;
  const terms = termsOf(wanted, research);
  const lowered = terms.remarks.length;
  const { money } = terms;
  const isRepriced =
    wishes.some(({ id, kind }) => kind === "money" && fresh.includes(id)) && wanted.fresh?.length !== wishes.length;
  const questions = questionsOf(terms, hotel_ids, today).map((question) =>
    isRepriced ? { ...question, keep: [] } : question,
  );
  const { ways, ...aboutWays } = await findWays(terms, tools);
  const flights = research.logistics?.flights ?? null;
  const fare = flights?.booked ? undefined : flights?.offers[0]?.price;
  const hotels = questions.flatMap((question) => [
    ...question.hotels,
    ...(question.terms.hotel ? [question.terms.hotel] : []),
  ]);
  const currencies = [
    fare,
    ...ways.map((way) => way?.fare),
    ...hotels.flatMap(({ nightly, access }) => [nightly, access?.fare]),
  ];
  const { rates, ...aboutRates } = await ratesInto(
    currency,
    currencies.flatMap((each) => each?.currency ?? []),
    tools,
    research.facts.rates,
  );

  const flights_cost =
    fare && !money.excluded.has("flights") ? roundMoney(convert(fare, currency, rates) * travelers, currency) : 0;
  const left = Math.min(money.limit ?? Infinity, money.target ?? Infinity) - flights_cost;
  const isFlown = flights !== null;
  const days = {
    wished: costOfDays(request.spending ?? "mid", terms, ways, rates, isFlown),
    plain: costOfDays("budget", terms, ways, rates, isFlown),
  };
  const hotelMatters =
    terms.lodging.some(({ tier, styles, near }) => tier ?? near ?? styles.length > 0) ||
    (hotel_ids.length > 0 && !isRepriced);
  const ofLimit =
    Number.isFinite(left) && !money.excluded.has("lodging") ? forBeds(left, days, hotelMatters) : Infinity;
  // Few pay more for their rooms than for all else in a day.
  const isThrifty = ({ city: { costs } }: Stay): boolean =>
    money.excluded.has("lodging") &&
    left / request.days <
      convert({ amount: costs.nightly.mid, currency: costs.currency }, currency, rates) * request.rooms * THRIFT;
  const choices = questions.map((question) =>
    lodgingChoices({ ...question, thrifty: isThrifty(question.stay) }, request, rates),
  );
  const picked = pickLodging(choices, Math.min(ofLimit, money.only.lodging ?? Infinity), money.nightly);
  picked.forEach((hotel, at) => {
    explain(hotel, choices[at] ?? [], questions[at]?.terms as LodgingTerms, terms);
  });
  return {
    ...mergeNotices(aboutWays, aboutRates),
    lodging: wanted.stays.map(
      (_, index) => picked[questions.findIndex((question) => question.index === index)] ?? null,
    ),
    flights,
    flights_cost,
    ways,
    rates,
    remarks: terms.remarks.slice(lowered),
  };
}
