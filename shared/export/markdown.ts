import type { Plan, PlanDay } from "../trip/plan.ts";
import type { DayView } from "./view/days.ts";
import { type Entry, isBoarding, isProminent } from "./view/entries.ts";
import { itineraryOf, leadOf } from "./view/itinerary.ts";
import { dotted, present } from "./view/phrases.ts";
import type { PlaceView } from "./view/places.ts";
import { MARKS } from "./view/receipt.ts";
import type { Item, Section } from "./view/sections.ts";

/** Escapes inline markup, and what would open a block at the start of a line. */
function plain(text: string): string {
  return text
    .replace(/[\\`*_[\]<>|~]|&(?=#?\w+;)/g, "\\$&")
    .replace(/^[#+=-]/, "\\$&")
    .replace(/^(\d+)([.)] )/, "$1\\$2");
}

function linked(text: string, url: string | undefined): string {
  return url ? `[${plain(text)}](<${url.replaceAll("\\", "%5C")}>)` : plain(text);
}

function whereabouts({ local_name, address, position, map }: PlaceView): string {
  return dotted(plain(dotted(local_name, address)), linked(position, map));
}

function entryLine(entry: Entry, day: PlanDay): string {
  const { start, end, title, facts, cost, venue, place, booking, doubt, warnings } = entry;
  const about = plain(dotted(...facts, cost, booking, doubt));
  if (!isProminent(entry)) {
    return dotted(`- ${start} *${dotted(plain(title), about)}*`, place && isBoarding(entry, day) && whereabouts(place));
  }
  const below = present([venue?.summary, ...warnings.map((warning) => `Warning: ${warning}`)]);
  const head = dotted(`- **${start}–${end} ${linked(title, venue?.website)}**`, about);
  return present([head, ...below.map(plain), place && whereabouts(place)]).join("  \n  ");
}

function dayBlocks({ day, heading, weather, totals, notes, entries }: DayView): string[] {
  return present([
    `## ${plain(heading)}`,
    plain(dotted(weather, totals)),
    ...notes.map((note) => `> ${plain(note)}`),
    entries.map((entry) => entryLine(entry, day)).join("\n"),
  ]);
}

function itemLine({ name, amount, text, details = [], url, citation, mark, place }: Item): string {
  const lead = dotted(name && `**${linked(name, citation ? undefined : url)}**`, amount && plain(amount));
  const body = citation ? `${plain(text)} (${linked(citation, url)})` : plain(text);
  const head = `- ${mark ? `${MARKS[mark]} ` : ""}${present([lead, body]).join(mark ? " · " : ": ")}`;
  return present([head, ...details.map(plain), place && whereabouts(place)]).join("  \n  ");
}

function sectionBlocks({ title, items }: Section): string[] {
  return [`## ${title}`, items.map(itemLine).join("\n")];
}

export function markdownOf(plan: Plan): string {
  const itinerary = itineraryOf(plan);
  const { title, subtitle, paragraphs, opening, days, closing, legend } = itinerary;
  const blocks = [
    `# ${plain(title)}`,
    plain(subtitle),
    ...[...leadOf(itinerary), ...opening].flatMap(sectionBlocks),
    ...paragraphs.map(plain),
    ...days.flatMap(dayBlocks),
    ...closing.flatMap(sectionBlocks),
    `*${plain(legend)}*`,
  ];
  return `${blocks.join("\n\n")}\n`;
}
