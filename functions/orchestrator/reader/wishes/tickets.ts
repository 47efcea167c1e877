import type { Clause } from "../clauses/clause.ts";
import { subject } from "../clauses/split.ts";
import { phrases } from "../grammar/rules.ts";
import type { Found, Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import type { Moment } from "../when/moments.ts";
import { settle } from "../when/times.ts";
import { type Journey, modeWord } from "./journey-words.ts";

// A pasted ticket has no verbs: it gives stations and hours in pairs, out and perhaps back.

const ofTicket = phrases(
  "confirmation|pnr|booking reference|booking ref|e ticket|your ticket|coach|carriage|seat|seats",
);
const homeward = phrases("return|home|inbound");

/** Neighbouring clauses in which nobody speaks, from the first hour to the last, with the ticket's other lines. */
function linesOf(message: Message): Clause[] {
  const { scan, present } = message;
  const isLine = (clause: Clause | undefined): boolean =>
    clause !== undefined && !clause.has(subject) && !clause.has(phrases("please|plan|want|dinner|lunch|meeting"));
  const hasHour = (clause: Clause): boolean =>
    scan.tokens.slice(clause.start, clause.end).some(({ kind }) => kind === "clock");
  let first = present.findIndex((clause) => isLine(clause) && hasHour(clause));
  if (first < 0) return [];
  let last = first;
  while (isLine(present[last + 1])) last++;
  while (last > first && !hasHour(present[last] as Clause) && !present[last]?.has(ofTicket)) last--;
  const names = (clause: Clause | undefined): unknown => clause?.has(ofTicket) ?? clause?.has(modeWord);
  while (isLine(present[first - 1]) && names(present[first - 1])) first--;
  return present.slice(first, last + 1);
}

export function readTicket(message: Message): void {
  const { scan } = message;
  const lines = linesOf(message);
  const words = { start: lines[0]?.start ?? 0, end: lines.at(-1)?.end ?? 0 };
  const mode = scan.all(modeWord, ({ value }) => value === "train" || value === "flight", words)[0]?.value;
  const hours = lines.flatMap((line) => message.moments(line)).filter(({ value }) => value.at);
  if (!mode || !lines.some((line) => line.has(ofTicket)) || (hours.length !== 2 && hours.length !== 4)) return;
  const things = message.things.filter(({ start }) => start >= words.start && start < words.end);
  const hourOf = ({ value: { at } }: Found<Moment>): string | undefined => at && settle(at, 0);
  const terminalIn = ({ start, end }: Span): Journey["terminal"] =>
    things
      .filter((thing) => thing.sort === "terminal" && thing.start >= start && thing.end <= end)
      .map(({ name }) => ({ name }))[0];
  for (let at = 0; at < hours.length; at += 2) {
    const [leaves, lands] = hours.slice(at) as [Found<Moment>, Found<Moment>];
    const start = hours[at - 1]?.end ?? words.start;
    const isBack = at > 0 || scan.all(homeward, undefined, { start, end: leaves.start }).length > 0;
    const leg: Partial<Journey> = isBack
      ? { terminal: terminalIn({ start, end: leaves.end }) }
      : { terminal: terminalIn({ start: leaves.end, end: hours[at + 2]?.start ?? words.end }), arrives: hourOf(lands) };
    message.add(
      { start, end: lands.end },
      { kind: "journey", leg: isBack ? "out" : "in", mode, booked: true, departs: hourOf(leaves), ...leg },
      lands,
    );
  }
  for (const thing of things) thing.used = true;
  for (const line of lines) line.answered = true;
}
