import { wishesOfRequest } from "../../../shared/wishes/of-request.ts";
import { NOTHING_READ, type Reading, type Situation } from "../../../shared/wishes/reading.ts";
import { readRequest } from "./read-request.ts";

/** What a message asks, by rules alone. */
export async function readMessage(text: string, { today }: Situation): Promise<Reading> {
  const stated = await readRequest(text, today);
  return { ...NOTHING_READ, wishes: wishesOfRequest(stated), notes: stated.notes, problems: stated.problems };
}
