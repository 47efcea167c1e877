import { html } from "hono/html";
import type { LatLng } from "../trip/geo.ts";
import { type DayView, stopsOf } from "./view/days.ts";
import { distance, present } from "./view/phrases.ts";
import { groupPins, numbersInShort, type Spot } from "./view/pin-groups.ts";
import { lodgingView } from "./view/places.ts";

type Html = ReturnType<typeof html>;

interface Mark {
  /** A stop's number. The hotel has none. */
  number?: number;
  kind: string;
  location: LatLng;
}

interface Frame {
  pixelsPerKm: number;
  spotOf(location: LatLng): Spot;
}

const [WIDTH, HEIGHT, MARGIN, PIN] = [300, 220, 32, 16];
const KM_PER_DEGREE = 111.2;
const SMALLEST_SPAN_KM = 0.25;
const SCALE_BARS_KM = [500, 200, 100, 50, 20, 10, 5, 2, 1, 0.5, 0.2, 0.1, 0.05];
/** A close-up takes in what lies this many pixels from a crowded pin. */
const CLOSE_UP_REACH = 36;
const CLOSE_UPS = ["A", "B"];

function extent(values: number[]): { middle: number; span: number } {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return { middle: (low + high) / 2, span: high - low };
}

function frameOf(marks: Mark[]): Frame {
  const north = extent(marks.map(({ location }) => location.latitude));
  const east = extent(marks.map(({ location }) => location.longitude));
  const kmPerDegreeEast = KM_PER_DEGREE * Math.cos((north.middle * Math.PI) / 180);
  const pixelsPerKm = Math.min(
    (WIDTH - 2 * MARGIN) / Math.max(east.span * kmPerDegreeEast, SMALLEST_SPAN_KM),
    (HEIGHT - 2 * MARGIN) / Math.max(north.span * KM_PER_DEGREE, SMALLEST_SPAN_KM),
  );
  return {
    pixelsPerKm,
    spotOf: ({ latitude, longitude }) => ({
      x: Math.round(WIDTH / 2 + (longitude - east.middle) * kmPerDegreeEast * pixelsPerKm),
      y: Math.round(HEIGHT / 2 - (latitude - north.middle) * KM_PER_DEGREE * pixelsPerKm),
    }),
  };
}

function labelOf(group: Mark[]): string {
  const numbers = numbersInShort(present(group.map(({ number }) => number)));
  return present([numbers, group.some(({ number }) => !number) && "H"]).join(", ");
}

const widthOf = (group: Mark[]): number => (group.length === 1 ? PIN : 8 + 5 * labelOf(group).length);

function groupsIn(frame: Frame, marks: Mark[]): ReturnType<typeof groupPins<Mark & Spot>> {
  const pins = marks.map((mark) => ({ ...mark, ...frame.spotOf(mark.location) }));
  const inside = pins.filter(({ x, y }) => x > PIN && x < WIDTH - PIN && y > PIN && y < HEIGHT - PIN);
  return groupPins(inside, PIN, widthOf);
}

/** The crowded parts of the whole day's sketch, the fullest first. */
function crowdsOf(whole: Frame, marks: Mark[]): Mark[][] {
  const crowds: Mark[][] = [];
  for (const group of groupsIn(whole, marks).sort((a, b) => b.length - a.length)) {
    const near = marks.filter((mark) => {
      const { x, y } = whole.spotOf(mark.location);
      const inGroup = group.some(({ number }) => number === mark.number);
      return !crowds.flat().includes(mark) && (inGroup || Math.hypot(x - group[0].x, y - group[0].y) < CLOSE_UP_REACH);
    });
    const crowded = group.length > 1 && near.length > 2;
    if (crowded && frameOf(near).pixelsPerKm > 2 * whole.pixelsPerKm) crowds.push(near);
  }
  return crowds.slice(0, CLOSE_UPS.length);
}

/** Where a close-up lies on the whole day's sketch. */
function outline(crowd: Mark[], whole: Frame, letter: string | undefined): Html {
  const spots = crowd.map(({ location }) => whole.spotOf(location));
  const [across, down] = [extent(spots.map(({ x }) => x)), extent(spots.map(({ y }) => y))];
  const [width, height] = [Math.max(across.span + PIN, widthOf(crowd)) + 10, down.span + PIN + 10];
  const [x, y] = [across.middle - width / 2, down.middle - height / 2];
  return html`<path d="M${x} ${y}h${width}v${height}h${-width}z"/><text x="${x}" y="${y - 3}">${letter}</text>`;
}

function panel(title: string, frame: Frame, marks: Mark[], outlines: Html[] = []): Html {
  const stops = marks.filter(({ number }) => number).map(({ location }) => frame.spotOf(location));
  const pins = groupsIn(frame, marks).map((group) => {
    const [{ x, y, kind }, width] = [group[0], widthOf(group)];
    return html`<g class="${group.length > 1 ? "several" : kind}" transform="translate(${x},${y})"><rect x="${-width / 2}" y="${-PIN / 2}" width="${width}" height="${PIN}" rx="${PIN / 2}"/><text y="3.2">${labelOf(group)}</text></g>`;
  });
  const bar = SCALE_BARS_KM.find((km) => km * frame.pixelsPerKm <= WIDTH / 4) ?? 0.05;
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}, north up">
<polyline points="${stops.map(({ x, y }) => `${x},${y}`).join(" ")}"/>${outlines}${pins}<text x="8" y="14">${title}</text>
<path d="M8 ${HEIGHT - 12}v4h${Math.round(bar * frame.pixelsPerKm)}v-4"/><text x="12" y="${HEIGHT - 12}">${distance(bar)}</text></svg>`;
}

/**
 * A day's stops and its hotel (H) to scale, north up, in drawings that need no map tiles. No pin is moved: those that
 * would cover each other share one label, and a crowded part gets a close-up.
 */
export function sketch(day: DayView): Html | undefined {
  const stops = stopsOf(day).map(({ number, event, venue }) => ({ number, kind: event.event_type, ...venue }));
  if (stops.length < 2) return undefined;
  const marks = present<Mark>([
    ...stops,
    day.lodging && !lodgingView(day.lodging).unplaced && { kind: "lodging", location: day.lodging.location },
  ]);
  const whole = frameOf(marks);
  const crowds = crowdsOf(whole, marks);
  const outlines = crowds.map((crowd, index) => outline(crowd, whole, CLOSE_UPS[index]));
  const closeUps = crowds.map((crowd, index) => panel(`Close-up ${CLOSE_UPS[index]}`, frameOf(crowd), marks));
  return html`<div class="sketch">${panel(`Day ${day.number}`, whole, marks, outlines)}${closeUps}</div>`;
}
