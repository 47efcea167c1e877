import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { onTokenNeeded, Refused } from "../api/client.ts";
import { signIn } from "../api/traveler.ts";
import { Action, Form } from "./action.tsx";
import { Note } from "./parts.tsx";
import { Sheet } from "./sheet.tsx";

interface Question {
  refused: boolean;
  resolve(): void;
  reject(error: Error): void;
}

export function TokenDialog(): VNode | null {
  const [question, setQuestion] = useState<Question>();
  onTokenNeeded((refused) => new Promise((resolve, reject) => setQuestion({ refused, resolve, reject })));
  if (!question) return null;
  const answer = async (token: string | null): Promise<void> => {
    await signIn(token);
    setQuestion(undefined);
    question.resolve();
  };
  const decline = (): void => {
    setQuestion(undefined);
    question.reject(new Refused("This planner is private. Reload the page to sign in.", 401));
  };
  return (
    <Sheet title="This planner is private" onClose={decline}>
      {() => (
        <>
          <p class="soft">
            Open the invitation link that you were sent. If you run this planner, the stack's outputs say how to read
            its token. This browser will remember it.
          </p>
          {question.refused && <Note>That token was refused. It may be mistyped, or revoked.</Note>}
          <Form submit="Unlock" run={(field) => answer(field("token"))}>
            <label>
              Access token
              <input name="token" type="password" pattern="\s*[!-~]+\s*" autocomplete="current-password" required />
            </label>
          </Form>
          {question.refused && <Action run={() => answer(null)}>Sign out</Action>}
        </>
      )}
    </Sheet>
  );
}
