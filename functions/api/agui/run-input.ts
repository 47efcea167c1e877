import * as z from "zod";
import { parseInput } from "../../../shared/agent/invalid-input.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { CallerId, Submission } from "../trips/submission.ts";

const ContentPart = z.looseObject({ type: z.string(), text: z.string().optional() });

/** The part of AG-UI's RunAgentInput that the planner reads. The rest is let through. */
export const RunAgentInput = z
  .looseObject({
    threadId: CallerId.describe("The session: a later run in it changes its latest plan"),
    runId: z.string().min(1).describe("Posting the same run again follows the same trip"),
    messages: z
      .array(z.looseObject({ role: z.string(), content: z.unknown().optional() }))
      .describe("The last one from the user is the request"),
    forwardedProps: z
      .looseObject({ user_id: CallerId.nullish() })
      .nullish()
      .describe(
        "May also hold `request`, `wishes`, `drop_wishes`, `places`, `today`, `ideas_only` and `fault`, as in POST /trips",
      ),
  })
  .meta({ id: "RunAgentInput" });
export type RunAgentInput = z.infer<typeof RunAgentInput>;

const Said = z.union([
  z.string(),
  z.array(ContentPart).transform((parts) => parts.flatMap((part) => part.text ?? []).join("\n")),
]);

export function submissionOfRun({ threadId, messages, forwardedProps }: RunAgentInput): Submission {
  const { user_id, request, wishes, drop_wishes, places, today, ideas_only, fault } = forwardedProps ?? {};
  const message = Said.safeParse(messages.findLast(({ role }) => role === "user")?.content).data;
  if (!message?.trim() && !request && !wishes && !drop_wishes) {
    throw new TripError("invalid_request", 'messages: Add a user message with text, such as "3 days in Milan".');
  }
  const forwarded = { user_id: user_id ?? undefined, request, wishes, drop_wishes, places, today, ideas_only, fault };
  return parseInput(Submission, { message, session_id: threadId, ...forwarded });
}
