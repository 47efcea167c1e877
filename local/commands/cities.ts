import { offlineCities } from "../../functions/tools/catalog/cities/offline-cities.ts";
import { openTable } from "../../shared/store/open-table.ts";
import { withLaptop } from "../runtime/laptop.ts";
import { printable } from "../terminal/failure.ts";

export async function cities(options: { format?: "text" | "json" }): Promise<void> {
  const all = await withLaptop({ online: false }, () => offlineCities({ table: openTable() }));
  if (options.format === "json") {
    console.log(JSON.stringify(all, null, 2));
    return;
  }
  const rows = all.map((city) => ({ label: printable(`${city.name}, ${city.country}`), city }));
  const width = Math.max(...rows.map(({ label }) => label.length));
  for (const { label, city } of rows.sort((a, b) => a.label.localeCompare(b.label))) {
    const about = city.data === "guide" ? `starter guide  ${city.known_for.slice(0, 4).join(", ")}` : "downloaded";
    console.log(`${label.padEnd(width)}  ${about}`);
  }
  console.error('\nFor any other city, plan with --online, or keep it with: trip-planner download "CITY"');
}
