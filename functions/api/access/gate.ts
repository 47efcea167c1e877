// The one gate between a caller and what is stored. What a caller may not see is answered as if it were not there.
import type { Table } from "../../../shared/store/table.ts";
import { findRecord, type TripRecord } from "../../../shared/store/trip-records.ts";
import { historyOf, ownerOf } from "../../../shared/store/trip-versions.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { Refusal } from "../refusal.ts";
import { type Caller, isCompanion } from "./caller.ts";

/** `own` is deleting and sharing. */
export type Right = "view" | "edit" | "own";

export function requireOperator(caller: Caller): void {
  if (caller.role !== "operator") throw new Refusal("not_found", "Only the operator may do this.");
}

/** Whether the caller may have what belongs to `owner`. What has no owner is the operator's. */
export function owns(caller: Caller, owner: string | undefined): boolean {
  return caller.role === "operator" || (caller.role === "traveler" && caller.user_id === owner);
}

/** The traveler for whom a call is made: the token's own, or whomever the operator names. */
export function travelerOf(caller: Caller, named: string | undefined): string | undefined {
  if (named !== undefined && !owns(caller, named)) {
    throw new Refusal("not_found", `user_id: This token does not act for ${named}. Leave user_id out.`);
  }
  return caller.role === "traveler" ? caller.user_id : named;
}

export function requireTraveler(caller: Caller, named: string | undefined): string {
  const traveler = travelerOf(caller, named);
  if (traveler === undefined) throw new TripError("invalid_request", "user_id: Name the traveler.");
  return traveler;
}

async function sees(table: Table, caller: Caller, record: TripRecord): Promise<boolean> {
  if (owns(caller, record.input.user_id)) return true;
  if (isCompanion(caller)) return (await historyOf(table, record)).id === caller.trip;
  // A traveler who took over a trip with no owner also has its earlier versions.
  return record.input.user_id === undefined && owns(caller, ownerOf(await historyOf(table, record)));
}

export function noSuchTrip(id: string): Refusal {
  return new Refusal("not_found", `There is no trip ${id}.`);
}

/** Only a share link can see a trip and yet lack a right to it. */
export function requireRight(caller: Caller, right: Right): void {
  if (isCompanion(caller) && right !== "view" && right !== caller.role) {
    throw new Refusal("forbidden", `This link lets you ${caller.role} the trip, and no more. Ask its owner.`);
  }
}

/** Every version that a caller names by its id is fetched through here. */
export async function permittedRecord(table: Table, caller: Caller, id: string, right: Right): Promise<TripRecord> {
  const record = await findRecord(table, id.toUpperCase());
  if (!record || !(await sees(table, caller, record))) throw noSuchTrip(id);
  requireRight(caller, right);
  return record;
}
