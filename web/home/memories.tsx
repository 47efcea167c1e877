import type { VNode } from "preact";
import { chooseName, chosenName, forget, listMemories, type Memory, signIn } from "../api/traveler.ts";
import { Icon } from "../art/icon.tsx";
import { Action } from "../shell/action.tsx";
import { useLoaded } from "../shell/loading.ts";

/** What is remembered about a traveler now; undefined until that is known. */
export function useMemories(userId: string | undefined): [Memory[] | undefined, (memory: Memory) => Promise<void>] {
  const { value, reload } = useLoaded(async (signal) => (userId ? listMemories(userId, signal) : undefined), [userId]);
  return [value, ({ id }) => forget(id).then(reload)];
}

export function MemoryChip({ memory, erase }: { memory: Memory; erase?: (memory: Memory) => Promise<void> }): VNode {
  return (
    <li class="chip">
      {erase ? memory.text : <s>{memory.text}</s>}
      {erase ? (
        <Action look="link" label={`Forget: ${memory.text}`} run={() => erase(memory)}>
          <Icon name="close" />
        </Action>
      ) : (
        <small>forgotten</small>
      )}
    </li>
  );
}

/** A name counts as it is typed. With `onRenamed` absent, the token fixes it. */
export function Profile({ userId, onRenamed }: { userId: string; onRenamed?: (event: Event) => void }): VNode {
  const [memories, erase] = useMemories(userId);
  const rename = (event: Event & { currentTarget: HTMLInputElement }): void => {
    const name = event.currentTarget.value.trim();
    if (name) chooseName(name);
    onRenamed?.(event);
  };
  const showName = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    currentTarget.value = chosenName();
  };
  return (
    <section class="chapter profile">
      <div>
        <h2>Remembered about you</h2>
        {!memories?.length && (
          <p class="soft">Say something lasting, such as “we are vegetarian”, and later trips will know it.</p>
        )}
        <ul class="chips">
          {memories?.map((memory) => (
            <MemoryChip key={memory.id} memory={memory} erase={erase} />
          ))}
        </ul>
      </div>
      {onRenamed ? (
        <label>
          Planning as
          <input defaultValue={userId} maxLength={128} onInput={rename} onBlur={showName} />
        </label>
      ) : (
        <p class="row">
          <span>
            Signed in as <b>{userId}</b>
          </span>
          <Action run={() => signIn(null).then(() => location.reload())}>Sign out</Action>
        </p>
      )}
    </section>
  );
}
