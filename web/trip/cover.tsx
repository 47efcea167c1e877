import type { ComponentChildren, VNode } from "preact";
import type { ExportFormat } from "../../shared/export/formats.ts";
import type { ItineraryView } from "../../shared/export/view/itinerary.ts";
import type { Trip } from "../../shared/trip/trip.ts";
import { download } from "../api/trips.ts";
import { Icon } from "../art/icon.tsx";
import { Poster, paletteOf } from "../art/poster.tsx";
import { posterSeed } from "../home/past-trips.tsx";
import { Action } from "../shell/action.tsx";
import { Opener } from "../shell/sheet.tsx";

const EXPORTS: { format: ExportFormat; name: string; use: string; needsDays?: boolean }[] = [
  { format: "html", name: "Booklet", use: "Works offline, prints a day to a page" },
  { format: "ics", name: "Calendar", use: "For Apple, Google or Outlook", needsDays: true },
  { format: "gpx", name: "GPX", use: "For OsmAnd and GPS devices", needsDays: true },
  { format: "kml", name: "KML", use: "For Organic Maps and Google Earth", needsDays: true },
  { format: "markdown", name: "Markdown", use: "For your notes" },
];

export function Cover({
  trip,
  itinerary: { title, subtitle, days },
  children,
}: {
  trip: Trip;
  itinerary: ItineraryView;
  children: ComponentChildren;
}): VNode {
  const seed = posterSeed(trip.title ?? title);
  return (
    <header class={`cover ${paletteOf(seed)}`}>
      <Poster seed={seed} />
      <div>
        <h1>{title}</h1>
        <p>{subtitle}</p>
      </div>
      <div class="row">
        <Opener
          title="Take it with you"
          face={
            <>
              <Icon name="download" /> Take it with you
            </>
          }
        >
          {() => (
            <ul class="options">
              {EXPORTS.filter(({ needsDays }) => !needsDays || days.length > 0).map(({ format, name, use }) => (
                <li key={format}>
                  <Action look="option" run={() => download(trip.id, title, format)}>
                    <b>{name}</b> <Icon name="download" /> <span class="soft">{use}</span>
                  </Action>
                </li>
              ))}
            </ul>
          )}
        </Opener>
        {children}
      </div>
    </header>
  );
}
