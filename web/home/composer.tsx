import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Trip } from "../../shared/trip/trip.ts";
import { addressOf, submit } from "../api/trips.ts";
import { Icon } from "../art/icon.tsx";
import { type Brought, FileButton, FileList, useBringing } from "../files/dropped.tsx";
import { Failure, useAttempt } from "../shell/action.tsx";

interface Props {
  examples?: string[];
  /** A request that gave no plan, to begin from. */
  refused?: Trip;
  onSent?: () => Promise<void>;
}

let lastSent: { id: string; brought: Brought } | undefined;

/** The one box. An example fills it, and so is offered only while that would overwrite nothing typed. */
export function Composer({ examples = [], refused, onSent }: Props): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(refused?.message ?? "");
  const bringing = useBringing(lastSent?.id === refused?.id ? lastSent?.brought : undefined);
  const { brought } = bringing;
  const { busy, failure, run } = useAttempt();
  const send = (event: Event, ideas_only?: boolean): void => {
    event.preventDefault();
    if (bringing.busy || !box.current?.reportValidity()) return;
    const message = box.current.value.trim() || undefined;
    run(async () => {
      const { id } = await submit({ message, ideas_only, wishes: brought.wishes, places: brought.places });
      lastSent = { id, brought };
      location.hash = addressOf(id);
      await onSent?.();
    });
  };
  const fill = (example: string): void => {
    setText(example);
    box.current?.focus();
  };
  return (
    <form class="composer" onSubmit={send}>
      <div class="box">
        <textarea
          ref={box}
          aria-label="Describe your trip"
          placeholder="Where, when, who with, and what you love…"
          rows={2}
          required={!brought.wishes}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && send(event)}
        />
        <FileList bringing={bringing} />
        <Failure text={failure} />
        <FileButton look="button quiet attach" add={bringing.add} />
        <button type="button" class="button quiet" onClick={(event) => send(event, true)}>
          Just ideas
        </button>
        <button type="submit" class="button primary" aria-busy={busy || bringing.busy}>
          Plan my trip <Icon name="arrow" />
        </button>
      </div>
      {examples.length > 0 && (
        <ul class={text.trim() && !examples.includes(text) ? "examples withdrawn" : "examples"} aria-label="Examples">
          {examples.map((example) => (
            <li key={example}>
              <button type="button" onClick={() => fill(example)}>
                {example}
              </button>
            </li>
          ))}
        </ul>
      )}
    </form>
  );
}
