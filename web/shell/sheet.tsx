import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/icon.tsx";

type Content = (close: () => void) => ComponentChildren;

/** A modal dialog, open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: { title: string; onClose: () => void; children: Content }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop does what Escape does
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div>
        <h2 id={id}>{title}</h2>
        {children(close)}
        <button type="button" class="button quiet round close" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      </div>
    </dialog>
  );
}

interface OpenerProps {
  title: string;
  look?: string;
  label?: string;
  /** What the button shows. */
  face: ComponentChildren;
  children: Content;
}

/** A button that opens a sheet. */
export function Opener({ title, look = "button", label, face, children }: OpenerProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={look} aria-label={label} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {face}
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {children}
        </Sheet>
      )}
    </>
  );
}
