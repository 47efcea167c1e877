import manifest from "../../../package.json" with { type: "json" };
import { type Api, publicUrl } from "../api.ts";
import { docsPage } from "../docs-page.ts";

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
  api.get("/docs", (context) => context.html(docsPage(documentAt(publicUrl(context)))));
}
