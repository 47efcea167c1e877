import type { Problem } from "../../functions/api/problem.ts";
import { forgetOwnTrips } from "./saved.ts";

/** A refusal, in words for the traveler. Any other error means that the server was not reached. */
export class Refused extends Error {
  override readonly name = "Refused";
  readonly status: number;

  constructor(message: string, status = 422) {
    super(message);
    this.status = status;
  }
}

/** Whether asking again would only be refused again. */
export const isFinal = (error: unknown): error is Refused =>
  error instanceof Refused && error.status < 500 && error.status !== 429;

export const TOKEN = "trip-planner.token";

/** Resolves once another token is stored, or none, and rejects if the traveler declines. */
type AskForToken = (refused: boolean) => Promise<void>;
let ask: AskForToken;
let asking: Promise<void> | undefined;
let guestToken: string | undefined;

export function onTokenNeeded(asker: AskForToken): void {
  ask = asker;
}

/** While a shared trip is open, calls carry its link's token in place of this browser's own. */
export function callAsGuest(token: string | undefined): void {
  guestToken = token;
}

export const isGuest = (): boolean => guestToken !== undefined;

/** However many calls are refused at once, the traveler is asked once. A revoked token keeps no copies. */
async function renewToken(refused: string | null): Promise<void> {
  if (localStorage.getItem(TOKEN) !== refused) return;
  if (refused !== null) await forgetOwnTrips();
  asking ??= ask(refused !== null).finally(() => {
    asking = undefined;
  });
  await asking;
}

/** A message is shown beside its field, so the field's name in the API is left out. */
async function refusalOf(response: Response): Promise<Refused> {
  const { errors, detail }: Partial<Problem> = await response.json().catch(() => ({}));
  const words = errors?.length ? [...new Set(errors.map(({ message }) => message))].join(" ") : detail;
  return new Refused(words ?? `The server answered with status ${response.status}.`, response.status);
}

/** `path` is relative to the page, which may lie under a stage. */
export async function call(path: string, init: RequestInit = {}): Promise<Response> {
  const asGuest = isGuest();
  const token = guestToken ?? localStorage.getItem(TOKEN);
  const headers = new Headers(init.headers);
  if (token) headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(path, { ...init, headers });
  if (response.ok) return response;
  if (response.status !== 401) throw await refusalOf(response);
  if (asGuest) throw new Refused("This link no longer works. Ask whoever sent it for a new one.", 401);
  return renewToken(token).then(() => call(path, init));
}

export async function get<Result>(path: string, signal?: AbortSignal): Promise<Result> {
  return (await call(path, { signal })).json();
}

export async function send<Result>(path: string, body: object = {}, method = "POST"): Promise<Result> {
  const headers = { "content-type": "application/json" };
  return (await call(path, { method, headers, body: JSON.stringify(body) })).json();
}

export async function erase(path: string): Promise<void> {
  await call(path, { method: "DELETE" });
}

/** A query string of the fields that have a value. */
export function query(fields: Record<string, string | null | undefined>): URLSearchParams {
  return new URLSearchParams(Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1])));
}

export function explain(error: unknown): string {
  return error instanceof Refused
    ? error.message
    : "The planner cannot be reached. Check your connection and try again.";
}
