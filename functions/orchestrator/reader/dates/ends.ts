import { lexicon, phrases } from "../grammar/rules.ts";
import type { Scan, Span } from "../grammar/scan.ts";
import { endsSentence } from "../grammar/tokens.ts";

export const endOfTrip = lexicon({
  end: `off again|out again|last day|final day|last night|return|returning|returns|back|home|until|through|end|ending|ends|check out|checkout|checking out|finish|finishing`,
  start:
    "start|starting|starts|begin|beginning|from|arrive|arriving|arrival|land|landing|lands|arrives|get in|gets in|get into|gets into|fly in|flying in|fly into|flying into|check in|checking in|we come|i come|coming in|coming into|getting in|getting into|get there|we get to|i get to|getting there|driving up|driving down|heading up|heading down",
  either: "leave|leaving|depart|departing|departure|leaves|departs|sails|fly out|flying out|flight out|train out",
});

/** Which end of the trip the words before a date speak of. */
export function endNamed(scan: Scan, { start }: Span): "start" | "end" | "either" | undefined {
  for (let at = start; at > start - 9 && !endsSentence(scan.tokens[at - 1]); at--) {
    const cue = scan.before(at, endOfTrip);
    // In "ending in Reno on 3 May" the end is a place.
    if (cue)
      return cue.value === "end" &&
        scan.after(at, phrases("in|at|to|flight to|flights|ticket|tickets|trip")) &&
        !scan.before(at, phrases("back|home|return|returning"))
        ? undefined
        : cue.value;
    if (scan.word(at - 1) === "," && at < start) return undefined;
  }
  return undefined;
}
