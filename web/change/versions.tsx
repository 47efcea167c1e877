import type { VNode } from "preact";
import { dotted } from "../../shared/export/view/phrases.ts";
import type { Versions } from "../api/trips.ts";
import { Action } from "../shell/action.tsx";
import { Opener } from "../shell/sheet.tsx";
import type { Editor } from "./editor.ts";

const MOMENT = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

export function VersionList({ versions: { versions }, editor }: { versions: Versions; editor: Editor }): VNode | null {
  const planned = versions.filter(({ status, current }) => current || status === "succeeded").reverse();
  if (planned.length < 2) return null;
  return (
    <Opener face={`${planned.length} versions`} title="Versions">
      {(close) => (
        <ul class="options">
          {planned.map(({ id, version, title, message, created_at, current }) => (
            <li key={id}>
              <Action look="option" run={async () => (current ? close() : editor.restore(id).then(close))}>
                <b>{dotted(`Version ${version}`, title)}</b>
                <span class="figures">{current ? "Current" : "Go back to this"}</span>
                <span class="soft">{dotted(MOMENT.format(new Date(created_at)), message && `“${message}”`)}</span>
              </Action>
            </li>
          ))}
        </ul>
      )}
    </Opener>
  );
}
