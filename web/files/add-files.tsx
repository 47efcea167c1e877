import type { VNode } from "preact";
import type { Editor } from "../change/editor.ts";
import { Action } from "../shell/action.tsx";
import { Sheet } from "../shell/sheet.tsx";
import { FileButton, FileList, useBringing } from "./dropped.tsx";

/** Files for a trip that is planned already. What they hold is shown before it changes the plan. */
export function AddFiles({ editor }: { editor: Editor }): VNode {
  const bringing = useBringing();
  const { files, wishes, places } = bringing.brought;
  return (
    <>
      <FileButton look="button" add={bringing.add} />
      {(files.length > 0 || bringing.failure) && (
        <Sheet title="Add to this trip" onClose={bringing.clear}>
          {(close) => (
            <>
              <FileList bringing={bringing} />
              {files.length > 0 && (
                <Action look="button primary" run={() => editor.change({ wishes, places }).then(close)}>
                  Add and plan again
                </Action>
              )}
            </>
          )}
        </Sheet>
      )}
    </>
  );
}
