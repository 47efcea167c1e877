import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { explain } from "../api/client.ts";
import { Icon } from "../art/icon.tsx";

export interface Attempt {
  busy: boolean;
  /** Why the last run failed, to be shown beside its control. */
  failure: string;
  run(action: () => Promise<unknown>): void;
}

/** Runs one call at a time, so that a double click makes one trip. */
export function useAttempt(): Attempt {
  const running = useRef(false);
  const [state, setState] = useState({ busy: false, failure: "" });
  const run = async (action: () => Promise<unknown>): Promise<void> => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, failure: "" });
    const failure = await action().then(() => "", explain);
    running.current = false;
    setState({ busy: false, failure });
  };
  return { ...state, run };
}

export function Failure({ text }: { text: string | undefined }): VNode | null {
  if (!text) return null;
  return (
    <span class="failure" role="alert">
      <Icon name="warning" /> {text}
    </span>
  );
}

interface ActionProps {
  run: () => Promise<unknown>;
  look?: string;
  label?: string;
  children: ComponentChildren;
}

export function Action({ run, look = "button", label, children }: ActionProps): VNode {
  const attempt = useAttempt();
  return (
    <>
      <button type="button" class={look} aria-label={label} aria-busy={attempt.busy} onClick={() => attempt.run(run)}>
        {children}
      </button>
      <Failure text={attempt.failure} />
    </>
  );
}

/** Gives the trimmed text of a form's field. */
export type Fields = (name: string) => string;

export function Form({
  run,
  submit,
  children,
}: {
  run: (field: Fields) => Promise<unknown>;
  submit: string;
  children: ComponentChildren;
}): VNode {
  const attempt = useAttempt();
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    attempt.run(() => run((name) => String(data.get(name) ?? "").trim()));
  };
  return (
    <form class="fields" onSubmit={onSubmit}>
      {children}
      <Failure text={attempt.failure} />
      <button type="submit" class="button primary" aria-busy={attempt.busy}>
        {submit}
      </button>
    </form>
  );
}
