import type { Scan } from "../grammar/scan.ts";
import type { Piece } from "./split.ts";

/** More than any list of ages, hours or day numbers has. */
const MOST_READ_ALONE = 40;
const MOST_JOINED = 30;

/**
 * Pasted figures, as in "0.0.0.0", fall into thousands of pieces with no word in them, and every reader would go
 * through each. Far into such a run they are read many at a time.
 */
export function joinScraps(scan: Scan, pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  let run = 0;
  for (const piece of pieces) {
    run = scan.words(piece).some((word) => /\p{L}{3}|\p{Lo}/u.test(word)) ? 0 : run + 1;
    const last = joined.at(-1);
    if (last && run > MOST_READ_ALONE && run % MOST_JOINED !== 0) last.end = piece.end;
    else joined.push({ ...piece });
  }
  return joined;
}
