import { html as xml } from "hono/html";
import type { LatLng } from "../trip/geo.ts";
import { type DayView, pathOf } from "./view/days.ts";
import { isBoarding, isProminent, notesOn } from "./view/entries.ts";
import type { ItineraryView } from "./view/itinerary.ts";
import { present } from "./view/phrases.ts";
import { type Gazetteer, gazetteerOf, lodgingView, type PlaceView } from "./view/places.ts";
import { receiptLines } from "./view/receipt.ts";

type Xml = ReturnType<typeof xml>;

interface Pin {
  name: string;
  description: string;
  kind: "visit" | "meal" | "commitment" | "terminal" | "lodging";
  location: LatLng;
  url?: string;
}

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

function pinAt(
  { name, local_name, address, location }: PlaceView,
  kind: Pin["kind"],
  notes: string[],
  url?: string,
): Pin {
  return { name, description: present([...notes, local_name, address]).join("\n"), kind, location, url };
}

/** A day's stops and appointments, and each station, pier and airport that it passes through. */
function dayPins({ day, number, date, entries }: DayView, named: Gazetteer): Pin[] {
  const pins = entries.flatMap((entry): Pin[] => {
    const { event, place, venue, title, start } = entry;
    if (isBoarding(entry, day)) {
      const ends = present([place, event.event_type === "travel" && named(event.destination)]);
      return ends.map((end) => pinAt(end, "terminal", [`Day ${number}, ${date}.`, `${start} ${title}`]));
    }
    if (!place || place.unplaced || !isProminent(entry)) return [];
    const heading = venue ? `Day ${number}, stop ${entry.number}, ${date}.` : `Day ${number}, ${date}: ${title}.`;
    const kind = event.event_type === "visit" || event.event_type === "meal" ? event.event_type : "commitment";
    return [pinAt(place, kind, [heading, ...notesOn(entry)], venue?.website)];
  });
  const terminals = new Map<string, Pin>();
  return pins.filter((pin) => {
    if (pin.kind !== "terminal") return true;
    const first = terminals.get(pin.name);
    const ride = pin.description.split("\n")[1];
    if (first) first.description += `\n${ride}`;
    else terminals.set(pin.name, pin);
    return !first;
  });
}

/** A hotel that was not found has no pin, since one would lead to the wrong door. */
function lodgingPins({ plan }: ItineraryView): Pin[] {
  return plan.lodging.flatMap((stay) => {
    const [place, notes] = [lodgingView(stay), [`Your stay from ${stay.check_in} to ${stay.check_out}.`]];
    return place.unplaced ? [] : pinAt(place, "lodging", notes, stay.website);
  });
}

function about({ answer, receipt, plan }: ItineraryView): string {
  const credits = plan.sources.map(({ name, attribution }) => `${name}: ${attribution}`);
  return [...answer, ...receiptLines(receipt), ...credits].join("\n");
}

function routed(days: DayView[]): DayView[] {
  return days.filter(({ day }) => pathOf(day).length > 1);
}

function waypoint({ name, description, kind, location, url }: Pin): Xml {
  return xml`<wpt lat="${location.latitude}" lon="${location.longitude}"><name>${name}</name><desc>${description}</desc>${
    url && xml`<link href="${url}"/>`
  }<type>${kind}</type></wpt>\n`;
}

function route({ heading, day }: DayView, named: Gazetteer): Xml {
  const points = pathOf(day).map(
    (point) => xml`<rtept lat="${point.latitude}" lon="${point.longitude}"><name>${named(point)?.name}</name></rtept>`,
  );
  return xml`<rte><name>${heading}</name>${points}</rte>\n`;
}

/** A waypoint for each stop, terminal and hotel, and a route for each day. */
export function gpx(itinerary: ItineraryView): string {
  const named = gazetteerOf(itinerary.plan);
  const pins = [...itinerary.days.flatMap((day) => dayPins(day, named)), ...lodgingPins(itinerary)];
  return `${DECLARATION}${xml`<gpx version="1.1" creator="Trip Planner" xmlns="http://www.topografix.com/GPX/1/1">
<metadata><name>${itinerary.title}</name><desc>${about(itinerary)}</desc></metadata>
${pins.map(waypoint)}${routed(itinerary.days).map((day) => route(day, named))}</gpx>`}\n`;
}

/** Map apps read a KML description as HTML, so it is escaped once for that and once more for the XML. */
function description(text: string): Xml {
  return xml`<description>${String(xml`${text}`).replaceAll("\n", "<br>")}</description>`;
}

function coordinates(points: LatLng[]): Xml {
  return xml`<coordinates>${points.map(({ latitude, longitude }) => `${longitude},${latitude}`).join(" ")}</coordinates>`;
}

function placemark(pin: Pin): Xml {
  return xml`<Placemark><name>${pin.name}</name>${description(pin.description)}<Point>${coordinates([pin.location])}</Point></Placemark>\n`;
}

function folder(day: DayView, named: Gazetteer): Xml {
  const lines = routed([day]).map(
    () =>
      xml`<Placemark><name>${day.heading}</name><LineString>${coordinates(pathOf(day.day))}</LineString></Placemark>\n`,
  );
  return xml`<Folder><name>${day.heading}</name>\n${dayPins(day, named).map(placemark)}${lines}</Folder>\n`;
}

/** The hotels, and a folder for each day. */
export function kml(itinerary: ItineraryView): string {
  const named = gazetteerOf(itinerary.plan);
  return `${DECLARATION}${xml`<kml xmlns="http://www.opengis.net/kml/2.2"><Document>
<name>${itinerary.title}</name>${description(about(itinerary))}
${lodgingPins(itinerary).map(placemark)}${itinerary.days.map((day) => folder(day, named))}</Document></kml>`}\n`;
}
