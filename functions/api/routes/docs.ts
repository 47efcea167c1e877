import { html } from "hono/html";
import manifest from "../../../package.json" with { type: "json" };
import { type Api, publicUrl } from "../api.ts";

/** The reference is drawn by RapiDoc, from the page's own assets, and may fetch nothing from elsewhere. */
const POLICY = "default-src 'self'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

function docsPage(base: string): ReturnType<typeof html> {
  return html`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Trip Planner API</title><script type="module" src="${base}assets/api-reference.js?v=${manifest.version}"></script>
<noscript>This page draws <a href="${base}openapi.json">openapi.json</a>.</noscript>
<rapi-doc spec-url="${base}openapi.json" render-style="view" load-fonts="false" show-header="false"></rapi-doc></html>`;
}

export function docsRoutes(api: Api): void {
  api.openAPIRegistry.registerComponent("securitySchemes", "bearer", {
    type: "http",
    scheme: "bearer",
    description: "The stack's token, a traveler's or a share link's. A laptop's operator needs none.",
  });
  let generated: ReturnType<Api["getOpenAPI31Document"]> | undefined;
  const documentAt = (url: string): NonNullable<typeof generated> => {
    generated ??= api.getOpenAPI31Document({
      openapi: "3.1.0",
      info: { title: "Trip Planner", version: manifest.version, description: manifest.description },
      security: [{ bearer: [] }],
    });
    return { ...generated, servers: [{ url }] };
  };
  api.get("/openapi.json", (context) => context.json(documentAt(publicUrl(context))));
  api.get("/docs", (context) =>
    context.html(docsPage(new URL(publicUrl(context, "/")).pathname), 200, { "content-security-policy": POLICY }),
  );
}
