import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dateRange, dotted, estimate, party } from "../../shared/export/view/phrases.ts";
import type { ListedTrip, TripSummary } from "../../shared/trip/trip.ts";
import { type SavedTrip, savedTrips } from "../api/saved.ts";
import { addressOf, deleteTrip, isOpen, listTrips, type TripPage } from "../api/trips.ts";
import { Icon } from "../art/icon.tsx";
import { Poster } from "../art/poster.tsx";
import { Action } from "../shell/action.tsx";
import { useLoaded, useTyped } from "../shell/loading.ts";
import { Note } from "../shell/parts.tsx";

const STATUS = {
  queued: "Planning",
  running: "Planning",
  succeeded: "",
  failed: "Not planned",
  cancelled: "Cancelled",
};
const POLL_MS = 1500;

/** A trip keeps its poster when its length changes. */
export function posterSeed(title = ""): string {
  return title.split(" in ").at(-1) ?? "";
}

type Facts = Omit<TripSummary, "destination">;

function TripCard({
  trip,
  facts,
  address,
  children,
}: {
  trip: ListedTrip;
  facts?: Facts;
  address: string;
  children?: ComponentChildren;
}): VNode {
  const state = STATUS[trip.status] || (trip.pending?.length && "Changing");
  return (
    <li class={`card postcard ${trip.status}`}>
      <Poster seed={posterSeed(trip.title)} />
      <p class="eyebrow">{dotted(state, facts && dateRange(facts)) || "Ideas"}</p>
      <h3>
        <a href={address}>{trip.title ?? "A trip"}</a>
      </h3>
      <p class="soft excerpt">{facts ? dotted(party(facts), estimate(facts.total, facts.currency)) : trip.message}</p>
      {children}
    </li>
  );
}

/** Trips that this browser holds, and opens with no network. */
function Copies({ title, copies }: { title: string; copies: SavedTrip[] }): VNode | null {
  if (copies.length === 0) return null;
  return (
    <section class="chapter">
      <h2>{title}</h2>
      <ul class="grid">
        {copies.map(({ trip, guestAddress }) => {
          const facts = trip.plan?.days.length ? { ...trip.plan.request, ...trip.plan.budget } : undefined;
          return <TripCard key={trip.id} trip={trip} facts={facts} address={guestAddress ?? addressOf(trip.id)} />;
        })}
      </ul>
    </section>
  );
}

async function listPages(userId: string, words: string, pages: number, signal: AbortSignal): Promise<TripPage> {
  let list = await listTrips(userId, words, null, signal);
  for (let page = 1; page < pages && list.next_cursor; page++) {
    const next = await listTrips(userId, words, list.next_cursor, signal);
    list = { ...next, trips: [...list.trips, ...next.trips] };
  }
  return list;
}

function OwnTrips({ userId }: { userId: string }): VNode | null {
  const [words, onInput] = useTyped();
  const [pages, setPages] = useState(1);
  const { value, failure, reload } = useLoaded(
    async (signal) => ({ ...(await listPages(userId, words, pages, signal)), words }),
    [userId, words, pages],
  );
  useEffect(() => {
    if (!value?.trips.some((trip) => isOpen(trip) || trip.pending?.length)) return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [value]);
  const erase = async (trip: ListedTrip): Promise<void> => {
    if (confirm(`Delete "${trip.title ?? "this trip"}" for good, with all its versions?`))
      await deleteTrip(trip).then(reload);
  };
  if (!failure && !words && !value?.words && !value?.trips.length) return null;
  return (
    <section class="chapter">
      <div class="list-head">
        <h2>Your trips</h2>
        <input
          type="search"
          aria-label="Search your trips"
          placeholder="Search your trips"
          maxLength={100}
          onInput={onInput}
        />
      </div>
      {failure && <Note>{failure}</Note>}
      <p class="soft" role="status">
        {value?.trips.length === 0 && !value.next_cursor && "No trip matches."}
      </p>
      <ul class="grid">
        {value?.trips.map((trip) => (
          <TripCard key={trip.first_version ?? trip.id} trip={trip} facts={trip.summary} address={addressOf(trip.id)}>
            <Action look="button round" label={`Delete ${trip.title ?? "this trip"}`} run={() => erase(trip)}>
              <Icon name="close" />
            </Action>
          </TripCard>
        ))}
      </ul>
      {value?.next_cursor && <Action run={async () => setPages(pages + 1)}>Show older trips</Action>}
    </section>
  );
}

/** `failure` is why the server could not say whose trips to list. */
export function PastTrips({ userId, failure }: { userId?: string; failure?: string }): VNode {
  const { value: saved = [] } = useLoaded(savedTrips, []);
  return (
    <>
      {failure && <Note>{failure}</Note>}
      {userId && <OwnTrips userId={userId} />}
      {!userId && (
        <Copies title="Kept on this device" copies={failure ? saved.filter(({ guestAddress }) => !guestAddress) : []} />
      )}
      <Copies title="Shared with you" copies={saved.filter(({ guestAddress }) => guestAddress)} />
    </>
  );
}
