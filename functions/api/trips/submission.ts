import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { Fault } from "../../../shared/agent/fault.ts";
import { OwnPlaces } from "../../../shared/places/own-places.ts";
import { LIMITS } from "../../../shared/trip/limits.ts";
import { StatedRequest, TypedRequest } from "../../../shared/trip/stated-request.ts";
import { Wish } from "../../../shared/wishes/wish.ts";

/** A user's or a session's id. Two of them must fit in one of DynamoDB's keys. */
export const CallerId = z.string().min(1).max(128);
export const TripId = z.string().min(1).max(80);

const NOTHING_STATED = StatedRequest.parse({});

function asksSomething(asked: {
  message?: string;
  request?: unknown;
  wishes?: Wish[];
  drop_wishes?: string[];
}): boolean {
  const { message, request = NOTHING_STATED, wishes = [], drop_wishes = [] } = asked;
  return !!message || wishes.length + drop_wishes.length > 0 || !isDeepStrictEqual(request, NOTHING_STATED);
}

export const Submission = z
  .strictObject({
    message: z
      .string()
      .trim()
      .max(LIMITS.requestCharacters, `A request may have at most ${LIMITS.requestCharacters} characters`)
      .optional()
      .describe("The trip in the traveler's words"),
    request: TypedRequest.strict().optional().describe("Each field that it fills wins over the message"),
    wishes: z.array(Wish).max(LIMITS.wishes).optional().describe("Typed wishes, added after those of the message"),
    drop_wishes: z
      .array(z.string().max(40))
      .max(LIMITS.wishes)
      .optional()
      .describe("The ids of wishes that no longer hold"),
    user_id: CallerId.optional().describe("Whose trip and memories. A traveler's token needs none"),
    session_id: CallerId.optional().describe("The new trip revises this session's latest plan, if it has one"),
    revises: TripId.optional().describe("The id of a trip to change"),
    on_current: z
      .boolean()
      .optional()
      .describe("Changes the trip's current version, whichever one `revises` names. The default for a share link"),
    ideas_only: z.boolean().optional().describe("Suggest destinations, and plan none"),
    today: z.iso.date().optional().describe("The traveler's date, when it is not the server's"),
    places: OwnPlaces.optional(),
    fault: Fault.optional().describe("Makes a specialist fail, where the deployment allows it"),
  })
  .refine(asksSomething, {
    path: ["message"],
    error: 'Say what trip you want, such as "3 days in Milan"',
  });
export type Submission = z.infer<typeof Submission>;
