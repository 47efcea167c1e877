import type { Reading, Situation } from "../../shared/wishes/reading.ts";

/** The reader is half of this function's code, and a typed request or a button on the page has no words for it. */
export async function readByRules(text: string, situation: Situation): Promise<Reading> {
  const { readMessage } = await import("./reader/read-message.ts");
  return readMessage(text, situation);
}
