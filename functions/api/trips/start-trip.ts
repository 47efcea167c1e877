import { monotonicFactory } from "ulid";
import { withoutBookingDetails } from "../../../shared/files/private-details.ts";
import { storeOwnPlaces } from "../../../shared/places/own-places.ts";
import { currentDate } from "../../../shared/settings/today.ts";
import type { Table } from "../../../shared/store/table.ts";
import { tripParts } from "../../../shared/store/trip-parts.ts";
import { createTrip, findRecord, type TripRecord } from "../../../shared/store/trip-records.ts";
import { continues, ownerOf } from "../../../shared/store/trip-versions.ts";
import { currentTraceparent } from "../../../shared/telemetry/scope.ts";
import { addLabels } from "../../../shared/telemetry/traced.ts";
import { tripLabels } from "../../../shared/telemetry/trip-telemetry.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { isCompanion } from "../access/caller.ts";
import { travelerOf } from "../access/gate.ts";
import type { Backend } from "../backend.ts";
import { Refusal } from "../refusal.ts";
import { claimedTrip, claimTrip, countAgainstCap, retryable } from "./admission.ts";
import { checkTypedRequest } from "./check-typed-request.ts";
import { eraseVersion } from "./stop-trip.ts";
import type { Submission } from "./submission.ts";
import { addVersion, parentOf, type Revised, revisedTrip } from "./version-order.ts";

export interface CallOptions {
  idempotencyKey?: string;
  traceparent?: string;
  trace_session?: string;
}

const newId = monotonicFactory();

/**
 * Stores a trip and starts its execution. Every write here can be repeated, so calls that share an Idempotency-Key
 * all do the same work on the same id, and any of them completes what a crashed one began.
 */
export async function startTrip(backend: Backend, asked: Submission, call: CallOptions = {}): Promise<TripRecord> {
  const { table, workflow, caller } = backend;
  const submission = { ...asked, user_id: travelerOf(caller, asked.user_id) };
  const {
    message,
    request,
    places,
    user_id,
    session_id,
    ideas_only = false,
    today = currentDate(),
    fault,
  } = submission;
  if (fault && !backend.acceptsFaults) {
    throw new TripError("invalid_request", "fault: This deployment does not accept injected faults.");
  }
  const share_id = isCompanion(caller) ? caller.token_id : undefined;
  const retry = call.idempotencyKey ? retryable(call.idempotencyKey, submission, share_id) : undefined;
  const claimed = retry && (await claimedTrip(table, retry));
  const existing = claimed ? await findRecord(table, claimed) : undefined;
  if (existing) {
    addLabels(tripLabels(existing));
    if (existing.status === "queued") await workflow.start(existing.id);
    return existing;
  }

  if (request) checkTypedRequest(request, today);
  const revised = await revisedTrip(backend, submission);
  if (submission.drop_wishes?.length && !revised) {
    throw new TripError("invalid_request", "drop_wishes: Give `revises`, the trip that has these wishes.");
  }
  const refund = claimed ? undefined : await countAgainstCap(backend);
  const offered = claimed ?? newId();
  const id = retry && !claimed ? await claimTrip(table, retry, offered) : offered;
  if (id !== offered) await refund?.();

  const first: TripRecord = {
    id,
    status: "queued",
    created_at: new Date().toISOString(),
    execution_url: workflow.consoleUrl(id),
    published: false,
    first_version: id,
    version: 1,
    unnamed: user_id === undefined,
    share_id,
    idempotency_key: retry?.key,
    input: {
      message: message ? withoutBookingDetails(message) : undefined,
      request,
      wishes: submission.wishes,
      drop_wishes: submission.drop_wishes,
      today,
      user_id,
      session_id,
      ideas_only,
      has_places: !!places?.length,
      fault,
      traceparent: currentTraceparent() ?? call.traceparent,
      trace_session: call.trace_session,
    },
  };
  const record = revised ? await asChange(table, first, revised) : first;
  addLabels(tripLabels(record));
  if (places?.length) await storeOwnPlaces(tripParts(table, id), places);
  await createTrip(table, record);
  await workflow.start(id).catch(async (error: unknown) => {
    // Any other failure may have started it all the same; reading the trip settles that.
    if (!(error instanceof Refusal)) throw error;
    // No step of it has run, so there is none to outwait.
    await Promise.all([eraseVersion(table, { ...record, status: "cancelled" }), id === offered && refund?.()]);
    throw error;
  });
  return record;
}

/** A change stays with the owner and the session of the trip that it revises, unless it names its own. */
async function asChange(table: Table, record: TripRecord, revised: Revised): Promise<TripRecord> {
  const { id, share_id } = record;
  const { history, record: earlier } = revised;
  const user_id = record.input.user_id ?? ownerOf(history);
  const session_id = record.input.session_id ?? earlier.input.session_id;
  const input = { ...record.input, user_id, session_id };
  // A companion can see no trip but the shared one, so each of their changes is a version of it.
  if (share_id || continues(history, earlier, input)) {
    const { number, parent } = await addVersion(table, revised, { id, user_id, session_id, share_id });
    return { ...record, first_version: history.id, version: number, input: { ...input, revises: parent } };
  }
  const ownTrip = (ownerOf(history) ?? user_id) === user_id;
  return { ...record, input: { ...input, revises: ownTrip ? await parentOf(table, revised) : earlier.id } };
}
