import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Wish } from "../../shared/wishes/wish.ts";
import { explain, Refused, send } from "../api/client.ts";
import { Icon } from "../art/icon.tsx";
import { Failure } from "../shell/action.tsx";
import { Note, Sentences } from "../shell/parts.tsx";

/** Some files, and what the server read in them together. */
export interface Brought {
  files: File[];
  wishes?: Wish[];
  places?: unknown[];
  read: { file: string; summary: string }[];
  skipped: string[];
}

export interface Bringing {
  brought: Brought;
  busy: boolean;
  failure: string;
  add(files: File[]): void;
  remove(file: File): void;
  clear(): void;
}

const NOTHING: Brought = { files: [], read: [], skipped: [] };
const MOST_BYTES = 4 * 2 ** 20;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Refused(`${file.name} cannot be opened. Is it a folder?`));
    reader.readAsDataURL(file);
  });
}

async function readTogether(files: File[]): Promise<Brought> {
  if (files.length === 0) return NOTHING;
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_BYTES) {
    throw new Refused(
      `The page takes ${MOST_BYTES / 2 ** 20} MiB of files for a trip. The command line takes larger ones.`,
    );
  }
  const contents = await Promise.all(files.map(async (file) => ({ name: file.name, content: await base64Of(file) })));
  const { wishes, places, ...rest } = await send<Omit<Brought, "files">>("files", { files: contents });
  return { ...rest, files, wishes: wishes?.length ? wishes : undefined, places: places?.length ? places : undefined };
}

/** Takes files dropped anywhere on the page. A file that is refused costs none of those before it. */
export function useBringing(first: Brought = NOTHING): Bringing {
  const [state, setState] = useState({ brought: first, busy: false, failure: "" });
  const latest = useRef(Promise.resolve(first));
  const change = (next: (files: File[]) => File[]): void => {
    setState((before) => ({ ...before, busy: true }));
    latest.current = latest.current.then(async (before) => {
      const { brought = before, failure = "" } = await readTogether(next(before.files)).then(
        (read) => ({ brought: read, failure: undefined }),
        (error) => ({ brought: undefined, failure: explain(error) }),
      );
      setState({ brought, failure, busy: false });
      return brought;
    });
  };
  const add = (added: File[]): void => {
    const isAdded = (file: File): boolean => added.some(({ name, size }) => name === file.name && size === file.size);
    change((files) => [...files.filter((file) => !isAdded(file)), ...added]);
  };
  useEffect(() => {
    const leaving = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", event.type === "dragover");
      if (event.type === "drop") add([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  return {
    ...state,
    add,
    remove: (file) => change((files) => files.filter((other) => other !== file)),
    clear: () => change(() => []),
  };
}

export function FileButton({ look, add }: { look: string; add: Bringing["add"] }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    add([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <>
      <button
        type="button"
        class={look}
        title="Confirmations, calendars or lists of places. You can also drop them on the page"
        onClick={() => input.current?.click()}
      >
        <Icon name="clip" /> Add files
      </button>
      <input ref={input} type="file" multiple hidden onChange={onChange} />
    </>
  );
}

export function FileList({ bringing: { brought, failure, remove } }: { bringing: Bringing }): VNode {
  return (
    <div class="brought" aria-live="polite">
      <ul class="rows">
        {brought.files.map((file) => (
          <li key={file.name + file.size}>
            <p>{file.name}</p>
            {brought.read.map(({ file: name, summary }) => name === file.name && <p key={summary}>{summary}</p>)}
            <button type="button" class="link" aria-label={`Leave out ${file.name}`} onClick={() => remove(file)}>
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      {brought.skipped.length > 0 && (
        <Note>
          <Sentences texts={brought.skipped} />
        </Note>
      )}
      <Failure text={failure} />
    </div>
  );
}
