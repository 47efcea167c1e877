import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { compress } from "hono/compress";
import { html } from "hono/html";
import { getMimeType } from "hono/utils/mime";
import * as z from "zod";
import { assetPath } from "../../../shared/settings/assets.ts";
import { environment, Switch } from "../../../shared/settings/environment.ts";
import { type Api, publicUrl } from "../api.ts";

const Environment = z.object({
  TRIP_ONLINE: Switch,
  TRIP_TILES_URL: z.url({ protocol: /^https?$/ }).default("https://tile.openstreetmap.org/{z}/{x}/{y}.png"),
  TRIP_PAGE_DIR: z.string().optional(),
});

export const mapTiles = (): string => environment(Environment).TRIP_TILES_URL;

function pageFile(...path: string[]): string {
  return join(environment(Environment).TRIP_PAGE_DIR ?? assetPath("dist/web"), ...path);
}

function policyOf(tiles: string | undefined): string {
  return [
    "default-src 'none'",
    ...["script", "style", "font", "connect", "manifest"].map((kind) => `${kind}-src 'self'`),
    `img-src 'self' data: ${tiles ? new URL(tiles).origin : ""}`.trim(),
    "base-uri 'self'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function pageRoutes(api: Api): void {
  api.get("/", async (context) => {
    const settings = environment(Environment);
    const tiles = settings.TRIP_ONLINE ? settings.TRIP_TILES_URL : undefined;
    // A stage's address may be typed without its last slash, which would send relative URLs outside the stage.
    const base = context.env?.event && new URL(publicUrl(context, "/")).pathname;
    const head =
      await html`${base && html`<base href="${base}">`}${tiles && html`<meta name="tiles" content="${tiles}">`}`;
    const page = await readFile(pageFile("index.html"), "utf8");
    return context.html(
      page.replace("<!-- settings -->", () => head),
      200,
      { "content-security-policy": policyOf(tiles), "cache-control": "no-cache", "referrer-policy": "strict-origin" },
    );
  });

  api.get("/assets/:file{[\\w-]+\\.\\w+}", compress(), async (context) => {
    const file = context.req.param("file");
    const body = await readFile(pageFile("assets", file)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
    if (!body) return context.notFound();
    return context.body(new Uint8Array(body), 200, {
      "content-type": getMimeType(file) ?? "application/octet-stream",
      "cache-control": "public, max-age=31536000, immutable",
      // The service worker is an asset, and serves the page above it.
      "service-worker-allowed": "../",
      "x-content-type-options": "nosniff",
    });
  });
}
