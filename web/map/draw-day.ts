import L from "leaflet";
import { type DayView, stopsOf } from "../../shared/export/view/days.ts";
import type { LatLng } from "../../shared/trip/geo.ts";
import { drawBackdrop } from "./backdrop.ts";
import { CONTROLS, drawPins, type Pin } from "./pins.ts";

export interface Drawing {
  /** Marks a stop, and brings it into clear view. With none, shows the whole day. */
  follow(stop: number | undefined): void;
  zoom(by: number): void;
  remove(): void;
}

export interface Listeners {
  onSelect(stop: number): void;
  onMoved(showsWholeDay: boolean): void;
}

/** A hotel farther than this from every stop, as on a day trip, would shrink the stops to a dot. */
const HOTEL_IN_VIEW_METRES = 4000;
/** A stop is shown with those this near to it. */
const NEIGHBOUR_METRES = 1200;
const CLOSEST_ZOOM = 17;
/** A pin whose middle is outside this stands clear of the buttons. */
const COVERED = L.bounds([0, 0], CONTROLS.getBottomRight().add([14, 14]));

const at = ({ latitude, longitude }: LatLng): L.LatLng => L.latLng(latitude, longitude);

/** A leg is bowed, so that nobody takes it for the street to follow, and the way back does not hide the way there. */
function bow(from: L.LatLng, to: L.LatLng): L.LatLng[] {
  const [north, east] = [to.lat - from.lat, to.lng - from.lng];
  return Array.from({ length: 21 }, (_, step) => {
    const along = step / 20;
    const aside = 0.3 * along * (1 - along);
    return L.latLng(from.lat + north * along + east * aside, from.lng + east * along - north * aside);
  });
}

function drawLegs(map: L.Map, { day }: DayView): void {
  for (const leg of day.events) {
    if (leg.event_type !== "travel") continue;
    const className = `leg ${leg.transport_mode}`;
    L.polyline(bow(at(leg.origin), at(leg.destination)), { className, interactive: false, smoothFactor: 0 }).addTo(map);
  }
}

export function drawDay(frame: HTMLElement, view: DayView, { onSelect, onMoved }: Listeners): Drawing {
  // The wheel, and one finger, go on scrolling the page.
  const map = L.map(frame, {
    scrollWheelZoom: false,
    dragging: !L.Browser.mobile,
    attributionControl: false,
    zoomControl: false,
    zoomSnap: 0.25,
    zoomAnimation: false,
    maxZoom: 18,
  });
  const stops = stopsOf(view).map(
    ({ number, event, venue }): Pin => ({
      number,
      kind: event.event_type,
      name: venue.name,
      position: at(venue.location),
    }),
  );
  const hotel: Pin[] = view.lodging
    ? [{ kind: "hotel", name: view.lodging.name, position: at(view.lodging.location) }]
    : [];
  const commitments = view.day.events.flatMap((event): Pin[] =>
    event.event_type === "pause" && event.kind === "commitment" && event.place_name
      ? [{ kind: "commitment", name: event.place_name, position: at(event.location) }]
      : [],
  );
  const within = (metres: number, of: Pin): Pin[] =>
    stops.filter(({ position }) => position.distanceTo(of.position) < metres);
  const nearHotel = hotel.filter((pin) => within(HOTEL_IN_VIEW_METRES, pin).length > 0);
  const show = (pins: Pin[], maxZoom: number): void => {
    const bounds = L.latLngBounds(pins.map(({ position }) => position));
    const below = Math.min(64, frame.clientHeight / 8);
    const above = Math.max(below, COVERED.getSize().y + 2);
    map.fitBounds(bounds, { paddingTopLeft: [64, above], paddingBottomRight: [64, below], maxZoom, animate: false });
  };
  const showWholeDay = (): void => show([...stops, ...commitments, ...nearHotel], 16);

  showWholeDay();
  const wholeZoom = map.getZoom();
  drawBackdrop(map, view, nearHotel[0]?.position ?? map.getCenter());
  drawLegs(map, view);

  const layer = L.layerGroup().addTo(map);
  let selected: Pin | undefined;
  let standsAlone = true;
  const open = (group: Pin[]): void => {
    const stop = group.find((pin) => pin.number && pin.number !== selected?.number)?.number;
    if (group.length > 1 && map.getZoom() < CLOSEST_ZOOM) show(group, CLOSEST_ZOOM);
    else if (stop) onSelect(stop);
  };
  const inView = ({ position }: Pin): boolean =>
    map.getBounds().pad(-0.04).contains(position) && !COVERED.contains(map.latLngToContainerPoint(position));
  const redraw = (): void => {
    standsAlone = drawPins(map, layer, [...stops, ...commitments, ...hotel], selected, open);
    onMoved(map.getZoom() <= wholeZoom && stops.every(inView));
  };
  map.on("moveend resize", redraw);
  redraw();

  return {
    follow(stop): void {
      selected = stops.find(({ number }) => number === stop);
      if (!selected) showWholeDay();
      redraw();
      if (!selected || (standsAlone && inView(selected))) return;
      show(within(NEIGHBOUR_METRES, selected), 16);
      while (!standsAlone && map.getZoom() < CLOSEST_ZOOM) {
        map.setView(selected.position, map.getZoom() + 0.5, { animate: false });
      }
    },
    // The middle of a day may be open water, so zooming keeps a stop in the middle.
    zoom(by): void {
      const away = ({ position }: Pin): number => position.distanceTo(map.getCenter());
      const focus = selected && inView(selected) ? selected : stops.toSorted((a, b) => away(a) - away(b))[0];
      map.setView(by > 0 && focus ? focus.position : map.getCenter(), map.getZoom() + by, { animate: false });
    },
    remove: () => void map.remove(),
  };
}
