import type { VNode } from "preact";

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const CLOUD = "M7 16a4 4 0 0 1-.5-8 5.5 5.5 0 0 1 10.7 1A3.5 3.5 0 0 1 17 16";

const PATHS = {
  walking: `${circle(13, 4, 1.5)}M8 21l3-7 3 3v4M11 14l1-6-4 2-1 3M12 8l2 3 3 1`,
  bicycling: `${circle(6, 16, 3.5)}${circle(18, 16, 3.5)}M6 16l4-7h6l-4 7-3-9H7M18 16 15 6h3`,
  transit: "M8 4h8q3 0 3 3v8q0 2-2 2H7q-2 0-2-2V7q0-3 3-3M5 11h14M9 14h.1M15 14h.1M9 17l-2 4M15 17l2 4",
  train: "M9 3h6q4 0 4 6v5q0 3-3 3H8q-3 0-3-3V9q0-6 4-6M5 10h14M12 3v7M12 14h.1M9 17l-3 4M15 17l3 4",
  driving: "M4 19v-7l2-6h12l2 6v7M4 12h16M4 17h16M8 14.5h.1M16 14.5h.1",
  ferry: "M6 17l-2-5 8-2 8 2-2 5M7 11V6h10v5M12 6V3M3 20q2-2 4.5 0t4.5 0 4.5 0 4.5 0",
  flight: "M12 2q2 1 2 7l8 5v2l-8-2v4l2 2v1l-4-1-4 1v-1l2-2v-4l-8 2v-2l8-5q0-6 2-7",
  meal: "M5 3v5a3 3 0 0 0 6 0V3M8 3v18M18 21V3q-4 3-3 11h3",
  cup: "M4 9h13v5a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 10h1a3 3 0 0 1 0 6h-1.5M8 3v3M13 3v3",
  bed: `M3 5v14M3 16h18v3M11 16V9h7q3 0 3 3v4${circle(7, 12, 1.5)}`,
  sun: `${circle(12, 12, 4)}M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5`,
  cloud: `${CLOUD}z`,
  rain: `${CLOUD}M9 15l-1 5M13 14l-1 7M16 19v.1`,
  contrast: `${circle(12, 12, 8)}M12 4v16M12 8h6M12 12h8M12 16h6`,
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  people: `${circle(9, 8, 3)}M3 20q0-6 6-6t6 6M16 5a3 3 0 0 1 0 6M18 14q3 1 3 6`,
  wallet: "M4 7h16v12H4V7q0-2 2-2h11M16 13h.1",
  clock: `${circle(12, 12, 9)}M12 7v5l3 2`,
  pin: `M12 21q-7-7-7-11a7 7 0 0 1 14 0q0 4-7 11${circle(12, 10, 2.5)}`,
  compass: `${circle(12, 12, 9)}M16 8l-2.5 5.5L8 16l2.5-5.5z`,
  book: "M12 7q-3-3-9-2v13q6-1 9 2 3-3 9-2V5q-6-1-9 2v13",
  ticket: "M3 7h18v3a2 2 0 0 0 0 4v3H3v-3a2 2 0 0 0 0-4zM14 7v2M14 15v2M14 12h.1",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  warning: "M12 4l9 16H3zM12 10v4M12 17h.1",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  grip: "M9 6h.1M15 6h.1M9 12h.1M15 12h.1M9 18h.1M15 18h.1",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  share: `${circle(6, 12, 2.5)}${circle(18, 6, 2.5)}${circle(18, 18, 2.5)}M8.3 11l7.4-4M8.3 13l7.4 4`,
  clip: "M19 12l-7 7a4.5 4.5 0 0 1-6.5-6.5L13 5a3 3 0 0 1 4.3 4.3L10 16.5a1.5 1.5 0 0 1-2-2l6.5-6.5",
  globe: `${circle(12, 12, 9)}M3 12h18M12 3q-8 9 0 18 8-9 0-18`,
  question: `${circle(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17h.1`,
  arrow: "M4 12h16M14 6l6 6-6 6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
