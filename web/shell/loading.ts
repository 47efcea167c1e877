import { useEffect, useState } from "preact/hooks";
import { explain } from "../api/client.ts";

export interface Loaded<Value> {
  value?: Value;
  failure?: string;
  reload(): void;
}

const TYPING_MS = 200;

/** Loads a value, and again when `inputs` change. The earlier value stays until the next has come. */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [state, setState] = useState<{ value?: Value; failure?: string }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    const outdated = new AbortController();
    const { signal } = outdated;
    load(signal).then(
      (value) => signal.aborted || setState({ value }),
      (error) => signal.aborted || setState({ failure: explain(error) }),
    );
    return () => outdated.abort();
  }, [...inputs, round]);
  return { ...state, reload: () => setRound((before) => before + 1) };
}

/** The text of a field once typing pauses, and the handler for its input. */
export function useTyped(first = ""): [text: string, onInput: (event: Event) => void] {
  const [typed, setTyped] = useState(first);
  const [settled, setSettled] = useState(first);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return [settled, (event) => setTyped((event.currentTarget as HTMLInputElement).value.trim())];
}
