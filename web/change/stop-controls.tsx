import type { VNode } from "preact";
import type { DayView, NumberedEntry } from "../../shared/export/view/days.ts";
import type { Entry } from "../../shared/export/view/entries.ts";
import type { MealEvent } from "../../shared/trip/event.ts";
import type { When } from "../../shared/trip/when.ts";
import { Action, type Fields, Form } from "../shell/action.tsx";
import { Opener } from "../shell/sheet.tsx";
import { AlternativeList } from "./alternatives.tsx";
import type { Editor } from "./editor.ts";
import { whatOf } from "./moves.ts";

interface Props {
  view: DayView;
  editor: Editor;
}

const minutesOf = ({ event }: Entry): number =>
  Math.round((Date.parse(event.end_time) - Date.parse(event.start_time)) / 60_000);

/** Only what the traveler changed is a wish: the rest stays the solver's to choose. */
function changedTimes(entry: Entry, field: Fields): When {
  const minutes = Number(field("minutes"));
  return {
    start: field("start") === entry.start ? undefined : field("start"),
    minutes: minutes === minutesOf(entry) ? undefined : minutes,
  };
}

function TimeFields({ entry }: { entry: Entry }): VNode {
  return (
    <div class="inline">
      <label>
        Starts at
        <input name="start" type="time" defaultValue={entry.start} required />
      </label>
      <label>
        Minutes there
        <input name="minutes" type="number" min={5} max={720} defaultValue={minutesOf(entry)} required />
      </label>
    </div>
  );
}

export function SightControls({ stop, view, days, editor }: Props & { stop: NumberedEntry; days: DayView[] }): VNode {
  const what = whatOf(stop.venue);
  const { date } = view.day;
  const retime = async (field: Fields): Promise<void> => {
    const times = changedTimes(stop, field);
    if (field("day") === date && !times.start && !times.minutes) return;
    await editor.wish({ kind: "visit", what, when: { days: [field("day")], ...times } });
  };
  return (
    <>
      <Opener look="link" face="Time" label={`Time of ${what.name}`} title={what.name}>
        {(close) => (
          <>
            <Form submit="Change" run={(field) => retime(field).then(close)}>
              <TimeFields entry={stop} />
              <label>
                Day
                <select name="day">
                  {days.map(({ day, heading }) => (
                    <option key={day.date} value={day.date} selected={day.date === date}>
                      {heading}
                    </option>
                  ))}
                </select>
              </label>
            </Form>
            <Action run={() => editor.wish({ kind: "visit", what, change: "pin" }).then(close)}>
              Keep it at {stop.start}, whatever changes
            </Action>
          </>
        )}
      </Opener>
      <Opener look="link" face="Swap" label={`Swap ${what.name}`} title={`Instead of ${what.name}`}>
        {(close) => (
          <AlternativeList
            tripId={editor.tripId}
            question={{ kind: "sight", date, place_id: what.id }}
            choose={(other) =>
              editor.wish({ kind: "skip", what }, { kind: "visit", what: other, instead_of: what }).then(close)
            }
          />
        )}
      </Opener>
      <Action look="link" label={`Remove ${what.name}`} run={() => editor.wish({ kind: "skip", what })}>
        Remove
      </Action>
    </>
  );
}

export function MealControls({ entry, event, view, editor }: Props & { entry: Entry; event: MealEvent }): VNode {
  const meal = event.meal_slot;
  const { date } = view.day;
  const name = `${meal} on day ${view.number}`;
  const retime = async (field: Fields): Promise<void> => {
    const times = changedTimes(entry, field);
    if (times.start || times.minutes) await editor.wish({ kind: "table", meal, when: { days: [date], ...times } });
  };
  return (
    <>
      <Opener look="link" face="Time" label={`Time of ${name}`} title={entry.title}>
        {(close) => (
          <Form submit="Change" run={(field) => retime(field).then(close)}>
            <TimeFields entry={entry} />
          </Form>
        )}
      </Opener>
      <Opener look="link" face="Swap" label={`Swap ${name}`} title={`Somewhere else for ${meal}`}>
        {(close) => (
          <AlternativeList
            tripId={editor.tripId}
            question={{ kind: "meal", date, meal }}
            choose={(what) => editor.wish({ kind: "table", meal, what, when: { days: [date] } }).then(close)}
          />
        )}
      </Opener>
      <Action
        look="link"
        label={`Remove ${name}`}
        run={() => editor.wish({ kind: "table", meal, none: true, when: { days: [date] } })}
      >
        Remove
      </Action>
    </>
  );
}
