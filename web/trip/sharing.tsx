import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { listShares, makeShare, type Role, revokeShare, type Share } from "../api/shares.ts";
import { Icon } from "../art/icon.tsx";
import { Action, Failure } from "../shell/action.tsx";
import { useLoaded } from "../shell/loading.ts";
import { Note } from "../shell/parts.tsx";
import { Opener } from "../shell/sheet.tsx";

const NAMES: Record<Role, string> = { view: "Link to view", edit: "Link to change" };
const MADE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function NewLink({ role, url }: { role: Role; url: string }): VNode {
  const [copied, setCopied] = useState(false);
  return (
    <div class="inline">
      <label>
        {NAMES[role]}, shown only now
        <input value={url} readOnly onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <Action look="button primary" run={() => navigator.clipboard.writeText(url).then(() => setCopied(true))}>
        {copied ? "Copied" : "Copy"}
      </Action>
    </div>
  );
}

function Links({ tripId }: { tripId: string }): VNode {
  const { value: shares, failure, reload } = useLoaded((signal) => listShares(tripId, signal), []);
  const [made, setMade] = useState<Share>();
  const revoke = async ({ id }: Share): Promise<void> => {
    await revokeShare(tripId, id);
    if (made?.id === id) setMade(undefined);
    reload();
  };
  return (
    <>
      <p class="soft">Whoever has a link sees this trip as it changes, and nothing else of yours.</p>
      {["127.0.0.1", "localhost"].includes(location.hostname) && (
        <Note>
          This planner runs on your own computer, so its links work only here. To reach someone else, send the booklet
          or deploy the planner.
        </Note>
      )}
      <div class="row">
        {(["view", "edit"] as const).map((role) => (
          <Action key={role} run={() => makeShare(tripId, role).then(setMade).then(reload)}>
            <Icon name="plus" /> {NAMES[role]}
          </Action>
        ))}
      </div>
      {made?.url && <NewLink key={made.id} role={made.role} url={made.url} />}
      <Failure text={failure} />
      <ul class="rows">
        {shares?.map((share) => (
          <li key={share.id}>
            <p>{NAMES[share.role]}</p>
            <p>Made {MADE.format(new Date(share.created_at))}</p>
            <Action look="link" label={`Revoke the ${NAMES[share.role].toLowerCase()}`} run={() => revoke(share)}>
              Revoke
            </Action>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Sharing({ tripId }: { tripId: string }): VNode {
  return (
    <Opener
      title="Share this trip"
      face={
        <>
          <Icon name="share" /> Share
        </>
      }
    >
      {() => <Links tripId={tripId} />}
    </Opener>
  );
}
