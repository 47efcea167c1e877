import type { FlightOffer, FlightSlice, Happening, Idea } from "../../trip/findings.ts";
import type { Money } from "../../trip/money.ts";
import type { Budget, BudgetLine, Lodging, Plan } from "../../trip/plan.ts";
import { capitalised, counted, durationInWords } from "../../trip/wording.ts";
import { dotted, estimate, present, price, shortDate, spaced, timeOf } from "./phrases.ts";
import { lodgingView, type PlaceView } from "./places.ts";
import { warningsOf } from "./warnings.ts";

export interface Item {
  /** What the item is about; with `url`, the text of its link. */
  name?: string;
  amount?: string;
  text: string;
  details?: string[];
  url?: string;
  /** Where `text` is taken from; then `url` leads there. */
  citation?: string;
  place?: PlaceView;
  /** In the receipt, what became of the wish. */
  mark?: "unmet" | "partly" | "kept" | "replaced";
}

export interface Section {
  title: string;
  items: Item[];
}

export const OPENING = ["changes", "errors"] as const;
export const CLOSING = [
  "ideas",
  "lodging",
  "flights",
  "budget",
  "checklist",
  "leftOut",
  "happenings",
  "briefing",
  "remembered",
  "assumptions",
  "warnings",
  "sources",
] as const;
export type SectionId = (typeof OPENING | typeof CLOSING)[number];

const PRICE_KINDS = { estimate: "estimated", live: "quoted", test: "test data, not a real price" };
const TIERS = { budget: "Budget", mid: "Mid-range", luxury: "Luxury" };

const sentences = (texts: string[]): Item[] => texts.map((text) => ({ text }));

function ofLodging(stay: Lodging, currency: string): Item {
  // It is paid already, or outside the budget.
  const counts = stay.total > 0;
  const nights = `${counted(stay.nights, "night")} from ${shortDate(stay.check_in)}`;
  return {
    name: stay.name,
    amount: counts ? (stay.rate === "estimate" ? estimate : price)(stay.total, currency) : "not counted",
    text: dotted(
      stay.city,
      nights,
      counted(stay.rooms, "room"),
      stay.source !== "traveler" && TIERS[stay.tier],
      counts && PRICE_KINDS[stay.rate],
    ),
    details: present([stay.summary, stay.reason]),
    url: stay.website,
    place: lodgingView(stay),
  };
}

function ofSlice({ origin, destination, date, departure, arrival, duration_minutes, stops }: FlightSlice): string {
  return dotted(
    `${origin} → ${destination}`,
    shortDate(date),
    departure && arrival && `${timeOf(departure)}–${timeOf(arrival)}`,
    `${departure ? "" : "~"}${durationInWords(Math.round(duration_minutes))}`,
    stops !== null && (stops === 0 ? "direct" : counted(stops, "stop")),
  );
}

function inCurrencyOf({ currency, rates }: Budget, money: Money): Money {
  const known = rates.find(({ from, to }) => from === money.currency && to === currency);
  return known ? { amount: money.amount * known.rate, currency } : money;
}

/** A quoted fare stays in the currency that it is charged in. An estimate is given in the trip's. */
function ofOffer(offer: FlightOffer, budget: Budget): Item {
  const { carrier, price: fare, price_range: range, slices, search_url } = offer;
  const amounts = (range ? [range.low, range.high] : [fare]).map((money) =>
    offer.fare === "estimate" ? inCurrencyOf(budget, money) : money,
  );
  return {
    name: carrier ?? "Search for flights",
    amount: amounts
      .map(({ amount, currency }) => price(offer.fare === "estimate" ? Math.round(amount) : amount, currency))
      .join("–"),
    text: dotted("Per person", PRICE_KINDS[offer.fare]),
    details: slices.map(ofSlice),
    url: search_url,
  };
}

function ofFlights({ flights, budget }: Plan): Item[] {
  return flights?.booked
    ? [{ text: "Already booked." }]
    : (flights?.offers.map((offer) => ofOffer(offer, budget)) ?? []);
}

/** "~€23 under the limit of €600" */
export function verdictOf({ limit, total, over_by, currency }: Budget): string {
  if (limit === null) return "No limit was set";
  const gap =
    over_by > 0 ? `${estimate(over_by, currency)} over` : `${estimate(limit - Math.round(total), currency)} under`;
  return `${gap} the limit of ${price(limit, currency)}`;
}

export function budgetNotes({ advice, rates }: Budget): string[] {
  const used = rates.filter(({ from, to }) => from !== to);
  return [
    ...advice,
    ...used.map(
      ({ from, to, rate, date, source }) => `1 ${from} = ${Number(rate.toPrecision(4))} ${to} (${source}, ${date}).`,
    ),
  ];
}

/** The lines in whole units. Each takes up the rounding of those above it, so that they add up to the rounded total. */
export function wholeLines({ lines }: Budget): BudgetLine[] {
  let sum = 0;
  return lines.map((line) => {
    const above = Math.round(sum);
    sum += line.amount;
    return { ...line, amount: Math.round(sum) - above };
  });
}

function ofBudget({ budget }: Plan): Item[] {
  const line = (name: string, amount: number, text: string): Item => ({
    name,
    amount: estimate(amount, budget.currency),
    text,
  });
  return [
    ...wholeLines(budget).map(({ category, amount, basis }) => line(capitalised(category), amount, basis)),
    line("Total", budget.total, verdictOf(budget)),
    ...sentences(budgetNotes(budget)),
  ];
}

function ofHappening({ name, date, end_date, time, approximate, venue, summary, url }: Happening): Item {
  const when = end_date && end_date !== date ? `${shortDate(date)} to ${shortDate(end_date)}` : shortDate(date);
  return {
    name,
    text: dotted(when, time, venue, approximate && "dates vary: check them"),
    details: present([summary]),
    url,
  };
}

export function ofIdea({ destination, country, reasoning, estimated_total: total, lodging, ...idea }: Idea): Item {
  const parts = idea.budget.filter(({ amount }) => amount > 0);
  return {
    name: `${destination}, ${country}`,
    amount: estimate(total.amount, total.currency),
    text: reasoning,
    details: present([
      dotted(
        ...parts.map(({ category, amount }) => `${capitalised(category)} ${price(Math.round(amount), total.currency)}`),
      ),
      lodging && `Stay at ${lodging.name}.`,
      !idea.within_limit && "Over your limit.",
      ...idea.caveats,
    ]),
  };
}

/** What one source says on one topic reads as one paragraph. */
function ofBriefing({ briefing }: Plan): Item[] {
  const statements = briefing?.statements ?? [];
  const severalCities = new Set(statements.map(({ city }) => city)).size > 1;
  const items = new Map<string, Item>();
  for (const {
    city,
    topic,
    text,
    citation: { source, url },
  } of statements) {
    const name = dotted(severalCities && city, capitalised(spaced(topic)));
    const key = dotted(name, source, url);
    items.set(key, { name, text: present([items.get(key)?.text, text]).join(" "), citation: source, url });
  }
  return [...items.values()];
}

/** Everything but the days. A warning about one day stands with that day. */
export function sectionsOf(plan: Plan): Record<SectionId, Section> {
  const planned = plan.days.length > 0;
  const dates = new Set(plan.days.map(({ date }) => date));
  const general = warningsOf(plan).filter(({ date }) => !date || !dates.has(date));
  return {
    changes: { title: "What changed", items: sentences(plan.changes) },
    errors: {
      title: "Missing from this plan",
      items: plan.errors.map(({ agent, message }) => ({ name: capitalised(spaced(agent)), text: message })),
    },
    ideas: { title: planned ? "Destinations considered" : "Ideas", items: plan.ideas.map(ofIdea) },
    lodging: { title: "Where you stay", items: plan.lodging.map((stay) => ofLodging(stay, plan.budget.currency)) },
    flights: { title: "Flights", items: planned ? ofFlights(plan) : [] },
    budget: { title: "Budget", items: planned ? ofBudget(plan) : [] },
    checklist: {
      title: "Book before you go",
      items: plan.checklist.map(({ what, for_date, book_by, late, url }) => ({
        name: what,
        text: dotted(shortDate(for_date), late ? "probably sold out: check today" : `book by ${shortDate(book_by)}`),
        url,
      })),
    },
    leftOut: { title: "Left out", items: plan.unscheduled_places.map(({ name, reason }) => ({ name, text: reason })) },
    happenings: { title: "While you are there", items: plan.happenings.map(ofHappening) },
    briefing: { title: "Good to know", items: ofBriefing(plan) },
    remembered: { title: "Remembered about you", items: plan.remembered.map(({ text }) => ({ text })) },
    assumptions: { title: "Assumed", items: sentences(plan.assumptions) },
    warnings: { title: "Warnings", items: sentences(general.map(({ message }) => message)) },
    sources: {
      title: "Sources",
      items: plan.sources.map(({ name, attribution, url }) => ({ name: capitalised(name), text: attribution, url })),
    },
  };
}
