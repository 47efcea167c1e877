import type { Clause } from "../clauses/clause.ts";
import { isNominal } from "../clauses/nominals.ts";
import type { Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { TO_DO } from "./thing.ts";

/** The runs of nouns and adjectives that no wish has used, with the things that lie in them. */
export function nounPhrases(message: Message, clause: Clause): Span[] {
  const { scan } = message;
  const things = message.thingsIn(clause, ...TO_DO);
  const runs: Span[] = [];
  for (let at = clause.start; at < clause.end; at++) {
    const thing = things.find(({ start }) => start === at);
    const moment = clause.moments.find(({ start, end }) => at >= start && at < end);
    // "A sunset boat".
    const describes = moment?.value.part === "sunset" && moment.end - moment.start === 1;
    if (!thing && (!scan.isFree(at) || (moment && !describes) || !isNominal(scan, at))) continue;
    const end = thing?.end ?? at + 1;
    const last = runs.at(-1);
    // "Black Paris history".
    const town = last && message.stops.some((stop) => stop.start === last.end && stop.end === at);
    if (last && (last.end === at || town) && !describes) last.end = end;
    else runs.push({ start: at, end });
    at = end - 1;
  }
  return runs;
}
