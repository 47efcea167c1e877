import { createInterface } from "node:readline";
import { knownNames } from "../../functions/orchestrator/known-names.ts";
import { readMessage } from "../../functions/orchestrator/reader/read-message.ts";
import { currentDate } from "../../shared/settings/today.ts";
import { createTools } from "../../shared/tools/client.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import { statedOf } from "../../shared/wishes/request-view.ts";
import { withLaptop } from "../runtime/laptop.ts";

export async function understand(text: string, { today = currentDate() }: { today?: string }): Promise<void> {
  if (!text.trim()) throw new TripError("invalid_request", 'Give a request to read, such as "3 days in Milan".');
  // The reader tells a restaurant from a sight or a town by each city's names, as it does for a trip.
  await withLaptop({ online: false, preload: ["tools"] }, async () => {
    const situation = { today, ...knownNames(createTools({ today })) };
    for await (const line of text === "-" ? createInterface({ input: process.stdin, crlfDelay: Infinity }) : [text]) {
      if (line.length > LIMITS.requestCharacters) {
        throw new TripError("limit_exceeded", `A request may have at most ${LIMITS.requestCharacters} characters.`);
      }
      const { wishes, notes, problems } = await readMessage(line, situation);
      console.log(JSON.stringify({ ...statedOf(wishes), notes, problems, wishes }));
    }
  });
}
