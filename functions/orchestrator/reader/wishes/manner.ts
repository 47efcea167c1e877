import type { Clause } from "../clauses/clause.ts";
import { isAside } from "../clauses/leftovers.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { mode, pace } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { comingOff } from "./journey-words.ts";
import { addLimit } from "./limits.ts";
import { liking } from "./tastes.ts";

const advised = pattern`(everyone|everybody|people|friends|guidebooks|blogs) {always|all|keep|keeps} (say|says|saying|tell|tells|telling|recommend|recommends)`;

function readPace(message: Message, clause: Clause): void {
  const { scan } = message;
  const found = clause.find(
    pace,
    ({ start, end }) =>
      (!scan.after(
        end,
        phrases(
          "from|until|lunch|dinner|breakfast|hotel|walker|walkers|show|rail|season|street|streets|bar|food|meal|meals|area|places|luggage|with work|sleeper|sleepers|eater|eaters|rain|jacket|out",
        ),
      ) &&
        !scan.before(
          start,
          phrases(
            "i'm|am|be|walks|walk|is|are|been|been so|been very|was|gets|pack|travel|traveling|me|us|less|it's|get",
          ),
        )) ||
      (!/^(busy|slow|slowly|light|packed|slower|quieter)$/.test(scan.word(start)) &&
        !scan.after(end, phrases("lunch|dinner|breakfast|hotel|bar"))),
  );
  const [first] = found.filter(
    ({ start }) =>
      scan.word(start) !== "as" ||
      scan.before(start, pattern`(see|do|in|cover|seeing|doing|experience|explore)`) ||
      start === clause.start,
  );
  if (
    !first ||
    scan.before(first.end, phrases("the light|good light|best light|morning light|evening light|first light")) ||
    scan.before(first.end, pattern`[please] be gentle`)
  )
    return;
  if (scan.word(first.start) === "busy" && clause.moments.some(({ value }) => hasClock(value))) return;
  for (const each of found) scan.claim(each);
  // "Everyone says slow down, but…" is advice that is not taken.
  if (scan.all(advised, ({ end }) => end <= first.start, clause)[0] && message.after(clause)?.joint === "but") {
    scan.claim(clause);
    return;
  }
  const refused =
    isRefused(clause, first) ||
    (first.value === "packed" && isNegative(clause) && !clause.has(phrases("don't mind|not afraid")));
  // A lazy day is not merely an unhurried one.
  const isLazy =
    !refused &&
    !message.earlier &&
    /^(lazy|recovery|restful)$/.test(scan.word(first.start)) &&
    message.peek(clause).days;
  if (isLazy) addLimit(message, clause, { pace: "relaxed", max_stops: 2, max_active_minutes: 200 }, first);
  else if (!refused || first.value === "packed")
    addLimit(message, clause, { pace: refused ? "relaxed" : first.value }, first);
}

const nobody = phrases("nobody|no one|none|neither|no member|without anyone|no longer");
const driver = pattern`(hire|hiring|have|want|need|book|with|pay for) [a|an|our own] [private] (driver|chauffeur)`;

function readModes(message: Message, clause: Clause): void {
  const { scan } = message;
  const outing = message.things.some((thing) => clause.holds(thing) && thing.sort !== "hotel");
  const journey = message.wishes.some(({ kind, said }) => kind === "journey" && said?.includes(clause.text));
  const isMode = (at: number): boolean => scan.after(at, mode) !== undefined;
  const found = clause.find(
    mode,
    ({ start, end }) =>
      !scan.before(start, phrases("can|can still|able to")) &&
      !clause.has(
        pattern`(handing|hand|returning|return|giving|give|dropping|drop) [back|off] (the|our|my) [hire|rental] car`,
      ) &&
      (!scan.before(start, comingOff) || scan.before(start, pattern`(keep|stay) [us|me] off [the]`) !== undefined) &&
      !(
        scan.word(start) === "cycling" &&
        clause.inherits(liking) &&
        !scan.before(start, phrases("by")) &&
        clause.lead
      ) &&
      !scan.after(end, phrases("fine|well|distance|station|stop|tickets|fare|fares|pass|card|rental|hire|shoes")),
  );
  const refused = found.filter((each) => isRefused(clause, each, isMode));
  // Who will not drive may still take a taxi.
  const wheel = found.filter(
    (each) =>
      /^(car|drive|driving)$/.test(scan.word(each.start)) &&
      (refused.includes(each) || clause.has(nobody)) &&
      !clause.has(phrases("self|seat|seats|by car|in a car|carsick|car sick|hours|minutes")),
  );
  if (
    wheel.length > 0 &&
    !found.some(
      ({ start }) => /^(taxi|uber|cab)/.test(scan.word(start)) && refused.some((each) => each.start === start),
    )
  ) {
    for (const each of wheel) scan.claim(each);
    message.add(clause, { kind: "limit", no_car: true }, wheel[0]);
    readModes(message, clause);
    return;
  }
  // Who prefers a train to a bus still goes by public transport.
  const isBus = ({ start }: Span): boolean => /^bus(es)?$/.test(scan.word(start));
  if (
    refused.length > 0 &&
    refused.every(isBus) &&
    found.some((each) => !isBus(each) && /train|transit/.test(each.value))
  ) {
    for (const each of found) scan.claim(each);
    addLimit(message, clause, {
      modes: ["walking", "transit"],
      doubt: "The plan cannot tell a bus from a train: check each ride.",
    });
    return;
  }
  const avoid_modes = [...new Set(refused.map(({ value }) => value))].filter((each) => each !== "walking");
  const chosen =
    clause.has(
      phrases(
        `please|need|needs|pay for|by|use|using|prefer|happy|like|love|rely|take|taking|get around|getting around|everywhere|only|fine|mostly|stick to|on foot|rent|hire|renting|have a|ok|okay|instead|rather|want|don't mind|walkers`,
      ),
    ) ??
    (clause.end - clause.start <= 3 || undefined);
  // Nearly every request speaks of a flight or a train without stating a preference.
  const modes = [...new Set(found.filter((each) => !refused.includes(each)).map(({ value }) => value))].filter(
    (each) =>
      (chosen &&
        (refused.length > 0 || !isNegative(clause) || clause.has(phrases("don't mind|only"))) &&
        !outing &&
        !journey &&
        !["flight", "ferry", "train", ...avoid_modes].includes(each)) ||
      (each === "train" && clause.has(phrases("get around|getting around"))),
  );
  if (modes.length + avoid_modes.length === 0) return;
  for (const each of found) scan.claim(each);
  // Those who like to walk still ride across town.
  const walksOnly = clause.has(phrases("only|everywhere|everything on foot|all on foot"));
  const all = modes.length === 1 && modes[0] === "walking" && !walksOnly ? [...modes, "transit" as const] : modes;
  addLimit(message, clause, {
    modes: all.length > 0 ? all : undefined,
    avoid_modes: avoid_modes.length > 0 ? avoid_modes : undefined,
  });
}

export function readManner(message: Message, clause: Clause): void {
  if (!message.earlier && (clause.story || isAside(clause))) return;
  readPace(message, clause);
  readModes(message, clause);
  for (const found of clause.take(
    driver,
    (each) => !isRefused(clause, each) && !message.things.some((thing) => clause.holds(thing)),
  ))
    addLimit(message, clause, { modes: ["walking", "driving"] }, found);
}
