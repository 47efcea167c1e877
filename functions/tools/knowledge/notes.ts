import { createHash } from "node:crypto";
import { foldName } from "../../../shared/gazetteer/names.ts";
import { readNotes, type Shelf } from "../../../shared/store/notes.ts";
import type { Table } from "../../../shared/store/table.ts";
import { NOTES_TOPIC, PRIVATE_NOTE } from "../../../shared/tools/knowledge-tools.ts";
import type { City } from "../../../shared/trip/city.ts";
import type { Indexed } from "./ranking.ts";

export function mentions(text: string, city: City): boolean {
  const words = ` ${foldName(text)} `;
  return [city.name, ...city.aliases].some((name) => words.includes(` ${foldName(name)} `));
}

/** A note that was filed under no city belongs to those that its name, headings or text mention. */
export async function notePassages(table: Table, shelf: Shelf, cities: City[]): Promise<Indexed[]> {
  const belongs = (filed: string | undefined, text: string): boolean =>
    cities.length === 0 || cities.some((city) => (filed ? filed === city.id : mentions(text, city)));
  return (await readNotes(table, shelf)).flatMap(({ key, source, city, pieces }) => {
    const prefix =
      (shelf.shared ? "shared-note:" : PRIVATE_NOTE) + createHash("sha256").update(key).digest("hex").slice(0, 10);
    const whole = belongs(city, source);
    return pieces
      .map((piece, index) => ({ ...piece, id: `${prefix}:${index + 1}`, source, topic: NOTES_TOPIC, tags: [] }))
      .filter(({ heading = "", text }) => whole || belongs(city, `${heading} ${text}`));
  });
}
