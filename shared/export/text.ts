import type { Fact } from "../trip/place.ts";
import type { DayView } from "./view/days.ts";
import { type Entry, isProminent } from "./view/entries.ts";
import { type ItineraryView, leadOf } from "./view/itinerary.ts";
import { dotted, present } from "./view/phrases.ts";
import { MARKS } from "./view/receipt.ts";
import type { Item, Section } from "./view/sections.ts";

const WIDTH = 80;
const SYMBOLS = { visit: "●", meal: "◆", travel: "↓", pause: "○" };
const FOOTNOTE = "  * Unconfirmed by outside data: the position, the hours or the price.";
const RAIL = "         │  ";

/** Fills lines word by word. A unit stays with its figure, and a link longer than a line stays whole. */
function wrapped(text: string, first = "", rest = " ".repeat(first.length), width = WIDTH): string[] {
  const lines: string[] = [];
  let [margin, line] = [first, ""];
  for (const word of text.split(/ +(?!·|(?:min|km|m|h)\b)/)) {
    if (line && margin.length + line.length + word.length >= width) {
      lines.push(margin + line);
      [margin, line] = [rest, word];
    } else line = line ? `${line} ${word}` : word;
  }
  return [...lines, margin + line];
}

/** With the amount at the right edge of the first line. */
function priced(text: string, amount: string | undefined, first: string, rest?: string): string[] {
  if (!amount) return wrapped(text, first, rest);
  const [head = "", ...tail] = wrapped(text, first, rest, WIDTH - amount.length - 2);
  return [`${head.padEnd(WIDTH - amount.length - 1)} ${amount}`, ...tail];
}

/** A star on the fact itself, since the word would stand on nearly every line. */
function starred({ title, facts, cost, venue }: Entry): Pick<Entry, "title" | "facts" | "cost"> {
  const star = (text: string, fact: Fact): string => (venue?.unconfirmed.includes(fact) ? `${text}*` : text);
  return {
    title: star(title, "location"),
    facts: facts.map((fact) => (fact.startsWith("open ") ? star(fact, "hours") : fact)),
    cost: cost && (cost.startsWith("~") ? cost : star(cost, "price")),
  };
}

function entryLines(entry: Entry): string[] {
  const { event, start, venue, booking, warnings } = entry;
  const { title, facts, cost } = starred(entry);
  const symbol = event.event_type === "pause" && isProminent(entry) ? "■" : SYMBOLS[event.event_type];
  const margin = `  ${start}  ${symbol}  `;
  if (!venue) return priced(dotted(title, ...facts), cost, margin, RAIL);
  const summary = event.event_type === "visit" && venue.summary;
  return [
    ...priced(title, cost, margin, RAIL),
    ...present([summary, dotted(...facts, booking?.toUpperCase())]).flatMap((text) => wrapped(text, RAIL, RAIL)),
    ...warnings.flatMap((warning) => wrapped(warning, `${RAIL}! `, `${RAIL}  `)),
  ];
}

function ruled(title: string): string[] {
  return ["", `${title} `.padEnd(WIDTH, "─").trimEnd()];
}

function dayLines({ heading, weather, totals, notes, entries }: DayView): string[] {
  return [
    ...ruled(heading),
    ...present([weather, totals]).flatMap((text) => wrapped(text, "  ")),
    ...notes.flatMap((note) => wrapped(note, "  ! ")),
    "",
    ...entries.flatMap(entryLines),
  ];
}

function itemLines({ name, amount, text, details = [], url, citation, mark, place }: Item): string[] {
  const cited = citation ? `${text} [${citation}]` : text;
  const apart = amount || (name && mark && mark !== "kept");
  const [head, ...below] = apart ? [name, cited] : [present([name, cited]).join(": ")];
  return [
    ...priced(head ?? "", amount, `  ${mark ? MARKS[mark] : "•"} `),
    ...present([...below, place?.address, ...details, url]).flatMap((line) => wrapped(line, "    ")),
  ];
}

function sectionLines({ title, items }: Section): string[] {
  return [...ruled(title), ...items.flatMap(itemLines)];
}

export function text(itinerary: ItineraryView, id: string): string {
  const { title, subtitle, paragraphs, opening, days, closing, legend } = itinerary;
  const lines = [
    ...wrapped(title),
    "═".repeat(Math.min(title.length, WIDTH)),
    ...wrapped(subtitle),
    ...[...leadOf(itinerary), ...opening].flatMap(sectionLines),
    ...paragraphs.flatMap((paragraph) => ["", ...wrapped(paragraph)]),
    ...days.flatMap(dayLines),
    ...(days.some(({ entries }) => entries.some(({ doubt }) => doubt)) ? ["", FOOTNOTE] : []),
    ...closing.flatMap(sectionLines),
    "",
    ...wrapped(legend),
    `Trip ${id}`,
  ];
  return `${lines.join("\n")}\n`;
}
