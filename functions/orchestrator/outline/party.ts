import { TripError } from "../../../shared/trip/errors.ts";
import { LIMITS } from "../../../shared/trip/limits.ts";
import type { StatedRequest } from "../../../shared/trip/stated-request.ts";
import { roomsFor } from "../../../shared/trip/trip-request.ts";
import { counted } from "../../../shared/trip/wording.ts";

export interface Party {
  travelers: number;
  children: number;
  rooms: number;
  assumptions: string[];
}

export function settleParty(stated: StatedRequest): Party {
  const assumptions: string[] = [];
  const children = stated.children ?? 0;
  const usualAdults = stated.first_person_singular ? 1 : 2;
  const travelers = stated.travelers ?? usualAdults + children;
  if (travelers > LIMITS.travelers) {
    throw new TripError(
      "limit_exceeded",
      `A trip can have at most ${LIMITS.travelers} travelers, and this one has ${travelers}. Split the group.`,
    );
  }
  if (travelers <= children)
    throw new TripError("invalid_request", "A trip needs at least one adult traveler. Say how many of you are going.");
  if (stated.travelers === null) {
    const who =
      children > 0
        ? `${counted(usualAdults, "adult")} and ${counted(children, "child", "children")}`
        : counted(travelers, "traveler");
    assumptions.push(`The number of travelers was not given, so the plan is for ${who}.`);
  }
  const rooms = stated.rooms ?? roomsFor(travelers, children);
  if (stated.rooms === null && travelers > 2) assumptions.push(`You share ${counted(rooms, "room")}.`);
  return { travelers, children, rooms, assumptions };
}
