/** A pin's middle, in pixels. */
export interface Spot {
  x: number;
  y: number;
}

/** "1–3, 6" */
export function numbersInShort(numbers: number[]): string {
  const runs: number[][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(", "))).join(", ");
}

/**
 * Joins the pins that would cover each other, the nearest first. A group is drawn at its first pin, which never
 * moves, and `widthOf` says how wide its label is then.
 */
export function groupPins<Pin extends Spot>(
  pins: Pin[],
  height: number,
  widthOf: (group: Pin[]) => number = () => height,
): [Pin, ...Pin[]][] {
  const groups = pins.map((pin): [Pin, ...Pin[]] => [pin]);
  for (;;) {
    const covering = groups.flatMap((a, index) =>
      groups.slice(index + 1).flatMap((b) => {
        const [across, down] = [Math.abs(a[0].x - b[0].x), Math.abs(a[0].y - b[0].y)];
        // Labels have round ends, so two are clear when their straight parts are a height apart.
        const gap = Math.hypot(Math.max(0, across - (widthOf(a) + widthOf(b)) / 2 + height), down);
        return gap < height ? { a, b, apart: Math.hypot(across, down) } : [];
      }),
    );
    const [nearest] = covering.sort((one, other) => one.apart - other.apart);
    if (!nearest) return groups;
    nearest.a.push(...nearest.b);
    groups.splice(groups.indexOf(nearest.b), 1);
  }
}
