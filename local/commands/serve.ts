import { once } from "node:events";
import { logger } from "../../shared/settings/logger.ts";
import { withLaptop } from "../runtime/laptop.ts";
import { startWebServer } from "../runtime/web-server.ts";

export function serve({ port, ...options }: { port: number; today?: string; online?: boolean }): Promise<void> {
  if (logger.getLevelName() === "SILENT") logger.setLogLevel("ERROR");
  return withLaptop({ ...options, resumeOrphans: true }, async ({ home, online }) => {
    const server = await startWebServer(port, online);
    console.log(`Trip Planner is at ${server.url}`);
    console.error(`The API is described at ${server.url}/docs. Trips are kept in ${home}. Ctrl-C stops it.`);
    await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    server.close();
  });
}
