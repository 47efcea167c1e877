import { type Entry, type Guide, kmBetween, SECTIONS } from "./guide-file.ts";
import { hoursFault } from "./hours.ts";

/** Farther from the centre than this, a place needs an area that says how to get there. */
const CITY_RADIUS_KM = 40;

function repeatedIds(items: { id: string }[]): string[] {
  return items
    .filter(({ id }, index) => items.findIndex((other) => other.id === id) < index)
    .map(({ id }) => `${id}: the id is used twice`);
}

function areaFault(entry: Entry, { areas, city }: Guide): string | undefined {
  if (entry.area === undefined) {
    const around = areas.find((area) => kmBetween(entry.at, area.to.at) <= area.radius_km);
    if (around) return `lies in the area ${around.id} but does not name it`;
    const km = kmBetween(entry.at, city.at);
    return km > CITY_RADIUS_KM ? `lies ${km.toFixed(0)} km from the centre and names no area` : undefined;
  }
  const area = areas.find(({ id }) => id === entry.area);
  if (!area) return `there is no area ${entry.area}`;
  const km = kmBetween(entry.at, area.to.at);
  return km > area.radius_km ? `lies ${km.toFixed(1)} km from ${area.to.name}, outside ${area.id}` : undefined;
}

/** What is wrong with a guide in itself, whatever outside data says. */
export function guideFaults(guide: Guide): string[] {
  const entries = SECTIONS.flatMap<Entry>((section) => guide[section]);
  const faults = [...repeatedIds(entries), ...repeatedIds(guide.areas)];
  const report = (subject: string, fault: string | undefined): void => {
    if (fault) faults.push(`${subject}: ${fault}`);
  };
  for (const entry of entries) report(entry.id, areaFault(entry, guide));
  for (const { id, within } of guide.sights) {
    const found = guide.sights.some((other) => other.id === within && other.id !== id);
    if (within && !found) report(id, `there is no other sight ${within}`);
  }
  for (const { id, hours } of [...guide.sights, ...guide.restaurants]) {
    if (hours) report(id, hoursFault(hours, guide.city.country));
  }
  for (const { id, hours, on_request, closed, seasons, cost } of guide.sights) {
    if ((on_request || closed) && !hours) report(id, "needs hours, since it is on request or has a closure");
    if (seasons && cost === undefined) report(id, "has seasons but no usual cost");
  }
  for (const { id, district } of guide.hotels) {
    if (district && !guide.city.districts.some(({ name }) => name === district))
      report(id, `there is no district ${district}`);
  }
  for (const { name, when } of guide.happenings) report(name, hoursFault(when, guide.city.country));
  return faults;
}
