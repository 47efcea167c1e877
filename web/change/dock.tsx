import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { LIMITS } from "../../shared/trip/limits.ts";
import type { Trip } from "../../shared/trip/trip.ts";
import { explain } from "../api/client.ts";
import type { LiveTrip } from "../api/live-trip.ts";
import { Icon } from "../art/icon.tsx";
import { Failure, useAttempt } from "../shell/action.tsx";
import type { Editor } from "./editor.ts";

const MOST_LINES = 3;

/** What to say of a version that has just replaced `earlier` on the screen. What failed comes first. */
function newsOf({ plan, version = 1 }: Trip, earlier: Trip): string[] {
  if (!plan || version < (earlier.version ?? 1)) return [`Back to version ${version}.`];
  const unmet = plan.wishes.filter(({ fresh, status }) => fresh && status !== "kept");
  const said = [...(plan.answer?.split(/\n+/) ?? []), ...unmet.map(({ summary, note }) => `${summary}: ${note}`)];
  const changes = plan.answer ? [] : plan.changes.slice(0, Math.max(MOST_LINES - said.length, 0));
  const more = plan.answer ? 0 : plan.changes.length - changes.length;
  const lines = [...said, ...changes, ...(more > 0 ? [`${more} more under “What changed”, at the top.`] : [])];
  return lines.length > 0 ? lines : ["Noted. The days stay as they were."];
}

function News({ trip, earlier, pending }: { trip: Trip; earlier?: Trip; pending: boolean }): VNode {
  const [dismissed, dismiss] = useState<Trip>();
  const lines = pending ? ["Changing the plan…"] : earlier && earlier !== dismissed ? newsOf(trip, earlier) : [];
  return (
    <div role="status">
      {lines.length > 0 && (
        <div class={trip.plan?.answer ? "news answer" : "news"}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long answer scrolls */}
          <div tabIndex={0}>
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          {!pending && (
            <button type="button" class="button quiet round" aria-label="Dismiss" onClick={() => dismiss(earlier)}>
              <Icon name="close" />
            </button>
          )}
        </div>
      )}
    </div>
  );
}

function Box({ live: { trip, versions, pending }, editor }: { live: LiveTrip; editor: Editor }): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState("");
  const stepping = useAttempt();
  const [prompt, example] = trip?.plan?.days.length
    ? ["Change it, or ask", "make day 1 lighter"]
    : ["Narrow it", "somewhere cheaper"];
  // The box is free at once for the next change. Words that are refused come back to it.
  const say = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const input = box.current as HTMLInputElement;
    const message = input.value.trim();
    input.value = "";
    setFailure("");
    await editor.change({ message }).catch((error) => {
      input.value ||= message;
      setFailure(explain(error));
    });
  };
  const step = (name: "undo" | "redo", label: string): VNode => {
    const id = pending ? null : versions?.[name];
    return (
      <button
        type="button"
        class="button quiet round"
        aria-label={label}
        title={label}
        aria-disabled={!id}
        onClick={() => id && stepping.run(() => editor.restore(id))}
      >
        <Icon name={name} />
      </button>
    );
  };
  return (
    <>
      <Failure text={failure || stepping.failure} />
      <form class="follow-up" onSubmit={say}>
        {step("undo", "Undo")}
        {versions?.redo && step("redo", "Redo")}
        <input
          ref={box}
          aria-label="Change this trip"
          placeholder={matchMedia("(width < 32rem)").matches ? prompt : `${prompt}: “${example}”`}
          autocomplete="off"
          maxLength={LIMITS.requestCharacters}
          pattern=".*\S.*"
          onInput={() => setFailure("")}
          required
        />
        <button type="submit" class="button primary round" aria-label="Make the change">
          <Icon name="arrow" />
        </button>
      </form>
    </>
  );
}

/** Stays at the foot of the screen, so a change is asked for and answered wherever the page is scrolled. */
export function Dock({
  live,
  trip,
  earlier,
  editor,
  children,
}: {
  live: LiveTrip;
  trip: Trip;
  earlier?: Trip;
  editor?: Editor;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="dock">
      {children}
      <div role="status">
        {live.disconnected && <p class="news">No connection. This is the plan as it was last seen.</p>}
      </div>
      <News trip={trip} earlier={earlier} pending={live.pending} />
      {editor && <Box live={live} editor={editor} />}
    </div>
  );
}
