import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect, it, vi } from "vitest";
import { createApp } from "../../../functions/api/app.ts";
import { buildWeb } from "../../../scripts/build-web.ts";
import { temporaryHome } from "../../support/laptop.ts";

const folder = temporaryHome();
const app = createApp();

beforeAll(() => buildWeb(folder));
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(() => vi.stubEnv("TRIP_PAGE_DIR", folder).stubEnv("TRIP_ONLINE", "false"));
afterEach(() => vi.unstubAllEnvs());

it("serves the page, and each file that it names, by relative URLs", async () => {
  const page = await (await app.request("/")).text();
  const files = [...page.matchAll(/(?:href|src)="(assets\/[^"]+)"/g)].map(([, path]) => app.request(`/${path}`));
  const types = (await Promise.all(files)).map(({ headers }) => headers.get("content-type")?.split(";")[0]);
  expect(types).toEqual(["image/svg+xml", "image/png", "application/manifest+json", "text/css", "text/javascript"]);
});

it("allows no inline code, and no other host while offline", async () => {
  const policy = (await app.request("/")).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self'");
  expect(policy).not.toMatch(/unsafe|http|\*/);
});

it("allows the tile server's pictures, and nothing else of it, when online", async () => {
  vi.stubEnv("TRIP_ONLINE", "true").stubEnv("TRIP_TILES_URL", "http://127.0.0.1:9/{z}/{x}/{y}.png");
  const response = await app.request("/");
  const directives = response.headers.get("content-security-policy")?.split("; ");
  expect(directives?.filter((directive) => directive.includes("http"))).toEqual([
    "img-src 'self' data: http://127.0.0.1:9",
  ]);
  expect(await response.text()).toContain('<meta name="tiles" content="http://127.0.0.1:9/{z}/{x}/{y}.png">');
});

it("keeps its URLs under a stage whose address lacks the last slash", async () => {
  const event = { path: "/", requestContext: { path: "/prod", stage: "prod" } };
  expect(await (await app.request("/", {}, { event })).text()).toContain('<base href="/prod/">');
});

it("sends all its code and style in under 200 KB", async () => {
  // The API reference is another page, at /docs.
  const files = readdirSync(join(folder, "assets")).filter((file) => !/\.woff2$|^api-reference/.test(file));
  const headers = { "accept-encoding": "gzip" };
  const sizes = await Promise.all(
    ["/", ...files.map((file) => `/assets/${file}`)].map(
      async (path) => (await (await app.request(path, { headers })).arrayBuffer()).byteLength,
    ),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  expect(total).toBeGreaterThan(50_000);
  expect(total).toBeLessThan(200_000);
});

it.each(["missing.js", "..%2Findex.html", "%2E%2E%5Cindex.html"])("has no asset named %s", async (file) => {
  expect((await app.request(`/assets/${file}`)).status).toBe(404);
});
