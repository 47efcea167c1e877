import type { OwnPlace } from "../../shared/places/own-places.ts";
import { readLocalFiles } from "../read-files.ts";

export async function readPlacesFiles(places: string[]): Promise<OwnPlace[]> {
  return (await readLocalFiles({ places })).places;
}
