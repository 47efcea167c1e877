import { counted } from "../../shared/trip/wording.ts";
import { checkBackup, restoreBackup } from "../backup/restore-backup.ts";
import { withStore } from "../backup/stores.ts";
import { takeBackup } from "../backup/take-backup.ts";

export async function backup(file: string, options: { url?: string }): Promise<void> {
  const { trips, open } = await withStore(options, (store) => takeBackup(store, file));
  console.log(`Wrote ${file}: ${counted(trips, "trip version")}, with all memories, notes, towns and links.`);
  if (open > 0) console.error(`Left out, as still being planned: ${counted(open, "trip")}.`);
}

export async function restore(file: string, options: { url?: string }): Promise<void> {
  const trips = await checkBackup(file);
  const added = await withStore(options, (store) => restoreBackup(store, file, trips));
  const present = added < trips.size ? `, ${trips.size - added} already there` : "";
  console.log(`Restored ${file}: ${counted(added, "trip version")} added${present}.`);
}
