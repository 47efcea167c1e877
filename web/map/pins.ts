import L from "leaflet";
import { element, icon } from "./backdrop.ts";

// A pin always stands on its place. Pins that would cover each other become one, which stands on the first of them
// and lists the others, while a dot marks where each of those lies.

export interface Pin {
  /** The stop's number; the hotel has none. */
  number?: number;
  kind: string;
  name: string;
  position: L.LatLng;
}

type Group = [Pin, ...Pin[]];

const RADIUS = 14;
const LABEL_HEIGHT = 18;
const CHARACTER_WIDTH = 7;

/** "H, 1–3, 6" */
function listOf(group: Group): string {
  const numbers = group.flatMap(({ number }) => number ?? []).sort((a, b) => a - b);
  const runs = numbers
    .filter((number) => !numbers.includes(number - 1))
    .map((first) => {
      const last = numbers.find((number) => number >= first && !numbers.includes(number + 1));
      return last === first ? `${first}` : `${first}–${last}`;
    });
  return [...(numbers.length < group.length ? ["H"] : []), ...runs].join(", ");
}

function boxOf(map: L.Map, group: Group): L.Bounds {
  const spot = map.latLngToContainerPoint(group[0].position);
  const half = L.point(RADIUS + ((listOf(group).length - 1) * CHARACTER_WIDTH) / 2, RADIUS);
  return L.bounds(spot.subtract(half), spot.add(half));
}

/** A group's badge is wider than a pin, so joining goes on until no two badges touch. */
function grouped(map: L.Map, groups: Group[]): Group[] {
  for (const [index, group] of groups.entries()) {
    const covered = groups.slice(index + 1).find((other) => boxOf(map, group).overlaps(boxOf(map, other)));
    if (!covered) continue;
    const joined = groups.with(index, [...group, ...covered]).filter((other) => other !== covered);
    return grouped(map, joined);
  }
  return groups;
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
  const groups = grouped(
    map,
    selectedFirst.map((pin) => [pin]),
  );
  const taken = groups.map((group) => boxOf(map, group));
  for (const group of groups) {
    const [first, ...others] = group;
    for (const { position, kind } of others) {
      L.circleMarker(position, { radius: 3, className: `dot ${kind}`, interactive: false }).addTo(layer);
    }
    const more = others.length > 0 ? ` +${others.length}` : "";
    const [place, label] = [
      element(first === selected ? "place selected" : "place"),
      element("label", first.name + more),
    ];
    place.append(element(`pin ${more ? "several" : first.kind}`, listOf(group)), label);
    const zIndexOffset = first === selected ? 1000 : 0;
    L.marker(first.position, { icon: icon(place), keyboard: false, riseOnHover: true, zIndexOffset })
      .on("click", () => onClick(group))
      .addTo(layer);
    placeLabel(map, label, boxOf(map, group), taken);
  }
  return groups[0]?.length === 1;
}
