import type { VNode } from "preact";
import type { ItineraryView } from "../../shared/export/view/itinerary.ts";
import { present } from "../../shared/export/view/phrases.ts";
import type { SectionId } from "../../shared/export/view/sections.ts";
import type { Idea } from "../../shared/trip/findings.ts";
import type { Lodging, Unscheduled } from "../../shared/trip/plan.ts";
import type { Trip } from "../../shared/trip/trip.ts";
import type { Wish } from "../../shared/wishes/wish.ts";
import { startTrip } from "../api/trips.ts";
import { Icon } from "../art/icon.tsx";
import { AlternativeList } from "../change/alternatives.tsx";
import type { Editor } from "../change/editor.ts";
import { Action } from "../shell/action.tsx";
import { Opener } from "../shell/sheet.tsx";
import { BudgetChart } from "./budget-chart.tsx";
import type { Chapter } from "./contents.tsx";
import { Ideas, Items } from "./items.tsx";

function otherHotel({ city, check_in }: Lodging, editor: Editor): VNode {
  return (
    <Opener face="Stay somewhere else" label={`Stay somewhere else in ${city}`} title={`Where to stay in ${city}`}>
      {(close) => (
        <AlternativeList
          tripId={editor.tripId}
          question={{ kind: "hotel", date: check_in }}
          choose={(what) => editor.wish({ kind: "stay", city, what }).then(close)}
        />
      )}
    </Opener>
  );
}

function addBack({ id, name }: Unscheduled, editor: Editor): VNode | undefined {
  if (!id) return undefined;
  return (
    <Action look="link" label={`Add ${name}`} run={() => editor.wish({ kind: "visit", what: { id, name } })}>
      <Icon name="plus" /> Add
    </Action>
  );
}

/** All that follows the days. */
export function chaptersOf(
  trip: Trip,
  { plan, sections }: ItineraryView,
  editor: Editor | undefined,
): (Chapter & { body: VNode })[] {
  const any = (...ids: SectionId[]): boolean => ids.some((id) => sections[id].items.length > 0);
  const planned = plan.days.length > 0;
  const others = plan.ideas.filter(({ destination }) => !plan.days.some(({ city }) => city === destination));
  const beside =
    <Subject,>(subjects: Subject[], control: (subject: Subject, editor: Editor) => VNode | undefined) =>
    (index: number) => {
      const subject = subjects[index];
      return subject && editor && control(subject, editor);
    };
  // A plan made from a list of ideas is a trip of its own, with the wishes of the list.
  const choose = async ({ destination, country }: Idea): Promise<void> => {
    const wish: Wish = { kind: "trip", stays: [{ name: `${destination}, ${country}` }] };
    await (planned ? editor?.wish(wish) : startTrip({ revises: trip.id, wishes: [wish] }, trip.user_id));
  };
  return present([
    any("budget") && { id: "budget", name: "Budget", body: <BudgetChart budget={plan.budget} /> },
    any("lodging", "flights", "checklist") && {
      id: "bookings",
      name: "Bookings",
      body: (
        <div class="columns">
          <div class="stack">
            <Items section={sections.lodging} look="cards" action={beside(plan.lodging, otherHotel)} />
            <Items section={sections.flights} look="cards" />
          </div>
          <Items section={sections.checklist} />
        </div>
      ),
    },
    any("leftOut", "happenings") && {
      id: "more",
      name: "More to do",
      body: (
        <div class="columns">
          <Items section={sections.leftOut} action={beside(plan.unscheduled_places, addBack)} />
          <Items section={sections.happenings} />
        </div>
      ),
    },
    any("briefing") && {
      id: "briefing",
      name: "Briefing",
      body: <Items section={sections.briefing} look="briefing" />,
    },
    others.length > 0 && {
      id: "ideas",
      name: planned ? "Other ideas" : "Ideas",
      body: <Ideas ideas={others} choose={editor && choose} />,
    },
  ]);
}
