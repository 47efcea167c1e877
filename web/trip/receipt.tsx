import type { VNode } from "preact";
import type { ItineraryView } from "../../shared/export/view/itinerary.ts";
import { dotted } from "../../shared/export/view/phrases.ts";
import type { ReceiptLine } from "../../shared/export/view/receipt.ts";
import { Icon, type IconName } from "../art/icon.tsx";
import { useEditor } from "../change/editor.ts";
import { Action } from "../shell/action.tsx";

const ICONS: Record<ReceiptLine["status"], IconName> = {
  kept: "check",
  partly: "warning",
  not_possible: "warning",
  not_understood: "question",
};
const ORIGINS = { memory: "Remembered", booking: "From your booking", file: "From your file" };
/** A longer list of kept wishes is folded, so that the days stay near the top. */
const MOST_KEPT = 6;

function Lines({ lines }: { lines: ReceiptLine[] }): VNode {
  const editor = useEditor();
  return (
    <ul>
      {lines.map(({ id, status, label, said, summary, note, from }) => (
        <li key={id} class={status}>
          <Icon name={ICONS[status]} />
          <div>
            <p>
              {status !== "kept" && <span class="badge">{label}</span>}
              <b>{status === "not_understood" && said ? `“${said}”` : summary}</b>
            </p>
            <p class="soft">{dotted(from && ORIGINS[from], note)}</p>
            {said && (status === "partly" || status === "not_possible") && (
              <p class="soft">
                You wrote: <q>{said}</q>
              </p>
            )}
          </div>
          {editor && (
            <Action
              look="link drop"
              label={`Drop the wish: ${summary}`}
              run={() => editor.change({ drop_wishes: [id] })}
            >
              <Icon name="close" />
            </Action>
          )}
        </li>
      ))}
    </ul>
  );
}

function Folded({ summary, lines }: { summary: string; lines: ReceiptLine[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <details class={lines[0]?.replaced_by ? "replaced" : undefined}>
      <summary>{summary}</summary>
      <Lines lines={lines} />
    </details>
  );
}

/** What was asked and what became of it. A trip stored before there were wishes has none. */
export function Receipt({ receipt: { unmet, kept, facts, replaced } }: Pick<ItineraryView, "receipt">): VNode | null {
  if (unmet.length + kept.length + facts.length === 0) return null;
  const earlier = kept.slice(0, kept.length > MOST_KEPT + 1 ? -MOST_KEPT : 0);
  return (
    <section class="card receipt" aria-labelledby="receipt">
      <h2 id="receipt" class="eyebrow">
        What you asked for
      </h2>
      <Lines lines={[...unmet, ...kept.slice(earlier.length)]} />
      <Folded summary={`${earlier.length} more kept`} lines={earlier} />
      <Folded summary={facts.map(({ summary }) => summary).join(" · ")} lines={facts} />
      <Folded summary={`${replaced.length} replaced by later wishes`} lines={replaced} />
    </section>
  );
}
