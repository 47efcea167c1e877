import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** On a narrow screen the map stays above the stops as they scroll, and follows the first one that can be read. */
export function useStopBeingRead(day: RefObject<HTMLElement | null>, select: (stop: number | undefined) => void): void {
  useEffect(() => {
    let last: number | undefined;
    const look = (): void => {
      const [map, schedule] = [".map", ".schedule"].map((part) =>
        day.current?.querySelector(part)?.getBoundingClientRect(),
      );
      if (!map || !schedule || map.left > schedule.left || schedule.bottom < 0) return;
      const stops =
        schedule.top < map.bottom ? (day.current?.querySelectorAll<HTMLElement>("[data-number]") ?? []) : [];
      const read = [...stops].find((stop) => {
        const { top, height } = stop.getBoundingClientRect();
        return top + height * 0.6 > map.bottom;
      });
      if (read && read.getBoundingClientRect().top > (map.bottom + innerHeight) / 2) return;
      const number = read && Number(read.dataset.number);
      if (number !== last) select(number);
      last = number;
    };
    addEventListener("scroll", look, { passive: true });
    return () => removeEventListener("scroll", look);
  }, []);
}
