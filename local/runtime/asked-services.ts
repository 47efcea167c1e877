import type { AskedService } from "../../functions/api/online-switch.ts";
import { mapTiles } from "../../functions/api/routes/page.ts";
import { canAsk, toolContext } from "../../functions/tools/context.ts";
import { baseUrl, SERVICES, type ServiceName } from "../../functions/tools/http/services.ts";

/** All that this laptop may ask once it is online: the free services, those that have a key, and the page's maps. */
export async function askedServices(): Promise<AskedService[]> {
  const context = toolContext({ online: true });
  const asked: AskedService[] = [];
  for (const name of Object.keys(SERVICES) as ServiceName[]) {
    if (await canAsk(name, context)) asked.push({ name: SERVICES[name].label, host: new URL(baseUrl(name)).host });
  }
  return [...asked, { name: "Street maps", host: new URL(mapTiles()).host }];
}
