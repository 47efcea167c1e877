import { readMessage } from "../../functions/orchestrator/reader/read-message.ts";
import { statedOf } from "../../shared/wishes/request-view.ts";

/** A first request's wishes, as the fields that `understand` prints. */
export async function readRequest(text, today) {
  const { wishes, notes, problems } = await readMessage(text, { today });
  return { ...statedOf(wishes), notes, problems };
}
