import { downloadCity } from "../../functions/tools/catalog/sources/download-city.ts";
import { toolContext } from "../../functions/tools/context.ts";
import { withLaptop } from "../runtime/laptop.ts";
import { printable } from "../terminal/failure.ts";

export async function download(name: string): Promise<void> {
  console.error(`Fetching ${printable(name)}…`);
  const { city, catalog, assumptions } = await withLaptop({ online: true }, () => downloadCity(name, toolContext()));
  const { sights, restaurants, hotels, notices } = catalog;
  for (const note of [...assumptions, ...notices.warnings.map(({ message }) => message)])
    console.error(printable(note));
  const counts = `${sights.length} sights, ${restaurants.length} restaurants and ${hotels.length} hotels`;
  console.log(printable(`${city.name}, ${city.country} can now be planned offline: ${counts}.`));
  console.log(notices.sources.map(({ attribution }) => attribution).join("\n"));
}
