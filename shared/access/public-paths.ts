/** GET needs no token here, since none of these holds anything of a traveler's. Everything else does. */
export const PUBLIC_PATHS = [
  "/",
  "/assets/{file}",
  "/health",
  "/docs",
  "/openapi.json",
  "/.well-known/{card}",
  "/agents",
  "/agents/{name}/health",
  "/agents/{name}/.well-known/{card}",
];
