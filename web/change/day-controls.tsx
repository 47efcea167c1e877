import type { VNode } from "preact";
import type { DayView } from "../../shared/export/view/days.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import type { WishOf } from "../../shared/wishes/wish.ts";
import { Icon } from "../art/icon.tsx";
import { type Fields, Form } from "../shell/action.tsx";
import { Opener } from "../shell/sheet.tsx";
import { AlternativeList } from "./alternatives.tsx";
import type { Editor } from "./editor.ts";

function commitmentOf(date: string, field: Fields): WishOf<"commitment"> {
  return {
    kind: "commitment",
    title: field("title"),
    nature: field("rest") ? "rest" : undefined,
    what: field("place") ? { name: field("place") } : undefined,
    when: { days: [date], start: field("start"), end: field("end") },
  };
}

export function DayControls({ view: { day, number, date }, editor }: { view: DayView; editor: Editor }): VNode {
  const adding = (text: string): VNode => (
    <>
      <Icon name="plus" /> {text}
    </>
  );
  return (
    <div class="add">
      <Opener face={adding("Place")} label={`Add a place to day ${number}`} title={`Add a place to ${date}`}>
        {(close) => (
          <AlternativeList
            tripId={editor.tripId}
            question={{ kind: "sight", date: day.date }}
            choose={(what) => editor.wish({ kind: "visit", what, when: { days: [day.date] } }).then(close)}
          />
        )}
      </Opener>
      <Opener face={adding("Commitment")} label={`Add a commitment to day ${number}`} title={`Keep time on ${date}`}>
        {(close) => (
          <Form submit="Add" run={(field) => editor.wish(commitmentOf(day.date, field)).then(close)}>
            <label>
              What for
              <input
                name="title"
                placeholder="A meeting, a show, a nap"
                maxLength={LIMITS.nameCharacters}
                pattern=".*\S.*"
                required
              />
            </label>
            <div class="inline">
              <label>
                From
                <input name="start" type="time" required />
              </label>
              <label>
                Until
                <input name="end" type="time" required />
              </label>
            </div>
            <label>
              Where, if it matters
              <input name="place" placeholder="A sight, a district or a hotel" maxLength={LIMITS.nameCharacters} />
            </label>
            <label class="tick">
              <input name="rest" type="checkbox" /> It is a rest at the hotel
            </label>
          </Form>
        )}
      </Opener>
    </div>
  );
}
