import L from "leaflet";
import { present } from "../../shared/export/view/phrases.ts";
import { groupPins, numbersInShort } from "../../shared/export/view/pin-groups.ts";
import { element, icon } from "./backdrop.ts";

// A pin always stands on its place. Pins that would cover each other become one, which stands on the first of them
// and lists the others, while a dot marks where each of those lies.

export interface Pin {
  /** The stop's number; the hotel and a commitment have none. */
  number?: number;
  kind: string;
  name: string;
  position: L.LatLng;
}

type Group = [Pin, ...Pin[]];

const LETTERS: Record<string, string> = { hotel: "H", commitment: "★" };
const RADIUS = 14;
const LABEL_HEIGHT = 18;
const CHARACTER_WIDTH = 7;
/** Where the map's buttons lie, in pixels. */
export const CONTROLS = L.bounds([0, 0], [170, 42]);

/** "1–3, 6, H" */
function listOf(group: Pin[]): string {
  const numbers = numbersInShort(present(group.map(({ number }) => number)));
  return present([numbers, ...new Set(group.map(({ kind }) => LETTERS[kind]))]).join(", ");
}

const widthOf = (group: Pin[]): number => 2 * RADIUS + (listOf(group).length - 1) * CHARACTER_WIDTH;

function boxOf(map: L.Map, group: Group): L.Bounds {
  const spot = map.latLngToContainerPoint(group[0].position);
  const half = L.point(widthOf(group) / 2, RADIUS);
  return L.bounds(spot.subtract(half), spot.add(half));
}

/** Gives a name the first side of its badge on which it fits. With none, it shows only when it is pointed at. */
function placeLabel(map: L.Map, label: HTMLElement, badge: L.Bounds, taken: L.Bounds[]): void {
  const frame = L.bounds([4, 4], map.getSize().subtract([4, 4]));
  const [spot, size] = [badge.getCenter(), L.point(label.offsetWidth, LABEL_HEIGHT)];
  const aside = badge.getSize().x / 2 + 5;
  const corners: [number, number][] = [
    [aside, -size.y / 2],
    [-aside - size.x, -size.y / 2],
    [-size.x / 2, RADIUS + 4],
    [-size.x / 2, -RADIUS - 4 - size.y],
  ];
  const boxes = corners.map((corner) => L.bounds(spot.add(corner), spot.add(corner).add(size)));
  const inside = boxes.filter((box) => frame.contains(box));
  const clear = inside.find((box) => !taken.some((other) => other.overlaps(box)));
  const { x, y } = ((clear ?? inside[0] ?? boxes[0]) as L.Bounds).getTopLeft().subtract(spot);
  label.style.translate = `${x}px ${y}px`;
  label.classList.toggle("crowded", !clear);
  if (clear) taken.push(clear);
}

/** Draws the pins for the map's present zoom, and says whether the selected one stands alone. */
export function drawPins(
  map: L.Map,
  layer: L.LayerGroup,
  pins: Pin[],
  selected: Pin | undefined,
  onClick: (group: Pin[]) => void,
): boolean {
  layer.clearLayers();
  const selectedFirst = pins.toSorted((a, b) => Number(b === selected) - Number(a === selected));
  const spots = selectedFirst.map((pin) => ({ ...pin, ...map.latLngToContainerPoint(pin.position) }));
  const groups = groupPins(spots, 2 * RADIUS + 2, widthOf);
  const taken = [CONTROLS, ...groups.map((group) => boxOf(map, group))];
  for (const group of groups) {
    const [first, ...others] = group;
    for (const { position, kind } of others) {
      L.circleMarker(position, { radius: 3, className: `dot ${kind}`, interactive: false }).addTo(layer);
    }
    const chosen = first.position === selected?.position;
    const more = others.length > 0 ? ` +${others.length}` : "";
    const [place, label] = [element(chosen ? "place selected" : "place"), element("label", first.name + more)];
    place.append(element(`pin ${more ? "several" : first.kind}`, listOf(group)), label);
    const zIndexOffset = chosen ? 1000 : 0;
    L.marker(first.position, { icon: icon(place), keyboard: false, riseOnHover: true, zIndexOffset })
      .on("click", () => onClick(group))
      .addTo(layer);
    placeLabel(map, label, boxOf(map, group), taken);
  }
  return groups[0]?.length === 1;
}
