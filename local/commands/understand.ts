import { createInterface } from "node:readline";
import { readMessage } from "../../functions/orchestrator/reader/read-message.ts";
import { currentDate } from "../../shared/settings/today.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import { statedOf } from "../../shared/wishes/request-view.ts";

export async function understand(text: string, { today = currentDate() }: { today?: string }): Promise<void> {
  if (!text.trim()) throw new TripError("invalid_request", 'Give a request to read, such as "3 days in Milan".');
  for await (const line of text === "-" ? createInterface({ input: process.stdin, crlfDelay: Infinity }) : [text]) {
    if (line.length > LIMITS.requestCharacters) {
      throw new TripError("limit_exceeded", `A request may have at most ${LIMITS.requestCharacters} characters.`);
    }
    const { wishes, notes, problems } = await readMessage(line, { today });
    console.log(JSON.stringify({ ...statedOf(wishes), notes, problems, wishes }));
  }
}
