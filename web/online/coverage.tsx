import type { VNode } from "preact";
import { readOnline, setOnline } from "../api/online.ts";
import { Icon } from "../art/icon.tsx";
import { Action } from "../shell/action.tsx";
import { useLoaded } from "../shell/loading.ts";
import { Opener } from "../shell/sheet.tsx";
import { Consent } from "./consent.tsx";

export function OfflineCities({ cities }: { cities: string[] }): VNode {
  return <p class="soft">{cities.toSorted((a, b) => a.localeCompare(b)).join(" · ")}</p>;
}

/** What can be planned as things stand, and the switch. */
export function Coverage(): VNode | null {
  const { value: state } = useLoaded(readOnline, []);
  if (!state) return null;
  const { online, can_change, cities } = state;
  return (
    <section class="coverage" aria-label="What can be planned">
      <div>
        <p>
          <Icon name="globe" />{" "}
          <b>{online ? "Online: any town can be planned." : `Offline: ${cities.length} cities are ready.`}</b>{" "}
          {online ? "These also work offline:" : can_change && "For any other town, you are asked first."}
        </p>
        <OfflineCities cities={cities} />
      </div>
      {can_change && online && (
        <Action run={() => setOnline({ online: false }).then(() => location.reload())}>Go offline</Action>
      )}
      {can_change && !online && (
        <Opener face="Go online" title="Go online">
          {() => <Consent state={state} submit="Agree and go online" />}
        </Opener>
      )}
    </section>
  );
}
